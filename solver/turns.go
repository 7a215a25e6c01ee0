package solver

import "klondike/solver/internal/packed"

// turns say how many nodes each stage gets in its turn, for a kind of deal. No verdict depends on them, and the time depends
// little: halving or doubling any one costs a few per cent.
type turns struct {
	opening int64   // for probes, before any other stage
	guided  int64   // for probes, in each round
	search  float64 // for the search, for each node of the prover's
	restart int64   // if not 0, the search begins each round afresh under the prover's guide, and gets at least so many
}

// turnsOf favours the search as the talon gets tighter: there are fewer states then, and the clauses are weaker.
func turnsOf(d *packed.Deal) turns {
	nodes := turns{opening: 300, guided: 550, search: 1.0 / 128}
	switch {
	case d.Talon.Limited:
		nodes = limitedTurns(d)
	case d.Rules.Draw > 3:
		nodes.search = 1.0 / 2
	case !d.Talon.Ordered: // the prover's own attempts win, with no talon to trip over
		nodes.guided = 0
	}
	if d.Rules.WorryBack { // a probe brings no card back, and the game without that is lost already
		if isTight(d) {
			return turns{search: 2}
		}
		return turns{search: nodes.search}
	}
	return nodes
}

func limitedTurns(d *packed.Deal) turns {
	switch turnOvers := d.Start.TurnOversLeft(); {
	case 3*turnOvers < 2*d.Rules.Draw: // most deals are lost, and a guide is no help with those
		return turns{search: 4}
	case d.Rules.Draw == 1:
		return turns{search: 1.0 / 4, restart: 100}
	case turnOvers < 5: // one slip loses, so probes are wasted
		return turns{search: 1.0 / 2, restart: 250}
	}
	return turns{opening: 300, guided: 200, search: 1.0 / 2, restart: 200}
}

// isTight reports whether three passes or fewer are left.
func isTight(d *packed.Deal) bool { return d.Talon.Limited && d.Start.TurnOversLeft() < 3 }
