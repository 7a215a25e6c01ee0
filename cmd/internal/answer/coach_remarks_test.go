package answer

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	encoding "golang.org/x/text/encoding/unicode"
)

// Its comments have spaces, wide letters and characters that do not show, all of which the reader's own copy loses.
const annotated = "# On the train \u2665\ufe0f \n" + `Klondike game, format 1 // mine
Rules: Draw 3, closed, no worry-back, unlimited passes	# the app's

Sunday evening
Talon: ?? ?? ?? ?? ?? ?? ?? ?? ?? ?? ?? ?? ?? ?? ?? ?? ?? ?? ?? ?? ?? ?? ?? ??  # unseen
JH
# twice
<??> QC # twice
<??> <??> 2S
<??> <??> <??> 3S ＃ ｗｉｄｅ
<??> <??> <??> <??> QH
<??> <??> <??> <??> <??> 8S
<??> <??> <??> <??> <??> <??> KC
Played: # so far
My first try
  # a safe start
QH:5-7 =5D # draw "next"
# stuck?
draw =?? =?? =6C   # only the top
# to be continued
`

// Its two titles are kept as comments.
var resaved = strings.NewReplacer("Sunday", "# Sunday", "My first", "# My first").Replace(annotated)

func TestSavingKeepsEveryRemark(t *testing.T) {
	utf16, err := encoding.UTF16(encoding.LittleEndian, encoding.UseBOM).NewEncoder().String(annotated)
	require.NoError(t, err)
	for _, file := range []string{
		annotated, "\ufeff" + annotated, utf16, strings.ReplaceAll(annotated, "\n", "\r\n"), strings.ReplaceAll(annotated, "\n", "\r"),
	} {
		assert.Equal(t, resaved, coachOf(t, file).Saved())
	}
	latin1 := resaved + "# caf\xe9\n"
	assert.Equal(t, latin1, coachOf(t, latin1).Saved())

	c := coachOf(t, annotated, "draw ?? ?? QS", "fix 3S 3C", "fix 5D 5H")
	want := strings.NewReplacer("3S", "3C", "5D", "5H").Replace(resaved) + "draw =?? =?? =QS\n"
	assert.Equal(t, want, c.Saved())
	assert.Equal(t, want, coachOf(t, want).Saved())
}

func TestRemarksOnUndoneMovesGoToTheEnd(t *testing.T) {
	c := coachOf(t, annotated, "undo")
	const kept = "Played: # so far\n# My first try\n  # a safe start\nQH:5-7 =5D # draw \"next\"\n" +
		"# stuck?\n# only the top\n# to be continued\n"
	assert.True(t, strings.HasSuffix(c.Saved(), kept), c.Saved())
	require.NoError(t, c.Enter("draw"))
	assert.True(t, strings.HasSuffix(c.Saved(), kept+"draw =?? =?? =6C\n"), c.Saved())

	// With no move below it, a title that was not a comment would make the file unreadable.
	bare := coachOf(t, annotated, "undo", "undo").Saved()
	assert.Contains(t, bare, "My first try\n  # a safe start\n# draw \"next\"\n# stuck?\n# only the top\n# to be continued\n")
	assert.Equal(t, bare, coachOf(t, bare).Saved())
}

func TestRemarksFollowTheirLinesIntoOurArrangement(t *testing.T) {
	const head = "Klondike game, format 1\nRules: Draw 3, closed, no worry-back, unlimited passes\n"
	const typed = head + `Column 1: KS # a king
Column 2: <??> QS
Column 3: -
Column 4: -
Column 5: -
Column 6: -
Column 7: - # last
# three left
stock: ?? ?? 9S
Waste: # none
Foundations: KC KD KH 7S # nearly
Played:
1. draw 2. draw # round again
`
	saved := coachOf(t, typed).Saved()
	assert.Equal(t, head+`Foundations: KC KD KH 7S # nearly
# none
# three left
Stock: ?? ?? ??
KS # a king
<??> QS
-
-
-
-
- # last
Played:
draw =?? =?? =9S
draw # round again
`, saved)
	assert.Equal(t, saved, coachOf(t, saved).Saved())
}
