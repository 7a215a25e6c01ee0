package answer

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"klondike/engine"
	"klondike/engine/notation"
)

// Piles are a position as data. One that is left out is empty.
type Piles []Pile

// A Pile is the cards at one place.
type Pile struct {
	Name     pileName `json:"name"`
	Cards    []string `json:"cards"` // from the deepest
	FaceDown int      `json:"face_down"`
}

// A pileName is a place as moves write it, with the suit after a foundation's F.
type pileName string

func pileOf(at engine.Place, c engine.Card) pileName {
	if at == engine.Foundation {
		return pileName(at.String() + c.Suit().String())
	}
	return pileName(at.String())
}

func pilesOf(p *engine.Position) (piles Piles) {
	add := func(name pileName, cards []engine.Card, faceDown int) {
		piles = append(piles, Pile{name, names(cards), faceDown})
	}
	add(pileOf(engine.Stock, 0), p.Stock.Cards(), p.Stock.Len())
	add(pileOf(engine.Waste, 0), p.Waste.Cards(), 0)
	for suit, top := range p.Foundations {
		var cards []engine.Card
		for rank := engine.Ace; rank <= top; rank++ {
			cards = append(cards, engine.NewCard(rank, engine.Suit(suit)))
		}
		add(pileOf(engine.Foundation, engine.NewCard(engine.Ace, engine.Suit(suit))), cards, 0)
	}
	for i, column := range p.Columns {
		add(pileOf(engine.Place(i+1), 0), column.Cards(), column.FaceDown)
	}
	return piles
}

// Board writes the piles as a board, so that they get the checks and the messages of a file.
func (given Piles) Board(passesUsed int) (*Text, error) {
	board := &Text{Name: "piles"}
	all, err := given.inOrder()
	if err != nil {
		return nil, board.blame(err)
	}
	add := func(place, label string, cards []string) {
		board.Content += label + ": " + strings.Join(cards, " ") + "\n"
		board.lines = append(board.lines, place)
	}
	if passesUsed != 0 {
		add(`"passes_used"`, "Passes used", []string{fmt.Sprint(passesUsed)})
	}
	const stock, waste, firstFoundation, firstColumn = 0, 1, 2, 2 + engine.NumSuits
	var tops []string
	for _, foundation := range all[firstFoundation:firstColumn] {
		tops = append(tops, foundation.Cards[max(len(foundation.Cards)-1, 0):]...)
	}
	slices.Reverse(all[stock].Cards)
	add("the foundations", "Foundations", tops)
	add("the waste", "Waste", all[waste].Cards)
	add("the stock", "Stock", all[stock].Cards)
	for _, column := range all[firstColumn:] {
		for i := range column.FaceDown {
			column.Cards[i] = "<" + column.Cards[i] + ">"
		}
		if len(column.Cards) == 0 {
			column.Cards = []string{"-"}
		}
		add("column "+string(column.Name), "Column "+string(column.Name), column.Cards)
	}
	return board, nil
}

// inOrder is every pile, as pilesOf lists them, with each card in its plain spelling.
func (given Piles) inOrder() (Piles, error) {
	all := pilesOf(&engine.Position{})
	for i, pile := range given {
		isNamed := func(other Pile) bool { return other.Name == pile.Name }
		at := slices.IndexFunc(all, isNamed)
		if at < 0 {
			return nil, fmt.Errorf("no pile is named %.20q: the names are S, W, FC, FD, FH, FS and 1 to 7", pile.Name)
		} else if slices.ContainsFunc(given[:i], isNamed) {
			return nil, fmt.Errorf("pile %s is given twice", pile.Name)
		}
		cards, err := pile.read()
		if err := cmp.Or(err, pile.check(cards)); err != nil {
			return nil, fmt.Errorf("pile %s: %w", pile.Name, err)
		}
		all[at].Cards, all[at].FaceDown = names(cards), pile.FaceDown
	}
	return all, nil
}

func (p Pile) read() (cards []engine.Card, _ error) {
	if len(p.Cards) > engine.DeckSize {
		return nil, fmt.Errorf("it has %d cards", len(p.Cards))
	}
	for _, name := range p.Cards {
		entries, err := notation.ReadEntries(name)
		if err != nil || len(entries) != 1 || entries[0].IsMove() {
			return nil, fmt.Errorf("%.20q is not a card, such as 7H, 10S or ??", name)
		}
		cards = append(cards, entries[0].Card)
	}
	return cards, nil
}

// check refuses what a board could not say.
func (p Pile) check(cards []engine.Card) error {
	isFoundation := strings.HasPrefix(string(p.Name), engine.Foundation.String())
	switch {
	case p.FaceDown < 0 || p.FaceDown > len(cards):
		return fmt.Errorf(`"face_down" is %d, but it must be from 0 to the number of its cards, %d`, p.FaceDown, len(cards))
	case p.FaceDown > 0 && (isFoundation || p.Name == pileOf(engine.Waste, 0)):
		return errors.New(`its cards lie face up, so "face_down" must be 0`)
	}
	for i, c := range cards {
		if isFoundation && (c.Rank() != engine.Ace+engine.Rank(i) || pileOf(engine.Foundation, c) != p.Name) {
			return fmt.Errorf("a foundation lists every card of its own suit from the ace up, so its card %d cannot be %v", i+1, c)
		}
	}
	return nil
}
