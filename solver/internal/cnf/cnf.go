// Package cnf writes "can this position be won?" for any SAT solver. It has no code in common with the solver, and prunes
// nothing, so that it can confirm the solver's losses.
//
// The formula does not list moves. It has two events for each card: the card comes out when it leaves the place where it
// started, and goes up when it first reaches its foundation. We write them out(7H) and up(7H). A variable for each two
// events says which comes first, and four families of clauses say which orders are possible:
//
//   - requireOneOrder: the events can be put in a row.
//   - requireCardsInTurn: up(AH) is before up(2H), and a card stays still until it is uncovered.
//   - requireRoom: at each event, every card that has moved to a column has something to lie on.
//   - requireTalonInReach: drawing can bring each talon card to the top of the waste when its turn comes.
//
// Each family's comment says why the events of any win satisfy it. So if the formula is unsatisfiable, there is no win.
// Without worry-back the converse holds too: put draws between the events, and hops from one parent to its twin, and they
// are the moves of a win.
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

// pose makes the variables, and writes the clauses.
func pose(out *bufio.Writer, p engine.Position, r engine.Rules) *question {
	q := newQuestion(p.Under(r), r)
	q.out = out
	q.requireOneOrder()
	q.requireCardsInTurn()
	for e := range q.events {
		q.momentOf(e).requireRoom()
	}
	q.requireTalonInReach()
	return q
}

// An event is a number from 0, or the start.
type event int

const start event = -1

// A life is the events of one card. Those that are already past are the start.
//
// Take a column of face-down 5♣, then 9♥, then 8♠. Only 9♥ hides anything: 5♣ is exposed at out(9H). 8♠ already lies on a
// parent, just as if it had been moved there, and it goes along when 9♥ moves. We call it settled. It needs no event to
// come out, and 9♥ is exposed from the start.
type life struct {
	exposed event // nothing hides it any more; for a talon card, this is its coming out
	out, up event
	inTalon bool
	settled bool // it starts on a face-up parent, or as a king at the bottom, so it is out once exposed
}

// A question is a position, its events, and the formula so far.
type question struct {
	formula
	rules    engine.Rules
	position engine.Position
	deck     []engine.Card
	talon    []engine.Card // the waste and then the stock, in drawing order
	lives    map[engine.Card]life
	vacated  []event  // for each column, the last coming out of its cards
	events   event    // how many
	labels   []string // by event, such as "out(7H)"
	order    [][]lit  // for a < b, order[b][a] says that event a is before event b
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

// before is true if a is before b.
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

// requireOneOrder states that the events can be put in a row, as those of a win are. The variables alone would let
// out(7H) be before up(AS), up(AS) before out(5C), and out(5C) before out(7H). So for each three events, we forbid the
// cycle in both directions. Every two events are ordered, so any longer cycle would contain one of three.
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

// requireCardsInTurn states that a suit goes up from the ace, and that a hidden card stays still. So up(4C) is before
// up(5C). And if 9♥ was dealt on 5♣, then out(9H) is before both out(5C) and up(5C).
//
// If 9♥ goes straight to its foundation, one move is both of its events, and we are free to choose their order. We put
// up(9H) first, so that 9♥ never counts as needing a parent. It is also gone before 5♣ shows, so that it cannot pass a
// child to the card that it uncovers. The last clause keeps the two together: no event is after up(9H) and before out(9H).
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
