package packed

import "klondike/engine"

// MaxTalon is the most cards that a talon can hold.
const MaxTalon = engine.StockSize

// A Talon is the waste and then the stock, in drawing order. Turning the waste over does not change that order, so
// a state need only know which cards are left, and its cursor: how many of them are in the waste.
type Talon struct {
	Draws
	Size    int
	Cards   [MaxTalon]Card
	Limited bool // passes can run out
	Ordered bool // it matters when a card is taken: more than one is drawn, or passes are limited

	dropsCursor bool
	spread      [MaxTalon / 6][1 << 6]Set // places to cards, six at a time
}

func (d *Deal) loadTalon(p *engine.Position) {
	var cards [MaxTalon]Card
	waste, size := p.Waste.Len(), p.Waste.Len()+p.Stock.Len()
	for i := range size {
		if i < waste {
			cards[i] = Pack(p.Waste.At(i))
		} else {
			cards[i] = Pack(p.Stock.At(size - 1 - i))
		}
	}
	d.layOutTalon(cards[:size], waste, max(d.Rules.Passes-1-p.TurnOvers, 0))
}

// layOutTalon takes the cards in drawing order, of which the first so many are in the waste.
func (d *Deal) layOutTalon(cards []Card, waste, turnOversLeft int) {
	t, s := &d.Talon, &d.Start
	t.setDraw(d.Rules.Draw)
	t.Size = len(cards)
	for i, c := range cards {
		t.Cards[i], d.depth[c], d.outKey[c] = c, uint8(i), 1<<i
		d.nextHead[c], d.nextRun[c], d.origin[c] = 0, 0, engine.Waste
		s.Talon |= c.Set()
		AddToSubsets(t.spread[i/6][:], i%6, c.Set())
	}
	// CutPassLimit. Reaching a card takes at most one turn-over, so with only 5♦ and 8♣ left, two turn-overs are no limit.
	t.Limited = d.Rules.Passes > 0 && (turnOversLeft < t.Size || !d.Uses(CutPassLimit) && turnOversLeft < MaxTalon)
	t.dropsCursor = !t.Limited && d.Uses(CutCursor)
	t.Ordered = t.Limited || t.draw > 1
	s.turnOversLeft = uint8(turnOversLeft * OneIf(t.Limited))
	s.places = 1<<t.Size - 1
	t.setCursor(s, 1<<waste-1)
}

// SetPasses changes the limit on passes of a deal that is loaded.
func (d *Deal) SetPasses(passes int) {
	d.Rules.Passes = passes
	d.loadTalon(&d.position)
}

// AddToSubsets extends a table of the unions of every subset of n sets, which is indexed by the subset's bits, by
// one more set.
func AddToSubsets(unions []Set, n int, more Set) {
	without := unions[:1<<n]
	with := unions[len(without):][:len(without)]
	for i, cards := range without {
		with[i] = cards | more
	}
}

// setCursor says which cards are in the waste.
//
// CutCursor. With unlimited passes, a cursor at the end of the talon or of a whole number of draws reaches only what a
// fresh pass does, so it is dropped, and the two states share a key. Whether 4♣ 9♦ K♠ are in the waste or still in the
// stock, before 2♥ J♣ 6♦, the cards in reach are K♠ and 6♦.
func (t *Talon) setCursor(s *State, waste Places) {
	if t.dropsCursor && (waste == s.places || t.Remainder(waste.Len()) == 0) {
		waste = 0
	}
	s.cursor, s.ahead = uint8(waste.Len()), s.places&^waste|waste.Last()
}

// ThisPass is the cards that can come to the top of the waste without a turn-over: the one that is there, those a
// whole number of draws after it, and the last.
func (t *Talon) ThisPass(s *State) Places {
	return t.tops(s.ahead, min(int(s.cursor), 1)*(t.draw-1)) | s.places.Last()
}

// nextPass is the other cards that a turn-over would bring in reach.
func (t *Talon) nextPass(s *State) Places {
	if s.cursor == 0 || t.Limited && s.turnOversLeft == 0 {
		return 0
	}
	return t.tops(s.places, 0)
}

// InReach is the talon cards that drawing can bring to the top of the waste.
func (t *Talon) InReach(s *State) Places { return t.ThisPass(s) | t.nextPass(s) }

// CardsAt is the cards that started at these places, which must all be within the talon.
func (t *Talon) CardsAt(p Places) Set {
	return t.spread[0][p&63] | t.spread[1][p>>6&63] | t.spread[2][p>>12&63] | t.spread[3][p>>18&63]
}

// take removes a card that is in reach. It turns the waste over only if it must: the cursor ends in the same place
// either way, and a turn-over in hand never hurts.
func (t *Talon) take(s *State, place Places) {
	if t.Limited && t.ThisPass(s)&place == 0 {
		s.turnOversLeft--
	}
	s.places ^= place
	t.setCursor(s, s.places&place.Before())
}

// PlaceOf is where a talon card started.
func (d *Deal) PlaceOf(c Card) Places { return Places(d.outKey[c%tableSize]) }

// PlacesOf is where these talon cards started.
func (d *Deal) PlacesOf(cards Set) (p Places) {
	for c := range cards.All {
		p |= d.PlaceOf(c)
	}
	return p
}
