package knot

import (
	"context"
	"slices"

	"klondike/engine"
)

// A Knot is a set of cards whose game is lost.
type Knot struct {
	Cards []engine.Card // from the lowest

	checker
	getsOut byCard[bool]          // in some position of the game
	waits   byCard[[]engine.Card] // the lower cards that it awaits in every position
	clashes []clash
}

type byCard[T any] [engine.NumSuits + engine.DeckSize]T

// A spot is where a card of the knot is: one of the constants, or the parent that it lies on.
type spot engine.Card

const (
	home       spot = iota // where it started, in the talon or on a card that it hides
	ownColumn              // a king at the bottom of a column
	foundation             // these three are below every card
)

// A layout has a spot for each card of the knot.
type layout [maxSize]spot

// A checker knows the rules of one knot's game. It moves real cards onto real parents, and prunes nothing.
type checker struct {
	position engine.Position
	rules    engine.Rules
	cards    []engine.Card
	number   byCard[int]           // a card's place in cards, from 1
	talon    []engine.Card         // the waste and then the stock
	above    byCard[[]engine.Card] // at the start, in the same column, nearest first
	start    layout
}

// maxLayouts bounds the memory of a check. A knot that needs more is no short reason.
const maxLayouts = 30_000

// check visits every position of the cards' game, and is nil unless that game is lost.
func check(ctx context.Context, p *engine.Position, r engine.Rules, cards []engine.Card) *Knot {
	k := &Knot{Cards: cards, checker: newChecker(p, r, cards)}
	seen := map[layout]bool{k.start: true}
	for pending := []layout{k.start}; len(pending) > 0; pending = pending[1:] {
		now := k.survey(pending[0])
		if !slices.Contains(now.layout[:len(cards)], home) || len(seen) > maxLayouts || ctx.Err() != nil {
			return nil
		}
		for i, c := range cards {
			k.note(now, c)
			for _, to := range now.destinations(c) {
				next := now.layout
				next[i] = to
				if !seen[next] {
					seen[next] = true
					pending = append(pending, next)
				}
			}
		}
	}
	return k
}

func newChecker(p *engine.Position, r engine.Rules, cards []engine.Card) checker {
	k := checker{position: *p, rules: r, cards: cards, talon: p.Waste.Cards()}
	for i, c := range cards {
		k.number[c] = i + 1
	}
	for _, c := range slices.Backward(p.Stock.Cards()) {
		k.talon = append(k.talon, c)
	}
	for _, column := range p.Columns {
		pile := column.Cards()
		for depth, c := range pile {
			k.above[c] = pile[depth+1:]
			// A card on a face-up parent hides nothing from the game, since the parent can carry it away.
			switch i := slices.Index(cards, c); {
			case i < 0:
			case depth == 0 && c.Rank() == engine.King:
				k.start[i] = ownColumn
			case depth > column.FaceDown && c.FitsOn(pile[depth-1]):
				k.start[i] = spot(pile[depth-1])
			}
		}
	}
	return k
}

// A scene is a position of the game.
type scene struct {
	*checker
	layout     layout
	outOfReach []engine.Card
}

func (k *checker) survey(l layout) *scene {
	s := &scene{k, l, slices.DeleteFunc(slices.Clone(k.talon), func(c engine.Card) bool { return c == engine.Unseen })}
	for before := -1; before != len(s.outOfReach); {
		before = len(s.outOfReach)
		for i, c := range s.talon {
			if at := slices.Index(s.outOfReach, c); at >= 0 && s.canSurface(i) {
				s.outOfReach = slices.Delete(s.outOfReach, at, at+1)
			}
		}
	}
	return s
}

// canSurface reports whether a talon card could be on top of the waste. In a real game it gets there because the next
// card has gone, or by ending a draw: in the pass under way, or in a later one that lacks some cards before it.
func (s *scene) canSurface(i int) bool {
	mayBeGone := func(c engine.Card) bool { return !s.is(c, home) && !slices.Contains(s.outOfReach, c) }
	drawn := i + 1 - s.position.Waste.Len()
	if i == len(s.talon)-1 || mayBeGone(s.talon[i+1]) || drawn >= 0 && drawn%s.rules.Draw == 0 {
		return true
	}
	surplus := (i + 1) % s.rules.Draw
	for _, c := range s.talon[:i] {
		if mayBeGone(c) {
			surplus--
		}
	}
	return surplus <= 0 && (s.rules.Passes == 0 || s.position.TurnOvers+1 < s.rules.Passes)
}

