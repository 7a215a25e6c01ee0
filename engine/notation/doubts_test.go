package notation

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"klondike/engine"
	"klondike/engine/notation/internal/slice"
)

func TestBareCardsSayWhichIsDrawnFirstAndGiveTheOtherDeal(t *testing.T) {
	want := dealOf(t, sampleSeed)
	p, notes, err := readNoting(sample(t, "names.txt"), drawThree)
	require.NoError(t, err)
	assert.Equal(t, want, p)
	assert.Contains(t, notes, fmt.Sprintf("%v, is taken to be drawn first", want.Stock.Top()))

	_, otherDeal, _ := strings.Cut(notes, "give the deal as: ")
	other, err := Parse([]byte(otherDeal))
	require.NoError(t, err)
	want.Stock = engine.NewPile(slice.Reversed(want.Stock.Cards())...)
	assert.Equal(t, want, other)

	noted := 0
	list := Reader{Rules: drawThree, Note: func(string) { noted++ }}
	_, err = collect(list.Deals(strings.NewReader(strings.Repeat(sample(t, "names.txt"), 3))))
	require.NoError(t, err)
	assert.Equal(t, 1, noted, "a list says it once")
}

func TestAPositionThatNoClosedGameReachesIsNoted(t *testing.T) {
	const board = "Foundations: 3C KD KH KS\nStock: 7C 8C 9C TC JC QC\n-\n"
	for columns, want := range map[string]string{
		"<KC> 6C\n5C 4C\n-\n-\n-\n-":   "face-up 4C lies on 5C in column 3",
		"<KC> <5C> 6C\n4C\n-\n-\n-\n-": "column 2 is dealt 1 face down, but has 2 under 6C",
	} {
		_, notes, err := readNoting(board+columns, drawThree)
		require.NoError(t, err)
		assert.Contains(t, notes, want)
		_, notes, err = readNoting(board+columns, engine.Rules{Draw: 3, FaceUp: true})
		require.NoError(t, err)
		assert.Empty(t, notes)
	}
}

func TestAPositionThatPlayReachesIsNotNoted(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := games.Draw(t, "game")
		_, notes, err := readNoting(writeBoard(g.end), g.rules)
		require.NoError(t, err)
		require.Empty(t, notes)
	})
}

// tops is a tableau as a player sees it, with 28 cards.
const tops = "4D\n?? 9S\n?? ?? KH\n?? ?? ?? 2C\n?? ?? ?? ?? 8H\n?? ?? ?? ?? ?? JC\n?? ?? ?? ?? ?? ?? 6S\n"

func TestCardsThatAPlayerCannotCountGoWhereTheyMustLie(t *testing.T) {
	for piles, c := range map[string]struct {
		stock, waste int
		note         string
	}{
		"Foundations: 2D\nStock: 9\nWaste: 5H\n":   {9, 13, "12 in all, are taken to lie unseen in the waste under 5H"},
		"Stock: 12\nWaste: 3H TD 5H\n":             {12, 12, "9 in all, are taken to lie unseen in the waste under 3H"},
		"Stock: 0\nWaste: 5H\n":                    {0, 24, "23 in all"},
		"Waste: 6 3H TD 5H\n":                      {15, 9, "15 in all, are taken to lie unseen in the stock"},
		"":                                         {24, 0, "24 in all, are taken to lie unseen in the stock"},
		"Stock: 15\nWaste: 6 3H TD 5H\n":           {15, 9, `^$`},
		"Stock: 15 cards\nWaste: (8 unseen), 5H\n": {15, 9, `^$`},
	} {
		p, notes, err := readNoting(piles+tops, drawThree)
		require.NoError(t, err, piles)
		assert.Equal(t, [2]int{c.stock, c.waste}, [2]int{p.Stock.Len(), p.Waste.Len()}, piles)
		assert.Regexp(t, c.note, notes, piles)
		if c.waste > 0 {
			assert.Equal(t, "5H", p.Waste.Top().String(), piles)
		}
	}
}

func TestCardsThatCouldLieInTwoPlacesMustBeCounted(t *testing.T) {
	for text, want := range map[string]string{
		"Waste: 5H\n" + tops: `could lie in the stock, or in the waste under 5H: ` +
			`count the cards left in the stock, and add the line "Stock: N"`,
		"Stock: 9\n" + tops:                                `there are 37 cards with the 30 unseen, not 52`,
		"Stock: 9\nWaste: 2 5H\n" + tops:                   `as in "Stock: 6", or "Waste: 6 9D" for six under 9D`,
		replace("?? ", "")("Stock: 9\nWaste: 5H\n" + tops): "write ?? for each face-down card",
		replace("JS KD", "JS")(endgame):                    "KD is missing",
	} {
		_, _, err := readNoting(text, drawThree)
		require.ErrorContains(t, err, want, text)
	}
}

func TestNumberedLinesAreColumnsUnlessTheyAreAsFullAsRows(t *testing.T) {
	p, _, err := readNoting("Foundations: 8C 9D 9H 9S\nStock:\n1: 9C KD TS JH\n2: QC KH TD\n3: JC QD\n4: KS TH\n"+
		"5: QS KC\n6: JS TC\n7: JD QH",
		engine.Rules{Draw: 3, FaceUp: true})
	require.NoError(t, err)
	assert.Equal(t, "9C KD TS JH", spell(p.Columns[0].Cards()))

	deal := dealOf(t, 31).Under(engine.Rules{FaceUp: true})
	text, _ := boardParts(deal)
	for i, row := range strings.SplitAfter(rows(deal, "%s ", ""), "\n")[:engine.NumColumns] {
		text += fmt.Sprintf("%d: %s", i+1, row)
	}
	_, _, err = readNoting(text, drawThree)
	require.ErrorContains(t, err, "these lines look like rows")
}
