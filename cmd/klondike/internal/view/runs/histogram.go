package runs

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"

	"github.com/dustin/go-humanize"
	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"

	"klondike/bench/batch/report"
)

// histogram has a bar for each value. Bars are shares, so that runs of different sizes can be compared.
func histogram(measure string, summaries []*report.Summary) *plot.Plot {
	p := newPanel("Histogram of the values", measure, "Share of the values")
	wholeTicks := evenTicks(1, math.Inf(1), func(x float64) string { return strconv.Itoa(int(x)) })
	p.X.Scale, p.X.Tick.Marker, p.Y.Tick.Marker = plot.LinearScale{}, wholeTicks, percentTicks
	var count, inexact int64
	for i, s := range summaries {
		v := &s.Values
		count, inexact = count+v.Count(), inexact+v.Inexact
		bars := &plotter.Polygon{}
		for _, value := range slices.Sorted(maps.Keys(v.Histogram)) {
			left, right := float64(value)-0.45, float64(value)+0.45
			top := 100 * float64(v.Histogram[value]) / float64(v.Count())
			bars.XYs = append(bars.XYs, plotter.XYs{{X: left}, {X: left, Y: top}, {X: right, Y: top}, {X: right}})
		}
		tint := inks[i]
		tint.A /= uint8(len(summaries)) // so that one shows through the other
		bars.Color = tint
		p.Add(bars)
	}
	if count == 0 {
		p.Title.Text = "No deal has a value"
		p.X.Min, p.X.Max, p.Y.Min, p.Y.Max = 0, 1, 0, 100
	} else if inexact > 0 {
		p.Title.Text += fmt.Sprintf(" (%s inexact)", humanize.Comma(inexact))
	}
	return p
}
