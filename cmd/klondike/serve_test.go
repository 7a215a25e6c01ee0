package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// An example is one question, as a command line and as a request. The npm package's test reads the same file.
type example struct {
	Args, Stdin string
	Request     json.RawMessage
	want        string // the command line's answer
}

var seconds = regexp.MustCompile(`"seconds":[^,}]+`)

func timeless(answer []byte) string { return string(seconds.ReplaceAll(answer, []byte(`"seconds":0`))) }

func examples(tb testing.TB) (all []example) {
	tb.Helper()
	text, err := os.ReadFile("../../testdata/api/examples.jsonl")
	require.NoError(tb, err)
	for i, line := range slices.Collect(bytes.Lines(text)) {
		if testing.Short() && i%7 != 0 {
			continue
		}
		var e example
		require.NoError(tb, json.Unmarshal(line, &e))
		args := append(strings.Fields(e.Args), "--json")
		if args[0] != "deal" && args[0] != "verify" {
			args = append(args, "--workers", "1") // as a request has, so that even the nodes agree
		}
		var stderr strings.Builder
		cmd := exec.CommandContext(tb.Context(), "klondike", args...)
		cmd.Stdin, cmd.Stderr = strings.NewReader(e.Stdin), &stderr
		answer, _ := cmd.Output()
		if len(answer) == 0 {
			answer, err = json.Marshal(map[string]string{"error": strings.TrimSpace(strings.TrimPrefix(stderr.String(), "klondike:"))})
			require.NoError(tb, err)
		}
		e.want = timeless(answer)
		all = append(all, e)
	}
	return all
}

// startServer gives the URL of the page.
func startServer(tb testing.TB, flags ...string) (string, *os.Process) {
	tb.Helper()
	cmd := exec.CommandContext(tb.Context(), "klondike", append([]string{"serve", "--addr", "127.0.0.1:0"}, flags...)...)
	stdout, err := cmd.StdoutPipe()
	require.NoError(tb, err)
	require.NoError(tb, cmd.Start())
	tb.Cleanup(func() { _ = cmd.Wait() })
	first, err := bufio.NewReader(stdout).ReadString('\n')
	require.NoError(tb, err)
	return regexp.MustCompile(`http://\S+`).FindString(first), cmd.Process
}

func post(client *http.Client, url string, request []byte) (status int, answer []byte, err error) {
	response, err := client.Post(url+"api", "application/json", bytes.NewReader(request))
	if err != nil {
		return 0, nil, err
	}
	defer response.Body.Close()
	answer, err = io.ReadAll(response.Body)
	return response.StatusCode, answer, err
}

func TestTheServerAnswersAsTheCommandLineDoes(t *testing.T) {
	url, _ := startServer(t)
	all := examples(t)
	var requests bytes.Buffer
	for _, e := range all {
		status, answer, err := post(http.DefaultClient, url, e.Request)
		require.NoError(t, err)
		assert.JSONEq(t, e.want, timeless(answer), e.Args)
		assert.Equal(t, strings.HasPrefix(e.want, `{"error"`), status/100 == 4, e.Args)
		requests.Write(append(e.Request, '\n'))
	}

	stdio := exec.CommandContext(t.Context(), "klondike", "serve", "--stdio")
	stdio.Stdin = &requests
	answers, err := stdio.Output()
	require.NoError(t, err)
	lines := strings.Split(strings.TrimSpace(timeless(answers)), "\n")
	require.Len(t, lines, len(all))
	for i, e := range all {
		assert.JSONEq(t, e.want, lines[i], e.Args)
	}
}
