package plan

import (
	"slices"

	"klondike/solver/internal/packed"
)

// An index is a node's place in the graph.
type index int32

const root, none index = 0, -1

// ends are ways to end a plan.
type ends struct {
	packed.StepSet
	draw bool
}

// A node is a state that can be reached without uncovering or drawing anything new.
type node struct {
	state  packed.State
	parent index
	before index // the last node before it in its bucket
	step   packed.Step
	live   bool           // it was reached by steps that some plan may need
	freed  packed.Set     // the covers that could have left somewhere on the way to it
	legal  packed.StepSet // set once it has been visited, and so is open
	open   ends

	// The ends that were open one step earlier, by any path. A step is legal if it leaves the slot rule true, so such
	// an end could be made first, and the step after it, to the same effect.
	earlier ends
}

// A graph is the nodes in the order of a breadth-first search. Most have a few dozen nodes and some have 100,000, so it
// chains them in buckets of its own, which unlike a map can start small again in the memory that they have.
type graph struct {
	nodes   []node
	live    int
	buckets []index // the last node of each
	bits    uint    // their number, as a power of two
}

func (g *graph) reset(start *packed.State) {
	const fewestBits = 8
	g.nodes, g.live = append(g.nodes[:0], node{state: *start, live: true}), 1
	g.spread(fewestBits)
}

// nodeOf finds a state's node, or adds it.
func (g *graph) nodeOf(s *packed.State) *node {
	key := s.Key()
	for at := *g.bucket(key); at != none; at = g.nodes[at].before {
		if g.nodes[at].state.Key() == key {
			return &g.nodes[at]
		}
	}
	if len(g.nodes) == len(g.buckets)/2 {
		g.spread(g.bits + 2)
	}
	at := index(len(g.nodes))
	g.nodes = append(g.nodes, node{state: *s})
	g.chain(at)
	return &g.nodes[at]
}

func (g *graph) spread(bits uint) {
	g.bits, g.buckets = bits, slices.Grow(g.buckets[:0], 1<<bits)[:1<<bits]
	for i := range g.buckets {
		g.buckets[i] = none
	}
	for at := range index(len(g.nodes)) {
		g.chain(at)
	}
}

func (g *graph) chain(at index) {
	last := g.bucket(g.nodes[at].state.Key())
	g.nodes[at].before, *last = *last, at
}

func (g *graph) bucket(key packed.Key) *index {
	const golden = 0x9E3779B97F4A7C15 // spreads a difference in any bit to the top ones
	return &g.buckets[uint64(key)*golden>>(64-g.bits)]
}
