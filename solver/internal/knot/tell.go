package knot

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"klondike/engine"
	"klondike/engine/proof"
)

// A teller writes one argument. A case that supposes one order shows that a win has the opposite, and later cases take that as
// known. A case that supposes more gets a number, and the consequences at the end speak of it by that.
type teller struct {
	*shrinker
	position *engine.Position
	knot     Knot

	tries   int // at each case
	said    []fact
	known   []proof.Order // that every win has
	numbers []int         // by line: its case's number in the words, if it has one
	last    int           // such number
	part    Part          // that is being told
}

// tell is the argument, and the proof that it puts into words.
func tell(s *shrinker, p *engine.Position, cases []proof.Line, tries int) (*Knot, []proof.Line) {
	t := &teller{shrinker: s, position: p, tries: tries}
	var lines []proof.Line
	var left []proof.Line
	var evident []string
	for _, line := range cases {
		if plain, words := t.plainOrder(line); words != "" {
			lines, evident = append(lines, plain), append(evident, words)
		} else {
			left = append(left, line)
		}
	}
	if len(evident) > 0 {
		t.say(clauses(evident))
	}
	for len(left) > 0 {
		slices.SortStableFunc(left, func(a, b proof.Line) int { return cmp.Compare(len(t.supposed(a)), len(t.supposed(b))) })
		lines, left = append(lines, t.tellCase(left[0])), left[1:]
	}
	isOver := len(t.supposed(lines[len(lines)-1])) == 0
	for _, consequence := range s.refute(lines) {
		if !isOver {
			isOver = len(t.supposed(consequence)) == 0
			t.tellConsequence(consequence, lines)
		}
		lines = append(lines, consequence)
	}
	t.tellMisfits(lines)
	return &t.knot, lines
}

// supposed is those of a line's orders that are not known.
func (t *teller) supposed(line proof.Line) []proof.Order {
	return slices.DeleteFunc(slices.Clone(line.Orders), func(o proof.Order) bool { return slices.Contains(t.known, o) })
}

func (t *teller) say(sentence string) {
	t.knot.sentences = append(t.knot.sentences, capital(sentence)+".")
	t.part.Sentences++
	for _, card := range cardInBraces.FindAllString(sentence, -1) {
		t.knot.Named |= proof.Only(cardIn(card))
	}
}

func (t *teller) noteStuck(cards proof.Cards) {
	t.knot.Stuck |= cards
	t.part.Cards |= cards
}

// tellCase returns the case with just the steps that it spoke of.
func (t *teller) tellCase(line proof.Line) proof.Line {
	supposed := t.supposed(line)
	t.knot.Cases++
	t.suppose(supposed)
	if line.Kind == proof.Lock {
		t.conclude(t.lock(line), supposed)
		return line
	}
	f, news := t.shortestFacts(line)
	t.said = append(t.said, news...)
	for _, sentence := range t.sentences(news) {
		t.say(sentence)
	}
	t.noteStuck(f.told.Out | f.told.Up)
	t.conclude(f.ending(), supposed)
	return proof.Line{Orders: f.whole.Orders, Steps: f.steps}
}

// shortestFacts tries a few ways to tell a case. It gives the facts of the shortest, and those of them that are new.
func (t *teller) shortestFacts(line proof.Line) (best *facts, news []fact) {
	line = proof.Line{Orders: append(t.supposed(line), t.known...), Steps: t.everyStep()}
	t.settle(&line) // it held with fewer orders
	least := math.MaxInt
	for range t.tries {
		f := newFacts(t, t.fewestSteps(line, t.knot.Stuck))
		fresh := slices.DeleteFunc(f.all(), func(one fact) bool { return slices.Contains(t.said, one) })
		if cost := lengthOf(t.sentences(fresh)); cost < least {
			best, news, least = f, fresh, cost
		}
	}
	return best, news
}

// plainOrder is for a case whose one order the board rules out at a glance, as when one card lies under the other. It makes the
// opposite known. For any other case, the words are empty.
func (t *teller) plainOrder(line proof.Line) (plain proof.Line, words string) {
	if len(line.Orders) != 1 {
		return line, ""
	}
	wrong := line.Orders[0]
	plain = proof.Line{Orders: line.Orders, Steps: []proof.Step{wrong.Then}}
	if wrong.Then.IsOut() {
		plain.Steps = append(plain.Steps, proof.Up(wrong.Then.Card()))
	}
	f := newFacts(t, plain)
	if wrong.First.Card() == wrong.Then.Card() || !f.unmade.NotYet.Has(wrong.First) || t.game.Holds(&plain) != nil {
		return line, ""
	}
	t.known, t.numbers = append(t.known, opposite(wrong)), append(t.numbers, 0)
	f.moment, f.later = f.unmade, proof.Events{}.With(wrong.Then)
	f.covers, words = f.later.Out, t.order(opposite(wrong))
	if why := f.whyNotYet(wrong.First); why != "" {
		words += ", since " + t.subject(wrong.First) + " " + why
	}
	return plain, words
}

