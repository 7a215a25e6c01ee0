package main

import (
	"cmp"
	"errors"
	"io"

	"github.com/spf13/cobra"

	"klondike/cmd/internal/answer"
	"klondike/cmd/klondike/internal/files"
	"klondike/engine/notation"
	"klondike/solver"
)

// gameFlags name one game: a seed or a file, the rules, and moves to play first.
type gameFlags struct {
	ruleFlags
	movesFormat notation.MoveFormat
	moves       *answer.Text // what --moves names, if the command has that flag and it is given
	files       files.Set
	asJSON      jsonFlag
}

// register adds the flags, and makes the command read its game and then run.
func (f *gameFlags) register(cmd *cobra.Command, run func(answer.Game) error) {
	cmd.Use += " {SEED | --file PATH}"
	cmd.Args = cobra.ArbitraryArgs // there are better words for a wrong number below
	cmd.ValidArgsFunction = cobra.NoFileCompletions
	f.registerFiles(cmd)
	f.ruleFlags.register(cmd)
	f.asJSON.register(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		if err := f.validate(); err != nil { // before any wait for standard input
			return err
		}
		if len(args) > 1 || cmd.Flags().Changed("file") == (len(args) == 1) {
			return answer.BadInputf("%s takes one seed, or --file PATH", cmd.Name())
		}
		g, err := f.read(cmd)
		if err != nil {
			return err
		}
		if len(args) == 1 {
			g.Seed = args[0]
		}
		return run(g)
	}
}

func (f *gameFlags) registerFiles(cmd *cobra.Command) {
	cmd.Flags().String("file", "", "read the deal or position from `PATH`, in any format")
	cmd.Flags().String("after", "", "first play the moves in `PATH`")
	choiceFlag(cmd, &f.movesFormat, "moves-format", "name the notation of moves that read two ways", notation.MoveFormats()...)
}

// unnamedGame is what the flags say of a game, apart from which it is.
func (f *gameFlags) unnamedGame(cmd *cobra.Command) answer.Game {
	return answer.Game{Rules: f.rules, Given: givenRules(cmd), Numbering: f.numbering, MovesFormat: f.movesFormat}
}

// read reads the files that the flags name, and gives the game without its seed.
func (f *gameFlags) read(cmd *cobra.Command) (g answer.Game, err error) {
	g = f.unnamedGame(cmd)
	g.Board, err = f.text(cmd, "file", maxText)
	if err == nil {
		g.After, err = f.text(cmd, "after", maxText)
	}
	if err == nil {
		f.moves, err = f.text(cmd, "moves", maxText)
	}
	return g, err
}

// maxText is more than any notation accepts, so a file that is cut off here is refused as too large.
const maxText = 2 << 20

// text reads the file that a flag names. It is nil if the flag was not given.
func (f *gameFlags) text(cmd *cobra.Command, flag string, most int64) (*answer.Text, error) {
	if !cmd.Flags().Changed(flag) {
		return nil, nil
	}
	path := cmd.Flag(flag).Value.String()
	file, err := f.files.Open(cmd.Context(), path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	content, err := io.ReadAll(io.LimitReader(file, most))
	if err != nil {
		return nil, errors.Join(files.PathError{Path: path, Err: err}, cmd.Context().Err())
	}
	return &answer.Text{Name: files.Name(path), Content: string(content)}, nil
}

// questionFlags are the flags of a command that searches one game.
type questionFlags struct {
	gameFlags
	limits limitFlags
}

func (f *questionFlags) register(cmd *cobra.Command, run func(answer.Question) error) {
	var limits solver.Options
	f.gameFlags.register(cmd, func(g answer.Game) error { return run(answer.Question{Game: g, Limits: limits}) })
	f.limits.register(cmd)
	cmd.PreRunE = func(*cobra.Command, []string) (err error) { // so that bad flags are refused before any file is read
		limits, err = f.limits.apply()
		return cmp.Or(f.asJSON.checkStdoutIsFree(cmd), err)
	}
}
