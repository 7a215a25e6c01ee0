package notation

import (
	"errors"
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
	inSavedGame               bool
	doubted                   map[string]bool // in a list of deals, the kinds of doubt that have had their note
}

// doubtf notes something about the cards that their owner should check. A list gets each kind of note once.
func (t *table) doubtf(format string, args ...any) {
	if !t.doubted[format] {
		t.notef(format, args...)
	}
	if t.doubted != nil {
		t.doubted[format] = true
	}
}

func (t *table) cards() []token {
	return slices.Concat(slices.Concat(t.columns...), t.stock, t.waste, t.foundations)
}

// position checks the table, and turns it into a position, unless there was an error in filling it.
func (t *table) position(filling error) (p engine.Position, err error) {
	if filling != nil {
		return p, filling
	}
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
	p.Stock, p.Waste, p.TurnOvers = pile(t.stock), pile(t.waste), t.turnOvers
	for i, cards := range t.columns {
		p.Columns[i].Pile = pile(cards)
		p.Columns[i].FaceDown, err = countFaceDown(cards, i+1, t.inSavedGame || t.Rules.FaceUp)
		if err != nil {
			return p, err
		}
	}
	if oddity := p.Oddity(); oddity != "" && !t.Rules.FaceUp && !p.FaceUpUnasked(t.Rules) {
		t.doubtf("no closed game reaches the position from line %d, so it may be mistyped: %s", t.firstLine(), oddity)
	}
	return p, nil
}

func (t *table) firstLine() int {
	return slices.MinFunc(t.cards(), func(a, b token) int { return a.line - b.line }).line
}

func pile(tokens []token) engine.Pile {
	cards := make([]engine.Card, 0, engine.DeckSize)
	for _, t := range tokens {
		cards = append(cards, t.card)
	}
	return engine.NewPile(cards...)
}

// countFaceDown checks that the face-down cards lie under the others. An unseen card that is covered is face down even
// without a mark, unless only marks count. Any other is in sight, and has yet to be typed.
func countFaceDown(cards []token, column int, onlyMarksCount bool) (faceDown int, err error) {
	for i, c := range cards {
		switch {
		case !c.faceDown && (c.card != engine.Unseen || onlyMarksCount || i == len(cards)-1):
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
	all := t.cards()
	slices.SortStableFunc(all, func(a, b token) int { return a.line - b.line })
	var lineOf [engine.NumSuits + engine.DeckSize]int // by card
	var faults, missing []string
	unseen := 0
	for _, c := range all {
		switch before := lineOf[c.card]; {
		case c.card == engine.Unseen && !t.Unseen:
			return c.errorf("?? stands for an unseen card, but here every card must be known; only hint, coach and explain take ??")
		case c.card == engine.Unseen:
			unseen++
		case before == c.line:
			faults = append(faults, fmt.Sprintf("%v appears twice", c.card))
		case before > 0:
			faults = append(faults, fmt.Sprintf("%v appears twice (line %d and line %d)", c.card, before, c.line))
		}
		lineOf[c.card] = c.line
	}
	for c := engine.NewCard(engine.Ace, engine.Clubs); int(c) < len(lineOf); c++ {
		if lineOf[c] == 0 {
			missing = append(missing, c.String())
		}
	}
	switch faults = abridge(faults); {
	case len(faults) == 0 && len(missing) == unseen:
		return nil
	case len(all) == 0:
		return errors.New("there are no cards in it")
	case len(faults) == 0 && unseen > 0:
		faults = []string{fmt.Sprintf("there are %d cards with the %d unseen, not %d: write ?? for each face-down card, and count "+
			"the others as in \"Stock: 6\", or \"Waste: 6 9D\" for six under 9D", len(all), unseen, engine.DeckSize)}
	case unseen == 0 && len(missing) == 1:
		faults = append(faults, missing[0]+" is missing")
	case unseen == 0 && len(missing) > 1:
		faults = append(faults, strings.Join(abridge(missing), " ")+" are missing")
	}
	if first, last := all[0].line, all[len(all)-1].line; first != last {
		return fmt.Errorf("lines %d to %d: %s", first, last, strings.Join(faults, ", "))
	}
	return all[0].errorf("%s", strings.Join(faults, ", "))
}

// abridge keeps a long list short enough for a message.
func abridge(items []string) []string {
	const most = 8
	if len(items) <= most {
		return items
	}
	return append(items[:most:most], fmt.Sprintf("and %d more", len(items)-most))
}

func checkColumnCount(columns [][]token, l line, advice string) error {
	if len(columns) != engine.NumColumns {
		return l.errorf("there are %d columns, not %d: %s", len(columns), engine.NumColumns, advice)
	}
	return nil
}
