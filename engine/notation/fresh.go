package notation

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"klondike/engine"
)

// Three formats hold only a fresh deal, and so need no marks for what is face down.

const tableauSize = engine.DeckSize - engine.StockSize

// readLine reads the columns split by /, each from its deepest card, then |, then the stock in drawing order.
func (t *table) readLine(tokens []token) (err error) {
	first := line{number: tokens[0].line}
	bar := slices.IndexFunc(tokens, func(t token) bool { return t.text == "|" })
	if bar < 0 {
		return first.errorf("a deal in one line needs a | between the columns and the stock")
	} else if i := slices.IndexFunc(tokens[bar+1:], token.isDivider); i >= 0 {
		return tokens[bar+1+i].errorf("only the stock may follow the |, but there is a %s after it", tokens[bar+1+i].text)
	}
	for rest := tokens[:bar+1]; len(rest) > 0 && err == nil; {
		end := slices.IndexFunc(rest, token.isDivider)
		cards := rest[:end]
		err = keepCards(&cards)
		t.columns, rest = append(t.columns, cards), rest[end+1:]
	}
	t.stock = reversed(tokens[bar+1:])
	return cmp.Or(err, keepCards(&t.stock), checkColumnCount(t.columns, first, "put a / between each two"), t.coverFreshDeal(first))
}

func (t *table) coverFreshDeal(l line) error {
	for i, cards := range t.columns {
		if len(cards) != i+1 {
			return cmp.Or(t.checkDeck(), l.errorf(
				"column %d has %d cards, not %d: this layout holds a fresh deal, board text a game in progress",
				i+1, len(cards), i+1))
		}
	}
	cover(t.columns)
	return nil
}

// cover turns all but the last card of each column face down.
func cover(columns [][]token) {
	for _, cards := range columns {
		for i := range len(cards) - 1 {
			cards[i].faceDown = true
		}
	}
}

func isFreshShape(columns [][]token) bool {
	return slices.EqualFunc(columns, []int{1, 2, 3, 4, 5, 6, 7}, func(cards []token, n int) bool { return len(cards) == n })
}

// readNames reads MinimalKlondike's 52 names: column by column, and then the stock backwards. Other programs mean such a
// stock forwards, and nothing in the file tells which was meant.
func (t *table) readNames(lines []cardLine) error {
	cards := allTokens(lines)
	if slices.ContainsFunc(cards, token.isMarked) || !isWrapped(lines) {
		return errNoLayout
	} else if err := keepCards(&cards); err != nil {
		return err
	} else if len(cards) != engine.DeckSize {
		return t.wrongDeckSize(cards)
	}
	var forwards engine.Position
	for i := range forwards.Columns {
		t.columns, cards = append(t.columns, cards[:i+1]), cards[i+1:]
		forwards.Columns[i].Pile = pile(t.columns[i])
	}
	t.stock, forwards.Stock = cards, pile(reversed(cards))
	cover(t.columns)
	t.doubtf("the last card of line %d, %v, is taken to be drawn first, as MinimalKlondike writes 52 cards. "+
		"If %v is drawn first, give the deal as: %s",
		lines[len(lines)-1].number, forwards.Stock.At(0), cards[0].card, writeLine(&forwards))
	return nil
}

// isWrapped reports whether the lines are one long line, broken at some width.
func isWrapped(lines []cardLine) bool {
	byLength := func(a, b cardLine) int { return len(a.tokens) - len(b.tokens) }
	return len(lines) == 1 || byLength(slices.MaxFunc(lines, byLength), slices.MinFunc(lines[:len(lines)-1], byLength)) <= 1
}

// wrongDeckSize is for formats in which a card's place depends on the count before it. It names the cards at fault.
func (t *table) wrongDeckSize(cards []token) error {
	t.stock = cards
	return fmt.Errorf("%w; a deal has %d cards, and this has %d", t.checkDeck(), engine.DeckSize, len(cards))
}

var (
	startsWithDigits = matcher(`^\s*"?[0-9]{3}`)
	hasManyDigits    = matcher(`[0-9]{100}`) // more than any seed has
	// The programs that write digits ignore what follows them, and so files keep notes there.
	digitsLine = pattern(`^\s*"?([0-9]{156})(?:[^0-9]+[0-9]{0,20})*$`)
	notDigits  = pattern(`[^0-9]+`)
)

// readDigits reads Klondike-Solver's 156 digits: a rank from 01 to 13 and a suit from 1 to 4 for each card as it is dealt.
func (t *table) readDigits(lines []cardLine) error {
	var groups []string
	for _, l := range lines {
		groups = append(groups, fields(digitsLine().ReplaceAllString(l.text, "$1"))...)
	}
	digits := strings.Join(groups, "")
	switch stray := notDigits().FindString(digits); {
	case !hasManyDigits(digits):
		return errNoLayout
	case stray != "":
		return lines[0].errorf("%s has no place in a deal of 156 digits", quote(stray))
	case len(digits)%3 != 0:
		return lines[0].errorf("there are %d digits, and a deal has 156", len(digits))
	}
	var cards []token
	for three := range slices.Chunk([]byte(digits), 3) {
		code, _ := strconv.Atoi(string(three))
		rank, suit := engine.Rank(code/10), engine.Suit(code%10-1)
		if rank < engine.Ace || rank > engine.King || suit >= engine.NumSuits {
			return lines[0].errorf("card %d is %s, but ranks run from 01 to 13 and suits from 1 to 4", len(cards)+1, three)
		}
		cards = append(cards, token{card: engine.NewCard(rank, suit), line: lines[0].number})
	}
	if len(cards) != engine.DeckSize {
		return t.wrongDeckSize(cards)
	}
	t.columns, t.stock = dealRowByRow(cards), reversed(cards[tableauSize:])
	return nil
}

func dealRowByRow(cards []token) [][]token {
	columns := make([][]token, engine.NumColumns)
	for depth := range columns {
		for i := depth; i < len(columns); i++ {
			columns[i], cards = append(columns[i], cards[0]), cards[1:]
		}
	}
	cover(columns)
	return columns
}
