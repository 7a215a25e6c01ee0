package player

import (
	"cmp"
	"slices"

	"klondike/solver/internal/packed"
	"klondike/solver/internal/player/hunch"
	"klondike/solver/internal/player/plan"
)

// An Option is a plan, with what is known of it.
type Option struct {
	Hunch hunch.Hunch
	Wins  Wins // on the layouts that it was tried on

	plan  *plan.Plan
	steps []packed.Step
	ahead packed.Events // what those steps do
	worth float64

	keep    float64 // the best that is known of hunch.Keep, from the next two
	guessed float64 // by the hunch
	looked  float64 // by looking ahead; 0 until then
}

// hunchLayouts is how many layouts the hunch of a share counts for.
const hunchLayouts = 8

// share is the part of the layouts that the option wins, by its hunch and its trials so far.
func (o *Option) share() float64 {
	return (float64(o.Wins.Count()) + hunchLayouts*o.Hunch[hunch.Share]) / (float64(len(o.Wins)) + hunchLayouts)
}

// shortlist is the plans with the best hunches, best first.
func (p *Player) shortlist() []*Option {
	const lastResort, most = 20, 40_000 // times as many states, and states
	plans := p.lister.Plans(p.Effort.States)
	if len(plans) == 0 {
		plans = p.lister.Plans(min(lastResort*p.Effort.States, most))
	}
	p.options = slices.Grow(p.options[:0], len(plans))[:len(plans)]
	options := make([]*Option, len(plans))
	for i := range plans {
		options[i] = &p.options[i]
		p.consider(options[i], &plans[i])
	}
	if len(options) > 0 {
		likeliest := slices.MaxFunc(options, func(a, b *Option) int { return cmp.Compare(a.share()*a.keep, b.share()*b.keep) })
		for _, o := range options {
			o.guessed = o.Hunch.KeepBeside(likeliest.Hunch)
			o.keep = o.guessed
		}
	}
	p.rank(options)
	return options[:min(len(options), p.Effort.Shortlist)]
}

func (p *Player) consider(o *Option, candidate *plan.Plan) {
	p.features = hunch.Describe(p.features[:0], &p.lister.Deal, &candidate.End)
	*o = Option{plan: candidate, Hunch: p.model.Guess(p.features), Wins: o.Wins[:0]}
	if p.phase == looking { // the model has never seen such a game, so the layouts alone must decide
		o.Hunch = hunch.Hunch{hunch.Share: 0.5, hunch.Keep: 1, hunch.Tilt: 0.5}
	}
	o.keep = o.Hunch[hunch.Keep]
}

// rank sorts the options by their worth, which is what the player tries to make greatest. With limited passes, as in
// Vegas, that is the cards that it can expect to get up. Otherwise it is the chance, and cards count only when there is
// next to none.
func (p *Player) rank(options []*Option) {
	for _, o := range options {
		chance := o.Hunch[hunch.Blind]
		if p.phase != blind {
			chance = o.share() * o.keep
		}
		salvage := (1 - chance) * o.Hunch[hunch.Salvage]
		if p.view.Rules.Passes == 0 {
			salvage /= 128
		}
		o.worth = chance + salvage
	}
	slices.SortStableFunc(options, func(a, b *Option) int { return cmp.Compare(b.worth, a.worth) })
}

// Rivals is the chosen option, and those that came within some part of its worth, best first.
func (d Decision) Rivals(part float64) []*Option {
	rivals := slices.DeleteFunc(slices.Clone(d.Options), func(o *Option) bool { return o.worth < (1-part)*d.Options[0].worth })
	slices.SortStableFunc(rivals, func(a, b *Option) int { return cmp.Compare(b.worth, a.worth) })
	return rivals
}

// SomeWon is the layouts, among the first so many, that any of the options won.
func SomeWon(options []*Option, layouts int) Wins {
	wins := make(Wins, layouts)
	for i := range wins {
		wins[i] = slices.ContainsFunc(options, func(o *Option) bool { return o.Wins[i] })
	}
	return wins
}
