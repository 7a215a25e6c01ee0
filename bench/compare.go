package bench

import (
	"context"
	"math"
	"runtime"
	"slices"

	"klondike/engine"
	"klondike/solver"
)

// A Comparison sets a run beside an earlier one.
type Comparison struct {
	Suites        []Pair `json:"suites"`         // this run's, and then any that only the earlier one has
	EarlierMethod string `json:"earlier_method"` // its name, or UnknownMethod

	// Signature is about the suites with the same deals, and so are the nodes. The reports' own signatures would
	// differ whenever a suite was added or changed.
	Signature    Change `json:"signature"`
	Reason       Doubt  `json:"reason,omitempty"` // why the change is unknown
	EarlierNodes int64  `json:"earlier_nodes"`
	Nodes        int64  `json:"nodes"`
}

// UnknownMethod stands for the method of a report that has no Settings.
const UnknownMethod = "unknown"

// A Pair is one suite in two runs.
type Pair struct {
	Name     string       `json:"name"`
	Rules    engine.Rules `json:"rules"`
	Match    Match        `json:"match"`
	*Speedup              // nil unless the deals are the same
}

// A Speedup is how much faster the same deals were solved than before.
type Speedup struct {
	EarlierSeconds float64 `json:"earlier_seconds"`
	Seconds        float64 `json:"seconds"` // the geometric mean of this run's timings
	Ratio          float64 `json:"ratio"`   // EarlierSeconds over Seconds
	Noise          float64 `json:"noise"`   // the 95% interval is Ratio divided and multiplied by 1 + Noise
	Limited        bool    `json:"limited"` // a limit stopped a deal in either run, so the work may differ
}

// A Match says whether two runs timed a suite on the same deals.
type Match string

// The matches.
const (
	SameDeals   Match = "same-deals"
	OtherDeals  Match = "other-deals"
	OnlyEarlier Match = "only-earlier"
	OnlyNow     Match = "only-now"
)

// A Change says whether two builds search alike.
type Change string

// The changes.
const (
	Same    Change = "same"
	Changed Change = "changed"
	Unknown Change = "unknown"
)

// A Doubt is why node counts do not tell whether two builds search alike.
type Doubt string

// The doubts.
const (
	NoSharedSuite Doubt = "no-shared-suite"
	Unsigned      Doubt = "unsigned" // a run has no signature
	OtherMethod   Doubt = "method"   // the methods are not known to be the same
	OtherLimit    Doubt = "limit"    // a limit stopped deals, and is not known to be the same in both runs
)

// Compare sets a report that Run has just made beside an earlier one. To measure the noise, it times the suites that
// are in both several more times, under the options that Run had.
func (r Report) Compare(ctx context.Context, o solver.Options, earlier *Report) (*Comparison, error) {
	times := make([]timings, len(r.Suites))
	for i, suite := range r.Suites {
		times[i][0] = suite.Seconds
	}
	// A suite's timings are spread over the whole run, so that one busy moment does not slow them all alike.
	for repeat := 1; repeat < len(timings{}); repeat++ {
		runtime.GC()
		s := solver.New(alone(o)) // which must take its memory afresh, as the earlier run's did
		for i, spec := range suiteSpecs {
			if _, match := earlier.find(r.Suites[i]); match != SameDeals {
				continue
			}
			suite, err := spec.time(ctx, s)
			if err != nil {
				return nil, err
			}
			times[i][repeat] = suite.Seconds
		}
	}
	return compare(*earlier, r, times), nil
}

// indexOf finds a suite's like, which has its name and its rules.
func (r Report) indexOf(like Suite) int {
	return slices.IndexFunc(r.Suites, func(s Suite) bool { return s.Name == like.Name && s.Rules == like.Rules })
}

// find looks in an earlier report for one of this run's suites.
func (r Report) find(now Suite) (Suite, Match) {
	i := r.indexOf(now)
	switch {
	case i < 0:
		return Suite{}, OnlyNow
	case r.Suites[i].Fingerprint != now.Fingerprint:
		return r.Suites[i], OtherDeals
	}
	return r.Suites[i], SameDeals
}

// compare takes the timings of each of now's suites.
func compare(earlier, now Report, times []timings) *Comparison {
	c := &Comparison{EarlierMethod: UnknownMethod, Signature: Unknown}
	if earlier.Settings != nil {
		c.EarlierMethod = earlier.Settings.Method.String()
	}
	var compared, limited, nodesDiffer bool
	for i, s := range now.Suites {
		before, match := earlier.find(s)
		pair := Pair{Name: s.Name, Rules: s.Rules, Match: match}
		if match == SameDeals {
			pair.Speedup = times[i].over(before.Seconds)
			pair.Limited = before.Unknown > 0 || s.Unknown > 0
			c.EarlierNodes, c.Nodes = c.EarlierNodes+before.Nodes, c.Nodes+s.Nodes
			compared, limited, nodesDiffer = true, limited || pair.Limited, nodesDiffer || before.Nodes != s.Nodes
		}
		c.Suites = append(c.Suites, pair)
	}
	for _, s := range earlier.Suites {
		if now.indexOf(s) < 0 {
			c.Suites = append(c.Suites, Pair{Name: s.Name, Rules: s.Rules, Match: OnlyEarlier})
		}
	}
	switch {
	case !compared:
		c.Reason = NoSharedSuite
	case earlier.Signature == 0 || now.Signature == 0:
		c.Reason = Unsigned
	case earlier.Settings == nil && nodesDiffer, earlier.Settings != nil && earlier.Settings.Method != now.Settings.Method:
		c.Reason = OtherMethod
	case !nodesDiffer:
		c.Signature = Same
	case limited && (now.Settings.MaxNodes == 0 || now.Settings.MaxNodes != earlier.Settings.MaxNodes):
		c.Reason = OtherLimit
	default:
		c.Signature = Changed
	}
	return c
}

// timings are the seconds that one suite took, each time that it ran.
type timings [5]float64

// studentT is the two-sided 95% point of Student's t, for one degree of freedom fewer than there are timings.
const studentT = 2.776

// leastNoise allows for what timings within one process cannot show: two runs of the same search can differ by nearly
// this much, even when each is steady.
const leastNoise = 0.1

// over works in logarithms, since a busy machine multiplies times. The earlier time is a single timing, taken to
// scatter as ours do, so the variance of the ratio is that of one timing plus that of our mean.
func (t timings) over(earlierSeconds float64) *Speedup {
	const n = float64(len(t))
	var mean, variance float64
	for _, seconds := range t {
		mean += math.Log(seconds) / n
	}
	for _, seconds := range t {
		off := math.Log(seconds) - mean
		variance += off * off / (n - 1)
	}
	return &Speedup{
		EarlierSeconds: earlierSeconds,
		Seconds:        math.Exp(mean),
		Ratio:          earlierSeconds / math.Exp(mean),
		Noise:          max(math.Expm1(studentT*math.Sqrt(variance+variance/n)), leastNoise),
	}
}
