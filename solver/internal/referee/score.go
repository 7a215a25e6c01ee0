package referee

import "klondike/engine"

// BestScore tries every legal move of every position that the game can reach, up to a number of positions. It gives the
// most cards that any of them has up, and the fewest moves that reach so many. If it finished, that is the best score.
func (g Game) BestScore(positions int) (cards, moves int, finished bool) {
	layer := []engine.Position{g.Position.Under(g.Rules)}
	seen := map[key]bool{keyOf(&layer[0]): true}
	cards = layer[0].CardsUp()
	for depth := 1; len(layer) > 0; depth++ {
		var next []engine.Position
		for _, p := range layer {
			if len(seen) > positions {
				return cards, moves, false
			}
			for _, m := range p.Moves(g.Rules) {
				after, _ := p.Play(g.Rules, m) // it is legal
				if k := keyOf(&after); !seen[k] {
					seen[k], next = true, append(next, after)
				}
				if after.CardsUp() > cards {
					cards, moves = after.CardsUp(), depth
				}
			}
		}
		layer = next
	}
	return cards, moves, true
}
