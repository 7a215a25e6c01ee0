package runs

import (
	"image/color"
	"io"
	"math"
	"slices"
	"strconv"

	"github.com/dustin/go-humanize"
	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"
	"gonum.org/v1/plot/vg/vgsvg"

	"klondike/bench/batch/report"
	"klondike/cmd/internal/totals"
)

// A Format is a kind of picture, named by its file extension.
type Format string

// The formats.
const (
	PNG Format = ".png"
	SVG Format = ".svg"
)

const panelWidth, chartHeight = 5.5 * vg.Inch, 4.5 * vg.Inch

// Blue and orange stay apart for colour-blind readers.
var inks = [...]color.NRGBA{{R: 0x00, G: 0x72, B: 0xb2, A: 0xff}, {R: 0xd5, G: 0x5e, B: 0x00, A: 0xff}}

// Chart draws the win rate as it settles, beside the time per deal, for one or two summaries that have deals.
// If the measure is played, it is the player's win rate. If either has a measure, a histogram of its values follows.
func Chart(w io.Writer, format Format, summaries ...*report.Summary) error {
	rate := newPanel("Win rate, with its 95% interval", "Deals counted", "Deals won")
	rate.X.Tick.Marker = decades(func(x float64) string { return humanize.Comma(int64(x)) })
	rate.Y.Tick.Marker = percentTicks
	times := newPanel("Deals that took at least this long", "Time per deal", "") // a label would upset the log axis
	times.X.Tick.Marker = decades(func(x float64) string { return totals.Micros(int64(x)) })
	times.Y.Scale = plot.LogScale{}
	times.Y.Tick.Marker = decades(percent)
	for i, s := range summaries {
		band, estimate := settling(s)
		tint := inks[i]
		tint.A = 0x40
		line := newLine(estimate, inks[i])
		rate.Add(&plotter.Polygon{XYs: []plotter.XYs{band}, Color: tint}, line)
		rate.Legend.Add(s.Winner()+": "+s.PlayedRules().String(), line)
		times.Add(newLine(slowTail(s), inks[i]))
	}
	rate.Legend.Top, rate.Legend.Padding = true, vg.Points(3)
	rate.Y.Max += (rate.Y.Max - rate.Y.Min) * 0.08 * float64(len(summaries)) // room for the legend
	for _, axis := range []*plot.Axis{&rate.X, &times.X, &times.Y} {
		axis.Min = min(axis.Min, math.Pow(10, math.Floor(math.Log10(axis.Max))), axis.Max/2) // so that it has a label
	}
	times.X.Min, times.X.Max = max(times.X.Min, 1), max(times.X.Max, 10)
	rate.X.Min, rate.X.Max = max(rate.X.Min, 1), max(rate.X.Max, 10)
	for _, s := range summaries {
		if s.Measure.Name != "" {
			return render(w, format, rate, times, histogram(totals.MeasureTitle(s), summaries))
		}
	}
	return render(w, format, rate, times)
}

func render(w io.Writer, format Format, panels ...*plot.Plot) error {
	chartWidth := panelWidth * vg.Length(len(panels))
	var canvas vg.CanvasWriterTo = vgsvg.New(chartWidth, chartHeight)
	if format == PNG {
		canvas = vgimg.PngCanvas{Canvas: vgimg.NewWith(vgimg.UseWH(chartWidth, chartHeight), vgimg.UseDPI(120))}
	}
	page := draw.New(canvas)
	page.SetColor(color.White)
	page.Fill(page.Path())
	const margin = vg.Inch / 6
	tiles := draw.Tiles{
		Rows: 1, Cols: len(panels), PadX: 2 * margin, PadTop: margin, PadBottom: margin, PadLeft: margin, PadRight: margin,
	}
	for i, panel := range panels {
		panel.Draw(tiles.At(page, i, 0))
	}
	_, err := canvas.WriteTo(w)
	return err
}

func newPanel(title, x, y string) *plot.Plot {
	p := plot.New()
	p.Title.Text, p.X.Label.Text, p.Y.Label.Text = title, x, y
	p.Title.Padding = vg.Points(8)
	p.X.Scale = plot.LogScale{}
	grid := plotter.NewGrid()
	grid.Horizontal.Color, grid.Vertical.Color = color.Gray{Y: 0xe0}, color.Gray{Y: 0xe0}
	p.Add(grid)
	return p
}

func newLine(points plotter.XYs, ink color.Color) *plotter.Line {
	return &plotter.Line{XYs: points, LineStyle: draw.LineStyle{Color: ink, Width: vg.Points(1.2)}}
}

// settling leaves out the first deals of a long run, whose wide interval would flatten the rest.
func settling(s *report.Summary) (band, estimate plotter.XYs) {
	var high plotter.XYs
	for _, t := range s.Trail {
		if t.Deals() < s.Deals()/1000 {
			continue
		}
		x, in := float64(t.Deals()), t.Interval()
		estimate = append(estimate, plotter.XY{X: x, Y: 100 * t.Rate()})
		band = append(band, plotter.XY{X: x, Y: 100 * in.Low})
		high = append(high, plotter.XY{X: x, Y: 100 * in.High})
	}
	slices.Reverse(high)
	return append(band, high...), estimate
}

// slowTail runs from the slowest deal to the quickest.
func slowTail(s *report.Summary) (points plotter.XYs) {
	deals := float64(s.Deals())
	for slower := 1.0; ; slower = min(math.Ceil(slower*1.02), deals) {
		took := s.Micros.Quantile(1 - (slower-0.5)/deals)
		points = append(points, plotter.XY{X: float64(max(took, 1)), Y: 100 * slower / deals})
		if slower == deals {
			return points
		}
	}
}

// decades labels the powers of ten on a logarithmic axis.
func decades(label func(float64) string) plot.Ticker {
	return plot.TickerFunc(func(low, high float64) (ticks []plot.Tick) {
		for power := int(math.Ceil(math.Log10(low) - 1e-9)); math.Pow10(power) <= high; power++ {
			ticks = append(ticks, plot.Tick{Value: math.Pow10(power), Label: label(math.Pow10(power))})
		}
		return ticks
	})
}

// evenTicks labels a linear axis at gaps of 1, 2 or 5 times a power of ten. The library's own ticks are often only two
// or three in number.
func evenTicks(leastGap, highest float64, label func(float64) string) plot.Ticker {
	const most = 10
	return plot.TickerFunc(func(low, high float64) (ticks []plot.Tick) {
		gap := math.Pow(10, math.Floor(math.Log10((high-low)/most)))
		for _, factor := range []float64{2, 2.5, 2} { // to 2, 5 and 10 times that
			if (high-low)/gap > most {
				gap *= factor
			}
		}
		gap = max(gap, leastGap)
		for i := math.Ceil(low / gap); i*gap <= min(high, highest); i++ {
			ticks = append(ticks, plot.Tick{Value: i * gap, Label: label(i * gap)})
		}
		return ticks
	})
}

var percentTicks = evenTicks(0, 100, percent)

// percent rounds to single precision, which drops the noise of a sum such as 0.1 + 0.2.
func percent(x float64) string { return strconv.FormatFloat(x, 'f', -1, 32) + "%" }
