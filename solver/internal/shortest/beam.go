package shortest

import (
	"slices"
	"unsafe"

	"klondike/engine"
	"klondike/solver/internal/budget"
	"klondike/solver/internal/packed"
)

// A beam looks for wins of one game, each shorter than the last. What it finds does not depend on the number of
// workers: they expand a layer in parcels, and the parcels are merged in order.
type beam struct {
	game game
	crew crew

	limit length        // only a win shorter than this is wanted
	line  []packed.Step // the win of that length, if the beam found it

	this, next layer
	byKey      index
	parcels    [2][parcelsAtOnce]parcel // one round's are merged while the next one's are listed
	trails     []trail

	held int64 // bytes
}

// A parcel is some nodes' legs, as one worker lists them.
type parcel struct {
	layer
	dropped length // the least bound of a node whose legs are not all there
}

const (
	parcelNodes   = 8
	parcelsAtOnce = 256
)

// newBeam fails only if the position is too large to pack.
func newBeam(p *engine.Position, r engine.Rules, m Means) (*beam, error) {
	b := &beam{limit: never, byKey: index{}}
	b.crew = crew{game: &b.game, Means: m}
	return b, b.game.load(p, r)
}

// A breadth is how much of the game a run takes in.
type breadth struct {
	nodes     int // to a layer
	waypoints int // on the way to one ending
}

// run goes through the layers once. It returns a length that no win can beat.
//
// Some shortest win is made of legs. Follow it through the layers, changing to the node that outdoes one where there is
// such a node. Either it is found, or it is no shorter than the limit, or one of its nodes was dropped, and it is no
// shorter than that node's bound. A run that a limit stops has dropped all of its last layer.
func (b *beam) run(most breadth) (atLeast length) {
	atLeast = never
	for b.begin(); len(b.this.nodes) > 0; {
		b.trails = append(b.trails, b.this.trail())
		dropped := b.expand(most.waypoints)
		b.boundNext()
		if b.crew.stopped() {
			for i := range b.this.nodes {
				atLeast = min(atLeast, b.this.nodes[i].atLeast)
			}
			break
		}
		atLeast = min(atLeast, dropped, b.next.narrow(most.nodes, b.limit))
		b.this, b.next = b.next, b.this
	}
	return min(atLeast, b.limit)
}

// begin makes the first layer, of the start alone.
func (b *beam) begin() {
	b.trails = b.trails[:0]
	b.this.reset()
	if root, opening := b.game.root(); !b.takeWin(&root, opening) && root.atLeast < b.limit {
		b.this.add(&root, 0, opening)
	}
}

// expand fills the next layer with the legs from this one. A narrow beam gives up on an ending that can be reached in
// very many ways, and the result is the least bound of a node where that happened.
func (b *beam) expand(effort int) (dropped length) {
	dropped = never
	b.next.reset()
	clear(b.byKey)
	const roundNodes = parcelNodes * parcelsAtOnce
	var listed []parcel
	for round := 0; (round*roundNodes < len(b.this.nodes) || len(listed) > 0) && b.fits() && !b.crew.stopped(); round++ {
		first, limit := min(round*roundNodes, len(b.this.nodes)), b.limit
		last := min(first+roundNodes, len(b.this.nodes))
		parcels := b.parcels[round%2][:(last-first+parcelNodes-1)/parcelNodes]
		b.crew.each(1+len(parcels), func(w *walker, job int) {
			if job == 0 {
				dropped = min(dropped, b.merge(listed))
				return
			}
			s, begin := &parcels[job-1], first+(job-1)*parcelNodes
			s.reset()
			s.dropped, w.out = never, &s.layer
			for i := begin; i < min(begin+parcelNodes, last); i++ {
				if n := &b.this.nodes[i]; !w.legs(n, int32(i), limit, effort) {
					s.dropped = min(s.dropped, n.atLeast)
				}
			}
		})
		listed = parcels
	}
	return dropped
}

// merge adds the parcels' legs to the next layer, and returns the least bound that any of them dropped.
func (b *beam) merge(parcels []parcel) (dropped length) {
	dropped = never
	for i := range parcels {
		legs := &parcels[i]
		dropped = min(dropped, legs.dropped)
		for j := range legs.nodes {
			if n := &legs.nodes[j]; !b.takeWin(n, legs.leg(n)) {
				b.next.merge(b.byKey, n, legs.leg(n))
			}
		}
	}
	return dropped
}

// takeWin reports whether a node is won, and keeps its line if that is the best so far.
func (b *beam) takeWin(n *node, leg []packed.Step) bool {
	if n.Won() && n.cost < b.limit {
		b.limit, b.line = n.cost, append(lineTo(b.trails, n.link.parent), leg...)
	}
	return n.Won()
}

// boundNext waits until the layer is whole, so that a node which many legs reach is bounded once.
func (b *beam) boundNext() {
	const atOnce = 32
	groups := slices.Collect(slices.Chunk(b.next.nodes, atOnce))
	b.crew.each(len(groups), func(w *walker, i int) {
		for j := range groups[i] {
			if n := &groups[i][j]; n.atLeast < b.limit {
				b.game.bound(n, b.limit)
				w.unspent++
			}
		}
	})
}

// fits takes memory for all that the beam holds, and for the next layer to be copied as it grows. If there is not that
// much, it stops the search.
func (b *beam) fits() bool {
	const indexEntry = 48 // with the room that a map keeps free, and its copy as it grows
	bytes := b.this.bytes() + b.next.bytes()*9/4 + indexEntry*int64(max(cap(b.this.nodes), cap(b.next.nodes)))
	for i := range parcelsAtOnce {
		bytes += b.parcels[0][i].bytes() + b.parcels[1][i].bytes()
	}
	for _, t := range b.trails {
		bytes += int64(len(t.links))*int64(unsafe.Sizeof(link{})) + int64(cap(t.steps))
	}
	if more := bytes - b.held; more > 0 {
		if !b.crew.Memory.TryTake(more) {
			b.crew.Meter.Stop(budget.Memory)
			return false
		}
		b.held = bytes
	}
	return true
}

// release gives the beam's memory back.
func (b *beam) release() {
	b.crew.Memory.Give(b.held)
	for _, w := range b.crew.walkers {
		w.visits.release()
	}
}
