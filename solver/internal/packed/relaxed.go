package packed

// Relaxed is Klondike with the rules loosened until no step can hurt. So it takes no search: make every step that can be
// made, in any order, until there is none. Where it ends is the closure.
//
//   - A card that is laid takes no room. Only the cards that were loose already keep their slots, until they go up.
//   - A card that has gone up can still hold a child.
//   - Taking a talon card brings other cards in reach, but never takes one out of reach.
//
// Say that 8♠ is the only black eight that shows, and that 7♥ and 7♦ each cover a card. A real line must choose which
// seven to lay. The relaxed game lays both, and if it still cannot win, neither choice does.
//
// By induction on its steps, a real line stays within the closure: whatever the line shows, takes or raises, the closure
// has too, and the closure has at least its spare slots. The same holds if some steps are barred in both.
type Relaxed struct {
	Heads, Out, Up Set
	Shown          Set // has been, or could be, in the columns with its face showing
	Retired        Set // up for good before this game began
	pinned         Set // loose without a step of this game, so that it takes room until it goes up

	StopsWhenOut bool // the caller asks only whether every card comes out, so the rest need not go up

	Barred    StepSet // the steps that the caller forbids
	Placeable StepSet // as of the last PlayColumns: the steps that have a slot or a foundation to go to, barred or not

	InReach        Set    // with unlimited passes: the talon cards that could be taken next
	reached, taken Places // the places that this pass or a taken card has brought in reach, and those taken
}

// Start begins the game at a state. It leaves Barred as it is.
func (g *Relaxed) Start(d *Deal, s *State) {
	g.Heads, g.Out, g.Up, g.Shown, g.pinned = s.Heads, s.Out(), s.Up, s.Showing(), s.Loose
	g.Retired = s.Up.If(!d.Rules.WorryBack)
}

// PlayColumns makes every step that the columns allow.
func (g *Relaxed) PlayColumns(d *Deal) {
	for {
		spare := Spare(g.Shown, g.pinned)
		placeable := StepSet{Lay: Slots(spare, g.Heads, g.pinned), Raise: g.Up.NextUp() & (spare | ^g.Shown)}
		open := placeable.Without(g.Barred)
		leaving := g.Heads & open.Cards()
		raised := open.Raise & (g.Out | g.Heads)
		laid := open.Lay & g.Unshown()
		if leaving|raised|laid == 0 || g.Out == Deck && g.StopsWhenOut {
			g.Placeable = placeable
			return
		}
		g.Up |= raised
		g.Shown |= laid
		g.pinned &^= raised
		g.Out |= leaving
		for ; leaving != 0; leaving = leaving.Rest() {
			next, run := d.Uncovers(leaving.First())
			g.Heads ^= leaving.Lowest() | next
			g.Out |= run
			g.Shown |= next | run
			g.pinned |= run
		}
	}
}

// Reaches reports whether these cards have gone up, or are sure to since every card is out.
func (g *Relaxed) Reaches(target Set) bool { return g.Out == Deck || target&^g.Up == 0 }

// Unshown is the cards that went straight up. One holds a child only once it could have been laid too.
func (g *Relaxed) Unshown() Set { return g.Out &^ g.Shown &^ g.Retired }

// open is the steps that a card could make, if it could be picked up.
func (g *Relaxed) open() StepSet { return g.Placeable.Without(g.Barred) }

// take brings out talon cards that have somewhere to go.
func (g *Relaxed) take(cards Set) {
	open := g.open()
	g.Out |= cards
	g.Shown |= cards & open.Lay
	g.Up |= cards & open.Raise
}

// StartTalon readies the game for TakeInReach. The shortfalls stay the same throughout, so copies of a game can share them.
func (g *Relaxed) StartTalon(d *Deal, s *State, f *Shortfalls) {
	d.Talon.Shortfalls(f, s.places)
	g.reached, g.taken = d.Talon.InReach(s), 0
	g.InReach = d.Talon.CardsAt(g.reached)
}

// TakeInReach takes every talon card that is in reach and has somewhere to go, and reports whether there was one. It
// allows any number of passes. Within a pass the draws end at fixed cards, so a card comes in reach either because the
// card after it has gone, or because it ends a draw in a pass that lacks some of the cards that have gone.
func (g *Relaxed) TakeInReach(d *Deal, f *Shortfalls) bool {
	cards := g.InReach & g.open().Cards()
	if cards == 0 {
		return false
	}
	g.take(cards)
	for c := range cards.All {
		place := d.PlaceOf(c)
		g.taken |= place
		g.reached |= (f.cards & place.Before()).Last()
	}
	g.InReach = d.Talon.CardsAt(g.reached|f.CouldEndDraw(g.taken)) &^ g.Out
	return true
}
