package shortest

import (
	"slices"

	"klondike/engine"
	"klondike/solver/internal/packed"
)

// Trim turns a line of steps into a short line of moves that gets as many cards up, and that the engine has played. The
// beam cannot do this, since its bounds count on every card going up. An error is a fault in the line or in the search.
func Trim(p engine.Position, r engine.Rules, line []packed.Step) ([]engine.Move, error) {
	t := trimmer{line: slices.Clone(line), moves: never}
	if err := t.load(&p, r); err != nil {
		return nil, err
	}
	t.Goal = t.ScoreOf(line)
	t.try(line)
	for before := never; t.moves < before; {
		before = t.moves
		t.drop()
		t.hurry()
	}
	return t.ExpandOnto(t.line, t.onSecondParent(t.line))
}

// A trimmer changes one step of a line at a time, and keeps each change that meets the goal in no more moves.
type trimmer struct {
	game
	line  []packed.Step
	moves length
	open  []packed.StepSet // the legal steps before each of the line's

	trial, played []packed.Step
	trialOpen     []packed.StepSet
}

// drop leaves out each step in turn, from the last.
func (t *trimmer) drop() {
	for i := len(t.line) - 1; i >= 0; i = min(i, len(t.line)) - 1 {
		t.trial = append(append(t.trial[:0], t.line[:i]...), t.line[i+1:]...)
		t.try(t.trial)
	}
}

// hurry makes each step as early as does no harm. That spares the draws of coming round to its card again.
func (t *trimmer) hurry() {
	for i := 1; i < len(t.line); i++ {
		step := t.line[i]
		for sooner := range i {
			if !t.open[sooner].Has(step) {
				continue
			}
			t.trial = slices.Insert(slices.Delete(append(t.trial[:0], t.line...), i, i+1), sooner, step)
			if t.try(t.trial) {
				break
			}
		}
	}
}

// try plays a line as far as the goal, without the steps that are not legal when their turn comes, and reports whether
// it has kept the result.
func (t *trimmer) try(line []packed.Step) bool {
	s := t.start()
	t.played, t.trialOpen = t.played[:0], t.trialOpen[:0]
	for _, step := range line {
		if s.Score() == t.Goal {
			break
		}
		steps := t.Steps(&s.State)
		open := packed.StepSet{Lay: steps.Lay, Raise: steps.Raise}
		if !open.Has(step) {
			continue
		}
		if c := step.Card(); s.Talon.Has(c) {
			s.cost += length(t.Talon.DrawsTo(&s.State, t.PlaceOf(c)))
		}
		t.play(&s, step)
		t.played, t.trialOpen = append(t.played, step), append(t.trialOpen, open)
	}
	if s.Score() != t.Goal || s.cost > t.moves {
		return false
	}
	t.line, t.played, t.open, t.trialOpen, t.moves = t.played, t.line, t.trialOpen, t.open, s.cost
	return true
}
