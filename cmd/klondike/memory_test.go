package main

import (
	"runtime/debug"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestSizes(t *testing.T) {
	for text, want := range map[string]byteSize{
		"512MiB": 512 << 20, "512 mib": 512 << 20, "1.5GiB": 3 << 29, "2G": 2e9, "100MB": 1e8, "33554432": minMemory,
	} {
		var size byteSize
		require.NoError(t, size.Set(text), text)
		assert.Equal(t, want, size, text)
	}
	for _, text := range []string{"", "0", "512", "31MiB", "-1GiB", "1,5GiB", "lots", "1e9", "9EiB", "1GiB2"} {
		assert.Error(t, new(byteSize).Set(text), text)
	}
}

func TestTheSearchsMemoryLiesUnderTheCeiling(t *testing.T) {
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(-1))
	for _, ceiling := range []byteSize{minMemory, 256 << 20, defaultMemory()} {
		forSearch := holdMemoryTo(ceiling, workersWithin(ceiling))
		collectorsLimit := debug.SetMemoryLimit(-1)
		assert.Positive(t, forSearch) // 0 would be the solver's default
		assert.Less(t, forSearch, collectorsLimit)
		assert.Less(t, collectorsLimit, int64(ceiling))
	}
}

func FuzzSize(f *testing.F) {
	for _, text := range []string{"512MiB", "1.5 gb", "1,000MB", "9223372036854775807", "7.99EiB"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var size, again byteSize
		if size.Set(text) != nil {
			require.Zero(t, size)
			return
		}
		require.GreaterOrEqual(t, size, minMemory)
		require.NoError(t, again.Set(strconv.FormatInt(int64(size), 10)))
		require.Equal(t, size, again)
	})
}
