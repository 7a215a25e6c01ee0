// Package player chooses what to play from what a player can see. It is handed a sight.View and nothing else, and its
// random numbers are the same for every game, so no hidden card can reach a decision.
//
// It lists the plans, and picks the one with the best chance. A chance is the product of two things:
//
//   - The share of the layouts in which the plan leaves a game that can be won. That is measured, by laying the unseen
//     cards at random and probing, since it hangs on the exact order of the talon.
//   - The part of those wins that the player keeps, for it will have to guess again. A share alone gives no credit for
//     seeing cards early, and too much for choices that only a peeking player could use. That part is learned.
//
// For the few plans that stay close, it improves on the learned part by looking one card ahead.
//
// In the blind first pass of a game with limited passes, layouts say little, and the whole chance is learned.
package player

import (
	"context"

	"klondike/engine"
	"klondike/solver/internal/player/hunch"
	"klondike/solver/internal/player/plan"
	"klondike/solver/internal/sight"
)

// Effort is how hard a Player thinks. It is counted in work and never in time, so a view always gets the same plan.
type Effort struct {
	States    int     // to look through for plans
	Shortlist int     // plans that are tried on layouts
	Finalists int     // plans that it looks ahead from, after a heat
	Round     int     // layouts between one dropping of plans and the next
	Layouts   int     // at most
	Gain      float64 // the least that trying a plan on one more layout must be expected to add to the chance
	Nodes     int64   // of probing for the first win of a layout
	Repairs   int64   // nodes for fitting that win to another plan
}

// Full is the effort of the player that is measured, and whose chances are calibrated.
var Full = Effort{States: 30_000, Shortlist: 24, Finalists: 5, Round: 8, Layouts: 2048, Gain: 7e-7, Nodes: 1000, Repairs: 1000}

// glance is the effort of each decision that is looked ahead to. It has a single round, so every option is in it.
var glance = Effort{States: 150, Shortlist: 6, Round: 12, Layouts: 12, Nodes: 300, Repairs: 400}

// After each of these heats it looks ahead from the leaders. The slack keeps in the race the plans that this could put first.
var heats = [...]heat{{layouts: 96, slack: 0.01}, {layouts: 304, slack: 0.005}}

// A phase is how much of the talon the player knows.
type phase uint8

const (
	sighted   phase = iota // all of it, or all that is still to be drawn
	looking                // not all, but passes are unlimited, so it soon will
	blind                  // not all, in the first of a limited number of passes
	glimpsing              // not all, even after a pass, since a draw shows only its top card
)

// A Player reuses its memory from one decision to the next, and remembers nothing. It is for one goroutine at a time.
type Player struct {
	Effort Effort
	Model  hunch.Model // nil for the learned one

	view     *sight.View
	phase    phase
	model    hunch.Model
	lister   plan.Lister
	features []hunch.Feature
	options  []Option
	trials   trials
	next     *Player // for looking ahead
}

// A Decision is a plan, and the options that it was chosen from. Those are good until the Player's next.
type Decision struct {
	Moves   []engine.Move // nil if no plan was found
	Options []*Option     // the chosen one first
}

// Decide chooses a plan. Its last move uncovers a card or draws an unseen one. If the context ends, it chooses from
// what it has found out so far.
func (p *Player) Decide(ctx context.Context, v *sight.View) (Decision, error) {
	options, err := p.choose(ctx, v)
	if err != nil || len(options) == 0 {
		return Decision{}, err
	}
	moves, err := p.lister.Moves(options[0].plan)
	return Decision{moves, options}, err
}

func (p *Player) choose(ctx context.Context, v *sight.View) ([]*Option, error) {
	if err := p.load(v); err != nil {
		return nil, err
	}
	options := p.shortlist()
	if len(options) < 2 || p.phase == blind {
		return options, nil
	}
	running := options
	for _, h := range heats {
		if p.Effort.Finalists == 0 {
			break
		}
		running = p.race(ctx, running, h)
		if err := p.lookAhead(ctx, p.finalists(running), options); err != nil {
			return nil, err
		}
	}
	p.race(ctx, running, heat{layouts: p.Effort.Layouts})
	return options, nil
}

func (p *Player) load(v *sight.View) error {
	if p.view, p.model = v, p.Model; p.model == nil {
		p.model = hunch.Learned(hunch.KindOf(v.Rules))
	}
	p.lister.TopOnly = v.TopOnly
	if err := p.lister.Load(&v.Position, v.Rules); err != nil {
		return err
	}
	d, waste := &p.lister.Deal, &v.Position.Waste
	switch {
	case d.Blanks()&d.Start.Stock() == 0 && (waste.Len() == 0 || waste.Top() != engine.Unseen):
		p.phase = sighted
	case v.TopOnly && (v.Rules.Passes == 0 || v.Position.TurnOvers > 0):
		p.phase = glimpsing
	case v.Rules.Passes == 0:
		p.phase = looking
	default:
		p.phase = blind
	}
	return nil
}

// IsBlind reports whether the last decision was made in the blind first pass.
func (p *Player) IsBlind() bool { return p.phase == blind }

// Features describes an option of the last decision.
func (p *Player) Features(o *Option) []hunch.Feature {
	return hunch.Describe(nil, &p.lister.Deal, &o.plan.End)
}
