package answer

import (
	"errors"

	"klondike/engine/notation"
	"klondike/engine/record"
)

// enter adds a move or a card to the record. A card goes to the first spot that is wanted.
func (a *Table) enter(text string, wanted func(record.Game) []record.Spot) error {
	entries, err := notation.ReadEntries(text)
	switch {
	case err != nil:
		return err
	case len(entries) != 1:
		return errors.New("it must be one move or one card")
	case entries[0].IsUnseen():
		return errors.New("?? names no card, and a table takes each card that it wants by name")
	case entries[0].IsMove():
		if err := a.position.Apply(a.Rules, entries[0].Move); err != nil {
			return illegal(entries[0].Move, err)
		}
		a.record.Moves = append(a.record.Moves, entries[0].Move)
		return nil
	}
	spots := wanted(a.record)
	if len(spots) == 0 {
		return notAskedFor(entries[0].Card)
	}
	err = a.record.Name(spots[0], entries[0].Card)
	a.position = a.record.Position()
	return err
}

func unseenSpots(g record.Game) []record.Spot { return record.UnseenSpots(new(g.Position())) }
