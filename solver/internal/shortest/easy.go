package shortest

import "klondike/solver/internal/packed"

// An easyGame is that of packed.Deal.Hopeless, in which no step can hurt, with one more rule: only the paid cards may
// be laid. By the same induction, a real line that lays no other card stays within it.
type easyGame struct {
	paid           packed.Set
	heads, out, up packed.Set
	shown          packed.Set // has been, or could be, in the columns with its face showing
	pinned         packed.Set // loose without a step of this game, so that it takes room until it goes up
	retired        packed.Set // up for good before this game began
	slots, rising  packed.Set // the cards that there is room to lay, and those that could go up
	inReach        packed.Set // talon cards that are not out yet
	reached, taken packed.Places
}

func (g *game) easyGame(s *state, paid packed.Set) easyGame {
	e := easyGame{paid: paid, heads: s.Heads, out: s.Out(), up: s.Up, shown: s.Showing(), pinned: s.Loose, retired: s.Up}
	if g.Rules.WorryBack {
		e.retired &= g.Safe(s.Up)
	}
	e.reached = g.Talon.InReach(&s.State)
	e.inReach = g.Talon.CardsAt(e.reached)
	return e
}

// playColumns makes every step that the columns allow.
func (e *easyGame) playColumns(g *game) {
	for {
		spare := packed.Spare(e.shown, e.pinned)
		e.slots, e.rising = packed.Slots(spare, e.heads, e.pinned), e.up.NextUp()&(spare|^e.shown)
		leaving := e.heads & (e.slots&e.paid | e.rising)
		raised, laid := e.rising&(e.out|e.heads), e.slots&e.paid&e.unshown()
		if leaving|raised|laid == 0 {
			return
		}
		e.up, e.shown, e.pinned = e.up|raised, e.shown|laid, e.pinned&^raised
		for e.out |= leaving; leaving != 0; leaving = leaving.Rest() {
			next, run := g.Uncovers(leaving.First())
			e.heads ^= leaving&-leaving | next
			e.out, e.shown, e.pinned = e.out|run, e.shown|next|run, e.pinned|run
		}
	}
}

// unshown is the cards that are up, and could hold a child if they were laid.
func (e *easyGame) unshown() packed.Set { return e.out &^ e.shown &^ e.retired }

// unpaid is the cards that could be laid next, if they were paid for.
func (e *easyGame) unpaid() packed.Set {
	return e.slots &^ e.paid & (e.heads | e.inReach | e.unshown())
}

// An easyTalon is what an easyGame needs to know of the talon that it began with.
type easyTalon struct {
	places     packed.Places
	shortfalls packed.Shortfalls
}

// wins plays on as far as it can, with as many passes as it likes, and reports whether every card came out.
func (e *easyGame) wins(g *game, t *easyTalon) bool {
	for e.playColumns(g); e.out != packed.Deck; e.playColumns(g) {
		laid, raised := e.inReach&e.slots&e.paid, e.inReach&e.rising
		if laid|raised == 0 {
			return false
		}
		e.out, e.shown, e.up = e.out|laid|raised, e.shown|laid, e.up|raised
		for c := range (laid | raised).All {
			e.taken |= g.PlaceOf(c)
			e.reached |= (t.places & (g.PlaceOf(c) - 1)).Last()
		}
		e.inReach = g.Talon.CardsAt(e.reached|t.shortfalls.CouldEndDraw(e.taken)) &^ e.out
	}
	return true
}
