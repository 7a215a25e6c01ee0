package notation

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"klondike/engine"
	"klondike/engine/numbering"
	"klondike/engine/record"
)

func readSaved(t require.TestingT, text string) record.Game {
	r := Reader{Rules: engine.Rules{Draw: 3}, Note: func(note string) { require.Fail(t, note) }}
	g, isSaved, err := r.Game(strings.NewReader(text))
	require.NoError(t, err, text)
	require.True(t, isSaved)
	return g
}

// The file was written by a release, so it must never be changed.
func TestASavedGameOfFormat1StillOpens(t *testing.T) {
	text, err := os.ReadFile("../../testdata/games/format-1.txt")
	require.NoError(t, err)
	g := readSaved(t, string(text))
	assert.Equal(t, engine.Rules{Draw: 3, Passes: 3, WorryBack: true}, g.Rules)
	assert.Equal(t, "8C:6-4 draw 7H:W-4 draw", join(g.Moves, " "))
	p := g.Position()
	assert.Equal(t, "8D 4D 5D KC ??", join(p.Waste.Cards(), " "))
	assert.Equal(t, "9C", p.Columns[5].Top().String())
	assert.Equal(t, []record.Spot{{At: engine.Waste, Depth: 4}}, g.Unnamed())
}

func TestAGameThatIsNamedCardByCardIsSavedWhole(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := engine.Rules{
			Draw: rapid.IntRange(1, 4).Draw(t, "draw"), Passes: rapid.IntRange(0, 3).Draw(t, "passes"),
			FaceUp: rapid.Bool().Draw(t, "face up"), WorryBack: rapid.Bool().Draw(t, "worry-back"),
		}
		truth, err := numbering.Deal(numbering.Default, rapid.StringMatching(`[1-9]\d{0,4}`).Draw(t, "seed"))
		require.NoError(t, err)
		g := record.Game{Start: truth, Rules: r}
		for _, pile := range g.Start.Piles() {
			*pile = engine.NewPile(make([]engine.Card, pile.Len())...)
		}
		truth = truth.Under(r)
		for n := rapid.IntRange(0, 60).Draw(t, "length"); n > 0 && len(truth.Moves(r)) > 0; n-- {
			for _, at := range g.Unnamed() {
				require.NoError(t, g.Name(at, at.Card(&truth)))
			}
			m := rapid.SampledFrom(truth.Moves(r)).Draw(t, "move")
			require.NoError(t, truth.Apply(r, m))
			g.Moves = append(g.Moves, m)
		}
		back := readSaved(t, WriteSaved(g))
		require.Equal(t, g.Position(), back.Position())
		require.Equal(t, WriteSaved(g), WriteSaved(back))
	})
}

func TestANameMustFitTheCardsThatAreKnown(t *testing.T) {
	text, err := os.ReadFile("../../testdata/games/format-1.txt")
	require.NoError(t, err)
	start := readSaved(t, string(text[:strings.Index(string(text), "8C:6-4")]))
	for moves, want := range map[string]string{
		"8C:6-4 =5H":             "5H has been seen already, and is in column 1",
		"8C:6-4 =9C =9D":         "shows only 1",
		"8C:6-4 =9Z":             "the name of a card",
		"draw =8D":               "name each in drawing order",
		"draw =8D =8D =4D":       "8D has been seen already",
		"=8D draw":               "shows only 0",
		"8C:6-4 =9C 9D:6-5":      "9D:6-5",
		"8C:6-4 = 9♣, 9C:6-5 =2": "the name of a card",
	} {
		_, err := Reader{}.Continue(strings.NewReader(moves), start)
		require.ErrorContains(t, err, want, moves)
	}

	deal, err := numbering.Deal(numbering.Default, "2")
	require.NoError(t, err)
	known := Reader{Rules: engine.Rules{Draw: 3}}
	_, err = known.Moves(strings.NewReader("8C:6-4 =9C draw =8D =4D =7H"), deal)
	require.NoError(t, err)
	_, err = known.Moves(strings.NewReader("8C:6-4 =9D"), deal)
	require.ErrorContains(t, err, "the card that shows is 9C, not 9D")
}

func TestASavedGameMayBePastedThroughOtherPrograms(t *testing.T) {
	saved, err := os.ReadFile("../../testdata/games/format-1.txt")
	require.NoError(t, err)
	text := string(saved)
	for _, altered := range []string{
		strings.ReplaceAll(text, " ", "\u00a0"), strings.ReplaceAll(text, "\n", "\r\n"), strings.ToUpper(text), "# Monday\n" + text,
	} {
		assert.Equal(t, readSaved(t, text), readSaved(t, altered))
	}
	_, _, err = Reader{}.Game(strings.NewReader(text + text))
	require.ErrorContains(t, err, "one saved game")
}

func TestASavedGameOfALaterFormatIsRefusedByName(t *testing.T) {
	_, _, err := Reader{}.Game(strings.NewReader("Klondike game, format 2\nRules: any\n"))
	require.ErrorContains(t, err, "format 2, which needs a later klondike")
}

func TestASavedGameWhoseBoardIsInNoFormatSaysWhatItFound(t *testing.T) {
	_, _, err := Reader{}.Game(strings.NewReader("Klondike game, format 1\nRules: " + drawThree.String() + "\nAS 2S\nPlayed:\n"))
	require.ErrorContains(t, err, "this is in no format that klondike reads: it has 2 cards on 1 line(s)")
}
