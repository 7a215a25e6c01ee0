package answer

import (
	"klondike/cmd/internal/answer/words"
	"klondike/engine"
	"klondike/engine/notation"
	"klondike/engine/record"
)

// historyJSON is how a game came to its table.
type historyJSON struct {
	Words   []string `json:"words"`   // for each move
	Board   string   `json:"board"`   // a start for the entries
	Entries []string `json:"entries"` // that give this table again
}

// newHistoryJSON gives a game with unseen cards as it was entered: each card comes when it was wanted, so that taking an entry
// back forgets its card.
func newHistoryJSON(g record.Game) *historyJSON {
	h, p := &historyJSON{Words: []string{}}, g.Start.Under(g.Rules)
	for _, m := range g.Moves {
		h.Words = append(h.Words, words.Plain.Move(p, g.Rules, m))
		_ = p.Apply(g.Rules, m) // a record's moves are legal
	}
	start, entries := g.Start, names(g.Moves)
	if hasUnseen := p.Validate() != nil; hasUnseen {
		if toldStart, told, ok := retold(g); ok {
			start, entries = toldStart, told
		}
	}
	h.Board, h.Entries = notation.WriteSaved(record.Game{Start: start, Rules: g.Rules}), entries
	return h
}

// retold fails if a card that showed was passed over, since a table takes each card that it wants.
func retold(g record.Game) (start engine.Position, entries []string, ok bool) {
	start, _ = g.AsSeen()
	if start.Stock.Len() == engine.StockSize && start.CardsUp() == 0 { // a deal, whose first cards were entered too
		for i := range start.Columns {
			column := &start.Columns[i]
			cards := column.Cards()
			clear(cards[column.FaceDown:])
			column.Pile = engine.NewPile(cards...)
		}
	}
	told := record.Game{Start: start, Rules: g.Rules}
	entries = []string{}
	for made := 0; ; made++ {
		told.Moves = g.Moves[:made]
		known := positionAfter(g, made)
		for _, spot := range told.Unnamed() {
			c := spot.Card(&known)
			if c == engine.Unseen || told.Name(spot, c) != nil {
				return start, entries, made == len(g.Moves) && !namesMore(told, &known)
			}
			entries = append(entries, c.String())
		}
		if made == len(g.Moves) {
			return start, entries, true
		}
		entries = append(entries, g.Moves[made].String())
	}
}

// namesMore reports whether a position has a card that the told game still wants.
func namesMore(told record.Game, known *engine.Position) bool {
	for _, spot := range told.Unnamed() {
		if spot.Card(known) != engine.Unseen {
			return true
		}
	}
	return false
}
