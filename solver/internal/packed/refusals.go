package packed

// refusals say why a Relaxed game did not make some steps. If it loses, they give the Crowding that it is lost by.
type refusals struct {
	// As of when the columns were last played:
	shutOut Set // only the slot rule kept it from being laid
	barred  Set // only a postponement kept it from moving

	// In the whole game so far:
	crowded Set // the slot rule kept it from coming out, or its parent from going up
	unshown Set // the slot rule kept it from being laid as well as going up
	waited  Set // a postponement kept it from moving
}

// inColumns looks at a game whose columns have no step left.
func (r *refusals) inColumns(g *Relaxed) {
	r.shutOut = lenientSlots(g.Shown|g.Up, g.Heads) &^ g.Placeable.Lay
	r.barred = g.Placeable.And(g.Barred).Cards()
	heldDown := g.Up.NextUp() &^ g.Placeable.Raise // by a child that has no other parent
	r.crowded |= g.Heads&r.shutOut | heldDown.Children()
	r.unshown |= g.Unshown() & r.shutOut
	r.waited |= r.barred & (g.Heads | g.Out)
}

// inTalon notes why talon cards that are in reach have nowhere to go.
func (r *refusals) inTalon(cards Set) {
	r.crowded |= cards & r.shutOut
	r.waited |= cards & r.barred
}

// lostBy is a crowding whose lenient game would have refused all the same steps, and so have ended the same.
//
// Say that 8♠ found no slot, and went straight up. The lenient game could lay it, and so make room for a red seven. If
// the sevens are in the crowding that matters, so the black eights must be in it too, and so on upwards. If they are not,
// they can lie on 8♠ even while it is up.
func (r *refusals) lostBy() (lostBy Crowding) {
	for cards := r.crowded | r.waited; cards != 0; cards = cards.Parents() & r.unshown {
		lostBy |= crowdingOf(cards)
	}
	return lostBy
}
