package main

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"klondike/cmd/klondike/internal/files"
	"klondike/cmd/klondike/internal/view"
	"klondike/engine"
	"klondike/engine/notation"
	"klondike/engine/numbering"
)

// gameFlags name one game: a seed or a file, the rules, and moves to play first.
type gameFlags struct {
	ruleFlags
	file, after  string
	allowsUnseen bool
	files        files.Set
}

func (f *gameFlags) register(cmd *cobra.Command) {
	cmd.Use += " {SEED | --file PATH}"
	cmd.Args = cobra.ArbitraryArgs // load has better words for a wrong number
	cmd.ValidArgsFunction = cobra.NoFileCompletions
	cmd.Flags().StringVar(&f.file, "file", "", "read the deal or position from `PATH`, in any format")
	cmd.Flags().StringVar(&f.after, "after", "", "first play the moves in `PATH`")
	f.ruleFlags.register(cmd)
}

// A game is the position that a command is asked about.
type game struct {
	ruleFlags
	position engine.Position // as it lies under the rules
	seed     string          // empty for a file
	file     string
	after    []engine.Move
}

func (f *gameFlags) load(cmd *cobra.Command, args []string) (g game, err error) {
	g = game{ruleFlags: f.ruleFlags, file: f.file}
	switch fromFile := cmd.Flags().Changed("file"); {
	case f.validate() != nil:
		return g, f.validate()
	case fromFile && len(args) == 0:
		err = f.read(cmd.Context(), f.file, g.positionReader(f.allowsUnseen))
		if err == nil && faceUpUnasked(&g.position, g.rules) {
			cmd.PrintErrln(faceUpNote(files.Name(f.file)))
		}
	case !fromFile && len(args) == 1:
		err = g.deal(args[0])
	default:
		return g, badInputf("%s takes one seed, or --file PATH", cmd.Name())
	}
	if err == nil && cmd.Flags().Changed("after") {
		g.after, err = f.readMoves(cmd.Context(), f.after, g)
	}
	if err == nil {
		g.position, err = g.position.Under(g.rules).After(g.rules, g.after)
	}
	return g, err
}

func (g *game) deal(text string) error {
	seed, err := numbering.ParseSeed(g.numbering, text)
	if err == nil {
		g.seed, g.position = seed.String(), seed.Deal()
	}
	return badInput(err)
}

func (g *game) positionReader(allowsUnseen bool) func(io.Reader) error {
	read := notation.Read
	if allowsUnseen {
		read = notation.ReadWithUnseen
	}
	return func(r io.Reader) (err error) {
		g.position, err = read(r)
		return err
	}
}

// readMoves reads moves that are legal from the game's position. An illegal one is an *engine.IllegalMoveError.
func (f *gameFlags) readMoves(ctx context.Context, path string, g game) (moves []engine.Move, err error) {
	err = f.read(ctx, path, func(r io.Reader) error {
		moves, err = notation.ReadMoves(r, g.position, g.rules)
		return err
	})
	return moves, err
}

func (f *gameFlags) read(ctx context.Context, path string, parse func(io.Reader) error) error {
	file, err := f.files.Open(ctx, path)
	if err != nil {
		return err
	}
	defer file.Close()
	if err := parse(file); err != nil {
		return errors.Join(files.PathError{Path: path, Err: err}, ctx.Err())
	}
	return nil
}

// heading names the game and its rules.
func (g game) heading() string {
	name := fmt.Sprintf("Seed %s (%s)", g.seed, g.numbering)
	if g.seed == "" {
		name = "Position from " + oneLine(files.Name(g.file))
	}
	if len(g.after) > 0 {
		name += " after " + view.Count(len(g.after), "move")
	}
	return fmt.Sprintf("%s\nRules: %v\n", name, g.rules)
}

func (g game) json() gameJSON {
	object := newGameJSON(g.ruleFlags, g.seed, g.position)
	object.After = moveNames(g.after)
	return object
}
