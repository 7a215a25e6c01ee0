package engine_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"klondike/engine"
	"klondike/engine/notation"
)

var (
	plain     = engine.Rules{Draw: 3}
	faceUp    = engine.Rules{Draw: 3, FaceUp: true}
	worryBack = engine.Rules{Draw: 3, WorryBack: true}
)

// board is a position on which every rule can be tried. The face-down TS is in sequence with the 9H on it.
const board = `
Foundations: 8C 7D 8H 7S
Waste: QC JC 8D
Stock: KS QS JS QH JH
<TS> 9H 8S
TC
-
<TD> KH
TH 9D
KC QD
<KD> <JD> 9S 9C
`

func position(t require.TestingT, text string) engine.Position {
	p, err := notation.Parse([]byte(text))
	require.NoError(t, err)
	return p
}

// move reads CARD:FROM-TO without asking whether it is legal.
func move(text string) engine.Move {
	if text == "draw" {
		return engine.Draw()
	}
	place := func(sign byte) engine.Place { return engine.Place(strings.IndexByte("01234567SWF", sign)) }
	return engine.Move{Card: card(text[:2]), From: place(text[3]), To: place(text[5])}
}

func card(name string) engine.Card {
	if name == "??" {
		return engine.Unseen
	}
	return engine.NewCard(engine.Rank(strings.IndexByte("-A23456789TJQK", name[0])),
		engine.Suit(strings.IndexByte("CDHS", name[1])))
}

func moves(text string) (list []engine.Move) {
	for word := range strings.FieldsSeq(text) {
		list = append(list, move(word))
	}
	return list
}

func after(t *testing.T, p engine.Position, r engine.Rules, list string) engine.Position {
	t.Helper()
	p, err := p.After(r, moves(list))
	require.NoError(t, err)
	return p
}

func show(p engine.Pile) string { return strings.Trim(fmt.Sprintf("%v", p.Cards()), "[]") }

func TestLegalMoves(t *testing.T) {
	p := position(t, board)
	const closed = "9H:1-2 8S:1-F 8S:1-5 KH:4-3 9D:5-2 KC:6-3 9C:7-F 8D:W-F 8D:W-7 draw"
	assert.ElementsMatch(t, moves(closed), p.Moves(plain))
	assert.ElementsMatch(t, moves(closed+" 8C:F-5 7D:F-1 8H:F-7"), p.Moves(worryBack))
}

func TestEachFoulIsExplained(t *testing.T) {
	p := position(t, board)
	const noMove = "a move takes a card from the waste, a column or a foundation to another column or a foundation"
	for _, c := range []struct {
		rules      engine.Rules
		move, want string
	}{
		{plain, "JC:W-6", "the top of the waste is 8D, not JC"},
		{plain, "8H:F-7", "a card may leave the foundations only with worry-back"},
		{worryBack, "7H:F-1", "7H is not the top card of its foundation"},
		{plain, "9H:5-2", "9H is not in column 5"},
		{plain, "KD:7-3", "KD is face down"},
		{plain, "TS:1-2", "TS is face down"},
		{faceUp, "KD:7-3", "KD lies under cards that do not form a run with it"},
		{plain, "9S:7-F", "9S lies under cards that do not form a run with it"},
		{plain, "9H:1-F", "9H lies under 8S, and cards go up one at a time"},
		{plain, "9D:5-F", "its foundation needs 8D next, not 9D"},
		{plain, "QD:6-3", "column 3 is empty, and only a king may fill it"},
		{plain, "9C:7-2", "9C does not fit on TC: columns build down in alternating colours"},
		{plain, "8D:W-2", "8D does not fit on TC: columns build down in alternating colours"},
		{plain, "KH:4-4", noMove},
		{worryBack, "8C:F-F", noMove},
		{plain, "KS:S-3", noMove},
		{plain, "KH:4-W", noMove},
		{plain, "KH:4-0", noMove},
		{plain, "??:W-3", noMove},
	} {
		unchanged, err := p.Play(c.rules, move(c.move))
		require.EqualError(t, err, c.want, c.move)
		assert.Equal(t, p, unchanged)
	}

	var bare engine.Position
	require.EqualError(t, bare.Apply(plain, move("AS:W-F")), "the waste is empty")
	require.EqualError(t, bare.Apply(plain, engine.Draw()), "the stock and the waste are both empty")
}

func TestARunMovesWholeAndUncoversACard(t *testing.T) {
	p := after(t, position(t, board), plain, "9H:1-2")
	assert.Equal(t, "TC 9H 8S", show(p.Columns[1].Pile))
	assert.Equal(t, engine.Column{Pile: engine.NewPile(card("TS"))}, p.Columns[0])
}

func TestPartOfARunMovesAndUncoversNothing(t *testing.T) {
	p := after(t, position(t, board), plain, "8S:1-5")
	assert.Equal(t, engine.Column{Pile: engine.NewPile(card("TS"), card("9H")), FaceDown: 1}, p.Columns[0])
}

func TestOnlyTheUncoveredCardTurnsUp(t *testing.T) {
	p := after(t, position(t, board), plain, "9C:7-F 8S:1-F 9S:7-F")
	assert.Equal(t, engine.Column{Pile: engine.NewPile(card("KD"), card("JD")), FaceDown: 1}, p.Columns[6])
	assert.Equal(t, [4]engine.Rank{9, 7, 8, 9}, p.Foundations)
}

