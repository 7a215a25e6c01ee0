// Package measure defines the choices of batch --measure.
//
// To add one, write a file like shortest.go, and list it in All. Run files, shards, resuming, reports and charts then
// work for it with no other change: all that they know of a measure is in its definition.
package measure

import (
	"klondike/bench/batch"
	"klondike/cmd/internal/answer"
)

// All are the measures. The first is the default, which takes only the verdict.
var All = []Measure{{}, shortest, score, play, difficulty, proof}

// A Measure is a number to take from each deal, with all that is needed to show it.
type Measure struct {
	batch.Measure // its name, its function, and how its values are summed up

	// Row makes a deal's object for --jsonl, by adding the measure's keys to those of solve. It is nil if there are none.
	Row func(answer.Solution, batch.Record) answer.Answer
}

// ForReports is All, as package report takes them.
func ForReports() (measures []batch.Measure) {
	for _, m := range All {
		measures = append(measures, m.Measure)
	}
	return measures
}
