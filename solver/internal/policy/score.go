package policy

import (
	"math"

	"klondike/solver/internal/packed"
)

// A Choice is a step with its score above it, so that the best choice is the largest.
type Choice int32

func newChoice(step packed.Step, score int32) Choice { return Choice(score<<8 | int32(step)) }

// First is a choice that beats any other.
func First(step packed.Step) Choice { return newChoice(step, math.MaxInt32>>8) }

// Step is the step that was scored.
func (c Choice) Step() packed.Step { return packed.Step(c) }

// AppendChoices appends every legal step of the state, in no order.
func (p *Policy) AppendChoices(list []Choice, d *packed.Deal, s *packed.State) []Choice {
	var steps packed.Steps
	steps.Fill(d, s)
	if steps.IsEmpty() {
		return list
	}
	var taking byCard
	first := len(list)
	p.scoreHeads(&taking, d, s, &steps)
	p.scoreTalon(&taking, d, s, &steps)

	w, showing := p.weights, s.Showing()
	waiting := packed.Deck &^ s.Out()
	lastSlot := ^showing.Paired().Children() | s.Loose.WithTwins()
	robs := lastSlot & (waiting &^ s.Talon).Twins()
	blockerTwins := robs & d.Blockers.Twins()
	forHead := (s.Heads &^ steps.Placeable.Lay).Parents() &^ s.Heads
	forHolder := (forHead & s.Talon &^ steps.Placeable.Lay).Parents() &^ s.Heads
	for c := range steps.Lay.All {
		list = append(list, newChoice(packed.Lay(c), p.lay[c]+taking[c]+
			w[robsTwin]*has(robs, c)+w[robsBlocker]*has(blockerTwins, c)+
			w[holdsHead]*has(forHead, c)+w[holdsHolder]*has(forHolder, c)+
			comingBack*has(s.Up, c)))
	}
	safe, stranding, lifting := d.Safe(s.Up), waiting.Parents()&^showing.Twins(), s.Heads.Lower()
	for c := range steps.Raise.All {
		list = append(list, newChoice(packed.Raise(c), taking[c]+
			w[raiseHead]*has(s.Heads, c)+w[raiseTalon]*has(s.Talon, c)+w[raiseLoose]*has(s.Loose, c)+
			w[raisesSafe]*has(safe, c)+w[strands]*has(stranding, c)+
			w[liftsHead]*has(lifting, c)))
	}
	if p.Guide != nil {
		p.heedGuide(list[first:], d, s, d.Talon.CardsAt(steps.InReach&^steps.ThisPass))
	}
	return list
}

// heedGuide penalises the steps that should still wait for some event. Those of the next pass come after a turn-over.
func (p *Policy) heedGuide(choices []Choice, d *packed.Deal, s *packed.State, nextPass packed.Set) {
	turned, waiting := d.Start.TurnOversLeft()-s.TurnOversLeft(), p.Guide.Waiting.Cards()
	for i, choice := range choices {
		step := choice.Step()
		if !waiting.Has(step.Card()) {
			continue
		}
		done := packed.TurnOvers(turned + int(has(nextPass, step.Card())))
		done.Out, done.Up = done.Out|s.Out(), done.Up|s.Up
		if p.Guide.Awaited(step, done) != 0 {
			choices[i] += newChoice(0, tooSoon)
		}
	}
}

// scoreHeads scores taking each movable head, wherever it then goes.
func (p *Policy) scoreHeads(taking *byCard, d *packed.Deal, s *packed.State, steps *packed.Steps) {
	w := p.weights
	for c := range (steps.Cards() & s.Heads).All {
		next, _ := d.Uncovers(c)
		taking[c] = w[headDepth]*int32(d.Depth(c))/4 + w[headAtBottom]*has(d.Bottom, c) +
			w[uncoversMovable]*int32(packed.OneIf(next&steps.Placeable.Cards() != 0))
	}
}

// scoreTalon scores taking each movable talon card, by what that does to the others that have somewhere to go.
func (p *Policy) scoreTalon(taking *byCard, d *packed.Deal, s *packed.State, steps *packed.Steps) {
	if steps.Cards()&s.Talon == 0 {
		return
	}
	w, ready := p.weights, d.PlacesOf(steps.Placeable.Cards()&s.Talon)
	oneShort := ready & d.Talon.OneShort(s.Places()) &^ steps.InReach
	for rest := ready & steps.InReach; rest != 0; rest = rest.Rest() {
		place, after := rest.First(), rest.After()
		skipped := ready & steps.ThisPass
		if steps.ThisPass&place != 0 {
			skipped &= place.Before()
		}
		taking[d.Talon.Cards[place.Index()]] = w[talonDepth]*int32(place.Index())/16 +
			w[bringsInReach]*int32(packed.OneIf(oneShort&after != 0)) + w[shiftsReady]*int32(packed.OneIf(rest&after != 0)) +
			w[needsTurn]*int32(packed.OneIf(steps.ThisPass&place == 0)) +
			w[nearest]*int32(packed.OneIf(skipped == 0)) + w[skipsReady]*int32(skipped.Len())
	}
}
