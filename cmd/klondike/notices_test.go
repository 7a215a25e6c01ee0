//go:build unix

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// noticesOf runs the script behind make dist on the program in a folder.
func noticesOf(t *testing.T, folder string, platforms ...string) (string, error) {
	t.Helper()
	script, err := filepath.Abs("../../.ci/notices")
	require.NoError(t, err)
	cmd := exec.CommandContext(t.Context(), script, append([]string{"."}, platforms...)...)
	cmd.Dir = folder
	text, err := cmd.CombinedOutput()
	return string(text), err
}

func TestTheNoticesCoverWhatTheBinaryHolds(t *testing.T) {
	notices, err := noticesOf(t, ".", runtime.GOOS+"/"+runtime.GOARCH)
	require.NoError(t, err, notices)
	modules, err := exec.CommandContext(t.Context(), "go", "list", "-deps", "-f",
		"{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}: {{end}}{{end}}", ".").Output()
	require.NoError(t, err)
	wanted := []string{"Go go1.", "SQLite", "musl libc", "SIL OPEN FONT LICENSE", "Bigelow & Holmes", "The FreeType Project LICENSE"}
	for module := range strings.Lines(string(modules)) {
		wanted = append(wanted, strings.TrimSuffix(module, "\n"))
	}
	for _, want := range wanted {
		assert.Contains(t, notices, want)
	}
	assert.NotContains(t, notices, "======== pgregory.net/rapid", "only tests use rapid")
}

func TestAModuleWithoutALicenceStopsARelease(t *testing.T) {
	folder := t.TempDir()
	require.NoError(t, os.CopyFS(folder, fstest.MapFS{
		"go.mod":          {Data: []byte("module app\ngo 1.26\nrequire lib.test v1.0.0\nreplace lib.test => ./lib\n")},
		"main.go":         {Data: []byte("package main\nfunc main() {}\n")},
		"main_windows.go": {Data: []byte("package main\nimport _ \"lib.test\"\n")},
		"lib/go.mod":      {Data: []byte("module lib.test\n")},
		"lib/license.go":  {Data: []byte("package lib\n")},
		"lib/AUTHORS":     {Data: []byte("A list of names is no licence.\n")},
	}))
	notices, err := noticesOf(t, folder, "linux/amd64")
	require.NoError(t, err, notices)
	notices, err = noticesOf(t, folder, "linux/amd64", "windows/arm64")
	require.Error(t, err)
	assert.Contains(t, notices, "lib.test v1.0.0 has no licence file")

	require.NoError(t, os.WriteFile(filepath.Join(folder, "lib/COPYING"), []byte("Use it as you like."), 0o600))
	notices, err = noticesOf(t, folder, "linux/amd64", "windows/arm64")
	require.NoError(t, err, notices)
	assert.Contains(t, notices, "Use it as you like.")
}
