package numbering

import (
	"fmt"
	"math"
	"strings"
)

// A Range is the seeds from one to another, both included. It is a plain value, and never empty.
type Range struct {
	first Seed
	size  int64
}

// ParseRange reads FROM..TO in the named numbering. Every number in it must be a seed.
func ParseRange(name, text string) (Range, error) {
	from, to, found := strings.Cut(text, "..")
	if !found {
		return Range{}, fmt.Errorf("%.80q is not a range: write FROM..TO, such as 1..1000", text)
	}
	first, err := ParseSeed(name, from)
	if err != nil {
		return Range{}, err
	}
	last, err := ParseSeed(name, to)
	if err != nil {
		return Range{}, err
	}
	distance, fits := first.Distance(last)
	switch {
	case first.Compare(last) > 0:
		return Range{}, fmt.Errorf("the range %v..%v runs backwards", first, last)
	case first.span != last.span:
		return Range{}, fmt.Errorf("the range %v..%v crosses a gap: %s", first, last, first.numbering.extent())
	case !fits || distance >= math.MaxInt64:
		return Range{}, fmt.Errorf("the range %v..%v has more than %d seeds", first, last, int64(math.MaxInt64))
	}
	return Range{first, int64(distance) + 1}, nil
}

// Len is the number of seeds.
func (r Range) Len() int64 { return r.size }

// At is the seed with i others before it. It panics unless 0 <= i < Len.
func (r Range) At(i int64) Seed {
	if i < 0 || i >= r.size {
		panic("numbering: index outside the range")
	}
	seed, _ := r.first.Add(uint64(i))
	return seed
}

// String is FROM..TO, which ParseRange reads back.
func (r Range) String() string { return r.first.String() + ".." + r.At(r.size-1).String() }
