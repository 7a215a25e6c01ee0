package notation

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"klondike/engine"
	"klondike/engine/notation/internal/input"
)

func readMovesNoting(t *testing.T, text string, f MoveFormat) (moves, notes string, err error) {
	t.Helper()
	r := Reader{Rules: drawThree, MoveFormat: f, Note: func(note string) { notes += note + "\n" }}
	list, err := r.Moves(strings.NewReader(text), dealOf(t, sampleSeed))
	return join(list, " "), notes, err
}

func TestASolversWholePrintoutIsAMoveList(t *testing.T) {
	p, ruler := dealOf(t, sampleSeed), strings.Repeat("-", 40)+"\n"
	const list, solved = "24 F2 DR1 W4\n", "\nMinimal solution in 120 moves. Took 5 ms.\n"
	for text, skipped := range map[string]string{
		numberedDiagram(p) + solved + list: "lines 1 to 14 were skipped",
		arrows(p) + solved + ruler + "Move 8D from tableau 2 on to tableau 4\n" + arrows(p) + ruler + list: "lines 1 to 23",
		solved + list: "line 2 was skipped",
		"Solved in 99 moves + 21 flips in 1 pass.\nTook 0.1 sec.\n24 F2 DR3 W4\n":                            "line 2 was skipped",
		"Deal: " + writeDigits(&p) + "\n+TD TC\n AC AD AH\nMoves: GI @AI\n(Deal Result: Solved)\nDone 00:01": "line 6 was skipped",
	} {
		moves, notes, err := readMovesNoting(t, text, "")
		require.NoError(t, err, text)
		assert.Equal(t, "8D:2-4 draw 7S:W-4", moves, text)
		assert.Contains(t, notes, skipped)
	}
	_, _, err := readMovesNoting(t, strings.Repeat(arrows(p)+solved+list, 2), "")
	assert.ErrorContains(t, err, "the solution of a second deal")
}

func TestWhatDRnCounts(t *testing.T) {
	for _, c := range []struct {
		text        string
		format      MoveFormat
		moves, note string
	}{
		{"DR3", "", "draw draw draw", "give --moves-format ksolve"},
		{"DR3", klondikeSolver.format, "draw draw draw", `^$`},
		{"DR3", kSolve.format, "draw", `^$`},
		{"DR2", "", "draw draw", `^$`},
		{"24 DR3 W4", "", "8D:2-4 draw 7S:W-4", "DRn is read as n cards"},
		{"DR24 NEW DR3", kSolve.format, strings.Repeat("draw ", 8) + "draw", `^$`},
	} {
		moves, notes, err := readMovesNoting(t, c.text, c.format)
		require.NoError(t, err, c.text)
		assert.Equal(t, c.moves, moves, c.text)
		assert.Regexp(t, c.note, notes, c.text)
	}
	_, notes, err := readMovesNoting(t, "24 DR3 W4", klondikeSolver.format)
	require.ErrorContains(t, err, "move 5 (KC:W-4) is illegal")
	assert.Contains(t, notes, "give --moves-format ksolve")
	_, _, err = readMovesNoting(t, "DR4", kSolve.format)
	assert.ErrorContains(t, err, "no draws of 3 take 4 cards")
}

func TestAMoveInWordsIsNoTitle(t *testing.T) {
	for _, text := range []string{
		"move 1 to 6", "Play the ten", "first 8D onto 9C", "column 2 to column 4", "red eight on black nine", "then draw",
		"Deal", "pile 2 -> pile 4", "opening W4", "col 2 - col 4", "eight on nine", "Ten of diamonds up", "Moves: 24",
	} {
		_, _, err := readMovesNoting(t, text+"\ndraw\n", "")
		require.ErrorContains(t, err, "line 1: ", text)
	}
	for _, title := range []string{"Moves", "Moves: 98", "Game 42", "How to win seed 7", "Rules: Draw 3, closed"} {
		moves, notes, err := readMovesNoting(t, title+"\ndraw\n", "")
		require.NoError(t, err, title)
		assert.Equal(t, "draw", moves)
		assert.Equal(t, "line 1 was skipped: "+input.Quote(title)+"\n", notes)
	}
}

func TestLonelybotsMovesAreNotCalledIllegal(t *testing.T) {
	// The first is endgameWin with hearts at B and spades at E, and an @ for the turn-over.
	for _, text := range []string{"HG AB @@@AH FH AE HE AC HC GB FB GE", "K♠:3▸2  J♥:D▸♥  =", "DS J♥, R Q♠,"} {
		_, err := readEndgameMoves(t, text)
		var illegal *engine.IllegalMoveError
		require.NotErrorAs(t, err, &illegal, text)
		require.ErrorContains(t, err, "lonelybot's", text)
	}
}
