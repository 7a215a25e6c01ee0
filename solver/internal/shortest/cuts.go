package shortest

// cuts is a set of this search's shortcuts. Each has its argument in the file named. None may change a par, so tests
// switch them off, alone and together, and compare.
type cuts uint16

const (
	cutImpossible  cuts = 1 << iota // need.go: a leg aims at no step that even the relaxed game cannot make
	cutNeeded                       // need.go: a column step is made only if a later step of its leg might need it
	cutWasted                       // wasted.go: a leg is dropped once it has a step that turns out not to be needed
	cutUnavoidable                  // need.go: those two cuts apply afresh at each step that a leg cannot avoid
	cutVisited                      // visits.go: steps that can be made in many orders are followed in only one
	cutSafeUp                       // safe.go: after each leg, the safe column cards go up
	cutSafeNotLaid                  // safe.go: a safe card is not laid if it can go up, and never comes back
	cutSafeFirst                    // safe.go: within a leg, a safe card goes up before anything else is tried
	cutSafeInTalon                  // safe.go: in Draw 1, no leg draws past a safe card that can go up
	cutDraws                        // bound.go: the bound counts the draws that every win must make
	cutTolls                        // toll.go: the bound counts the cards that every shortest win must lay
	cutSlack                        // bound.go: a leg is dropped as soon as its bound cannot beat the best win
	cutOutdone                      // hops.go: of two states with the same cards, one that can be no better is dropped
	cutBehind                       // hops.go: that holds too if the other has only to draw on, to the same place in the talon
	cutLost                         // lost.go: a state that is proved to be lost is dropped
	endOfCuts
)

func (g *game) uses(cut cuts) bool { return g.switchedOff&cut == 0 }
