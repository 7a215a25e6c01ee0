// Package prooftest tries to make package proof accept what is false, or refuse what the prover has proved. It is here, and not
// beside the checker, since it needs the solver and the referee.
package prooftest

import (
	"flag"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"klondike/engine"
	"klondike/engine/proof"
	"klondike/solver"
	"klondike/solver/internal/referee"
)

var effort = flag.Int("effort", 1, "try this many times as many games")

func games(usual int) int {
	if testing.Short() {
		return usual / 8
	}
	return usual * *effort
}

// A history is what a real line of play did. No claim that goes against it may be accepted.
type history struct {
	referee.Game
	checker *proof.Game
	steps   []proof.Step  // in the order made, up to the line's best score, and then the goal
	events  []proof.Event // all that the game has, in order
}

func historyOf(t *testing.T, g referee.Game, seen engine.Position, moves []engine.Move) history {
	h := history{Game: g}
	p, best, turns := g.Position.Under(g.Rules), g.Position.CardsUp(), 0
	whole := proof.NewGame(&p, g.Rules, 0)
	var steps []proof.Step
	var events []proof.Event
	for _, m := range moves {
		var made []proof.Event
		switch {
		case m.IsDraw() && p.Stock.Len() == 0 && turns < proof.MostTurns:
			turns++
			made = []proof.Event{proof.Turn(turns)}
		case m.To == engine.Foundation:
			made = []proof.Event{proof.Up(m.Card), proof.Out(m.Card)}
		case !m.IsDraw():
			made = []proof.Event{proof.Out(m.Card)}
		}
		isHop := m.From.IsColumn() && m.To.IsColumn() && (whole.Settled.Has(m.Card) || slices.Contains(events, proof.Out(m.Card)))
		if len(made) > 0 && !isHop && !slices.Contains(steps, made[0]) {
			steps = append(steps, made[0])
		}
		for _, e := range made {
			if !slices.Contains(events, e) {
				events = append(events, e)
			}
		}
		require.NoError(t, p.Apply(g.Rules, m))
		if p.CardsUp() >= best {
			best, h.steps, h.events = p.CardsUp(), slices.Clone(steps), slices.Clone(events)
		}
	}
	h.checker = proof.NewGame(&seen, g.Rules, best-1)
	h.steps, h.events = append(h.steps, proof.Goal), append(h.events, proof.Goal)
	for e := range proof.Goal {
		if !slices.Contains(h.events, e) && (e < proof.Turn(4) || !e.IsOut() && !e.IsUp() && e.Turn() <= turns+1) {
			h.events = append(h.events, e)
		}
	}
	h.steps = slices.DeleteFunc(h.steps, func(s proof.Step) bool { return !slices.Contains(h.allSteps(), s) && s != proof.Goal })
	h.events = slices.DeleteFunc(h.events, func(e proof.Event) bool { return !h.checker.HasEvent(e) })
	return h
}

func (h *history) allSteps() (steps []proof.Step) {
	for e := range proof.Goal {
		if h.checker.HasEvent(e) || e.IsOut() && h.checker.StartUp.Has(e.Card()) {
			steps = append(steps, e)
		}
	}
	return steps
}

// someOrders is true orders: all of them, or one in so many.
func (h *history) someOrders(roll referee.Dice, oneIn int) (orders []proof.Order) {
	for i, first := range h.events {
		for _, then := range h.events[i+1:] {
			if oneIn == 1 || roll(oneIn) == 0 {
				orders = append(orders, proof.Order{First: first, Then: then})
			}
		}
	}
	return orders
}

// withSomeUnseen hides about one card in so many.
func withSomeUnseen(roll referee.Dice, p engine.Position, oneIn int) engine.Position {
	for _, pile := range p.Piles() {
		cards := pile.Cards()
		for i := range cards {
			if roll(oneIn) == 0 {
				cards[i] = engine.Unseen
			}
		}
		*pile = engine.NewPile(cards...)
	}
	return p
}

