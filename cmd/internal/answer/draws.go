package answer

import (
	"slices"

	"klondike/engine"
	"klondike/solver/analysis"
)

// drawsShow is how much of a draw the game's player is shown. One who has named the top card of a draw, and not a card
// under it, is taken to see only top cards.
func (g *game) drawsShow() analysis.Sight {
	p := g.record.Start.Under(g.Rules)
	for _, m := range g.record.Moves {
		shown := p.Shows(g.Rules, m)
		if slices.Contains(shown, engine.Unseen) && shown[len(shown)-1] != engine.Unseen {
			return analysis.TopCards
		}
		_ = p.Apply(g.Rules, m) // a record's moves are legal
	}
	return analysis.WholeDraws
}
