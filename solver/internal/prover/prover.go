package prover

import (
	"math/bits"

	"klondike/engine"
	"klondike/solver/internal/order"
	. "klondike/solver/internal/packed"
)

var K [16]int
var Rounds, Lits, Tests int

type Event = order.Event

func outOf(c Card) Event { return Event(c) }
func upOf(c Card) Event  { return Event(c) + 64 }
func turn(k int) Event   { return Event(128 + k) }

type game struct {
	heads, out, up, shown Set
	down                  Set
	freeOut, freeUp       Set    // ghosts
	freeTake              Places // excused from reach
	ghostTake             Places
	gone                  Places
	reach                 Set
	last                  Places // last real taken
	turns                 int
	passGone              Places // gone at start of this pass
	tops                  Places
	freeTurn              bool
	steps                 int
	jumped                bool
}

type Prover struct {
	d       *Deal
	o       order.Solver
	start   Places
	Plays   int
	Line    [256]Step
	Steps   int
	Jumped  bool
	takenAt [24]uint8
	clause  []order.Lit
	wb      bool
	act     [3][64]float32
	bump    float32
	line    []Step
	first   game
	gaveUp  bool
}

func (g *game) done() order.Events {
	return order.Events{uint64(g.out), uint64(g.up), 1<<g.turns - 1}
}

func (p *Prover) place(c Card) Places { return 1 << p.d.Depth(c) }

// held: cards of cand whose event waits
func (p *Prover) held(g *game, cand Set, word int) (held Set) {
	cand &= Set(p.o.Waiting()[word])
	if cand == 0 {
		return 0
	}
	done := g.done()
	for c := range cand.All {
		done := done
		if word == 0 {
			done[1] |= uint64(c.Set())
		}
		if !p.o.Waits(Event(c) + Event(64*word)).Within(&done) {
			held |= c.Set()
		}
	}
	return
}

func onePerPair(s Set) Set { return s &^ (s & 0x5555555555555 << 1) }

func (p *Prover) takeOut(g *game, c Card) {
	g.out |= c.Set()
	if g.heads.Has(c) {
		n, r := p.d.Uncovers(c)
		g.heads ^= c.Set() | n
		g.out |= r
		g.shown |= n | r
		return
	}
	pl := p.place(c)
	g.gone |= pl
	p.takenAt[p.d.Depth(c)] = uint8(g.steps)
	if g.ghostTake&pl == 0 {
		g.last = pl
	}
	g.reach = p.d.Talon.CardsAt(p.d.EverInReach(p.start, g.gone) &^ g.gone)
}

func (p *Prover) lay(g *game, m Set) {
	for c := range m.All {
		p.Line[uint8(g.steps)] = Lay(c)
		g.steps++
		p.takeOut(g, c)
	}
	g.shown |= m
}
func (p *Prover) raise(g *game, m Set) {
	for c := range m.All {
		p.Line[uint8(g.steps)] = Raise(c)
		g.steps++
		if !g.out.Has(c) {
			p.takeOut(g, c)
		}
	}
	g.up |= m
	if g.down != 0 {
		stay := m & g.down.Higher()
		g.down |= stay
		g.freeOut |= stay
	}
}

func (p *Prover) spare(g *game, up Set) (spare Set, loose Set) {
	loose = g.out &^ up &^ g.freeOut
	return Spare(g.heads|g.out&^up|g.shown&g.freeUp, loose), loose
}

func (p *Prover) everSlots(g *game) Set {
	s := g.shown.Children()
	if (g.heads | g.out&^g.up&p.d.Settled&Kings).Len() < 7 {
		s |= Kings
	}
	return s
}

