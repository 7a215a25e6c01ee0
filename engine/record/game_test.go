package record_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"klondike/engine"
	"klondike/engine/notation"
	"klondike/engine/numbering"
	"klondike/engine/record"
)

// board has three unseen cards: JD under QC, and QH and KD at the end of the stock.
const board = `Foundations: JC 10D JH KS
Waste: KC
Stock: QD ?? ??
KH
<??> QC
-
-
-
-
-`

func game(t *testing.T, board, moves string) record.Game {
	t.Helper()
	r := notation.Reader{Rules: engine.Rules{Draw: 3}, Unseen: true}
	g, _, err := r.Game(strings.NewReader(board))
	require.NoError(t, err)
	g, err = r.Continue(strings.NewReader(moves), g)
	require.NoError(t, err)
	return g
}

func card(name string) engine.Card {
	return engine.NewCard(engine.Rank(strings.IndexByte("-A23456789TJQK", name[0])), engine.Suit(strings.IndexByte("CDHS", name[1])))
}

func inWaste(depth int) record.Spot { return record.Spot{At: engine.Waste, Depth: depth} }

func TestOnlyUnseenCardsInSightAreUnnamed(t *testing.T) {
	for moves, want := range map[string][]record.Spot{
		"":            {},
		"QC:2-1":      {{At: 2, Depth: 0}},
		"draw":        {inWaste(2), inWaste(3)},
		"draw QC:2-1": {{At: 2, Depth: 0}, inWaste(3)},
	} {
		assert.Equal(t, want, game(t, board, moves).Unnamed(), moves)
	}
}

func TestANamedCardTakesItsPlaceAtTheStart(t *testing.T) {
	g := game(t, board, "KC:W-3 draw draw")
	require.NoError(t, g.Name(inWaste(2), card("KD")))
	assert.Equal(t, game(t, strings.Replace(board, "?? ??", "?? KD", 1), "").Start, g.Start)
}

func TestTheLastUnseenCardNeedsNoName(t *testing.T) {
	g := game(t, board, "draw")
	require.NoError(t, g.Name(inWaste(2), card("QH")))
	require.NoError(t, g.Name(inWaste(3), card("KD")))
	assert.Equal(t, card("JD"), g.Start.Columns[1].At(0))
}

func TestANameMustAgreeWithWhatIsKnown(t *testing.T) {
	g := game(t, board, "draw")
	before := g
	require.NoError(t, g.Name(inWaste(1), card("QD")))
	require.EqualError(t, g.Name(inWaste(1), card("KD")), "the card that shows is QD, not KD")
	require.EqualError(t, g.Name(inWaste(2), card("QC")), "QC has been seen already, and is in column 2")
	assert.Equal(t, before, g)
}

func TestNamingEachCardAsItShowsFindsTheDeal(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := engine.Rules{Draw: rapid.IntRange(1, 4).Draw(t, "draw"), WorryBack: rapid.Bool().Draw(t, "worry-back")}
		deal, err := numbering.Deal(numbering.Default, strconv.Itoa(rapid.IntRange(0, 99_999).Draw(t, "seed")))
		require.NoError(t, err)
		g, truth := record.Game{Start: deal, Rules: r}, deal
		for _, pile := range g.Start.Piles() {
			*pile = engine.NewPile(make([]engine.Card, pile.Len())...)
		}
		for n := rapid.IntRange(0, 60).Draw(t, "length"); n > 0 && len(truth.Moves(r)) > 0; n-- {
			for _, at := range g.Unnamed() {
				require.NoError(t, g.Name(at, at.Card(&truth)))
			}
			require.Empty(t, g.Unnamed())
			m := rapid.SampledFrom(truth.Moves(r)).Draw(t, "move")
			require.NoError(t, truth.Apply(r, m))
			g.Moves = append(g.Moves, m)
		}
		for i, pile := range g.Start.Piles() {
			for depth, c := range pile.Cards() {
				require.Contains(t, []engine.Card{engine.Unseen, deal.Piles()[i].At(depth)}, c)
			}
		}
	})
}

func TestAsSeenGivesEachCardToTheMoveThatFirstShowedIt(t *testing.T) {
	start, shown := game(t, board, "QC:2-1 =JD draw =QD =QH =KD draw").AsSeen()
	assert.Equal(t, game(t, strings.Replace(board, "QD", "??", 1), "").Start, start)
	assert.Equal(t, [][]engine.Card{{card("JD")}, {card("QD"), card("QH"), card("KD")}, nil}, shown)
}

func TestSwapped(t *testing.T) {
	g := game(t, board, "QC:2-1")
	swapped, err := g.Swapped(card("KH"), card("KD"))
	require.NoError(t, err)
	assert.Equal(t, game(t, strings.Replace(board, "KH", "KD", 1), "QC:2-1"), swapped)

	swapped, err = g.Swapped(card("QC"), card("QD"))
	require.EqualError(t, err, "move 1 (QD:2-1) is illegal: QD does not fit on KH: columns build down in alternating colours")
	assert.Equal(t, card("QC"), swapped.Start.Stock.Top())
	assert.Equal(t, game(t, board, "QC:2-1"), g, "the game itself is unchanged")

	_, err = g.Swapped(card("KH"), card("AS"))
	assert.EqualError(t, err, "AS was on its foundation from the start")
}

func TestWhereabouts(t *testing.T) {
	p := game(t, board, "").Position()
	for name, want := range map[string]string{
		"TD": "on its foundation", "KC": "in the waste", "QD": "in the stock", "QC": "in column 2", "JD": "",
	} {
		assert.Equal(t, want, record.Whereabouts(&p, card(name)), name)
	}
}
