// Package bench times the solver on fixed suites of deals, and signs its search with a count of nodes.
package bench

import (
	"cmp"
	"context"
	"runtime"

	"klondike/solver"
)

// A Report is what Run measured.
type Report struct {
	Suites []Suite `json:"suites"`
	Gains  []Gain  `json:"gains"` // empty on one worker

	// Signature is the nodes of all the suites, which one build repeats exactly under the same Options. It is 0 if
	// a timeout stopped a deal, or the suites were not finished.
	Signature int64 `json:"signature,omitempty"`

	Settings *Settings   `json:"settings"`          // nil in a stored report that does not have them
	Against  *Comparison `json:"against,omitempty"` // for the caller to set, from Compare
}

// Settings are the options that change the work of a suite. Workers do not, since a suite runs on one.
type Settings struct {
	Method   solver.Method `json:"method"`
	MaxNodes int64         `json:"max_nodes"` // 0 is none
}

// Run times the suites on one worker, and then the gain from all of the options' workers. If the context ends, it
// returns the parts that were finished, with the context's error.
func Run(ctx context.Context, o solver.Options) (Report, error) {
	o.Workers = cmp.Or(max(o.Workers, 0), runtime.GOMAXPROCS(0))
	report := Report{Suites: []Suite{}, Gains: []Gain{}, Settings: &Settings{o.Method, o.MaxNodes}}
	s := solver.New(alone(o))
	for _, spec := range suiteSpecs {
		suite, err := spec.time(ctx, s)
		if err != nil {
			return report, err
		}
		report.Suites = append(report.Suites, suite)
	}
	report.Signature = sign(report.Suites)
	if o.Workers == 1 {
		return report, nil
	}
	for _, j := range jobs {
		gain, err := j.time(ctx, o)
		if err != nil {
			return report, err
		}
		report.Gains = append(report.Gains, gain)
	}
	return report, nil
}

// sign is the signature of some suites.
func sign(suites []Suite) (nodes int64) {
	for _, s := range suites {
		if s.timedOut {
			return 0
		}
		nodes += s.Nodes
	}
	return nodes
}

func alone(o solver.Options) solver.Options {
	o.Workers = 1
	return o
}
