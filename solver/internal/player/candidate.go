package player

import (
	"cmp"
	"slices"

	"klondike/solver/internal/packed"
	"klondike/solver/internal/player/hunch"
	"klondike/solver/internal/player/plan"
)

// A Candidate is a plan, with what has been found out about it.
type Candidate struct {
	Guesses hunch.Guesses
	Wins    Wins    // on the layouts that it has been tried on
	Payoff  float64 // what the player tries to make greatest: see rank

	plan   *plan.Plan
	steps  []packed.Step
	events packed.Events // what those steps do

	// The chance of winning a winnable game after this plan, as hunch.WinIfWinnable defines it.
	winIfWinnable float64 // the best estimate so far, made from the next two
	guessed       float64 // by the learned weights
	lookedAhead   float64 // by making the next decision; 0 until then
}

// guessLayouts is how many layouts the learned guess counts for, so that the first few real ones cannot sway a choice.
const guessLayouts = 8

// winnable is the share of the layouts that can be won after the plan. With a guess of 0.5, and wins in 7 of 8 layouts, it
// is (4 + 7) / 16.
func (c *Candidate) winnable() float64 {
	return (float64(c.Wins.count()) + guessLayouts*c.Guesses[hunch.Winnable]) / (float64(len(c.Wins)) + guessLayouts)
}

func (c *Candidate) chance() float64 { return c.winnable() * c.winIfWinnable }

// shortlist is the plans that the learned guesses rate highest, best first.
func (p *Player) shortlist() []*Candidate {
	const lastResort, mostStates = 20, 40_000 // before giving up, it looks through twenty times as many states
	plans := p.lister.Plans(p.Effort.States)
	if len(plans) == 0 {
		plans = p.lister.Plans(min(lastResort*p.Effort.States, mostStates))
	}
	if len(plans) == 0 {
		return nil
	}
	p.candidates = slices.Grow(p.candidates[:0], len(plans))[:len(plans)]
	all := make([]*Candidate, len(plans))
	for i := range plans {
		all[i] = p.guess(&p.candidates[i], &plans[i])
	}
	likeliest := slices.MaxFunc(all, func(a, b *Candidate) int { return cmp.Compare(a.chance(), b.chance()) })
	for _, c := range all {
		c.guessed = c.Guesses.Adjusted(likeliest.Guesses)
		c.winIfWinnable = c.guessed
	}
	p.rank(all)
	return all[:min(len(all), p.Effort.Shortlist)]
}

// guess makes c the candidate of a plan, and returns it.
func (p *Player) guess(c *Candidate, of *plan.Plan) *Candidate {
	p.features = hunch.Describe(p.features[:0], &p.lister.Deal, &of.End)
	*c = Candidate{plan: of, Guesses: p.model.Guess(p.features), Wins: c.Wins[:0]}
	if p.phase == freePass { // the weights were learned after that pass, so here the layouts must decide alone
		c.Guesses = hunch.Guesses{hunch.Winnable: 0.5, hunch.WinIfWinnable: 1, hunch.Adjustment: 0.5}
	}
	c.winIfWinnable = c.Guesses[hunch.WinIfWinnable]
	return c
}

// rank sets each candidate's payoff, and sorts by it.
//
// With limited passes, as in Vegas, every card pays. The payoff is then the share of the deck that the player expects to get
// up: a chance of 0.2, with a tenth of the deck up after a loss, pays 0.2 + 0.8 × 0.1. Otherwise only a win counts, and the
// cards of a lost game are scaled down until they do little more than break ties.
func (p *Player) rank(candidates []*Candidate) {
	const tieBreak = 128
	for _, c := range candidates {
		its := p.prospectOf(c)
		fromLosses := (1 - its.chance) * its.scoreIfLost
		if p.view.Rules.Passes == 0 {
			fromLosses /= tieBreak
		}
		c.Payoff = its.chance + fromLosses
	}
	slices.SortStableFunc(candidates, ByPayoff)
}

// ByPayoff orders candidates from the best.
func ByPayoff(a, b *Candidate) int { return cmp.Compare(b.Payoff, a.Payoff) }

// Features describes a candidate of the last decision.
func (p *Player) Features(c *Candidate) []hunch.Feature {
	return hunch.Describe(nil, &p.lister.Deal, &c.plan.End)
}

// WinnableAfter tries a candidate of the last decision on so many layouts that it was not chosen on.
func (p *Player) WinnableAfter(c *Candidate, layouts int) float64 {
	fresh := []*Candidate{{plan: c.plan}}
	p.prepare(fresh)
	for layout := range p.view.Samples(layouts) {
		p.trials.run(layout, p.view.Rules, fresh, &p.Effort)
	}
	return fresh[0].Wins.Share()
}
