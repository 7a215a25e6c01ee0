package notation

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"klondike/engine"
)

func TestEveryMoveFormatRoundTrips(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := games.Draw(t, "game")
		for _, f := range MoveFormats() {
			text, err := WriteMoves(f, g.start, g.rules, g.moves)
			require.NoError(t, err)
			moves, err := Reader{Rules: g.rules, MoveFormat: f}.Moves(strings.NewReader(text), g.start)
			require.NoError(t, err, text)
			require.Equal(t, g.moves, moves, text)
		}
	})
}

// endgameWin wins endgame, in each format.
var endgameWin = map[MoveFormat]string{
	Plain: "KS:3-2\nJH:W-F\ndraw\ndraw\nKD:W-3\nQS:1-3\nJS:W-F\nQS:3-F\nQD:W-F\nKD:3-F\nQH:2-F\nKH:1-F\nKS:2-F",

	letters.format:        "HG AE @@AH FH AD HD AC HC GE FE GD",
	klondikeSolver.format: "32-2 WH DR1 NEW DR1 W3 13 F1 WS 3S WD 3D 2H 1H 2S",
}

func readEndgameMoves(t require.TestingT, text string) ([]engine.Move, error) {
	p, err := Parse([]byte(endgame))
	require.NoError(t, err)
	return Reader{Rules: drawThree}.Moves(strings.NewReader(text), p)
}

func TestAWinInEachFormat(t *testing.T) {
	p, err := Parse([]byte(endgame))
	require.NoError(t, err)
	want, err := readEndgameMoves(t, endgameWin[Plain])
	require.NoError(t, err)
	require.NoError(t, engine.Verify(p, drawThree, want))

	texts := []string{
		`{"seed": null, "rules": {"draw": 3}, "moves": ["` + replace("\n", `", "`)(endgameWin[Plain]) + `"]}`,
		replace("\n", "\n1. ", "H:", "♥: ")(endgameWin[Plain]),
		replace("\n", ", ")(endgameWin[Plain]),
		replace(" ", "")(endgameWin[letters.format]),
	}
	for f, text := range endgameWin {
		written, err := WriteMoves(f, p, drawThree, want)
		require.NoError(t, err)
		assert.Equal(t, text, written)
		texts = append(texts, text, strings.ToLower(text), strings.ToUpper(text), "Solution\n"+text, "Deal 12\n"+text)
	}
	for _, text := range texts {
		for how, change := range savings {
			moves, err := readEndgameMoves(t, change(text+"\n"))
			require.NoError(t, err, "%s, %s", text, how)
			assert.Equal(t, want, moves, "%s, %s", text, how)
		}
	}
}

func TestAnIllegalMoveIsNamed(t *testing.T) {
	for text, want := range map[string]string{
		"JH:W-F QD:W-1":  "move 2 (QD:W-1) is illegal: QD does not fit on QS",
		"AE FG":          "move 2 (KH:1-2) is illegal: KH is face down",
		"AC":             "move 1 (JH:W-F) is illegal: JH cannot go on the foundation of suit D",
		"@GF":            "move 2 (??:2-1) is illegal: the pile that it takes from is empty",
		"BG":             "move 1 (KC:F-2) is illegal: a card may leave the foundations only with worry-back",
		"32":             "move 1 (QH:3-2) is illegal: column 2 is empty",
		"32-3":           "it takes 3 cards from a pile of 2",
		"NEW DR1":        "move 1 (draw) is illegal: NEW turns the waste over, but the stock is not empty",
		"DR1 NEW W2 DR1": "move 2 (KD:W-2) is illegal: the waste has just been turned over",
	} {
		moves, err := readEndgameMoves(t, text)
		var illegal *engine.IllegalMoveError
		require.ErrorAs(t, err, &illegal, text)
		require.ErrorContains(t, err, want)
		assert.Len(t, moves, illegal.Number-1)
	}
}

func TestAnUnreadableListIsNotAnIllegalMove(t *testing.T) {
	for text, want := range map[string]string{
		"QD:W-1\ndarw":          `line 2: "darw" is not a move in the plain format`,
		"drwa\ndraw":            `line 1: "drwa" is not a move`,
		"Draw 3 times\ndraw":    `line 1: "3" is not a move`,
		"JH:W-X\ndraw":          `line 1: "JH:W-X" is not a move`,
		"JH to foundation\nAE":  `line 1: "to" is not a move`,
		"AEHGX\nAE":             `line 1: "AEHGX" is not a move`,
		"AE 32-2":               `"32-2" is not a move in the letters format`,
		"??:W-F":                "is not a move",
		"DR1 NEW":               "no draw follows the last NEW",
		"Some words":            "is not a list of moves",
		`{"verdict": "x"}`:      `the JSON must have the key "moves"`,
		"{\"moves\": [\n7]}":    "line 1: the moves must be an array, each in quotes",
		strings.Repeat("[", 99): "this is not valid JSON",
	} {
		_, err := readEndgameMoves(t, text)
		var illegal *engine.IllegalMoveError
		require.NotErrorAs(t, err, &illegal, text)
		require.ErrorContains(t, err, want)
	}
	_, err := readEndgameMoves(t, strings.Repeat("DR99 ", 3000))
	assert.ErrorContains(t, err, "more than 50000 moves")
}

func TestIllegalMovesAreNotWritten(t *testing.T) {
	_, err := WriteMoves(letters.format, dealOf(t, 1), drawThree, []engine.Move{{From: 9, To: 200}})
	var illegal *engine.IllegalMoveError
	assert.ErrorAs(t, err, &illegal)
}

func FuzzReadMoves(f *testing.F) {
	for _, text := range endgameWin {
		f.Add(text)
	}
	f.Add(`{"moves": ["draw", "KD:W-2"]}`)
	p, err := Parse([]byte(endgame))
	require.NoError(f, err)
	rules := engine.Rules{Draw: 3, WorryBack: true}
	f.Fuzz(func(t *testing.T, text string) {
		moves, err := Reader{Rules: rules}.Moves(strings.NewReader(text), p)
		if err != nil {
			requireFitToPrint(t, err)
		}
		for _, format := range MoveFormats() {
			written, err := WriteMoves(format, p, rules, moves[:min(len(moves), 500)])
			require.NoError(t, err)
			again, err := Reader{Rules: rules, MoveFormat: format}.Moves(strings.NewReader(written), p)
			require.NoError(t, err)
			require.Equal(t, join(moves[:min(len(moves), 500)], " "), join(again, " "))
		}
	})
}
