package api

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type historyAnswer struct {
	Saved   string
	After   []string
	Finish  []string
	Dollars *int
	History struct {
		Words, Entries []string
		Board          string
	}
}

func TestAHistorysEntriesGiveItsGameAgain(t *testing.T) {
	for seed := range 100 {
		g := wander(t, seed)
		table := ask[historyAnswer](t, `{"command": "table", "seed": %d, %s, "mask": %t, "history": true}`, seed, g.keys(t), seed%4 > 0)
		again := ask[historyAnswer](t, `{"command": "table", "board": %q, "entries": %s}`,
			table.History.Board, asJSON(t, table.History.Entries))
		require.Equal(t, table.Saved, again.Saved)
		require.Len(t, table.History.Words, len(g.moves))
	}
}

func TestAHistoryHasEachCardWhereItShowed(t *testing.T) {
	entries := []string{"5H", "8S", "TS", "9H", "TH", "8C", "2D", "8C:6-4", "9C", "draw", "8D"}
	saved := ask[historyAnswer](t, `{"command": "table", "entries": %s}`, asJSON(t, entries)).Saved
	history := ask[historyAnswer](t, `{"command": "table", "board": %q, "history": true}`, saved).History
	assert.Equal(t, entries, history.Entries)
	assert.Equal(t, []string{"8♣ from column 6 onto 9♥ in column 4", "draw"}, history.Words)

	topOnly := strings.Replace(saved, "=8D =?? =??", "=?? =?? =7H", 1)
	history = ask[historyAnswer](t, `{"command": "table", "board": %q, "history": true}`, topOnly).History
	assert.Equal(t, []string{"8C:6-4", "draw"}, history.Entries, "a card was passed over, so the board has the cards")
}

func TestAFinishMayDrawButOnlyWhileThatWins(t *testing.T) {
	const request = `{"command": "table", "board": "Foundations: KC KD KH 9S\nStock: %s\nKS\n-\n-\n-\n-\n-\n-",
		"draw": %d, "passes": %d}`
	finish := ask[historyAnswer](t, request, "JS TS QS", 1, 0).Finish
	assert.Equal(t, []string{"draw", "draw", "TS:W-F", "JS:W-F", "draw", "QS:W-F", "KS:1-F"}, finish)
	assert.Empty(t, ask[historyAnswer](t, request, "JS TS QS", 3, 0).Finish)
	assert.Empty(t, ask[historyAnswer](t, request, "JS QS TS", 1, 1).Finish)
	assert.Empty(t, ask[historyAnswer](t, request, "?? ?? TS", 1, 0).Finish)
}

func TestOnlyAVegasGameHasDollars(t *testing.T) {
	const request = `{"command": "table", "seed": 42, "after": "AD:6-F", "passes": %d}`
	assert.Equal(t, new(-47), ask[historyAnswer](t, request, 3).Dollars)
	assert.Nil(t, ask[historyAnswer](t, request, 4).Dollars)
}

func TestAKnotsPartsAreItsWholeArgument(t *testing.T) {
	type part struct{ Cards, Reasons []string }
	knot := ask[struct {
		Knot struct {
			part
			Parts []part
		}
	}](t, `{"command": "explain", "seed": 31}`).Knot
	require.Greater(t, len(knot.Parts), 1)
	var cards, reasons []string
	for _, p := range knot.Parts {
		require.NotEmpty(t, p.Reasons)
		cards, reasons = slices.Concat(cards, p.Cards), slices.Concat(reasons, p.Reasons)
	}
	assert.Equal(t, knot.Reasons, reasons)
	assert.Subset(t, cards, knot.Cards)
	assert.Less(t, len(knot.Parts[0].Cards), len(knot.Cards))
}
