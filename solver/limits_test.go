package solver

import (
	"context"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"klondike/engine"
	"klondike/solver/internal/referee"
)

// longSearch is lost, and takes the search alone hundreds of thousands of nodes.
var longSearch = referee.Deal(31, closed)

// requireIdle checks that a solver has given back all that it borrowed.
func requireIdle(t *testing.T, s *Solver, memory, cores int64) {
	t.Helper()
	require.True(t, s.memory.TryTake(memory), "memory is still on loan")
	require.True(t, s.cores.TryTake(cores), "cores are still on loan")
	s.memory.Give(memory)
	s.cores.Give(cores)
}

func TestEachLimitGivesItsReason(t *testing.T) {
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	for _, method := range methods {
		for reason, options := range map[Reason]Options{
			OutOfNodes:  {Method: method, MaxNodes: 1},
			OutOfTime:   {Method: method, Timeout: time.Nanosecond},
			Interrupted: {Method: method},
		} {
			ctx := t.Context()
			if reason == Interrupted {
				ctx = ended
			}
			for _, rules := range []engine.Rules{closed, worryBack} {
				result, err := New(options).Solve(ctx, longSearch.Position, rules)
				require.NoError(t, err)
				assert.Equal(t, Unknown, result.Verdict, method)
				assert.Equal(t, reason, result.Reason, method)
				assert.Empty(t, result.Moves)
			}
		}
	}
}

func TestLackOfMemoryIsUnknown(t *testing.T) {
	const memory = 1 << 10
	for method, g := range map[Method]referee.Game{
		SearchOnly: longSearch,
		ProverOnly: referee.Deal(31, engine.Rules{Draw: 3, Passes: 3}),
	} {
		s, stopped := New(Options{Method: method, Workers: 4, Memory: memory}), false
		for seed := 1; !stopped && seed < 100; seed++ {
			result := solve(t, s, g)
			stopped = result.Verdict == Unknown
			if stopped {
				assert.Equal(t, OutOfMemory, result.Reason)
			}
			requireIdle(t, s, memory, 4)
			g = referee.Deal(seed, g.Rules)
		}
		assert.True(t, stopped, method)
	}
}

// A solver that was stopped anywhere must go on to give, node for node and move for move, what a new one gives.
func TestAnEarlyStopIsUnknownAndLeavesNothingBehind(t *testing.T) {
	const nodes = 20_000
	roll := referee.Seeded(4)
	for _, method := range methods {
		options, stops := Options{Method: method, Workers: 1, MaxNodes: nodes}, 0
		used := New(options)
		for seed := range 80 {
			g := referee.Deal(seed, referee.AnyRules(roll))
			want, got := solve(t, New(options), g), solve(t, used, g)
			got.Elapsed = want.Elapsed
			require.Equal(t, want, got, g)

			used.options.MaxNodes = int64(1 + roll(int(want.Nodes)+1))
			if early := solve(t, used, g); early.Verdict != want.Verdict {
				require.Equal(t, Unknown, early.Verdict, g)
				require.Equal(t, OutOfNodes, early.Reason)
				require.Less(t, early.Nodes, used.options.MaxNodes+2*engine.DeckSize+NodesPerConflict, "a probe is finished")
				stops++
			}
			used.options.MaxNodes = nodes
			requireIdle(t, used, DefaultMemory, 1)
		}
		require.Greater(t, stops, 20, method)
	}
}

// A small position fills less of each table than the deal before it did, and must read none of the rest.
func TestALargerDealLeavesNothingBehind(t *testing.T) {
	roll := referee.Seeded(5)
	for _, method := range methods {
		options := Options{Method: method, Workers: 1, MaxNodes: 2000}
		used := New(options)
		for seed := range 600 {
			solve(t, used, referee.Deal(seed, referee.AnyRules(roll)))
			g := referee.Small(roll, referee.AnyRules(roll), 30)
			g.Rules.FaceUp = true // which settles more cards
			if used.deal.Load(&g.Position, g.Rules) != nil {
				continue // too large for a key
			}
			want, got := solve(t, New(options), g), solve(t, used, g)
			got.Elapsed = want.Elapsed
			require.Equal(t, want, got, g)
		}
	}
}

func TestBadInputIsRefused(t *testing.T) {
	deal := referee.Deal(1, closed).Position
	bigTalon, deepColumns, cardMissing := deal, deal, deal
	bigTalon.Waste, bigTalon.Columns[0] = deal.Columns[0].Pile, engine.Column{}
	stock := deal.Stock.Cards()
	deepColumns.Stock = engine.NewPile(stock[3:]...)
	deepColumns.Columns[0] = engine.Column{Pile: engine.NewPile(append(stock[:3:3], deal.Columns[0].Top())...), FaceDown: 3}
	cardMissing.Columns[0] = engine.Column{}

	s := New(Options{})
	for cause, g := range map[string]referee.Game{
		"too large: the stock and waste hold 25 cards": {Position: bigTalon, Rules: closed},
		"too large: its columns":                       {Position: deepColumns, Rules: closed},
		"9D is missing":                                {Position: cardMissing, Rules: closed},
		"draw must be":                                 {Position: deal},
	} {
		result, err := s.Solve(t.Context(), g.Position, g.Rules)
		require.ErrorContains(t, err, cause)
		assert.Zero(t, result)
		assert.Equal(t, Winnable, solve(t, s, referee.Deal(2, closed)).Verdict)
	}
}

func TestAWonPositionNeedsNoMoves(t *testing.T) {
	won := engine.Position{Foundations: [...]engine.Rank{engine.King, engine.King, engine.King, engine.King}}
	for _, method := range methods {
		g := referee.Game{Position: won, Rules: worryBack}
		expect(t, "winnable", g, solve(t, New(Options{Method: method}), g))
	}
}

func TestSolvingAllocatesOnlyTheMoves(t *testing.T) {
	s := New(Options{Workers: 1})
	for seed := range 50 {
		g := referee.Deal(seed, closed)
		allocations := testing.AllocsPerRun(2, func() { _, _ = s.Solve(t.Context(), g.Position, g.Rules) })
		assert.LessOrEqual(t, allocations, 2.0, "seed %d", seed)
	}
}
