package knot

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"klondike/engine"
	"klondike/engine/proof"
	"klondike/solver/internal/order"
)

// A shrinker takes out of a proof whatever it can do without. It asks the checker each time, and knows no rule itself.
type shrinker struct {
	game   *proof.Game
	seen   proof.Cards // in the columns and the talon
	random *rand.Rand
	solver order.Solver
	log    order.Log
}

func newShrinker(p *engine.Position, r engine.Rules) *shrinker {
	s := &shrinker{game: proof.NewGame(p, r, engine.DeckSize-1), random: rand.New(rand.NewPCG(1, 2))}
	for _, pile := range p.Piles() {
		for _, c := range pile.Cards() {
			s.seen |= proof.Only(c)
		}
	}
	return s
}

// canSpeakOf holds for the game's events, except those of unseen cards.
func (s *shrinker) canSpeakOf(e proof.Event) bool {
	return s.game.HasEvent(e) && (!e.IsUp() || s.seen.Has(e.Card()))
}

// fewestCases drops the cases that the others can do without. To generalise, it first drops the orders that each case can do
// without. It is nil if what holds of the game is no proof.
func (s *shrinker) fewestCases(whole *proof.Proof, generalise bool) (cases []proof.Line) {
	for _, line := range whole.Lines {
		if line.Kind == proof.Lock && s.game.Holds(&line) == nil {
			cases = append(cases, line)
		} else if line.Kind == proof.Case {
			if general, holds := s.caseOf(line.Orders, generalise); holds {
				cases = append(cases, general)
			}
		}
	}
	slices.SortStableFunc(cases, func(a, b proof.Line) int { return cmp.Compare(len(a.Orders), len(b.Orders)) })
	if s.refute(cases) == nil {
		return nil
	}
	for i := range slices.Backward(cases) {
		if fewer := slices.Delete(slices.Clone(cases), i, i+1); s.refute(fewer) != nil {
			cases = fewer
		}
	}
	return cases
}

func (s *shrinker) caseOf(orders []proof.Order, generalise bool) (_ proof.Line, holds bool) {
	isForeign := func(o proof.Order) bool { return !s.canSpeakOf(o.First) || !s.canSpeakOf(o.Then) }
	line := proof.Line{Orders: slices.DeleteFunc(slices.Clone(orders), isForeign), Steps: s.everyStep()}
	if !s.settle(&line) {
		return line, false
	}
	for i := len(line.Orders) - 1; generalise && i >= 0; i-- {
		fewer := proof.Line{Orders: slices.Delete(slices.Clone(line.Orders), i, i+1), Steps: slices.Clone(line.Steps)}
		if s.settle(&fewer) {
			line = fewer
		}
	}
	return line, true
}

func (s *shrinker) everyStep() (steps []proof.Step) {
	for e := range proof.Goal {
		mayComeBack := e.IsOut() && s.game.Rules.WorryBack && s.game.StartUp.Has(e.Card())
		if s.canSpeakOf(e) || mayComeBack {
			steps = append(steps, e)
		}
	}
	return steps
}

// settle drops the steps of a case that are possible, until none is, and reports whether the case then holds.
func (s *shrinker) settle(line *proof.Line) (holds bool) {
	for before := -1; len(line.Steps) != before; {
		before = len(line.Steps)
		unmade := s.game.Unmade(line.Steps)
		if s.game.IsPossible(line, &unmade, proof.Goal) {
			return false
		}
		line.Steps = slices.DeleteFunc(line.Steps, func(step proof.Step) bool { return s.game.IsPossible(line, &unmade, step) })
	}
	return true
}

// fewestSteps drops every step that a case can do without. Which are left depends on the order of trying, so that is random.
// But it tries hidden cards first, since the card on top is the natural one to speak of, and the familiar ones last. It
// often tries talon cards and kings early too, since each of those is stuck only while many others are.
func (s *shrinker) fewestSteps(line proof.Line, familiar proof.Cards) proof.Line {
	var lateness [engine.DeckSize + engine.NumSuits]float64
	hidden, talonShift := s.game.Unmade(line.Steps).Hidden, s.random.Float64()
	for c := range proof.Deck.All {
		lateness[c] = s.random.Float64()
		switch {
		case familiar.Has(c):
			lateness[c] += 0.8
		case hidden.Has(c):
			lateness[c] -= 0.3
		case s.game.InTalon.Has(c) || c.Rank() == engine.King:
			lateness[c] -= talonShift
		}
	}
	trials := slices.Clone(line.Steps)
	slices.SortStableFunc(trials, func(a, b proof.Step) int { return cmp.Compare(lateness[a.Card()], lateness[b.Card()]) })
	for _, step := range trials {
		if i := slices.Index(line.Steps, step); i >= 0 {
			fewer := proof.Line{Orders: line.Orders, Steps: slices.Delete(slices.Clone(line.Steps), i, i+1)}
			if s.settle(&fewer) {
				line = fewer
			}
		}
	}
	return line
}

// refute is the consequences that follow the cases in a proof, or nil if some order of events escapes them all. If a case has
// no orders, it needs none, and the result is empty.
func (s *shrinker) refute(cases []proof.Line) (consequences []proof.Line) {
	s.solver.Reset(&s.log)
	var events []proof.Event
	number := func(e proof.Event) order.Event {
		if !slices.Contains(events, e) {
			events = append(events, e)
		}
		return order.Event(slices.Index(events, e))
	}
	var given []int // the cases that were not already ruled out
	for i, line := range cases {
		clause, isMet := make([]order.Lit, len(line.Orders)), false
		for j, o := range line.Orders {
			clause[j] = s.solver.Before(number(o.Then), number(o.First))
			isMet = isMet || s.solver.Waits(number(o.First)).Has(number(o.Then))
		}
		if !isMet && !s.solver.IsRefuted() {
			s.solver.Require(clause)
			given = append(given, i)
		}
	}
	for !s.solver.IsRefuted() {
		if s.solver.Propose() == order.Proposed {
			return nil
		}
	}

	consequences = []proof.Line{}
	var numbers []int // of each clause's line
	for _, clause := range s.solver.Refutation() {
		if len(clause.From) == 0 {
			numbers = append(numbers, given[clause.Given]+1)
			continue
		}
		line := proof.Line{Kind: proof.Consequence}
		for _, lit := range clause.Lits {
			first, then := s.solver.Events(lit)
			line.Orders = append(line.Orders, proof.Order{First: events[then], Then: events[first]})
		}
		for _, reason := range clause.From {
			line.By = append(line.By, numbers[reason])
		}
		consequences = append(consequences, line)
		numbers = append(numbers, len(cases)+len(consequences))
	}
	return consequences
}
