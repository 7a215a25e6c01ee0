package answer_test

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func goTool(t *testing.T, env []string, args ...string) string {
	t.Helper()
	var stderr strings.Builder
	cmd := exec.CommandContext(t.Context(), "go", args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), env...), &stderr
	stdout, err := cmd.Output()
	require.NoError(t, err, "%s", &stderr)
	return string(stdout)
}

func TestItBuildsForWebAssembly(t *testing.T) {
	goTool(t, []string{"GOOS=js", "GOARCH=wasm"}, "build", ".")
}

// The standard library reaches the system even from fmt, so only what the other packages import can be held to account.
func TestNoTerminalFileOrSocketIsBehindIt(t *testing.T) {
	const (
		allowed = `^(klondike/(cmd/internal/answer|bench/batch/sweep|solver|engine)|` +
			`golang\.org/x/(sync|text)|github\.com/(cespare/xxhash|dustin/go-humanize|holiman/uint256))(/|$)`
		system = `^(os|net|syscall|log|path/filepath|io/fs|io/ioutil|image)(/|$)`
		format = `{{if not .Standard}}{{.ImportPath}} {{join .Imports " "}}{{end}}`
	)
	listing := goTool(t, nil, "list", "-deps", "-f", format, ".")
	require.Contains(t, listing, "klondike/engine ")
	for line := range strings.Lines(listing) {
		paths := strings.Fields(line)
		assert.Regexp(t, allowed, paths[0])
		for _, imported := range paths[1:] {
			assert.NotRegexp(t, system, imported, "imported by %s", paths[0])
		}
	}
}
