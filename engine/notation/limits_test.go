package notation

import (
	"io"
	"strings"
	"testing"
	"unicode"

	"github.com/stretchr/testify/require"

	"klondike/engine/numbering"
)

// endless repeats its text for ever, so a reader that tries to take it whole never returns.
type endless string

func (e endless) Read(buffer []byte) (int, error) {
	return copy(buffer, strings.Repeat(string(e), len(buffer)/len(e)+1)), nil
}

func TestOversizeInputIsRefusedUnread(t *testing.T) {
	_, err := new(Reader).Position(endless("AS\n"))
	require.EqualError(t, err, "it is larger than 1024 KiB, the limit for a game")
	_, err = Parse([]byte(strings.Repeat("AS\n", 40_000)))
	require.EqualError(t, err, "it is larger than 64 KiB, the limit for a deal")
	_, err = Reader{Rules: drawThree}.Moves(endless("draw\n"), dealOf(t, 1))
	require.EqualError(t, err, "it is larger than 256 KiB, the limit for a list of moves")
	_, err = collect(new(Reader).Deals(endless("AS ")))
	require.EqualError(t, err, "line 1: it is longer than 64 KiB, the limit for a line")
	_, err = collect(new(Reader).Seeds(io.MultiReader(strings.NewReader("1\n"), endless("1")), numbering.Default))
	require.EqualError(t, err, "line 2: it is longer than 64 KiB, the limit for a line")
	_, err = collect(new(Reader).Seeds(io.MultiReader(strings.NewReader("1\n\""), endless("1234567890\n")), numbering.Default))
	require.EqualError(t, err, "line 2: a quote opens here and does not close")
}

// requireFitToPrint holds an error to one short line without control characters.
func requireFitToPrint(t *testing.T, err error) {
	t.Helper()
	cause := strings.TrimSuffix(err.Error(), ExampleBoard)
	require.Less(t, len(cause), 1500)
	require.Equal(t, -1, strings.IndexFunc(cause, func(r rune) bool { return !unicode.IsPrint(r) }), "%q", err)
}

func FuzzRead(f *testing.F) {
	for _, name := range sampleFiles {
		f.Add(sample(f, name))
	}
	for _, text := range []string{endgame, endgameJSON, replace("KH", "??")(endgame), "Game: 5"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		known, knownErr := Parse([]byte(text))
		p, err := (Reader{Unseen: true}).Position(strings.NewReader(text))
		if knownErr == nil {
			require.NoError(t, known.Validate())
			require.Equal(t, known, p)
		}
		if err != nil {
			requireFitToPrint(t, err)
			return
		}
		for _, format := range Formats() {
			if written, err := Write(format, p, drawThree); err == nil {
				again, err := (Reader{Unseen: true}).Position(strings.NewReader(written))
				require.NoError(t, err, written)
				require.Equal(t, p, again, written)
			}
		}
	})
}
