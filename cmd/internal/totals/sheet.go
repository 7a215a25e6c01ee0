package totals

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
)

// A sheet is lines of a label and a value.
type sheet struct{ strings.Builder }

func (s *sheet) line(label, value string) { fmt.Fprintf(s, "%-16s%s\n", label, value) }

func (s *sheet) count(label string, n int64) { s.line(label, humanize.Comma(n)) }

func (s *sheet) countIfAny(label string, n int64, remark string) {
	if n > 0 {
		s.line(label, humanize.Comma(n)+remark)
	}
}

// printable spells out the control characters that a file's name or content may hold.
func printable(text string) string {
	if strings.ContainsFunc(text, func(r rune) bool { return !strconv.IsGraphic(r) }) {
		return strconv.QuoteToGraphic(text)
	}
	return text
}

// Micros writes a time to three figures, or to the second.
func Micros(n int64) string {
	unit := time.Microsecond
	for rest := n; rest >= 1000 && unit < time.Second; rest /= 10 {
		unit *= 10
	}
	return (time.Duration(n) * time.Microsecond).Round(unit).String()
}

func seconds(s float64) string { return Micros(int64(math.Round(s * 1e6))) }

// PerSecond writes a rate of deals.
func PerSecond(rate float64) string {
	if rate < 10 {
		return fmt.Sprintf("%.2f deals/s", rate)
	}
	return humanize.Comma(int64(rate)) + " deals/s"
}
