package answer

import (
	"context"
	"math"

	"klondike/cmd/internal/answer/words"
	"klondike/engine"
	"klondike/solver"
	"klondike/solver/analysis"
)

// A PlanRequest asks for a fair hint.
type PlanRequest struct {
	StockSeen bool `json:"stock_seen"` // the player knows the stock and waste cards that the game names
}

// A FairPlan is the coach's advice.
type FairPlan struct {
	game
	Verdict *solver.Verdict `json:"verdict"` // null unless it is certain
	*planJSON
	Steps   []string `json:"steps"`   // the plan in words
	Summary string   `json:"summary"` // the chance or the verdict, in words

	seen engine.Position
	plan analysis.Plan
}

// Plan advises without peeking. If the game's cards are all known, it uses only those that its moves have shown.
func Plan(ctx context.Context, q Question, r PlanRequest) (a FairPlan, err error) {
	err = a.search(ctx, q, someUnseen, func(ctx context.Context, s *solver.Solver) error {
		if err := a.forgetUnshown(r); err != nil {
			return fromSolver(err)
		}
		return fromSolver(a.advise(ctx, s))
	})
	return a, err
}

// forgetUnshown works out what the player has seen. A game with unseen cards is a player's view already.
func (a *FairPlan) forgetUnshown(r PlanRequest) (err error) {
	switch {
	case a.hasUnseen():
		a.seen = a.position
	case r.StockSeen:
		a.seen, err = analysis.SeenWithStock(a.record.Start, a.Rules, a.record.Moves)
	default:
		a.seen, err = analysis.Seen(a.record.Start, a.Rules, a.record.Moves)
		if isSnapshot := a.record.Start.Stock.Len() < engine.StockSize; isSnapshot && a.seen.Stock != a.position.Stock {
			a.notes = append(a.notes, "the stock is taken to be unseen; if the player has seen it, say so with --stock-seen (stock_seen)")
		}
	}
	return err
}

func (a *FairPlan) advise(ctx context.Context, s *solver.Solver) (err error) {
	a.plan, err = a.drawsShow().Advise(ctx, s, a.seen, a.Rules)
	if err != nil {
		return err
	}
	if score := a.plan.Score; a.plan.Loss != nil {
		a.Verdict = &a.plan.Loss.Verdict
	} else if a.seen.Validate() == nil && score != nil && score.Verdict != solver.Unknown {
		a.Verdict = &score.Verdict
	}
	a.planJSON, a.Summary = newPlanJSON(a.seen, a.Rules, a.plan), words.Plain.Outlook(a.seen, a.Rules, a.plan)
	a.Steps, _ = words.Plain.Sentences(a.seen, a.Rules, a.plan.Moves)
	return nil
}

// Undecided reports whether every card is known, and a limit left the verdict unknown.
func (a FairPlan) Undecided() bool { return a.Verdict == nil && a.seen.Validate() == nil }

// Text is the board as the player knows it, the plan, and the next best ones.
func (a FairPlan) Text(style words.Style) string {
	return a.heading() + style.Advice(a.seen, a.Rules, a.plan) + style.Options(a.seen, a.Rules, a.plan)
}

type planJSON struct {
	Plan    []string      `json:"plan"`
	Chance  *float64      `json:"chance"`
	AtMost  bool          `json:"chance_at_most,omitempty"`
	Rough   solver.Reason `json:"rough,omitempty"` // the limit, if any, that cut the thinking short
	Knot    *knotJSON     `json:"knot,omitempty"`
	Why     string        `json:"why"`
	Options []optionJSON  `json:"options"`
}

type optionJSON struct {
	Plan   []string `json:"plan"`
	Chance *float64 `json:"chance"`
}

func newPlanJSON(p engine.Position, r engine.Rules, plan analysis.Plan) *planJSON {
	object := &planJSON{Plan: names(plan.Moves), Chance: ifGiven(plan.Chance), AtMost: plan.AtMost && plan.Loss == nil}
	if plan.Rough {
		object.Rough = solver.OutOfTime
	} else if plan.Score != nil {
		object.Rough = plan.Score.Reason
	}
	if plan.Loss != nil {
		object.Knot = newKnotJSON(plan.Loss.Knot)
	}
	object.Why, object.Options = words.Plain.Why(p, r, plan), []optionJSON{}
	for _, o := range plan.Options {
		object.Options = append(object.Options, optionJSON{names(o.Moves), ifGiven(o.Chance)})
	}
	return object
}

// ifGiven is a chance for JSON, which is null where the player gives none.
func ifGiven(chance float64) *float64 {
	if math.IsNaN(chance) {
		return nil
	}
	return new(rounded(chance))
}
