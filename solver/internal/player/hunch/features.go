package hunch

import (
	"reflect"

	"klondike/engine"
)

// A Feature is one fact about a state, such as "some hidden card that fits nowhere is a five". It is a number, which picks
// that fact's weights in a Model. No feature names a suit.
type Feature uint16

// An axis is one thing that a feature tells, such as a card's rank. The constant is its size: its values run from 0 to one
// less than that.
type axis int

func (a axis) last() int { return int(a) - 1 }

// capped is a count's value on an axis whose last value means "so many or more".
func (a axis) capped(count int) int { return min(count, a.last()) }

// The axes that tell of one card.
const (
	cardStatus     = axis(numStatuses)
	cardRank       = axis(engine.King)
	parentGroups   = axis(numGroups * (numGroups + 1) / 2) // the groups of its two parents, in either order
	parentsOrRoom  = parentGroups + 4                      // those; or for a king, the columns that are empty soon
	twinGroup      = axis(numGroups)
	lowerInColumns = axis(4) // lower cards of its suit that do not soon leave the place where they were dealt
	lowerInTalon   = axis(4)
	isNextUp       = axis(2)

	headStatus = axis(talonMovesNow-headMovesNow) + 1 // the last value is for a blank
	cardsUnder = axis(engine.NumColumns)

	talonStatus  = axis(hiddenFitsNow - talonMovesNow)
	nextStatus   = talonStatus + 1            // of the card that is drawn after it; the last value is for none, or a blank
	shortfall    = axis(4)                    // earlier cards that must go for it to end a draw
	placeInTalon = axis(engine.StockSize / 3) // in threes
	isInThisPass = axis(2)                    // it can be reached with no turn-over
	placeInPass  = isInThisPass + 4           // that; or for a card in the waste, the cards on top of it
	turnOvers    = axis(4)                    // that are left
)

// The axes that tell of the whole state.
const (
	coveredInFours = axis(6) // column cards
	unseenInEights = axis(4) // talon cards, rounded up
	cardCount      = axis(engine.StockSize + 1)
	drawSize       = axis(4) // from Draw 2
	passLimit      = axis(6) // the turn-overs left; the last value is for no limit
	hasWorryBack   = axis(2)
	isFaceUp       = axis(2)
	headsNow       = axis(4) // that can move and uncover a card
	headsSoon      = axis(5)
	emptyColumns   = axis(4)
	talonNow       = axis(5) // cards that can move
	talonSoon      = axis(10)
	cardsUp        = axis(engine.DeckSize + 1)
	nowOrSoon      = axis(2)
	nthTurnOver    = axis(10) // of those that are left; any more add nothing
	talonInFours   = axis(engine.StockSize/4 + 1)
)

// The features come in families. Each family is an array, with a dimension for each of its axes, that holds the numbers of its
// features. So a value that is too large for its axis fails the bounds check, and cannot pass for another feature.
//
// They are in the order of the weight files. A change to them, or to what they count, needs `make tune`.
var family struct {
	// For each card that is not up:
	ByRank  [cardStatus][cardRank]Feature
	ByRoom  [cardStatus][parentsOrRoom][twinGroup]Feature
	BySuit  [cardStatus][lowerInColumns][lowerInTalon][isNextUp]Feature
	ByStage [cardStatus][coveredInFours][unseenInEights]Feature

	// For each head:
	ByDepth [headStatus][cardsUnder][cardRank]Feature

	// For each talon card that has been seen, if the talon's order matters; the last only if passes are limited:
	ByPlace [talonStatus][shortfall][placeInTalon]Feature
	ByNext  [talonStatus][shortfall][nextStatus][isInThisPass]Feature
	ByPass  [talonStatus][turnOvers][placeInPass]Feature

	// For the state:
	CoveredCards [cardCount][hasWorryBack]Feature
	TalonCards   [cardCount][drawSize]Feature
	UnseenTalon  [cardCount][isFaceUp]Feature
	MovableHeads [headsNow][headsSoon][emptyColumns]Feature
	MovableTalon [talonNow][talonSoon]Feature
	StockCards   [passLimit][cardCount]Feature
	Foundations  [cardsUp][nowOrSoon]Feature

	// For each turn-over that is left under a limit, so that each has its own worth:
	TurnOverByColumns [nthTurnOver][coveredInFours][isFaceUp]Feature
	TurnOverByTalon   [nthTurnOver][talonInFours]Feature
	TurnOverByUnseen  [nthTurnOver][unseenInEights][isFaceUp]Feature
}

var numFeatures = number(reflect.ValueOf(&family).Elem(), 0)

// number gives consecutive numbers to the features in a struct or an array, and returns the next.
func number(features reflect.Value, next Feature) Feature {
	switch features.Kind() {
	case reflect.Struct:
		for _, field := range features.Fields() {
			next = number(field, next)
		}
	case reflect.Array:
		for i := range features.Len() {
			next = number(features.Index(i), next)
		}
	default:
		features.SetUint(uint64(next))
		next++
	}
	return next
}
