package answer

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"

	"klondike/engine"
	"klondike/engine/numbering"
	"klondike/solver"
	"klondike/solver/analysis"
)

// A candidate is a seed that Find looks at.
type candidate struct {
	seed numbering.Seed
	par  solver.Par // has a bound only if the request is for the shortest win
	fits bool       // it is winnable, and of the kind that was asked for
	wins analysis.SimpleWins
}

// candidateBytes is the memory allowed for a candidate and its win, while it waits for earlier seeds to be finished.
const candidateBytes = 1536

// A finder examines candidates, on many workers at once.
type finder struct {
	Question
	FindRequest
	first   numbering.Seed
	fitting atomic.Int64 // candidates that fit, in any order; the answer counts them only in turn
}

func (f *finder) enough() bool { return f.fitting.Load() >= int64(f.Count) }

func (f *finder) feed(put func(candidate) error) (err error) {
	for seed, more := f.first, true; more && err == nil && !f.enough(); seed, more = seed.Add(1) {
		err = put(candidate{seed: seed})
	}
	return err
}

// examine gives a candidate one timeout for its solving, rating and shortening together. The simple player's wins are
// counted even if that runs out, since every row has them.
func (f *finder) examine(ctx context.Context, s *solver.Solver, c *candidate) error {
	timed, release := WithDeadline(ctx, f.Limits)
	defer release()
	err := f.judge(timed, s, c)
	if c.fits {
		f.fitting.Add(1) // now, so that no other worker starts on a seed too many during a long proof
		if f.Shortest {
			err = f.provePar(timed, s, c)
		} else if f.WholeRows {
			c.par.Moves, err = analysis.Shorten(timed, c.seed.Deal(), f.Rules, c.par.Moves)
		}
		if err == nil && f.WholeRows {
			c.wins, err = analysis.CountSimpleWins(ctx, c.seed.Deal(), f.Rules)
		}
	}
	if err != nil {
		return fmt.Errorf("seed %v: %w", c.seed, err)
	}
	return ctx.Err()
}

// judge finds whether a candidate fits.
func (f *finder) judge(ctx context.Context, s *solver.Solver, c *candidate) (err error) {
	deal := c.seed.Deal()
	c.par.Result, err = s.Solve(ctx, deal, f.Rules)
	c.fits = err == nil && c.par.Verdict == solver.Winnable
	if c.fits && f.Difficulty != "" {
		var band analysis.Difficulty
		band, err = analysis.RateWinnable(ctx, deal, f.Rules)
		c.fits = err == nil && band == f.Difficulty
	}
	isUnknown := err != nil && errors.Is(err, ctx.Err()) // there was no time to rate it
	if c.fits && f.Fair {
		var out analysis.Playout
		out, err = analysis.Play(ctx, s, deal, f.Rules, nil)
		c.fits, isUnknown = err == nil && out.Cards == engine.DeckSize, out.Reason != "" || ctx.Err() != nil
	}
	if isUnknown && !errors.Is(err, solver.ErrFault) {
		c.par, c.fits, err = solver.Par{}, false, nil
	}
	return err
}

// provePar keeps the win that it has if a limit stops the proof before that finds one.
func (f *finder) provePar(ctx context.Context, s *solver.Solver, c *candidate) error {
	par, err := s.Shortest(ctx, c.seed.Deal(), f.Rules, nil)
	par.Reason = par.Reason.Within(ctx)
	switch par.Verdict {
	case solver.Winnable:
		c.par = par
	case solver.Unknown:
		c.par.Reason, c.par.AtLeast = par.Reason, engine.DeckSize // each card takes a move to go up
	case solver.Unwinnable:
		return fmt.Errorf("%w: a deal that was won is now found unwinnable", solver.ErrFault)
	}
	return err
}
