package numbering

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"klondike/engine"
)

func oneLine(p engine.Position) string {
	var columns []string
	for _, column := range p.Columns {
		columns = append(columns, fmt.Sprintf("%v", column.Cards()))
	}
	stock := p.Stock.Cards()
	slices.Reverse(stock)
	return strings.NewReplacer("[", "", "]", "").Replace(fmt.Sprintf("%s | %v", strings.Join(columns, "/"), stock))
}

func TestVectors(t *testing.T) {
	vectors, err := os.ReadFile("../../testdata/vectors.tsv")
	require.NoError(t, err)
	var covered []string
	for _, row := range strings.Split(strings.TrimSpace(string(vectors)), "\n")[1:] {
		cells := strings.Split(row, "\t")
		name, text, want := cells[0], cells[1], cells[2]
		seed, err := ParseSeed(name, text)
		require.NoError(t, err)
		p := seed.Deal()
		assert.Equal(t, want, oneLine(p), "%s %s", name, text)
		assert.Equal(t, text, seed.String())
		assert.Equal(t, name, seed.Numbering())
		for i, column := range p.Columns {
			assert.Equal(t, i, column.FaceDown)
		}
		covered = append(covered, name)
	}
	assert.ElementsMatch(t, Names(), slices.Compact(covered))
}

// The C++ standard fixes the 10,000th output, which depends on words that were seeded late and twisted many times.
func TestTwisterMatchesTheStandard(t *testing.T) {
	var random twister
	random.seed(5489)
	assert.EqualValues(t, 3499211612, random.next())
	for range 9998 {
		random.next()
	}
	assert.EqualValues(t, 4123659995, random.next())
}

func TestSeedSpellings(t *testing.T) {
	for _, c := range []struct{ name, text, want string }{
		{Default, " 007 ", "7"},
		{Default, "010", "10"},
		{Default, "+5", "5"},
		{Default, "-0", "0"},
		{"pysol", "#00000024", "24"},
		{"pysol", "12345-67890 12345", "123456789012345"},
		{"pysol", "1,000,000", "1000000"},
		{"pysol", "MS0032000", "ms32000"},
	} {
		seed, err := ParseSeed(c.name, c.text)
		require.NoError(t, err)
		assert.Equal(t, c.want, seed.String())
	}
}

func TestBadSeeds(t *testing.T) {
	const signed = "seeds run from -2147483648 to -2 and from 0 to 2147483647"
	for _, c := range []struct{ name, text, want string }{
		{"windows", "1", `unknown numbering "windows": choose from solvitaire, klondike-solver,`},
		{Default, "", "not a whole number"},
		{Default, "0x10", "not a whole number"},
		{Default, "+-1", "not a whole number"},
		{"pysol", "ms", "not a whole number"},
		{Default, "1e6", "not a whole number"},
		{Default, "\x1b[2J", `seed "\x1b[2J" is not`},
		{Default, "-1", signed},
		{Default, "2147483648", signed},
		{Default, "ms1", signed},
		{Default, "115792089237316195423570985008687907853269984665640564039457584007913129639934", signed}, // 2^256 - 2
		{Default, strings.Repeat("9", 1000), signed},
		{"klondike-solver", "-1", signed},
		{"klondike-solver", "-2147483649", signed},
		{"greenfelt", "-1", "from 0 to 4294967295"},
		{"greenfelt", "4294967296", "from 0 to 4294967295"},
		{"pysol", "0", "from 1 to 100000000000000000000 and from ms1 to ms8589934591"},
		{"pysol", "-500", "out of range"},
		{"pysol", "24.0", "not a whole number"},
		{"pysol", "100000000000000000001", "out of range"},
		{"pysol", "ms8589934592", "out of range"},
		{"microsoft", "80658175170943878571660636856403766975289505440883277824000000000000", "out of range"},
		{"kpat", "0", "kpat seeds run from 1 to 2147483647"},
		{"kpat", "2147483648", "out of range"},
	} {
		_, err := Deal(c.name, c.text)
		assert.ErrorContains(t, err, c.want, "%s %s", c.name, c.text)
	}
}

func TestRanges(t *testing.T) {
	for _, c := range []struct{ name, text, seeds string }{
		{Default, "5..5", "5"},
		{Default, "-4..-2", "-4 -3 -2"},
		{"pysol", "31999..32001", "31999 32000 32001"},
		{"pysol", "ms9..ms10", "ms9 ms10"},
		{"microsoft", "18446744073709551615..18446744073709551616", "18446744073709551615 18446744073709551616"},
	} {
		r, err := ParseRange(c.name, c.text)
		require.NoError(t, err)
		assert.Equal(t, c.text, r.String())
		seeds := strings.Fields(c.seeds)
		require.EqualValues(t, len(seeds), r.Len())
		for i, text := range seeds {
			want, err := ParseSeed(c.name, text)
			require.NoError(t, err)
			assert.Equal(t, want, r.At(int64(i)))
			distance, ok := r.At(0).Distance(want)
			assert.True(t, ok)
			assert.EqualValues(t, i, distance)
		}
		assert.Panics(t, func() { r.At(r.Len()) })
	}
}

func TestBadRanges(t *testing.T) {
	for _, c := range []struct{ name, text, want string }{
		{Default, "7", "write FROM..TO"},
		{Default, "9..1", "runs backwards"},
		{Default, "1..", "not a whole number"},
		{Default, "-3..3", "crosses a gap: solvitaire seeds run from -2147483648 to -2 and from 0"},
		{Default, "1..3000000000", "out of range"},
		{"pysol", "1..ms5", "crosses a gap"},
		{"microsoft", "0..9223372036854775807", "more than 9223372036854775807 seeds"},
		{"microsoft", "0..18446744073709551617", "more than"},
	} {
		_, err := ParseRange(c.name, c.text)
		assert.ErrorContains(t, err, c.want, c.text)
	}
}

func TestAddStopsWhereSeedsEnd(t *testing.T) {
	for text, n := range map[string]uint64{"-2": 1, "-3": 10, "2147483647": 1, "1": 1<<64 - 1} {
		seed, err := ParseSeed(Default, text)
		require.NoError(t, err)
		_, ok := seed.Add(n)
		assert.False(t, ok, text)
	}
}

func TestWalkingARangeAllocatesNothing(t *testing.T) {
	r, err := ParseRange(Default, "1..1000")
	require.NoError(t, err)
	assert.Zero(t, testing.AllocsPerRun(10, func() { r.At(500).Deal() }))
}

func FuzzParseSeed(f *testing.F) {
	for _, text := range []string{"1", "-2", "ms32000", "#1,000", "18446744073709551616", "1..9"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, name := range Names() {
			if seed, err := ParseSeed(name, text); err == nil {
				again, err := ParseSeed(name, seed.String())
				require.NoError(t, err)
				require.Equal(t, seed, again)
				p := seed.Deal()
				require.NoError(t, p.Validate())
			}
			if r, err := ParseRange(name, text); err == nil {
				again, err := ParseRange(name, r.String())
				require.NoError(t, err)
				require.Equal(t, r, again)
			}
		}
	})
}

func BenchmarkDeal(b *testing.B) {
	for _, name := range Names() {
		r, err := ParseRange(name, "1000001..2000000")
		require.NoError(b, err)
		b.Run(name, func(b *testing.B) {
			for i := int64(0); b.Loop(); i++ {
				r.At(i % r.Len()).Deal()
			}
		})
	}
}