func (p *Prover) play(g *game) bool {
	d := p.d
	for {
		Rounds++
		if g.out == Deck && (g.up == Deck || K[9] == 0) {
			return true
		}
		ever := p.everSlots(g)
		g.shown |= g.up & ever
		up := g.up &^ g.down
		spare, loose := p.spare(g, up)
		slots := spare >> 4
		if (g.heads | loose&Kings).Len() < 7 {
			slots |= Kings
		}
		slots |= ever & g.freeOut
		if g.down != 0 {
			if m := up.NextUp() & g.down & (spare | g.freeUp); m != 0 {
				g.down ^= onePerPair(m)
				continue
			}
		}
		next := g.up.NextUp() & (up.NextUp() | g.freeUp)
		showing := g.heads | g.out&^g.up
		outs := (g.heads | g.reach) & (slots | next)
		outs &^= p.held(g, outs&^g.freeOut, 0)
		raise := next & (showing&(spare|g.freeUp)&(g.out|outs) | outs&g.reach)
		raise &^= p.held(g, raise&^g.freeUp, 1)
		lay := outs & slots
		if p.wb {
			lay &^= p.straight(g, lay)
		}
		safe := d.Safe(g.up) | g.freeUp
		if p.wb {
			safe |= g.out
		}
		if m := raise & showing & safe; m != 0 {
			p.raise(g, onePerPair(m))
			continue
		}
		if m := lay & g.heads; m != 0 {
			if m&Kings != 0 {
				m = m&^Kings | (m & Kings).First().Set()
			}
			p.lay(g, onePerPair(m))
			continue
		}
		if m := raise & g.heads; m != 0 {
			p.raise(g, onePerPair(m))
			continue
		}
		if K[3] == 1 {
			if m := raise & showing; m != 0 {
				p.raise(g, onePerPair(m))
				continue
			}
		}
		if m := (lay | raise) & g.reach; m != 0 {
			best, bs := Card(0), -1
			for c := range m.All {
				sc := p.reachScore(g, c)
				if sc > bs {
					best, bs = c, sc
				}
			}
			if bs >= 0 {
				if (raise&safe | raise&^lay).Has(best) {
					p.raise(g, best.Set())
				} else {
					p.lay(g, best.Set())
				}
				continue
			}
		}
		if m := raise & showing; m != 0 {
			p.raise(g, onePerPair(m))
			continue
		}
		if g.up&ever&^g.shown != 0 || ever != p.everSlots(g) {
			continue
		}
		if p.wb && p.worry(g) {
			continue
		}
		if g.turns < d.Start.Turns() {
			done := g.done()
			if p.o.Waits(turn(g.turns)).Within(&done) {
				g.turns++
				g.passGone = g.gone
				g.tops = d.Talon.PassTops(d.Start.Places() &^ g.gone)
				continue
			}
		}
		return false
	}
}

func (p *Prover) reachScore(g *game, c Card) int {
	i := p.d.Depth(c)
	if !p.d.Talon.Ordered || g.freeTake&p.place(c) != 0 {
		return i
	}
	if p.d.Talon.Limited {
		if p.inPass(g, i) {
			return 50 - i
		}
		return -1
	}
	if p.aligned(g, i) {
		if K[4] == 1 {
			return 30 - i
		}
		return i
	}
	if p.follows(g, i, g.last|g.gone&g.ghostTake) != 0 || g.last == 0 && p.start>>i&1 != 0 {
		return 100 - i
	}
	return -1
}

func (p *Prover) nextLeft(g *game, i int) Places {
	left := p.d.Start.Places() &^ g.gone &^ (2<<i - 1)
	return left & -left
}

func (p *Prover) inPass(g *game, i int) bool {
	m := p.nextLeft(g, i)
	if m == 0 {
		return true
	}
	if g.gone&^g.passGone&^g.ghostTake > m {
		return false
	}
	return g.tops&(m-1)>>i != 0 || g.turns > 0 && g.gone&g.ghostTake&(m-1) != 0
}

func (p *Prover) aligned(g *game, i int) bool {
	below := g.gone & (1<<i - 1)
	return p.d.Talon.Remainder(i+1-(below&^g.ghostTake).Len()) <= (below&g.ghostTake).Len() || p.nextLeft(g, i) == 0
}

// follows: those of prev after which i is in reach
func (p *Prover) follows(g *game, i int, prev Places) (r Places) {
	r = prev & (p.nextLeft(g, i) - 1) &^ (1<<i - 1)
	for m := prev & (1<<i - 1); m != 0; m &= m - 1 {
		b := m & -m
		between := Places(1<<i-1) &^ (2*b - 1)
		if p.d.Talon.Remainder((between&^(g.gone&^g.ghostTake)).Len()+1) <= (between & g.gone & g.ghostTake).Len() {
			r |= b
		}
	}
	return r
}

