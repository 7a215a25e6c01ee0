package player

import (
	"context"
	"slices"

	"klondike/solver/internal/player/hunch"
	"klondike/solver/internal/sight"
)

// quickEffort is for the decisions that are looked ahead to. It has a single round, so no candidate misses a layout.
var quickEffort = Effort{States: 150, Shortlist: 6, Round: 12, Layouts: 12, Nodes: 300, Repairs: 400}

// trust is how far looking ahead is believed over the learned guess. It has noise of its own.
const trust = 0.75

// lookAhead estimates the chance of winning a winnable game from a view in which a column card has just turned up, and has yet
// to be named. For each card that it could be, a quick player makes the next decision. The wins that this decision gives away
// are counted on its layouts, and only what follows it is left to the learned guess.
//
// Two plans may leave as many layouts winnable, and yet one leaves a safe way on and the other a gamble. Say that the new
// card is 8♠, and 7♥ and 7♦ could each go on it. If half of the layouts need one seven and half the other, all are winnable,
// but the next decision must give half of them away.
func (p *Player) lookAhead(ctx context.Context, after *sight.View, guess float64) (float64, error) {
	const guessWeight = 0.1 // as a part of one card's; it decides only if next to no layout is won
	won, winnable := guessWeight*guess, guessWeight
	for _, card := range after.Unseen {
		candidates, err := p.quickPlayer().choose(ctx, new(after.Showing(card)))
		if err != nil {
			return 0, err
		} else if len(candidates) == 0 {
			continue
		}
		best := candidates[0]
		byBest, byAny := best.Guesses[hunch.Winnable], best.Guesses[hunch.Winnable]
		if tried := len(best.Wins); tried > 0 {
			byBest, byAny = best.Wins.Share(), WonByAny(candidates, tried).Share()
		}
		won += byBest * best.winIfWinnable
		winnable += byAny
	}
	return won / winnable, nil
}

// CanLookAhead reports whether each of these candidates of the last decision uncovers the next unseen card.
func (p *Player) CanLookAhead(candidates []*Candidate) bool {
	showsNone := func(c *Candidate) bool { return !c.plan.End.ShowsBlank() }
	return p.phase == talonSeen && !p.lister.Deal.Start.ShowsBlank() && !slices.ContainsFunc(candidates, showsNone)
}

// LookAheadFrom looks ahead from the end of such a candidate. It does the work only once.
func (p *Player) LookAheadFrom(ctx context.Context, c *Candidate) (winIfWinnable float64, err error) {
	if c.lookedAhead != 0 {
		return c.lookedAhead, nil
	}
	moves, err := p.lister.Moves(c.plan)
	if err == nil {
		c.lookedAhead, err = p.lookAhead(ctx, new(p.view.After(moves)), c.guessed)
	}
	return c.lookedAhead, err
}

// correctLeaders looks ahead from the best few candidates, if they are close and there are guesses still to come.
//
// Looking ahead may rate them all higher than the weights did, or all lower. That much of the change is taken out again, so
// that they still compare fairly with the candidates that it has not looked ahead from.
func (p *Player) correctLeaders(ctx context.Context, ranked, all []*Candidate) error {
	const mostLeaders, near, nearlySure = 5, 0.02, 0.997
	leaders := ranked[:min(len(ranked), mostLeaders)]
	for leaders[0].Payoff-leaders[len(leaders)-1].Payoff > near {
		leaders = leaders[:len(leaders)-1]
	}
	if len(leaders) == 1 || leaders[0].winIfWinnable >= nearlySure || !p.CanLookAhead(leaders) {
		return nil
	}
	for _, c := range leaders {
		if _, err := p.LookAheadFrom(ctx, c); err != nil {
			return err
		}
	}
	looked := slices.DeleteFunc(slices.Clone(all), func(c *Candidate) bool { return c.lookedAhead == 0 })
	meanChange := 0.0
	for _, c := range looked {
		meanChange += (c.lookedAhead - c.guessed) / float64(len(looked))
	}
	for _, c := range looked {
		c.winIfWinnable = c.guessed + trust*(c.lookedAhead-c.guessed-meanChange)
	}
	return nil
}

func (p *Player) quickPlayer() *Player {
	if p.quick == nil {
		p.quick = &Player{Effort: quickEffort, Model: p.Model}
	}
	return p.quick
}
