package answer

import (
	"klondike/engine"
	"klondike/solver/analysis"
)

type knotJSON struct {
	Cards   []string `json:"cards"`
	Reasons []string `json:"reasons"`
}

func newKnotJSON(knot *analysis.Knot) *knotJSON {
	if knot == nil {
		return nil
	}
	return &knotJSON{names(knot.Cards()), knot.Reasons(engine.Card.String)}
}
