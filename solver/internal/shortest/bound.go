package shortest

import "klondike/solver/internal/packed"

// bound works out a length that no win through a state can beat. It stops early if that reaches the length to beat.
//
// It adds up moves of three kinds, so none is counted twice. Hops are left out.
//   - The state's cost has the moves made, and every card's going up.
//   - Some draws must follow (cutDraws). A stock of 4♣ 9♦ K♠ 2♥ J♣ 6♦ takes two in Draw 3. If not even the relaxed game can
//     take 9♦ in that pass, another pass must draw it again, which makes three. packed.Deal.FewestDraws has the argument.
//   - Some cards must be laid, one for each toll (cutTolls, in toll.go).
func (g *game) bound(n *legEnd, toBeat length) {
	if g.uses(cutDraws) {
		draws, hopeless := g.FewestDraws(&n.State, g.target)
		if hopeless {
			n.atLeast = never
			return
		}
		n.drawsLeft = length(draws)
	}
	atLeast := n.cost + n.drawsLeft + n.tolls.count()
	if g.uses(cutTolls) {
		atLeast += g.findTolls(n, toBeat-atLeast)
	}
	n.atLeast = max(n.atLeast, min(atLeast, never))
}

// slack carries a state's bound along a leg, which is far cheaper than working it out at each step (cutSlack).
//
// To beat 100 moves from a state whose bound is 98, a leg has one move to spare. If Q♠ and Q♥ are a toll, laying Q♠ is in the
// bound already, and uses nothing. Laying Q♥ as well uses the spare move, and any hop after that rules the leg out.
type slack struct {
	moves   length     // to spare
	inBound packed.Set // the cards of the tolls that the leg has laid no card of
}

// firstSlack is the slack before a leg's first step. Knowing the last step may add to the draws: a win makes those that
// bring up its card, and then those of the stock that lies beyond.
func (f *legFinder) firstSlack(toBeat length) slack {
	g, n := f.game, f.from
	spare := toBeat - 1 - n.cost
	if !g.uses(cutSlack) {
		return slack{moves: spare}
	}
	beyond := n.Places() & g.PlaceOf(f.lastStep.Card()).After().If(g.target == packed.Deck) // none, if the talon is empty
	draws := max(n.drawsLeft, f.draws+length(g.Talon.DrawsFor(beyond.Len())))
	return slack{spare - draws - n.tolls.count(), n.tolls.cards()}
}

// spend charges for a step, which may have laid a card.
func (s *slack) spend(cost length, laid packed.Set, t *tolls) {
	s.moves -= cost
	if laid&s.inBound != 0 {
		s.moves++
		s.inBound &^= t.containing(laid)
	}
}
