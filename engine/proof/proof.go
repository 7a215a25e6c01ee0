// Package proof checks proofs that a game is lost, or that no line of play beats some score. It shares no code with the
// solver, and never searches for a win. docs/proofs.md gives the same rules in words.
//
// Every game puts its events in an order: each card comes out of the place where it started, and each goes up. Each line of
// a proof claims that no game reaches the goal with its events in certain orders. The last line names no orders, and so
// claims that no game reaches the goal at all.
//
// To trust a proof, read this file, sets.go, check.go, game.go, case.go, room.go, reach.go and lock.go, in that order. The
// text format needs no trust: whatever a text is read as, it is checked as that.
package proof

import "klondike/engine"

// A Proof shows that no game has more than AtMost cards on the foundations at one time. For a loss, that is 51.
type Proof struct {
	AtMost int
	Lines  []Line
}

// A Line claims that no game reaches the goal in which all of its Orders hold.
type Line struct {
	Kind   Kind
	Orders []Order
	Steps  []Step // of a Case or a Lock
	By     []int  // of a Consequence: earlier lines, numbered from 1

	TextLine int // where it was read from, for messages
}

// A Kind is a way to show that a line is true.
type Kind uint8

// The kinds of line.
const (
	Case        Kind = iota // its Steps are never made, since each would have to wait for another
	Lock                    // its Steps come in that order, but the foundations cannot get from each to the next
	Consequence             // it follows from the lines that it names
)

// An Order says that one event comes before another.
type Order struct{ First, Then Event }

// An Event happens at most once in a game. Those that do not happen count as coming after the Goal, in any order.
type Event uint8

const (
	firstUp   Event = 64
	firstTurn Event = 128

	// MostTurns is the highest turn-over that can be named.
	MostTurns = engine.StockSize
	// Goal is the end of the game, when more than AtMost cards are up.
	Goal = firstTurn + MostTurns + 1
)

// Out is a card's first moving from the place where it started. A settled card has no such event: see Game.
func Out(c engine.Card) Event { return Event(c) }

// Up is a card's first going to its foundation. If it goes straight from where it started, Up comes just before Out.
func Up(c engine.Card) Event { return firstUp + Event(c) }

// Turn is the nth turning over of the waste, from 1.
func Turn(n int) Event { return firstTurn + Event(n) }

// IsOut reports whether the event is an Out.
func (e Event) IsOut() bool { return e < firstUp }

// IsUp reports whether the event is an Up.
func (e Event) IsUp() bool { return firstUp <= e && e < firstTurn }

// Card is the card of an Out or an Up.
func (e Event) Card() engine.Card { return engine.Card(e % firstUp) }

// Turn is the number of a turn-over.
func (e Event) Turn() int { return int(e - firstTurn) }

// A Step is a way to make an event. The step of an Out is to lay the card in a column, which with worry-back includes
// bringing it back. Any other event is its own step.
type Step = Event

// Cases is the number of lines that look at the game, which are all but the consequences.
func (p *Proof) Cases() (n int) {
	for _, line := range p.Lines {
		if line.Kind != Consequence {
			n++
		}
	}
	return n
}
