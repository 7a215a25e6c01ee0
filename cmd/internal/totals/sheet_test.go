package totals

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"klondike/bench/batch/report"
)

func TestAFileNameCannotSteerTheTerminal(t *testing.T) {
	r := ofSummary(&report.Summary{Missing: report.Missing{Unfinished: []string{"é\x1b[2J.db"}}})
	assert.Equal(t, `Unfinished      "é\x1b[2J.db"`+"\n", r.Gaps())
}
