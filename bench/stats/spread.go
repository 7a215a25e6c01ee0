package stats

import (
	"math"
	"math/bits"
)

// A Spread counts values in buckets. It keeps only the highest 8 bits of each, so that 1,000 to 1,003 fall in one bucket.
// No bucket is then wider than a 128th of its values.
const (
	keptBits         = 8
	bucketsPerOctave = 1 << (keptBits - 1)
)

// A Spread summarises any number of whole, non-negative values in fixed memory.
type Spread struct {
	count, Sum, Max int64
	buckets         [(65 - keptBits) * bucketsPerOctave]int64
}

// Add counts a value.
func (s *Spread) Add(value int64) {
	s.count++
	s.Sum += value
	s.Max = max(s.Max, value)
	dropped := max(bits.Len64(uint64(value))-keptBits, 0)
	s.buckets[dropped*bucketsPerOctave+int(value>>dropped)]++
}

// Mean is the average value, and 0 if there are none.
func (s *Spread) Mean() float64 { return float64(s.Sum) / float64(max(s.count, 1)) }

// Quantile is the least value that the given share of the values do not exceed. It is exact below 256 and for the
// largest value, and otherwise low by less than 1%.
func (s *Spread) Quantile(share float64) int64 {
	rank := max(int64(math.Ceil(share*float64(s.count))), 1)
	if rank >= s.count {
		return s.Max
	}
	bucket := 0
	for ; rank > s.buckets[bucket]; bucket++ {
		rank -= s.buckets[bucket]
	}
	dropped := max(bucket/bucketsPerOctave-1, 0)
	return int64(bucket-dropped*bucketsPerOctave) << dropped
}
