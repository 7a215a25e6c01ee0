package page

import (
	"fmt"
	"io/fs"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"klondike/engine"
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

// A link is a stored format, so link.js spells each rule out. The dialogs take theirs from the fields of the form.
func TestThePageHasAFieldForEveryRuleAndKeepsItInALink(t *testing.T) {
	index, err := fs.ReadFile(Files(), "index.html")
	require.NoError(t, err)
	link, err := fs.ReadFile(Files(), "game/link.js")
	require.NoError(t, err)
	for _, rule := range engine.RuleNames() {
		assert.Contains(t, string(index), fmt.Sprintf("<input name=%q", rule))
		assert.Contains(t, string(link), fmt.Sprint("rules.", rule), "toLink writes it")
		assert.Contains(t, string(link), fmt.Sprintf("(%q)", rule), "fromLink reads it")
	}
}
