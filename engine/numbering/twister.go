package numbering

const (
	twisterWords = 624
	twisterReach = 397 // an output mixes in the word this far ahead
)

// A twister is Matsumoto and Nishimura's MT19937 generator. A shuffle uses few of its outputs, so it seeds each word
// only when it is first needed, and twists one word at a time.
type twister struct {
	words  [twisterWords]uint32
	seeded int // how many words are set
	at     int // the word behind the next output
}

func (t *twister) seed(s uint32) { t.words[0], t.seeded = s, 1 }

func fold(x uint32) uint32 { return x ^ x>>30 }

func (t *twister) seedThrough(last int) {
	i := t.seeded
	for word := t.words[i-1]; i <= last; i++ {
		word = 1812433253*fold(word) + uint32(i)
		t.words[i] = word
	}
	t.seeded = i
}

// seedByArray is the seeding that Python uses, for a key of any length up to the number of words.
func (t *twister) seedByArray(key []uint32) {
	t.seed(19650218)
	t.seedThrough(twisterWords - 1)
	w, i := &t.words, 1
	stir := func(multiplier, addend uint32) {
		w[i] = (w[i] ^ multiplier*fold(w[i-1])) + addend
		i++
		if i == twisterWords {
			w[0], i = w[i-1], 1
		}
	}
	for step := range twisterWords {
		k := step % len(key)
		stir(1664525, key[k]+uint32(k))
	}
	for range twisterWords - 1 {
		stir(1566083941, -uint32(i))
	}
	w[0] = 1 << 31
}

// wrap is i modulo the number of words, for an i under twice that.
func wrap(i int) int {
	if i >= twisterWords {
		return i - twisterWords
	}
	return i
}

func (t *twister) next() uint32 {
	const topBit = 1 << 31
	i, following, ahead := t.at, wrap(t.at+1), wrap(t.at+twisterReach)
	t.seedThrough(ahead)
	y := t.words[i]&topBit | t.words[following]&^topBit
	z := t.words[ahead] ^ y>>1 ^ y&1*0x9908B0DF
	t.words[i], t.at = z, following

	z ^= z >> 11
	z ^= z << 7 & 0x9D2C5680
	z ^= z << 15 & 0xEFC60000
	return z ^ z>>18
}
