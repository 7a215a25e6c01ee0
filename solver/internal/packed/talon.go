package packed

import (
	"math/bits"

	"klondike/engine"
)

// MaxTalon is the most cards that a talon can hold.
const MaxTalon = engine.StockSize

// Places is a set of talon cards, by their place at the start.
type Places uint32

// Len is the number of places.
func (p Places) Len() int { return bits.OnesCount32(uint32(p)) }

// Last keeps only the highest place.
func (p Places) Last() Places { return 1 << bits.Len32(uint32(p)) >> 1 }

// A Talon is the waste and then the stock, in drawing order. Turning the waste over does not change that order, so
// a state need only know which cards are left, and its cursor: how many of them are in the waste.
type Talon struct {
	Size    int
	Cards   [MaxTalon]Card
	Limited bool // passes can run out
	Ordered bool // it matters when a card is taken: more than one is drawn, or passes are limited

	draw      int
	remainder [tableSize]uint8          // by number: that number modulo draw
	tops      [MaxTalon][1 << 8]uint8   // [r][cards]: which of eight cards end a draw, if r of that draw came before
	short     [MaxTalon]Places          // [n]: the places that end a draw once n earlier cards have gone
	spread    [MaxTalon / 6][1 << 6]Set // places to cards, six at a time
}

func (d *Deal) loadTalon(p *engine.Position) {
	t, s := &d.Talon, &d.Start
	t.setDraw(d.Rules.Draw)
	t.Size = p.Waste.Len() + p.Stock.Len()
	for i := range t.Size {
		var c Card
		if i < p.Waste.Len() {
			c = Pack(p.Waste.At(i))
		} else {
			c = Pack(p.Stock.At(t.Size - 1 - i))
		}
		t.Cards[i], d.depth[c], d.outKey[c] = c, uint8(i), 1<<i
		d.nextHead[c], d.nextRun[c] = 0, 0
		s.Talon |= c.Set()
		group, n := &t.spread[i/6], 1<<(i%6)
		for earlier, cards := range group[:n] {
			group[n+earlier] = cards | c.Set()
		}
	}
	// Reaching a card takes at most one turn-over, so a turn-over for every card is no limit at all.
	turns := max(d.Rules.Passes-1-p.TurnOvers, 0)
	t.Limited = d.Rules.Passes > 0 && turns < t.Size
	t.Ordered = t.Limited || t.draw > 1
	if t.Limited {
		s.turns = uint8(turns)
	}
	s.places = 1<<t.Size - 1
	t.setCursor(s, 1<<p.Waste.Len()-1)
}

func (t *Talon) setDraw(draw int) {
	if t.draw == draw {
		return
	}
	t.draw = draw
	for n := range t.remainder {
		t.remainder[n] = uint8(n % draw)
	}
	clear(t.short[:])
	for i := range MaxTalon {
		t.short[(i+1)%draw] |= 1 << i
	}
	for r := range draw {
		tops := &t.tops[r]
		for cards := 1; cards < len(tops); cards++ {
			last := Places(cards).Last()
			tops[cards] = tops[Places(cards)^last]
			if t.remainder[r+Places(cards).Len()] == 0 {
				tops[cards] |= uint8(last)
			}
		}
	}
}

// setCursor drops a cursor that reaches nothing more than a fresh pass would, so that equal states get equal keys.
func (t *Talon) setCursor(s *State, waste Places) {
	if !t.Limited && (waste == s.places || t.remainder[waste.Len()] == 0) {
		waste = 0
	}
	s.cursor, s.ahead = uint8(waste.Len()), s.places&^waste|waste.Last()
}

// drawTops is the cards that end a draw, if the first draw lacks its first `short` cards.
func (t *Talon) drawTops(cards Places, short int) Places {
	a, b, c := uint8(cards), uint8(cards>>8), uint8(cards>>16)
	beforeB := short + bits.OnesCount8(a)
	beforeC := beforeB + bits.OnesCount8(b)
	return Places(t.tops[t.remainder[short%tableSize]][a]) |
		Places(t.tops[t.remainder[beforeB%tableSize]][b])<<8 |
		Places(t.tops[t.remainder[beforeC%tableSize]][c])<<16
}

// thisPass is the cards that can come to the top of the waste without a turn-over: the one that is there, those a
// whole number of draws after it, and the last.
func (t *Talon) thisPass(s *State) Places {
	return t.drawTops(s.ahead, min(int(s.cursor), 1)*(t.draw-1)) | s.places.Last()
}

// InReach is the talon cards that drawing can bring to the top of the waste.
func (t *Talon) InReach(s *State) Places {
	if s.cursor == 0 {
		return t.drawTops(s.places, 0) | s.places.Last()
	}
	if t.Limited && s.turns == 0 {
		return t.thisPass(s)
	}
	return t.thisPass(s) | t.drawTops(s.places, 0)
}

// CardsAt is the cards that started at these places.
func (t *Talon) CardsAt(p Places) Set {
	p &= 1<<t.Size - 1
	return t.spread[0][p&63] | t.spread[1][p>>6&63] | t.spread[2][p>>12&63] | t.spread[3][p>>18&63]
}

// take removes a card that is in reach. It turns the waste over only if it must: the cursor ends in the same place
// either way, and a turn-over in hand never hurts.
func (t *Talon) take(s *State, place Places) {
	if t.Limited && t.thisPass(s)&place == 0 {
		s.turns--
	}
	s.places ^= place
	t.setCursor(s, s.places&(place-1))
}

// ThisPass is the cards in reach without a turn-over.
func (t *Talon) ThisPass(s *State) Places { return t.thisPass(s) }

// PassTops is the cards that end a draw in a pass through these cards.
func (t *Talon) PassTops(cards Places) Places { return t.drawTops(cards, 0) | cards.Last() }

// Remainder is n modulo the draw, for n under 64.
func (t *Talon) Remainder(n int) int { return int(t.remainder[n%tableSize]) }
