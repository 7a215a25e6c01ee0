package plan

import "klondike/solver/internal/packed"

// An index is a node's place in the graph.
type index int32

const root index = 0

// reveals are ways to end a plan: steps that uncover a card, and drawing on until an unseen one shows.
type reveals struct {
	packed.StepSet
	draw bool
}

// A node is a state that can be reached without showing a card.
type node struct {
	state  packed.State
	live   bool // it was reached by steps that some plan may need; only such a node is visited
	parent index
	step   packed.Step // from the parent
	freed  packed.Set  // the covering cards that could have left, here or on the way here

	// The legal steps, which visit sorts into those that show no card and those that do.
	quiet   packed.StepSet
	reveals reveals

	// The reveals that were legal one step earlier, by any path. They end no plan here, since that step can wait. If 7♥ could
	// leave before 4♣ was laid, and can still leave, then 4♣ can be laid after it: both orders end in one state, which obeys
	// the slot rule.
	earlier reveals
}

// A graph is the nodes in the order of a breadth-first search.
type graph struct {
	nodes []node
	live  int
	byKey map[packed.Key]index
}

func (g *graph) reset(start *packed.State) {
	const cheapToClear = 256 // most graphs have a few dozen nodes, but some have 100,000
	if g.byKey == nil || len(g.byKey) > cheapToClear {
		g.byKey = make(map[packed.Key]index, cheapToClear)
	}
	clear(g.byKey)
	g.nodes, g.live = g.nodes[:0], 1
	g.nodeOf(start).live = true
}

// nodeOf finds a state's node, or adds it.
func (g *graph) nodeOf(s *packed.State) *node {
	at, found := g.byKey[s.Key()]
	if !found {
		at = index(len(g.nodes))
		g.nodes, g.byKey[s.Key()] = append(g.nodes, node{state: *s}), at
	}
	return &g.nodes[at]
}
