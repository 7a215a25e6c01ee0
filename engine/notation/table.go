package notation

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"klondike/engine"
)

// A table is the cards where a file put them, not yet checked. Every format fills one, so that all are checked alike.
// Each pile starts from its deepest card, as in engine.
type table struct {
	columns                   [][]mention
	stock, waste, foundations []mention
	allowUnseen               bool
}

// position checks the table, and turns it into a position.
func (t *table) position() (engine.Position, error) {
	var p engine.Position
	for _, m := range t.foundations {
		if m.Card == engine.Unseen {
			return p, errorAt(m.line, "the cards on the foundations are face up, so none can be ??")
		}
		if p.Foundations[m.Suit()]++; p.Foundations[m.Suit()] != m.Rank() {
			return p, outOfOrder(m, p.Foundations[m.Suit()])
		}
	}
	if err := t.checkDeck(); err != nil {
		return p, err
	}
	if n := len(t.waste); n > 0 && t.waste[n-1].Card == engine.Unseen {
		return p, errorAt(t.waste[n-1].line, "the waste ends with its playable card, which cannot be ??")
	}
	p.Stock, p.Waste = pile(t.stock), pile(t.waste)
	for i, cards := range t.columns {
		faceDown, err := countFaceDown(cards, i+1)
		if err != nil {
			return p, err
		}
		p.Columns[i] = engine.Column{Pile: pile(cards), FaceDown: faceDown}
	}
	return p, nil
}

func outOfOrder(m mention, due engine.Rank) error {
	if m.Rank() < due {
		return errorAt(m.line, "a foundation is out of order: %v appears twice on it", m.Card)
	}
	return errorAt(m.line, "a foundation is out of order: %v comes before %v", m.Card, engine.NewCard(due, m.Suit()))
}

func pile(mentions []mention) engine.Pile {
	cards := make([]engine.Card, 0, engine.DeckSize)
	for _, m := range mentions {
		cards = append(cards, m.Card)
	}
	return engine.NewPile(cards...)
}

// countFaceDown checks that the face-down cards lie under the others. An unseen card is face down, marked or not.
func countFaceDown(cards []mention, column int) (faceDown int, err error) {
	for i, m := range cards {
		switch {
		case !m.faceDown && m.Card != engine.Unseen:
		case i > faceDown:
			return 0, errorAt(m.line, "in column %d, face-down %v lies on face-up %v", column, m.Card, cards[i-1].Card)
		case i == len(cards)-1:
			return 0, errorAt(m.line, "column %d ends with face-down %v, which must be face up", column, m.Card)
		default:
			faceDown++
		}
	}
	return faceDown, nil
}

// checkDeck checks that the table holds each card once, or leaves as many out as it has unseen.
func (t *table) checkDeck() error {
	all := slices.Concat(slices.Concat(t.columns...), t.stock, t.waste, t.foundations)
	slices.SortStableFunc(all, func(a, b mention) int { return a.line - b.line })
	var lines [engine.NumSuits + engine.DeckSize][]int // by card
	for _, m := range all {
		lines[m.Card] = append(lines[m.Card], m.line)
	}
	unseen := lines[engine.Unseen]
	if len(unseen) > 0 && !t.allowUnseen {
		return errorAt(unseen[0], "?? stands for an unseen card, but here every card must be known; only hint takes ??")
	}

	var faults []string
	var missing []engine.Card
	for c := engine.NewCard(engine.Ace, engine.Clubs); int(c) < len(lines); c++ {
		if n := len(lines[c]); n == 0 {
			missing = append(missing, c)
		} else if n > 1 {
			faults = append(faults, repeated(c, lines[c]))
		}
	}
	switch {
	case len(faults) == 0 && len(missing) == len(unseen):
		return nil
	case len(unseen) > 0 && len(faults) == 0:
		faults = append(faults, fmt.Sprintf("there are %d cards with the %d unseen, not %d",
			len(all), len(unseen), engine.DeckSize))
	case len(unseen) == 0 && len(missing) == 1:
		faults = append(abridge(faults), fmt.Sprintf("%v is missing", missing[0]))
	case len(unseen) == 0 && len(missing) > 1:
		faults = append(abridge(faults), strings.Join(abridge(strings.Fields(spell(missing))), " ")+" are missing")
	default:
		faults = abridge(faults)
	}
	return errors.New(lineSpan(all) + strings.Join(faults, ", "))
}

func repeated(c engine.Card, lines []int) string {
	fault := fmt.Sprintf("%v appears twice", c)
	if len(lines) > 2 {
		fault = fmt.Sprintf("%v appears %d times", c, len(lines))
	}
	if first, last := lines[0], lines[len(lines)-1]; first != last {
		return fmt.Sprintf("%s (line %d and line %d)", fault, first, last)
	}
	return fault
}

// abridge keeps a long list short enough for a message.
func abridge(items []string) []string {
	const most = 8
	if len(items) <= most {
		return items
	}
	return append(items[:most:most], fmt.Sprintf("and %d more", len(items)-most))
}

// lineSpan starts a message about all the cards, which are sorted by line.
func lineSpan(all []mention) string {
	if len(all) == 0 {
		return ""
	}
	first, last := all[0].line, all[len(all)-1].line
	if first == last {
		return fmt.Sprintf("line %d: ", first)
	}
	return fmt.Sprintf("lines %d to %d: ", first, last)
}

// checkColumnCount reports a wrong number of columns at the given line.
func (t *table) checkColumnCount(line int, advice string) error {
	if len(t.columns) != engine.NumColumns {
		return errorAt(line, "there are %d columns, not %d: %s", len(t.columns), engine.NumColumns, advice)
	}
	return nil
}
