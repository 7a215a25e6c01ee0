package notation

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"klondike/engine"
)

func TestAFileInNoFormatGetsOneMessageAndNoNotes(t *testing.T) {
	p := dealOf(t, 31)
	piles, columns := boardParts(p.Under(engine.Rules{FaceUp: true}))
	stock := spell(p.Stock.Cards())
	for text, found := range map[string]string{
		"Dear diary\n":                          `it has 0 cards on 1 line(s), and line 1 is "Dear diary"`,
		"\x00\x01":                              `line 1 is "\x00\x01"`,
		"123 456\n":                             `line 1 is "123 456"`,
		strings.Repeat("Nine of clubs\n", 52):   `it has 0 cards on 52 line(s), and line 1 is "Nine of clubs"`,
		strings.Repeat("Spades Four\n", 52):     `line 1 is "Spades Four"`,
		`{"columns": [["AS"]], "deck": []}`:     `it is JSON with the keys "columns", "deck"`,
		`{"stock": []}`:                         `it is JSON with the keys "stock"`,
		`["AS", "2S"]`:                          "it is JSON, but no object with keys",
		`{"columns": [`:                         `line 1 is "{\"columns\": ["`,
		`<?xml version="1.0"?><game/>`:          "it is XML, but not a game that KPat saved",
		stock + "\n" + columns:                  "it has 52 cards on 8 line(s), and does not say which are the stock",
		piles + "Tableau: AS 2S 3S 4S 5S 6S 7S": "it has 31 cards on 2 line(s)",

		"== Home ==\n[] [] [] []\n" + rows(p, "%s\t", "") + wrap(stock, 1, ""): `it has 52 cards on 33 line(s), ` +
			`and line 1 is "== Home =="`,
		piles + "Foundations: ♣ ♦ ♥ ♠\n" + columns: `line 2 is "Foundations: ♣ ♦ ♥ ♠"`,
		piles + replace(" ", " | ")(columns):       "and line 3 is",
	} {
		_, notes, err := readNoting(text, drawThree)
		require.ErrorContains(t, err, "this is in no format that klondike reads: ", text)
		require.ErrorContains(t, err, found)
		assert.True(t, strings.HasSuffix(err.Error(), ExampleBoard), text)
		assert.Empty(t, notes, text)
	}
}

func TestTheExampleBoardCanBeCopied(t *testing.T) {
	p, notes, err := readNoting(ExampleBoard, drawThree)
	require.NoError(t, err)
	require.NoError(t, p.Validate())
	assert.Empty(t, notes)
}
