package prover

import (
	"context"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"klondike/engine"
	"klondike/solver/internal/budget"
	"klondike/solver/internal/packed"
	"klondike/solver/internal/referee"
	"klondike/solver/internal/search"
)

// searchForWins finds wins with the depth-first search, which knows nothing of events or clauses.
func (a *auditor) searchForWins(nodes int64) func(referee.Game) []engine.Move {
	var d packed.Deal
	complete := search.NewComplete(budget.NewPool(0), budget.NewPool(1<<30))
	return func(g referee.Game) []engine.Move {
		var m budget.Meter
		m.Start(context.Background(), 0, 0)
		require.NoError(a, d.Load(&g.Position, g.Rules))
		complete.Start(&d)
		defer complete.Release()
		if complete.Run(&m, nodes) != packed.Won {
			return nil
		}
		moves, err := d.Expand(complete.AppendLine(nil))
		require.NoError(a, err)
		return moves
	}
}

// holdTo checks every clause of a few runs against every win, and counts the clauses.
func (a *auditor) holdTo(wins [][]engine.Move) (clauses int) {
	var histories []*history
	for _, win := range wins {
		histories = append(histories, a.historyOf(win))
	}
	for _, whims := range []int{0, 4, 12} {
		outcome := a.prove(150, whims, func(c clause) {
			clauses++
			for i, h := range histories {
				if !h.obeys(c) {
					require.Failf(a, "a win breaks a clause", "clause: %v\nwin: %v\n%v", c, wins[i], a.game)
				}
			}
		})
		require.False(a, whims == 0 && outcome == packed.Lost, a.game)
	}
	return clauses
}

func bringsBack(win []engine.Move) bool {
	return slices.ContainsFunc(win, func(m engine.Move) bool { return m.From == engine.Foundation })
}

func TestWinsOfRealDealsObeyEveryClause(t *testing.T) {
	a, clauses, broughtBack := newAuditor(t, 3), 0, 0
	find := a.searchForWins(1000)
	for seed := range 300 * *effort {
		g := referee.Deal(seed, referee.AnyRules(a.roll))
		g, _ = g.Wander(a.roll, a.roll(2)*a.roll(30))
		if win := find(g); win != nil && a.load(g, a.anyCuts()) {
			wins := [][]engine.Move{win, g.OddWin(a.roll, 6, find), g.OddWin(a.roll, 24, find)}
			if slices.ContainsFunc(wins, bringsBack) {
				broughtBack++
			}
			clauses += a.holdTo(wins)
		}
	}
	t.Log(clauses, "clauses;", broughtBack, "deals with a win that brings cards back")
	require.Greater(t, clauses, 3000)
	require.Greater(t, broughtBack, 20)
}

func TestTheRefereesWinsObeyEveryClause(t *testing.T) {
	a, clauses := newAuditor(t, 4), 0
	for range 500 * *effort {
		g := referee.Small(a.roll, referee.AnyRules(a.roll), 20)
		if win, _ := g.Search(300); win != nil && a.load(g, a.anyCuts()) {
			clauses += a.holdTo([][]engine.Move{win})
		}
	}
	t.Log(clauses, "clauses")
	require.Greater(t, clauses, 300)
}

// These deals can be won only with worry-back, and each has a lock in the way.
func TestWinsThroughLocksObeyEveryClause(t *testing.T) {
	a, locks := newAuditor(t, 5), 0
	for _, seed := range []int{108796, 152598, 248487, 394384, 452439, 606120, 613334, 614614, 654716, 852079} {
		g := referee.Deal(seed, engine.Rules{Draw: 3, WorryBack: true})
		require.True(t, a.load(g, packed.CutLocks))
		require.Equal(t, packed.Won, a.prove(10_000, 0, func(clause) {}))
		win, err := a.deal.Expand(a.prover.AppendLine(nil))
		require.NoError(t, err)
		require.True(t, bringsBack(win))
		history, check := a.historyOf(win), a.escapes(3000)
		for _, whims := range []int{0, 2, 4, 6} {
			a.prove(1000, whims, func(c clause) {
				require.True(t, history.obeys(c), "a win breaks a clause: %v\n%v", c, g)
				if a.restsOnLock() {
					locks++
					check(c)
				}
			})
		}
	}
	t.Log(locks, "clauses about locks")
	require.Positive(t, locks)
}
