package shortest

import (
	"fmt"
	"unsafe"

	"klondike/engine"
	"klondike/solver/internal/budget"
	"klondike/solver/internal/packed"
)

// A beam looks for wins of one game, each shorter than the last, by a breadth-first search that keeps only so many states
// at each depth.
type beam struct {
	Resources
	game game

	toBeat  length        // only a win shorter than this is wanted
	line    []packed.Step // the win of that length, if the beam found it
	dropped length        // the least bound of a state that this run has not followed in full

	this, next layer
	byKey      index       // of next
	past       []pastLayer // from the start, up to this

	finders []*legFinder // one for each worker
	chunks  [2][chunksPerRound]chunk
	held    int64 // bytes
}

// newBeam fails only if the position is too large to pack.
func newBeam(p *engine.Position, r engine.Rules, res Resources) (*beam, error) {
	b := &beam{Resources: res, toBeat: never, byKey: index{}}
	return b, b.game.load(p, r)
}

// run searches once, with up to width states at each depth. It returns a length that no win can beat.
//
// Follow a shortest win through the layers, changing to the state that outdoes its own wherever there is one. Either it is
// found, or it is no shorter than toBeat, or one of its states was dropped, and it is no shorter than that state's bound. So if
// the best win has 100 moves, and the least bound that was dropped is 97, the par is from 97 to 100.
func (b *beam) run(width, nodesPerLastStep int) (atLeast length) {
	b.begin()
	for len(b.this.ends) > 0 {
		b.past = append(b.past, b.this.past())
		b.expand(nodesPerLastStep)
		b.boundNext()
		b.dropLost(width)
		if b.stopped() { // the next layer is not whole, so all of this one counts as dropped
			for i := range b.this.ends {
				b.dropped = min(b.dropped, b.this.ends[i].atLeast)
			}
			break
		}
		b.dropped = min(b.dropped, b.next.narrow(width, b.toBeat))
		b.this, b.next = b.next, b.this
	}
	return min(b.dropped, b.toBeat)
}

// begin makes the first layer, of the start alone.
func (b *beam) begin() {
	b.past, b.dropped = b.past[:0], never
	b.this.reset()
	root, opening := b.game.root()
	if b.game.Goal.MetBy(root.Out(), root.Up) {
		b.noteWin(&root, opening)
	} else if root.atLeast < b.toBeat {
		b.this.add(&root, 0, opening)
	}
}

// noteWin keeps the line to a state that is won, if it is the best so far.
func (b *beam) noteWin(n *legEnd, leg []packed.Step) {
	if n.cost < b.toBeat {
		b.toBeat, b.line = n.cost, append(lineTo(b.past, n.link.from), leg...)
	}
}

// bestWin turns the beam's line into real moves, which the engine plays. An error is a fault in the search.
func (b *beam) bestWin() ([]engine.Move, error) {
	moves, err := b.game.ExpandOnto(b.line, b.game.onSecondParent(b.line))
	if err == nil && length(len(moves)) != b.toBeat {
		err = fmt.Errorf("it has %d moves, and was counted as %d", len(moves), b.toBeat)
	}
	return moves, err
}

func (b *beam) stopped() bool { return b.Meter.Reached() != budget.None }

// takeMemory takes enough for all that the beam holds, and for the next layer to be copied as it grows. If there is not
// that much, it stops the search.
func (b *beam) takeMemory() bool {
	const indexEntry = 48 // with the room that a map keeps free, and its copy as it grows
	bytes := b.this.bytes() + b.next.bytes()*9/4 + indexEntry*int64(max(cap(b.this.ends), cap(b.next.ends)))
	for i := range chunksPerRound {
		bytes += b.chunks[0][i].bytes() + b.chunks[1][i].bytes()
	}
	for _, l := range b.past {
		bytes += int64(len(l.links))*int64(unsafe.Sizeof(link{})) + int64(cap(l.steps))
	}
	if bytes > b.held && !b.Memory.TryTake(bytes-b.held) {
		b.Meter.Stop(budget.Memory)
		return false
	}
	b.held = max(b.held, bytes)
	return true
}

// release gives the beam's memory back.
func (b *beam) release() {
	b.Memory.Give(b.held)
	for _, f := range b.finders {
		b.Memory.Give(f.visits.bytes())
	}
}
