package totals

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/dustin/go-humanize"

	"klondike/bench"
	"klondike/cmd/internal/answer/words"
	"klondike/engine"
)

const cutShort = " (cut short by a limit)"

// A Bench is what a benchmark measured.
type Bench struct{ bench.Report }

// Text is a table for each finished part.
func (r Bench) Text(words.Style) string {
	if len(r.Suites) == 0 {
		return ""
	}
	var text strings.Builder
	w := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	speeds(w, r.Suites)
	shares(w, r.Suites)
	gains(w, r.Gains)
	if r.Signature > 0 {
		fmt.Fprintf(w, "\nSignature: %d nodes\n", r.Signature)
	}
	if r.Against != nil {
		ratios(w, r.Against.Suites)
		caveats(w, r.Report)
		signatures(w, r.Against)
	}
	_ = w.Flush() // a Builder takes any write
	return text.String()
}

func speeds(w io.Writer, suites []bench.Suite) {
	fmt.Fprintln(w, "One worker\tdeals\tunknown\tdeals/s\tnodes/s\tmedian\t99%\tworst")
	for _, s := range suites {
		cells(w, suiteName(s.Name, s.Rules), humanize.Comma(s.Deals), humanize.Comma(s.Unknown),
			humanize.Comma(int64(s.DealsPerSecond)), humanize.Comma(int64(s.NodesPerSecond)),
			seconds(s.Median), seconds(s.P99), seconds(s.Worst))
	}
}

func shares(w io.Writer, suites []bench.Suite) {
	fmt.Fprint(w, "\nShare of deals / of time, by the stage that a deal ended in\nSuite")
	for _, share := range suites[0].Stages {
		fmt.Fprint(w, "\t", share.Stage)
	}
	for _, s := range suites {
		fmt.Fprint(w, "\n", suiteName(s.Name, s.Rules))
		for _, share := range s.Stages {
			fmt.Fprintf(w, "\t%.1f%% / %.1f%%", 100*share.Deals, 100*share.Time)
		}
	}
	fmt.Fprintln(w)
}

func gains(w io.Writer, measured []bench.Gain) {
	if len(measured) > 0 {
		fmt.Fprintf(w, "\nMore workers\t1 worker\t%d workers\tgain\n", measured[0].Workers)
	}
	for _, g := range measured {
		cells(w, g.Name, seconds(g.Alone), seconds(g.Together), fmt.Sprintf("%.2f times", g.Ratio)+only(g.Limited, cutShort))
	}
}

func cells(w io.Writer, row ...string) { fmt.Fprintln(w, strings.Join(row, "\t")) }

func suiteName(name string, r engine.Rules) string {
	if r.FaceUp {
		return name + ", face-up"
	}
	return name + ", closed"
}
