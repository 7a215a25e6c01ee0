// Package knot finds a few cards that lose a position by themselves, and says how.
//
// In the knot game only the knot's cards obey the rules. Any other card may leave, go up or serve as a parent whenever
// no card of the knot covers it. The game is won when every card of the knot has left its place. A real win, with the
// other cards' moves struck out, wins the knot game, so losing that game proves the position lost.
//
// The game is written twice. Find plays it fast, on card sets, and may guess. What it proposes counts only once check,
// which shares no code with it, has visited every position of the game.
package knot

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"sort"

	"klondike/engine"
	"klondike/solver/internal/packed"
)

// maxSize is the most cards that still make a short reason.
const maxSize = 16

// The effort of Find. It is counted in positions, so the same position always gets the same knot.
const (
	attempts     = 12
	confirmed    = 3           // a knot is minimal but may not be the smallest, so a few more attempts follow it
	roomToShrink = maxSize + 4 // what a set may grow to before it is minimised
	glance       = 150         // positions for a guess
	proof        = 3000        // positions for an answer
	effort       = 300_000     // positions in all, after which no attempt is begun
)

// Find is the smallest knot that it comes across in a valid position, or nil. It stops early if the context ends.
//
// Cards of the talon, and face-down cards, may be unseen. The knot is then made of seen cards, and holds however the
// others lie: an unseen card counts as covered by nothing, and its place in the talon as free to empty, which only makes
// the knot game easier than in any of the real layouts.
func Find(ctx context.Context, p engine.Position, r engine.Rules) (best *Knot) {
	p = p.Under(r)
	g, random := newGame(ctx, &p, r), rand.New(rand.NewPCG(1, 1))
	whole := g.play(g.inPlay, proof)
	if whole == packed.Won {
		return nil // any loss lies in the exact order of the talon, which the knot game blurs
	}
	stuck, tried := stuckInClosure(&p, r), map[packed.Set]bool{}
	for attempt, last := 0, attempts; attempt < last && g.visited < effort && ctx.Err() == nil; attempt++ {
		suspects, cards := g.suspects(stuck, random), g.inPlay
		if whole != packed.Lost || attempt%3 == 1 {
			cards = g.grow(slices.Clone(suspects))
		}
		cards = g.shrink(cards, suspects)
		if cards == 0 || cards.Len() > maxSize || tried[cards] || best != nil && cards.Len() >= len(best.Cards) {
			continue
		}
		tried[cards] = true
		if k := check(ctx, &p, r, unpack(cards)); k != nil {
			best, last = k, attempt+1+confirmed
		}
	}
	return best
}

// stuckInClosure is the cards that never come out in the solver's closure. If there are any, they hold a knot.
func stuckInClosure(p *engine.Position, r engine.Rules) packed.Set {
	var d packed.Deal
	if d.Load(p, r) != nil {
		return 0
	}
	return packed.Deck &^ d.Closure(&d.Start).Out
}

// suspects is the cards in play, shuffled, with the likelier members of a knot nearer the front.
func (g *game) suspects(stuck packed.Set, random *rand.Rand) []packed.Card {
	var lateness [engine.DeckSize]float64
	cards := slices.Collect(g.inPlay.All)
	for _, c := range cards {
		lateness[c] = random.Float64()
		if g.under[c] == 0 {
			lateness[c] += 0.5
		}
		if !stuck.Has(c) {
			lateness[c] += 2
		}
	}
	slices.SortFunc(cards, func(a, b packed.Card) int { return cmp.Compare(lateness[a], lateness[b]) })
	return cards
}

// grow builds a losing set, or gives up and is empty. It adds suspects in order until no win is in sight, and keeps
// only the one that made the difference. A wrong guess costs no more than a card for shrink to drop.
func (g *game) grow(suspects []packed.Card) (knot packed.Set) {
	for knot.Len() < roomToShrink && len(suspects) > 0 {
		last := sort.Search(len(suspects)-1, func(i int) bool {
			return g.play(knot|setOf(suspects[:i+1]), glance) != packed.Won
		})
		knot |= suspects[last].Set()
		suspects = slices.Delete(suspects, last, last+1)
		if g.play(knot, proof) == packed.Lost {
			return knot
		}
	}
	return 0
}

// shrink drops every card that a losing set can be shown to do without, the least suspect first. Quick proofs come
// first, since each card dropped makes the long ones shorter.
func (g *game) shrink(knot packed.Set, suspects []packed.Card) packed.Set {
	for _, limit := range [...]int{1, glance, proof} {
		for _, c := range slices.Backward(suspects) {
			if knot.Has(c) && (limit < proof || knot.Len() <= roomToShrink) && g.play(knot&^c.Set(), limit) == packed.Lost {
				knot &^= c.Set()
			}
		}
	}
	return knot
}

func setOf(cards []packed.Card) (s packed.Set) {
	for _, c := range cards {
		s |= c.Set()
	}
	return s
}

func unpack(s packed.Set) (cards []engine.Card) {
	for c := range s.All {
		cards = append(cards, c.Unpack())
	}
	return cards
}
