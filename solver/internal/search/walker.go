// Package search is the complete depth-first search, in which workers share one table and divide one deal.
package search

import (
	"slices"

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
	choices []policy.Choice // the untried steps of every frame, the deepest frame's last
	_       cacheLine
}

type cacheLine [128]byte

// start puts the first state on the stack, unless it is won already.
func (w *walker) start(d *packed.Deal, from *packed.State, p *policy.Policy, seen *table.Table) packed.Outcome {
	w.deal, w.policy, w.frames, w.choices = d, p, w.frames[:0], w.choices[:0]
	state := w.spareState()
	*state = *from
	d.PlayForced(state, nil)
	if d.Goal.MetBy(state.Out(), state.Up) {
		return packed.Won
	}
	seen.Claim(state.Key())
	w.push(packed.Postponed{})
	return packed.Undecided
}

// walk claims at most `budget` new states. Lost means only that this walker has no steps left.
func (w *walker) walk(seen *table.Table, budget int) (outcome packed.Outcome, nodes int) {
	for len(w.frames) > 0 {
		if nodes == budget {
			return packed.Undecided, nodes
		}
		state, top := w.spareState(), w.top()
		if int(top.first) == len(w.choices) {
			lostBy := top.exhausted(w.deal)
			w.pop(seen, lostBy)
			w.backUp(seen, lostBy)
			continue
		}
		top.taken = w.takeBest(top)
		if w.skips(top) {
			continue
		}
		*state = top.state
		w.deal.Play(state, top.taken)
		w.deal.PlayForced(state, nil)
		if w.deal.Goal.MetBy(state.Out(), state.Up) {
			w.choices = append(w.choices, policy.First(top.taken)) // for a higher goal, it has yet to be tried
			return packed.Won, nodes
		}
		entry, isNew := seen.Claim(state.Key())
		lostBy := entry.LostBy()
		if isNew {
			nodes++
			var entered bool
			lostBy, entered = w.enter(top, state)
			if entered {
				continue
			}
			entry.Record(lostBy)
		}
		w.backUp(seen, lostBy)
	}
	return packed.Lost, nodes
}

// enter pushes a new state, unless it is hopeless.
//
// The closure is dearest where it finds nothing, as it does four times in five after a state's likeliest step. So that step is
// taken on trust, if the state was not. Where it was hopeless after all, the closure finds that out one step later.
func (w *walker) enter(top *frame, state *packed.State) (lostBy packed.Crowding, entered bool) {
	postponed, onTrust := w.deal.StillPostponed(top.postponed, &top.state, state), top.trusts
	top.trusts = false
	if !onTrust {
		if why, hopeless := w.deal.WhyHopeless(state, &postponed); hopeless {
			return why.LostBy | w.whyPostponed(why.Waited), false
		}
	}
	w.push(postponed)
	w.top().trusts = !onTrust
	return 0, true
}

// skips reports whether the top frame's taken step is known to be lost without a search.
func (w *walker) skips(top *frame) bool {
	card := top.taken.Card()
	if top.needless.Has(card) {
		return true
	}
	if top.postponed.Forbids(top.taken) {
		top.lostBy |= w.whyPostponed(card.Set())
		return true
	}
	return false
}

// whyPostponed is what the postponed steps of these cards were lost by, in the frames that postponed them. Leaving out the
// other postponed steps keeps a crowding small, so that the search backs up further.
func (w *walker) whyPostponed(cards packed.Set) (lostBy packed.Crowding) {
	steps := w.top().postponed.Steps.And(packed.BothSteps(cards))
	for i := len(w.frames) - 1; !steps.IsEmpty(); i-- {
		if here := &w.frames[i].lostHere; here.Steps.Meets(steps) {
			lostBy, steps = lostBy|here.LostBy, steps.Without(here.Steps)
		}
	}
	return lostBy
}

func (w *walker) top() *frame { return &w.frames[len(w.frames)-1] }

// spareState is the state of the frame just above the stack. Making a child there saves copying it when it is pushed.
func (w *walker) spareState() *packed.State {
	w.frames = slices.Grow(w.frames, 1)
	return &w.frames[:len(w.frames)+1][len(w.frames)].state
}

// push makes the spare state the top frame.
func (w *walker) push(postponed packed.Postponed) {
	w.frames = w.frames[:len(w.frames)+1]
	top := w.top()
	top.postponed, top.lostHere, top.trusts = postponed, packed.Postponements{}, false
	top.lostBy, top.needless, top.first = 0, 0, int32(len(w.choices))
	w.choices = w.policy.AppendChoices(w.choices, w.deal, &top.state)
}

// pop drops the top frame, and records what its state is lost by.
func (w *walker) pop(seen *table.Table, lostBy packed.Crowding) {
	top := w.top()
	entry, _ := seen.Claim(top.state.Key())
	entry.Record(lostBy)
	w.frames, w.choices = w.frames[:len(w.frames)-1], w.choices[:top.first]
}

// backUp tells the top frame that its step is lost, and pops every frame that this alone decides.
func (w *walker) backUp(seen *table.Table, lostBy packed.Crowding) {
	for len(w.frames) > 0 && w.top().learn(w.deal, lostBy) {
		w.pop(seen, lostBy)
	}
}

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

// appendLine appends the steps from the first state to the win that the walker stopped at, forced ones included.
func (w *walker) appendLine(line []packed.Step, state packed.State) []packed.Step {
	w.deal.PlayForced(&state, &line)
	for i := range w.frames {
		line = append(line, w.frames[i].taken)
		w.deal.Play(&state, w.frames[i].taken)
		w.deal.PlayForced(&state, &line)
	}
	return line
}

// split hands the untried steps of the shallowest frame that has any to an empty walker, which gets the path to them
// too, so that it can tell the whole line if it wins. Steps further down would more often prove needless. The walker
// must have two steps or more, and keeps at least one.
func (w *walker) split(thief *walker) {
	depth := 1
	for depth < len(w.frames) && w.frames[depth].first == 0 {
		depth++
	}
	given := int32(len(w.choices) - 1)
	if depth < len(w.frames) {
		given = min(given, w.frames[depth].first)
	}
	for i := range depth {
		w.frames[i].lostBy = packed.AllCrowded // neither walker will see all its steps lost
	}
	thief.deal, thief.policy = w.deal, w.policy
	thief.frames = append(thief.frames[:0], w.frames[:depth]...)
	thief.choices = append(thief.choices[:0], w.choices[:given]...)
	w.choices = append(w.choices[:0], w.choices[given:]...)
	for i := range w.frames {
		w.frames[i].first = max(w.frames[i].first-given, 0)
	}
}
