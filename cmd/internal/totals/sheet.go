package totals

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/dustin/go-humanize"

	"klondike/bench/batch/report"
	"klondike/bench/stats"
)

// A sheet is lines of a label and a value.
type sheet struct{ strings.Builder }

func (s *sheet) line(label, format string, args ...any) {
	fmt.Fprintf(s, "%-16s%s\n", label, fmt.Sprintf(format, args...))
}

func (s *sheet) count(label string, n int64) { s.line(label, "%s", humanize.Comma(n)) }

// summary adds the rules, the counts, the win rate and the measure.
func (s *sheet) summary(summary *report.Summary) {
	s.line("Rules", "%v", summary.Played())
	if summary.Numbering != "" {
		s.line("Numbering", "%s", printable(summary.Numbering))
	}
	s.count("Deals", summary.Deals())
	if summary.FaceUpUnasked > 0 {
		s.line("Face up", "%s of them, which mark no card as face down", humanize.Comma(summary.FaceUpUnasked))
	}
	s.count("Winnable", summary.Winnable)
	s.count("Unwinnable", summary.Unwinnable)
	s.count("Unknown", summary.Unknown)
	if summary.Deals() > 0 {
		in := summary.Interval()
		s.line("Win rate", "%.3f%% (95%% interval %.3f%% to %.3f%%)", 100*summary.Rate(), 100*in.Low, 100*in.High)
	}
	s.measure(summary)
	if summary.Repeats > 0 {
		s.line("Overlap", "%s repeated results, counted once", humanize.Comma(summary.Repeats))
	}
}

// missing adds what the files lack, if anything.
func (s *sheet) missing(m report.Missing) {
	if m.Deals > 0 {
		s.count("Missing deals", m.Deals)
	}
	const named = 10
	s.list("Missing seeds", m.Seeds, m.MoreSeeds)
	s.list("Missing shards", m.Shards[:min(named, len(m.Shards))], len(m.Shards) > named)
	s.list("Unfinished", m.Unfinished[:min(named, len(m.Unfinished))], len(m.Unfinished) > named)
}

func (s *sheet) list(label string, items []string, more bool) {
	if len(items) == 0 {
		return
	}
	text := printable(strings.Join(items, ", "))
	if more {
		text += " and more"
	}
	s.line(label, "%s", text)
}

// printable spells out the control characters that a file's name or content may hold.
func printable(text string) string {
	if strings.ContainsFunc(text, func(r rune) bool { return !strconv.IsGraphic(r) }) {
		return strconv.QuoteToGraphic(text)
	}
	return text
}

// effort adds a table of the time and the nodes that a deal took.
func (s *sheet) effort(t *report.Totals) {
	if t.Deals() == 0 {
		return
	}
	const columns = "%-10s %-10s %-10s %-10s %-12s %s"
	row := func(label string, spread *stats.Spread, show func(int64) string) {
		s.line(label, columns, show(int64(spread.Mean()+0.5)), show(spread.Quantile(0.5)), show(spread.Quantile(0.9)),
			show(spread.Quantile(0.99)), show(spread.Quantile(0.999)), show(spread.Max))
	}
	s.line("Solving time", "%s", Micros(t.Micros.Sum))
	s.WriteString("\n")
	s.line("Per deal", columns, "mean", "median", "90%", "99%", "99.9%", "worst")
	row("Time", &t.Micros, Micros)
	row("Nodes", &t.Nodes, humanize.Comma)
}

// pace adds how long a batch took, and how many of its deals it had no need to solve.
func (s *sheet) pace(solved, recalled int64, elapsed time.Duration) {
	if recalled > 0 {
		s.line("Resumed", "%s deals were already in the run file", humanize.Comma(recalled))
	}
	s.line("Time", "%s (%s)", Micros(elapsed.Microseconds()), PerSecond(float64(solved)/max(elapsed.Seconds(), 1e-6)))
}

// Micros writes a time to three figures, or to the second.
func Micros(n int64) string {
	unit := time.Microsecond
	for rest := n; rest >= 1000 && unit < time.Second; rest /= 10 {
		unit *= 10
	}
	return (time.Duration(n) * time.Microsecond).Round(unit).String()
}

// PerSecond writes a rate of deals.
func PerSecond(rate float64) string {
	if rate < 10 {
		return fmt.Sprintf("%.2f deals/s", rate)
	}
	return humanize.Comma(int64(rate)) + " deals/s"
}
