package notation

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"klondike/engine"
)

// A board has a labelled line for each of the stock, the waste and the foundations. Its other lines are the tableau,
// or the rest of a pile that did not fit on one line.

func (t *table) readBoard(lines []cardLine) (err error) {
	topFirst := isDiagram(lines)
	piles := map[label]*[]token{stockLabel: &t.stock, backwardsLabel: &t.stock, wasteLabel: &t.waste,
		foundationsLabel: &t.foundations, suitLabel: &t.foundations}
	var loose []cardLine
	var heading []token
	var pile *[]token
	seen := map[label]bool{}
	for _, c := range lines {
		if topFirst {
			c.label = diagramLabel(c)
		}
		switch again := c.namesPile() && c.label != suitLabel && seen[c.label]; {
		case again && len(allTokens(lines)) > 3*engine.DeckSize/2:
			return secondDeal(c.line)
		case again:
			return c.errorf("this is the second line for the same pile")
		case c.label == passesLabel:
			err = t.readPassesUsed(c.line)
		case c.namesPile():
			pile = piles[c.label]
			*pile = append(*pile, c.tokens...)
		case c.label == headingLabel:
			pile, heading = nil, c.tokens
		case c.label == tableauLabel && c.text == "":
			pile = nil
		default:
			c.under = pile
			loose = append(loose, c)
		}
		seen[c.label] = true
	}
	err = cmp.Or(err, t.readTableau(loose, heading, lines[len(lines)-1].line))
	if i := slices.IndexFunc(t.stock, func(t token) bool { return t.text == stockArrow }); i >= 0 {
		t.waste, t.stock = append(t.waste, reversed(t.stock[:i])...), t.stock[i+1:]
	}
	if topFirst {
		t.waste, t.foundations = reversed(t.waste), reversed(t.foundations)
	}
	for i := 0; i < len(t.columns) && (topFirst || seen[backwardsLabel]); i++ {
		slices.Reverse(t.columns[i])
	}
	err = cmp.Or(keepCards(&t.stock), keepCards(&t.waste), keepCards(&t.foundations), err)
	t.stock, t.foundations = reversed(t.stock), fillFoundations(t.foundations)
	if err != nil {
		return err
	} else if seen[backwardsLabel] {
		return t.coverFreshDeal(lines[0].line)
	}
	return t.placeMissing(seen[stockLabel])
}

// placeMissing puts the cards that a player could not count where they must lie: in the stock if it has no line, or under
// a waste of which only the top is given. If the board has every other card, a missing one is a slip, and stays missing.
func (t *table) placeMissing(stockIsGiven bool) error {
	all := t.cards()
	missing := engine.DeckSize - len(all)
	isPartial := t.Unseen && (len(t.waste) == 1 || slices.ContainsFunc(all, token.isUnseen))
	if !isPartial || missing <= 0 || len(t.stock)+len(t.waste)+missing > engine.StockSize {
		return nil
	}
	unseen := slices.Repeat([]token{{line: t.firstLine()}}, missing)
	switch wasteIsCounted := len(t.waste) == 0 || slices.ContainsFunc(t.waste, token.isUnseen); {
	case !wasteIsCounted && !stockIsGiven:
		return t.waste[0].errorf("the %d cards not shown could lie in the stock, or in the waste under %v: count the cards "+
			"left in the stock, and add the line \"Stock: N\"", missing, t.waste[0].card)
	case !wasteIsCounted:
		t.notef("the cards not shown, %d in all, are taken to lie unseen in the waste under %v", missing, t.waste[0].card)
		t.waste = append(unseen, t.waste...)
	case !stockIsGiven:
		t.notef("the cards not shown, %d in all, are taken to lie unseen in the stock", missing)
		t.stock = unseen
	}
	return nil
}

