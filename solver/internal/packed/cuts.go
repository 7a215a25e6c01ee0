package packed

// Cuts is a set of the solver's shortcuts. Each has its argument where it is used. None may change a verdict, so tests
// switch them off, alone and together, and compare.
type Cuts uint32

// The cuts.
const (
	CutSafe      Cuts = 1 << iota // a safe card goes up by force, and never comes back
	CutClosure                    // a hopeless state is not searched
	CutCursor                     // a cursor that reaches nothing more is dropped from the state
	CutPassLimit                  // a limit on passes that cannot run out is dropped
	CutCrowding                   // once a step has lost that was in no card's way, the ways of putting it off are not searched
	CutPostponed                  // a step that has lost is not tried again until a rival has been made
	CutAnyPass                    // in Draw 1, those two cuts take in the talon cards of every pass, and not only of the last
	CutShrink                     // the prover frees the steps that a jam does not need
	CutAnyOrder                   // the prover first asks with the talon's order left out
	CutLocks                      // until it has met a lock, the prover looks for one only in what would be a win
	CutRestart                    // under a limit, the search restarts at each of the prover's proposals, and keeps its losses
	CutUnlimited                  // with many passes, a loss without their limit is looked for first
	CutStrict                     // with worry-back, a win without it is looked for first
	endOfCuts

	AllCuts = endOfCuts - 1
)

// Uses reports whether a cut is on.
func (d *Deal) Uses(cut Cuts) bool { return d.Off&cut == 0 }
