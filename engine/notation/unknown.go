package notation

import (
	"errors"
	"fmt"
	"slices"

	"klondike/engine/notation/internal/input"
	"klondike/engine/notation/internal/slice"
	"klondike/engine/notation/internal/token"
)

// ExampleBoard ends the message for a file in no format of ours. It is the only part of any message with line breaks.
const ExampleBoard = `

Foundations: 10C 9D 10H JS  # the top card of each suit
Waste: KD 10D               # ending with the card on top
Stock: JC QH                # in drawing order
KS QD                       # then each column, from its deepest card
<JD> QC                     # JD is face down
<QS> <KC> JH                # for a hint, write ?? for a card that you have not seen
KH
-                           # an empty column
-
-`

// errNoFormat is for lines that are not surely in any format. Whoever has the whole file then describes it.
var errNoFormat = errors.New("no format")

// An unknownFormat is what was found in a file that is in no format of ours.
type unknownFormat string

func (found unknownFormat) Error() string {
	return "this is in no format that klondike reads: " + string(found) + ". Type the game as a board, like this:" + ExampleBoard
}

func describeUnknown(lines []input.Line) error {
	cut := slice.Map(lines, token.Cut)
	found := fmt.Sprintf("it has %d cards on %d line(s)", slice.Count(token.All(cut), token.IsCard), len(lines))
	isUnread := func(c token.Line) bool { return c.Has(token.IsOther) || c.Has(token.IsDivider) }
	if i := slices.IndexFunc(cut, isUnread); i >= 0 {
		found += fmt.Sprintf(", and line %d is %s", lines[i].Number, input.Quote(lines[i].Text))
	} else if !slices.ContainsFunc(cut, token.Line.NamesPile) {
		found += ", and does not say which are the stock"
	}
	return unknownFormat(found)
}
