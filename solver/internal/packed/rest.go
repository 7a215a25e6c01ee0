package packed

// LoadRest makes this deal the rest of another: it starts at one of that one's states, and has no limit on passes. It is for
// verdicts alone, since its lines cannot be expanded.
func (d *Deal) LoadRest(whole *Deal, s *State) {
	d.Rules, d.Goal, d.Off, d.columns = whole.Rules, whole.Goal, whole.Off, whole.columns
	d.Rules.Passes = 0
	d.Start = State{Up: s.Up, Loose: s.Loose, Heads: s.Heads}
	d.Settled = d.Settled&^s.Up | s.Loose
	d.Deepest, d.Bottom = d.Deepest&^s.Out(), d.Bottom&^s.Out()

	var talon [MaxTalon]Card
	size := 0
	for place := range s.places.All {
		talon[size], size = whole.Talon.Cards[place.Index()], size+1
	}
	d.layOutTalon(talon[:size], s.Cursor(), 0)
}
