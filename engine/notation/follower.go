package notation

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"klondike/engine"
	"klondike/engine/notation/internal/input"
	"klondike/engine/notation/internal/slice"
	"klondike/engine/record"
)

const maxMoves = 50_000

// A follower follows a list of moves. Other programs name piles, as in W4, and only the position tells the card.
type follower struct {
	dialect    *dialect
	from       record.Game // before the list, but with the cards that the list has named
	position   engine.Position
	moves      []engine.Move
	shown      []record.Spot // by the last move
	turnedOver bool          // the list has turned the waste over, which engine does only with the next draw
	words      int           // played so far
	err        error         // that stopped it
}

// follow plays words of the dialect, as far as they go. After an illegal move it keeps the moves before that one, and
// after any other error it keeps none.
func follow(words []input.Line, d *dialect, from record.Game) *follower {
	f := &follower{dialect: d, from: from, position: from.Position()}
	for i, w := range words {
		switch word := strings.ToUpper(w.Text); {
		case isName(w) && i > 0 && isName(words[i-1]): // it was read with the first of them
		case isName(w):
			f.err = f.name(words[i:])
		case d == plain:
			f.err = f.play(parsePlain(word))
		case d.format == letters.format:
			f.err = f.playLetters(word)
		default:
			f.err = f.playKlondikeSolver(word)
		}
		if f.err == nil && len(f.moves) > maxMoves {
			f.err = w.Errorf("the list has more than %d moves, the limit", maxMoves)
		}
		if f.err != nil {
			break
		}
		f.words++
	}
	if f.err == nil && f.turnedOver {
		f.err = words[len(words)-1].Errorf("no draw follows the last NEW, but here a turn-over always draws")
	}
	if f.err != nil && !errors.As(f.err, new(*engine.IllegalMoveError)) {
		f.moves = nil
	}
	return f
}

// game is the game as far as the list has been followed.
func (f *follower) game() record.Game {
	return record.Game{Start: f.from.Start, Rules: f.from.Rules, Moves: slices.Concat(f.from.Moves, f.moves)}
}

func (f *follower) illegal(m engine.Move, why error) error {
	return &engine.IllegalMoveError{Number: len(f.moves) + 1, Move: m, Why: why}
}

func (f *follower) play(m engine.Move) error {
	if f.turnedOver && m.From == engine.Waste {
		return f.illegal(m, errors.New("the waste has just been turned over"))
	}
	f.shown = record.ShownBy(f.position, f.from.Rules, m)
	if err := f.position.Apply(f.from.Rules, m); err != nil {
		return f.illegal(m, err)
	}
	f.moves, f.turnedOver = append(f.moves, m), f.turnedOver && !m.IsDraw()
	return nil
}

var letterMove = input.Pattern(`@|..`)

// playLetters plays a word such as @@AK: @ for a draw, and a letter for each of two piles.
func (f *follower) playLetters(word string) (err error) {
	for _, move := range letterMove().FindAllString(word, maxMoves+1) {
		switch {
		case err != nil:
			return err
		case move != "@":
			from, to := f.dialect.pile(move[0]), f.dialect.pile(move[1])
			err = f.moveCards(from, to, f.runLength(from, to))
		case f.dialect == lonelybot && f.position.Stock.Len() == 0 && !f.turnedOver:
			f.turnedOver = true
		default:
			err = f.play(engine.Draw())
		}
	}
	return err
}

// playKlondikeSolver plays one word: Fn turns up a card, NEW turns the waste over, DRn draws, and 65-2 moves two cards.
func (f *follower) playKlondikeSolver(word string) error {
	switch {
	case word[0] == 'F':
		return nil // here a card turns up by itself
	case word == "NEW" && (f.position.Stock.Len() > 0 || f.turnedOver):
		return f.illegal(engine.Draw(), errors.New("NEW turns the waste over, but the stock is not empty"))
	case word == "NEW":
		f.turnedOver = true
		return nil
	}
	n, _ := strconv.Atoi(strings.TrimPrefix(word[2:], "-")) // 0 if there is no count
	if strings.HasPrefix(word, "DR") {
		return f.draw(n)
	}
	return f.moveCards(f.dialect.pile(word[0]), f.dialect.pile(word[1]), max(n, 1))
}

// draw makes n draws; or for KSolve, the draws that turn n cards.
func (f *follower) draw(n int) (err error) {
	if f.dialect == kSolve {
		stock, size := f.position.Stock.Len(), max(f.from.Rules.Draw, 1)
		if f.turnedOver {
			stock = f.position.Waste.Len()
		}
		if n > stock || n < stock && n%size != 0 {
			return f.illegal(engine.Draw(), fmt.Errorf("no draws of %d take %d cards from a stock of %d", size, n, stock))
		}
		n = (n + size - 1) / size
	}
	for ; n > 0 && err == nil; n-- {
		err = f.play(engine.Draw())
	}
	return err
}

// moveCards moves n cards from the top of one pile to another.
func (f *follower) moveCards(from, to namedPile, n int) error {
	m := engine.Move{From: from.place(), To: to.place()}
	cards := f.cardsOf(from)
	if len(cards) == 0 {
		return f.illegal(m, errors.New("the pile that it takes from is empty"))
	} else if n > len(cards) {
		return f.illegal(m, fmt.Errorf("it takes %d cards from a pile of %d", n, len(cards)))
	}
	m.Card = cards[n-1]
	if m.To == engine.Foundation && m.Card.Suit() != to.suit() {
		return f.illegal(m, fmt.Errorf("%v cannot go on the foundation of suit %v", m.Card, to.suit()))
	}
	return f.play(m)
}

// cardsOf is the cards of a pile, the top one first. Of a foundation it is only that one.
func (f *follower) cardsOf(pile namedPile) []engine.Card {
	switch p, at := &f.position, pile.place(); {
	case at == engine.Waste:
		return slice.Reversed(p.Waste.Cards())
	case at.IsColumn():
		return slice.Reversed(p.Columns[at-1].Cards())
	case p.Foundations[pile.suit()] > 0:
		return []engine.Card{engine.NewCard(p.Foundations[pile.suit()], pile.suit())}
	}
	return nil
}

// runLength is the number of cards in a move that gives no count: down to the first card that fits. From 9♥ 8♠ 7♦ to
// 9♦ that is two. If none fits, the top card is tried, and engine says why not.
func (f *follower) runLength(from, to namedPile) int {
	if !from.place().IsColumn() || !to.place().IsColumn() {
		return 1
	}
	target := f.cardsOf(to)
	fits := func(c engine.Card) bool {
		return len(target) == 0 && c.Rank() == engine.King || len(target) > 0 && c.FitsOn(target[0])
	}
	return 1 + max(0, slices.IndexFunc(f.cardsOf(from), fits))
}
