package answer

import (
	"context"
	"errors"
	"fmt"

	"klondike/cmd/internal/answer/words"
	"klondike/engine"
	"klondike/engine/numbering"
	"klondike/solver"
	"klondike/solver/analysis"
)

// A candidate is a seed that Find looks at.
type candidate struct {
	seed numbering.Seed
	par  solver.Par // has a bound only if the request is for the shortest win
	fits bool
	wins analysis.SimpleWins
}

// judge says whether the candidate fits the request.
func (c *candidate) judge(ctx context.Context, s *solver.Solver, r *FindRequest) (err error) {
	deal := c.seed.Deal()
	if c.par.Result, err = solveWithin(ctx, s, deal, r.Rules); err != nil || c.par.Verdict != solver.Winnable {
		return err
	}
	if r.Difficulty != "" {
		band, err := analysis.RateWinnable(ctx, deal, r.Rules)
		if err != nil && errors.Is(err, ctx.Err()) { // with no time to rate it, nothing says whether it fits
			c.par = solver.Par{}
			return nil
		} else if band != r.Difficulty {
			return err
		}
	}
	c.fits = true
	return nil
}

// shorten makes a fitting candidate's win as short as the request asks.
func (c *candidate) shorten(ctx context.Context, s *solver.Solver, r *FindRequest) (err error) {
	if r.Shortest {
		return c.prove(ctx, s, r.Rules)
	} else if r.Wins {
		c.par.Moves, err = analysis.Shorten(ctx, c.seed.Deal(), r.Rules, c.par.Moves)
	}
	return err
}

// prove keeps the win that it has if a limit stops the proof before that finds one.
func (c *candidate) prove(ctx context.Context, s *solver.Solver, r engine.Rules) error {
	par, err := s.Shortest(ctx, c.seed.Deal(), r, nil)
	switch par.Reason = par.Reason.Within(ctx); par.Verdict {
	case solver.Winnable:
		c.par = par
	case solver.Unknown:
		c.par.Reason, c.par.AtLeast = par.Reason, engine.DeckSize
	case solver.Unwinnable:
		return fmt.Errorf("%w: a deal that was won is now found unwinnable", solver.ErrFault)
	}
	return err
}

// A Found is a seed that fits. It marshals to a row, which is complete only if the request asked for Wins.
type Found struct {
	Rated
	par *solver.Par // nil unless it was asked for
}

func (c *candidate) found(r *FindRequest) (f Found) {
	row := SeedRow(c.seed, r.Rules, c.par.Result)
	if par := c.par; r.Shortest {
		row, f.par = row.WithPar(par), &par
	}
	f.Rated = row.Rated(c.wins)
	return f
}

// Annotated is the seed with any par in a comment, so that the lines are still a list of seeds.
func (f Found) Annotated() string {
	switch par := f.par; {
	case par == nil:
		return *f.Seed
	case par.Proved():
		return fmt.Sprintf("%s  # par %d", *f.Seed, len(par.Moves))
	default:
		return fmt.Sprintf("%s  # not proved: won in %s, and needs at least %d (stopped by --%s)",
			*f.Seed, words.Count(len(par.Moves), "move"), par.AtLeast, par.Reason)
	}
}
