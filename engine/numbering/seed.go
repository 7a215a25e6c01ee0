package numbering

import (
	"fmt"
	"slices"
	"strings"

	"klondike/engine"
)

// A Seed names one deal of one numbering. It is a plain value: seeds compare with ==, and can be map keys.
// The zero Seed is no seed, and must not be used as one.
type Seed struct {
	numbering *numbering
	span      int
	value     number
}

func isDigits(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

// ParseSeed reads a seed of the named numbering. Seeds are decimal, with or without leading zeros.
func ParseSeed(name, text string) (Seed, error) {
	n, err := find(name)
	if err != nil {
		return Seed{}, err
	}
	tidied := strings.ToLower(strings.TrimSpace(text))
	if n.tidy != nil {
		tidied = n.tidy(tidied)
	}
	signed := strings.TrimPrefix(tidied, "ms")
	if digits := strings.TrimLeft(signed, "-+"); !isDigits(digits) || len(signed) > len(digits)+1 {
		return Seed{}, fmt.Errorf("seed %.80q is not a whole number", text)
	}
	value, fits := parseNumber(signed)
	i := slices.IndexFunc(n.spans, func(s span) bool { return s.prefix+signed == tidied && s.holds(value) })
	if !fits || i < 0 {
		return Seed{}, fmt.Errorf("seed %.80s is out of range: %s", tidied, n.extent())
	}
	return Seed{n, i, value}, nil
}

// Deal is the seed's deal, with only the last card of each column face up.
func (s Seed) Deal() engine.Position { return s.numbering.spans[s.span].deal(s.value) }

// Numbering is the name of the seed's numbering.
func (s Seed) Numbering() string { return s.numbering.name }

// String is the seed's one canonical spelling, which ParseSeed reads back.
func (s Seed) String() string { return s.numbering.spans[s.span].spell(s.value) }

// Compare orders two seeds of one numbering by value, with PySol's ms seeds after its plain ones.
func (s Seed) Compare(t Seed) int {
	if s.span != t.span {
		return s.span - t.span
	}
	return s.value.Cmp(&t.value)
}

// Add is the seed n places further on. It reports false if that, or any number on the way, is no seed.
func (s Seed) Add(n uint64) (Seed, bool) {
	s.value.AddUint64(&s.value, n)
	if !s.numbering.spans[s.span].holds(s.value) {
		return Seed{}, false
	}
	return s, true
}

// Distance is the n for which s.Add(n) is t. It reports false if there is none.
func (s Seed) Distance(t Seed) (uint64, bool) {
	n := new(number).Sub(&t.value, &s.value)
	return n.Uint64(), n.IsUint64() && s.numbering == t.numbering && s.span == t.span
}