// histories yields random lines from small games, and odd wins of whole deals from any position along them. Both have needless
// draws, hops and cards brought back.
func histories(t *testing.T, roll referee.Dice, count int, rules func(referee.Dice) engine.Rules) func(func(history) bool) {
	s := solver.New(solver.Options{Workers: 1, MaxNodes: 5000})
	findWin := func(g referee.Game) []engine.Move {
		result, _ := s.Solve(t.Context(), g.Position, g.Rules) // one that is too large has no win
		return result.Moves
	}
	return func(yield func(history) bool) {
		for i := range count {
			g := referee.Small(roll, rules(roll), referee.Pick(roll, 12, 18, 26, 34))
			_, moves := g.Wander(roll, 200)
			if i%16 == 0 {
				g = referee.Deal(1+roll(1_000_000), g.Rules)
				moves = g.OddWin(roll, 6, findWin)
				played := roll(2) * roll(len(moves)+1)
				g.Position, _ = g.Position.Under(g.Rules).After(g.Rules, moves[:played])
				moves = moves[played:]
			} else if i%2 == 0 {
				moves = g.OddWin(roll, 6, findWin)
			}
			if !yield(historyOf(t, g, withSomeUnseen(roll, g.Position, referee.Pick(roll, 1000, 1000, 8, 3)), moves)) {
				return
			}
		}
	}
}

// The checker's argument is that no real step has an obstacle, while the steps that are yet to come are unmade.
func TestSlanderNoRealStepHasAnObstacle(t *testing.T) {
	roll, looks := referee.Seeded(1), 0
	for h := range histories(t, roll, games(4000), referee.AnyRules) {
		line := proof.Line{Orders: h.someOrders(roll, referee.Pick(roll, 1, 1, 1, 2, 8))}
		unmade := h.allSteps()
		for _, step := range h.steps {
			moment := h.checker.Unmade(unmade)
			require.True(t, h.checker.IsPossible(&line, &moment, step), "%v of %v\n%v", step, h.steps, h.Game)
			unmade = slices.DeleteFunc(unmade, func(s proof.Step) bool { return s == step })
			looks++
		}
	}
	require.Greater(t, looks, 5*games(4000))
}

// The best case for some orders starts from every step, and gives up only those that the checker finds possible.
func TestSlanderNoCaseHoldsOfARealLine(t *testing.T) {
	roll := referee.Seeded(2)
	for h := range histories(t, roll, games(1000), referee.AnyRules) {
		line := proof.Line{Orders: h.someOrders(roll, referee.Pick(roll, 1, 4, 50)), Steps: h.allSteps()}
		for before := -1; len(line.Steps) != before; {
			require.Error(t, h.checker.Holds(&line), "%v\n%v", line.Steps, h.Game)
			before = len(line.Steps)
			moment := h.checker.Unmade(line.Steps)
			line.Steps = slices.DeleteFunc(line.Steps, func(s proof.Step) bool { return h.checker.IsPossible(&line, &moment, s) })
		}
	}
}

func withWorryBack(roll referee.Dice) engine.Rules {
	rules := referee.AnyRules(roll)
	rules.WorryBack = roll(8) > 0
	return rules
}

// A lock's steps are put in the order that the line had, or else in any other. Its orders are always true.
func TestSlanderNoLockHoldsOfARealLine(t *testing.T) {
	roll := referee.Seeded(3)
	for h := range histories(t, roll, games(1200), withWorryBack) {
		line := proof.Line{Kind: proof.Lock, Orders: h.someOrders(roll, 1)}
		oneIn, isTrue := referee.Pick(roll, 1, 1, 2, 6), roll(3) > 0
		for _, e := range h.events {
			wasLaid := !e.IsOut() || slices.Contains(line.Orders, proof.Order{First: e, Then: proof.Up(e.Card())})
			isStep := slices.Contains(h.steps, e) && wasLaid && (e.IsOut() || e.IsUp() || e == proof.Goal)
			if (isStep || !isTrue && roll(8) == 0) && roll(oneIn) == 0 {
				line.Steps = append(line.Steps, e)
			}
		}
		if len(line.Steps) > 1 && roll(4) == 0 {
			line.Steps[roll(len(line.Steps))] = referee.Pick(roll, line.Steps...)
			slices.Reverse(line.Steps[roll(len(line.Steps)):])
		}
		require.Error(t, h.checker.Holds(&line), "%v\n%v", line.Steps, h.Game)
	}
}