func TestCardsDealtInSequenceMoveTogetherOnlyFaceUp(t *testing.T) {
	p := position(t, board)
	p.Columns[1].Pile = engine.NewPile(card("JH"))
	_, err := p.Play(plain, move("TS:1-2"))
	require.EqualError(t, err, "TS is face down")
	p = after(t, p, faceUp, "TS:1-2")
	assert.Equal(t, "JH TS 9H 8S", show(p.Columns[1].Pile))
	assert.Equal(t, engine.Column{}, p.Columns[0])
	assert.Zero(t, p.Under(faceUp).Columns[6].FaceDown)
	assert.Equal(t, 2, p.Under(plain).Columns[6].FaceDown)
}

func TestWorryBack(t *testing.T) {
	start := position(t, board)
	p := after(t, start, worryBack, "8H:F-7 7S:F-7")
	assert.Equal(t, [4]engine.Rank{8, 7, 7, 6}, p.Foundations)
	assert.Equal(t, start, after(t, p, worryBack, "7S:7-F 8H:7-F"))
}

func TestDraws(t *testing.T) {
	for _, c := range []struct {
		size, times  int
		waste, stock string // each ends with its top card
	}{
		{3, 1, "QC JC 8D KS QS JS", "JH QH"},
		{3, 2, "QC JC 8D KS QS JS QH JH", ""},
		{3, 3, "QC JC 8D", "JH QH JS QS KS"},
		{1, 6, "QC", "JH QH JS QS KS 8D JC"},
		{24, 2, "QC JC 8D KS QS JS QH JH", ""},
	} {
		p := after(t, position(t, board), engine.Rules{Draw: c.size}, strings.Repeat("draw ", c.times))
		assert.Equal(t, c.waste, show(p.Waste))
		assert.Equal(t, c.stock, show(p.Stock))
		assert.Zero(t, p.TurnOvers, "unlimited passes are not counted, so that equal positions compare equal")
	}
}

func TestPasses(t *testing.T) {
	for passes := 1; passes <= 3; passes++ {
		rules := engine.Rules{Draw: 3, Passes: passes}
		p := after(t, position(t, board), rules, strings.Repeat("draw ", 2+3*(passes-1)))
		assert.Equal(t, passes-1, p.TurnOvers)
		assert.NotContains(t, p.Moves(rules), engine.Draw())
		_, err := p.Play(rules, engine.Draw())
		require.EqualError(t, err, fmt.Sprintf("the stock is empty, and this is pass %d of %[1]d", passes))
	}
}

func TestUnseenCardsNeitherMoveNorTakeAnother(t *testing.T) {
	var p engine.Position
	p.Columns[0].Pile = engine.NewPile(engine.Unseen)
	p.Columns[1].Pile = engine.NewPile(card("AH"))
	p.Waste = engine.NewPile(engine.Unseen)
	assert.Equal(t, moves("AH:2-F draw"), p.Moves(plain))
}

func TestVerify(t *testing.T) {
	p := position(t, "Foundations: KC KD KH JS\nStock: KS QS\n-\n-\n-\n-\n-\n-\n-")
	require.NoError(t, engine.Verify(p, plain, moves("draw QS:W-F KS:W-F")))

	err := engine.Verify(p, plain, moves("draw QS:W-F"))
	require.ErrorIs(t, err, engine.ErrNotWon)
	require.ErrorContains(t, err, "51 of 52 cards are on the foundations")

	var illegal *engine.IllegalMoveError
	err = engine.Verify(p, plain, moves("draw KS:W-F QS:W-F"))
	require.ErrorAs(t, err, &illegal)
	require.EqualError(t, err, "move 2 (KS:W-F) is illegal: the top of the waste is QS, not KS")

	require.ErrorAs(t, engine.Verify(p, plain, moves("draw QS:W-F KS:W-F draw")), &illegal)
	require.Error(t, engine.Verify(p, worryBack, moves("draw QS:W-F KS:W-F KS:F-1")))
	require.ErrorContains(t, engine.Verify(p, engine.Rules{}, nil), "draw must be")
	require.ErrorContains(t, engine.Verify(engine.Position{}, plain, nil), "AC is missing")
}

func TestValidate(t *testing.T) {
	for want, spoil := range map[string]func(p *engine.Position){
		"TC is missing, KH appears 2 times":           func(p *engine.Position) { p.Columns[1].Pile = engine.NewPile(card("KH")) },
		"unseen cards":                                func(p *engine.Position) { p.Columns[1].Pile = engine.NewPile(engine.Unseen) },
		"53 cards, not 52":                            func(p *engine.Position) { p.Columns[2].Pile = engine.NewPile(200) },
		"column 2 cannot have 1 of its 1 cards":       func(p *engine.Position) { p.Columns[1].FaceDown = 1 },
		"column 1 cannot have -1":                     func(p *engine.Position) { p.Columns[0].FaceDown = -1 },
		"a foundation cannot hold 14":                 func(p *engine.Position) { p.Foundations[0] = 14 },
		"the waste cannot have been turned over -1 t": func(p *engine.Position) { p.TurnOvers = -1 },
	} {
		p := position(t, board)
		require.NoError(t, p.Validate())
		spoil(&p)
		assert.ErrorContains(t, p.Validate(), want)
	}
}
