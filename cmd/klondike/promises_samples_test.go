package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"klondike/cmd/internal/answer"
)

// sampleCommands run in order in one folder. With the requests of testdata/api/requests.jsonl, they show every JSON key,
// CSV column and format, and each exit status that needs no signal.
var sampleCommands = []string{
	"solve 2 --json",
	"solve 1 --json",
	"solve 2 --json --after draw.txt",
	"solve 2 --json --max-nodes 1",
	"solve 1 --expect winnable",
	"solve 2 --json --shortest",
	"solve 1 --json --shortest",
	"solve 2 --json --shortest --max-nodes 1000",
	"solve --file tight.txt --after blunder.txt --json --score",
	"solve 2 --json --score --max-nodes 1",
	"solve two",
	"solve 5003 --json --proof proof.txt",
	"verify 5003 --json --proof proof.txt",
	"verify 2 --proof proof.txt",
	"verify 2 --proof draw.txt",
	"batch 1..2 --json --measure proof --jsonl proved.jsonl",
	"batch 1..1 --jsonl - --measure proof",
	"verify --json --jsonl proved.jsonl",
	"explain 2 --json --passes 1",
	"explain 700229 --json --passes 3",
	"solve --file one-win.txt --shortest --moves-out - --moves-format plain",
	"solve --file one-win.txt --shortest --moves-out - --moves-format letters",
	"solve --file one-win.txt --shortest --moves-out - --moves-format klondike-solver",
	"solve --file one-win.txt --shortest --moves-out - --moves-format ksolve",
	"deal 2 --format line",
	"deal 2 --format board",
	"deal 2 --format solvitaire",
	"deal 2 --format digits",
	"deal 2 --format names",
	"deal 2 --format board --after draws.txt --draw 24 --passes 2",
	"verify 2 --moves draw.txt",
	"verify --file won.txt --moves last.txt --json",
	"hint 2 --json",
	"hint 2 --json --max-nodes 1",
	"hint --file unseen.txt --json --samples 2",
	"hint --file unseen.txt --json --samples 2 --timeout 1ns",
	"explain 1 --json",
	"explain 2 --json --max-nodes 1 --moves draw.txt",
	"explain --file tight.txt --json --moves blunder.txt",
	"explain --file tight.txt --json --moves blunder.txt --fair",
	"deal 2 --json --format line",
	"play 2 --json",
	"play 2 --json --timeout 1ns",
	"replay 2 --json",
	"replay 2 --json --max-nodes 1",
	"find --json --count 1 --difficulty hard",
	"find --jsonl - --count 1",
	"find --json --count 1 --shortest",
	"find --jsonl - --count 1 --shortest",
	"find --count 1 --shortest --max-nodes 1000",
	"batch 1..20 --json --out closed.run",
	"batch 1..20 --json --out open.run --face-up",
	"batch 2..2 --csv -",
	"batch --deals deals.txt --jsonl -",
	"batch --deals deals.txt --csv -",
	"batch 1..3 --json --out rated.run --measure difficulty",
	"batch 2..2 --csv - --measure difficulty",
	"batch --deals deals.txt --csv - --measure difficulty",
	"batch 2..2 --jsonl - --measure difficulty",
	"batch 2..2 --jsonl - --measure shortest",
	"batch 2..2 --jsonl - --measure score",
	"deal 2 --face-up --format board > face-up.txt",
	"batch --deals face-up.txt --json",
	"batch 2..3 --json --measure play",
	"batch 2..2 --jsonl - --measure play",
	"batch 2..3 --json --measure play --out played.run",
	"batch 2..3 --json --measure play --out vegas.run --passes 3",
	"batch 2..3 --out verdicts.run",
	"report played.run --json --against vegas.run",
	"report played.run --json --against verdicts.run",
	"batch 1..4 --shard 0/2 --out shard.run",
	"batch 6..6 --out later.run",
	"report shard.run --json",
	"report verdicts.run later.run --json",
	"report verdicts.run --json --table",
	"report rated.run --json",
	"report rated.run closed.run",
	"report closed.run --json",
	"report closed.run --json --against open.run",
	"bench --json --workers 2 --max-nodes 1",
	"bench --json --workers 1 --max-nodes 1 --against bench.json",
}

