package shortest

import (
	"slices"

	"klondike/engine"
	"klondike/solver/internal/packed"
)

// Trim turns a line of steps into a short line of moves that gets as many cards up, and that the engine has played. It is
// far quicker than Shorten, and its line is longer. An error is a fault in the line or in the search.
func Trim(p engine.Position, r engine.Rules, line []packed.Step) ([]engine.Move, error) {
	t := trimmer{line: slices.Clone(line), cost: never}
	if err := t.load(&p, r); err != nil {
		return nil, err
	}
	t.Goal = t.ScoreOf(line)
	t.try(line)
	for before := never; t.cost < before; {
		before = t.cost
		t.drop()
		t.hurry()
	}
	return t.ExpandOnto(t.line, t.onSecondParent(t.line))
}

// A trimmer changes one step of a line at a time, and keeps each change that meets the goal in no more moves.
type trimmer struct {
	game
	line  []packed.Step
	cost  length
	legal []packed.StepSet // before each step of the line

	trial, played []packed.Step // buffers: a changed line, and those of its steps that could be made
	playedLegal   []packed.StepSet
}

// drop leaves out each step in turn, from the last.
func (t *trimmer) drop() {
	for i := len(t.line) - 1; i >= 0; i = min(i, len(t.line)) - 1 {
		t.trial = append(append(t.trial[:0], t.line[:i]...), t.line[i+1:]...)
		t.try(t.trial)
	}
}

// hurry makes each step as early as does no harm. Raising A♣ the first time that it shows may save a whole pass of draws.
func (t *trimmer) hurry() {
	for i := 1; i < len(t.line); i++ {
		step := t.line[i]
		for sooner := range i {
			if !t.legal[sooner].Has(step) {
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
	t.played, t.playedLegal = t.played[:0], t.playedLegal[:0]
	for _, step := range line {
		if s.Score() == t.Goal {
			break
		}
		legal := t.Steps(&s.State).StepSet
		if !legal.Has(step) {
			continue
		}
		s.cost += t.drawsTo(&s, step.Card())
		t.play(&s, step)
		t.played, t.playedLegal = append(t.played, step), append(t.playedLegal, legal)
	}
	if s.Score() != t.Goal || s.cost > t.cost {
		return false
	}
	t.line, t.played = t.played, t.line
	t.legal, t.playedLegal = t.playedLegal, t.legal
	t.cost = s.cost
	return true
}
