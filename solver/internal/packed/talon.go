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

// Index numbers the lowest place.
func (p Places) Index() int { return bits.TrailingZeros32(uint32(p)) }

// Last keeps only the highest place.
func (p Places) Last() Places { return 1 << bits.Len32(uint32(p)) >> 1 }

// A Talon is the waste and then the stock, in drawing order. Turning the waste over does not change that order, so
// a state need only know which cards are left, and its cursor: how many of them are in the waste.
type Talon struct {
	Size    int
	Cards   [MaxTalon]Card
	Limited bool // passes can run out
	Ordered bool // it matters when a card is taken: more than one is drawn, or passes are limited

	dropsCursor bool
	draw        int
	remainder   [tableSize]uint8          // by number: that number modulo draw
	tops        [MaxTalon][1 << 8]uint8   // [r][cards]: which of eight cards end a draw, if r of that draw came before
	spread      [MaxTalon / 6][1 << 6]Set // places to cards, six at a time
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
	t.Limited = d.Rules.Passes > 0 && (turns < t.Size || !d.Uses(CutTurns) && turns < MaxTalon)
	t.dropsCursor = !t.Limited && d.Uses(CutCursor)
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
	if t.dropsCursor && (waste == s.places || t.remainder[waste.Len()] == 0) {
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

// ThisPass is the cards that can come to the top of the waste without a turn-over: the one that is there, those a
// whole number of draws after it, and the last.
func (t *Talon) ThisPass(s *State) Places {
	return t.drawTops(s.ahead, min(int(s.cursor), 1)*(t.draw-1)) | s.places.Last()
}

// nextPass is the other cards that a turn-over would bring in reach.
func (t *Talon) nextPass(s *State) Places {
	if s.cursor == 0 || t.Limited && s.turns == 0 {
		return 0
	}
	return t.drawTops(s.places, 0)
}

// InReach is the talon cards that drawing can bring to the top of the waste.
func (t *Talon) InReach(s *State) Places { return t.ThisPass(s) | t.nextPass(s) }

// CardsAt is the cards that started at these places.
func (t *Talon) CardsAt(p Places) Set {
	return t.spread[0][p&63] | t.spread[1][p>>6&63] | t.spread[2][p>>12&63] | t.spread[3][p>>18&63]
}

// take removes a card that is in reach. It turns the waste over only if it must: the cursor ends in the same place
// either way, and a turn-over in hand never hurts.
func (t *Talon) take(s *State, place Places) {
	if t.Limited && t.ThisPass(s)&place == 0 {
		s.turns--
	}
	s.places ^= place
	t.setCursor(s, s.places&(place-1))
}

// PassTops is the cards that end a draw in a pass through these cards.
func (t *Talon) PassTops(cards Places) Places { return t.drawTops(cards, 0) | cards.Last() }

// Remainder is n modulo the draw, for n under 64.
func (t *Talon) Remainder(n int) int { return int(t.remainder[n%tableSize]) }

// Shortfalls sorts talon cards by how many earlier cards must go before they end a draw.
type Shortfalls struct {
	by   [MaxTalon]Places
	draw int
}

// Shortfalls fills f for a pass through these cards.
func (t *Talon) Shortfalls(f *Shortfalls, cards Places) {
	f.draw, f.by[0] = t.draw, t.drawTops(cards, 0)
	for n := 1; n < t.draw; n++ {
		f.by[n] = t.drawTops(cards, t.draw-n)
	}
}

// CouldEndDraw is the cards that end a draw in a pass from which some of the gone cards are missing.
func (f *Shortfalls) CouldEndDraw(gone Places) Places {
	tops := f.by[0]
	for _, cards := range f.by[1:f.draw] {
		tops |= cards & (gone ^ -gone) // those after the first gone card
		gone &= gone - 1
	}
	return tops
}

// OneShort is the cards that would end a draw if one earlier card went.
func (t *Talon) OneShort(cards Places) Places { return t.drawTops(cards, t.draw-1) }

// PlacesOf is where these talon cards started.
func (d *Deal) PlacesOf(cards Set) (p Places) {
	for c := range cards.All {
		p |= Places(d.outKey[c])
	}
	return p
}