// snapshot search. returns ok, up set; culprits accumulates
func (p *Prover) snapshot(g *game, up, pinned, extraLoose, unavailable Set, culprits *Set) (Set, bool) {
	for {
		loose := (g.out&^up)&^g.freeOut | extraLoose
		avail := (g.heads | g.out&^up | g.shown&g.freeUp) &^ unavailable
		kids := loose << 4 & Deck
		bad := kids.Paired()&^avail.Paired() | kids.WithTwins()&^avail.WithTwins()
		if bad == 0 {
			if (g.heads.Len() + (loose & Kings).Len()) > 7 {
				*culprits |= loose & Kings
				return 0, false
			}
			return up, true
		}
		pair := bad.First().Set().WithTwins()
		*culprits |= pair >> 4 & loose
		can := pair & up &^ avail &^ pinned & g.shown
		if can == 0 {
			return 0, false
		}
		if can.Rest() != 0 {
			if u, ok := p.snapshot(g, up&^suitFrom(can.First()), pinned, extraLoose, unavailable, culprits); ok {
				return u, true
			}
			can = can.Rest()
		}
		up &^= suitFrom(can.First())
	}
}

var suitOf = func() (t [64]Set) {
	for c := range Card(52) {
		for x := range Card(52) {
			if c.Unpack().Suit() == x.Unpack().Suit() {
				t[c] |= x.Set()
			}
		}
	}
	return
}()

func suitFrom(c Card) Set { return suitOf[c&63] & -c.Set() }

func (p *Prover) snapLay(g *game, c Card, cul *Set) (Set, bool) {
	return p.snapshot(g, g.up, 0, c.Set(), 0, cul)
}
func (p *Prover) snapRaise(g *game, c Card, cul *Set) (Set, bool) {
	return p.snapshot(g, g.up, suitOf[c&63], 0, c.Set(), cul)
}

func (p *Prover) wants(g *game) (lay, raise Set) {
	return (g.heads | g.reach) & p.everSlots(g), g.up.NextUp() & (g.heads | g.out | g.reach)
}

func (p *Prover) worry(g *game) bool {
	lay, raise := p.wants(g)
	heldOut := p.held(g, (lay|raise)&^g.out&^g.freeOut, 0)
	lay &^= heldOut | p.straight(g, lay)
	raise &^= heldOut | p.held(g, raise&^g.freeUp, 1)
	var cul Set
	for c := range (lay | raise).All {
		if g.reach.Has(c) && p.reachScore(g, c) < 0 {
			continue
		}
		if raise.Has(c) {
			if up, ok := p.snapRaise(g, c, &cul); ok {
				g.down, g.jumped = g.up&^up, true
				p.raise(g, c.Set())
				return true
			}
		}
		if lay.Has(c) {
			if up, ok := p.snapLay(g, c, &cul); ok {
				g.down, g.jumped = g.up&^up, true
				p.lay(g, c.Set())
				return true
			}
		}
	}
	return false
}

// obstacles by kind
type obstacles struct{ waitOut, waitUp, reach, lay, raise, straight Set }

func (p *Prover) obstacles(g *game) (b obstacles) {
	lay, raise := p.wants(g)
	b.waitOut = p.held(g, (lay|raise)&^g.out&^g.freeOut, 0)
	lay &^= b.waitOut
	raise &^= b.waitOut
	b.straight = p.straight(g, lay)
	lay &^= b.straight
	b.waitUp = p.held(g, raise&^g.freeUp, 1)
	raise &^= b.waitUp
	for c := range ((lay | raise) & g.reach).All {
		if p.reachScore(g, c) < 0 {
			// prefer the tableau's reason
			b.reach |= c.Set()
		}
	}
	if K[5] == 0 && !p.wb {
		spare, loose := p.spare(g, g.up)
		slots := spare >> 4
		if (g.heads | loose&Kings).Len() < 7 {
			slots |= Kings
		}
		b.reach &= slots | raise | g.freeOut
	}
	b.lay, b.raise = lay&^b.reach, raise&^b.reach
	return
}

