// Package audit checks a file of many games, one JSON object to a line, without the solver.
package audit

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/dustin/go-humanize"
	"golang.org/x/sync/errgroup"

	"klondike/cmd/internal/answer"
	"klondike/cmd/internal/answer/words"
	"klondike/engine/notation"
	"klondike/engine/proof"
)

const (
	mostRowBytes = 2 * proof.MaxBytes // with room for the escapes of JSON
	chunkBytes   = 256 << 10          // of rows, for one worker at a time
	mostListed   = 20                 // failures
)

// Totals count the rows by what they show.
type Totals struct {
	Rows       int64    `json:"rows"`
	Won        int64    `json:"won"`
	Lost       int64    `json:"lost"`
	Unfinished int64    `json:"unfinished"`
	Unchecked  int64    `json:"unchecked"`
	Failed     int64    `json:"failed"`
	MeanCards  *float64 `json:"mean_cards"` // of the rows that have legal moves

	lines, cards int64
	failures     []row // the first few
}

type row struct {
	number int64 // of its line
	text   string
	shows  answer.Evidence
	err    error
}

// Run checks the rows on every core, in memory that does not grow with their number. A row's game has the given rules and
// numbering unless it names its own. A line that is no row about a game is bad input.
func Run(ctx context.Context, in io.Reader, name string, given answer.Game) (*Totals, error) {
	var totals Totals
	var mu sync.Mutex
	workers, working := errgroup.WithContext(ctx)
	workers.SetLimit(runtime.GOMAXPROCS(0))
	err := readChunks(working, in, func(chunk []row) {
		workers.Go(func() error {
			for i := range chunk {
				r := &chunk[i]
				r.shows, r.err = answer.CheckRow(working, r.text, given)
				if r.err != nil && !answer.IsUnmet(r.err) {
					return fmt.Errorf("line %d: %w", r.number, r.err)
				}
			}
			mu.Lock()
			defer mu.Unlock()
			totals.add(chunk)
			return nil
		})
	})
	err = cmp.Or(workers.Wait(), err)
	if err == nil && totals.Rows == 0 {
		err = answer.BadInputf("it has no row")
	}
	if err != nil {
		return nil, cmp.Or(ctx.Err(), fmt.Errorf("%s: %w", name, err))
	}
	if totals.lines > 0 {
		totals.MeanCards = new(float64(totals.cards) / float64(totals.lines))
	}
	return &totals, nil
}

func readChunks(ctx context.Context, in io.Reader, check func([]row)) error {
	lines := bufio.NewScanner(answer.Decoded(in))
	lines.Buffer(make([]byte, chunkBytes), mostRowBytes)
	lines.Split(notation.SplitLines())
	var chunk []row
	number, size := int64(1), 0
	for ; ctx.Err() == nil && lines.Scan(); number++ {
		if text := strings.TrimSpace(lines.Text()); text != "" && !strings.HasPrefix(text, "#") {
			chunk, size = append(chunk, row{number: number, text: text}), size+len(text)
		}
		if size >= chunkBytes {
			check(chunk)
			chunk, size = nil, 0
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return answer.BadInputf("line %d: it is larger than %d MiB, the limit for a row", number, mostRowBytes>>20)
	}
	check(chunk)
	return cmp.Or(lines.Err(), ctx.Err())
}

func (t *Totals) add(chunk []row) {
	for _, r := range chunk {
		t.Rows++
		switch {
		case r.err != nil:
			t.Failed++
			t.failures = append(t.failures, row{number: r.number, err: r.err})
			continue
		case r.shows.IsWon():
			t.Won++
		case r.shows.IsLost:
			t.Lost++
		case r.shows.HasLine:
			t.Unfinished++
		default:
			t.Unchecked++
		}
		if r.shows.HasLine {
			t.lines, t.cards = t.lines+1, t.cards+int64(r.shows.Cards)
		}
	}
	slices.SortFunc(t.failures, func(a, b row) int { return cmp.Compare(a.number, b.number) })
	t.failures = t.failures[:min(len(t.failures), mostListed)]
}

// Notes say why the first few rows failed.
func (t *Totals) Notes() (notes []string) {
	for _, r := range t.failures {
		notes = append(notes, fmt.Sprintf("The row on line %d fails: %s", r.number, words.OneLine(r.err.Error())))
	}
	if more := t.Failed - int64(len(t.failures)); more > 0 {
		notes = append(notes, "So do "+humanize.Comma(more)+" more.")
	}
	return notes
}

// Text is the counts.
func (t *Totals) Text(words.Style) string {
	var text strings.Builder
	line := func(label string, rows int64, meaning string) {
		fmt.Fprintf(&text, "%-16s%s%s\n", label, humanize.Comma(rows), meaning)
	}
	line("Rows", t.Rows, "")
	line("Won", t.Won, ", by moves that replay")
	line("Lost", t.Lost, ", by a proof that holds")
	line("Unfinished", t.Unfinished, ", with legal moves that do not win")
	line("Unchecked", t.Unchecked, ", with neither moves nor a proof")
	line("Failed", t.Failed, "")
	if t.MeanCards != nil {
		fmt.Fprintf(&text, "%-16s%.2f on the foundations, after the moves\n", "Mean cards", *t.MeanCards)
	}
	return text.String()
}