// readTableau finds the tableau: the last lines under some pile, if all the others can be the rest of a wrapped pile.
// Failing that, every line is part of it.
func (t *table) readTableau(loose []cardLine, heading []token, last line) (err error) {
	var clearer error
	rowsUnder := map[*[]token]bool{} // the last seven of many rows are no columns
	for from, first := range loose[:min(len(loose), engine.DeckSize)] {
		to := from + 1
		for to < len(loose) && loose[to].under == first.under {
			to++
		}
		lines, rest := loose[from:to], slices.Concat(loose[:from], loose[to:])
		if !t.hasRoomFor(rest) || rowsUnder[first.under] && !looksLikeRows(lines) {
			continue
		}
		rowsUnder[first.under] = looksLikeRows(lines)
		sure := first.under == nil || first.isLabelled()
		if t.columns, err = layOut(lines, heading, last); sure && err != nil {
			clearer = err
		} else if err == nil && (sure || t.mayBeWrapped(rest)) {
			for _, c := range rest {
				*c.under = append(*c.under, c.tokens...)
			}
			return nil
		}
	}
	if t.columns, err = layOut(loose, heading, last); err != nil {
		return cmp.Or(clearer, err)
	} else if heading == nil && isRagged(loose) && !isPlayable(t.columns) { // as rows under a wrapped pile would be
		return unclearRows(loose[0].line)
	} else if !t.inSavedGame && !mustBeTableau(loose[0]) && !isPlayable(t.columns[:1]) {
		t.notef("line %d is read as column 1: if it is more of the pile above it, a column is missing", loose[0].number)
	}
	return nil
}

// hasRoomFor reports whether the piles can take the lines, with no more in the stock and the waste than a deal gives them.
func (t *table) hasRoomFor(rest []cardLine) bool {
	inTalon := slices.DeleteFunc(slices.Clone(rest), func(c cardLine) bool { return c.under == &t.foundations })
	cards := count(slices.Concat(t.stock, t.waste, allTokens(inTalon)), token.isCard)
	return len(rest) == 0 || cards <= engine.StockSize && !slices.ContainsFunc(rest, mustBeTableau)
}

func mustBeTableau(c cardLine) bool {
	return c.under == nil || c.isLabelled() || c.has(token.isGap) || c.has(token.isMarked)
}

// mayBeWrapped reports whether play could reach the table, with these lines as the rest of their piles.
func (t *table) mayBeWrapped(rest []cardLine) bool {
	ok := isPlayable(t.columns)
	doubtful := len(rest) > 0 && rest[len(rest)-1].indent() == "" && isPlayable([][]token{rest[len(rest)-1].tokens})
	for i, cards := range t.columns {
		ok = ok && count(cards, token.isHidden) <= i && (len(cards) > 0 || !doubtful) // it may be the first of eight columns
	}
	if ok && doubtful {
		t.notef("line %d is read as more of the pile above it, since there are seven other columns", rest[len(rest)-1].number)
	}
	return ok
}

// isDiagram holds for the usual printout of Klondike-Solver and KSolve, which lists every pile from its top card:
// the waste, the columns, the stock and the foundations, by number or by name. A face-down card follows a dash.
func isDiagram(lines []cardLine) bool {
	var order []label
	for _, c := range lines {
		if c.column != noNumber && len(c.tokens) > 1 && strings.HasPrefix(c.tokens[len(c.tokens)-1].text, "-") {
			return true
		}
		order = append(order, c.label)
	}
	numbered := !slices.Contains(order, stockLabel) && slices.ContainsFunc(lines, func(c cardLine) bool { return c.column == 8 })
	return numbered || slices.Equal(slices.Compact(order), []label{wasteLabel, columnLabel, stockLabel, suitLabel})
}

func diagramLabel(c cardLine) label {
	switch {
	case c.column == noNumber:
		return c.label
	case c.column == 0:
		return wasteLabel
	case c.column <= engine.NumColumns:
		return columnLabel
	case c.column == engine.NumColumns+1:
		return stockLabel
	}
	return suitLabel
}

func (t *table) readPassesUsed(l line) error {
	used, err := strconv.Atoi(strings.TrimFunc(l.text, isSeparator))
	switch limit := t.Rules.Passes; {
	case err != nil || used < 0:
		return l.isNot("a number of passes")
	case limit > 0 && used >= limit:
		return l.errorf("this game is in pass %d, but the rules allow only %d", used+1, limit)
	case limit == 0 && t.Rules.Draw > 0:
		t.notef("line %d counts the passes used, but they are unlimited here: give --passes to limit them", l.number)
	default:
		t.turnOvers = used
	}
	return nil
}

// fillFoundations adds the cards under each suit that is given by its top card alone.
func fillFoundations(given []token) (all []token) {
	for _, top := range given {
		alone := count(given, func(t token) bool { return t.card != engine.Unseen && t.card.Suit() == top.card.Suit() }) == 1
		for rank := engine.Ace; alone && rank < top.card.Rank(); rank++ {
			all = append(all, token{card: engine.NewCard(rank, top.card.Suit()), line: top.line})
		}
		all = append(all, top)
	}
	return all
}
