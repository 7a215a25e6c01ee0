package analysis

import (
	"context"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"klondike/engine"
	"klondike/engine/notation"
	"klondike/solver/internal/dealer"
	"klondike/solver/internal/referee"
	"klondike/solver/internal/sight"
)

func viewOf(t *testing.T, board string) sight.View {
	t.Helper()
	p, err := notation.Reader{Rules: drawThree, Unseen: true}.Position(strings.NewReader(board))
	require.NoError(t, err)
	view, err := sight.NewView(p, drawThree)
	require.NoError(t, err)
	return view
}

// Here the best plan starts with a hop, which by itself gains nothing.
const needsAHop = `Foundations: 3C 6D 2H
Waste: 9S 7S
KC QH JC
KH QC JD TC 9H 8S 7D 6C 5H 4S 3H 2S
5S
QD JS TH 9C 8H 7C 6H 5C 4H 3S
<??> KD QS JH TS 9D
<??> <??> <??> 8D
<??> <??> 7H`

func TestAPlanMayStartWithMovesThatGainNothing(t *testing.T) {
	view := viewOf(t, needsAHop)
	plan, err := Advise(t.Context(), oneWorker(), view.Position, drawThree)
	require.NoError(t, err)
	assert.Greater(t, plan.Chance, 0.95)

	j := &judge{ctx: t.Context(), solver: oneWorker(), rules: drawThree}
	assert.Equal(t, tallyOf(j, view), tallyOf(j, view.After(plan.Moves)), "it keeps every win")
}

// afresh asks for a plan at every position, and plays only its first move.
func afresh(tb testing.TB, p engine.Position, r engine.Rules) []engine.Move {
	tb.Helper()
	return afreshBy(tb, dealerOf(tb, p, r, WholeDraws))
}

func afreshBy(tb testing.TB, d *dealer.Dealer) (moves []engine.Move) {
	tb.Helper()
	f := newFairPlayer(tb.Context(), oneWorker())
	for visited := map[engine.Position]bool{}; ; {
		view := d.View()
		require.False(tb, visited[view.Position], "a circle at %v, after %v",
			referee.Game{Position: view.Position, Rules: view.Rules}, moves)
		visited[view.Position] = true
		next, err := f.plan(view)
		require.NoError(tb, err)
		if len(next.Moves) == 0 {
			return moves
		}
		require.NoError(tb, d.Play(next.Moves[0]))
		moves = append(moves, next.Moves[0])
	}
}

func TestPlansAskedAfreshNeverCircle(t *testing.T) {
	t.Parallel()
	games := someGames(2)
	if testing.Short() {
		games = vegas[:1] // whose games are the shortest
	}
	for _, r := range games {
		afresh(t, dealOf(t, 2), r)
	}
}

func TestPlansAskedAfreshWinSmallGamesAsOftenAsPlayDoes(t *testing.T) {
	t.Parallel()
	roll, games, wins := referee.Seeded(4), sample(48), [2]int{}
	for range games {
		p, r := referee.Endgame(roll)
		for i, play := range []strategy{fairly, afresh} {
			if engine.Verify(p, r, play(t, p, r)) == nil {
				wins[i]++
			}
		}
	}
	assert.Greater(t, wins[0], games/6)
	assert.InDelta(t, wins[0], wins[1], float64(1+games/100))
}

func TestAPlanEndsWithTheFirstCardThatItShows(t *testing.T) {
	inEveryGame(t, func(t *testing.T, r engine.Rules) {
		t.Parallel()
		d := dealerOf(t, dealOf(t, 4), r, WholeDraws)
		for range 9 + sample(2) {
			view := d.View()
			plan, err := Advise(t.Context(), oneWorker(), view.Position, r)
			require.NoError(t, err)
			if plan.Score != nil || plan.Loss != nil || len(plan.Moves) == 0 {
				return
			}
			for i, m := range plan.Moves {
				require.Equal(t, i == len(plan.Moves)-1, slices.Contains(view.Position.Shows(r, m), engine.Unseen))
				require.NoError(t, view.Position.Apply(r, m))
			}
			require.NoError(t, d.Play(plan.Moves...))
		}
	})
}

// The chance must be that of the player, which is far below the share of deals that can be won.
func TestTheChanceOfAFreshDealIsThePlayers(t *testing.T) {
	t.Parallel()
	deals, sum := sample(16), 0.0
	for seed := range deals {
		d := dealerOf(t, dealOf(t, seed), drawThree, WholeDraws)
		view := d.View()
		plan, err := Advise(t.Context(), oneWorker(), view.Position, drawThree)
		require.NoError(t, err)
		sum += plan.Chance
	}
	assert.InDelta(t, 0.57, sum/float64(deals), 0.36/math.Sqrt(float64(deals)))
}

func TestMorePassesPromiseMore(t *testing.T) {
	t.Parallel()
	for _, r := range []engine.Rules{{Draw: 1}, {Draw: 3}, {Draw: 1, FaceUp: true}, {Draw: 3, FaceUp: true}} {
		var sums []float64
		for _, r.Passes = range []int{1, 2, 3, 4, 6, 10} {
			sum := 0.0
			for seed := range 20 {
				view := dealerOf(t, dealOf(t, seed), r, WholeDraws).View()
				plan, _, err := newFairPlayer(t.Context(), oneWorker()).planAndEstimate(&view, hintLayouts)
				require.NoError(t, err)
				sum += plan.Chance
			}
			sums = append(sums, sum)
		}
		assert.IsIncreasing(t, sums, r)
	}
}

func TestADeadlineCutsAPlanShortAndACancellationEndsIt(t *testing.T) {
	p := asSeen(dealOf(t, 2))
	late, release := context.WithTimeout(t.Context(), 0)
	defer release()
	plan, err := Advise(late, oneWorker(), p, drawThree)
	require.NoError(t, err)
	assert.NotEmpty(t, plan.Moves)

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err = Advise(ctx, oneWorker(), p, drawThree)
	require.ErrorIs(t, err, context.Canceled)
}
