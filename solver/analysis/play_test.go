package analysis

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"klondike/engine"
	"klondike/solver"
	"klondike/solver/internal/referee"
	"klondike/solver/internal/sight"
)

var vegas = []engine.Rules{{Draw: 3, Passes: 3}, {Draw: 1, Passes: 1}}

// A strategy plays a game out.
type strategy func(testing.TB, engine.Position, engine.Rules) []engine.Move

func fairly(tb testing.TB, p engine.Position, r engine.Rules) []engine.Move {
	tb.Helper()
	out, err := Play(tb.Context(), oneWorker(), p, r, nil)
	require.NoError(tb, err)
	end, err := p.After(r, out.Moves)
	require.NoError(tb, err)
	require.Equal(tb, end.CardsUp(), out.Cards)
	require.Empty(tb, out.Reason)
	return out.Moves
}

// withOneCardLeaked is the fair player, told of the uppermost face-down card of the last column.
func withOneCardLeaked(tb testing.TB, p engine.Position, r engine.Rules) (moves []engine.Move) {
	tb.Helper()
	const last = engine.NumColumns - 1
	for f, d, goesOn := newFairPlayer(tb.Context(), oneWorker()), dealerOf(tb, p, r, WholeDraws), true; goesOn; {
		view := d.View()
		if depth := view.Position.Columns[last].FaceDown - 1; depth >= 0 {
			view = view.With(p.Columns[last].At(depth), sight.Location{Pile: engine.FirstColumnPile + last, Depth: depth})
		}
		next, err := f.plan(view)
		require.NoError(tb, err)
		require.NoError(tb, d.Play(next.Moves...))
		moves, goesOn = append(moves, next.Moves...), next.shows
	}
	return moves
}

// seenBy is the cards that have been face up by the end of the moves. It does not ask the dealer, which is under test.
func seenBy(p engine.Position, r engine.Rules, moves []engine.Move) map[engine.Card]bool {
	seen := map[engine.Card]bool{}
	for p = p.Under(r); ; moves = moves[1:] {
		showing := p.Waste.Cards()
		for _, column := range p.Columns {
			showing = append(showing, column.Cards()[column.FaceDown:]...)
		}
		for _, c := range showing {
			seen[c] = true
		}
		if len(moves) == 0 {
			return seen
		}
		_ = p.Apply(r, moves[0])
	}
}

// rearranged is the deal with the cards that have not been seen shuffled among their places.
func rearranged(roll referee.Dice, p engine.Position, seen map[engine.Card]bool) engine.Position {
	var unseen []engine.Card
	for _, pile := range p.Piles() {
		cards := pile.Cards()
		for depth, c := range cards {
			if !seen[c] {
				unseen, cards[depth] = slices.Insert(unseen, roll(len(unseen)+1), c), engine.Unseen
			}
		}
		*pile = engine.NewPile(cards...)
	}
	return (&sight.View{Position: p}).Laid(unseen)
}

// peeks reports whether a strategy's moves hang on cards that it had not seen when it made them.
func peeks(t *testing.T, play strategy, r engine.Rules, seed int) bool {
	t.Helper()
	roll, p := referee.Seeded(uint64(seed)), dealOf(t, seed)
	moves := play(t, p, r)
	for _, part := range []int{4, 2} {
		before := len(moves) / part
		other := play(t, rearranged(roll, p, seenBy(p, r, moves[:before])), r)
		same := min(before+1, len(moves)) // the next move is chosen from the same cards too
		if len(other) < same || !slices.Equal(moves[:same], other[:same]) {
			return true
		}
	}
	return false
}

func TestRearrangingUnseenCardsChangesNoMoveUntilOneShows(t *testing.T) {
	t.Parallel()
	games := slices.Concat(vegas, everyGame)
	for seed := range sample(5) {
		r := games[seed%len(games)]
		assert.False(t, peeks(t, fairly, r, seed), "seed %d under %v", seed, r)
	}
}

func TestThatTestCatchesOneLeakedCard(t *testing.T) {
	t.Parallel()
	assert.True(t, slices.ContainsFunc([]int{0, 1, 2}, func(seed int) bool { return peeks(t, withOneCardLeaked, drawThree, seed) }))
}

func TestThePlayerWinsSomeWinnableDealsAndNoOthers(t *testing.T) {
	t.Parallel()
	games := map[solver.Verdict][2]int{} // lost and won
	for seed := range 2 + sample(8) {
		p := dealOf(t, seed)
		result, err := oneWorker().Solve(t.Context(), p, drawThree)
		require.NoError(t, err)
		count := games[result.Verdict]
		if engine.Verify(p, drawThree, fairly(t, p, drawThree)) == nil {
			count[1]++
		} else {
			count[0]++
		}
		games[result.Verdict] = count
	}
	assert.Positive(t, games[solver.Unwinnable][0])
	assert.Zero(t, games[solver.Unwinnable][1])
	assert.Positive(t, games[solver.Winnable][1])
	if !testing.Short() { // whose few deals are too few to tell
		assert.Greater(t, games[solver.Winnable][1], games[solver.Winnable][0])
	}
}

func TestFiftyPassesPlayAsUnlimitedOnesDo(t *testing.T) {
	t.Parallel()
	for seed, r := range []engine.Rules{{Draw: 3, FaceUp: true}, {Draw: 1}, drawThree}[:min(1+sample(2), 3)] {
		p, fifty := dealOf(t, seed+2), r
		fifty.Passes = 50
		moves := fairly(t, p, r)
		end, _ := p.After(r, moves)
		withFifty, _ := p.After(fifty, fairly(t, p, fifty))
		assert.Equal(t, end.Foundations, withFifty.Foundations, r)

		review, err := ReviewFairly(t.Context(), oneWorker(), p, fifty, nil, moves[:8])
		require.NoError(t, err)
		assert.False(t, slices.ContainsFunc(review.Decisions, func(d Decision) bool { return d.Cost > 0 }), r)
	}
}

func TestThePlayerPlaysTheSameGameOnAnyWorkers(t *testing.T) {
	for seed, r := range append(vegas, drawThree, drawThree)[:min(1+sample(2), 4)] {
		out, err := Play(t.Context(), solver.New(solver.Options{Workers: 4}), dealOf(t, seed), r, nil)
		require.NoError(t, err)
		assert.Equal(t, fairly(t, dealOf(t, seed), r), out.Moves)
	}
}

func TestThePlayerEndsAnyGameAndGetsAllThatKnownCardsAllow(t *testing.T) {
	t.Parallel()
	roll, known := referee.Seeded(3), 0
	games := sample(200)
	for range games {
		p, r := referee.Endgame(roll)
		end, _ := p.After(r, fairly(t, p, r))
		best, err := oneWorker().Score(t.Context(), p, r)
		require.NoError(t, err)
		require.LessOrEqual(t, end.CardsUp(), best.Cards)
		if r.FaceUp && p.Stock.Len() <= 1 {
			known++
			require.Equal(t, best.Cards, end.CardsUp(), referee.Game{Position: p, Rules: r})
		}
	}
	assert.Greater(t, known, games/25)
}