func (p *Prover) shrink(g *game) obstacles {
	var kept [3]Set
	if p.d.Talon.Ordered && ^g.freeTake != 0 && K[6] == 0 {
		h := *g
		h.freeTake = ^Places(0)
		if !p.play(&h) {
			*g = h
		}
	}
	for {
		b := p.obstacles(g)
		cand := [3]Set{b.reach &^ kept[0], (b.waitOut | b.straight | b.lay) &^ kept[1], (b.waitUp | b.raise) &^ kept[2]}
		for {
			kind, c, best := -1, Card(0), float32(1e38)
			for k, m := range cand {
				for x := range m.All {
					a := p.act[k][x]
					if K[7] == 1 {
						a = 0
					}
					if K[7] == 2 {
						a = -a
					}
					if a < best {
						kind, c, best = k, x, a
					}
				}
			}
			if kind < 0 {
				for k, m := range [3]Set{b.reach, b.waitOut | b.straight | b.lay, b.waitUp | b.raise} {
					for x := range m.All {
						p.act[k][x] += p.bump
					}
				}
				p.bump *= 1.05
				if p.bump > 1e30 {
					p.bump = 1
					p.act = [3][64]float32{}
				}
				return b
			}
			Tests++
			h := *g
			switch kind {
			case 0:
				h.freeTake |= p.place(c)
				if K[8] == 1 {
					h.ghostTake |= p.place(c)
				}
			case 1:
				h.freeOut |= c.Set()
				if g.reach.Has(c) {
					h.ghostTake |= p.place(c)
				}
			case 2:
				h.freeUp |= c.Set()
			}
			if !p.play(&h) && p.consistent(g, &h) {
				*g = h
				break
			}
			kept[kind] |= c.Set()
			cand[kind] &^= c.Set()
		}
	}
}

// a ghost laid for want of room that is in the talon may jump its waits too
func (p *Prover) consistent(g, h *game) bool { return true }

func (p *Prover) add(a, b Event) { p.clause = append(p.clause, p.o.Before(a, b)) }

func (p *Prover) addWait(g *game, e Event) {
	done := g.done()
	if e < 64 {
		done[1] |= 1 << e
	}
	best, lv := order.Lit(0), 1<<30
	for f := range p.o.Waits(e).Without(&done) {
		l := p.o.Before(e, f)
		if v := p.o.Level(l); v < lv {
			best, lv = l, v
		}
	}
	p.clause = append(p.clause, best)
}