// destinations is everywhere that a card of the knot can move to.
func (s *scene) destinations(c engine.Card) (spots []spot) {
	if s.buried(c) || s.is(c, foundation) && (!s.rules.WorryBack || s.pinnedUpBy(c) != engine.Unseen) {
		return nil
	}
	if s.holds(c) == engine.Unseen && len(s.awaited(c)) == 0 {
		spots = append(spots, foundation)
	}
	if c.Rank() == engine.King && s.hasEmptyColumn() {
		spots = append(spots, ownColumn)
	}
	for _, parent := range parents(c) {
		if s.shows(parent) && s.holds(parent) == engine.Unseen {
			spots = append(spots, spot(parent))
		}
	}
	return spots
}

// is reports whether c is a card of the knot, and at that spot.
func (s *scene) is(c engine.Card, at spot) bool {
	return s.number[c] > 0 && s.layout[s.number[c]-1] == at
}

// first is the first of the cards that is at a spot, or Unseen.
func (s *scene) first(cards []engine.Card, at spot) engine.Card {
	for _, c := range cards {
		if s.is(c, at) {
			return c
		}
	}
	return engine.Unseen
}

// holds is the card of the knot that lies on a parent, or Unseen.
func (s *scene) holds(parent engine.Card) engine.Card { return s.first(s.cards, spot(parent)) }

// hiddenBy is the nearest card of the knot that must leave c's column before c shows, or Unseen.
func (s *scene) hiddenBy(c engine.Card) engine.Card { return s.first(s.above[c], home) }

// pinnedUpBy is a card of the knot that is above c on its foundation, or Unseen.
func (s *scene) pinnedUpBy(c engine.Card) engine.Card {
	for _, higher := range s.cards {
		if higher.Suit() == c.Suit() && higher > c && s.is(higher, foundation) {
			return higher
		}
	}
	return engine.Unseen
}

func (s *scene) buried(c engine.Card) bool {
	return s.hiddenBy(c) != engine.Unseen || slices.Contains(s.outOfReach, c)
}

// retired reports whether c was on a foundation for good before the game began.
func (s *scene) retired(c engine.Card) bool {
	return !s.rules.WorryBack && c.Rank() <= s.position.Foundations[c.Suit()]
}

func (s *scene) isUp(c engine.Card) bool {
	return s.retired(c) || s.is(c, foundation) || s.pinnedUpBy(c) != engine.Unseen
}

func (s *scene) inTalon(c engine.Card) bool { return s.is(c, home) && slices.Contains(s.talon, c) }

// shows reports whether c can be in a column with its face showing.
func (s *scene) shows(c engine.Card) bool { return !s.buried(c) && !s.isUp(c) && !s.inTalon(c) }

// holdsBack reports whether c is not up, and is not an outsider that is free to go up either.
func (s *scene) holdsBack(c engine.Card) bool {
	return !s.isUp(c) && (s.number[c] > 0 || s.buried(c) || s.holds(c) != engine.Unseen)
}

// awaited is the lower cards of c's suit that keep it from going up.
func (s *scene) awaited(c engine.Card) (cards []engine.Card) {
	for rank := engine.Ace; rank < c.Rank(); rank++ {
		if lower := engine.NewCard(rank, c.Suit()); s.holdsBack(lower) {
			cards = append(cards, lower)
		}
	}
	return cards
}

func (s *scene) hasEmptyColumn() bool {
	inUse := 0
	for i := range s.position.Columns {
		if s.first(s.position.Columns[i].Cards(), home) != engine.Unseen {
			inUse++
		}
	}
	for _, c := range s.cards {
		if s.is(c, ownColumn) && !s.buried(c) { // a buried king's column is counted already
			inUse++
		}
	}
	return inUse < engine.NumColumns
}

func parents(c engine.Card) (cards []engine.Card) {
	for suit := range engine.Suit(engine.NumSuits) {
		if parent := engine.NewCard(c.Rank()+1, suit); c.Rank() < engine.King && c.FitsOn(parent) {
			cards = append(cards, parent)
		}
	}
	return cards
}
