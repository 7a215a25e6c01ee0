package notation

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"klondike/engine"
	"klondike/engine/notation/internal/slice"
	"klondike/engine/notation/internal/tableau"
	"klondike/engine/notation/internal/token"
)

// A draft is the cards where a file put them, not yet checked. Every format fills one, so that all are checked alike.
// Each pile starts from its deepest card, as in engine.
type draft struct {
	Reader
	columns                   [][]token.Token
	stock, waste, foundations []token.Token
	turnOvers                 int
	inSavedGame               bool
	doubted                   map[string]bool // in a list of deals, the kinds of doubt that have had their note
}

// doubtf notes something about the cards that their owner should check. A list gets each kind of note once.
func (d *draft) doubtf(format string, args ...any) {
	if !d.doubted[format] {
		d.notef(format, args...)
	}
	if d.doubted != nil {
		d.doubted[format] = true
	}
}

// cards is all the cards, in the order of their lines.
func (d *draft) cards() []token.Token {
	all := slices.Concat(slices.Concat(d.columns...), d.stock, d.waste, d.foundations)
	slices.SortStableFunc(all, func(a, b token.Token) int { return a.Line - b.Line })
	return all
}

// position checks the draft and turns it into a position, unless there was an error in filling it.
func (d *draft) position(filling error) (p engine.Position, err error) {
	if filling != nil {
		return p, filling
	}
	for _, c := range d.foundations {
		suit := c.Card.Suit()
		switch next := p.Foundations[suit] + 1; {
		case c.Card == engine.Unseen:
			return p, c.Errorf("the cards on the foundations are face up, so none can be ??")
		case c.Card.Rank() < next:
			return p, c.Errorf("a foundation is out of order: %v appears twice on it", c.Card)
		case c.Card.Rank() > next:
			return p, c.Errorf("a foundation is out of order: %v comes before %v", c.Card, engine.NewCard(next, suit))
		}
		p.Foundations[suit]++
	}
	if err := d.checkDeck(); err != nil {
		return p, err
	}
	p.Stock, p.Waste, p.TurnOvers = pileOf(d.stock), pileOf(d.waste), d.turnOvers
	for i, cards := range d.columns {
		p.Columns[i].Pile = pileOf(cards)
		p.Columns[i].FaceDown, err = tableau.CountFaceDown(cards, i+1, d.inSavedGame || d.Rules.FaceUp)
		if err != nil {
			return p, err
		}
	}
	if oddity := p.Oddity(); oddity != "" && !d.Rules.FaceUp && !p.FaceUpUnasked(d.Rules) {
		d.doubtf("no closed game reaches the position from line %d, so it may be mistyped: %s", d.cards()[0].Line, oddity)
	}
	return p, nil
}

func pileOf(tokens []token.Token) engine.Pile {
	return engine.NewPile(slice.Map(tokens, func(t token.Token) engine.Card { return t.Card })...)
}

// checkDeck checks that the draft holds each card once, or leaves as many out as it has unseen.
func (d *draft) checkDeck() error {
	all := d.cards()
	var lineOf [engine.NumSuits + engine.DeckSize]int // by card
	var faults, missing []string
	unseen := 0
	for _, c := range all {
		switch before := lineOf[c.Card]; {
		case c.Card == engine.Unseen && !d.Unseen:
			return c.Errorf("?? stands for an unseen card, but here every card must be known; only hint, coach and explain take ??")
		case c.Card == engine.Unseen:
			unseen++
		case before == c.Line:
			faults = append(faults, fmt.Sprintf("%v appears twice", c.Card))
		case before > 0:
			faults = append(faults, fmt.Sprintf("%v appears twice (line %d and line %d)", c.Card, before, c.Line))
		}
		lineOf[c.Card] = c.Line
	}
	for c := engine.NewCard(engine.Ace, engine.Clubs); c.Rank() <= engine.King; c++ {
		if lineOf[c] == 0 {
			missing = append(missing, c.String())
		}
	}
	faults = abridge(faults)
	switch {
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
	if first, last := all[0].Line, all[len(all)-1].Line; first != last {
		return fmt.Errorf("lines %d to %d: %s", first, last, strings.Join(faults, ", "))
	}
	return all[0].Errorf("%s", strings.Join(faults, ", "))
}

// abridge keeps a long list short enough for a message.
func abridge(items []string) []string {
	const most = 8
	if len(items) <= most {
		return items
	}
	return append(items[:most:most], fmt.Sprintf("and %d more", len(items)-most))
}
