package main

import (
	"cmp"
	"context"

	"github.com/spf13/cobra"

	"klondike/solver"
	"klondike/solver/analysis"
)

// questionFlags are the flags of a command that searches one game.
type questionFlags struct {
	gameFlags
	limits limitFlags
	asJSON bool
}

func (f *questionFlags) register(cmd *cobra.Command) {
	f.gameFlags.register(cmd)
	f.limits.register(cmd)
	jsonFlag(cmd, &f.asJSON)
}

// prepare loads the game, and makes a solver for it.
func (f *questionFlags) prepare(cmd *cobra.Command, args []string) (game, *solver.Solver, error) {
	options, err := f.limits.apply()
	if err != nil {
		return game{}, nil, err
	}
	g, err := f.load(cmd, args)
	return g, solver.New(options), err
}

// withDeadline makes --timeout a limit for the whole of an answer that takes many solves.
func (f *questionFlags) withDeadline(ctx context.Context) (context.Context, context.CancelFunc) {
	if timeout := f.limits.given.Timeout; timeout > 0 {
		return context.WithTimeout(ctx, timeout)
	}
	return ctx, func() {}
}

// solveShort solves a game and shortens its win.
func solveShort(ctx context.Context, s *solver.Solver, g game) (solver.Result, error) {
	result, err := s.Solve(ctx, g.position, g.rules)
	if err != nil {
		return result, badInput(err)
	}
	if result.Verdict == solver.Winnable {
		result.Moves, err = analysis.Shorten(ctx, g.position, g.rules, result.Moves)
	}
	return result, err
}

// outcome is how a command that has printed a verdict ends.
func outcome(ctx context.Context, v solver.Verdict) error {
	if v == solver.Unknown {
		return cmp.Or(ctx.Err(), error(exitUnknown))
	}
	return nil
}
