package hunch

import (
	"math"

	"klondike/engine"
)

// The weights are learned from a player at a tenth of the full effort, who wins fewer games, and one set of them serves many
// limits on passes. With no limit the errors of that happen to cancel. Under a limit they do not, so `make tune` plays games at
// the full effort under each limit, and notes how far off their chances were. Only stated chances are corrected, and no choice.

// A Correction is hundredths to add to the logarithm of a chance's odds.
type Correction int

// Apply corrects a chance.
func (c Correction) Apply(chance float64) float64 {
	if c == 0 {
		return chance
	}
	wins := float64(chance * float64(float32(math.Exp(float64(c)/100)))) // rounded, as in logistic
	return wins / (wins + 1 - chance)
}

// A Calibration is the corrections for one game.
type Calibration struct {
	Rules engine.Rules
	Blind Correction // of WinIfBlind
	Seen  Correction // of WinIfWinnable, once the talon has been seen
}

// IsCalibrated reports whether chances are known to be true under these rules. Under a limit the larger draws share the weights
// of Draw 3, and the chances of any other were found to be up to 14 points out.
func IsCalibrated(r engine.Rules) bool { return r.Passes == 0 || r.Draw == 1 || r.Draw == 3 }

// ManyPasses is the limit whose Calibration serves every higher one too. More passes then promise more, as they would not if each
// limit had the luck of its own games.
const ManyPasses = 4

// CalibrationOf is the corrections for a game. With no limit there are none.
func CalibrationOf(r engine.Rules) Calibration {
	listed := engine.Rules{Draw: r.Draw, Passes: min(r.Passes, ManyPasses), FaceUp: r.FaceUp}
	for _, c := range calibrations {
		if c.Rules == listed {
			return c
		}
	}
	return Calibration{}
}
