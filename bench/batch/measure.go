package batch

import (
	"cmp"
	"context"

	"klondike/engine"
	"klondike/solver"
)

// A Measure takes one whole number from each deal, beside its verdict. The zero Measure takes only the verdict.
// Those of the klondike command are defined in cmd/internal/measure.
type Measure struct {
	Name string // tells its run files from those of other measures

	// Take is called in place of Solve. The value is nil if the deal has none, or may have none. If it is inexact, the
	// result's Reason names the limit that is to blame.
	Take func(context.Context, *solver.Solver, engine.Position, engine.Rules) (solver.Result, *Value, error)

	// The rest are optional, and say how the values are to be summed up.
	Meaning      string // what a value counts, in a few words for the totals and the chart
	CountsCards  bool   // a value is cards on the foundations, so it is at most 52, and a Vegas game pays for it
	IsPlayed     bool   // a player got those cards up, so the totals count that player's wins
	WinnableOnly bool   // no other deal has a value

	// Player names whoever plays. A run file keeps that, so that the games of two players are not counted together.
	Player func() string

	// Take gives a loss its proof, and the value is the size of that. Two proofs of one deal need not be of one size. If a
	// limit leaves a loss without, the result's Reason names it, and a later attempt tries again.
	ProvesLosses bool
}

func (m Measure) String() string { return cmp.Or(m.Name, "verdict") }

// Applies reports whether a deal with this verdict can have a value. Some run files hold a difficulty of 0 for a deal
// that cannot, which would pass a lost deal off as a hard one.
func (m Measure) Applies(verdict solver.Verdict) bool {
	return !m.WinnableOnly || verdict == solver.Winnable
}

// A Value is a deal's measure. The true one lies between Best and Bound, whichever is the higher. Neither is negative.
type Value struct {
	Best  int           // the best that was reached
	Bound int           // nothing better can be
	Line  []engine.Move // that reach Best, if the measure has any; a Record has them only under Spec.Moves
}

// A Record is the result for one deal.
type Record struct {
	Entry
	solver.Result
	Recalled bool   // it came from the run file
	Value    *Value // of the batch's Measure; nil if there is none
}

// Exact reports whether the record's value is the true one or, if it has none, whether that is certain.
func (r *Record) Exact() bool {
	if r.Value == nil {
		return r.Verdict != solver.Unknown && r.Reason == ""
	}
	return r.Value.Best == r.Value.Bound
}
