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
	Knot         *Knot    // nil if no short reason was found
	ProofCases   int      // with no Knot, those of the proof of the loss, if that was found
	FewestPasses int      // the least limit on passes that wins, if the limit is what loses and no search was cut short
	DeadEnd      bool     // cards are unseen, and no covered card can ever be uncovered
	OutOfTime    bool     // the search for a knot was cut short
	Easier       []Ruling // the same position under looser rules
}

// A Ruling is a verdict under some rules.
type Ruling struct {
	Rules   engine.Rules
	Verdict solver.Verdict
	Reason  solver.Reason // set if Unknown
}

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
	proofs := j.proofs(s, p, knot.Renamings(), effortToCount)
	e.Knot = j.knot(p, proofs)
	if e.Knot == nil && len(proofs) > 0 {
		e.ProofCases = proofs[0].Cases()
	}
	e.OutOfTime = e.Knot == nil && ctx.Err() != nil
	for _, j.rules = range looser(r) {
		e.Easier = append(e.Easier, j.ruling(p))
	}
	if e.IsLostToTheLimit() {
		e.FewestPasses = j.fewestPasses(p, r)
	}
	return e, cmp.Or(j.err, cancellation(ctx))
}

// IsLostToTheLimit reports whether the position is known to be winnable with more passes.
func (e Explanation) IsLostToTheLimit() bool {
	return slices.Contains(e.Easier, Ruling{Rules: unlimited(e.Rules), Verdict: solver.Winnable})
}

// fewestPasses is for a position that is lost under these rules, and won with unlimited passes. It is 0 if that
// cannot be found within the limits.
func (j *judge) fewestPasses(p engine.Position, r engine.Rules) int {
	j.rules = r
	for verdict := solver.Unwinnable; verdict != solver.Winnable; {
		j.rules.Passes++
		verdict = j.solve(p).Verdict
		if verdict == solver.Unknown {
			return 0
		}
	}
	return j.rules.Passes
}

func unlimited(r engine.Rules) engine.Rules {
	r.Passes = 0
	return r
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
	worryBack, faceUp, both := r, r, r
	worryBack.WorryBack, faceUp.FaceUp = true, true
	both.WorryBack, both.FaceUp = true, true
	for _, game := range [...]engine.Rules{worryBack, faceUp, both, unlimited(r)} {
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
