package cnf

import "klondike/engine"

// A moment is the columns at one event: its card has moved, and what that uncovers does not count yet. At out(9H), 9♥
// needs a parent, and the card that it was dealt on cannot be one.
type moment struct {
	*question
	now  event
	isUp map[engine.Card]lit
}

// momentOf says which cards are up at an event. Without worry-back the order tells: 5♦ is up from up(5D) on.
//
// With worry-back, 5♦ may come down again to hold 4♣, and no event says so. Each moment therefore has variables of its own.
// We ask only what is true in any game: 5♦ is up at up(5D); it is not up before that; and whenever it is up, so is 4♦. We
// do not ask that moves can lead from one moment's foundations to the next's, so a satisfied formula then proves no win.
func (q *question) momentOf(now event) moment {
	m := moment{q, now, map[engine.Card]lit{}}
	for _, c := range q.deck {
		up := q.lives[c].up
		m.isUp[c] = q.by(up, now)
		if !q.rules.WorryBack {
			continue
		}
		if up != now {
			m.isUp[c] = q.variable("%v is up at %s", c, q.labels[now])
			q.when(m.isUp[c]).require(q.before(up, now))
		}
		if c.Rank() > engine.Ace {
			q.when(m.isUp[c]).require(m.isUp[lower(c)])
		}
	}
	return m
}

// loose is true if c is out but not up. It is then in a column, and needs a parent there, or if it is a king a column.
func (m moment) loose(c engine.Card) lit {
	out := m.by(m.lives[c].out, m.now)
	if m.lives[c].settled {
		out = m.before(m.lives[c].exposed, m.now)
	}
	return m.choose(m.isUp[c], no, out, "%v is loose at %s", c, m.labels[m.now])
}

// showing is true if c is in a column and can hold a child.
func (m moment) showing(c engine.Card) lit {
	exposed := m.before(m.lives[c].exposed, m.now)
	if m.lives[c].inTalon {
		exposed = m.by(m.lives[c].out, m.now)
	}
	return m.choose(m.isUp[c], no, exposed, "%v is showing at %s", c, m.labels[m.now])
}

// requireRoom states that each loose card has a parent to itself, and each loose king a column, as in any real position.
//
// If 7♥ is loose, 8♣ or 8♠ must be showing. If its twin 7♦ is loose too, both must be. Which eight holds which seven is
// left open: when 8♣ is wanted, 7♥ can hop from it to a free 8♠.
//
// A column is in use until the last of its own cards is out, and each loose king uses one more. So K♣ cannot be loose
// while all seven columns still have a card that was dealt there.
func (m moment) requireRoom() {
	red, black := [2]engine.Suit{engine.Diamonds, engine.Hearts}, [2]engine.Suit{engine.Clubs, engine.Spades}
	for rank := engine.Ace; rank < engine.King; rank++ {
		m.requireParents(rank, red, black)
		m.requireParents(rank, black, red)
	}

	var inUse []lit
	for _, last := range m.vacated {
		inUse = append(inUse, -m.before(last, m.now))
	}
	for suit := range engine.Suit(engine.NumSuits) {
		inUse = append(inUse, m.loose(engine.NewCard(engine.King, suit)))
	}
	m.requireAtMost(engine.NumColumns, inUse, "columns and loose kings in use at "+m.labels[m.now])
}

// requireParents is for two twins of that rank, and their two parents.
func (m moment) requireParents(rank engine.Rank, children, parents [2]engine.Suit) {
	child, twin := m.loose(engine.NewCard(rank, children[0])), m.loose(engine.NewCard(rank, children[1]))
	one, other := m.showing(engine.NewCard(rank+1, parents[0])), m.showing(engine.NewCard(rank+1, parents[1]))
	m.when(child).require(one, other)
	m.when(twin).require(one, other)
	m.when(child, twin).requireAll(one, other)
}
