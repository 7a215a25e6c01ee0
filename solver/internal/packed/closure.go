package packed

// Hopeless reports whether a state is lost even in an easier game in which no step can hurt, and which therefore
// takes no search: it is played to its closure.
//
// In that game a card that is laid takes no room, and a card that goes up can still hold a child. Only the cards that
// are loose already keep their slots, until they can go up. A talon card that is taken never spoils another's turn.
// By induction on its steps, a real line stays within the closure: whatever it shows, takes or raises, the closure has
// too, and the closure has at least its spare slots.
func (d *Deal) Hopeless(s *State) bool { return d.Uses(CutClosure) && d.Closure(s) != Deck }

// Closure is the cards that come out in the easier game of Hopeless.
func (d *Deal) Closure(s *State) Set {
	g := easyGame{heads: s.Heads, out: s.Out(), up: s.Up, shown: s.Showing(), pinned: s.Loose, left: s.places}
	if !d.Rules.WorryBack {
		g.retired = s.Up
	}
	var shortfalls Shortfalls
	d.Talon.Shortfalls(&shortfalls, s.places)
	if d.Talon.Limited {
		g.playPasses(d, s, &shortfalls)
	} else {
		g.playEndlessly(d, s, &shortfalls)
	}
	return g.out
}

type easyGame struct {
	heads, out, up Set
	shown          Set    // has been, or could be, in the columns with its face showing
	pinned         Set    // loose without a step of this game, so that it takes room until it goes up
	retired        Set    // up for good before this game began
	left           Places // not yet taken from the talon
}

// round makes every step that the columns allow. It returns the cards that have somewhere to go, and whether anything
// happened.
func (g *easyGame) round(d *Deal) (welcome Set, changed bool) {
	spare := Spare(g.shown, g.pinned&^g.up)
	slots := Slots(spare, g.heads, g.pinned&^g.up)
	rising := g.up.NextUp() & (spare | ^g.shown)
	welcome = slots | rising
	leaving, laid := g.heads&welcome, g.out&slots&^g.shown&^g.retired
	rising &= g.out | leaving
	g.up |= rising
	g.shown |= laid
	for c := range leaving.All {
		g.heads ^= c.Set() | d.nextHead[c]
		g.out |= c.Set() | d.nextRun[c]
		g.pinned |= d.nextRun[c]
		g.shown |= d.nextHead[c] | d.nextRun[c]
	}
	return welcome, leaving|laid|rising != 0
}

// playEndlessly plays with unlimited passes. Within a pass the draws end at fixed cards, so a card is taken because it
// ended a draw when its pass began, or because the card after it has gone.
func (g *easyGame) playEndlessly(d *Deal, s *State, shortfalls *Shortfalls) {
	t := &d.Talon
	reach := t.InReach(s)
	inReach := t.CardsAt(reach)
	for g.out != Deck {
		welcome, changed := g.round(d)
		taken := welcome & inReach &^ g.out
		if taken == 0 {
			if !changed {
				return
			}
			continue
		}
		g.out |= taken
		g.shown |= taken &^ g.up.NextUp()
		for c := range taken.All {
			place := Places(d.outKey[c])
			g.left ^= place
			reach |= (s.places & (place - 1)).Last()
		}
		inReach = t.CardsAt(reach | shortfalls.CouldEndDraw(s.places&^g.left))
	}
}

// playPasses plays with limited passes, draw by draw, so that a card must have somewhere to go while it is on top.
func (g *easyGame) playPasses(d *Deal, s *State, shortfalls *Shortfalls) {
	t := &d.Talon
	welcome := g.playColumns(d)
	tops := t.ThisPass(s)
	for pass := 0; pass <= int(s.turnOversLeft) && g.left != 0; pass++ {
		for ; tops != 0; tops &= tops - 1 {
			drawn := tops ^ (tops - 1)
			for top := (g.left & drawn).Last(); t.CardsAt(top)&welcome != 0; top = (g.left & drawn).Last() {
				g.left ^= top
				g.out |= t.CardsAt(top)
				welcome = g.playColumns(d)
			}
		}
		tops = shortfalls.CouldEndDraw(s.places&^g.left) | s.places.Last()
	}
}

func (g *easyGame) playColumns(d *Deal) (welcome Set) {
	for changed := true; changed; {
		welcome, changed = g.round(d)
	}
	return welcome
}
