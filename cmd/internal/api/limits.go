package api

import (
	"cmp"
	"time"

	"klondike/cmd/internal/answer"
	"klondike/solver"
)

// What one request may hold or ask for, whoever answers it.
const (
	MostBytes   = 256 << 10
	mostSamples = 1000
	mostSeeds   = 1000
	mostEntries = 5000
)

// limitsWithin is the limits that the request asks for, or else gets.
func (r *request) limitsWithin(most solver.Options) (solver.Options, error) {
	asked := solver.Options{Workers: r.Workers, Timeout: time.Duration(r.Timeout), MaxNodes: r.MaxNodes}
	err := cmp.Or(
		answer.CheckLimits(asked),
		atMost("workers", asked.Workers, most.Workers),
		atMost("timeout", asked.Timeout, most.Timeout),
		atMost("max_nodes", asked.MaxNodes, most.MaxNodes),
		atMost("samples", r.Samples, mostSamples),
		atMost("count", r.Count, mostSeeds),
		atMost("entries", len(r.Entries), mostEntries),
	)
	return solver.Options{
		Method:   *cmp.Or(r.Method, &most.Method),
		Workers:  cmp.Or(asked.Workers, 1),
		Memory:   min(cmp.Or(int64(r.Memory), most.Memory), most.Memory), // a ceiling, so less than was asked will do
		Timeout:  cmp.Or(asked.Timeout, most.Timeout),
		MaxNodes: cmp.Or(asked.MaxNodes, most.MaxNodes),
	}, err
}

func atMost[Amount int | int64 | time.Duration](key string, asked, most Amount) error {
	if most > 0 && asked > most {
		return answer.BadInputf("%q may be at most %v here, not %v", key, most, asked)
	}
	return nil
}
