package numbering

import (
	"strings"

	"github.com/holiman/uint256"
)

// A number is a seed's value, in two's complement. Unlike a big.Int it is a plain value, so walking through seeds
// allocates nothing. Numbers of one sign compare as they should.
type number = uint256.Int

// parseNumber reads decimal digits with an optional sign. It reports false if they are too many to hold.
func parseNumber(text string) (n number, fits bool) {
	digits, negative := strings.CutPrefix(text, "-")
	if n.SetFromDecimal(digits) != nil || n.Sign() < 0 {
		return n, false
	}
	if negative {
		n.Neg(&n)
	}
	return n, true
}

// decimal is the number that a constant spells.
func decimal(text string) number {
	n, _ := parseNumber(text)
	return n
}

func formatNumber(n number) string {
	if n.Sign() < 0 {
		return "-" + n.Neg(&n).Dec()
	}
	return n.Dec()
}

// low32 is the number modulo 2^32.
func low32(n number) uint32 { return uint32(n.Uint64()) }
