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
	drawsLeft length // no win from here makes fewer draws
	atLeast   length // its bound: no win through it is shorter
	link      link
	sameKey   int32 // the layer's previous node with this key, counted from 1
}

// A link is the leg that reached a node.
type link struct {
	from       int32 // the node of the layer before that it starts from
	begin, end int32 // in its layer's steps
}

// A layer is the nodes at one depth of the search: those that the same number of legs reach.
type layer struct {
	nodes []node
	steps []packed.Step // of the legs
}

func (l *layer) reset() { l.nodes, l.steps = l.nodes[:0], l.steps[:0] }

func (l *layer) add(n *node, from int32, leg []packed.Step) {
	n.link = link{from, int32(len(l.steps)), int32(len(l.steps) + len(leg))}
	l.nodes, l.steps = append(l.nodes, *n), append(l.steps, leg...)
}

func (l *layer) leg(n *node) []packed.Step { return l.steps[n.link.begin:n.link.end] }

func (l *layer) bytes() int64 {
	return int64(cap(l.nodes))*int64(unsafe.Sizeof(node{})) + int64(cap(l.steps))
}

// An index is the transposition table of a layer: its latest node with each key, counted from 1. Each leg takes one talon
// card, so until the talon is empty a state comes up in one layer only, and no older ones need be kept.
type index map[packed.Key]int32

// addUnlessOutdone adds a node unless one that is there outdoes it, and strikes out those that it outdoes.
func (l *layer) addUnlessOutdone(byKey index, n *node, leg []packed.Step) {
	n.sameKey = byKey[n.Key()]
	for i := n.sameKey; i != 0; i = l.nodes[i-1].sameKey {
		switch other := &l.nodes[i-1]; {
		case other.outdoes(&n.state):
			return
		case n.outdoes(&other.state):
			other.atLeast = never
		}
	}
	l.add(n, n.link.from, leg)
	byKey[n.Key()] = int32(len(l.nodes))
}

// estimate orders the nodes of a layer, from the most promising. No proof depends on it.
//
// It is the bound in eighths of a move, with two corrections. The bound falls further short the more cards are left, and a
// node with few draws to come has less time to put them right. The weights were picked on seeds from 1,000,000,001.
func (n *node) estimate() int32 {
	notOut, notUp := (packed.Deck &^ n.Out()).Len(), (packed.Deck &^ n.Up).Len()
	return int32(8*n.atLeast-3*n.drawsLeft) + int32(2*notOut+notUp)
}

// narrow keeps the most promising nodes that might beat a length, in their order. It returns the least bound of the
// others that might.
func (l *layer) narrow(width int, toBeat length) (dropped length) {
	l.nodes = slices.DeleteFunc(l.nodes, func(n node) bool { return n.atLeast >= toBeat })
	if len(l.nodes) <= width {
		return never
	}
	estimates := make([]int32, len(l.nodes))
	for i := range l.nodes {
		estimates[i] = l.nodes[i].estimate()
	}
	slices.Sort(estimates)
	worstKept := estimates[width-1]
	tiesToKeep := width - slices.Index(estimates, worstKept)
	dropped = never
	l.nodes = slices.DeleteFunc(l.nodes, func(n node) bool {
		if n.estimate() == worstKept {
			tiesToKeep--
		}
		drop := n.estimate() > worstKept || n.estimate() == worstKept && tiesToKeep < 0
		if drop {
			dropped = min(dropped, n.atLeast)
		}
		return drop
	})
	return dropped
}

// A pastLayer is all that is kept of a layer once the beam has moved on: how each node was reached.
type pastLayer struct {
	links []link
	steps []packed.Step
}

func (l *layer) past() pastLayer {
	p := pastLayer{links: make([]link, len(l.nodes))}
	for i := range l.nodes {
		n, begin := &l.nodes[i], len(p.steps)
		p.steps = append(p.steps, l.leg(n)...)
		p.links[i] = link{n.link.from, int32(begin), int32(len(p.steps))}
	}
	return p
}

// lineTo is the steps from the start to a node of the last layer.
func lineTo(layers []pastLayer, node int32) (line []packed.Step) {
	for _, p := range slices.Backward(layers) {
		l := p.links[node]
		line, node = slices.Concat(p.steps[l.begin:l.end], line), l.from
	}
	return line
}
