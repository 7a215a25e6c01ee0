package answer

import (
	"klondike/solver"
	"klondike/solver/analysis"
)

type fairJSON struct {
	Decisions []decisionJSON `json:"decisions"`
	Unjudged  solver.Reason  `json:"unjudged,omitempty"` // why the decisions stop short of the last move
}

type decisionJSON struct {
	After  int      `json:"after"`
	Chance float64  `json:"chance"`
	Cost   float64  `json:"cost"`
	Luck   float64  `json:"luck"`
	Better []string `json:"better"`
}

func newFairJSON(review *analysis.FairReview) *fairJSON {
	if review == nil {
		return nil
	}
	object := &fairJSON{[]decisionJSON{}, review.Reason}
	for _, d := range review.Decisions {
		decision := decisionJSON{After: d.After, Chance: rounded(d.Chance), Cost: rounded(d.Cost), Luck: rounded(d.Luck)}
		if d.Cost > 0 {
			decision.Better = names(d.Better)
		}
		object.Decisions = append(object.Decisions, decision)
	}
	return object
}
