// Package shortest finds wins with few moves, and proves that none has fewer. docs/shortest.md has a worked example.
//
// Most lines differ only in how early they make a column move, so this search makes each one as late as it can. It goes
// from one talon card to the next, and makes only the column steps that taking the card needs. Say that 6♦ is in the talon,
// and 7♣ lies under 9♥. Then one such part of a line is: lay 9♥ on 10♠, draw until 6♦ shows, and lay it on 7♣. That is a leg.
//
// The search is breadth first, a leg at a time. It leaves out any state whose lower bound cannot beat the best win so far,
// and keeps only so many of the rest at each depth, which makes it a beam search. A narrow beam finds a short win at once.
// One that is wide enough to keep them all is a proof.
//
// Read state.go for what a line costs, leg.go for the legs, bound.go and toll.go for the lower bound, and beam.go for the
// search. cuts.go lists all that is skipped, and search.go and trim.go have the entry points.
package shortest
