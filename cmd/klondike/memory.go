package main

import (
	"fmt"
	"runtime/debug"
	"strconv"

	"github.com/KimMachineGun/automemlimit/memlimit"

	"klondike/cmd/internal/answer"
	"klondike/solver"
)

// A byteSize is the value of --memory.
type byteSize int64

const (
	programMemory byteSize = 16 << 20  // code and static data, which Go's memory limit does not count
	runtimeMemory byteSize = 8 << 20   // stacks, buffers and the collector's own records
	workerMemory  byteSize = 640 << 10 // a worker's stack, small tables and first clauses
	minMemory     byteSize = 32 << 20
)

func (s *byteSize) Type() string { return "SIZE" }

// String is exact, so that two sizes can be compared by it.
func (s *byteSize) String() string {
	if *s == 0 {
		return ""
	}
	return strconv.FormatInt(int64(*s), 10)
}

func (s *byteSize) Set(text string) error {
	size, err := answer.ParseSize(text)
	switch {
	case err != nil:
		return err
	case byteSize(size) < minMemory:
		return fmt.Errorf("the program needs at least %dMiB to run in", minMemory>>20)
	}
	*s = byteSize(size)
	return nil
}

func defaultMemory() byteSize {
	ceiling := uint64(solver.DefaultMemory)
	if machine, err := memlimit.FromSystem(); err == nil {
		ceiling = machine / 2
	}
	if container, err := memlimit.FromCgroup(); err == nil {
		ceiling = min(ceiling, container/10*9)
	}
	return max(byteSize(ceiling), minMemory)
}

// workersWithin is the most workers that leave half of a ceiling's free memory to the search.
func workersWithin(ceiling byteSize) int {
	return int((ceiling - programMemory - runtimeMemory) / 2 / workerMemory)
}

// holdMemoryTo sets the collector's limit from a ceiling for the whole process, and returns the bytes for the search. A
// quarter of the heap is left over for garbage, such as a table that was outgrown.
func holdMemoryTo(ceiling byteSize, workers int) int64 {
	debug.SetMemoryLimit(int64(ceiling - programMemory))
	return int64(ceiling-programMemory-runtimeMemory-byteSize(workers)*workerMemory) / 4 * 3
}
