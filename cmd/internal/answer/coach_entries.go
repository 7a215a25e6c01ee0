package answer

import (
	"errors"
	"fmt"
	"slices"

	"klondike/cmd/internal/answer/words"
	"klondike/engine"
	"klondike/engine/notation"
	"klondike/engine/record"
)

// A telling is a game as far as the coach has been told of it.
type telling struct {
	record.Game
	// The spots that the next cards to be typed may be for, in order. A draw's known cards are among them, since they may
	// be typed again.
	open []record.Spot
}

// justPlayed is a game of whose last move no card has been typed yet.
func justPlayed(g record.Game) telling {
	t := telling{g, g.Unnamed()}
	if len(g.Moves) == 0 {
		return t
	}
	last := g.Moves[len(g.Moves)-1]
	if !last.IsDraw() && last.From != engine.Waste {
		return t
	}
	before := record.Game{Start: g.Start, Rules: g.Rules, Moves: g.Moves[:len(g.Moves)-1]}.Position()
	waste := g.Position().Waste
	t.open = slices.DeleteFunc(t.open, func(s record.Spot) bool { return s.At == engine.Waste })
	for depth := waste.Len() - len(before.Shows(g.Rules, last)); depth < waste.Len(); depth++ {
		t.open = append(t.open, record.Spot{At: engine.Waste, Depth: depth})
	}
	return t
}

// find is the index of the first open spot that holds a card, which may be engine.Unseen, or else -1.
func (t telling) find(c engine.Card) int {
	p := t.Position()
	return slices.IndexFunc(t.open, func(s record.Spot) bool { return s.Card(&p) == c })
}

func (t telling) isWaiting() bool { return t.find(engine.Unseen) >= 0 }

// wanted names the cards that it is waiting for. It is empty if there are none.
func (t telling) wanted() string { return words.Wanted(new(t.Position()), t.open) }

func (t telling) lacksWasteTop() bool {
	waste := t.Position().Waste
	return waste.Len() > 0 && waste.Top() == engine.Unseen
}

func (t telling) endsWithDraw() bool { return len(t.Moves) > 0 && t.Moves[len(t.Moves)-1].IsDraw() }

// needed waits only for the cards that play cannot go on without. Those that a known card covers are passed over.
func (t telling) needed() telling {
	if !t.lacksWasteTop() {
		t.open = slices.DeleteFunc(slices.Clone(t.open), func(s record.Spot) bool { return s.At == engine.Waste })
	}
	return t
}

// follow plays the moves of a line and names its cards. A card that nothing has asked for says what was played to show
// it: the plan if it comes first, and after a draw another draw.
func (t telling) follow(entries []notation.Entry, plan []engine.Move) (_ telling, err error) {
	for i, e := range entries {
		switch {
		case e.IsMove():
			err = t.play(e.Move)
		case i == 0 && !t.isWaiting():
			t.playUntold(plan)
			err = t.name(e.Card)
		case i > 0 && t.startsDraw(entries[i-1], e):
			t.playUntold([]engine.Move{engine.Draw()})
			err = t.name(e.Card)
		default:
			err = t.name(e.Card)
		}
		if err != nil {
			return t, err
		}
	}
	if slices.ContainsFunc(entries, notation.Entry.IsUnseen) && t.lacksWasteTop() {
		return t, errors.New("the card on top of the waste must be named: ?? is for each covered card before it, as in ?? ?? 6C")
	}
	if entries[len(entries)-1].Card == engine.Unseen { // else the rest of a draw's cards may follow on the next line
		t = t.needed()
	}
	return t, nil
}

// startsDraw reports whether a card, or ??, belongs to another draw than the one that was last played.
func (t telling) startsDraw(previous, e notation.Entry) bool {
	if !t.endsWithDraw() || t.isWaiting() || new(t.Position()).Stock.Len() == 0 {
		return false
	}
	return len(t.open) == 0 || !e.IsUnseen() && !previous.IsUnseen() && t.find(e.Card) < 0
}

func (t *telling) play(m engine.Move) error {
	if must := t.needed(); must.isWaiting() {
		return fmt.Errorf("%v must wait: first type %s", m, must.wanted())
	}
	if _, err := t.Position().Play(t.Rules, m); err != nil {
		return fmt.Errorf("%v is illegal: %w", m, err)
	}
	t.playUntold([]engine.Move{m})
	return nil
}

// playUntold adds moves that are known to be legal. The open spots are then those of the last, if there is one.
func (t *telling) playUntold(moves []engine.Move) {
	t.open = nil
	if len(moves) > 0 {
		t.Moves = slices.Concat(t.Moves, moves)
		*t = justPlayed(t.Game)
	}
}

// name gives a card, or ??, to the first open spot that it can be for.
func (t *telling) name(c engine.Card) error {
	atWaste := len(t.open) > 0 && t.open[0].At == engine.Waste
	known, unseen, top := t.find(c), t.find(engine.Unseen), len(t.open)-1
	switch {
	case c == engine.Unseen && (!atWaste || !t.endsWithDraw()):
		return errors.New("?? stands only for a covered card of a draw, and none is asked for there")
	case c == engine.Unseen:
		if unseen < top { // the top card cannot be passed over, so a ?? too many does nothing
			t.open = t.open[unseen+1:]
		}
	case atWaste && known >= 0:
		t.open = t.open[known+1:]
	case unseen >= 0:
		at := t.open[unseen]
		t.open = t.open[unseen+1:]
		return t.Name(at, c)
	case atWaste:
		return t.Name(t.open[top], c) // which says what card is there
	default:
		return notAskedFor(c)
	}
	return nil
}

func notAskedFor(c engine.Card) error {
	return fmt.Errorf("%v was not asked for, since no new card shows there", c)
}
