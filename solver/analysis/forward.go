package analysis

import (
	"cmp"
	"slices"

	"klondike/engine"
)

// A path is some moves from a judge's start.
type path []engine.Move

func (p path) then(m engine.Move) path { return append(slices.Clip(p), m) }

// wayForward is a path that ends in progress and keeps a win, or nil if a limit was met or none does.
//
// A hint remembers nothing, and two winnable positions may each have a win that starts by moving to the other. So
// the first move of a win will not do. Every win has moves that make progress, and before the first of them come
// only shifts, which rearrange the table, and draws. The two do not affect each other, so the shifts can go first.
// This search takes the fewest shifts, then the fewest draws. One move along its path, the next search therefore
// finds a nearer one; and a game holds only so much progress.
func (j *judge) wayForward() path {
	if j.now.Winnable == 0 {
		return nil
	}
	if j.win != nil && j.err == nil {
		j.win, j.err = Shorten(j.ctx, j.start, j.rules, j.win)
	}
	visited := map[engine.Position]bool{j.start: true}
	for queue := []path{nil}; len(queue) > 0 && !j.stopped(); queue = queue[1:] {
		shifts := queue[0]
		p, _ := j.start.After(j.rules, shifts)
		if best, tally := j.bestProgress(p, shifts); tally.Winnable > 0 || tally.Unknown > 0 {
			return best
		}
		for _, m := range p.Moves(j.rules) {
			if next, _ := p.Play(j.rules, m); !m.IsDraw() && !makesProgress(&p, j.rules, m) && !visited[next] {
				visited[next] = true
				queue = append(queue, shifts.then(m))
			}
		}
	}
	return nil
}

// bestProgress is the progress that keeps the most wins, at once or after the fewest draws. If none keeps a win, the
// path is nil, and the tally counts the verdicts that were unknown.
func (j *judge) bestProgress(p engine.Position, lead path) (best path, most Tally) {
	drawn := map[int]bool{} // by the size of the waste
	for !drawn[p.Waste.Len()] {
		drawn[p.Waste.Len()] = true
		for _, m := range j.inOrderOfPlay(p.Moves(j.rules)) {
			if !j.isProgress(&p, m) || len(drawn) > 1 && m.From.IsColumn() { // a draw does not help a column's card
				continue
			}
			tally := j.after(lead.then(m)...)
			if tally.Winnable >= j.now.Winnable {
				return lead.then(m), tally
			}
			if most.Unknown += tally.Unknown; tally.Winnable > most.Winnable {
				best, most = lead.then(m), tally
			}
		}
		if j.isProgress(&p, engine.Draw()) || p.Apply(j.rules, engine.Draw()) != nil {
			break
		}
		lead = lead.then(engine.Draw())
	}
	return best, most
}

// isProgress also counts a draw that shows the player a new card.
func (j *judge) isProgress(p *engine.Position, m engine.Move) bool {
	next, _ := p.Play(j.rules, m)
	return makesProgress(p, j.rules, m) || m.IsDraw() && next.Waste.Top() == engine.Unseen
}

// inOrderOfPlay puts first the moves that the short win plays soonest.
func (j *judge) inOrderOfPlay(moves []engine.Move) []engine.Move {
	turn := func(m engine.Move) uint { return uint(slices.Index(j.win, m)) } // never is -1, which comes last
	slices.SortStableFunc(moves, func(a, b engine.Move) int { return cmp.Compare(turn(a), turn(b)) })
	return moves
}
