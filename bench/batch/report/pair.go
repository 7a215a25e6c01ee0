package report

import (
	"cmp"
	"context"

	"klondike/solver"
)

// checkComparable is less strict than a merge: the rules may differ, and a player's games may be set against verdicts.
func checkComparable(first, second *merger) error {
	a, b := first.runs[0], second.runs[0]
	b.Rules = a.Rules
	if first.Measure.IsPlayed && b.Measure == "" || second.Measure.IsPlayed && a.Measure == "" {
		b.Measure = a.Measure
	}
	return checkAlike("compare", a, b)
}

// walk takes every deal of both sides, in the order of their keys, and pairs those that both have.
func (r *Report) walk(ctx context.Context, first, second *merger) (err error) {
	for err == nil && (first.more() || second.more()) {
		switch {
		case !second.more() || first.more() && first.key().Compare(second.key()) < 0:
			err = first.take()
		case !first.more() || first.key() != second.key():
			err = second.take()
		default:
			err = r.takePair(first, second)
		}
		err = cmp.Or(err, ctx.Err())
	}
	return err
}

func (r *Report) takePair(first, second *merger) error {
	if err := cmp.Or(first.take(), second.take()); err != nil {
		return err
	}
	a, b := &first.record, &second.record
	r.Paired.Add(first.outcome(a), second.outcome(b))
	switch {
	case first.Measure.Name == "" || second.Measure.Name == "":
	case a.Value != nil && b.Value != nil:
		r.Differences.Add(bounded(a.Value), bounded(b.Value))
	case (a.Value != nil || a.Verdict == solver.Unknown) && (b.Value != nil || b.Verdict == solver.Unknown):
		r.Differences.Undecided++ // both sides may yet have a value
	}
	return checkAgreement(&first.taken, &second.taken)
}
