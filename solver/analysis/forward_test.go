package analysis

import (
	"context"
	"fmt"
	"maps"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"klondike/engine"
	"klondike/solver"
	"klondike/solver/internal/referee"
)

// A meddler stands between analysis and the solver. It counts the questions, and may spoil the answers.
type meddler struct {
	*solver.Solver
	asked int
	spoil func(*solver.Result) error
}

func (m *meddler) Solve(ctx context.Context, p engine.Position, r engine.Rules) (solver.Result, error) {
	m.asked++
	result, err := m.Solver.Solve(ctx, p, r)
	if err == nil && m.spoil != nil {
		err = m.spoil(&result)
	}
	return result, err
}

func hintBy(ctx context.Context, s decider, p engine.Position, r engine.Rules) (Hint, error) {
	j := &judge{ctx: ctx, solver: s, rules: r}
	h := j.hint(p.Under(r))
	return h, j.err
}

// followHints plays a game to its win, and returns the moves. No hint may need many more solves than there are moves.
func followHints(t *testing.T, s *solver.Solver, p engine.Position, r engine.Rules) (moves []engine.Move) {
	t.Helper()
	for visited := map[engine.Position]bool{}; !p.Won(); {
		require.False(t, visited[p], "a circle: %v", moves)
		visited[p] = true
		counted := &meddler{Solver: s}
		advice, err := hintBy(t.Context(), counted, p, r)
		require.NoError(t, err)
		require.NotNil(t, advice.Best, "no way on after %v", moves)
		require.Less(t, counted.asked, len(advice.Moves)+50, "after %v", moves)
		require.NoError(t, p.Apply(r, *advice.Best))
		moves = append(moves, *advice.Best)
	}
	return moves
}

func TestFollowingHintsWins(t *testing.T) {
	t.Parallel()
	for _, r := range someGames(2) {
		for p := range quickWins(t, r, 1) {
			followHints(t, oneWorker(), p, r)
		}
	}
}

func TestFollowingHintsWinsSmallGamesUnderAnyRules(t *testing.T) {
	s, roll := oneWorker(), referee.Seeded(1)
	for won := 0; won < sample(60); {
		p, r := referee.Endgame(roll)
		if result, err := s.Solve(t.Context(), p, r); err == nil && result.Verdict == solver.Winnable {
			followHints(t, s, p, r)
			won++
		}
	}
}

// The file lists the first such seeds of each game, as `batch` finds them.
func TestFollowingHintsWinsDealsThatOnlyWorryBackWins(t *testing.T) {
	text, err := os.ReadFile("testdata/only-with-worry-back.tsv")
	require.NoError(t, err)
	rows := strings.Split(strings.TrimSpace(string(text)), "\n")[1:]
	require.GreaterOrEqual(t, len(rows), 200)
	if *effort == 1 {
		rows = []string{rows[0], rows[100], rows[150], rows[200]}[:sample(4)] // closed, face up, Draw 1, limited passes
	}
	for _, row := range rows {
		t.Run(row, func(t *testing.T) {
			t.Parallel()
			seed, r := 0, engine.Rules{WorryBack: true}
			_, err := fmt.Sscan(row, &seed, &r.Draw, &r.Passes, &r.FaceUp)
			require.NoError(t, err)
			s, p := oneWorker(), dealOf(t, seed)
			strict, err := s.Solve(t.Context(), p, withoutWorryBack(r))
			require.NoError(t, err)
			require.Equal(t, solver.Unwinnable, strict.Verdict)
			require.NoError(t, engine.Verify(p, r, followHints(t, s, p, r)))
		})
	}
}

