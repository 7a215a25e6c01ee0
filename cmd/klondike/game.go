package main

import (
	"errors"
	"io"

	"github.com/spf13/cobra"

	"klondike/cmd/internal/answer"
	"klondike/cmd/klondike/internal/files"
	"klondike/engine/notation"
)

// gameFlags name one game: a seed or a file, the rules, and moves to play first.
type gameFlags struct {
	ruleFlags
	movesFormat notation.MoveFormat
	files       files.Set
}

func (f *gameFlags) register(cmd *cobra.Command) {
	cmd.Use += " {SEED | --file PATH}"
	cmd.Args = cobra.ArbitraryArgs // game has better words for a wrong number
	cmd.ValidArgsFunction = cobra.NoFileCompletions
	f.registerFiles(cmd)
	f.ruleFlags.register(cmd)
}

func (f *gameFlags) registerFiles(cmd *cobra.Command) {
	cmd.Flags().String("file", "", "read the deal or position from `PATH`, in any format")
	cmd.Flags().String("after", "", "first play the moves in `PATH`")
	choiceFlag(cmd, &f.movesFormat, "moves-format", "name the notation of moves that read two ways", notation.MoveFormats()...)
}

// game reads the game that a command's arguments and flags name.
func (f *gameFlags) game(cmd *cobra.Command, args []string) (g answer.Game, err error) {
	if err := f.validate(); err != nil { // before any wait for standard input
		return g, err
	}
	if len(args) > 1 || cmd.Flags().Changed("file") == (len(args) == 1) {
		return g, answer.BadInputf("%s takes one seed, or --file PATH", cmd.Name())
	}
	g, err = f.read(cmd)
	if len(args) == 1 {
		g.Seed = args[0]
	}
	return g, err
}

// read is the game without its seed.
func (f *gameFlags) read(cmd *cobra.Command) (g answer.Game, err error) {
	g = answer.Game{Rules: f.rules, Given: givenRules(cmd), Numbering: f.numbering, MovesFormat: f.movesFormat}
	g.Board, err = f.text(cmd, "file")
	if err == nil {
		g.After, err = f.text(cmd, "after")
	}
	return g, err
}

// maxText is more than any notation accepts, so a file that is cut off here is refused as too large.
const maxText = 2 << 20

// text reads the file that a flag names. It is nil if the flag was not given.
func (f *gameFlags) text(cmd *cobra.Command, flag string) (*answer.Text, error) {
	if !cmd.Flags().Changed(flag) {
		return nil, nil
	}
	path := cmd.Flag(flag).Value.String()
	file, err := f.files.Open(cmd.Context(), path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	content, err := io.ReadAll(io.LimitReader(file, maxText))
	if err != nil {
		return nil, errors.Join(files.PathError{Path: path, Err: err}, cmd.Context().Err())
	}
	return &answer.Text{Name: files.Name(path), Content: string(content)}, nil
}

// questionFlags are the flags of a command that searches one game.
type questionFlags struct {
	gameFlags
	limits limitFlags
	asJSON jsonFlag
}

func (f *questionFlags) register(cmd *cobra.Command) {
	f.gameFlags.register(cmd)
	f.limits.register(cmd)
	f.asJSON.register(cmd)
}

func (f *questionFlags) question(cmd *cobra.Command, args []string) (q answer.Question, err error) {
	q.Limits, err = f.limits.apply()
	if err == nil {
		q.Game, err = f.game(cmd, args)
	}
	return q, err
}
