//go:build unix

package main

import (
	"bufio"
	"bytes"
	"database/sql"
	"encoding/json"
	"errors"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const endless = "1..2000000000"

func outputOf(t *testing.T, args ...string) []byte {
	t.Helper()
	var stderr bytes.Buffer
	cmd := exec.CommandContext(t.Context(), "klondike", args...)
	cmd.Stderr = &stderr
	stdout, err := cmd.Output()
	require.NoError(t, err, "%s", &stderr)
	return stdout
}

func totalsOf(t *testing.T, object []byte) (totals struct{ Deals, Winnable, Unknown int64 }) {
	t.Helper()
	require.NoError(t, json.Unmarshal(object, &totals))
	return totals
}

// killAfter kills a batch a random moment after it has written that many rows. Most often SIGTERM comes first, which
// starts a save, so that the kill lands before, in or after one.
func killAfter(t *testing.T, random *rand.Rand, rows int, args []string) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "klondike", append(args, "--csv", "-")...)
	pipe, err := cmd.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, cmd.Start())
	lines := bufio.NewScanner(pipe)
	for range rows {
		require.True(t, lines.Scan(), "the batch failed")
	}
	go func() { _, _ = io.Copy(io.Discard, pipe) }()
	grace := 10 * time.Millisecond
	if random.IntN(4) > 0 {
		_ = cmd.Process.Signal(syscall.SIGTERM)
		grace = time.Millisecond << random.IntN(12)
	}
	kill := time.AfterFunc(time.Duration(random.Int64N(int64(grace))), func() { _ = cmd.Process.Kill() })
	defer kill.Stop()
	_ = cmd.Wait()
}

func TestARunKilledAtRandomEqualsACleanOne(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "run.db")
	args := []string{"batch", "1..4000", "--workers", "2"}
	random := rand.New(rand.NewPCG(1, 2))
	stride := 1
	if testing.Short() {
		stride = 4
	}
	for round := 0; round < 24; round += stride {
		killAfter(t, random, max(round-6, 0)*150, append(args, "--out", path)) // the first few at the file's birth
	}
	effort := regexp.MustCompile(`(?m),\d+,\d+,$`)
	verdicts := func(args ...string) string {
		return effort.ReplaceAllString(string(outputOf(t, append(args, "--csv", "-")...)), "")
	}
	clean := verdicts(args...)
	require.Equal(t, clean, verdicts(append(args, "--out", path)...))
	totals := totalsOf(t, outputOf(t, "report", path, "--json"))
	assert.EqualValues(t, 4000, totals.Deals)
	assert.EqualValues(t, strings.Count(clean, ",winnable"), totals.Winnable)
	assert.NotContains(t, string(outputOf(t, "report", path)), "Overlap")
}

func TestARunningBatchSavesAndStopsOnASignal(t *testing.T) {
	t.Parallel()
	path, csv := filepath.Join(t.TempDir(), "run.db"), filepath.Join(t.TempDir(), "rows.csv")
	var stdout bytes.Buffer
	cmd := exec.CommandContext(t.Context(), "klondike", "batch", endless, "--workers", "1", "--out", path, "--csv", csv, "--json")
	cmd.Stdout = &stdout
	require.NoError(t, cmd.Start())
	require.Eventually(t, func() bool {
		text, _ := exec.CommandContext(t.Context(), "klondike", "report", path).Output()
		return bytes.Contains(text, []byte("Win rate"))
	}, time.Minute, 300*time.Millisecond)

	require.NoError(t, cmd.Process.Signal(syscall.SIGTERM))
	require.EqualError(t, cmd.Wait(), "exit status 130")
	printed := totalsOf(t, stdout.Bytes())
	assert.Zero(t, printed.Unknown)
	assert.Equal(t, printed.Deals, totalsOf(t, outputOf(t, "report", path, "--json")).Deals)
	rows, err := os.ReadFile(csv)
	require.NoError(t, err)
	assert.EqualValues(t, printed.Deals+1, bytes.Count(rows, []byte("\n")))
}

func TestAClosedPipeEndsABatchQuietly(t *testing.T) {
	t.Parallel()
	var stderr bytes.Buffer
	cmd := exec.CommandContext(t.Context(), "klondike", "batch", endless, "--jsonl", "-")
	cmd.Stderr = &stderr
	pipe, err := cmd.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, cmd.Start())
	line, err := bufio.NewReader(pipe).ReadString('\n')
	require.NoError(t, err)
	assert.Contains(t, line, `"seed":"1"`)
	require.NoError(t, pipe.Close())
	require.EqualError(t, cmd.Wait(), "exit status 141")
	assert.Empty(t, stderr.String())
}

