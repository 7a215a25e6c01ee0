package analysis

import (
	"cmp"
	"slices"

	"klondike/engine"
	"klondike/solver"
)

// A guide finds a way forward from a position in which every card is known: some moves that keep a win, of which the last is
// irreversible.
//
// The first move of a win will not do. A hint remembers nothing, and with 7♥ on 8♠ the solver's win may start by hopping it to
// 8♣, while the win from there starts by hopping it back. But a game holds only so many irreversible moves, so a player who
// is always brought nearer to one must come to the end.
type guide struct {
	*judge
	start    engine.Position
	win      path      // from the start; empty if none is known
	outlooks []Outlook // the moves from the start that have been judged already, if any
}

// withoutWorryBack is a guide for the same position in the stricter game.
//
// With worry-back nearly every move can be undone, which may put the way forward far off. So a game that can be won without it
// is guided without it. That keeps it such a game, so the two kinds of guidance never alternate.
func (g *guide) withoutWorryBack() *guide {
	strict := &judge{ctx: g.ctx, solver: g.solver, rules: withoutWorryBack(g.rules), err: g.err}
	return &guide{judge: strict, start: g.start, win: strict.solve(g.start).Moves}
}

// winLeadsForward reports whether the known win starts with an irreversible move, after no more than draws in this pass.
//
// It may draw past a nearer one, as a short win often does. Yet hints cannot circle: its card is still ahead after each draw,
// so neither it nor wayForward turns the waste over first. With limited passes, every draw is irreversible itself.
func (g *guide) winLeadsForward() bool {
	draws := slices.IndexFunc(g.win, func(m engine.Move) bool { return !m.IsDraw() })
	if draws <= 0 {
		return draws == 0 && isIrreversible(&g.start, g.rules, g.win[0])
	}
	return g.rules.Passes > 0 || (draws-1)*g.rules.Draw < g.start.Stock.Len()
}

// wayForward is the nearest way forward, or nil if a limit hides them all.
//
// Before its first irreversible move, a win has only draws and reversible moves of cards. The two do not affect each other, so
// the cards can move first. Nearest means the fewest moves to and from the foundations, then no hop at the start, and then the
// fewest draws. So after one move along the way, the next search finds a nearer one.
func (g *guide) wayForward() path {
	if len(g.win) == 0 {
		return nil
	}
	tried := triedMoves{}
	for p, lead := range rearrangements(g.start, g.rules) {
		for draws := range drawThrough(&p, g.rules) {
			if draws > 0 && g.rules.Passes > 0 {
				break // the first draw was irreversible, and has been tried
			}
			for _, m := range g.movesToTry(&p) {
				if draws > 0 && m.From != engine.Waste || tried.repeats(m, &p, g.rules) {
					continue
				}
				if way := slices.Concat(lead, slices.Repeat(path{engine.Draw()}, draws), path{m}); g.keepsWin(way) {
					return way
				}
			}
		}
		if g.stopped() {
			break
		}
	}
	return nil
}

// movesToTry is the irreversible moves of a position, by how soon the known win makes them.
func (g *guide) movesToTry(p *engine.Position) []engine.Move {
	moves := irreversibleAmong(p.Moves(g.rules), p, g.rules)
	when := func(m engine.Move) uint { return uint(slices.Index(g.win, m)) } // never is -1, which comes last
	slices.SortStableFunc(moves, func(a, b engine.Move) int { return cmp.Compare(when(a), when(b)) })
	return moves
}

func (g *guide) keepsWin(way path) bool {
	for _, o := range g.outlooks {
		if len(way) == 1 && o.Move == way[0] {
			return o.Winnable > 0
		}
	}
	return g.solveAfter(g.start, solver.Result{Verdict: solver.Winnable, Moves: g.win}, way...).Verdict == solver.Winnable
}

// A triedMove is an irreversible move from one of the rearrangements. Its card and the foundations after it are enough to name
// the position that it leads to, but for reversible moves, which change no verdict.
type triedMove struct {
	card        engine.Card
	foundations foundations
}

// triedMoves are those that wayForward has come to so far. None of them was found to win.
type triedMoves map[triedMove]bool

// repeats adds a move, and reports whether it leads to where an earlier one did, or to one reversible change of the foundations
// from there. Thousands of rearrangements may offer the same losing move, and this spares all but a few of them a proof.
func (tried triedMoves) repeats(m engine.Move, p *engine.Position, r engine.Rules) bool {
	next, _ := p.Play(r, m)
	here := triedMove{m.Card, next.Foundations}
	if tried[here] {
		return true
	}
	tried[here] = true
	_, changes := reversibleMoves(&next, r)
	return slices.ContainsFunc(changes, func(c foundationChange) bool { return tried[triedMove{m.Card, c.foundations}] })
}
