package view

import (
	"io"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// A driver writes its next line only once it has been answered, so to read past a line's end is to hang.
type driver struct{ unread string }

func (d *driver) Read(room []byte) (int, error) {
	if d.unread == "" {
		return 0, io.ErrNoProgress
	}
	n := copy(room, d.unread)
	d.unread = d.unread[n:]
	return n, nil
}

func TestAPipedLineIsTakenAsSoonAsItEnds(t *testing.T) {
	var program driver
	d := Piped(&program)
	for _, turn := range []struct{ sent, line string }{
		{"draw\r", "draw"}, {"6C\r", "6C"}, {"\nundo\r\n", "undo"}, {"\n", ""}, {"\r", ""}, {"quit\n", "quit"},
	} {
		program.unread = turn.sent
		line, err := d.Ask(t.Context(), "")
		require.NoError(t, err)
		assert.Equal(t, turn.line, line)
	}
}
