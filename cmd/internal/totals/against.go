package totals

import (
	"fmt"
	"io"
	"slices"

	"klondike/bench"
)

var whyNoRatio = map[bench.Match]string{
	bench.OtherDeals:  "the deals have changed",
	bench.OnlyEarlier: "only the earlier run has it",
	bench.OnlyNow:     "the earlier run lacks it",
}

func ratios(w io.Writer, pairs []bench.Pair) {
	fmt.Fprintln(w, "\nAgainst the earlier run\tthen\tnow\tspeed\tnoise (95%)\tresult")
	for _, p := range pairs {
		name := suiteName(printable(p.Name), p.Rules)
		if p.Speedup == nil {
			cells(w, name, "-", "-", "-", "-", "not comparable: "+whyNoRatio[p.Match])
			continue
		}
		low, high := p.Ratio/(1+p.Noise), p.Ratio*(1+p.Noise)
		result := "within the noise"
		if low > 1 {
			result = "faster"
		} else if high < 1 {
			result = "slower"
		}
		cells(w, name, seconds(p.EarlierSeconds), seconds(p.Seconds),
			fmt.Sprintf("%.2f times", p.Ratio), fmt.Sprintf("%.2f to %.2f", low, high), result+only(p.Limited, cutShort))
	}
	fmt.Fprintln(w)
}

// caveats warns of ratios that may be due to the machine or the flags, and not to the builds.
func caveats(w io.Writer, r bench.Report) {
	fmt.Fprintln(w, "The noise is measured in this run. If the machine was busier or quieter then, the ratios show that too.")
	if then, now := r.Against.EarlierMethod, r.Settings.Method.String(); then == bench.UnknownMethod {
		fmt.Fprintln(w, "The earlier run does not say which --method it used.")
	} else if then != now {
		fmt.Fprintf(w, "The earlier run used --method %v, and this one --method %v.\n", then, now)
	}
	if slices.ContainsFunc(r.Against.Suites, func(p bench.Pair) bool { return p.Speedup != nil && p.Limited }) {
		fmt.Fprintln(w, "Where a limit stopped deals, the two runs may have done different work.")
	}
}

var whyNoSignature = map[bench.Doubt]string{
	bench.NoSharedSuite: "no suite has the same deals",
	bench.Unsigned:      "a timeout or an interruption left a run without one",
	bench.OtherMethod:   "the methods may differ",
	bench.OtherLimit:    "the limits may differ",
}

func signatures(w io.Writer, c *bench.Comparison) {
	fmt.Fprint(w, "Signature of the compared suites: ")
	switch c.Signature {
	case bench.Same:
		fmt.Fprintf(w, "unchanged, %d nodes\n", c.Nodes)
	case bench.Changed:
		fmt.Fprintf(w, "changed, from %d to %d nodes\n", c.EarlierNodes, c.Nodes)
	case bench.Unknown:
		fmt.Fprintf(w, "not comparable, since %s\n", whyNoSignature[c.Reason])
	}
}
