package answer

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"klondike/cmd/internal/answer/words"
	"klondike/solver"
)

const (
	sevenCards = "JH QC 2S 3S QH 8S KC" // of seed 12
	// The next draw turns the waste over, and has a known card on top of two that are unseen.
	secondPass = "Foundations: KC KD KH 6S\nWaste: ?? ?? 9S 7S\nStock:\n<??> KS\nQS\n-\n-\n-\n-\n-\n"
)

func coachOf(t *testing.T, board string, lines ...string) *Coach {
	t.Helper()
	q := Question{Game{Rules: closed}, solver.Options{Workers: 1}}
	if board != "" {
		q.Board = &Text{Name: "game.txt", Content: board}
	}
	c, err := NewCoach(q)
	require.NoError(t, err)
	for _, line := range lines {
		require.NoError(t, c.Enter(line), line)
	}
	return c
}

func playedIn(c *Coach) string {
	_, moves, _ := strings.Cut(c.Saved(), "Played:\n")
	return moves
}

func promptOf(t *testing.T, c *Coach) string {
	t.Helper()
	_, prompt, err := c.Advise(t.Context(), words.Plain)
	require.NoError(t, err)
	return prompt
}

func TestCoveredCardsArePassedOver(t *testing.T) {
	const one, two = "draw =?? =?? =6C\n", "draw =?? =?? =6C\ndraw =?? =?? =QS\n"
	for line, want := range map[string]string{
		"?? ?? 6C":                    one, // after the plan, which is a draw
		"draw ?? ?? 6C":               one,
		"draw =?? =?? =6c":            one,
		"draw ?? ?? ?? ?? 6C":         one,
		"draw ?? 4D 6C":               "draw =?? =4D =6C\n",
		"draw 4D ?? 6C":               "draw =4D =?? =6C\n",
		"?? ?? 6C ?? ?? QS":           two,
		"draw ?? ?? 6C draw ?? ?? QS": two,
	} {
		c := coachOf(t, "", sevenCards)
		promptOf(t, c)
		require.NoError(t, c.Enter(line), line)
		assert.Equal(t, want, playedIn(c), line)
		assert.False(t, c.typed.isWaiting(), line)
		assert.False(t, coachOf(t, c.Saved()).typed.isWaiting(), "resumed after %s", line)
	}
}

func TestOnlyCoveredCardsArePassedOver(t *testing.T) {
	for line, why := range map[string]string{
		"draw ?? ?? ??":       "the card on top of the waste must be named",
		"draw ?? 6C":          "the card on top of the waste must be named",
		"draw ?? ?? 6C ??":    "the card on top of the waste must be named",
		"draw ?? ?? draw":     "draw must wait: first type the card that shows on the waste",
		"JH:1-2 QC:2-7":       "illegal",
		"QH:5-7 ?? ?? 6C":     "?? stands only for a covered card of a draw",
		"draw ?? ?? JH":       "JH has been seen already",
		"fix JH ??":           "fix takes the wrong card and then the right one",
		"QH:5-7 5D ?? ?? 6C ": "?? stands only for a covered card of a draw",
	} {
		c := coachOf(t, "", sevenCards)
		before := c.Saved()
		require.ErrorContains(t, c.Enter(line), why, line)
		assert.Equal(t, before, c.Saved())
	}
	assert.ErrorContains(t, coachOf(t, "").Enter("?? QC"), "?? stands only for a covered card of a draw")
}

func TestACoveredCardIsAskedForWhenItShows(t *testing.T) {
	c := coachOf(t, "", sevenCards, "draw ?? ?? AD", "AD:W-F")
	assert.Equal(t, "Type the card that shows on the waste: ", promptOf(t, c))
	require.ErrorContains(t, c.Enter("??"), "?? stands only")
	require.NoError(t, c.Enter("4D"))
	assert.Equal(t, "draw =?? =4D =AD\nAD:W-F\n", playedIn(c))
}

func TestALaterPassMayRepeatAKnownTopCard(t *testing.T) {
	for line, want := range map[string]string{
		"draw":                "?? ?? 9S",
		"draw ?? ?? 9S":       "?? ?? 9S",
		"draw 9S":             "?? ?? 9S",
		"draw ?? ??":          "?? ?? 9S",
		"draw ?? 8S 9S":       "?? 8S 9S",
		"draw ?? ?? 9S ?? 7S": "?? ?? 9S 7S",
	} {
		c := coachOf(t, secondPass, line)
		assert.Equal(t, want, strings.Join(names(c.position.Waste.Cards()), " "), line)
		assert.False(t, c.typed.isWaiting(), line)
	}
	assert.ErrorContains(t, coachOf(t, secondPass).Enter("draw ?? ?? 8S"), "the card that shows is 9S, not 8S")
}

func TestPromptsAreTrueOfCardsUnderAKnownOne(t *testing.T) {
	c := coachOf(t, strings.Replace(secondPass, "9S 7S", "7S 9S", 1))
	assert.Equal(t, "Then type the 2 new cards drawn under 7S, from the deepest, with ?? for a hidden one: ", promptOf(t, c))
	require.NoError(t, c.Enter("8S"))
	assert.Equal(t, "Type the new card drawn under 7S, or ?? if it is hidden: ", promptOf(t, c))
	require.NoError(t, c.Enter("??"))
	assert.False(t, c.typed.isWaiting())
	require.NoError(t, c.Enter("undo"))
	assert.True(t, c.typed.isWaiting())
}

func TestATableRefusesACardThatIsPassedOver(t *testing.T) {
	entries := append(strings.Fields(sevenCards), "draw", "??")
	_, err := SetTable(Game{Rules: closed}, TableRequest{Entries: entries})
	assert.ErrorContains(t, err, "entry 9: ?? names no card")
}
