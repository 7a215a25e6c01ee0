package notation

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"klondike/engine"
	"klondike/engine/notation/internal/input"
	"klondike/engine/notation/internal/slice"
	"klondike/engine/notation/internal/tableau"
	"klondike/engine/notation/internal/token"
	"klondike/engine/numbering"
)

// The formats in this file hold only a fresh deal, and so need no marks for what is face down.

// readLine reads "TD/TC 8D/... | 9D 7C ...": the columns, each from its deepest card, and then the stock in drawing order.
func (d *draft) readLine(tokens []token.Token) error {
	first := input.Line{Number: tokens[0].Line}
	bar := slices.IndexFunc(tokens, func(t token.Token) bool { return t.Text == "|" })
	if bar < 0 {
		return first.Errorf("a deal in one line needs a | between the columns and the stock")
	}
	stock := tokens[bar+1:]
	if i := slices.IndexFunc(stock, token.IsDivider); i >= 0 {
		return stock[i].Errorf("only the stock may follow the |, but there is a %s after it", stock[i].Text)
	}
	for rest := tokens[:bar+1]; len(rest) > 0; {
		end := slices.IndexFunc(rest, token.IsDivider)
		cards := rest[:end]
		if err := token.KeepCards(&cards); err != nil {
			return err
		}
		d.columns, rest = append(d.columns, cards), rest[end+1:]
	}
	d.stock = slice.Reversed(stock)
	return cmp.Or(token.KeepCards(&d.stock), tableau.CheckCount(d.columns, first, "put a / between each two"),
		d.coverFreshDeal(first))
}

func (d *draft) coverFreshDeal(l input.Line) error {
	if i := tableau.CoverFresh(d.columns); i >= 0 {
		return cmp.Or(d.checkDeck(), l.Errorf(
			"column %d has %d cards, not %d: this layout holds a fresh deal, board text a game in progress", i+1, len(d.columns[i]), i+1))
	}
	return nil
}

// readDealNumber reads "Game: 123", which is that seed of Klondike-Solver's.
func (d *draft) readDealNumber(l input.Line) error {
	parts := token.DealNumber().FindStringSubmatch(l.Text)
	if strings.EqualFold(parts[1][:1], "r") {
		return l.Errorf("%s is in a numbering of KSolve's that is not supported: give the board that KSolve prints",
			input.Quote(l.Text))
	}
	p, err := numbering.Deal("klondike-solver", parts[2])
	if err != nil {
		return l.Errorf("%w", err)
	}
	return d.readLine(token.Split(l.With(writeLine(&p))))
}

// readNames reads MinimalKlondike's 52 names: column by column, and then the stock backwards. Other programs mean such a
// stock forwards, and nothing in the file tells which was meant.
func (d *draft) readNames(lines []token.Line) error {
	cards := token.All(lines)
	if slices.ContainsFunc(cards, token.IsMarked) || !isWrapped(lines) {
		return errNoFormat
	} else if err := token.KeepCards(&cards); err != nil {
		return err
	} else if len(cards) != engine.DeckSize {
		return d.wrongDeckSize(cards)
	}
	var forwards engine.Position
	for i := range forwards.Columns {
		d.columns, cards = append(d.columns, cards[:i+1]), cards[i+1:]
		forwards.Columns[i].Pile = pileOf(d.columns[i])
	}
	d.stock, forwards.Stock = cards, pileOf(slice.Reversed(cards))
	tableau.CoverFresh(d.columns)
	d.doubtf("the last card of line %d, %v, is taken to be drawn first, as MinimalKlondike writes 52 cards. "+
		"If %v is drawn first, give the deal as: %s",
		lines[len(lines)-1].Number, forwards.Stock.At(0), forwards.Stock.Top(), writeLine(&forwards))
	return nil
}

// isWrapped reports whether the lines are one long line, broken at some width.
func isWrapped(lines []token.Line) bool {
	lengths := slice.Map(lines, func(c token.Line) int { return len(c.Tokens) })
	return len(lines) == 1 || slices.Max(lengths)-slices.Min(lengths[:len(lines)-1]) <= 1
}

// wrongDeckSize is for formats in which a card's place depends on the count before it. It names the cards at fault.
func (d *draft) wrongDeckSize(cards []token.Token) error {
	d.stock = cards
	return fmt.Errorf("%w; a deal has %d cards, and this has %d", d.checkDeck(), engine.DeckSize, len(cards))
}

var (
	startsWithDigits = input.Matcher(`^\s*"?[0-9]{3}`)
	notDigits        = input.Pattern(`[^0-9]+`)
)

// readDigits reads Klondike-Solver's 156 digits: three for each card as it is dealt, such as 102 for 10♦.
func (d *draft) readDigits(lines []token.Line) error {
	var groups []string
	for _, l := range lines {
		groups = append(groups, input.Words(token.DigitsLine().ReplaceAllString(l.Text, "$1"))...)
	}
	digits := strings.Join(groups, "")
	switch stray := notDigits().FindString(digits); {
	case !token.HasManyDigits(digits):
		return errNoFormat
	case stray != "":
		return lines[0].Errorf("%s has no place in a deal of 156 digits", input.Quote(stray))
	case len(digits)%3 != 0:
		return lines[0].Errorf("there are %d digits, and a deal has 156", len(digits))
	}
	var cards []token.Token
	for three := range slices.Chunk([]byte(digits), 3) {
		code, _ := strconv.Atoi(string(three))
		rank, suit := engine.Rank(code/10), engine.Suit(code%10-1)
		if rank < engine.Ace || rank > engine.King || suit >= engine.NumSuits {
			return lines[0].Errorf("card %d is %s, but ranks run from 01 to 13 and suits from 1 to 4", len(cards)+1, three)
		}
		cards = append(cards, token.Token{Card: engine.NewCard(rank, suit), Line: lines[0].Number})
	}
	if len(cards) != engine.DeckSize {
		return d.wrongDeckSize(cards)
	}
	d.columns, d.stock = tableau.DealRowByRow(cards), slice.Reversed(cards[tableau.FreshSize:])
	return nil
}
