// Package cnf writes "can this position be won?" for any SAT solver. It shares no code with the solver, and prunes
// nothing, so that it can confirm the solver's losses.
//
// The question is one of order. A card comes out when it leaves the place where it started, and goes up when it first
// reaches its foundation. Every win puts those events in some order, and each family of clauses says why that order
// satisfies it. So if the formula is unsatisfiable, there is no win. Without worry-back the converse holds too: the
// events, with draws and hops from one parent to its twin in between, are the moves of a win.
package cnf

import (
	"bufio"
	"fmt"
	"io"

	"klondike/engine"
)

// Write writes the formula for a valid position as DIMACS. The header counts the clauses, and they would take tens of
// megabytes to keep, so they are made twice: once to count, and once to write.
func Write(w io.Writer, p engine.Position, r engine.Rules) error {
	meaning := "Satisfiable: it is winnable."
	if r.WorryBack {
		meaning = "Satisfiable: no proof either way, since worry-back is relaxed."
	}
	out := bufio.NewWriter(w)
	pose(bufio.NewWriter(io.Discard), p, r).writeHeader(out, []string{
		fmt.Sprintf("Can a position of Klondike be won? Rules: %v.", r),
		"Unsatisfiable: it is unwinnable. " + meaning,
		"out(X) is when X leaves the place where it starts, and up(X) is when it first reaches its foundation.",
		"The variables:",
	})
	pose(out, p, r)
	return out.Flush()
}

func pose(out *bufio.Writer, p engine.Position, r engine.Rules) *question {
	q := newQuestion(p.Under(r), r)
	q.out = out
	q.requireOneOrder()
	q.requireCardsInTurn()
	for e := range q.events {
		q.snapshot(e).requireRoom()
	}
	q.requireTalonInReach()
	return q
}

// An event is a number from 0, or the start.
type event int

const start event = -1

// A life is the events of one card. Those that are already past are the start.
type life struct {
	exposed event // nothing hides it any more; for a talon card, this is its coming out
	out, up event
	inTalon bool
	settled bool // it starts on a face-up parent, or as a king at the bottom, so it is out once exposed
}

type question struct {
	formula
	rules    engine.Rules
	position engine.Position
	deck     []engine.Card
	talon    []engine.Card // the waste and then the stock, in drawing order
	lives    map[engine.Card]life
	vacated  []event // for each column, the last coming out of its cards
	events   event   // how many
	labels   []string
	order    [][]lit // [later][earlier], for events numbered so
}

func newQuestion(p engine.Position, r engine.Rules) *question {
	q := &question{rules: r, position: p, talon: p.Waste.Cards(), lives: map[engine.Card]life{}}
	for c := engine.NewCard(engine.Ace, engine.Clubs); c.Rank() <= engine.King; c++ {
		q.deck, q.lives[c] = append(q.deck, c), life{exposed: start, out: start, up: start}
	}
	for _, column := range p.Columns {
		last := start
		for depth := column.Len() - 1; depth >= 0; depth-- {
			c := column.At(depth)
			l := life{exposed: last, out: last}
			l.settled = depth == 0 && c.Rank() == engine.King || depth > column.FaceDown && c.FitsOn(column.At(depth-1))
			if !l.settled {
				l.out = q.newEvent("out", c)
			}
			l.up = q.newEvent("up", c)
			q.lives[c], last = l, l.out
		}
		q.vacated = append(q.vacated, last)
	}
	for i := p.Stock.Len() - 1; i >= 0; i-- {
		q.talon = append(q.talon, p.Stock.At(i))
	}
	for _, c := range q.talon {
		out := q.newEvent("out", c)
		q.lives[c] = life{exposed: out, out: out, up: q.newEvent("up", c), inTalon: true}
	}
	return q
}

func (q *question) newEvent(kind string, c engine.Card) event {
	label := fmt.Sprintf("%s(%v)", kind, c)
	row := make([]lit, q.events)
	for earlier := range row {
		row[earlier] = q.variable("%s before %s", q.labels[earlier], label)
	}
	q.labels, q.order = append(q.labels, label), append(q.order, row)
	q.events++
	return q.events - 1
}

func (q *question) before(a, b event) lit {
	switch {
	case a == b || b == start:
		return no
	case a == start:
		return yes
	case a < b:
		return q.order[b][a]
	}
	return -q.order[a][b]
}

// by is true if a is before b, or is b.
func (q *question) by(a, b event) lit { return -q.before(b, a) }

// requireOneOrder is transitivity. Every two events are ordered, so it is enough that no three form a cycle.
func (q *question) requireOneOrder() {
	for c := range q.events {
		for b := range c {
			for a := range b {
				q.require(-q.before(a, b), -q.before(b, c), q.before(a, c))
				q.require(q.before(a, b), q.before(b, c), -q.before(a, c))
			}
		}
	}
}

// requireCardsInTurn states that a suit goes up from the ace, and that a hidden card stays still.
//
// A card that goes straight up has both its events in one move. We put its going up first, so that it is never in a
// slot, and cannot pass a child to the card that it uncovers; and no other event comes between the two.
func (q *question) requireCardsInTurn() {
	for _, c := range q.deck {
		l := q.lives[c]
		if l.up == start {
			continue
		}
		if c.Rank() > engine.Ace {
			q.require(q.before(q.lives[lower(c)].up, l.up))
		}
		if !l.inTalon {
			q.require(q.before(l.exposed, l.up))
		}
		if l.settled {
			continue
		}
		if !l.inTalon {
			q.require(q.before(l.exposed, l.out))
		}
		for e := range q.events {
			q.when(q.before(l.up, e)).require(-q.before(e, l.out))
		}
	}
}

func lower(c engine.Card) engine.Card { return engine.NewCard(c.Rank()-1, c.Suit()) }
