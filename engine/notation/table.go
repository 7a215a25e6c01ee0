package notation

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"klondike/engine"
)

// A table is the cards where a file put them, not yet checked. Every layout fills one, so that all are checked alike.
// Each pile starts from its deepest card, as in engine.
type table struct {
	Reader
	columns                   [][]token
	stock, waste, foundations []token
	turnOvers                 int
	doubt                     string // ends any error, since the fault may be a mistyped line that passed for a title
}

// position checks the table, and turns it into a position.
func (t *table) position() (p engine.Position, err error) {
	for _, c := range t.foundations {
		suit := c.card.Suit()
		switch p.Foundations[suit]++; {
		case c.card == engine.Unseen:
			return p, c.errorf("the cards on the foundations are face up, so none can be ??")
		case c.card.Rank() < p.Foundations[suit]:
			return p, c.errorf("a foundation is out of order: %v appears twice on it", c.card)
		case c.card.Rank() > p.Foundations[suit]:
			return p, c.errorf("a foundation is out of order: %v comes before %v", c.card, engine.NewCard(p.Foundations[suit], suit))
		}
	}
	if err := t.checkDeck(); err != nil {
		return p, err
	}
	if n := len(t.waste); n > 0 && t.waste[n-1].card == engine.Unseen {
		return p, t.waste[n-1].errorf("the waste ends with its playable card, which cannot be ??")
	}
	p.Stock, p.Waste, p.TurnOvers = pile(t.stock), pile(t.waste), t.turnOvers
	for i, cards := range t.columns {
		faceDown, fault := countFaceDown(cards, i+1)
		p.Columns[i], err = engine.Column{Pile: pile(cards), FaceDown: faceDown}, cmp.Or(err, fault)
	}
	return p, err
}

func pile(tokens []token) engine.Pile {
	cards := make([]engine.Card, 0, engine.DeckSize)
	for _, t := range tokens {
		cards = append(cards, t.card)
	}
	return engine.NewPile(cards...)
}

// countFaceDown checks that the face-down cards lie under the others. An unseen card is face down, marked or not.
func countFaceDown(cards []token, column int) (faceDown int, err error) {
	for i, c := range cards {
		switch {
		case !c.isHidden():
		case i > faceDown:
			return 0, c.errorf("in column %d, face-down %v lies on face-up %v", column, c.card, cards[i-1].card)
		case i == len(cards)-1:
			return 0, c.errorf("column %d ends with face-down %v, which must be face up", column, c.card)
		default:
			faceDown++
		}
	}
	return faceDown, nil
}

// checkDeck checks that the table holds each card once, or leaves as many out as it has unseen.
func (t *table) checkDeck() error {
	all := slices.Concat(slices.Concat(t.columns...), t.stock, t.waste, t.foundations)
	var lines [engine.NumSuits + engine.DeckSize][]int // by card
	var used []int
	for _, c := range all {
		lines[c.card], used = append(lines[c.card], c.line), append(used, c.line)
	}
	unseen := len(lines[engine.Unseen])
	if unseen > 0 && !t.Unseen {
		return line{number: slices.Min(lines[engine.Unseen])}.errorf(
			"?? stands for an unseen card, but here every card must be known; only hint takes ??")
	}
	var faults, missing []string
	for c := engine.NewCard(engine.Ace, engine.Clubs); int(c) < len(lines); c++ {
		if len(lines[c]) == 0 {
			missing = append(missing, c.String())
		} else if len(lines[c]) > 1 {
			faults = append(faults, repeated(c, lines[c]))
		}
	}
	switch faults = abridge(faults); {
	case len(faults) == 0 && len(missing) == unseen:
		return nil
	case len(faults) == 0 && unseen > 0:
		faults = []string{fmt.Sprintf("there are %d cards with the %d unseen, not %d", len(all), unseen, engine.DeckSize)}
	case unseen == 0 && len(missing) == 1:
		faults = append(faults, missing[0]+" is missing")
	case unseen == 0 && len(missing) > 1:
		faults = append(faults, strings.Join(abridge(missing), " ")+" are missing")
	}
	return fmt.Errorf("%s%s", lineSpan(used), strings.Join(faults, ", "))
}

func repeated(c engine.Card, lines []int) string {
	fault := fmt.Sprintf("%v appears twice", c)
	if len(lines) > 2 {
		fault = fmt.Sprintf("%v appears %d times", c, len(lines))
	}
	if first, last := slices.Min(lines), slices.Max(lines); first != last {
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

// lineSpan starts a message about all these lines.
func lineSpan(lines []int) string {
	if len(lines) == 0 {
		return ""
	} else if first, last := slices.Min(lines), slices.Max(lines); first != last {
		return fmt.Sprintf("lines %d to %d: ", first, last)
	}
	return fmt.Sprintf("line %d: ", lines[0])
}

func checkColumnCount(columns [][]token, l line, advice string) error {
	if len(columns) != engine.NumColumns {
		return l.errorf("there are %d columns, not %d: %s", len(columns), engine.NumColumns, advice)
	}
	return nil
}
