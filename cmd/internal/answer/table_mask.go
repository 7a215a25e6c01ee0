package answer

import (
	"errors"
	"fmt"

	"klondike/engine"
)

// mask forgets every card that the moves have not shown, and all from which one could be worked out: the seed, and the notes,
// which may name any card of a board.
func (a *Table) mask() {
	a.record = a.record.Masked()
	a.Seed, a.Numbering, a.notes = nil, nil, nil
}

// withoutReason is an error about moves that does not say why they are not legal. "K♦ is face down" and "K♦ is not in
// column 3" would tell an agent where a hidden card is, at no cost.
func withoutReason(where string, err error) error {
	const advice = `"moves" lists those that are, and under "mask" no reason is given`
	if illegal, ok := errors.AsType[*engine.IllegalMoveError](err); ok {
		where = fmt.Sprintf("%s: move %d (%v)", where, illegal.Number, illegal.Move)
	}
	return BadInputf("%s is not legal: %s", where, advice)
}