func (t *teller) suppose(supposed []proof.Order) {
	number := 0
	switch len(supposed) {
	case 0:
	case 1:
		t.say("suppose that " + t.order(supposed[0]))
	default:
		t.last++
		number = t.last
		t.say(fmt.Sprintf("case %d: suppose that %s", number, t.orders(supposed)))
	}
	t.numbers = append(t.numbers, number)
}

// conclude says what follows from a case, given its last clause.
func (t *teller) conclude(ending string, supposed []proof.Order) {
	switch len(supposed) {
	case 0:
		t.say(ending + ", so the game cannot be won")
	case 1:
		t.known = append(t.known, opposite(supposed[0]))
		t.say(ending + ", so in any win " + t.order(opposite(supposed[0])))
	default:
		t.say(fmt.Sprintf("%s, so case %d is lost", ending, t.last))
	}
	t.knot.Parts, t.part = append(t.knot.Parts, t.part), Part{}
}

func (t *teller) tellConsequence(line proof.Line, earlier []proof.Line) {
	supposed := t.supposed(line)
	t.suppose(supposed)
	for _, o := range supposed {
		events := proof.Events{}.With(o.First).With(o.Then)
		t.part.Cards |= (events.Out | events.Up) & proof.Deck
	}
	holding := slices.Concat(t.known, supposed)
	var clauses []string
	for _, by := range line.By {
		orders := earlier[by-1].Orders
		open := slices.IndexFunc(orders, func(o proof.Order) bool { return !slices.Contains(holding, o) })
		number := t.numbers[by-1]
		switch {
		case open < 0 && number == 0:
			clauses = append(clauses, "that goes against what has been shown")
		case open < 0:
			clauses = append(clauses, fmt.Sprintf("that is case %d", number))
		case !slices.Contains(holding, opposite(orders[open])):
			holding = append(holding, opposite(orders[open]))
			clauses = append(clauses, fmt.Sprintf("to escape case %d, %s", number, t.order(opposite(orders[open]))))
		}
		if open < 0 {
			break
		}
	}
	if last := len(clauses) - 1; last > 0 {
		clauses[last] = "but " + clauses[last]
	}
	t.conclude(strings.Join(clauses, "; "), supposed)
}

// lock has no steps that a reader could follow one by one. It names the cards that the checker cannot do without.
func (t *teller) lock(line proof.Line) string {
	needed := proof.Deck &^ t.game.StartUp
	for c := range (needed &^ t.knot.Named).All {
		if gameOf(*t.position, t.game.Rules, needed&^proof.Only(c)).Holds(&line) == nil {
			needed &^= proof.Only(c)
		}
	}
	var steps []string
	for _, step := range line.Steps {
		steps = append(steps, t.event(step))
		t.noteStuck(proof.Only(step.Card()))
	}
	return fmt.Sprintf("with %s where they lie, there is never room to move cards up and down one at a time so that %s",
		cards(needed, "and"), strings.Join(steps, " and then "))
}

// tellMisfits is for face-up cards. The argument takes it that a card must move by itself, which it need not if it lies on a
// parent. That goes without saying if both its parents, or the card under it, have been named.
func (t *teller) tellMisfits(lines []proof.Line) {
	var events proof.Events
	for _, line := range lines {
		for _, step := range line.Steps {
			events = events.With(step)
		}
		for _, o := range line.Orders {
			events = events.With(o.First).With(o.Then)
		}
	}
	movers := (events.Out | events.Up) & t.game.Movable
	var misfits []string
	for _, column := range t.position.Under(t.game.Rules).Columns {
		for depth := column.FaceDown + 1; depth < column.Len(); depth++ {
			c, under := column.At(depth), column.At(depth-1)
			unnamedParents := proof.Parents(c) &^ (t.knot.Named & t.seen) &^ t.game.StartUp
			switch {
			case !movers.Has(c) || unnamedParents == 0 || t.knot.Named.Has(under):
			case under == engine.Unseen:
				misfits = append(misfits, braced(c)+" on a card that is not "+cards(unnamedParents, "or"))
			default:
				misfits = append(misfits, braced(c)+" on "+braced(under))
			}
		}
	}
	if len(misfits) > 0 {
		t.say("a card that does not fit where it lies must move by itself: " + list(misfits, "and"))
		last := len(t.knot.sentences) - 1
		t.knot.sentences = append(t.knot.sentences[last:], t.knot.sentences[:last]...)
		t.knot.Parts[0].Sentences++
	}
}

func opposite(o proof.Order) proof.Order { return proof.Order{First: o.Then, Then: o.First} }
