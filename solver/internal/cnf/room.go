package cnf

import "klondike/engine"

// A snapshot is the columns at one event: its card has moved, and what that uncovers does not count yet.
type snapshot struct {
	*question
	now  event
	isUp map[engine.Card]lit
}

// snapshot says which cards are up at an event. Without worry-back, the order tells. With it, cards come and go between
// events, so each snapshot chooses for itself: any cards that have gone up by then, unbroken from the ace, and the one
// that is going up among them. A win's own foundations are such a choice. That one snapshot can be reached from the
// one before is not required, which is why a model is then no proof of a win.
func (q *question) snapshot(now event) snapshot {
	s := snapshot{q, now, map[engine.Card]lit{}}
	for _, c := range q.deck {
		up := q.lives[c].up
		s.isUp[c] = q.by(up, now)
		if !q.rules.WorryBack {
			continue
		}
		if up != now {
			s.isUp[c] = q.variable("%v is up at %s", c, q.labels[now])
			q.when(s.isUp[c]).require(q.before(up, now))
		}
		if c.Rank() > engine.Ace {
			q.when(s.isUp[c]).require(s.isUp[lower(c)])
		}
	}
	return s
}

// loose is true if c is in a column and needs a slot there: a parent, or for a king a column.
func (s snapshot) loose(c engine.Card) lit {
	out := s.by(s.lives[c].out, s.now)
	if s.lives[c].settled {
		out = s.before(s.lives[c].exposed, s.now)
	}
	return s.choose(s.isUp[c], no, out, "%v is loose at %s", c, s.labels[s.now])
}

// showing is true if c is in a column and can hold a child.
func (s snapshot) showing(c engine.Card) lit {
	exposed := s.before(s.lives[c].exposed, s.now)
	if s.lives[c].inTalon {
		exposed = s.by(s.lives[c].out, s.now)
	}
	return s.choose(s.isUp[c], no, exposed, "%v is showing at %s", c, s.labels[s.now])
}

// requireRoom states that each loose card has a parent to itself, and each loose king a column, as in any real
// position. Which parent holds which child is left open, since a child can always hop to a free twin.
func (s snapshot) requireRoom() {
	red, black := [2]engine.Suit{engine.Diamonds, engine.Hearts}, [2]engine.Suit{engine.Clubs, engine.Spades}
	for rank := engine.Ace; rank < engine.King; rank++ {
		s.requireParents(rank, red, black)
		s.requireParents(rank, black, red)
	}

	var inUse []lit
	for _, last := range s.vacated {
		inUse = append(inUse, -s.before(last, s.now))
	}
	for suit := range engine.Suit(engine.NumSuits) {
		inUse = append(inUse, s.loose(engine.NewCard(engine.King, suit)))
	}
	s.requireAtMost(engine.NumColumns, inUse, "columns and loose kings in use at "+s.labels[s.now])
}

func (s snapshot) requireParents(rank engine.Rank, children, parents [2]engine.Suit) {
	child, twin := s.loose(engine.NewCard(rank, children[0])), s.loose(engine.NewCard(rank, children[1]))
	one, other := s.showing(engine.NewCard(rank+1, parents[0])), s.showing(engine.NewCard(rank+1, parents[1]))
	s.when(child).require(one, other)
	s.when(twin).require(one, other)
	s.when(child, twin).requireAll(one, other)
}
