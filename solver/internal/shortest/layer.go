package shortest

import (
	"slices"
	"unsafe"

	"klondike/solver/internal/packed"
)

// A node is a state at the end of a leg.
type node struct {
	state
	tolls     tolls
	drawsLeft length // at least
	atLeast   length // the length of any win through it
	link      link
	sameKey   int32 // the layer's previous node with this key, counted from 1
}

// A layer is the nodes that so many legs reach.
type layer struct {
	nodes []node
	steps []packed.Step // of the legs
}

func (l *layer) reset() { l.nodes, l.steps = l.nodes[:0], l.steps[:0] }

func (l *layer) add(n *node, parent int32, leg []packed.Step) {
	n.link = link{parent, int32(len(l.steps)), int32(len(l.steps) + len(leg))}
	l.nodes, l.steps = append(l.nodes, *n), append(l.steps, leg...)
}

func (l *layer) leg(n *node) []packed.Step { return l.steps[n.link.begin:n.link.end] }

func (l *layer) bytes() int64 {
	return int64(cap(l.nodes))*int64(unsafe.Sizeof(node{})) + int64(cap(l.steps))
}

// An index is the transposition table of a layer: its latest node with each key, counted from 1. A state comes up in
// one layer only, as long as there is a talon, so no older ones need be kept.
type index map[packed.Key]int32

// merge adds a node unless one that is there outdoes it, and strikes out those that it outdoes.
func (l *layer) merge(byKey index, n *node, leg []packed.Step) {
	n.sameKey = byKey[n.Key()]
	for i := n.sameKey; i != 0; i = l.nodes[i-1].sameKey {
		switch other := &l.nodes[i-1]; {
		case other.outdoes(&n.state):
			return
		case n.outdoes(&other.state):
			other.atLeast = never
		}
	}
	l.add(n, n.link.parent, leg)
	byKey[n.Key()] = int32(len(l.nodes))
}

// A prospect ranks nodes, the lowest first. No proof depends on it.
type prospect int32

// prospect is in eighths of a move. The bound falls further short the more cards are left, and a node that has made
// its draws has less time left to put them right. The weights were picked on seeds from 1,000,000,001.
func (n *node) prospect() prospect {
	notOut, notUp := (packed.Deck &^ n.Out()).Len(), (packed.Deck &^ n.Up).Len()
	return prospect(8*n.atLeast-3*n.drawsLeft) + prospect(2*notOut+notUp)
}

// narrow keeps the most promising nodes that might beat the limit, in their order. It returns the least bound of the
// others that might.
func (l *layer) narrow(width int, limit length) (dropped length) {
	l.nodes = slices.DeleteFunc(l.nodes, func(n node) bool { return n.atLeast >= limit })
	if dropped = never; len(l.nodes) <= width {
		return dropped
	}
	prospects := make([]prospect, len(l.nodes))
	for i := range l.nodes {
		prospects[i] = l.nodes[i].prospect()
	}
	slices.Sort(prospects)
	worst := prospects[width-1]
	ties := width - slices.Index(prospects, worst)
	l.nodes = slices.DeleteFunc(l.nodes, func(n node) bool {
		if n.prospect() == worst {
			ties--
		}
		drop := n.prospect() > worst || n.prospect() == worst && ties < 0
		if drop {
			dropped = min(dropped, n.atLeast)
		}
		return drop
	})
	return dropped
}

// trail copies out how the nodes were reached.
func (l *layer) trail() trail {
	t := trail{links: make([]link, len(l.nodes))}
	for i := range l.nodes {
		n, begin := &l.nodes[i], len(t.steps)
		t.steps = append(t.steps, l.leg(n)...)
		t.links[i] = link{n.link.parent, int32(begin), int32(len(t.steps))}
	}
	return t
}
