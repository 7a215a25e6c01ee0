package player

import (
	"context"
	"math"

	"klondike/solver/internal/player/hunch"
	"klondike/solver/internal/player/plan"
	"klondike/solver/internal/sight"
)

// An Estimate is the chance that the player goes on to win.
type Estimate struct {
	Chance      float64
	ScoreIfLost float64 // as hunch has it
	Blind       bool    // it is for the blind pass, so it is learned, and its layouts serve only to compare it

	wins          Wins
	winIfWinnable float64
}

// NewEstimate is the estimate for a game with these winnable layouts, each of which the player has that chance to win.
func NewEstimate(wins Wins, winIfWinnable float64) Estimate {
	return Estimate{Chance: wins.Share() * winIfWinnable, wins: wins, winIfWinnable: winIfWinnable}
}

// Layouts is how many layouts were won, and how many were tried.
func (e Estimate) Layouts() (won, tried int) { return e.wins.count(), len(e.wins) }

// Score is the share of the deck that the player expects to get up.
func (e Estimate) Score() float64 { return prospect{e.Chance, e.ScoreIfLost}.score() }

// thorough gives a layout more nodes than a decision does. That need only compare, but here a missed win is a bias.
var thorough = Effort{Nodes: 2000}

// Estimate judges the view in which a plan has just shown a card, before that card is named. It uses other layouts than
// Decide, so it does not flatter the plan that was chosen. If the context ends, it uses fewer.
func (p *Player) Estimate(ctx context.Context, after *sight.View, layouts int) (_ Estimate, err error) {
	if err := p.load(after); err != nil {
		return Estimate{}, err
	}
	c := p.emptyPlan()
	switch {
	case p.phase == blindPass:
		return p.estimateBlind(ctx, c, layouts)
	case p.phase == freePass:
		c.winIfWinnable, err = p.guessAfterFreePass(after)
	case p.phase == talonSeen && p.lister.Deal.Start.ShowsBlank():
		c.lookedAhead, err = p.lookAhead(ctx, after, c.winIfWinnable)
		c.winIfWinnable += trust * (c.lookedAhead - c.winIfWinnable)
	}
	p.sample(ctx, c, layouts, &thorough)
	e := NewEstimate(c.Wins, p.calibration().Seen.Apply(c.winIfWinnable))
	e.ScoreIfLost = c.Guesses[hunch.ScoreIfLost]
	return e, err
}

func (p *Player) estimateBlind(ctx context.Context, c *Candidate, layouts int) (_ Estimate, err error) {
	its := p.prospectOf(c)
	if p.correctsBlindGuesses() {
		p.sample(ctx, c, layouts, &blindTrials)
		its, err = p.lookAheadBlind(p.view, its)
	}
	e := Estimate{Chance: p.calibration().Blind.Apply(its.chance), ScoreIfLost: its.scoreIfLost, Blind: true, wins: c.Wins}
	if won, tried := e.Layouts(); won > 0 {
		e.winIfWinnable = min(e.Chance*float64(tried)/float64(won), 1)
	}
	return e, err
}

// sample tries a candidate on so many layouts, or on fewer if the context ends.
func (p *Player) sample(ctx context.Context, c *Candidate, layouts int, e *Effort) {
	for layout := range p.view.Samples(layouts) {
		p.trials.run(layout, p.view.Rules, []*Candidate{c}, e)
		if len(c.Wins)%p.Effort.Round == 0 && ctx.Err() != nil {
			return
		}
	}
}

func (p *Player) calibration() hunch.Calibration {
	if p.Model != nil {
		return hunch.Calibration{}
	}
	return hunch.CalibrationOf(p.view.Rules)
}

// Beside is the estimate for a plan as it compares with that for the chosen one, just as the decision compared them.
func (e Estimate) Beside(chosen Estimate) Estimate {
	if e.Blind && chosen.Blind {
		e.Chance = min(e.Chance*e.wins.edgeOver(chosen.wins), 1)
	}
	return e
}

// emptyPlan is the candidate that stays where the view is.
func (p *Player) emptyPlan() *Candidate {
	return p.guess(new(Candidate), &plan.Plan{End: p.lister.Deal.Start})
}

// guessAfterFreePass is the chance of winning a winnable game, for a view whose talon is about to be drawn through. The
// weights can judge only a talon that has been seen, so it averages their guesses over some orders that this could have.
func (p *Player) guessAfterFreePass(v *sight.View) (float64, error) {
	const orders = 16
	won, winnable, quick := 0.0, math.SmallestNonzeroFloat64, p.quickPlayer()
	for layout := range v.Samples(orders) {
		if err := quick.load(new(v.WithTalonOf(layout))); err != nil {
			return 0, err
		}
		next := []*Candidate{quick.emptyPlan()}
		if !quick.lister.Deal.Start.ShowsBlank() {
			next = quick.shortlist()
		}
		if len(next) > 0 {
			won += next[0].chance()
			winnable += next[0].winnable()
		}
	}
	return won / winnable, nil
}

// Beats reports whether a chance is higher than another from the same decision by more than their errors could explain.
// Those are the noise of the layouts, and what the learned weights may get wrong.
func (e Estimate) Beats(other Estimate) bool {
	const standardErrors, modelError = 2.5, 0.02
	noise := 0.0
	if tried := min(len(e.wins), len(other.wins)); tried > 0 {
		noise = e.winIfWinnable * math.Sqrt(float64(e.wins[:tried].differences(other.wins)+1)) / float64(tried)
	}
	return e.Chance-other.Chance > standardErrors*noise+modelError
}
