package numbering

import (
	"cmp"
	"encoding/binary"
	"math/big"
	"math/bits"
	"strconv"
)

// A number is a signed 256-bit integer in two's complement, least significant word first. Unlike a big.Int it is a
// plain value, so walking through seeds allocates nothing.
type number [4]uint64

const numberBits = 256

var modulus = new(big.Int).Lsh(big.NewInt(1), numberBits)

// newNumber reports false if x is far beyond any seed, and so too large to hold.
func newNumber(x *big.Int) (n number, fits bool) {
	if x.BitLen() >= numberBits-1 {
		return n, false
	}
	bytes := new(big.Int).Mod(x, modulus).FillBytes(make([]byte, numberBits/8))
	for i := range n {
		n[len(n)-1-i] = binary.BigEndian.Uint64(bytes[8*i:])
	}
	return n, true
}

// decimal is the number that a constant spells.
func decimal(digits string) number {
	x, _ := new(big.Int).SetString(digits, 10)
	n, _ := newNumber(x)
	return n
}

func (n number) plus(small uint64) number {
	for i := range n {
		n[i], small = bits.Add64(n[i], small, 0)
	}
	return n
}

func (n number) minus(m number) number {
	var borrow uint64
	for i := range n {
		n[i], borrow = bits.Sub64(n[i], m[i], borrow)
	}
	return n
}

// divide gives the quotient and remainder of a number that is not negative.
func (n number) divide(by uint64) (number, uint64) {
	var remainder uint64
	for i := len(n) - 1; i >= 0; i-- {
		n[i], remainder = bits.Div64(remainder, n[i], by)
	}
	return n, remainder
}

func (n number) compare(m number) int {
	return cmp.Or(
		cmp.Compare(int64(n[3]), int64(m[3])), cmp.Compare(n[2], m[2]), cmp.Compare(n[1], m[1]), cmp.Compare(n[0], m[0]))
}

// low32 is the number modulo 2^32.
func (n number) low32() uint32 { return uint32(n[0]) }

// asUint64 reports false if the number is negative or needs more than 64 bits.
func (n number) asUint64() (uint64, bool) { return n[0], n == number{n[0]} }

func (n number) String() string {
	if small, ok := n.asUint64(); ok {
		return strconv.FormatUint(small, 10)
	}
	if n.compare(number{}) < 0 {
		return "-" + number{}.minus(n).String()
	}
	rest, digit := n.divide(10)
	return rest.String() + strconv.FormatUint(digit, 10)
}
