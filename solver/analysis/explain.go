package analysis

import (
	"cmp"
	"context"
	"io"
	"slices"

	"klondike/engine"
	"klondike/solver"
	"klondike/solver/internal/cnf"
	"klondike/solver/internal/knot"
	"klondike/solver/internal/sight"
)

// An Explanation is a position's verdict and, if that is Unwinnable, what is known of the cause.
type Explanation struct {
	Ruling
	Knot      *Knot    // nil if no short reason was found
	DeadEnd   bool     // cards are unseen, and no covered card can ever be uncovered
	OutOfTime bool     // the search for a knot was cut short
	Easier    []Ruling // the same position under looser rules
}

// A Ruling is a verdict under some rules.
type Ruling struct {
	Rules   engine.Rules
	Verdict solver.Verdict
	Reason  solver.Reason // set if Unknown
}

// A Knot is a few cards that cannot all be freed, even if any other card may leave, go up or serve as a parent whenever
// none of them covers it.
type Knot struct{ checked *knot.Knot }

// Cards is the knot's cards, from the lowest.
func (k *Knot) Cards() []engine.Card { return k.checked.Cards }

// Reasons is sentences on what each card needs, where those needs clash, and what follows. Name spells a card.
func (k *Knot) Reasons(name func(engine.Card) string) []string { return k.checked.Reasons(name) }

// Explain decides a position. If it is lost, Explain looks for a knot, and tries looser rules. The solver's limits hold
// for each position solved. The context's deadline is a limit for the whole, and its cancellation is an error.
//
// If cards are unseen, the verdict is Unwinnable if it is proved to be so however they lie, and otherwise Unknown.
func Explain(ctx context.Context, s *solver.Solver, p engine.Position, r engine.Rules) (Explanation, error) {
	view, err := sight.NewView(p, r)
	switch {
	case err != nil:
		return Explanation{}, err
	case len(view.Unseen) > 0:
		return explainUnseen(ctx, s, &view)
	}
	j := &judge{ctx: ctx, solver: s, rules: r}
	e := Explanation{Ruling: j.ruling(p)}
	if e.Verdict != solver.Unwinnable {
		return e, j.err
	}
	if k := knot.Find(ctx, p, r); k != nil {
		e.Knot = &Knot{k}
	}
	e.OutOfTime = e.Knot == nil && ctx.Err() != nil
	for _, j.rules = range looser(r) {
		e.Easier = append(e.Easier, j.ruling(p))
	}
	return e, cmp.Or(j.err, cancellation(ctx))
}

func (j *judge) ruling(p engine.Position) Ruling {
	result := j.solve(p)
	if result.Verdict != solver.Unknown {
		result.Reason = ""
	}
	return Ruling{j.rules, result.Verdict, result.Reason}
}

// looser is the rules with worry-back, face up, with both, and with no limit on passes, as far as those are new.
func looser(r engine.Rules) (games []engine.Rules) {
	worryBack, faceUp, both, endless := r, r, r, r
	worryBack.WorryBack, faceUp.FaceUp, endless.Passes = true, true, 0
	both.WorryBack, both.FaceUp = true, true
	for _, game := range [...]engine.Rules{worryBack, faceUp, both, endless} {
		if game != r && !slices.Contains(games, game) {
			games = append(games, game)
		}
	}
	return games
}

// WriteCNF writes the question whether a position can be won as DIMACS, for any SAT solver. If the formula is
// unsatisfiable, the position is unwinnable. Without worry-back, it is winnable otherwise.
func WriteCNF(w io.Writer, p engine.Position, r engine.Rules) error {
	if err := cmp.Or(r.Validate(), p.Validate()); err != nil {
		return err
	}
	return cnf.Write(w, p, r)
}
