package answer

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"klondike/cmd/internal/answer/words"
	"klondike/engine"
	"klondike/engine/numbering"
	"klondike/solver"
	"klondike/solver/analysis"
)

var closed = engine.DefaultRules()

// sample is how many cases a test tries, without and with -short.
func sample(full, short int) int {
	if testing.Short() {
		return short
	}
	return full
}

func question(seed int, limits solver.Options) Question {
	return Question{Game{Seed: strconv.Itoa(seed), Numbering: numbering.Default, Rules: closed}, limits}
}

func solved(t *testing.T, q Question) Solution {
	t.Helper()
	a, err := Solve(t.Context(), q, SolveRequest{TryWorryBack: true})
	require.NoError(t, err)
	return a
}

func mentionsWorryBack(a Solution) bool { return strings.Contains(a.Text(words.Plain), "--worry-back") }

func TestWorryBackIsMentionedExactlyWhenItWins(t *testing.T) {
	s, mentions := solver.New(solver.Options{Workers: 1}), 0
	for seed := 1; seed <= sample(500, 100); seed++ {
		deal, err := numbering.Deal(numbering.Default, strconv.Itoa(seed))
		require.NoError(t, err)
		strict, err := s.Solve(t.Context(), deal, closed)
		require.NoError(t, err)
		if strict.Verdict == solver.Winnable {
			continue
		}
		looser, err := s.Solve(t.Context(), deal, engine.Rules{Draw: 3, WorryBack: true})
		require.NoError(t, err)
		a := solved(t, question(seed, solver.Options{}))
		assert.Equal(t, solver.Unwinnable, a.Verdict)
		assert.Empty(t, a.Moves)
		assert.Equal(t, looser.Verdict == solver.Winnable, mentionsWorryBack(a), "seed %d", seed)
		if mentionsWorryBack(a) {
			mentions++
		}
	}
	assert.Positive(t, mentions)
}

func TestTheSearchWithWorryBackKeepsToTheLimits(t *testing.T) {
	q := question(82, solver.Options{Workers: 1})
	loss := solved(t, q)
	require.True(t, mentionsWorryBack(loss))
	q.Rules.WorryBack = true
	win := solved(t, q)

	short := solved(t, question(82, solver.Options{Workers: 1, MaxNodes: win.Nodes + loss.Nodes/2}))
	assert.Equal(t, solver.Unwinnable, short.Verdict)
	assert.False(t, mentionsWorryBack(short), "one limit covers both searches")

	ended, cancel := context.WithCancel(t.Context())
	cancel()
	wins, err := loss.worryBackWins(ended, solver.Options{}, loss.result)
	require.NoError(t, err)
	assert.False(t, wins)
}

func TestADeadlineIsATimeoutAndACancellationAnInterrupt(t *testing.T) {
	a, err := Replay(t.Context(), question(2, solver.Options{Timeout: time.Nanosecond}), nil)
	require.NoError(t, err)
	assert.Equal(t, solver.OutOfTime, a.Reason)

	ended, cancel := context.WithCancel(t.Context())
	cancel()
	a, err = Replay(ended, question(2, solver.Options{Timeout: time.Hour}), nil)
	require.NoError(t, err)
	assert.Equal(t, solver.Interrupted, a.Reason)
}

func TestFindGivesTheSameOnAnyNumberOfWorkers(t *testing.T) {
	find := func(workers int) (Finding, [][]string) {
		var wins [][]string
		request := FindRequest{Count: 4, Difficulty: analysis.Easy, WholeRows: true}
		a, err := Find(t.Context(), question(1, solver.Options{Workers: workers}), request, func(row Rated) error {
			wins = append(wins, row.Moves)
			return engine.Verify(row.position, closed, row.result.Moves)
		})
		require.NoError(t, err)
		require.NoError(t, a.Shortfall())
		return a, wins
	}
	alone, winsAlone := find(1)
	together, winsTogether := find(6)
	assert.Equal(t, alone, together)
	assert.Equal(t, winsAlone, winsTogether)
	assert.Equal(t, strconv.Itoa(alone.Deals), alone.Seeds[3], "no deal after the last is counted")
}

func TestErrorsTellBadInputFromFailure(t *testing.T) {
	g := question(2, solver.Options{}).Game
	_, err := Verify(g, &Text{Name: "the list", Content: "draw"})
	require.ErrorIs(t, err, engine.ErrNotWon)
	assert.False(t, IsBadInput(err))

	_, err = Verify(g, &Text{Name: "the list", Content: "8C:6-4 8X:6-9"})
	require.ErrorContains(t, err, "the list: ")
	assert.True(t, IsBadInput(err))

	var invalid game
	invalid.Rules = closed
	_, err = invalid.solve(t.Context(), solver.New(solver.Options{}), solver.Briefly)
	assert.True(t, IsBadInput(err), "a position without its cards")

	fault := fmt.Errorf("%w: the win does not replay", solver.ErrFault)
	assert.False(t, IsBadInput(fromSolver(fault)))
	assert.False(t, IsBadInput(BadInput(fault)))
}
