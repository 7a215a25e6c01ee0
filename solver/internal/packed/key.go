package packed

// A Key tells a state from every other state of its Deal, exactly, and is never zero. It is a number in mixed radix,
// so that a step updates it by one addition. From the lowest digit:
//
//	talon cards taken   2^24
//	heads that left     8!     each column is a digit
//	foundations         14^4   each suit is a digit
//	cursor              25
//	turn-overs left     24
//
// Which cards are loose follows from those: they are the ones that are out and not up.
type Key uint64

const (
	maxShapes = 8 * 7 * 6 * 5 * 4 * 3 * 2

	shapeUnit    Key = 1 << MaxTalon
	suitUnit         = shapeUnit * maxShapes
	cursorUnit       = suitUnit * 14 * 14 * 14 * 14
	turnOverUnit     = cursorUnit * (MaxTalon + 1)
	_                = turnOverUnit*MaxTalon + 1 // the compiler checks that the largest key fits
)

var upKey = [4]Key{suitUnit, suitUnit * 14, suitUnit * 14 * 14, suitUnit * 14 * 14 * 14}

// Key is the state's key.
func (s *State) Key() Key {
	return 1 + s.cardsKey + Key(s.cursor)*cursorUnit + Key(s.turnOversLeft)*turnOverUnit
}
