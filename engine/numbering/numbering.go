// Package numbering turns seeds into deals, as six other programs do. A seed's deal never changes.
package numbering

import (
	"fmt"
	"strings"

	"klondike/engine"
)

// Default is the numbering of the research literature.
const Default = "solvitaire"

// A numbering is one program's way from seeds to deals.
type numbering struct {
	name  string
	spans []span
	tidy  func(seed string) string // removes what the program prints around the digits; may be nil
}

// A span is an unbroken run of seeds that are dealt by one method.
type span struct {
	prefix      string
	first, last number
	deal        func(number) engine.Position
}

func (s *span) holds(n number) bool { return !n.Lt(&s.first) && !n.Gt(&s.last) }

func (s *span) spell(n number) string { return s.prefix + formatNumber(n) }

var numberings = []*numbering{&solvitaire, &klondikeSolver, &greenfelt, &pysol, &microsoft, &kpat}

// Names lists the numberings, the default first.
func Names() []string {
	names := make([]string, len(numberings))
	for i, n := range numberings {
		names[i] = n.name
	}
	return names
}

// Check reports whether a numbering has that name. The error lists those that exist.
func Check(name string) error {
	_, err := find(name)
	return err
}

// Deal is the deal that the seed has in the named numbering.
func Deal(name, seed string) (engine.Position, error) {
	s, err := ParseSeed(name, seed)
	if err != nil {
		return engine.Position{}, err
	}
	return s.Deal(), nil
}

func find(name string) (*numbering, error) {
	for _, n := range numberings {
		if n.name == name {
			return n, nil
		}
	}
	return nil, fmt.Errorf("unknown numbering %.40q: choose from %s", name, strings.Join(Names(), ", "))
}

// extent says which seeds exist.
func (n *numbering) extent() string {
	spans := make([]string, len(n.spans))
	for i, s := range n.spans {
		spans[i] = "from " + s.spell(s.first) + " to " + s.spell(s.last)
	}
	return n.name + " seeds run " + strings.Join(spans, " and ")
}

// signed32 is every signed 32-bit seed but -1, which the programs that use them take to mean "no seed".
func signed32(deal func(number) engine.Position) []span {
	return []span{
		{first: decimal("-2147483648"), last: decimal("-2"), deal: deal},
		{first: decimal("0"), last: decimal("2147483647"), deal: deal},
	}
}
