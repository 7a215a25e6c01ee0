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
	object := &knotJSON{Reasons: knot.Reasons(engine.Card.String)}
	for _, c := range knot.Cards() {
		object.Cards = append(object.Cards, c.String())
	}
	return object
}
