package cnf

// requireTalonInReach states that drawing can bring each talon card to the top of the waste when its turn comes.
//
// Turning the waste over keeps the talon's order, so a card's place is one more than the number of earlier cards that
// are taken after it. Since the last taking, or the start, the waste was either turned over or not. If it was, the
// draws end at the multiples of the draw, and at the last card. If not, they end a whole number of draws after the
// card that was left on top, that card included, and again at the last card. There is no other way to the top.
//
// A card that counts on a turn-over used at least one of its own, and needs no more than one.
func (q *question) requireTalonInReach() {
	limited := q.rules.Passes > 0
	if q.rules.Draw == 1 && !limited {
		return // every card ends a draw
	}
	t := talon{question: q}
	for j := range q.talon {
		t.remainders = append(t.remainders, t.placeModuloDraw(j))
	}
	var turnOvers []lit
	for j, c := range q.talon {
		afterTurnOver := q.variable("%v is reached by turning the waste over", c)
		q.when(afterTurnOver).require(t.remainders[j][0])
		turnOvers = append(turnOvers, afterTurnOver)

		ways := []lit{afterTurnOver, t.isLast(j), t.opens(j)}
		for i := range q.talon {
			if i != j {
				ways = append(ways, t.follows(j, i))
			}
		}
		q.require(ways...)
	}
	if limited {
		q.requireAtMost(max(q.rules.Passes-1-q.position.TurnOvers, 0), turnOvers, "turn-overs")
	}
}

// A talon numbers its cards from 0, in drawing order.
type talon struct {
	*question
	remainders [][]lit // [j][r]: when card j is taken, its place from 1 is r, modulo the draw
}

func (t talon) takenBefore(i, j int) lit {
	return t.before(t.lives[t.talon[i]].out, t.lives[t.talon[j]].out)
}

// placeModuloDraw counts card j, and then each earlier card that is still there.
func (t talon) placeModuloDraw(j int) []lit {
	draw := t.rules.Draw
	count := make([]lit, draw)
	for r := range count {
		count[r] = constant(r == 1%draw)
	}
	for i := range j {
		next := make([]lit, draw)
		for r := range next {
			next[r] = t.choose(t.takenBefore(j, i), count[(r+draw-1)%draw], count[r],
				"at out(%v), it and what is left of the first %d talon cards number %d mod %d", t.talon[j], i+1, r, draw)
		}
		count = next
	}
	return count
}

// isLast is true only if every later card has gone when card j is taken.
func (t talon) isLast(j int) lit {
	last := t.variable("%v is the talon's last card when it is taken", t.talon[j])
	for later := j + 1; later < len(t.talon); later++ {
		t.when(last).require(t.takenBefore(later, j))
	}
	return last
}

// opens is true only if card j is the first taken, and needs no turn-over from the start.
func (t talon) opens(j int) lit {
	if drawn := j + 1 - t.position.Waste.Len(); drawn < 0 || drawn%t.rules.Draw != 0 {
		return no
	}
	first := t.variable("%v is the first card taken", t.talon[j])
	for other := range t.talon {
		t.when(first).require(-t.takenBefore(other, j))
	}
	return first
}

// follows is true only if card j is the next taken after card i, and needs no turn-over from there. Taking card i
// leaves the card before it on top, so card j is that card, or lies a whole number of draws after it.
func (t talon) follows(j, i int) lit {
	next := t.variable("%v is taken next after %v, in the same pass", t.talon[j], t.talon[i])
	t.when(next).require(t.takenBefore(i, j))
	for other := range t.talon {
		t.when(next, t.takenBefore(i, other)).require(-t.takenBefore(other, j))
	}
	for between := j + 1; between < i; between++ {
		t.when(next).require(t.takenBefore(between, i))
	}
	if i < j {
		for r, holds := range t.remainders[j] {
			t.when(next, holds).require(t.remainders[i][(r+1)%t.rules.Draw])
		}
	}
	return next
}
