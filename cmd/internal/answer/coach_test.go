package answer

import (
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"klondike/cmd/internal/answer/words"
	"klondike/engine"
	"klondike/engine/numbering"
	"klondike/engine/record"
	"klondike/solver"
)

// toBeTold is the game whose cards the coach has just asked for.
func toBeTold(c *Coach) typedGame {
	if c.typed.isWaiting() {
		return c.typed
	}
	return c.afterPlan()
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
		g := toBeTold(c)
		if len(g.Unnamed()) == 0 {
			return names(g.Moves), last
		}
		truth := record.Game{Start: deal, Rules: r, Moves: g.Moves}.Position()
		card := g.Unnamed()[0].Card(&truth)
		require.False(t, typed[card], "%v is asked for twice", card)
		typed[card] = true
		require.NoError(t, c.Enter(card.String()))

		resumed, err := NewCoach(Question{Game: Game{Board: &Text{Content: c.Saved()}, Rules: closed}})
		require.NoError(t, err)
		require.Equal(t, c.position, resumed.position)
	}
}

func TestFollowingTheCoachIsTheGameThatPlayPlays(t *testing.T) {
	for seed, r := range []engine.Rules{{Draw: 3}, {Draw: 1}, {Draw: 3, FaceUp: true}, {Draw: 3, Passes: 3}, {Draw: 1, Passes: 1}} {
		t.Run(r.String(), func(t *testing.T) {
			if testing.Short() && r.Passes != 3 {
				t.Skip("one game will do")
			}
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

// coachedByTopCards follows the coach through a deal in an app that shows only the top card of a draw.
func coachedByTopCards(t *testing.T, seed int, r engine.Rules) *Coach {
	t.Helper()
	deal, err := numbering.Deal(numbering.Default, strconv.Itoa(seed))
	require.NoError(t, err)
	c, err := NewCoach(Question{Game{Rules: r}, solver.Options{Workers: 1}})
	require.NoError(t, err)
	for typed := map[engine.Card]bool{}; ; {
		promptOf(t, c)
		g := toBeTold(c)
		if !g.isWaiting() {
			c.become(g)
			return c
		}
		truth := record.Game{Start: deal, Rules: r, Moves: g.Moves}.Position()
		card, covered := g.next[g.find(engine.Unseen)].Card(&truth), ""
		if g.endsWithDraw() {
			card, covered = truth.Waste.Top(), strings.Repeat("?? ", r.Draw-1)
		}
		require.False(t, typed[card], "seed %d: the plan shows nothing new, but %v again", seed, card)
		typed[card] = true
		require.NoError(t, c.Enter(covered+card.String()))
	}
}

func TestTopCardsAreEnoughToPlayAGameOut(t *testing.T) {
	for r, fewestWins := range map[engine.Rules]int{
		{Draw: 3}: 1, {Draw: 2}: 1, {Draw: 3, WorryBack: true}: 1, {Draw: 3, Passes: 3}: 0, {Draw: 2, Passes: 3, WorryBack: true}: 0,
	} {
		t.Run(r.String(), func(t *testing.T) {
			if testing.Short() && fewestWins > 0 {
				t.Skip("it takes three games to be sure of a win")
			}
			t.Parallel()
			wins := 0
			for seed := range sample(3, 1) {
				if c := coachedByTopCards(t, 40+seed, r); c.position.Won() {
					wins++
				}
			}
			assert.GreaterOrEqual(t, wins, fewestWins)
		})
	}
}
