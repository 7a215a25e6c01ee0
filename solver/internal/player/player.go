// Package player chooses what to play from what a player can see. It is handed a sight.View and nothing else, and its
// random numbers are the same for every game, so no hidden card can reach a decision. docs/player.md works through one.
//
// It picks the plan with the best chance of a win, which is the product of two numbers:
//
//   - The share of the layouts in which the plan leaves a game that can be won. That hangs on the exact order of the talon,
//     so it is measured, by laying the unseen cards at random and probing.
//   - The chance that this player wins such a game, though it will have to guess again. That is learned. Without it, a plan
//     would get no credit for showing cards early, and too much for leaving choices that only a peeking player could use.
//
// A decision lists the plans (package plan), shortlists them by learned guesses (package hunch, candidate.go), tries those
// on layouts (compare.go, trials.go), and looks one card ahead from any that stay close (ahead.go). The first of a limited
// number of passes has its own way (blind.go).
package player

import (
	"context"
	"slices"

	"klondike/engine"
	"klondike/solver/internal/player/hunch"
	"klondike/solver/internal/player/plan"
	"klondike/solver/internal/sight"
)

// Effort is how hard a Player thinks. It is counted in work and never in time, so a view always gets the same plan.
type Effort struct {
	States    int     // to look through for plans
	Shortlist int     // plans that are tried on layouts
	Round     int     // layouts between one dropping of plans and the next
	Layouts   int     // at most
	Gain      float64 // the least that trying a plan on one more layout must be expected to add to the chance
	Nodes     int64   // of probing for the first win of a layout
	Repairs   int64   // nodes for fitting that win to another plan

	BlindLayouts int // in the blind pass; with none, the learned guesses decide alone

	lookAheadAt []checkpoint
}

// Full is the effort of the player whose win rates and chances are published.
var Full = Effort{
	States: 30_000, Shortlist: 24, Round: 8, Layouts: 2048, Gain: 7e-7, Nodes: 1000, Repairs: 1000, BlindLayouts: 96,
	lookAheadAt: []checkpoint{{layouts: 96, slack: 0.01}, {layouts: 304, slack: 0.005}},
}

// A phase is how much of the talon the player knows.
type phase uint8

const (
	talonSeen    phase = iota // the top of the waste, and all that is still to be drawn
	freePass                  // not all, but passes are unlimited, so drawing through it will show it for nothing
	blindPass                 // not all, in the first of a limited number of passes
	onlyTopsSeen              // not all, even after a pass, since a draw shows only its top card
)

// A Player reuses its memory from one decision to the next, and remembers nothing. It is for one goroutine at a time.
type Player struct {
	Effort Effort
	Model  hunch.Model // nil for the learned one, whose estimates are calibrated too

	view       *sight.View
	phase      phase
	model      hunch.Model
	lister     plan.Lister
	features   []hunch.Feature
	candidates []Candidate
	trials     trials
	quick      *Player // for looking ahead
}

// A Decision is a plan, and those that it was chosen from. They are good until the Player's next decision.
type Decision struct {
	Moves      []engine.Move // nil if no plan was found
	Candidates []*Candidate  // the chosen one first
	Blind      bool          // it was made in the first of a limited number of passes

	CostsNothing bool // as plan.Plan has it
}

// Decide chooses a plan. Its last move uncovers a card or draws an unseen one. If the context ends, it chooses from
// what it has found out so far.
func (p *Player) Decide(ctx context.Context, v *sight.View) (Decision, error) {
	candidates, err := p.choose(ctx, v)
	if err != nil || len(candidates) == 0 {
		return Decision{}, err
	}
	moves, err := p.lister.Moves(candidates[0].plan)
	return Decision{moves, candidates, p.phase == blindPass, candidates[0].plan.CostsNothing}, err
}

// RunnersUp is the moves of the best few plans that the last decision passed over.
func (p *Player) RunnersUp(d Decision, most int) (plans [][]engine.Move, _ error) {
	if most == 0 || len(d.Candidates) < 2 {
		return nil, nil
	}
	others := slices.SortedStableFunc(slices.Values(d.Candidates[1:]), ByPayoff)
	for _, c := range others[:min(len(others), most)] {
		moves, err := p.lister.Moves(c.plan)
		if err != nil {
			return nil, err
		}
		plans = append(plans, moves)
	}
	return plans, nil
}

// choose is the shortlist, with the best first.
func (p *Player) choose(ctx context.Context, v *sight.View) ([]*Candidate, error) {
	if err := p.load(v); err != nil {
		return nil, err
	}
	all := p.shortlist()
	if len(all) < 2 {
		return all, nil
	} else if p.phase == blindPass {
		return all, p.correctBlindLeaders(ctx, all)
	}
	remaining := all
	for _, stop := range p.Effort.lookAheadAt {
		remaining = p.compare(ctx, remaining, stop)
		if err := p.correctLeaders(ctx, remaining, all); err != nil {
			return nil, err
		}
	}
	p.compare(ctx, remaining, checkpoint{layouts: p.Effort.Layouts})
	return all, nil
}

func (p *Player) load(v *sight.View) error {
	p.view, p.model = v, p.Model
	if p.model == nil {
		p.model = hunch.Learned(v.Rules)
	}
	if err := p.lister.Load(v); err != nil {
		return err
	}
	d, waste := &p.lister.Deal, &v.Position.Waste
	switch {
	case d.Blanks()&d.Start.Stock() == 0 && (waste.Len() == 0 || waste.Top() != engine.Unseen):
		p.phase = talonSeen
	case v.TopOnly && (v.Rules.Passes == 0 || v.Position.TurnOvers > 0):
		p.phase = onlyTopsSeen
	case v.Rules.Passes == 0:
		p.phase = freePass
	default:
		p.phase = blindPass
	}
	return nil
}
