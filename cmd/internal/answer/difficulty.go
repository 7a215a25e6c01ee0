package answer

import "klondike/solver/analysis"

// A Rated is a Solution with the deal's difficulty, which only its JSON shows. Only a winnable deal has one.
type Rated struct {
	Solution
	Difficulty *analysis.Difficulty `json:"difficulty"`
	SimpleWins *analysis.SimpleWins `json:"simple_wins"`
}

// Rated adds the simple player's wins at a winnable deal, and their band.
func (a Solution) Rated(wins analysis.SimpleWins) Rated {
	return Rated{a, new(wins.Difficulty()), &wins}
}
