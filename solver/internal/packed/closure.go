package packed

import "math/bits"

// Hopeless reports whether a state is lost even in an easier game in which no step can hurt, and which therefore
// takes no search: it is played to its closure.
//
// In that game a card that is laid takes no room, and a card that goes up can still hold a child. Only the cards that
// are loose already keep their slots, until they can go up. A talon card that is taken never spoils another's turn.
// By induction on its steps, a real line stays within the closure: whatever it shows, takes or raises, the closure has
// too, and the closure has at least its spare slots. So no line has more cards up, at any time, than the closure ends with.
func (d *Deal) Hopeless(s *State) bool {
	_, hopeless := d.WhyHopeless(s, &Postponed{})
	return hopeless
}

// WhyHopeless is Hopeless for a state with postponed steps. No win makes one of those before a rival, so the easier
// game need not either. It also tells what a hopeless state is lost by.
func (d *Deal) WhyHopeless(s *State, p *Postponed) (lostBy Crowding, hopeless bool) {
	if !d.Uses(CutClosure) {
		return AllCrowded, false
	}
	g := easyGame{postponed: *p}
	if g.play(d, s, d.Goal); d.Goal.MetBy(g.out, g.up) {
		return AllCrowded, false
	}
	return g.lostBy(), true
}

// Closure is the cards that come out in the easier game of Hopeless.
func (d *Deal) Closure(s *State) Set {
	var g easyGame
	g.play(d, s, EveryCard)
	return g.out
}

// Ceiling is the score of that game from the start, which no line can beat.
func (d *Deal) Ceiling() Goal {
	if !d.Uses(CutClosure) {
		return EveryCard
	}
	var g easyGame
	g.play(d, &d.Start, EveryCard)
	return scoreOf(g.out, g.up)
}

type easyGame struct {
	heads, out, up Set
	shown          Set // has been, or could be, in the columns with its face showing
	pinned         Set // loose without a step of this game, so that it takes room until it goes up
	retired        Set // up for good before this game began

	postponed         Postponed
	firstOut, firstUp Set // before this game began, and so no rivals
	noLay, noRaise    Set // barred, as postponed steps

	// As of when the columns were last played:
	slots, rising Set // the cards that could be laid, and those that could go up
	shutOut       Set // those that only the slot rule kept from being laid
	barred        Set // those that only a postponement kept from moving

	// What has been refused so far:
	crowded Set // by the slot rule: its coming out, or its parent's going up
	unshown Set // by the slot rule: its being laid as well as going up
	waited  Set // by a postponement
}

// play goes on until there is no step, but may stop once it has met the goal.
func (g *easyGame) play(d *Deal, s *State, goal Goal) {
	g.heads, g.out, g.up, g.shown, g.pinned = s.Heads, s.Out(), s.Up, s.Showing(), s.Loose
	g.retired, g.firstOut, g.firstUp = s.Up.If(!d.Rules.WorryBack), g.out, g.up
	g.noLay, g.noRaise = g.postponed.lay, g.postponed.lay|g.postponed.raise
	g.playColumns(d)
	if d.Talon.Limited {
		g.playPasses(d, s)
	} else {
		g.playEndlessly(d, s, goal)
	}
}

// playColumns makes every step that the columns allow.
func (g *easyGame) playColumns(d *Deal) {
	for {
		spare, next := Spare(g.shown, g.pinned), g.up.NextUp()
		roomy, ready := Slots(spare, g.heads, g.pinned), next&(spare|^g.shown)
		slots, rising := roomy&^g.noLay, ready&^g.noRaise
		leaving, unshown := g.heads&(slots|rising), g.out&^g.shown&^g.retired
		if raised, laid := rising&(g.out|g.heads), slots&unshown; leaving|laid|raised != 0 {
			g.up, g.shown, g.pinned = g.up|raised, g.shown|laid, g.pinned&^raised
			g.leave(d, leaving)
			continue
		}
		barred := roomy&g.noLay | ready&g.noRaise
		if barred != 0 && g.liftBars() {
			continue
		}
		g.slots, g.rising, g.barred, g.shutOut = slots, rising, barred, lenientSlots(g.shown|g.up, g.heads)&^roomy
		g.crowded |= g.heads&g.shutOut | (next&^ready)>>4
		g.unshown |= unshown & g.shutOut
		g.waited |= barred & (g.heads | g.out)
		return
	}
}

