package prover

import (
	"context"
	"flag"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"klondike/engine"
	"klondike/solver/internal/budget"
	"klondike/solver/internal/order"
	"klondike/solver/internal/packed"
	"klondike/solver/internal/referee"
)

var effort = flag.Int("effort", 1, "audit this many times as many games")

// A precedence is a literal, spelled out.
type precedence struct{ first, then order.Event }

type clause []precedence

func (c clause) String() string {
	var words []string
	for _, l := range c {
		words = append(words, eventName(l.first)+" < "+eventName(l.then))
	}
	return strings.Join(words, ", or ")
}

func eventName(e order.Event) string {
	switch {
	case e == eventOf(scoring):
		return "scoring"
	case e%64 >= engine.DeckSize:
		return fmt.Sprint("turn-over ", 2*(e%64-engine.DeckSize)+e/64+1)
	case e >= upOf(0):
		return fmt.Sprint(packed.Card(e-upOf(0)), " up")
	}
	return fmt.Sprint(packed.Card(e), " out")
}

// An auditor runs the prover, and shows each clause to a check before it is learnt.
type auditor struct {
	*testing.T
	roll   referee.Dice
	prover *Prover
	game   referee.Game
	deal   packed.Deal
}

func newAuditor(t *testing.T, seed uint64) *auditor {
	return &auditor{T: t, roll: referee.Seeded(seed), prover: New(budget.NewPool(1 << 30))}
}

// load is false if the game is too large to pack.
func (a *auditor) load(g referee.Game, off packed.Cuts) bool {
	a.game, a.deal.Off = g, off
	return a.deal.Load(&g.Position, g.Rules) == nil
}

func (a *auditor) anyCuts() packed.Cuts {
	return referee.Pick(a.roll, 0, packed.CutLocks, packed.Cuts(a.roll(int(packed.AllCuts)+1)))
}

// prove audits so many conflicts. A clause must hold whatever the proposal was, so whims, which are orders imposed at
// random, are a fair way to lead the prover into jams that it would seldom meet.
func (a *auditor) prove(conflicts int64, whims int, check func(clause)) packed.Outcome {
	p, events := a.prover, a.events()
	p.Start(&a.deal, false)
	defer p.Release()
	for ; whims > 0 && len(events) > 0; whims-- {
		first, then := referee.Pick(a.roll, events...), referee.Pick(a.roll, events...)
		if first != then && !p.order.Waits(then).Has(first) && !p.order.Waits(first).Has(then) {
			p.order.Require([]order.Lit{p.order.Before(first, then)})
		}
	}
	p.audit = func(lits []order.Lit) { check(a.spell(lits)) }
	var m budget.Meter
	m.Start(context.Background(), 0, 0)
	return p.Run(&m, conflicts*NodesPerConflict)
}

func (a *auditor) spell(lits []order.Lit) clause {
	c := make(clause, len(lits))
	for i, l := range lits {
		c[i].first, c[i].then = a.prover.order.Events(l)
	}
	return c
}

// events is all that can happen in the game.
func (a *auditor) events() (events []order.Event) {
	for c := range (packed.Deck &^ a.deal.Start.Up).All {
		events = append(events, upOf(c))
		if !a.deal.Settled.Has(c) {
			events = append(events, outOf(c))
		}
	}
	for n := range a.deal.Start.TurnOversLeft() {
		events = append(events, turnOver(n))
	}
	if a.deal.Goal < packed.EveryCard && a.deal.Rules.WorryBack {
		events = append(events, eventOf(scoring))
	}
	return events
}

// A history says when each event of a win happened, from 1. It is zero for what is no event of the game.
type history [order.MaxEvents]int

// historyOf reads the events off real moves.
func (a *auditor) historyOf(win []engine.Move) *history {
	require.NoError(a, engine.Verify(a.game.Position, a.game.Rules, win))
	var h history
	const never = 1 << 20
	for _, e := range a.events() {
		h[e] = never + int(e)
	}
	now, turnOvers, p := 0, 0, a.game.Position
	happen := func(e order.Event) {
		now++
		if h[e] >= never {
			h[e] = now
		}
	}
	for _, m := range win {
		switch {
		case !m.IsDraw():
			if m.To == engine.Foundation {
				happen(upOf(packed.Pack(m.Card)))
			}
			happen(outOf(packed.Pack(m.Card)))
		case p.Stock.Len() == 0 && turnOvers < a.deal.Start.TurnOversLeft():
			happen(turnOver(turnOvers))
			turnOvers++
		}
		require.NoError(a, p.Apply(a.game.Rules, m))
	}
	return &h
}

func (h *history) obeys(c clause) (obeys bool) {
	for _, l := range c {
		if h[l.first] == 0 || h[l.then] == 0 {
			return false
		}
		obeys = obeys || h[l.first] < h[l.then]
	}
	return obeys
}
