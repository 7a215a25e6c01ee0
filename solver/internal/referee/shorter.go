package referee

import (
	"slices"

	"klondike/engine"
)

// Shorter searches breadth first, through up to a number of positions, for the shortest win with fewer moves than a
// given number. If it finished and has no win, there is none. All that it leaves out is a position with more cards off
// the foundations than there are moves left.
func (g Game) Shorter(than, positions int) (win []engine.Move, finished bool) {
	type reached struct {
		position    engine.Position
		by          engine.Move
		from, moves int
	}
	queue := []reached{{position: g.Position.Under(g.Rules)}}
	seen := map[key]bool{keyOf(&queue[0].position): true}
	for i := 0; i < len(queue) && len(queue) <= positions && than > 0; i++ {
		here := queue[i]
		if here.position.Won() {
			for win = []engine.Move{}; i > 0; i = queue[i].from {
				win = slices.Insert(win, 0, queue[i].by)
			}
			return win, true
		}
		for _, m := range here.position.Moves(g.Rules) {
			next, _ := here.position.Play(g.Rules, m) // it is legal
			if here.moves+1+cardsLeft(&next) >= than {
				continue
			}
			if k := keyOf(&next); !seen[k] {
				seen[k], queue = true, append(queue, reached{next, m, i, here.moves + 1})
			}
		}
	}
	return nil, len(queue) <= positions
}

func cardsLeft(p *engine.Position) int { return engine.DeckSize - p.CardsUp() }
