package report

import (
	"cmp"
	"context"

	"klondike/bench/batch/internal/runfile"
	"klondike/bench/stats"
	"klondike/engine"
	"klondike/solver"
)

// checkComparable fails unless the runs have the same measure, or one has a player's games and the other verdicts.
func checkComparable(a, b *runfile.Reader) error {
	if err := sameNumbering(a, b); err != nil {
		return err
	}
	switch [...]string{a.Header.Measure, b.Header.Measure} {
	case [...]string{PlayMeasure, ""}, [...]string{"", PlayMeasure}:
		return nil
	}
	return sameMeasure("compare", a, b)
}

// pair walks through both sides in step, to their ends.
func (r *Report) pair(ctx context.Context, first, second *merger) error {
	for first.more() || second.more() {
		err := ctx.Err()
		switch {
		case err != nil:
		case !second.more() || first.more() && first.key().Compare(second.key()) < 0:
			_, err = first.take()
		case !first.more() || first.key() != second.key():
			_, err = second.take()
		default:
			err = r.takePair(first, second)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (r *Report) takePair(first, second *merger) error {
	a, errA := first.take()
	b, errB := second.take()
	if err := cmp.Or(errA, errB); err != nil {
		return err
	}
	count(pick(a.outcome(), &r.Paired.Winnable, &r.Paired.Unwinnable, &r.Paired.Unknown), b.outcome())
	switch {
	case first.Measure == "" || second.Measure == "":
	case a.Value != nil && b.Value != nil:
		r.Differences.Add(a.bounded(), b.bounded())
	case a.mayHaveValue() && b.mayHaveValue():
		r.Differences.Undecided++
	}
	return checkAgreement(a, b)
}

// outcome is how the deal counts in Summary.Wins: by the player's game in a run of play, and otherwise by its verdict.
func (f finding) outcome() solver.Verdict {
	switch {
	case f.file.Header.Measure != PlayMeasure:
		return f.Verdict
	case f.Value == nil || !f.Value.Exact():
		return solver.Unknown
	case f.Value.Best == engine.DeckSize:
		return solver.Winnable
	}
	return solver.Unwinnable
}

func (f finding) mayHaveValue() bool { return f.Value != nil || f.Verdict == solver.Unknown }

func (f finding) bounded() stats.Bounded {
	return stats.Bounded{Best: f.Value.Best, Bound: f.Value.Bound}
}
