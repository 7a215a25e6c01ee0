// Package policy scores the steps of a state, so that the search tries the likeliest first. It never leaves a step
// out, so no verdict depends on it.
package policy

// Weights give each feature of a step its share of the score. `make tune` fits them and rewrites weights.go.
type Weights [numFeatures]int32

// The features.
const (
	// What kind of step it is.
	layHead = iota
	layTalon
	raiseHead
	raiseTalon
	raiseLoose

	// Taking a head.
	headDepth       // for every four cards under it
	headAtBottom    // it leaves an empty column
	uncoversMovable // the head under it has somewhere to go

	// Taking a talon card.
	talonDepth    // for every sixteen cards before it
	bringsInReach // a later card that has somewhere to go is one short of ending a draw
	shiftsReady   // a later card that has somewhere to go is in reach now
	needsTurn     // it is in reach only after a turn-over
	nearest       // this pass comes to it before any other card that has somewhere to go
	skipsReady    // for each such card that reaching it passes over

	// Laying a card.
	layHeadRank  // for every eight ranks
	layTalonRank // for every eight ranks
	robsTwin     // it takes the last slot, and its twin has yet to leave its column
	robsBlocker  // the same, and the twin covers a lower card of its suit
	holdsHead    // a head has no other parent
	holdsHolder  // a talon card that such a head needs has no other parent

	// Raising a card.
	raisesSafe // no child can need it
	strands    // a child has yet to come out, and its twin is not showing
	liftsHead  // the next card of its suit is a head

	numFeatures
)

// RulesOfThumb are where the fitting starts: play from the columns first, keep to this pass, and rob no twin of its slot.
var RulesOfThumb = Weights{
	layHead: 300, raiseHead: 300, headDepth: 300, layTalon: 50, raiseTalon: 50, needsTurn: -300, nearest: 200,
	robsTwin: -100, robsBlocker: -200, holdsHead: 100, raisesSafe: 100, strands: -50,
}
