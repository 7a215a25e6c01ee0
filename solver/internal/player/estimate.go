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
	Chance float64

	wins Wins // none in the blind pass
	keep float64
}

// thorough gives a layout more nodes than a race does. A race need only compare, but here a missed win is a bias.
var thorough = Effort{Nodes: 2000}

// Estimate judges the view in which a plan has just shown a card, before that card is named. It uses other layouts than
// Decide, so it does not flatter the plan that was chosen. If the context ends, it uses fewer.
func (p *Player) Estimate(ctx context.Context, after *sight.View, layouts int) (e Estimate, err error) {
	if err := p.load(after); err != nil {
		return e, err
	}
	o := p.here()
	switch p.phase {
	case blind:
		return Estimate{Chance: o.Hunch[hunch.Blind]}, nil
	case looking:
		o.keep, err = p.keepOnceLooked(after)
	case sighted:
		if p.lister.Deal.Start.ShowsBlank() {
			o.looked, err = p.keepAhead(ctx, after, o.keep)
			o.keep += trust * (o.looked - o.keep)
		}
	}
	for layout := range after.Layouts(sight.ForJudging, 0) {
		p.trials.run(layout, after.Rules, []*Option{o}, &thorough)
		if tried := len(o.Wins); tried == layouts || tried%p.Effort.Round == 0 && ctx.Err() != nil {
			break
		}
	}
	return Estimate{o.Wins.Share() * o.keep, o.Wins, o.keep}, err
}

// here is the option of a plan that has just ended.
func (p *Player) here() *Option {
	o := new(Option)
	p.consider(o, &plan.Plan{End: p.lister.Deal.Start})
	return o
}

// keepOnceLooked is what the player keeps after the idle pass that it is about to make, over some ways that it could go.
func (p *Player) keepOnceLooked(v *sight.View) (float64, error) {
	const ways = 16
	kept, alive, next, tried := 0.0, math.SmallestNonzeroFloat64, p.helper(), 0
	for layout := range v.Layouts(sight.ForJudging, 0) {
		looked := v.WithTalonOf(layout)
		if err := next.load(&looked); err != nil {
			return 0, err
		}
		options := []*Option{next.here()}
		if !next.lister.Deal.Start.ShowsBlank() {
			options = next.shortlist()
		}
		if len(options) > 0 {
			kept, alive = kept+options[0].share()*options[0].keep, alive+options[0].share()
		}
		if tried++; tried == ways {
			break
		}
	}
	return kept / alive, nil
}

// Beats reports whether a chance is higher than another from the same decision by more than their errors could explain.
// Those are the noise of the layouts, and what the learned weights may get wrong.
func (e Estimate) Beats(other Estimate) bool {
	const standardErrors, modelError = 2.5, 0.02
	noise := 0.0
	if tried := min(len(e.wins), len(other.wins)); tried > 0 {
		noise = e.keep * math.Sqrt(float64(e.wins[:tried].differences(other.wins)+1)) / float64(tried)
	}
	return e.Chance-other.Chance > standardErrors*noise+modelError
}

// Certain is the estimate for a game in which the player will keep every win.
func Certain(wins Wins) Estimate { return Estimate{wins.Share(), wins, 1} }
