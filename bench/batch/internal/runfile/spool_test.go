package runfile

import (
	"bufio"
	"bytes"
	"math"
	"reflect"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"klondike/solver"
)

func TestTheSpoolKeepsEveryExportedField(t *testing.T) {
	row := Row{Key: Key{math.MinInt64, "ms5"}, Verdict: solver.Unwinnable, Nodes: math.MaxInt64, Micros: 40}
	row.Value = &Value{Best: 0, Bound: 52}
	for field, value := range reflect.ValueOf(row).Fields() {
		assert.False(t, field.IsExported() && value.IsZero(), "give %s a value here", field.Name)
	}
	var decoded Row
	require.NoError(t, decoded.decode(bufio.NewReader(bytes.NewReader(row.encode(nil)))))
	assert.Equal(t, row, decoded)

	row.Value = nil
	require.NoError(t, decoded.decode(bufio.NewReader(bytes.NewReader(row.encode(nil)))))
	assert.Equal(t, row, decoded)
}
