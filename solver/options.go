package solver

import (
	"fmt"
	"time"
)

// Options set a Solver's method and limits. The zero value uses every core and has no limit but DefaultMemory.
type Options struct {
	Method   Method
	Workers  int           // 0 is every core
	Memory   int64         // bytes for the tables and clauses of a Solver and its forks together; 0 is DefaultMemory
	Timeout  time.Duration // for each Solve; 0 is none
	MaxNodes int64         // for each Solve; 0 is none
	Loan     Loan          // of bytes beyond Memory; the zero value is none
}

// A Loan lets solvers that have limits of their own, as the requests to a server do, share memory. A Solver borrows
// only once its Memory is in use, and has repaid it all by the time that it answers.
type Loan struct {
	From Lender
	Most int64 // bytes at one time, for a Solver and its forks together
}

// A Lender lends bytes, as a semaphore.Weighted does. It must be safe for concurrent use, and never block.
type Lender interface {
	TryAcquire(bytes int64) bool
	Release(bytes int64)
}

// DefaultMemory is the ceiling, in bytes, when Options.Memory is 0. Memory is taken only as it is needed.
const DefaultMemory = 2 << 30

// A Method chooses the stages that may run.
type Method uint8

// The methods.
const (
	Auto       Method = iota // every stage, cheapest first
	SearchOnly               // the parallel depth-first search
	ProverOnly               // the prover over the order of events
)

func (m Method) String() string { return [...]string{"auto", "search", "prover"}[m] }

// MarshalText writes the method's name.
func (m Method) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText reads a method's name.
func (m *Method) UnmarshalText(name []byte) error {
	for known := range ProverOnly + 1 {
		if known.String() == string(name) {
			*m = known
			return nil
		}
	}
	return fmt.Errorf("method must be auto, search or prover, not %q", name)
}
