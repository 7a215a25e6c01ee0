package answer

import "klondike/solver/analysis"

// A Rated is a Solution with the deal's difficulty, which only its JSON shows.
type Rated struct {
	Solution
	Difficulty analysis.Difficulty `json:"difficulty"`
	SimpleWins analysis.SimpleWins `json:"simple_wins"`
}

// Rated adds the simple player's wins, and their band.
func (a Solution) Rated(wins analysis.SimpleWins) Rated { return Rated{a, wins.Difficulty(), wins} }
