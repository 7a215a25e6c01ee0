package solver

import (
	"encoding/csv"
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"klondike/engine"
	"klondike/engine/notation"
	"klondike/solver/internal/referee"
)

var (
	closed    = engine.Rules{Draw: 3}
	worryBack = engine.Rules{Draw: 3, WorryBack: true}
)

const verdictsDir = "../testdata/verdicts"

// readTable is the rows of a file of verdicts, without its header.
func readTable(t *testing.T, name string) [][]string {
	file, err := os.Open(filepath.Join(verdictsDir, name))
	require.NoError(t, err)
	defer file.Close()
	reader := csv.NewReader(file)
	reader.Comma = '\t'
	rows, err := reader.ReadAll()
	require.NoError(t, err)
	return rows[1:]
}

// expect checks a verdict, and that moves come with a win and with nothing else.
func expect(t *testing.T, want string, g referee.Game, got Result) {
	t.Helper()
	require.Equal(t, want, got.Verdict.String(), g)
	require.Empty(t, got.Reason)
	if got.Verdict == Winnable {
		require.NoError(t, engine.Verify(g.Position, g.Rules, got.Moves), g)
	} else {
		require.Empty(t, got.Moves)
	}
}

func TestReferenceVerdicts(t *testing.T) {
	for _, c := range []struct {
		file   string
		column int
		rules  engine.Rules
		alone  int // seeds that each method also tries alone
	}{
		{"four-games.tsv", 1, closed, 200},
		{"four-games.tsv", 2, worryBack, 200},
		{"four-games.tsv", 3, engine.Rules{Draw: 3, FaceUp: true}, 200},
		{"four-games.tsv", 4, engine.Rules{Draw: 3, FaceUp: true, WorryBack: true}, 200},
		{"three-passes.tsv", 1, engine.Rules{Draw: 3, Passes: 3}, 30},
		{"locks.tsv", 1, worryBack, 0},
	} {
		t.Run(c.file+"/"+c.rules.String(), func(t *testing.T) {
			auto, decided := New(Options{Workers: 1, MaxNodes: 1e8}), 0
			alone := newPanel().solvers[1:]
			for i, row := range readTable(t, c.file) {
				seed, err := strconv.Atoi(row[0])
				require.NoError(t, err)
				g := referee.Deal(seed, c.rules)
				expect(t, row[c.column], g, solve(t, auto, g))
				for _, s := range alone {
					if i >= c.alone {
						break
					}
					if result := solve(t, s, g); result.Verdict != Unknown {
						expect(t, row[c.column], g, result)
						decided++
					}
				}
			}
			assert.GreaterOrEqual(t, decided, c.alone, "the methods alone should decide half")
		})
	}
}

func TestTheProverAloneGetsPastEveryLock(t *testing.T) {
	s := New(Options{Method: ProverOnly, MaxNodes: 1e6})
	for _, row := range readTable(t, "locks.tsv") {
		seed, err := strconv.Atoi(row[0])
		require.NoError(t, err)
		g := referee.Deal(seed, worryBack)
		expect(t, row[1], g, solve(t, s, g))
	}
}

func TestTraps(t *testing.T) {
	position, err := os.ReadFile(filepath.Join(verdictsDir, "needs-worry-back.json"))
	require.NoError(t, err)
	for _, row := range append(readTable(t, "traps.tsv"),
		[]string{"needs-worry-back", "unwinnable", "winnable", string(position)}) {
		p, err := notation.Parse([]byte(row[3]))
		require.NoError(t, err)
		for _, method := range methods {
			t.Run(row[0]+"/"+method.String(), func(t *testing.T) {
				s := New(Options{Method: method, MaxNodes: 1e7})
				for i, rules := range []engine.Rules{closed, worryBack} {
					g := referee.Game{Position: p, Rules: rules}
					expect(t, row[1+i], g, solve(t, s, g))
				}
			})
		}
	}
}
