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

// A typedGame is a game as far as the user has typed it. A card is typed without saying where it lies, so the game keeps
// the spots that the last move brought into sight, and each card takes the next of them. After "draw" those are the three
// cards drawn, from the deepest. Then "8D 4D 7H" names them all, and "?? ?? 7H" passes over two and names the top one.
type typedGame struct {
	record.Game
	next []record.Spot // in order. A draw's known cards are among them, since in a later pass they may be typed again
}

// justPlayed is a game in which no card has been typed since the last move.
func justPlayed(g record.Game) typedGame {
	t := typedGame{g, g.Unnamed()}
	if len(g.Moves) == 0 {
		return t
	}
	last := len(g.Moves) - 1
	if m := g.Moves[last]; m.IsDraw() || m.From == engine.Waste {
		shown := record.ShownBy(positionAfter(g, last), g.Rules, m)
		t.next = append(slices.DeleteFunc(t.next, isInWaste), shown...)
	}
	return t
}

func isInWaste(s record.Spot) bool { return s.At == engine.Waste }

// find is the index of the first of the next spots that holds a card, which may be engine.Unseen, or else -1.
func (t typedGame) find(c engine.Card) int {
	p := t.Position()
	return slices.IndexFunc(t.next, func(s record.Spot) bool { return s.Card(&p) == c })
}

func (t typedGame) isWaiting() bool { return t.find(engine.Unseen) >= 0 }

// wanted names the cards that the game is waiting for. It is empty if there are none.
func (t typedGame) wanted() string { return words.Wanted(new(t.Position()), t.next) }

func (t typedGame) lacksWasteTop() bool {
	waste := t.Position().Waste
	return waste.Len() > 0 && waste.Top() == engine.Unseen
}

func (t typedGame) endsWithDraw() bool { return len(t.Moves) > 0 && t.Moves[len(t.Moves)-1].IsDraw() }

// skippingCovered stops waiting for the cards of the waste that lie under a known one. Play can go on without them.
func (t typedGame) skippingCovered() typedGame {
	if !t.lacksWasteTop() {
		t.next = slices.DeleteFunc(slices.Clone(t.next), isInWaste)
	}
	return t
}

// follow plays the moves of a typed line, and names its cards. The user need not type a move that the cards imply. If a
// line starts with a card that nothing has asked for, the plan was played. More cards than a draw shows mean another draw.
func (t *typedGame) follow(entries []notation.Entry, plan []engine.Move) error {
	for i, e := range entries {
		switch {
		case e.IsMove():
		case i == 0 && !t.isWaiting():
			t.playLegal(plan...)
		case i > 0 && t.impliesDraw(entries[i-1], e):
			t.playLegal(engine.Draw())
		}
		if err := t.take(e); err != nil {
			return err
		}
	}
	if slices.ContainsFunc(entries, notation.Entry.IsUnseen) && t.lacksWasteTop() {
		return errors.New("the card on top of the waste must be named: ?? is for each covered card before it, as in ?? ?? 6C")
	}
	if last := entries[len(entries)-1]; last.IsMove() || last.IsUnseen() { // after a card, the draw's others may yet come
		*t = t.skippingCovered()
	}
	return nil
}

// impliesDraw reports whether an entry belongs to a new draw. It does if the last draw has no spot left. It also does if
// the spots that are left hold known cards, and this card is none of them; but straight after a ??, that is a slip.
func (t typedGame) impliesDraw(previous, e notation.Entry) bool {
	if !t.endsWithDraw() || t.isWaiting() || new(t.Position()).Stock.Len() == 0 {
		return false
	}
	return len(t.next) == 0 || !e.IsUnseen() && !previous.IsUnseen() && t.find(e.Card) < 0
}

func (t *typedGame) take(e notation.Entry) error {
	if !e.IsMove() {
		return t.name(e.Card)
	}
	if wanted := t.skippingCovered().wanted(); wanted != "" {
		return fmt.Errorf("%v must wait: first type %s", e.Move, wanted)
	}
	if _, err := t.Position().Play(t.Rules, e.Move); err != nil {
		return illegal(e.Move, err)
	}
	t.playLegal(e.Move)
	return nil
}

// playLegal adds moves that are known to be legal. The next spots are then those of the last, if there is one.
func (t *typedGame) playLegal(moves ...engine.Move) {
	t.next = nil
	if len(moves) > 0 {
		t.Moves = slices.Concat(t.Moves, moves)
		*t = justPlayed(t.Game)
	}
}

// name gives a card, or ??, to the first of the next spots that it can be for. The spots before that are passed over.
func (t *typedGame) name(c engine.Card) error {
	inWaste := len(t.next) > 0 && isInWaste(t.next[0])
	known, unseen, top := t.find(c), t.find(engine.Unseen), len(t.next)-1
	switch {
	case c == engine.Unseen && (!inWaste || !t.endsWithDraw()):
		return errors.New("?? stands only for a covered card of a draw, and none is asked for there")
	case c == engine.Unseen:
		if unseen < top { // the top card cannot be passed over, so a ?? too many does nothing
			t.next = t.next[unseen+1:]
		}
	case inWaste && known >= 0: // a card of an earlier pass, typed again
		t.next = t.next[known+1:]
	case unseen >= 0:
		at := t.next[unseen]
		t.next = t.next[unseen+1:]
		return t.Name(at, c)
	case inWaste:
		return t.Name(t.next[top], c) // which fails, and says what card is there
	default:
		return notAskedFor(c)
	}
	return nil
}

func illegal(m engine.Move, why error) error { return fmt.Errorf("%v is illegal: %w", m, why) }

func notAskedFor(c engine.Card) error {
	return fmt.Errorf("%v was not asked for, since no new card shows there", c)
}
