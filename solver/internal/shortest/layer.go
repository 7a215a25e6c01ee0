package shortest

import (
	"slices"
	"unsafe"

	"klondike/solver/internal/packed"
)

// A legEnd is a state at the end of a leg, with what is known of it.
type legEnd struct {
	state
	tolls     tolls
	drawsLeft length // no win from here makes fewer draws
	atLeast   length // its bound: no win through it is shorter
	link      link
	sameKey   int32 // the layer's previous state with this key, counted from 1
}

// A link is the leg that reached a state.
type link struct {
	from       int32 // the state of the layer before that it starts from
	begin, end int32 // in its layer's steps
}

// A layer is the states at one depth of the search: those that the same number of legs reach.
type layer struct {
	ends  []legEnd
	steps []packed.Step // of the legs
}

func (l *layer) reset() { l.ends, l.steps = l.ends[:0], l.steps[:0] }

func (l *layer) add(n *legEnd, from int32, leg []packed.Step) {
	n.link = link{from, int32(len(l.steps)), int32(len(l.steps) + len(leg))}
	l.ends, l.steps = append(l.ends, *n), append(l.steps, leg...)
}

func (l *layer) leg(n *legEnd) []packed.Step { return l.steps[n.link.begin:n.link.end] }

func (l *layer) bytes() int64 {
	return int64(cap(l.ends))*int64(unsafe.Sizeof(legEnd{})) + int64(cap(l.steps))
}

// An index is the transposition table of a layer: its latest state with each key, counted from 1. Each leg takes one talon
// card, so until the talon is empty a state comes up in one layer only, and no older ones need be kept.
type index map[packed.Key]int32

// addUnlessOutdone adds a state unless one that is there outdoes it, and strikes out those that it outdoes.
func (l *layer) addUnlessOutdone(g *game, byKey index, n *legEnd, leg []packed.Step) {
	key := n.Key()
	if g.uses(cutBehind) {
		key = g.Talon.KeyInStep(&n.State)
	}
	n.sameKey = byKey[key]
	for i := n.sameKey; i != 0; i = l.ends[i-1].sameKey {
		switch other := &l.ends[i-1]; {
		case g.outdoes(&other.state, &n.state):
			return
		case g.outdoes(&n.state, &other.state):
			other.atLeast = never
		}
	}
	l.add(n, n.link.from, leg)
	byKey[key] = int32(len(l.ends))
}

// estimate orders the states of a layer, from the most promising. No proof depends on it.
//
// It is the bound in 32nds of a move, with corrections. The bound falls further short the more cards are covered or not up, and
// the fewer slots are spare. A state with many draws to come has more time to put that right, and a toll of one card is surer
// than a choice. The weights were fitted to the lengths of narrow beams' wins, on seeds from 1,000,000,001.
func (n *legEnd) estimate() int32 {
	covered, notUp := (packed.Deck &^ (n.Out() | n.Heads | n.Talon)).Len(), (packed.Deck &^ n.Up).Len()
	cards := 7*covered + 6*notUp - 2*n.Spare().Len() - n.Stock().Len() - 9*n.tolls.singles.Len()
	return int32(32*n.atLeast-18*n.drawsLeft+4*n.tolls.count()) + int32(cards)
}

// A rank is a state's estimate, and under that its place in the layer.
type rank int64

func (r rank) place() int32 { return int32(r) }

// ranked is the states that might beat a length, from the most promising.
func (l *layer) ranked(toBeat length) []rank {
	ranks := make([]rank, 0, len(l.ends))
	for i := range l.ends {
		if n := &l.ends[i]; n.atLeast < toBeat {
			ranks = append(ranks, rank(n.estimate())<<32|rank(i))
		}
	}
	slices.Sort(ranks)
	return ranks
}

// narrow keeps the most promising states that might beat a length, in their order. It returns the least bound of the
// others that might.
func (l *layer) narrow(width int, toBeat length) (dropped length) {
	dropped = never
	if len(l.ends) > width {
		ranked := l.ranked(toBeat)
		for _, r := range ranked[min(width, len(ranked)):] {
			n := &l.ends[r.place()]
			dropped, n.atLeast = min(dropped, n.atLeast), never
		}
	}
	l.ends = slices.DeleteFunc(l.ends, func(n legEnd) bool { return n.atLeast >= toBeat })
	return dropped
}

// A pastLayer is all that is kept of a layer once the beam has moved on: how each state was reached.
type pastLayer struct {
	links []link
	steps []packed.Step
}

func (l *layer) past() pastLayer {
	p := pastLayer{links: make([]link, len(l.ends))}
	for i := range l.ends {
		n, begin := &l.ends[i], len(p.steps)
		p.steps = append(p.steps, l.leg(n)...)
		p.links[i] = link{n.link.from, int32(begin), int32(len(p.steps))}
	}
	return p
}

// lineTo is the steps from the start to a state of the last layer.
func lineTo(layers []pastLayer, legEnd int32) (line []packed.Step) {
	for _, p := range slices.Backward(layers) {
		l := p.links[legEnd]
		line, legEnd = slices.Concat(p.steps[l.begin:l.end], line), l.from
	}
	return line
}
