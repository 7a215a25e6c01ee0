package answer

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"klondike/cmd/internal/answer/words"
	"klondike/engine"
	"klondike/engine/notation"
	"klondike/engine/numbering"
	"klondike/solver"
)

func cardAt(p *engine.Position, at notation.Spot) engine.Card {
	if at.At == engine.Waste {
		return p.Waste.At(at.Depth)
	}
	return p.Columns[at.At-1].At(at.Depth)
}

// coached follows the coach through a deal, typing only the cards that it asks for. It gives the moves and its last words.
func coached(t *testing.T, seed string, r engine.Rules) (_ []string, last string) {
	t.Helper()
	deal, err := numbering.Deal(numbering.Default, seed)
	require.NoError(t, err)
	c, err := NewCoach(Question{Game{Rules: r}, solver.Options{Workers: 1}})
	require.NoError(t, err)
	require.Empty(t, c.Notes())
	for typed := map[engine.Card]bool{}; ; {
		last, _, err = c.Advise(t.Context(), words.Plain)
		require.NoError(t, err)
		g := c.afterPlan()
		if len(g.Unnamed()) == 0 {
			return names(g.Moves), last
		}
		truth := notation.Game{Start: deal, Rules: r, Moves: g.Moves}.Position()
		card := cardAt(&truth, g.Unnamed()[0])
		require.False(t, typed[card], "%v is asked for twice", card)
		typed[card] = true
		require.NoError(t, c.Enter(card.String()))

		resumed, err := NewCoach(Question{Game: Game{Board: &Text{Content: c.Saved()}, Rules: engine.Rules{Draw: DefaultDraw}}})
		require.NoError(t, err)
		require.Equal(t, c.position, resumed.position)
	}
}

func TestFollowingTheCoachIsTheGameThatPlayPlays(t *testing.T) {
	for seed, r := range []engine.Rules{{Draw: 3}, {Draw: 1}, {Draw: 3, FaceUp: true}, {Draw: 3, Passes: 3}, {Draw: 1, Passes: 1}} {
		t.Run(r.String(), func(t *testing.T) {
			t.Parallel()
			g := Game{Seed: strconv.Itoa(40 + seed), Numbering: numbering.Default, Rules: r}
			played, err := Play(t.Context(), Question{Game: g})
			require.NoError(t, err)
			moves, last := coached(t, g.Seed, r)
			assert.Equal(t, played.Moves, moves)
			if played.Won {
				assert.Contains(t, last, "The game is won for certain")
			} else {
				assert.NotContains(t, last, "won")
			}
		})
	}
}
