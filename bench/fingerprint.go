package bench

import (
	"fmt"

	"github.com/cespare/xxhash/v2"

	"klondike/engine"
)

// fingerprint identifies the work of a suite: its rules, and its fresh deals in order. It hashes the cards and not
// the seeds, so a change to a numbering shows too. Users keep these in files, so the text that is hashed must never
// change.
func fingerprint(r engine.Rules, deals []engine.Position) string {
	hash := xxhash.New()
	fmt.Fprintln(hash, r.Draw, r.Passes, r.FaceUp, r.WorryBack)
	for _, deal := range deals {
		for _, column := range deal.Columns {
			fmt.Fprintf(hash, "%v", column.Cards())
		}
		fmt.Fprintf(hash, "%v\n", deal.Stock.Cards())
	}
	return fmt.Sprintf("%016x", hash.Sum64())
}

// A suiteID pairs a suite with its like in another report. The deals may still differ.
type suiteID struct {
	name  string
	rules engine.Rules
}

func (s Suite) id() suiteID { return suiteID{s.Name, s.Rules} }

// releasedSuites are those of commit 1d7b445, whose reports carry no fingerprints. No flag changed its deals. This is
// a record of that release, and stays as it is when today's suites change.
var releasedSuites = map[suiteID]struct {
	deals       int64
	fingerprint string
}{
	{"typical", closed}: {2000, "0784a4c40e1a2e80"},
	{"lost", closed}:    {300, "b063f196b854c824"},
	{"hard", closed}:    {20, "0b5eb1d06c5594cf"},
	{"typical", faceUp}: {2000, "374a82cac18bdac6"},
	{"lost", faceUp}:    {300, "6ac51e6433b82ffd"},
	{"hard", faceUp}:    {20, "cce3892b2348ff0f"},
}
