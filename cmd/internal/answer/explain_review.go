package answer

import (
	"klondike/engine"
	"klondike/solver"
	"klondike/solver/analysis"
)

type fairJSON struct {
	Decisions []decisionJSON `json:"decisions"`
	Unjudged  solver.Reason  `json:"unjudged,omitempty"` // why the decisions stop short of the last move
}

type decisionJSON struct {
	After  int      `json:"after"`
	Chance *float64 `json:"chance"`
	Cost   *float64 `json:"cost"`
	Luck   *float64 `json:"luck"`
	Better []string `json:"better"`

	Mistake *mistakeJSON `json:"mistake"`
}

type mistakeJSON struct {
	After   int      `json:"after"`
	Played  string   `json:"played"`
	Instead []string `json:"instead"`
	LostWin bool     `json:"lost_win"`
}

func newFairJSON(review *analysis.FairReview, played []engine.Move) *fairJSON {
	if review == nil {
		return nil
	}
	object := &fairJSON{[]decisionJSON{}, review.Reason}
	for _, d := range review.Decisions {
		decision := decisionJSON{After: d.After, Chance: ifGiven(d.Chance), Cost: ifGiven(d.Cost), Luck: ifGiven(d.Luck)}
		if m := d.Mistake; d.Better != nil {
			decision.Better = names(d.Better)
			decision.Mistake = &mistakeJSON{m.After, played[m.After].String(), names(m.Instead), m.LostWin}
		}
		object.Decisions = append(object.Decisions, decision)
	}
	return object
}

type reviewJSON struct {
	WinnableAfter   *int          `json:"winnable_after"`
	UnwinnableAfter *int          `json:"unwinnable_after"`
	Mistake         *string       `json:"mistake"`
	Better          *string       `json:"better"`
	Reason          solver.Reason `json:"reason,omitempty"`
}

func newReviewJSON(review analysis.Review, played []engine.Move) *reviewJSON {
	count := func(moves int) *int {
		if moves == analysis.None {
			return nil
		}
		return &moves
	}
	object := &reviewJSON{WinnableAfter: count(review.Kept), UnwinnableAfter: count(review.Lost), Reason: review.Reason}
	if review.Better != nil {
		object.Mistake, object.Better = new(played[review.Lost-1].String()), new(review.Better.String())
	}
	return object
}
