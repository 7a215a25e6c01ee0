package hunch

import (
	"math"

	"klondike/engine"
)

// The weights are learned from a player at a tenth of the full effort, who wins fewer games, and one set of them serves many
// limits on passes. With no limit the errors of that happen to cancel. Under a limit they do not, so `make tune` plays games at
// the full effort under a few limits, and notes how far off their chances were. Only stated chances are corrected, and no choice.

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

// CalibrationOf is that of a game's own limit, or else lies between those of the nearest two. Each further pass is worth less
// than the one before, so it goes by the reciprocals: 6 passes are about halfway from 4 to 10.
func CalibrationOf(r engine.Rules) (below Calibration) {
	for _, above := range calibrations { // from the fewest passes
		if r.Passes == 0 || above.Rules.Draw != r.Draw || above.Rules.FaceUp != r.FaceUp {
			continue
		}
		if above.Rules.Passes <= r.Passes {
			below = above
			continue
		}
		low, high := below.Rules.Passes, above.Rules.Passes
		between := func(from, to Correction) Correction {
			return from + (to-from)*Correction(high*(r.Passes-low))/Correction(r.Passes*(high-low))
		}
		return Calibration{r, between(below.Blind, above.Blind), between(below.Seen, above.Seen)}
	}
	return below
}
