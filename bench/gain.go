package bench

import (
	"cmp"
	"context"
	"runtime"
	"time"

	"klondike/bench/batch"
	"klondike/engine/numbering"
	"klondike/solver"
)

// A Gain is one job, timed by the wall clock on one worker and then on several.
type Gain struct {
	Name     string  `json:"name"` // batch or search
	Workers  int     `json:"workers"`
	Alone    float64 `json:"one_worker_seconds"`
	Together float64 `json:"seconds"`
	Ratio    float64 `json:"gain"`
	Limited  bool    `json:"limited"` // a limit stopped a deal, so the two runs may have done different work
}

// A job is work that more workers should finish sooner.
type job struct {
	name string
	run  func(context.Context, solver.Options) (limited bool, err error)
}

var jobs = []job{{"batch", runBatch}, {"search", runSearch}}

func (j job) time(ctx context.Context, o solver.Options) (Gain, error) {
	gain := Gain{Name: j.name, Workers: o.Workers}
	var seconds [2]float64
	for i, options := range [...]solver.Options{alone(o), o} {
		runtime.GC() // or the second run would pay for the first one's garbage
		began := time.Now()
		limited, err := j.run(ctx, options)
		if err != nil {
			return gain, err
		}
		seconds[i] = max(time.Since(began), time.Nanosecond).Seconds()
		gain.Limited = gain.Limited || limited
	}
	gain.Alone, gain.Together, gain.Ratio = seconds[0], seconds[1], seconds[0]/seconds[1]
	return gain, nil
}

func runBatch(ctx context.Context, o solver.Options) (limited bool, err error) {
	seeds, err := numbering.ParseRange(numbering.Default, "4000001..4010000")
	if err != nil {
		return false, err
	}
	err = batch.Run(ctx, batch.Spec{Source: batch.Range(seeds), Rules: closed, Options: o}, func(r batch.Record) error {
		limited = limited || r.Verdict == solver.Unknown
		return nil
	})
	return limited, err
}

// runSearch takes some 170,000 nodes. Its deal is lost, since more workers could reach a win sooner by luck.
func runSearch(ctx context.Context, o solver.Options) (limited bool, err error) {
	deal, err := numbering.Deal(numbering.Default, "4000146")
	if err != nil {
		return false, err
	}
	o.Method = solver.SearchOnly
	result, err := solver.New(o).Solve(ctx, deal, closed)
	return result.Verdict == solver.Unknown, cmp.Or(err, ctx.Err())
}