func (p *Prover) explain(g *game, b obstacles) {
	d := p.d
	p.clause = p.clause[:0]
	for c := range b.waitOut.All {
		p.addWait(g, outOf(c))
	}
	for c := range b.straight.All {
		p.add(outOf(c), upOf(c))
	}
	for c := range b.waitUp.All {
		p.addWait(g, upOf(c))
	}
	movable := g.out &^ d.Settled &^ d.Start.Up &^ g.freeOut
	goneUp := g.up & g.shown &^ g.freeUp &^ d.Start.Up
	blame := func(e Event, c Card, outs, ups Set) {
		for x := range (outs & movable &^ c.Set()).All {
			p.add(e, outOf(x))
		}
		for x := range (ups & goneUp).All {
			p.add(e, upOf(x))
		}
	}
	for c := range b.lay.All {
		var cul Set
		switch {
		case p.wb:
			p.snapLay(g, c, &cul)
			blame(outOf(c), c, cul, 0)
		case Kings.Has(c):
			blame(outOf(c), c, Kings&^g.up, 0)
		default:
			blame(outOf(c), c, c.Twin().Set()&^g.up, c.Set().Parents())
		}
	}
	for c := range b.raise.All {
		var cul Set
		if p.wb {
			p.snapRaise(g, c, &cul)
			blame(upOf(c), 63, cul, 0)
		} else {
			blame(upOf(c), c, c.Set().Children()&^g.up, c.Twin().Set())
		}
	}
	real := g.gone &^ g.ghostTake
	ev := func(m Places) Event { return outOf(d.Talon.Cards[bits.TrailingZeros32(uint32(m))]) }
	if d.Talon.Limited {
		if g.turns < d.Start.Turns() && b.reach != 0 || g.turns < d.Start.Turns() && K[10] == 0 {
			p.addWait(g, turn(g.turns))
		}
		for c := range b.reach.All {
			i := d.Depth(c)
			m := p.nextLeft(g, i)
			if g.turns > 0 {
				p.add(outOf(c), turn(g.turns-1))
			}
			if far := real &^ g.passGone; far > m {
				k := ev(far &^ (m - 1))
				if K[11] == 1 {
					k = ev(far.Last())
				}
				p.add(outOf(c), k)
				if g.turns > 0 {
					p.add(k, turn(g.turns-1))
				}
				continue
			}
			for x := real & (m - 1); x != 0 && g.turns > 0; x &= x - 1 {
				if x&-x&g.passGone != 0 {
					p.add(turn(g.turns-1), ev(x))
				} else {
					p.add(ev(x), turn(g.turns-1))
				}
			}
		}
		return
	}
	for c := range b.reach.All {
		i := d.Depth(c)
		below := real & (1<<i - 1)
		for m := below; m != 0; m &= m - 1 {
			p.add(outOf(c), ev(m))
		}
		if below == 0 && p.start>>i&1 != 0 {
			p.add(outOf(c), ev(g.last))
		}
		for m := p.follows(g, i, real); m != 0; m &= m - 1 {
			prev := ev(m)
			at := p.takenAt[bits.TrailingZeros32(uint32(m))]
			var best Event
			bs := -1 << 30
			for x := real; x != 0; x &= x - 1 {
				t := p.takenAt[bits.TrailingZeros32(uint32(x))]
				if t <= at {
					continue
				}
				k := ev(x)
				sc := 0
				switch K[12] {
				case 0:
					sc = int(t)
				case 1:
					sc = -int(t)
				}
				if p.o.Waits(k).Has(prev) {
					sc += 10000 - 100*min(p.o.Level(p.o.Before(prev, k)), 40)
				}
				if x&-x&below != 0 {
					sc += 10000
				} else if p.o.Waits(outOf(c)).Has(k) {
					sc += 10000 - 100*min(p.o.Level(p.o.Before(k, outOf(c))), 40)
				}
				if sc > bs {
					best, bs = k, sc
				}
			}
			p.add(best, prev)
			p.add(outOf(c), best)
		}
	}
}

var _ = engine.Ace

// Solve returns 1 won, -1 lost, 0 unknown
func (p *Prover) Solve(d *Deal, limit int) int {
	p.d, p.Plays, p.wb = d, 0, d.Rules.WorryBack
	p.start = d.Talon.InReach(&d.Start)
	p.act, p.bump = [3][64]float32{}, 1
	p.o.Reset()
	first := game{heads: d.Start.Heads, out: d.Start.Out(), up: d.Start.Up, shown: d.Start.Showing(), tops: d.Talon.ThisPass(&d.Start)}
	first.reach = d.Talon.CardsAt(p.start)
	if K[0] == 1 {
		first.freeTake = ^Places(0)
	}
	for p.o.Propose() {
		if p.Plays++; p.Plays > limit {
			return 0
		}
		g := first
		if p.play(&g) {
			if first.freeTake != 0 {
				if K[1] == 1 {
					return 2
				}
				first.freeTake = 0
				continue
			}
			p.Steps, p.Jumped = g.steps, g.jumped
			return 1
		}
		b := p.shrink(&g)
		p.explain(&g, b)
		Lits += len(p.clause)
		p.o.Require(p.clause)
	}
	return -1
}

func (p *Prover) straight(g *game, cand Set) (s Set) {
	for c := range (cand & Set(p.o.Waiting()[0]) &^ g.freeOut).All {
		if p.o.Waits(outOf(c)).Has(upOf(c)) {
			s |= c.Set()
		}
	}
	return s
}
