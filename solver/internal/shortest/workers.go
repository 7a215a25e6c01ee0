package shortest

import (
	"slices"
	"sync"
	"sync/atomic"
)

// A chunk is the legs from a few states in a row, as one worker lists them. Chunks are merged in order, so what the beam
// finds does not depend on the number of workers.
type chunk struct {
	layer
	dropped length // the least bound of a state whose legs are not all there
}

const endsPerChunk, chunksPerRound = 8, 256

// expand fills the next layer with the legs from this one. It goes in rounds: while the other workers list the chunks of
// one round, the first merges those of the round before.
func (b *beam) expand(nodesPerLastStep int) {
	b.next.reset()
	clear(b.byKey)
	chunksLeft := (len(b.this.ends) + endsPerChunk - 1) / endsPerChunk
	var listed []chunk
	for round := 0; (chunksLeft > 0 || len(listed) > 0) && b.takeMemory() && !b.stopped(); round++ {
		listing := b.chunks[round%2][:min(chunksLeft, chunksPerRound)]
		toBeat := b.toBeat // a copy, since merging may lower it
		b.inParallel(1+len(listing), func(f *legFinder, job int) {
			if job == 0 {
				b.merge(listed)
				return
			}
			c, first := &listing[job-1], (round*chunksPerRound+job-1)*endsPerChunk
			c.reset()
			c.dropped, f.out = never, &c.layer
			for i := first; i < min(first+endsPerChunk, len(b.this.ends)); i++ {
				if n := &b.this.ends[i]; !f.find(n, int32(i), toBeat, nodesPerLastStep) {
					c.dropped = min(c.dropped, n.atLeast)
				}
			}
		})
		listed, chunksLeft = listing, chunksLeft-len(listing)
	}
}

// merge adds the chunks' legs to the next layer.
func (b *beam) merge(chunks []chunk) {
	for _, c := range chunks {
		b.dropped = min(b.dropped, c.dropped)
		for i := range c.ends {
			switch n := &c.ends[i]; {
			case b.game.Goal.MetBy(n.Out(), n.Up):
				b.noteWin(n, c.leg(n))
			case b.game.uses(cutOutdone):
				b.next.addUnlessOutdone(&b.game, b.byKey, n, c.leg(n))
			default:
				b.next.add(n, n.link.from, c.leg(n))
			}
		}
	}
}

// boundNext bounds the next layer's states. It waits until the layer is whole, so that a state which many legs reach is
// bounded once.
func (b *beam) boundNext() {
	const endsPerJob = 32
	jobs := slices.Collect(slices.Chunk(b.next.ends, endsPerJob))
	b.inParallel(len(jobs), func(f *legFinder, job int) {
		for i := range jobs[job] {
			if n := &jobs[job][i]; n.atLeast < b.toBeat {
				b.game.bound(n, b.toBeat)
				f.uncounted++
			}
		}
	})
}

// inParallel does so many jobs, on the caller's goroutine and on whatever cores are idle, unless a limit is reached first.
// Cores are borrowed for one call only, so they soon go back to a batch that wants them.
func (b *beam) inParallel(jobs int, do func(f *legFinder, job int)) {
	const jobsPerWorker = 4 // the fewest that make a worker worth starting
	var taken atomic.Int64
	work := func(f *legFinder) {
		for f.report() {
			job := int(taken.Add(1) - 1)
			if job >= jobs {
				return
			}
			do(f, job)
		}
	}
	var others sync.WaitGroup
	own := b.finder(0)
	for n := 1; n < jobs/jobsPerWorker && b.Cores.TryTake(1); n++ {
		f := b.finder(n)
		others.Go(func() {
			defer b.Cores.Give(1)
			work(f)
		})
	}
	work(own)
	others.Wait()
}

func (b *beam) finder(worker int) *legFinder {
	if worker == len(b.finders) {
		b.finders = append(b.finders, &legFinder{game: &b.game, meter: b.Meter, visits: newVisits(b.Memory)})
	}
	return b.finders[worker]
}
