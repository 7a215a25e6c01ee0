package analysis

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"slices"

	"klondike/engine"
	"klondike/solver"
	"klondike/solver/internal/sight"
)

// A Tally counts a position's verdicts over some layouts of its unseen cards. If every card is known, there is one layout.
type Tally struct {
	Winnable, Unwinnable, Unknown int
	Reason                        solver.Reason // set if any is Unknown
}

// Verdict is Winnable or Unwinnable if every layout is, and otherwise Unknown.
func (t Tally) Verdict() solver.Verdict {
	switch t.total() {
	case t.Winnable:
		return solver.Winnable
	case t.Unwinnable:
		return solver.Unwinnable
	}
	return solver.Unknown
}

// Share is the fraction known to be winnable. It assumes that the player sees every card from then on, so it
// overstates a real player's chances.
func (t Tally) Share() float64 { return float64(t.Winnable) / float64(t.total()) }

func (t *Tally) add(r solver.Result) {
	switch r.Verdict {
	case solver.Winnable:
		t.Winnable++
	case solver.Unwinnable:
		t.Unwinnable++
	default:
		t.Unknown++
		t.Reason = r.Reason
	}
}

func (t Tally) total() int { return t.Winnable + t.Unwinnable + t.Unknown }

// An Outlook is a legal move, with the verdicts after it.
type Outlook struct {
	Move engine.Move
	Tally
}

// A Hint is the verdict after each legal move of a position, and the move to play.
type Hint struct {
	Tally                // of the position itself
	Samples int          // 0 if every card is known; fewer than asked for if time ran out
	Moves   []Outlook    // every legal move
	Best    *engine.Move // nil if the game is over or no win was found; with unseen cards, the first move of Plan
	Plan    *Plan        // nil if every card is known

	// Score is nil unless every card is known and the game is lost. Playing the first move of its Line, and asking
	// again, reaches that score unless a limit is met.
	Score *solver.Score
}

// Hint judges every legal move and recommends one. If every card is known and no limit is met, then following its
// recommendations wins a winnable position. If some cards are unseen, the recommendation is Advise's, and every move is
// judged on the same samples of how they could lie. Limits are as for Advise.
func (shown Sight) Hint(ctx context.Context, s *solver.Solver, p engine.Position, r engine.Rules, samples int) (Hint, error) {
	view, err := sight.NewView(p, r)
	if err != nil {
		return Hint{}, err
	}
	j := &judge{ctx: ctx, solver: s, rules: r}
	if len(view.Unseen) == 0 {
		h := j.hint(view.Position)
		if j.err == nil && h.Verdict() == solver.Unwinnable {
			h.Score, j.err = scoreToFollow(ctx, s, view.Position, r)
		}
		return h, cmp.Or(j.err, cancellation(ctx))
	}

	if samples < 1 {
		return Hint{}, fmt.Errorf("samples must be 1 or more, not %d", samples)
	}
	plan, err := shown.Advise(ctx, s, p, r)
	if err != nil {
		return Hint{}, err
	}
	h, _ := j.judgeMoves(view.Position, view.Samples(samples))
	h.Samples, h.Plan = h.total(), &plan
	if len(plan.Moves) > 0 {
		h.Best = &plan.Moves[0]
	}
	return h, cmp.Or(j.err, cancellation(ctx))
}

// judgeMoves solves a position, and the position after each legal move, in one layout after another. So when time runs out,
// the moves have all been judged on the same layouts, only on fewer. It also returns the last layout's win, if any.
func (j *judge) judgeMoves(p engine.Position, layouts iter.Seq[*engine.Position]) (h Hint, win path) {
	for _, m := range p.Moves(j.rules) {
		h.Moves = append(h.Moves, Outlook{Move: m})
	}
	for layout := range layouts {
		now, outlooks := j.solve(*layout), slices.Clone(h.Moves)
		for i, o := range outlooks {
			outlooks[i].add(j.solveAfter(*layout, now, o.Move))
		}
		if h.total() > 0 && j.stopped() {
			break // without this unfinished layout
		}
		h.add(now)
		h.Moves, win = outlooks, now.Moves
	}
	for _, o := range h.Moves {
		if o.Winnable > h.Winnable { // a limit hid a win that this move has found
			h.Tally = o.Tally
		}
	}
	return h, win
}

// hint is for a valid position, as it lies under the rules, in which every card is known.
func (j *judge) hint(p engine.Position) Hint {
	h, win := j.judgeMoves(p, slices.Values([]*engine.Position{&p}))
	if h.Winnable > 0 && !p.Won() {
		g := guide{j, p, win, h.Moves}
		h.Best = new(g.recommend())
	}
	return h
}

// recommend is the first move of a short win if that leads forward, and otherwise of the nearest way forward.
func (g *guide) recommend() engine.Move {
	first := g
	if g.rules.WorryBack {
		first = g.withoutWorryBack()
	}
	if len(first.win) > 0 && first.err == nil {
		first.win, first.err = Shorten(g.ctx, g.start, first.rules, first.win)
	}
	way := first.win
	if !first.winLeadsForward() {
		way = first.wayForward()
	}
	g.err = first.err
	if way == nil && first != g {
		way = g.wayForward()
	}
	if way == nil {
		return g.lastResort()
	}
	return way[0]
}

// lastResort is for when a limit hides the way forward. It is the start of the known win, or else a move after which one was
// found. A reversible move of a card gains nothing, so it is picked only if there is no other.
func (g *guide) lastResort() engine.Move {
	if len(g.win) > 0 {
		return g.win[0]
	}
	merit := func(o Outlook) int {
		if o.Move.IsDraw() || isIrreversible(&g.start, g.rules, o.Move) {
			return 2 * o.Winnable
		}
		return o.Winnable
	}
	return slices.MaxFunc(g.outlooks, func(a, b Outlook) int { return merit(a) - merit(b) }).Move
}
