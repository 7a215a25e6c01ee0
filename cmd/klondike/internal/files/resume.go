package files

import (
	"errors"
	"io"
	"os"
)

// CheckResumable refuses a path that a game cannot be kept in, written afresh after every entry, without loss. It must
// be new, or empty, or else the very file that the game was read from, if that holds nothing but the game.
func CheckResumable(path, readFrom string, holdsOnlyTheGame bool) error {
	if path == Standard || IsStream(path) {
		return PathError{path, errors.New("a game is saved again after every entry, so it needs a regular file")}
	}
	info, _ := os.Stat(path) // any fault shows when it is written
	if info == nil || info.Size() == 0 || info.IsDir() {
		return nil
	}
	if source, err := os.Stat(readFrom); err == nil && os.SameFile(info, source) && holdsOnlyTheGame {
		return nil
	}
	return PathError{path, errors.New("will not be overwritten: choose another path, or if it is a saved game, " +
		"go on with it by giving it to --file too")}
}

// Rewrite writes a text to a path that the command has checked already, and that its Set would now refuse as one in use.
func Rewrite(path, text string) error {
	return new(Set).Write(path, func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return err
	})
}
