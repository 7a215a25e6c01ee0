package analysis

import (
	"cmp"
	"fmt"
	"slices"

	"klondike/engine"
	"klondike/engine/proof"
	"klondike/solver"
	"klondike/solver/internal/knot"
)

// A Knot is the cards that lose a position, with the whole argument that they do. It holds wherever the cards lie that it does
// not name.
type Knot struct{ found *knot.Knot }

// Cards is those that are stuck in some case, from the lowest.
func (k *Knot) Cards() []engine.Card { return slices.Collect(k.found.Stuck.All) }

// Cases is the number of cases that the argument goes through.
func (k *Knot) Cases() int { return k.found.Cases }

// Reasons is the argument's sentences. Name spells a card.
func (k *Knot) Reasons(name func(engine.Card) string) []string { return k.found.Sentences(name) }

// A KnotPart is one case of the argument, or one consequence of the cases, with the cards that it is about.
type KnotPart struct {
	Cards   []engine.Card
	Reasons []string
}

// Parts is the Reasons, a case at a time.
func (k *Knot) Parts(name func(engine.Card) string) (parts []KnotPart) {
	reasons := k.Reasons(name)
	for _, part := range k.found.Parts {
		parts = append(parts, KnotPart{slices.Collect(part.Cards.All), reasons[:part.Sentences]})
		reasons = reasons[part.Sentences:]
	}
	return parts
}

// effortToCount is for a proof that is too long to tell, and is wanted only for its number of cases.
const effortToCount = 10 * solver.Briefly

// proofs finds several proofs of a loss, since any may be the shortest. The first is the one that solve gives.
func (j *judge) proofs(
	s *solver.Solver, p engine.Position, renamings []knot.Renaming, effort solver.Effort,
) (all []*proof.Proof) {
	games, alone := []engine.Rules{j.rules}, s.Alone()
	if j.rules.Passes > 0 { // a proof without the limit holds under it too, and need not speak of passes
		games = append(games, unlimited(j.rules))
	}
	for _, rules := range games {
		for _, suits := range renamings {
			if j.stopped() {
				break
			}
			var result solver.Result
			result, j.err = alone.SolveAndProve(j.ctx, suits.Position(p), rules, effort)
			if result.Proof == nil {
				break
			}
			all = append(all, suits.Proof(result.Proof))
			if result.Proof.Cases() > knot.MostToShrink {
				break
			}
		}
	}
	return all
}

// knot is nil unless one of the proofs can be told.
func (j *judge) knot(p engine.Position, proofs []*proof.Proof) *Knot {
	found, err := knot.Find(j.ctx, p, j.rules, proofs)
	if found != nil {
		return &Knot{found}
	}
	if err != nil {
		j.err = cmp.Or(j.err, fmt.Errorf("%w: %w", solver.ErrFault, err))
	}
	return nil
}
