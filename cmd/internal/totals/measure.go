package totals

import (
	"fmt"
	"maps"
	"slices"

	"github.com/dustin/go-humanize"

	"klondike/bench/batch/report"
	"klondike/cmd/internal/answer/words"
	"klondike/engine"
)

// MeasureTitle names a summary's measure, and says what its values count.
func MeasureTitle(s *report.Summary) string {
	return printable(s.Measure.Name) + only(s.Measure.Meaning != "", ": "+s.Measure.Meaning)
}

func meanValue(s *report.Summary) estimate {
	e := estimateOf(s.Values.Mean(), s.Values.Interval())
	if s.Measure.CountsCards {
		e.High = min(e.High, engine.DeckSize)
	}
	return e
}

// vegasReturn is the mean gain in dollars, if the values are cards and every deal was played as a Vegas game.
func vegasReturn(s *report.Summary) estimate {
	if !s.Measure.CountsCards || !s.Rules.IsVegas() || s.FaceUpUnasked > 0 {
		return noEstimate
	}
	cards, pay := meanValue(s), func(cards figure) figure { return figure(words.Return(float64(cards))) }
	return estimate{pay(cards.Mean), pay(cards.Low), pay(cards.High)}
}

func shownReturn(s *report.Summary) shown {
	return vegasReturn(s).show(func(dollars float64) string { return words.Dollars(dollars, 2) })
}

func shownPlayerWins(s *report.Summary) shown {
	if !s.Measure.IsPlayed || s.Values.Count() == 0 {
		return shown{}
	}
	return estimateOf(s.Wins.Rate(), s.Wins.Interval()).as("%.2f%%", 100)
}

func uncheckedLosses(s *report.Summary) int64 {
	if !s.Measure.ProvesLosses {
		return 0
	}
	return s.Unwinnable - s.Values.Count()
}

// A meanJSON is of a measure's values, or of their differences between two runs.
type meanJSON struct {
	Name    string `json:"name"`
	Count   int64  `json:"count"`
	Inexact int64  `json:"inexact"`
	estimate
}

type measureJSON struct {
	meanJSON
	*playerWinsJSON
	Unchecked *int64        `json:"unchecked,omitempty"`
	Histogram map[int]int64 `json:"histogram"`
	Return    *estimate     `json:"return,omitempty"`
}

type playerWinsJSON struct {
	Won     int64   `json:"won"`
	WinRate float64 `json:"win_rate"`
	Low     float64 `json:"win_ci_low"`
	High    float64 `json:"win_ci_high"`
}

func newMeasureJSON(s *report.Summary) *measureJSON {
	if s.Measure.Name == "" {
		return nil
	}
	v := &s.Values
	object := &measureJSON{meanJSON: meanJSON{s.Measure.Name, v.Count(), v.Inexact, meanValue(s)}, Histogram: map[int]int64{}}
	maps.Copy(object.Histogram, v.Histogram) // so that it is {} and never null
	if s.Measure.ProvesLosses {
		object.Unchecked = new(uncheckedLosses(s))
	}
	if s.Measure.IsPlayed {
		object.playerWinsJSON = &playerWinsJSON{s.Wins.Winnable, s.Wins.Rate(), s.Wins.Interval().Low, s.Wins.Interval().High}
	}
	if s.Measure.CountsCards && s.Rules.Passes > 0 && v.Count() > 0 { // any limit has the keys, which are null outside Vegas
		object.Return = new(vegasReturn(s))
	}
	return object
}

// measure adds the count, mean and spread of the values.
func (s *sheet) measure(summary *report.Summary) {
	v := &summary.Values
	s.line("Measure", MeasureTitle(summary))
	s.count("Values", v.Count())
	s.countIfAny("Inexact", v.Inexact, " of them, which a limit left at the best found")
	s.countIfAny("Unchecked", uncheckedLosses(summary), " losses, which a limit left without a proof")
	if v.Count() > 0 {
		s.line("Mean", meanValue(summary).as("%.2f", 1).sentence(""))
	}
	if v.Count() > 1 {
		values := slices.Sorted(maps.Keys(v.Histogram))
		s.line("Spread", fmt.Sprintf("%d to %d, standard deviation %.2f", values[0], values[len(values)-1], v.Deviation()))
	}
	if rate := shownPlayerWins(summary); rate.mean != "" {
		s.line("Player won", humanize.Comma(summary.Wins.Winnable)+", or "+rate.sentence(""))
	}
	if gain := shownReturn(summary); gain.mean != "" {
		s.line("Vegas return", gain.sentence(fmt.Sprintf(" a deal on the $%d stake, %s", words.Stake, words.WorryBack(summary.Rules))))
	}
}
