package notation

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"klondike/engine"
	"klondike/engine/notation/internal/input"
	"klondike/engine/notation/internal/slice"
	"klondike/engine/notation/internal/tableau"
	"klondike/engine/notation/internal/token"
)

// readBoard reads a board, such as ExampleBoard. It has a labelled line for each of the stock, the waste and the
// foundations. Its other lines are the tableau, or the rest of a pile that did not fit on one line.
func (d *draft) readBoard(lines []token.Line) error {
	topFirst := isDiagram(lines)
	b := tableau.Board{Last: lines[len(lines)-1].Line, Stock: &d.stock, Waste: &d.waste, IsSaved: d.inSavedGame, Notef: d.notef}
	piles := map[token.Label]*[]token.Token{token.Stock: &d.stock, token.BackwardsStock: &d.stock, token.Waste: &d.waste,
		token.Foundations: &d.foundations, token.Suit: &d.foundations}
	var above *[]token.Token
	var passesErr, tableauErr error
	seen := map[token.Label]bool{}
	for _, c := range lines {
		if topFirst && c.Column != token.NoColumn {
			c.Label = diagramLabel(c.Column)
		}
		switch again := c.NamesPile() && c.Label != token.Suit && seen[c.Label]; {
		case again && len(token.All(lines)) > 3*engine.DeckSize/2:
			return secondDeal(c.Line)
		case again:
			return c.Errorf("this is the second line for the same pile")
		case c.Label == token.PassesUsed:
			passesErr = d.readPassesUsed(c.Line)
		case c.NamesPile():
			above = piles[c.Label]
			*above = append(*above, c.Tokens...)
		case c.Label == token.Heading:
			above, b.Heading = nil, c.Tokens
		case c.Label == token.Tableau && c.Text == "":
			above = nil
		default:
			c.Under = above
			b.Lines = append(b.Lines, c)
		}
		seen[c.Label] = true
	}
	d.columns, tableauErr = b.Columns()
	d.putDeepestFirst(topFirst, seen[token.BackwardsStock])
	err := cmp.Or(token.KeepCards(&d.stock), token.KeepCards(&d.waste), token.KeepCards(&d.foundations), passesErr, tableauErr)
	if err != nil {
		return err
	}
	d.stock, d.foundations = slice.Reversed(d.stock), fillFoundations(d.foundations) // the stock came in drawing order
	if seen[token.BackwardsStock] {
		return d.coverFreshDeal(lines[0].Line)
	}
	return d.placeMissing(seen[token.Stock])
}

// putDeepestFirst turns round the piles, other than the stock, that other programs list from the top card.
func (d *draft) putDeepestFirst(isDiagram, isBackwards bool) {
	if i := slices.IndexFunc(d.stock, func(t token.Token) bool { return t.Text == token.StockArrow }); i >= 0 {
		d.waste, d.stock = append(d.waste, slice.Reversed(d.stock[:i])...), d.stock[i+1:]
	}
	if isDiagram {
		d.waste, d.foundations = slice.Reversed(d.waste), slice.Reversed(d.foundations)
	}
	if isDiagram || isBackwards {
		d.columns = slice.Map(d.columns, slice.Reversed)
	}
}

// isDiagram holds for the usual printout of Klondike-Solver and KSolve, which lists every pile from its top card:
// the waste, the columns, the stock and the foundations, by number or by name. A face-down card follows a dash.
func isDiagram(lines []token.Line) bool {
	var order []token.Label
	hasPile8 := false
	for _, c := range lines {
		if c.Column != token.NoColumn && len(c.Tokens) > 1 && strings.HasPrefix(c.Tokens[len(c.Tokens)-1].Text, "-") {
			return true
		}
		order, hasPile8 = append(order, c.Label), hasPile8 || c.Column == 8
	}
	byNumber := hasPile8 && !slices.Contains(order, token.Stock)
	return byNumber || slices.Equal(slices.Compact(order), []token.Label{token.Waste, token.Column, token.Stock, token.Suit})
}

func diagramLabel(pile int) token.Label {
	switch {
	case pile == 0:
		return token.Waste
	case pile <= engine.NumColumns:
		return token.Column
	case pile == engine.NumColumns+1:
		return token.Stock
	}
	return token.Suit
}

func (d *draft) readPassesUsed(l input.Line) error {
	used, err := strconv.Atoi(strings.TrimFunc(l.Text, input.IsSeparator))
	switch limit := d.Rules.Passes; {
	case err != nil || used < 0:
		return l.IsNot("a number of passes")
	case limit > 0 && used >= limit:
		return l.Errorf("this game is in pass %d, but the rules allow only %d", uint(used)+1, limit)
	case limit == 0 && d.Rules.Draw > 0: // a reader with no rules at all, as in Parse, keeps the count
		d.notef("line %d counts the passes used, but they are unlimited here: give --passes to limit them", l.Number)
	default:
		d.turnOvers = used
	}
	return nil
}

// fillFoundations adds the cards under each suit that is given by its top card alone: 3H stands for AH 2H 3H.
func fillFoundations(given []token.Token) (all []token.Token) {
	for _, top := range given {
		isOfSuit := func(t token.Token) bool { return t.Card != engine.Unseen && t.Card.Suit() == top.Card.Suit() }
		alone := slice.Count(given, isOfSuit) == 1
		for rank := engine.Ace; alone && rank < top.Card.Rank(); rank++ {
			all = append(all, token.Token{Card: engine.NewCard(rank, top.Card.Suit()), Line: top.Line})
		}
		all = append(all, top)
	}
	return all
}

// placeMissing puts the cards that a player could not count where they must lie: in the stock if it has no line, or under
// a waste of which only the top is given. If the board has every other card, a missing one is a slip, and stays missing.
func (d *draft) placeMissing(stockIsGiven bool) error {
	all := d.cards()
	missing := engine.DeckSize - len(all)
	isPartial := d.Unseen && (len(d.waste) == 1 || slices.ContainsFunc(all, token.IsUnseen))
	if !isPartial || missing <= 0 || len(d.stock)+len(d.waste)+missing > engine.StockSize {
		return nil
	}
	unseen := slices.Repeat([]token.Token{{Line: all[0].Line}}, missing)
	switch wasteIsCounted := len(d.waste) == 0 || slices.ContainsFunc(d.waste, token.IsUnseen); {
	case !wasteIsCounted && !stockIsGiven:
		return d.waste[0].Errorf("the %d cards not shown could lie in the stock, or in the waste under %v: count the cards "+
			"left in the stock, and add the line \"Stock: N\"", missing, d.waste[0].Card)
	case !wasteIsCounted:
		d.notef("the cards not shown, %d in all, are taken to lie unseen in the waste under %v", missing, d.waste[0].Card)
		d.waste = append(unseen, d.waste...)
	case !stockIsGiven:
		d.notef("the cards not shown, %d in all, are taken to lie unseen in the stock", missing)
		d.stock = unseen
	}
	return nil
}
