package solver

import (
	"fmt"
	"time"

	"klondike/engine"
	"klondike/engine/proof"
	"klondike/solver/internal/prover"
)

// A Verdict says whether a position can be won by a player who knows where every card is.
type Verdict uint8

// The verdicts. The zero value claims nothing.
const (
	Unknown    Verdict = iota // stopped early; Result.Reason says why
	Winnable                  // Result.Moves were replayed under the plain rules
	Unwinnable                // by a finished search or a proof
)

func (v Verdict) String() string { return [...]string{"unknown", "winnable", "unwinnable"}[v] }

// MarshalText writes the verdict's name.
func (v Verdict) MarshalText() ([]byte, error) { return []byte(v.String()), nil }

// UnmarshalText reads a verdict's name.
func (v *Verdict) UnmarshalText(name []byte) error {
	for known := range Unwinnable + 1 {
		if known.String() == string(name) {
			*v = known
			return nil
		}
	}
	return fmt.Errorf("a verdict is winnable, unwinnable or unknown, not %q", name)
}

// A Stage is a part of the solver that can decide a deal.
type Stage uint8

// The stages, cheapest first.
const (
	StageClosure Stage = iota
	StageProbes
	StageProver
	StageSearch
)

func (s Stage) String() string { return [...]string{"closure", "probes", "prover", "search"}[s] }

// A Result is the answer for one position.
type Result struct {
	Verdict Verdict
	Moves   []engine.Move // a complete win if Winnable, and otherwise empty
	Proof   *proof.Proof  // of a loss, if one was asked for and found. It has been checked
	Reason  Reason        // set if a limit left the answer open
	Stage   Stage         // the stage that decided, or the last one to run
	Nodes   int64         // positions searched, plus NodesPerConflict for each of the prover's conflicts
	Elapsed time.Duration
}

// NodesPerConflict is what one of the prover's conflicts counts for in Result.Nodes and Options.MaxNodes.
const NodesPerConflict = prover.NodesPerConflict
