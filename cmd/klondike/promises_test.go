package main

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/pflag"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// promisesFile has a line for each thing that users may rely on, as "What stays the same" in docs/commands.md sets out.
// What is new is added to it by
//
//	go test ./cmd/klondike -run TestPromises -update
const promisesFile = "testdata/promises.list"

func promises(t *testing.T) []string {
	t.Helper()
	list, err := os.ReadFile(promisesFile)
	require.NoError(t, err)
	return strings.FieldsFunc(string(list), func(r rune) bool { return r == '\n' || r == '\r' })
}

// requireKept fails if a promise is no longer offered. It looks only at the promises that start with one of these words.
func requireKept(t *testing.T, offered []string, kinds ...string) {
	t.Helper()
	promised := promises(t)
	for _, promise := range promised {
		if slices.Contains(kinds, strings.Fields(promise)[0]) && !slices.Contains(offered, promise) {
			t.Errorf("%s promises this, but it is no longer true: %s", promisesFile, promise)
		}
	}
	if *update {
		all := slices.Compact(slices.Sorted(slices.Values(append(promised, offered...))))
		require.NoError(t, os.WriteFile(promisesFile, []byte(strings.Join(all, "\n")+"\n"), 0o666))
	}
}

func TestPromisesOfFlags(t *testing.T) { requireKept(t, offeredFlags(), "command", "flag") }

func TestPromisesOfGoNames(t *testing.T) {
	shown := shownGoNames(t)
	requireKept(t, shown, "go")
	promised := promises(t)
	for _, name := range shown {
		if !slices.Contains(promised, name) {
			t.Errorf("the manual shows this, and so promises it; add it with -update: %s", name)
		}
	}
}

func TestPromisesOfOutput(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs every command")
	}
	requireKept(t, slices.Concat(offeredOutput(t), offeredAPI(t)), "api", "csv", "json", "status", "text")
}

// A key that no sample shows could be removed unnoticed.
func TestPromisesNameEveryJSONKey(t *testing.T) {
	list := strings.Join(promises(t), "\n")
	source := readAll(t, sourcesUnder(t, "cmd/internal"))
	tags := regexp.MustCompile(`json:"(\w+)`).FindAllStringSubmatch(source, -1)
	require.NotEmpty(t, tags)
	for _, tag := range tags {
		if !regexp.MustCompile(`(?m)(\.|takes )` + tag[1] + `([ .]|$)`).MatchString(list) {
			t.Errorf("%s lacks the key %q: add a sample that shows it, and run with -update", promisesFile, tag[1])
		}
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

func TestEveryCommandsHelpHasAnExample(t *testing.T) {
	for _, cmd := range newRootCommand().Commands() {
		assert.Contains(t, cmd.Example, "klondike "+cmd.Name())
	}
}