func (g *easyGame) leave(d *Deal, heads Set) {
	for ; heads != 0; heads = heads.Rest() {
		next, run := d.Uncovers(heads.First())
		g.heads ^= heads&-heads | next
		g.out |= heads&-heads | run
		g.shown |= next | run
		g.pinned |= run
	}
}

// liftBars frees the postponed steps that have had their rivals, and reports whether there were any.
func (g *easyGame) liftBars() bool {
	noLay, noRaise := g.noLay, g.noRaise
	g.noLay, g.noRaise = g.postponed.barred(g.out&^g.firstOut, g.up&^g.firstUp, g.shown)
	return g.noLay != noLay || g.noRaise != noRaise
}

// take brings out talon cards that have somewhere to go.
func (g *easyGame) take(cards Set) {
	g.out |= cards
	g.shown |= cards & g.slots
	g.up |= cards & g.rising
}

// refuse notes why talon cards in reach have nowhere to go.
func (g *easyGame) refuse(cards Set) {
	g.crowded |= cards & g.shutOut
	g.waited |= cards & g.barred
}

// lostBy is a crowding whose lenient game would have refused all that this game did, and so have ended the same.
func (g *easyGame) lostBy() (lostBy Crowding) {
	// Say that 8♠ found no slot, and went straight up. The lenient game could lay it, and so make room for a red seven.
	// If the sevens are bound that matters, and so the black eights must be bound too, and so on upwards. If they are
	// not, they can lie on 8♠ even while it is up.
	for cards := g.crowded | g.waited; cards != 0; cards = cards.Parents() & g.unshown {
		lostBy |= crowdingOf(cards)
	}
	if g.waited != 0 {
		lostBy |= g.postponed.LostBy
	}
	return lostBy
}

// playEndlessly plays with unlimited passes. Within a pass the draws end at fixed cards, so a card is taken because it
// ended a draw when its pass began, or because the card after it has gone.
func (g *easyGame) playEndlessly(d *Deal, s *State, goal Goal) {
	t := &d.Talon
	var shortfalls Shortfalls
	t.Shortfalls(&shortfalls, s.places)
	reach, gone := t.InReach(s), Places(0)
	for inReach := t.CardsAt(reach); !goal.MetBy(g.out, g.up); inReach = t.CardsAt(reach|shortfalls.CouldEndDraw(gone)) &^ g.out {
		taken := inReach & (g.slots | g.rising)
		if taken == 0 {
			g.refuse(inReach)
			return
		}
		for c := range taken.All {
			place := d.PlaceOf(c)
			gone |= place
			reach |= (s.places & (place - 1)).Last()
		}
		g.take(taken)
		g.playColumns(d)
	}
}

// playPasses plays with limited passes, draw by draw, so that a card must have somewhere to go while it is on top.
func (g *easyGame) playPasses(d *Deal, s *State) {
	t := &d.Talon
	left := g.playPass(d, s.places, t.ThisPass(s))
	if s.turnOversLeft == 0 {
		return
	}
	var shortfalls Shortfalls
	t.Shortfalls(&shortfalls, s.places)
	for n := s.turnOversLeft; n > 0 && left != 0; n-- {
		left = g.playPass(d, left, shortfalls.CouldEndDraw(s.places&^left)|s.places.Last())
	}
}

// playPass plays one pass, in which the draws end at the tops. It returns the cards that are still left.
// The columns can wait until a card has nowhere to go, since no step of this game spoils another. They must be played
// before a card is refused, and again at the end, so that the next pass begins with all that this one has freed.
func (g *easyGame) playPass(d *Deal, left, tops Places) Places {
	played := left // when the columns were last played
	for ; tops != 0; tops &= tops - 1 {
		for waste := left & (tops ^ (tops - 1)); waste != 0; {
			top := bits.Len32(uint32(waste)) - 1
			card := d.Talon.Cards[top].Set()
			if card&(g.slots|g.rising) != 0 {
				waste, left = waste^1<<top, left^1<<top
				g.take(card)
				continue
			}
			if played == left {
				g.refuse(card)
				break
			}
			played = left
			g.playColumns(d)
		}
	}
	if played != left {
		g.playColumns(d)
	}
	return left
}
