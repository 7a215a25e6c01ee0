package analysis

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"klondike/engine"
	"klondike/solver"
	"klondike/solver/internal/sight"
)

// A Tally counts verdicts over the ways that a position's cards were laid: one way if every card is known.
type Tally struct {
	Winnable, Unwinnable, Unknown int
	Reason                        solver.Reason // set if any is Unknown
}

// Verdict is Winnable or Unwinnable if every way is, and otherwise Unknown.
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

func (t Tally) with(r solver.Result) Tally {
	switch r.Verdict {
	case solver.Winnable:
		t.Winnable++
	case solver.Unwinnable:
		t.Unwinnable++
	default:
		t.Unknown++
		t.Reason = r.Reason
	}
	return t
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
// judged on the same samples of how they could lie. The solver's limits hold for each position solved. The context's
// deadline is a limit for the whole hint, and its cancellation is an error.
func (shown Sight) Hint(ctx context.Context, s *solver.Solver, p engine.Position, r engine.Rules, samples int) (Hint, error) {
	view, err := sight.NewView(p, r)
	switch {
	case err != nil:
		return Hint{}, err
	case len(view.Unseen) > 0:
		return shown.hintUnseen(ctx, s, &view, samples)
	}
	advice, err := hint(ctx, s, view.Position, r)
	if err == nil && advice.Verdict() == solver.Unwinnable {
		advice.Score, err = scoreToFollow(ctx, s, view.Position, r)
	}
	return advice, cmp.Or(err, cancellation(ctx))
}

func (shown Sight) hintUnseen(ctx context.Context, s *solver.Solver, v *sight.View, samples int) (Hint, error) {
	if samples < 1 {
		return Hint{}, fmt.Errorf("samples must be 1 or more, not %d", samples)
	}
	plan, err := shown.Advise(ctx, s, v.Position, v.Rules)
	if err != nil {
		return Hint{}, err
	}
	j := &judge{ctx: ctx, solver: s, rules: v.Rules, start: v.Position}
	advice := j.outlooks(someLayouts(v, samples))
	if advice.Samples, advice.Plan = j.now.total(), &plan; len(plan.Moves) > 0 {
		advice.Best = &plan.Moves[0]
	}
	return advice, cmp.Or(j.err, cancellation(ctx))
}

// someLayouts is the first so many ways that the unseen cards could lie. They are not those that plans are chosen on.
func someLayouts(v *sight.View, count int) (layouts []*engine.Position) {
	for layout := range v.Layouts(sight.ForJudging, 0) {
		if layouts = append(layouts, new(*layout)); len(layouts) == count {
			break
		}
	}
	return layouts
}

// outlooks judges the start, and every legal move from it, in these ways.
func (j *judge) outlooks(ways []*engine.Position) Hint {
	moves := j.start.Moves(j.rules)
	j.admit(ways, moves)
	advice := Hint{Tally: j.now}
	for _, m := range moves {
		outlook := Outlook{m, j.after(m)}
		advice.Moves = append(advice.Moves, outlook)
		if outlook.Winnable > advice.Winnable { // a limit hid a win that this move has found
			advice.Tally = outlook.Tally
		}
	}
	return advice
}

// hint is for a valid position in which every card is known.
func hint(ctx context.Context, s decider, p engine.Position, r engine.Rules) (Hint, error) {
	p = p.Under(r)
	j := &judge{ctx: ctx, solver: s, rules: r, start: p}
	advice := j.outlooks([]*engine.Position{&p})
	if advice.Winnable == 0 || p.Won() {
		return advice, j.err
	}
	forward, err := recommend(j)
	if len(forward) == 0 { // because of a limit
		forward = path{j.lastResort(advice.Moves)}
	}
	advice.Best = &forward[0]
	return advice, err
}

// lastResort is the start of the known win, or else the move with the most wins. A shift keeps them all and gains
// nothing, so it is picked only if no other move keeps one.
func (j *judge) lastResort(outlooks []Outlook) engine.Move {
	if len(j.win) > 0 {
		return j.win[0]
	}
	worth := func(o Outlook) int {
		if o.Move.IsDraw() || makesProgress(&j.start, j.rules, o.Move) {
			return 2 * o.Winnable
		}
		return min(o.Winnable, 1)
	}
	return slices.MaxFunc(outlooks, func(a, b Outlook) int { return worth(a) - worth(b) }).Move
}

// recommend finds the nearest way forward. With worry-back nearly every move can be undone, which may put that far
// off. So a game that can do without worry-back is advised without it. Such advice keeps the game in that state, so
// the two kinds never alternate.
func recommend(j *judge) (path, error) {
	plain := j
	if j.rules.WorryBack {
		plain = j.withoutWorryBack()
	}
	if plain.win != nil && plain.err == nil {
		plain.win, plain.err = Shorten(j.ctx, j.start, plain.rules, plain.win)
	}
	if forward := plain.alongWin(); forward != nil {
		return forward, plain.err
	}
	if forward := plain.wayForward(); forward != nil || plain.err != nil || plain == j {
		return forward, plain.err
	}
	forward := j.wayForward()
	return forward, j.err
}
