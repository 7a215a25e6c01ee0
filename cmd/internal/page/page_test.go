package page

import (
	"io/fs"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"klondike/engine/numbering"
)

func TestThePageOffersEveryNumberingAndItsRandomSeedsSuitThemAll(t *testing.T) {
	index, err := fs.ReadFile(Files(), "index.html")
	require.NoError(t, err)
	for _, name := range numbering.Names() {
		assert.Contains(t, string(index), "<option>"+name+"</option>")
		for _, seed := range []string{"1", "1000000000"} {
			_, err := numbering.ParseSeed(name, seed)
			require.NoError(t, err)
		}
	}
}
