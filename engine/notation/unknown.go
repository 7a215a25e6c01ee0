package notation

import (
	"fmt"
	"slices"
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

// An unknownFormat is what was found in a file that is in no format of ours. The complaint of whichever reader came
// nearest would send its owner to mend the wrong thing.
type unknownFormat string

func (found unknownFormat) Error() string {
	return "this is in no format that klondike reads: " + string(found) + ". Type the game as a board, like this:" + ExampleBoard
}

func unknownLines(lines []line) error {
	cut := make([]cardLine, len(lines))
	for i, l := range lines {
		cut[i] = cutLabel(l)
	}
	found := fmt.Sprintf("it has %d cards on %d line(s)", count(allTokens(cut), token.isCard), len(lines))
	isUnread := func(c cardLine) bool { return c.has(token.isOther) || c.has(token.isDivider) }
	if i := slices.IndexFunc(cut, isUnread); i >= 0 {
		found += fmt.Sprintf(", and line %d is %s", lines[i].number, quote(lines[i].text))
	} else if !slices.ContainsFunc(cut, cardLine.namesPile) {
		found += ", and does not say which are the stock"
	}
	return unknownFormat(found)
}
