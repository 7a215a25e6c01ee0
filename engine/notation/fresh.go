package notation

import (
	"errors"
	"fmt"

	"klondike/engine"
)

// Three formats hold only a fresh deal, and so need no marks for what is face down.

const tableauSize = engine.DeckSize - engine.StockSize

// coverColumns turns all but the last card of each column face down.
func (t *table) coverColumns() {
	for _, cards := range t.columns {
		for i := range cards {
			cards[i].faceDown = i < len(cards)-1
		}
	}
}

// checkDeckSize is for formats in which a card's place depends on the count before it. It names the cards at fault.
func (t *table) checkDeckSize(cards []mention) error {
	if len(cards) == engine.DeckSize {
		return nil
	}
	loose := table{stock: cards, allowUnseen: t.allowUnseen}
	return fmt.Errorf("%w; a deal has %d cards, and this has %d", loose.checkDeck(), engine.DeckSize, len(cards))
}

func writeFresh(f Format, p *engine.Position, r engine.Rules, write func(*engine.Position) string) (string, error) {
	err := checkFresh(p, r)
	if err == nil && f == Digits && p.Validate() != nil {
		err = errors.New("some of its cards are not known")
	}
	if err != nil {
		return "", fmt.Errorf("the %s format holds only a fresh deal, not this position: %w; use %s or %s",
			f, err, Board, Solvitaire)
	}
	return write(p), nil
}

func checkFresh(p *engine.Position, r engine.Rules) error {
	if p.Stock.Len() != engine.StockSize {
		return fmt.Errorf("the stock has %d cards", p.Stock.Len())
	}
	for i := range p.Columns {
		switch column := &p.Columns[i]; {
		case column.Len() != i+1:
			return fmt.Errorf("column %d has %d cards", i+1, column.Len())
		case column.FaceDown != i && !r.FaceUp:
			return fmt.Errorf("column %d has %d cards face up", i+1, column.Len()-column.FaceDown)
		}
	}
	return nil
}