func TestAStoredWinThatIsFoundLostIsAFailure(t *testing.T) {
	t.Parallel()
	path, deals := filepath.Join(t.TempDir(), "run.db"), filepath.Join(t.TempDir(), "deals.txt")
	require.NoError(t, os.WriteFile(deals, outputOf(t, "deal", "1", "--format", "line"), 0o600))
	args := []string{"batch", "--deals", deals, "--out", path}
	outputOf(t, args...)
	db, err := sql.Open("sqlite", path)
	require.NoError(t, err)
	_, err = db.ExecContext(t.Context(), "UPDATE results SET won = 1")
	require.NoError(t, errors.Join(err, db.Close()))

	output, err := exec.CommandContext(t.Context(), "klondike", append(args, "--jsonl", "-")...).CombinedOutput()
	require.EqualError(t, err, "exit status 1")
	assert.Regexp(t, `\Aklondike: line 1: a fault in the solver.* stored as winnable.*\n\z`, string(output))
}

// The run file is never made anew. The first release wrote it, with "--workers 1 --max-nodes 300", from a list that has
// every form of deal, and boards with no marks.
func TestARunOfDealsInFormat1Resumes(t *testing.T) {
	const fixture = "../../testdata/runs/format-1-deals"
	stored, err := os.ReadFile(fixture + ".db")
	require.NoError(t, err)
	path := filepath.Join(t.TempDir(), "run.db")
	require.NoError(t, os.WriteFile(path, stored, 0o600))
	assert.Contains(t, string(outputOf(t, "report", path, "--json")), `"deals":7,"face_up_unasked":2,"winnable":4,`)
	assert.Contains(t, string(outputOf(t, "batch", "--deals", fixture+".txt", "--out", path, "--json")), `"resumed":4`)
	assert.Contains(t, string(outputOf(t, "report", path, "--json")), `"deals":7,"face_up_unasked":2,"winnable":7`)
}

// The run file is never made anew. It came from "batch 1..20 --measure difficulty --workers 1 --max-nodes 200", in a
// release that stored a value for every deal: 0 for the lost seeds 1 and 15, and 0 or 1 for the nine unknown ones.
func TestAStoredDifficultyCountsOnlyForAWinnableDeal(t *testing.T) {
	stored, err := os.ReadFile("../../testdata/runs/format-2-difficulty.db")
	require.NoError(t, err)
	old, shard := filepath.Join(t.TempDir(), "old.db"), filepath.Join(t.TempDir(), "shard.db")
	require.NoError(t, os.WriteFile(old, stored, 0o600))
	rate := func(args ...string) string {
		return string(outputOf(t, append([]string{"batch", "1..20", "--measure", "difficulty"}, args...)...))
	}
	assert.Regexp(t, `"winnable":9,.*"count":9,.*"histogram":\{"0":4,"1":1,"2":1,"3":1,"4":1,"9":1\}`,
		string(outputOf(t, "report", old, "--json")))

	rows := rate("--out", old, "--max-nodes", "200", "--csv", "-")
	assert.Contains(t, rows, "\n1,unwinnable,203,94,,,true\n2,winnable,272,6927,,0,true\n")
	assert.Contains(t, rows, "\n20,unknown,206,4866,max-nodes,,false\n")
	rows = rate("--out", old, "--max-nodes", "200", "--jsonl", "-")
	assert.Equal(t, 11, strings.Count(rows, `"difficulty":null,"simple_wins":null`))
	assert.Equal(t, 4, strings.Count(rows, `"difficulty":"hard"`))

	rate("--out", shard, "--shard", "0/2")
	assert.Regexp(t, `"winnable":12,.*"count":12,`, string(outputOf(t, "report", old, shard, "--json")))

	const whole = `"winnable":17,.*"count":17,.*"histogram":\{"0":11,"1":2,"2":1,"3":1,"4":1,"9":1\}`
	assert.Regexp(t, whole, rate("--json"))
	assert.Regexp(t, whole+`.*"resumed":11`, rate("--out", old, "--json"))
	assert.Regexp(t, whole, string(outputOf(t, "report", old, shard, "--json")))
}

// The run file is never made anew. It came from "batch 5..6 --measure play --workers 1 --max-nodes 500", in a release that
// did not name its player. That player got six cards up in seed 6, whose verdict was left unknown.
func TestAStoredPlayRunIsFinishedAndKeepsItsGames(t *testing.T) {
	stored, err := os.ReadFile("../../testdata/runs/format-2-play.db")
	require.NoError(t, err)
	old, next := filepath.Join(t.TempDir(), "old.db"), filepath.Join(t.TempDir(), "next.db")
	require.NoError(t, os.WriteFile(old, stored, 0o600))
	assert.EqualValues(t, 1, totalsOf(t, outputOf(t, "report", old, "--json")).Unknown)

	rows := outputOf(t, "batch", "5..6", "--measure", "play", "--out", old, "--csv", "-")
	assert.Regexp(t, `\n5,winnable,.*,52,true\n6,winnable,.*,6,true\n$`, string(rows))
	outputOf(t, "batch", "7..7", "--measure", "play", "--out", next)
	assert.EqualValues(t, 3, totalsOf(t, outputOf(t, "report", old, next, "--json")).Deals)
}
