package knot

import (
	"slices"
	"strings"

	"klondike/engine"
	"klondike/engine/proof"
)

// The first words of two kinds of fact.
const (
	awaitsLower = "cannot go up before "
	liesUnder   = "lies under "
)

// facts tell one case. They begin with a step that the game needs, and say what it waits for. Any stuck step that they speak of
// is then told in its turn, so the case ends with just the steps that the reader has been shown.
type facts struct {
	*teller
	whole  proof.Line   // the case
	listed proof.Events // its steps
	unmade proof.Moment // before any of its steps

	steps []proof.Step // to tell, in order
	told  proof.Events

	// Of the step that is being told:
	card   engine.Card
	line   proof.Line // with only the orders that it needs
	moment proof.Moment
	later  proof.Events // its own events, and those that are supposed to come after it

	covers proof.Cards // the cards that can be said not to have moved
	until  proof.Cards // as in a fact
}

func newFacts(t *teller, line proof.Line) *facts {
	f := &facts{teller: t, whole: line, unmade: t.game.Unmade(line.Steps)}
	for _, step := range line.Steps {
		f.listed = f.listed.With(step)
	}
	return f
}

// rely notes that a stuck step has been spoken of.
func (f *facts) rely(step proof.Step) {
	if !f.told.Has(step) {
		f.steps, f.told = append(f.steps, step), f.told.With(step)
	}
}

// all is a fact for each stuck step that the argument comes to. It begins with a card that never goes up, which loses the game.
func (f *facts) all() (all []fact) {
	first := lowest(prefer(f.unmade.NotYet.Up, f.listed.Out, f.listed.Up))
	f.rely(proof.Up(first))
	for i := 0; i < len(f.steps); i++ { //nolint:intrange // it grows
		f.until = 0
		words := f.tellStep(f.steps[i])
		all = append(all, fact{f.steps[i], words, f.until})
	}
	var hidden proof.Cards // one fact does for both steps of such a card
	for _, one := range all {
		if one.step.IsOut() && strings.HasPrefix(one.words, liesUnder) {
			hidden |= proof.Only(one.step.Card())
		}
	}
	return slices.DeleteFunc(all, func(one fact) bool { return one.step.IsUp() && hidden.Has(one.step.Card()) })
}

// ending says that the steps which were told wait for each other.
func (f *facts) ending() string {
	var never []string
	if staying := f.told.Out & f.told.Up; staying != 0 {
		never = append(never, cards(staying, "and")+inNumber(staying, " never moves", " never move"))
	}
	if unlaid := f.told.Out &^ f.told.Up; unlaid != 0 {
		never = append(never, cards(unlaid, "and")+inNumber(unlaid, " never moves", " never move")+" to a column")
	}
	if down := f.told.Up &^ f.told.Out; down != 0 {
		never = append(never, cards(down, "and")+inNumber(down, " never goes up", " never go up"))
	}
	for _, step := range f.steps {
		if !step.IsOut() && !step.IsUp() {
			never = append(never, f.subject(step)+" never begins")
		}
	}
	if (f.told.Out|f.told.Up).Len() == 1 && len(never) == 1 {
		return "then " + never[0]
	}
	return "all these wait for each other: " + clauses(never)
}

// tellStep is the rest of a sentence about the step's card, with the obstacle to each way of making the step.
func (f *facts) tellStep(step proof.Step) string {
	f.card, f.line = engine.Unseen, proof.Line{Orders: slices.Clone(f.whole.Orders)}
	if step.IsOut() || step.IsUp() {
		f.card = step.Card()
	}
	for i := range slices.Backward(f.whole.Orders) {
		fewer := proof.Line{Orders: slices.Delete(slices.Clone(f.line.Orders), i, i+1)}
		if !f.game.IsPossible(&fewer, &f.unmade, step) {
			f.line = fewer
		}
	}

	// An obstacle to going up from a column is one to going straight up too, and the same holds for coming back and being laid.
	obstacle := f.look(step, proof.FromElsewhere)
	if obstacle != proof.NotThere {
		return f.tellObstacle(step, obstacle)
	}
	if step.IsUp() && (f.moment.Hidden.Has(f.card) || f.unmade.NotYet.Up&proof.Lower(f.card) != 0) {
		return f.tellObstacle(step, proof.Buried) // whether it was laid or not, so that need not be spoken of
	}
	words := f.tellObstacle(step, f.look(step, proof.FromItsPlace))
	switch {
	case step.IsUp() && f.later.Has(proof.Out(f.card)) && !f.unmade.Unlaid.Has(f.card):
		return words + ", and it is to go straight up"
	case step.IsUp():
		f.rely(proof.Out(f.card))
	case step.IsOut() && f.game.Rules.WorryBack:
		f.rely(proof.Up(f.card)) // or else it could come back
	}
	return words
}

// look asks the checker about one way of making a step, and keeps what it saw.
func (f *facts) look(step proof.Step, way proof.Way) proof.Obstacle {
	f.moment, f.later = f.unmade, proof.Events{}
	own := proof.Events{}.With(step)
	if step.IsUp() && way == proof.FromItsPlace {
		own = own.With(proof.Out(f.card))
	}
	if !step.IsOut() || way == proof.FromItsPlace {
		f.later = own
		for _, o := range f.line.Orders {
			if own.Has(o.First) {
				f.later = f.later.With(o.Then)
			}
		}
	}
	obstacle := f.game.Obstacle(&f.line, &f.moment, step, way)
	f.covers = f.moment.NotYet.Out & (f.later.Out | f.moment.Unlaid)
	return obstacle
}

func (f *facts) tellObstacle(step proof.Step, obstacle proof.Obstacle) string {
	switch obstacle {
	case proof.Buried:
		if f.moment.Hidden.Has(f.card) {
			return f.whyHidden(f.card)
		}
		return awaitsLower + f.lowerNotUp(f.card)
	case proof.Waiting:
		return f.waiting(step)
	case proof.NoRoom:
		return f.noRoom(step)
	default:
		return f.outOfReach()
	}
}

func (f *facts) waiting(step proof.Step) string {
	for _, o := range f.line.Orders {
		isOwn := o.Then == step || step.IsUp() && o.Then == proof.Out(f.card) && o.First != step
		if !isOwn || !f.moment.Done.Has(o.First) || !f.moment.NotYet.Has(o.First) {
			continue
		}
		if o.First.Card() == f.card && o.First.IsUp() {
			return "is to go straight up"
		} else if o.First.Card() == f.card && o.First.IsOut() {
			return "is to move to a column first"
		}
		words := "must wait until " + f.event(o.First)
		if o.Then.IsUp() {
			words = "cannot go up until " + f.event(o.First)
		}
		if why := f.whyNotYet(o.First); why != "" {
			words += ", but " + f.subject(o.First) + " " + why
		}
		return words
	}
	return ""
}
