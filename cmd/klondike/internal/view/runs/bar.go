// Package runs draws many deals: a batch's progress bar, and a report's chart.
package runs

import (
	"fmt"
	"io"
	"sync/atomic"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/vbauerster/mpb/v8"
	"github.com/vbauerster/mpb/v8/decor"

	"klondike/bench/stats"
	"klondike/cmd/internal/totals"
)

// A Bar shows how far a batch has come. It draws nothing unless its writer is a terminal.
type Bar struct {
	container *mpb.Progress
	bar       *mpb.Bar
	total     int64
	began     time.Time
	progress  atomic.Pointer[progress] // mpb draws from a goroutine of its own
}

type progress struct {
	stats.Tally
	recalled int64
}

// NewBar starts a bar. The total is 0 if it is not known.
func NewBar(w io.Writer, total int64) *Bar {
	b := &Bar{container: mpb.New(mpb.WithOutput(w)), total: total, began: time.Now()}
	b.progress.Store(new(progress))
	var style mpb.BarFillerBuilder = mpb.BarStyle()
	if total == 0 {
		style = mpb.NopStyle()
	}
	b.bar = b.container.New(total, style, mpb.BarRemoveOnComplete(),
		mpb.PrependDecorators(decor.Any(func(decor.Statistics) string { return b.status(time.Since(b.began)) })))
	return b
}

// Show sets the deals done, of which some were recalled from a run file and say nothing of the pace.
func (b *Bar) Show(done stats.Tally, recalled int64) {
	b.progress.Store(&progress{done, recalled})
	b.bar.SetCurrent(done.Deals())
}

func (b *Bar) status(elapsed time.Duration) string {
	s := b.progress.Load()
	text := humanize.Comma(s.Deals())
	if b.total > 0 {
		text += " of " + humanize.Comma(b.total)
	}
	if solved := s.Deals() - s.recalled; solved > 0 {
		rate := float64(solved) / elapsed.Seconds()
		text += ", " + totals.PerSecond(rate)
		if b.total > 0 {
			const century = 100 * 365 * 24 * 3600 // a Duration holds little more
			text += fmt.Sprintf(", %v left", time.Duration(min(float64(b.total-s.Deals())/rate, century))*time.Second)
		}
	}
	if s.Deals() > 0 {
		text += fmt.Sprintf(", %.2f%% winnable", 100*s.Rate())
	}
	return text
}

// Close takes the bar off the screen.
func (b *Bar) Close() {
	b.bar.Abort(true)
	b.container.Wait()
}
