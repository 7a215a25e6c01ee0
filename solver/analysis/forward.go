package analysis

import (
	"cmp"
	"slices"

	"klondike/engine"
)

// wayForward is a path that ends in progress and keeps a win, or nil if a limit hides every such path.
//
// A hint remembers nothing, and two winnable positions may each have a win that starts by moving to the other. So
// the first move of a win will not do. Every win has moves that make progress, and before the first of them come
// only shifts and draws. The two do not affect each other, so the shifts can go first. This search takes the fewest
// shifts to and from the foundations, then a path that starts without a hop, then the fewest draws. One move along its
// path, the next search therefore finds a nearer one; and a game holds only so much progress.
func (j *judge) wayForward() path {
	if j.now.Winnable == 0 {
		return nil
	}
	deadEnds := deadEnds{}
	for p, shifts := range arrangements(j.start, j.rules) {
		for _, progress := range j.progressFrom(p) {
			next := *p
			progress.take(&next, j.rules)
			if deadEnds.adjoin(progress.Card, &next, j.rules) {
				continue
			}
			way := shifts.then(movesOf([]cardMove{progress})...)
			if j.after(way...).Winnable > 0 {
				return way
			}
			deadEnds[landing{progress.Card, next.Foundations}] = true
		}
		if j.stopped() {
			return nil
		}
	}
	return nil
}

// alongWin is the start of the known win, if that leads straight to progress in this pass, and otherwise nil.
//
// It may draw past nearer progress, as a short win often does. Yet hints cannot circle: its card is still ahead after each
// draw, so neither this nor wayForward turns the waste over before some progress is made. With limited passes every draw
// is progress.
func (j *judge) alongWin() path {
	if len(j.win) == 0 {
		return nil
	}
	first := cardMovesOf(j.win)[0]
	thisPass := first.draws*j.rules.Draw < j.start.Stock.Len()+j.rules.Draw
	if first.draws > 0 && (thisPass || j.rules.Passes > 0) || first.draws == 0 && makesProgress(&j.start, j.rules, first.Move) {
		return j.win[:first.draws+1]
	}
	return nil
}

// A landing names the position after some shifts and then progress, by the card that made the progress.
type landing struct {
	card        engine.Card
	foundations foundations
}

// deadEnds are the landings in which no win was found.
type deadEnds map[landing]bool

// adjoin reports whether a position is a dead end or is one shift from one, and so is one too. Thousands of
// arrangements may offer the same losing move, and this spares all but a few of them a proof.
func (d deadEnds) adjoin(card engine.Card, p *engine.Position, r engine.Rules) bool {
	here := landing{card, p.Foundations}
	d[here] = d[here] || slices.ContainsFunc(foundationShifts(p, r), func(shift path) bool {
		return d[landing{card, shift.changes(p.Foundations)}]
	})
	return d[here]
}

// progressFrom lists the progress that a position offers: by the draws that it needs, and then by how soon the known
// win makes it. If passes are limited, a draw is progress itself.
func (j *judge) progressFrom(p *engine.Position) (offers []cardMove) {
	limited := j.rules.Passes > 0
	for m := range openMoves(p, j.rules) {
		if (m.draws == 0 || !limited) && makesProgress(p, j.rules, m.Move) {
			offers = append(offers, m)
		}
	}
	if _, err := p.Play(j.rules, engine.Draw()); limited && err == nil {
		offers = append(offers, cardMove{Move: engine.Draw()})
	}
	inWin := func(m cardMove) uint { return uint(slices.Index(j.win, m.Move)) } // never is -1, which comes last
	slices.SortStableFunc(offers, func(a, b cardMove) int { return cmp.Or(a.draws-b.draws, cmp.Compare(inWin(a), inWin(b))) })
	return offers
}
