package main

import (
	"context"
	"slices"

	"klondike/solver/internal/player"
	"klondike/solver/internal/player/hunch"
)

// A closeCall is the best few plans of one decision, with what looking ahead says of each. That is a far less noisy teacher
// of their differences than the end of a game is.
type closeCall struct {
	plans    []lesson
	winnable float64 // the share of the layouts, after the best of them
}

func (w *worker) noteCloseCall(g *game, d player.Decision) error {
	const within, most, leastWinnable = 0.04, 3, 0.1
	isFarBehind := func(c *player.Candidate) bool { return c.Payoff < (1-within)*d.Candidates[0].Payoff }
	leaders := slices.DeleteFunc(slices.SortedStableFunc(slices.Values(d.Candidates), player.ByPayoff), isFarBehind)
	leaders = leaders[:min(len(leaders), most)]
	if w.stage != adjusting || len(leaders) < 2 || !w.player.CanLookAhead(leaders) || leaders[0].Wins.Share() < leastWinnable {
		return nil
	}
	call := closeCall{winnable: leaders[0].Wins.Share()}
	for _, c := range leaders {
		target, err := w.player.LookAheadFrom(context.Background(), c)
		if err != nil {
			return err
		}
		call.plans = append(call.plans, lesson{features: w.player.Features(c), target: target})
	}
	g.closeCalls = append(g.closeCalls, call)
	return nil
}

// startAdjustment makes it halve the differences in WinIfWinnable, which is about right for want of anything better.
func startAdjustment(m hunch.Model) {
	for f := range m {
		m[f][hunch.Adjustment] = -m[f][hunch.WinIfWinnable] / 2
	}
}

// learnAdjustment moves the differences between close plans towards those that looking ahead found.
func (l *learner) learnAdjustment(g *game, pace float64) {
	const rehearsals = 12
	l.closeCalls = append(l.closeCalls, g.closeCalls...)
	for range rehearsals * len(g.closeCalls) {
		call := l.closeCalls[l.random.IntN(len(l.closeCalls))]
		best := l.model.Guess(call.plans[0].features)
		guess := func(g hunch.Guesses) float64 { return g.Adjusted(best) }
		l.teachTogether(hunch.Adjustment, call.plans, guess, pace*rates[hunch.Adjustment]*call.winnable*call.winnable, 1)
	}
}
