// Package search is the depth-first search: short probes that look for a quick win, and the complete search, in which
// workers share one table and divide one deal.
package search

import (
	"slices"
	"sort"

	"klondike/solver/internal/packed"
	"klondike/solver/internal/policy"
	"klondike/solver/internal/table"
)

// A walker is one depth-first walk. Its stack is explicit, so that it can pause, and give part of its work away.
type walker struct {
	_       cacheLine // its slices change at every node, so keep other workers' data off their lines
	deal    *packed.Deal
	policy  *policy.Policy
	frames  []frame
	hopeful int             // so many frames, from the start, are known not to be hopeless
	choices []policy.Choice // the untried steps of every frame, the deepest frame's last
	_       cacheLine
}

type cacheLine [128]byte

// A frame is a state on the path from the start.
type frame struct {
	state packed.State
	first int32       // where its untried steps begin in choices
	taken packed.Step // the step that leads on from it
}

// start puts the deal's first state on the stack, unless it is won already.
func (w *walker) start(d *packed.Deal, p *policy.Policy, seen *table.Table) packed.Outcome {
	w.deal, w.policy, w.frames, w.choices = d, p, w.frames[:0], w.choices[:0]
	w.hopeful = 0
	state := w.spareState()
	*state = d.Start
	d.PlayForced(state, nil)
	if state.Won() {
		return packed.Won
	}
	seen.Claim(state.Key())
	w.push()
	return packed.Undecided
}

// walk expands at most `budget` states. Lost means only that this walker has no steps left.
func (w *walker) walk(seen *table.Table, budget int) (outcome packed.Outcome, nodes int) {
	for nodes < budget {
		if int(w.frames[len(w.frames)-1].first) == len(w.choices) {
			if !w.backtrack() {
				return packed.Lost, nodes
			}
		}
		top := &w.frames[len(w.frames)-1]
		top.taken = w.takeBest(top)
		state := w.spareState()
		*state = top.state
		w.deal.Play(state, top.taken)
		w.deal.PlayForced(state, nil)
		if state.Won() {
			return packed.Won, nodes
		}
		if seen.Claim(state.Key()) {
			w.push()
			nodes++
		}
	}
	return packed.Undecided, nodes
}

// spareState is the state of the frame just above the stack. Making a child there saves copying it when it is pushed.
func (w *walker) spareState() *packed.State {
	w.frames = slices.Grow(w.frames, 1)
	return &w.frames[:len(w.frames)+1][len(w.frames)].state
}

// push makes the spare state the top frame.
func (w *walker) push() {
	w.frames = w.frames[:len(w.frames)+1]
	top := &w.frames[len(w.frames)-1]
	top.first = int32(len(w.choices))
	w.choices = w.policy.AppendChoices(w.choices, w.deal, &top.state)
}

// backtrack pops frames until the top one has an untried step and is not hopeless. It is false if none is left.
//
// Cutting a hopeless frame drops its descendants too, whose keys stay claimed. That loses nothing: whatever a lost
// state leads to is lost. The closure costs several nodes, so it is asked only here, where something has gone wrong.
func (w *walker) backtrack() bool {
	for len(w.choices) > 0 {
		depth := len(w.frames)
		for int(w.frames[depth-1].first) == len(w.choices) {
			depth--
		}
		w.frames, w.hopeful = w.frames[:depth], min(w.hopeful, depth)
		if w.hopeful == depth || !w.hopeless(depth-1) {
			w.hopeful = depth
			return true
		}
		// The mistake may lie far back, so bisect. Only a frame that was itself found hopeless is cut.
		w.hopeful += sort.Search(depth-1-w.hopeful, func(i int) bool { return w.hopeless(w.hopeful + i) })
		w.frames, w.choices = w.frames[:w.hopeful], w.choices[:w.frames[w.hopeful].first]
	}
	return false
}

func (w *walker) hopeless(depth int) bool { return w.deal.Hopeless(&w.frames[depth].state) }

// takeBest removes the top frame's best untried step. Most frames try only one, so sorting them would be wasted.
func (w *walker) takeBest(top *frame) packed.Step {
	untried := w.choices[top.first:]
	last := len(untried) - 1
	best := untried[last]
	for i, c := range untried[:last] {
		untried[i], best = min(c, best), max(c, best)
	}
	w.choices = w.choices[:len(w.choices)-1]
	return best.Step()
}

// appendLine appends the steps of the win that the walker stopped at, forced ones included.
func (w *walker) appendLine(line []packed.Step) []packed.Step {
	state := w.deal.Start
	w.deal.PlayForced(&state, &line)
	for i := range w.frames {
		line = append(line, w.frames[i].taken)
		w.deal.Play(&state, w.frames[i].taken)
		w.deal.PlayForced(&state, &line)
	}
	return line
}

// split hands the untried steps of the shallowest frames, about half of all, to an empty walker. The thief gets the
// path to them too, so that it can tell the whole line if it wins.
func (w *walker) split(thief *walker) {
	given := int32(len(w.choices) / 2)
	depth := 0
	for depth < len(w.frames) && w.frames[depth].first < given {
		depth++
	}
	thief.deal, thief.policy, thief.hopeful = w.deal, w.policy, min(w.hopeful, depth)
	thief.frames = append(thief.frames[:0], w.frames[:depth]...)
	thief.choices = append(thief.choices[:0], w.choices[:given]...)
	w.choices = append(w.choices[:0], w.choices[given:]...)
	for i := range w.frames {
		w.frames[i].first = max(w.frames[i].first-given, 0)
	}
}