var sampleFiles = map[string]string{
	"bench.json":  `{"suites": [{"name": "typical", "rules":{"draw":3}, "deals": 2000, "nodes": 9, "seconds": 1}], "signature": 9}`,
	"draw.txt":    "draw",
	"draws.txt":   "draw draw",
	"won.txt":     "Foundations: KC KD KH QS\nKS\n-\n-\n-\n-\n-\n-",
	"last.txt":    "KS:1-F",
	"deals.txt":   "Game: 1",
	"one-win.txt": "Foundations: KC KD KH 10S\nStock: JS\n<KS> QS\n-\n-\n-\n-\n-\n-",
	"blunder.txt": "draw JD:W-2",
	"tight.txt":   "Foundations: 10C 9D 9H JS\nStock: JD\n<JC> <QC> <10D> <10H> JH\nKD QS\nKH\nKC QD\nKS QH\n-\n-",
	"unseen.txt": `Foundations: KC KD JH JS
Stock: ??
<??> QH
QS
-
-
-
-
-`,
}

func offeredOutput(t *testing.T) (offered []string) {
	t.Helper()
	folder := t.TempDir()
	for name, content := range sampleFiles {
		require.NoError(t, os.WriteFile(filepath.Join(folder, name), []byte(content), 0o666))
	}
	for _, line := range sampleCommands {
		command, saveAs, isSaved := strings.Cut(line, " > ")
		args := strings.Fields(command)
		cmd := exec.CommandContext(t.Context(), "klondike", args...)
		cmd.Dir = folder
		stdout, _ := cmd.Output()
		if isSaved {
			require.NoError(t, os.WriteFile(filepath.Join(folder, saveAs), stdout, 0o666))
		}
		offered = append(offered, fmt.Sprintf("status of %s is %d", line, cmd.ProcessState.ExitCode()))
		if strings.Contains(line, "--json") {
			offered = append(offered, keys(t, args[0], stdout)...)
		}
		if strings.Contains(line, "--csv") {
			offered = append(offered, columns(args, string(stdout))...)
		} else if strings.Contains(line, "format ") && !strings.Contains(line, "--json") {
			offered = append(offered, fmt.Sprintf("text of %s is %q", line, stdout))
		}
	}

	// No timeout is sure to fall between a verdict and its knot, so this answer is made by hand.
	late, err := json.Marshal(answer.Explanation{OutOfTime: true})
	require.NoError(t, err)
	isOther := func(line string) bool { return !strings.Contains(line, "timeout") }
	return append(offered, slices.DeleteFunc(keys(t, "explain", late), isOther)...)
}

func columns(args []string, csv string) (offered []string) {
	command := args[0]
	for _, flag := range []string{"--deals", "--measure"} {
		if slices.Contains(args, flag) {
			command += " " + flag
		}
	}
	header, _, _ := strings.Cut(csv, "\n")
	for i, column := range strings.Split(header, ",") {
		offered = append(offered, fmt.Sprintf("csv %s column %d is %s", command, i+1, column))
	}
	return offered
}

// offeredAPI is the keys of the sample requests that are answered, and the keys of every reply.
func offeredAPI(t *testing.T) (offered []string) {
	t.Helper()
	requests, err := fs.ReadFile(checkout, "testdata/api/requests.jsonl")
	require.NoError(t, err)
	server := exec.CommandContext(t.Context(), "klondike", "serve", "--stdio", "--timeout", "0")
	server.Stdin = bytes.NewReader(requests)
	replies, err := server.Output()
	require.NoError(t, err)
	for line := range bytes.Lines(requests) {
		var request map[string]any
		require.NoError(t, json.Unmarshal(line, &request))
		var reply []byte
		reply, replies, _ = bytes.Cut(replies, []byte("\n"))
		offered = append(offered, keys(t, fmt.Sprint(request["command"]), reply)...)
		if !bytes.HasPrefix(reply, []byte(`{"error"`)) {
			for key := range request {
				offered = append(offered, fmt.Sprintf("api %s takes %s", request["command"], key))
			}
		}
	}
	return offered
}

// keys lists the paths to the values in a command's JSON, with their types.
func keys(t *testing.T, command string, text []byte) []string {
	t.Helper()
	var object any
	require.NoError(t, json.Unmarshal(text, &object), "%s: %s", command, text)
	return paths("json "+command+" ", object)
}

func paths(path string, value any) (found []string) {
	switch value := value.(type) {
	case map[string]any:
		for key, inner := range value {
			if strings.HasSuffix(path, ".histogram") {
				key = "VALUE"
			}
			found = append(found, paths(path+"."+key, inner)...)
		}
	case []any:
		found = append(found, path+" list")
		for _, inner := range value {
			found = append(found, paths(path+"[]", inner)...)
		}
	default:
		found = append(found, fmt.Sprintf("%s %T", path, value))
	}
	return found
}
