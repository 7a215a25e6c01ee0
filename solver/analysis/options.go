package analysis

import (
	"slices"

	"klondike/engine"
	"klondike/solver"
	"klondike/solver/internal/player"
	"klondike/solver/internal/sight"
)

// An Option is a plan that could be played, with the chance of a win by following the advice after it.
type Option struct {
	Moves  []engine.Move
	Chance float64 // NaN if the Plan's is

	estimate   player.Estimate
	isTempting bool
}

// hintRunnersUp is how many of the player's own plans a hint gives beside the best. Each takes as long to judge as that did.
const hintRunnersUp = 2

// alternatives is the tempting move, and the best of the plans that were passed over. They are judged on the same layouts as
// the chosen plan, and come from the likeliest to win. Any that the deadline cuts short are left out.
func (f *fairPlayer) alternatives(plan *Plan, chosen player.Estimate, v *sight.View) (others []Option, _ error) {
	starts := plan.passedOver[:min(len(plan.passedOver), hintRunnersUp)]
	tempting, isTempted := temptingMove(v)
	if isTempted && tempting != plan.Moves[0] {
		starts = slices.Concat([][]engine.Move{{tempting}}, starts)
	}
	for _, start := range starts {
		moves, err := f.completed(start, v)
		if err != nil {
			return nil, err
		}
		isSame := func(o Option) bool { return comeToTheSame(v, o.Moves, moves) }
		if comeToTheSame(v, plan.Moves, moves) || slices.ContainsFunc(others, isSame) {
			continue
		}
		estimate, err := f.estimate(v.After(moves), hintLayouts)
		if err != nil {
			return nil, err
		} else if f.ctx.Err() != nil {
			plan.Rough = true
			break
		}
		estimate = estimate.Beside(chosen)
		place := 0
		for place < len(others) && others[place].Chance >= estimate.Chance {
			place++
		}
		isTempting := isTempted && slices.Equal(start, []engine.Move{tempting})
		others = slices.Insert(others, place, Option{moves, estimate.Chance, estimate, isTempting})
	}
	return others, nil
}

// knownAlternative is the tempting move of a game in which every card is known, unless the plan starts with it or a limit
// hides its verdict.
func (f *fairPlayer) knownAlternative(plan *Plan, v sight.View) ([]Option, error) {
	v = withLastCard(v)
	tempting, isTempted := temptingMove(&v)
	if !isTempted || tempting == plan.Moves[0] {
		return nil, nil
	}
	j := &judge{ctx: f.ctx, solver: f.solver, rules: v.Rules}
	option := Option{Moves: []engine.Move{tempting}, isTempting: true}
	switch j.solveAfter(v.Position, solver.Result{Verdict: solver.Winnable, Moves: plan.Moves}, tempting).Verdict {
	case solver.Unknown:
		return nil, j.err
	case solver.Winnable:
		option.Chance = 1
	}
	return []Option{option}, j.err
}

// completed is the plan that starts with some moves. If they show no card, the player goes on from them.
func (f *fairPlayer) completed(start []engine.Move, v *sight.View) ([]engine.Move, error) {
	moves, shows := v.UntilShown(start)
	if shows {
		return moves, nil
	}
	onward, err := f.plan(v.After(moves))
	return path(moves).then(onward.Moves...), err
}

// comeToTheSame reports whether two plans differ only in their order, or in which of two places a card is put.
func comeToTheSame(v *sight.View, a, b []engine.Move) bool {
	first, second := v.After(a).Position, v.After(b).Position
	first.Columns = second.Columns
	return first == second && dislodged(v, a) == dislodged(v, b)
}

// dislodged marks the cards that the moves take from where they were dealt in the columns.
func dislodged(v *sight.View, moves []engine.Move) (byCard [engine.NumSuits + engine.DeckSize]bool) {
	for _, m := range moves {
		if m.From.IsColumn() && liesAsDealt(&v.Position.Columns[m.From-1], m.Card) {
			byCard[m.Card] = true
		}
	}
	return byCard
}

// temptingMove is what most people would play. They uncover a card, in the column that covers the most; or else put a card
// on its foundation; or else play from the waste.
func temptingMove(v *sight.View) (tempting engine.Move, found bool) {
	const playsWaste, raises, uncovers = 1, 2, 3
	most := 0
	for _, m := range v.Position.Moves(v.Rules) {
		appeal, covered := 0, 0
		if m.From.IsColumn() && liesAsDealt(&v.Position.Columns[m.From-1], m.Card) {
			covered = depthIn(&v.Position.Columns[m.From-1], m.Card)
		}
		switch {
		case m.IsDraw():
		case covered > 0:
			appeal = uncovers + covered
		case m.To == engine.Foundation:
			appeal = raises
		case m.From == engine.Waste:
			appeal = playsWaste
		}
		if appeal > most {
			tempting, most = m, appeal
		}
	}
	return tempting, most > 0
}
