package shortest

import (
	"klondike/solver/internal/oracle"
	"klondike/solver/internal/packed"
)

// dropLost strikes out states of the next layer that an oracle proves to be lost (cutLost). No win goes through one, so no par
// hangs on that.
//
// In a deal with few wins the cheapest lines are mostly lost ones, and they would fill the beam. In other deals a verdict costs
// more than it saves. So it asks about the most promising few, and goes on only for as long as a third of them are lost. A wide
// layer is left alone, since few of its states have many descendants.
func (b *beam) dropLost(width int) {
	const perJob, mostAsked, widestLayer = 4, 3000, 12_000
	if !b.game.uses(cutLost) || len(b.next.ends) > widestLayer {
		return
	}
	ranked := b.next.ranked(b.toBeat)
	ranked = ranked[:min(len(ranked), mostAsked)]
	for asked, lost := 0, 0; asked < len(ranked) && asked-lost < width && 3*lost >= asked && !b.stopped(); {
		wanted := max(min(asked, width-(asked-lost)), perJob) // it doubles, but not beyond what could fill the beam
		batch := ranked[asked:min(asked+wanted, len(ranked))]
		b.inParallel((len(batch)+perJob-1)/perJob, func(f *legFinder, job int) {
			f.strikeOutLost(&b.next, batch[job*perJob:min((job+1)*perJob, len(batch))])
		})
		for _, r := range batch {
			lost += packed.OneIf(b.next.ends[r.place()].atLeast == never)
		}
		asked += len(batch)
	}
}

func (f *legFinder) strikeOutLost(l *layer, these []rank) {
	if f.oracle == nil {
		f.oracle = oracle.New()
	}
	f.oracle.Forget() // or the answers would hang on which worker had which job
	for _, r := range these {
		if n := &l.ends[r.place()]; f.oracle.IsLost(&f.game.Deal, &n.State) {
			n.atLeast = never
		}
		f.uncounted++
	}
}
