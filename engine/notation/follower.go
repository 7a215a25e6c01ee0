package notation

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"klondike/engine"
	"klondike/engine/record"
)

const maxMoves = 50_000

// A follower follows a list of moves. Other programs' notations name piles, and only the position tells the card.
type follower struct {
	from       record.Game // before the list, but with the cards that the list has named
	position   engine.Position
	rules      engine.Rules
	moves      []engine.Move
	shown      []record.Spot // by the last move
	turnedOver bool          // the list has turned the waste over, which engine does only with the next draw
	words      int           // played so far
	err        error         // that stopped it
}

// follow plays words of the dialect, as far as they go.
func follow(words []line, d *dialect, from record.Game) *follower {
	g := &follower{from: from, position: from.Position(), rules: from.Rules}
	for i, w := range words {
		switch word := strings.ToUpper(w.text); {
		case isName(word) && i > 0 && isName(words[i-1].text): // it was read with the first of them
		case isName(word):
			if g.err = g.name(words[i:]); g.err != nil {
				g.moves = nil
			}
		case d.format == Plain:
			g.err = g.play(parsePlain(word))
		case d.format == Letters:
			g.err = g.playLetters(d, word)
		default:
			g.err = g.playToken(d, word)
		}
		if g.err == nil && len(g.moves) > maxMoves {
			g.moves, g.err = nil, w.errorf("the list has more than %d moves, the limit", maxMoves)
		}
		if g.err != nil {
			return g
		}
		g.words++
	}
	if g.turnedOver {
		g.moves, g.err = nil, words[len(words)-1].errorf("no draw follows the last NEW, but here a turn-over always draws")
	}
	return g
}

func (g *follower) play(m engine.Move) error {
	if g.turnedOver && m.From == engine.Waste {
		return g.illegal(m, errors.New("the waste has just been turned over"))
	}
	shows, at := len(g.position.Shows(g.rules, m)), m.From
	if err := g.position.Apply(g.rules, m); err != nil {
		return g.illegal(m, err)
	}
	if !at.IsColumn() {
		at = engine.Waste
	}
	g.shown = record.TopSpots(&g.position, at, shows)
	g.moves, g.turnedOver = append(g.moves, m), g.turnedOver && !m.IsDraw()
	return nil
}

// game is the game as far as the list has been followed.
func (g *follower) game() record.Game {
	return record.Game{Start: g.from.Start, Rules: g.from.Rules, Moves: slices.Concat(g.from.Moves, g.moves)}
}

func (g *follower) illegal(m engine.Move, why error) error {
	return &engine.IllegalMoveError{Number: len(g.moves) + 1, Move: m, Why: why}
}

// cardsAt is the cards of a pile, the top one first.
func (g *follower) cardsAt(at spot) []engine.Card {
	switch p := &g.position; {
	case places[at] == engine.Waste:
		return reversed(p.Waste.Cards())
	case places[at].IsColumn():
		return reversed(p.Columns[places[at]-1].Cards())
	case p.Foundations[at.suit()] > 0:
		return []engine.Card{engine.NewCard(p.Foundations[at.suit()], at.suit())}
	}
	return nil
}

// shift moves that many cards from the top of one pile to another.
func (g *follower) shift(from, to spot, n int) error {
	m := engine.Move{From: places[from], To: places[to]}
	cards := g.cardsAt(from)
	if len(cards) == 0 {
		return g.illegal(m, errors.New("the pile that it takes from is empty"))
	}
	if n > len(cards) {
		return g.illegal(m, fmt.Errorf("it takes %d cards from a pile of %d", n, len(cards)))
	}
	if m.Card = cards[n-1]; places[to] == engine.Foundation && m.Card.Suit() != to.suit() {
		return g.illegal(m, fmt.Errorf("%v cannot go on the foundation of suit %v", m.Card, to.suit()))
	}
	return g.play(m)
}

// runLength is the number of cards in a move that gives no count: down to the first card that fits. A run holds at
// most one such card, and it lies above any other. If none fits, the top card is tried, and engine says why not.
func (g *follower) runLength(from, to spot) int {
	if !places[from].IsColumn() || !places[to].IsColumn() {
		return 1
	}
	target := g.cardsAt(to)
	return 1 + max(0, slices.IndexFunc(g.cardsAt(from), func(c engine.Card) bool {
		return len(target) == 0 && c.Rank() == engine.King || len(target) > 0 && c.FitsOn(target[0])
	}))
}
