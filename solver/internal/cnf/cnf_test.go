package cnf

import (
	"bytes"
	"errors"
	"flag"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"klondike/engine"
	"klondike/engine/notation"
	"klondike/engine/numbering"
	"klondike/solver"
	"klondike/solver/internal/referee"
)

// cadical is what that SAT solver makes of the formula, as a verdict.
func cadical(t *testing.T, p engine.Position, r engine.Rules) solver.Verdict {
	t.Helper()
	if _, err := exec.LookPath("cadical"); err != nil && os.Getenv("CI") == "" {
		t.Skip("cadical is not installed")
	}
	var dimacs bytes.Buffer
	require.NoError(t, Write(&dimacs, p, r))
	cmd := exec.CommandContext(t.Context(), "cadical", "-q", "-n")
	cmd.Stdin = &dimacs
	out, err := cmd.CombinedOutput()
	exit, ok := errors.AsType[*exec.ExitError](err)
	require.True(t, ok, "cadical: %v", err)
	verdict, ok := map[int]solver.Verdict{10: solver.Winnable, 20: solver.Unwinnable}[exit.ExitCode()]
	require.True(t, ok, "cadical: %s", out)
	return verdict
}

var oneWorker = solver.New(solver.Options{Workers: 1})

func solve(t *testing.T, p engine.Position, r engine.Rules) solver.Verdict {
	t.Helper()
	result, err := oneWorker.Solve(t.Context(), p, r)
	require.NoError(t, err)
	return result.Verdict
}

var positionsFlag = flag.Int("positions", 100, "how many small positions to give to cadical; -short gives a fifth")

func positions() int {
	if testing.Short() {
		return *positionsFlag / 5
	}
	return *positionsFlag
}

func TestSmallPositionsAgreeWithTheSolver(t *testing.T) {
	random := rand.New(rand.NewPCG(1, uint64(positions())))
	withWorryBack, unproved := 0, 0
	for i := range positions() {
		want := []solver.Verdict{solver.Winnable, solver.Unwinnable}[i%2]
		p, r := referee.Endgame(random.IntN)
		for solve(t, p, r) != want {
			p, r = referee.Endgame(random.IntN)
		}
		got := cadical(t, p, r)
		if !r.WorryBack || want == solver.Winnable {
			require.Equal(t, want, got, "position %d, %v", i, r)
			continue
		}
		withWorryBack++
		if got != want {
			unproved++
		}
	}
	t.Logf("%d of %d losses with worry-back were left unproved", unproved, withWorryBack)
	assert.LessOrEqual(t, unproved, withWorryBack/10)
}

// Chance positions seldom turn on one rule, so these are picked to: each is lost, and won once that rule is loosened.
func TestPositionsThatTurnOnOneRule(t *testing.T) {
	for name, loosen := range map[string]func(*engine.Rules){
		"one more pass": func(r *engine.Rules) { r.Passes += min(r.Passes, 1) },
		"worry-back":    func(r *engine.Rules) { r.WorryBack = true },
		"face up":       func(r *engine.Rules) { r.FaceUp = true },
		"draw one less": func(r *engine.Rules) { r.Draw = max(r.Draw-1, 1) },
	} {
		t.Run(name, func(t *testing.T) {
			random := rand.New(rand.NewPCG(3, uint64(positions())))
			for found := 0; found < positions()/16; {
				p, strict := referee.Endgame(random.IntN)
				strict.WorryBack = false
				looser := strict
				loosen(&looser)
				if solve(t, p, strict) == solver.Unwinnable && solve(t, p, looser) == solver.Winnable {
					require.Equal(t, solver.Unwinnable, cadical(t, p, strict), "position %d, %v", found, strict)
					require.Equal(t, solver.Winnable, cadical(t, p, looser), "position %d, %v", found, looser)
					found++
				}
			}
		})
	}
}

func TestAKingNeedsOneOfSevenColumns(t *testing.T) {
	for seventh, want := range map[string]solver.Verdict{"7C\nStock:": solver.Unwinnable, "-\nStock: 7C": solver.Winnable} {
		p, err := notation.Parse([]byte("Foundations: 5C KD KH KS\n<6C> KC\nQC\nJC\nTC\n9C\n8C\n" + seventh))
		require.NoError(t, err)
		assert.Equal(t, want, cadical(t, p, engine.Rules{Draw: 3}))
	}
}

func TestWholeDeals(t *testing.T) {
	games := []struct {
		seed  string
		rules engine.Rules
		want  solver.Verdict
	}{
		{"1", engine.Rules{Draw: 3}, solver.Unwinnable},
		{"2", engine.Rules{Draw: 3}, solver.Winnable},
		{"1", engine.Rules{Draw: 3, FaceUp: true, WorryBack: true}, solver.Unwinnable},
	}
	if testing.Short() {
		games = games[:1]
	}
	for _, game := range games {
		p, err := numbering.Deal(numbering.Default, game.seed)
		require.NoError(t, err)
		assert.Equal(t, game.want, solve(t, p, game.rules), "%+v", game)
		assert.Equal(t, game.want, cadical(t, p, game.rules), "%+v", game)
	}
}

func TestEveryVariableIsNamed(t *testing.T) {
	p, r := referee.Endgame(referee.Seeded(2))
	var dimacs strings.Builder
	require.NoError(t, Write(&dimacs, p, r))
	lines := slices.Collect(strings.Lines(dimacs.String()))
	at := slices.IndexFunc(lines, func(line string) bool { return strings.HasPrefix(line, "p cnf ") })
	header := strings.Fields(lines[at])
	assert.Equal(t, strconv.Itoa(len(lines)-at-1), header[3], "clauses")
	variables, err := strconv.Atoi(header[2])
	require.NoError(t, err)
	require.Positive(t, variables)
	for i, line := range lines[at-variables : at] {
		require.Regexp(t, "^c "+strconv.Itoa(i+1)+` \S`, line)
	}
}
