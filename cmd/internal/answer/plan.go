package answer

import (
	"context"

	"klondike/cmd/internal/answer/words"
	"klondike/solver"
	"klondike/solver/analysis"
)

// A FairPlan is the coach's advice, for a program to show.
type FairPlan struct {
	game
	Verdict *solver.Verdict `json:"verdict"` // null unless it is certain
	*planJSON
	Steps   []string `json:"steps"`   // the plan in words
	Summary string   `json:"summary"` // the chance or the verdict, in words
}

// Plan advises without peeking. If the game's cards are all known, it uses only those that its moves have shown.
func Plan(ctx context.Context, q Question) (a FairPlan, err error) {
	err = a.search(ctx, q, someUnseen, a.advise)
	return a, err
}

func (a *FairPlan) advise(ctx context.Context, s *solver.Solver) (err error) {
	seen := a.position
	if !a.hasUnseen() {
		seen, err = analysis.Seen(a.record.Start, a.Rules, a.record.Moves)
		if err != nil {
			return fromSolver(err)
		}
	}
	plan, err := a.drawsShow().Advise(ctx, s, seen, a.Rules)
	if err != nil {
		return fromSolver(err)
	}
	allSeen := seen.Validate() == nil
	if plan.Loss != nil {
		a.Verdict = &plan.Loss.Verdict
	} else if allSeen && plan.Score != nil && plan.Score.Verdict != solver.Unknown {
		a.Verdict = &plan.Score.Verdict
	}
	a.planJSON, a.Summary = newPlanJSON(plan), words.Plain.Outlook(seen, a.Rules, plan)
	a.Steps, _ = words.Plain.Sentences(seen, a.Rules, plan.Moves)
	return nil
}

type planJSON struct {
	Plan   []string      `json:"plan"`
	Chance float64       `json:"chance"`
	AtMost bool          `json:"chance_at_most,omitempty"`
	Rough  solver.Reason `json:"rough,omitempty"` // the limit, if any, that cut the thinking short
	Knot   *knotJSON     `json:"knot,omitempty"`
}

func newPlanJSON(plan analysis.Plan) *planJSON {
	object := &planJSON{Plan: names(plan.Moves), Chance: rounded(plan.Chance), AtMost: plan.AtMost && plan.Loss == nil}
	if plan.Rough {
		object.Rough = solver.OutOfTime
	} else if plan.Score != nil {
		object.Rough = plan.Score.Reason
	}
	if plan.Loss != nil {
		object.Knot = newKnotJSON(plan.Loss.Knot)
	}
	return object
}
