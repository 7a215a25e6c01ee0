package report

import (
	"cmp"
	"fmt"
	"slices"

	"klondike/bench/batch/internal/runfile"
	"klondike/engine/numbering"
)

// Missing says what the files should hold and do not.
type Missing struct {
	Deals      int64    // seeds that are absent from or between the ranges, plus entries of lists
	Seeds      []string // the first few gaps in the ranges, each a seed or FROM..TO
	MoreSeeds  bool     // there are further gaps
	Shards     []string // shards that no file holds, such as "2/4 of solvitaire seeds 1..100"
	Unfinished []string // files whose batch has more to do
}

const (
	maxGapsNamed   = 10
	maxShardsNamed = 10_000
)

// A coverage follows the merged keys through the seeds that the files were to hold, and notes the gaps.
type coverage struct {
	spans    []numbering.Range // those seeds, in order, less the spans that have been passed
	next     int64             // the index in the first span of the seed that is due
	from, to runfile.Key       // of the first span
	found    Missing
}

// expect joins the ranges of the runs into as few spans as the numbering lets it. So 1..2 and 6..9 become 1..9, and the
// gap between them shows as well.
func (c *coverage) expect(runs []runfile.Run) error {
	var ranges []numbering.Range
	for _, run := range runs {
		if run.Deals.Kind != runfile.Range {
			continue
		}
		r, err := numbering.ParseRange(run.Deals.Numbering, run.Deals.Name)
		if err != nil {
			return runfile.BadInputf("%s: %w", run.Path, err)
		}
		ranges = append(ranges, r)
	}
	slices.SortFunc(ranges, func(a, b numbering.Range) int { return keyAt(a, 0).Compare(keyAt(b, 0)) })
	var spans []numbering.Range
	for _, r := range ranges {
		if last := len(spans) - 1; last < 0 || !extend(&spans[last], r) {
			spans = append(spans, r)
		}
	}
	c.enter(spans)
	return nil
}

// extend stretches a span to the end of a later range, and reports false if no range can hold them both.
func extend(span *numbering.Range, later numbering.Range) bool {
	first := span.At(0)
	joined, err := numbering.ParseRange(first.Numbering(), fmt.Sprintf("%v..%v", first, later.At(later.Len()-1)))
	if err == nil && joined.Len() > span.Len() {
		*span = joined
	}
	return err == nil
}

func keyAt(r numbering.Range, i int64) runfile.Key { return runfile.KeyOf(r.At(i).String()) }

func (c *coverage) enter(spans []numbering.Range) {
	c.spans, c.next = spans, 0
	if len(spans) > 0 {
		c.from, c.to = keyAt(spans[0], 0), keyAt(spans[0], spans[0].Len()-1)
	}
}

func (c *coverage) leaveSpan() {
	c.skipTo(c.spans[0].Len())
	c.enter(c.spans[1:])
}

// pass notes that a key is present. Keys must rise.
func (c *coverage) pass(key runfile.Key) {
	for len(c.spans) > 0 && key.Compare(c.to) > 0 {
		c.leaveSpan()
	}
	if len(c.spans) == 0 || key.Compare(c.from) < 0 {
		return
	}
	if i, inSpan := c.indexOf(key); inSpan && i >= c.next {
		c.skipTo(i)
		c.next++
	}
}

func (c *coverage) indexOf(key runfile.Key) (int64, bool) {
	if key.Text == "" {
		return key.Number - c.from.Number, true
	}
	first := c.spans[0].At(0)
	seed, err := numbering.ParseSeed(first.Numbering(), key.Text)
	i, reached := first.Distance(seed)
	return int64(i), err == nil && reached
}

// skipTo notes that the seeds of the first span are missing, from the one that is due until the given index.
func (c *coverage) skipTo(i int64) {
	gap, span := i-c.next, c.spans[0]
	switch {
	case gap == 0:
	case len(c.found.Seeds) == maxGapsNamed:
		c.found.MoreSeeds = true
	case gap == 1:
		c.found.Seeds = append(c.found.Seeds, span.At(c.next).String())
	default:
		c.found.Seeds = append(c.found.Seeds, fmt.Sprintf("%v..%v", span.At(c.next), span.At(i-1)))
	}
	c.found.Deals += gap
	c.next = i
}

// missing is the account once every file has been read to its end.
func (c *coverage) missing(files []*runfile.Reader) Missing {
	for len(c.spans) > 0 {
		c.leaveSpan()
	}
	rangesAreWhole := c.found.Deals == 0
	for _, sameDeals := range groupBy(files, func(f *runfile.Reader) runfile.Selection { return f.Deals }) {
		// The same deals may have been run in 4 shards, and again in 16. The split that got furthest speaks for them.
		var splits []split
		for _, sameSplit := range groupBy(sameDeals, func(f *runfile.Reader) int64 { return f.Shards }) {
			splits = append(splits, newSplit(sameSplit))
		}
		best := slices.MaxFunc(splits, func(a, b split) int { return cmp.Compare(a.rows, b.rows) })
		if best.Deals.Kind != runfile.Range {
			c.found.Deals += best.Deals.Size - best.rows
		} else if rangesAreWhole {
			continue
		}
		best.nameGaps(&c.found)
	}
	return c.found
}

// A split is some deals cut into a number of shards.
type split struct {
	runfile.Header                           // of any one shard
	fullest        map[int64]*runfile.Reader // the file with the most rows, for each shard that has one
	rows           int64                     // in those files
}

func newSplit(files []*runfile.Reader) split {
	s := split{Header: files[0].Header, fullest: map[int64]*runfile.Reader{}}
	for _, file := range files {
		if held := s.fullest[file.Shard]; held == nil || held.Rows < file.Rows {
			s.fullest[file.Shard] = file
		}
	}
	for _, file := range s.fullest {
		s.rows += file.Rows
	}
	return s
}

func (s split) nameGaps(m *Missing) {
	for shard := range min(s.Shards, s.Deals.Size) { // any further shards are empty
		switch file := s.fullest[shard]; {
		case len(m.Shards) == maxShardsNamed:
			return
		case file == nil:
			m.Shards = append(m.Shards, fmt.Sprintf("%d/%d of %v", shard, s.Shards, s.Deals))
		case file.Rows < file.ShardSize():
			m.Unfinished = append(m.Unfinished, file.Path)
		}
	}
}