// Hints would miss a win, or circle, if reversible moves could lead to an irreversible one that no rearrangement offers.
func TestRearrangementsOfferEveryIrreversibleMoveThatCanBeReached(t *testing.T) {
	const horizon = 300 // positions
	roll, compared := referee.Seeded(2), 0
	games := sample(300)
	for range games {
		g := referee.Small(roll, referee.AnyRules(roll), 12)
		start, r := g.Position.Under(g.Rules), g.Rules
		offers := func(found map[triedMove]bool, p *engine.Position) (reversible []engine.Move) {
			for _, m := range p.Moves(r) {
				if next, _ := p.Play(r, m); !m.IsDraw() && isIrreversible(p, r, m) {
					found[triedMove{m.Card, next.Foundations}] = true
				} else if !m.IsDraw() {
					reversible = append(reversible, m)
				}
			}
			return reversible
		}
		want, got := map[triedMove]bool{}, map[triedMove]bool{}
		queue, seen := []engine.Position{start}, map[engine.Position]bool{start: true}
		for ; len(queue) > 0 && len(seen) < horizon; queue = queue[1:] {
			for _, m := range offers(want, &queue[0]) {
				if next, _ := queue[0].Play(r, m); !seen[next] {
					seen[next], queue = true, append(queue, next)
				}
			}
		}
		compared += len(want)
		tried := 0
		for p, way := range rearrangements(start, r) {
			reached, err := start.After(r, way)
			require.NoError(t, err)
			require.Equal(t, reached, p)
			offers(got, &p)
			maps.DeleteFunc(want, func(offer triedMove, _ bool) bool { return got[offer] })
			tried++
			if len(want) == 0 && tried >= horizon {
				break // more rearrangements could only offer more
			}
		}
		require.Empty(t, want, g)
	}
	assert.Greater(t, compared, 2*games)
}

func TestAHintThatRunsOutOfTimeMovesNoKingToAndFro(t *testing.T) {
	r, hints := engine.Rules{Draw: 3, WorryBack: true}, 0
	for p, win := range quickWins(t, r, sample(2)) {
		for _, m := range win {
			late, stop := context.WithCancel(t.Context())
			once := &meddler{Solver: oneWorker(), spoil: func(*solver.Result) error { stop(); return nil }}
			advice, err := hintBy(expired{late}, once, p, r)
			require.NoError(t, err)
			if advice.Best != nil && advice.Best.From.IsColumn() && advice.Best.To.IsColumn() {
				require.True(t, advice.Best.Card.Rank() != engine.King || isIrreversible(&p, r, *advice.Best))
				hints++
			}
			require.NoError(t, p.Apply(r, m))
		}
	}
	assert.Positive(t, hints)
}

// expired is a context whose cancellation looks like a deadline, so that a test can choose the moment.
type expired struct{ context.Context }

func (e expired) Err() error {
	if e.Context.Err() != nil {
		return context.DeadlineExceeded
	}
	return nil
}

func TestAnIllegalMoveInAHintIsAFault(t *testing.T) {
	p := dealOf(t, 2)
	j := &judge{ctx: t.Context(), solver: oneWorker(), rules: drawThree}
	faceDown := engine.Move{Card: p.Columns[6].At(0), From: 7, To: engine.Foundation}
	result := j.solveAfter(p, j.solve(p), engine.Draw(), faceDown)
	require.ErrorIs(t, j.err, solver.ErrFault)
	assert.Equal(t, solver.Unknown, result.Verdict)
}

func TestAFaultInTheSolverIsNeverSwallowed(t *testing.T) {
	p := dealOf(t, 2)
	sound := &meddler{Solver: oneWorker()}
	_, err := hintBy(t.Context(), sound, p, drawThree)
	require.NoError(t, err)
	for failing := 1; failing <= sound.asked; failing++ {
		faulty := &meddler{Solver: oneWorker()}
		faulty.spoil = func(*solver.Result) error {
			if faulty.asked == failing {
				return solver.ErrFault
			}
			return nil
		}
		_, err = hintBy(t.Context(), faulty, p, drawThree)
		require.ErrorIs(t, err, solver.ErrFault)
	}
}
