package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/pflag"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const promisesFile = "testdata/promises.list"

// TestPromises fails if anything that users may rely on has disappeared. Additions pass, and are added to the list by
//
//	go test ./cmd/klondike -run TestPromises -update
func TestPromises(t *testing.T) {
	list, err := os.ReadFile(promisesFile)
	require.NoError(t, err)
	promised := strings.FieldsFunc(string(list), func(r rune) bool { return r == '\n' || r == '\r' })
	offered := slices.Concat(exportedAPI(t), offeredFlags(), offeredOutput(t))
	for _, promise := range promised {
		if !slices.Contains(offered, promise) {
			t.Errorf("%s promises this, but it is no longer true: %s", promisesFile, promise)
		}
	}
	if *update {
		all := slices.Compact(slices.Sorted(slices.Values(append(promised, offered...))))
		require.NoError(t, os.WriteFile(promisesFile, []byte(strings.Join(all, "\n")+"\n"), 0o666))
	}
}

func offeredFlags() (offered []string) {
	for _, cmd := range newRootCommand().Commands() {
		offered = append(offered, "command "+cmd.Name())
		cmd.Flags().VisitAll(func(f *pflag.Flag) {
			name := fmt.Sprintf("flag %s --%s", cmd.Name(), f.Name)
			offered = append(offered, fmt.Sprintf("%s default %q", name, f.DefValue))
			if complete, ok := cmd.GetFlagCompletionFunc(f.Name); ok && f.Value.Type() == "NAME" {
				values, _ := complete(cmd, nil, "")
				for _, value := range values {
					offered = append(offered, name+" takes "+value)
				}
			}
		})
	}
	return offered
}

// sampleCommands run in order in one folder. Between them they show every JSON key, CSV column and exit status.
var sampleCommands = []string{
	"solve 2 --json",
	"solve 1 --json",
	"solve 2 --json --after draw.txt",
	"solve 2 --json --max-nodes 1",
	"solve 1 --expect winnable",
	"solve two",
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
	"batch 2..3 --json --measure play",
	"batch 2..2 --jsonl - --measure play",
	"batch 2..3 --json --measure play --out played.run",
	"batch 2..3 --json --measure play --out vegas.run --passes 3",
	"batch 2..3 --out verdicts.run",
	"report played.run --json --against vegas.run",
	"report played.run --json --against verdicts.run",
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
	"won.txt":     "Foundations: KC KD KH QS\nKS\n-\n-\n-\n-\n-\n-",
	"last.txt":    "KS:1-F",
	"deals.txt":   "Game: 1",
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
		args := strings.Fields(line)
		cmd := exec.CommandContext(t.Context(), "klondike", args...)
		cmd.Dir = folder
		stdout, _ := cmd.Output()
		offered = append(offered, fmt.Sprintf("status of %s is %d", line, cmd.ProcessState.ExitCode()))
		if strings.Contains(line, "--json") {
			var object any
			require.NoError(t, json.Unmarshal(stdout, &object), line)
			offered = append(offered, keys("json "+args[0]+" ", object)...)
		}
		if header, _, _ := strings.Cut(string(stdout), "\n"); strings.Contains(line, "--csv") {
			table := args[0]
			if args[1] == "--deals" {
				table += " --deals"
			}
			if slices.Contains(args, "--measure") {
				table += " --measure"
			}
			for i, column := range strings.Split(header, ",") {
				offered = append(offered, fmt.Sprintf("csv %s column %d is %s", table, i+1, column))
			}
		}
	}
	return offered
}

// keys lists the paths to the values in some JSON, with their types.
func keys(path string, value any) (found []string) {
	switch value := value.(type) {
	case map[string]any:
		for key, inner := range value {
			if strings.HasSuffix(path, ".histogram") {
				key = "VALUE"
			}
			found = append(found, keys(path+"."+key, inner)...)
		}
	case []any:
		for _, inner := range value {
			found = append(found, keys(path+"[]", inner)...)
		}
	default:
		found = append(found, fmt.Sprintf("%s %T", path, value))
	}
	return found
}

func TestEveryCommandsHelpHasAnExample(t *testing.T) {
	for _, cmd := range newRootCommand().Commands() {
		assert.Contains(t, cmd.Example, "klondike "+cmd.Name())
	}
}
