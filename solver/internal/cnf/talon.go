package cnf

// requireTalonInReach states that drawing can bring each talon card to the top of the waste when its turn comes.
//
// Turning the waste over keeps the talon's order. So the order of events tells a card's place when it is taken: one more
// than the number of earlier cards that are taken after it. Take this talon in Draw 3, with nothing drawn yet:
//
//	place   1   2   3   4   5   6   7
//	        9♦  7♣  Q♦  5♥  5♣  A♣  3♥
//
// Since the last card was taken, or since the start, the waste has either been turned over or it has not. That leaves
// four ways to the top, and each card must have one:
//
//   - isLast: the last draw of a pass always ends on the last card, 3♥.
//   - opens: no card has been taken, and there has been no turn-over. The draws end on Q♦ and A♣.
//   - follows: there has been no turn-over since the last card was taken. Taking Q♦ leaves 7♣ on top, and the next draw
//     ends on A♣.
//   - After a turn-over, the draws end on every third place. With Q♦ gone, the third card is 5♥.
//
// Each card that is reached in the fourth way needs a turn-over of its own, and one is enough. So under a limit on
// passes, there may be only as many such cards as there are turn-overs left.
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

// placeModuloDraw counts card j, and then each earlier card that is still there when j is taken. Only the remainder
// matters, so the count is a literal for each remainder, of which exactly one holds.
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

// opens is true only if card j is the first taken, and is on top at the start or after a whole number of draws.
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
// leaves the card before it on top. So either j is that card, as 7♣ is after Q♦, and all between them have gone. Or it
// lies a whole number of draws further on: Q♦ was third, which leaves the second card on top, and A♣ is then fifth.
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
