package player

import (
	"context"
	"math"
	"slices"

	"klondike/engine"
	"klondike/solver/internal/player/hunch"
	"klondike/solver/internal/sight"
)

// In the first of a limited number of passes so much is unseen that a layout says little: most wins there take a card, or
// leave it, only because they know what is still to be drawn. So the learned guesses decide, and the rest only corrects them.

// A prospect is what a plan can be expected to bring.
type prospect struct {
	chance      float64
	scoreIfLost float64 // as hunch has it
}

// score is the share of the deck that can be expected to get up.
func (p prospect) score() float64 { return p.chance + float64((1-p.chance)*p.scoreIfLost) }

// blindTrials is for layouts in the blind pass, where the easy wins are the ones that count.
var blindTrials = Effort{Nodes: 400, Repairs: 400}

// correctBlindLeaders judges the best few candidates again, by looking ahead and by layouts, and puts them in order. With no
// turn-over left a win is too rare for either to tell plans apart.
func (p *Player) correctBlindLeaders(ctx context.Context, ranked []*Candidate) error {
	const mostLeaders, near = 5, 0.85
	leaders := ranked[:min(len(ranked), mostLeaders)]
	for leaders[len(leaders)-1].Payoff < near*leaders[0].Payoff {
		leaders = leaders[:len(leaders)-1]
	}
	if len(leaders) == 1 || !p.correctsBlindGuesses() {
		return nil
	}
	p.prepare(leaders)
	for layout := range p.view.Layouts(0) {
		p.trials.run(layout, p.view.Rules, leaders, &blindTrials)
		if len(leaders[0].Wins) == p.Effort.BlindLayouts || ctx.Err() != nil {
			break
		}
	}
	for _, c := range leaders {
		moves, err := p.lister.Moves(c.plan)
		if err != nil {
			return err
		}
		ahead, err := p.lookAheadBlind(new(p.view.After(moves)), p.prospectOf(c))
		if err != nil {
			return err
		}
		ahead.chance *= c.Wins.edgeOver(leaders[0].Wins)
		c.Payoff = ahead.score()
	}
	slices.SortStableFunc(leaders, ByPayoff)
	return nil
}

func (p *Player) correctsBlindGuesses() bool {
	return p.Effort.BlindLayouts > 0 && p.lister.Deal.Start.TurnOversLeft() > 0
}

// lookAheadBlind corrects the guess for a view in which cards have just shown, and have yet to be named. For each card that
// could be on top, it takes the guess for the best plan after that.
func (p *Player) lookAheadBlind(after *sight.View, guess prospect) (prospect, error) {
	var chance, score, glimpses float64
	for next := range after.Glimpses {
		best, err := p.quickPlayer().bestProspect(next, guess)
		if err != nil {
			return guess, err
		}
		chance, score, glimpses = chance+best.chance, score+best.score(), glimpses+1
	}
	chance, score = chance/glimpses, score/glimpses
	chance, score = guess.chance+float64(trust*(chance-guess.chance)), guess.score()+float64(trust*(score-guess.score()))
	return prospect{chance, (score - chance) / max(1-chance, math.SmallestNonzeroFloat32)}, nil
}

// bestProspect is the guess for a view's best plan. The weights know nothing of a game whose cards are all known.
func (p *Player) bestProspect(v *sight.View, ifKnown prospect) (prospect, error) {
	if len(v.Unseen) <= 1 {
		return ifKnown, nil
	}
	if err := p.load(v); err != nil {
		return prospect{}, err
	}
	if plans := p.shortlist(); len(plans) > 0 {
		return p.prospectOf(plans[0]), nil
	}
	return prospect{scoreIfLost: float64(v.Position.CardsUp()) / engine.DeckSize}, nil
}

// prospectOf is what is known so far of a candidate of the last decision.
func (p *Player) prospectOf(c *Candidate) prospect {
	if p.phase == blindPass {
		return prospect{c.Guesses[hunch.WinIfBlind], c.Guesses[hunch.ScoreIfLost]}
	}
	return prospect{c.chance(), c.Guesses[hunch.ScoreIfLost]}
}

// edgeOver is what to multiply a plan's blind chance by, for the layouts that it wins beside those that another does. The
// guesses foresee about half of such a difference, so only its square root is news.
func (w Wins) edgeOver(other Wins) float64 {
	const doubt = 4 // wins added to both, so that a few layouts cannot sway a choice
	tried := min(len(w), len(other))
	return math.Sqrt(float64(w[:tried].count()+doubt) / float64(other[:tried].count()+doubt))
}
