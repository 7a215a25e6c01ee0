package answer

import (
	"fmt"

	"klondike/cmd/internal/answer/words"
	"klondike/engine"
	"klondike/engine/numbering"
	"klondike/solver"
	"klondike/solver/analysis"
)

// SeedRow is the Solution for a seed that was solved among many.
func SeedRow(seed numbering.Seed, rules engine.Rules, r solver.Result) Solution {
	g := game{Rules: rules}
	g.deal(seed)
	g.writePosition()
	return g.solution(r)
}

// ListedRow is like SeedRow, for the position at a line of a list.
func ListedRow(line int64, p engine.Position, rules engine.Rules, r solver.Result) Solution {
	rules.FaceUp = rules.FaceUp || p.FaceUpUnasked(rules)
	g := game{Line: line, Rules: rules, position: p}
	g.writePosition()
	return g.solution(r)
}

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

// A PlayedRow is a Solution with the keys of play, which only its JSON shows. Its moves are those that were played.
type PlayedRow struct {
	Solution
	Won   bool `json:"won"`
	Cards int  `json:"cards"`
}

// Played adds the game of the player who does not peek.
func (a Solution) Played(cards int, moves []engine.Move) PlayedRow {
	a.Moves = names(moves)
	return PlayedRow{a, cards == engine.DeckSize, cards}
}

// SeedLine is a row's seed with any par in a comment, so that the lines are still a list of seeds.
func (a Solution) SeedLine() string {
	switch {
	case a.par == nil:
		return *a.Seed
	case a.par.Proved():
		return fmt.Sprintf("%s  # par %d", *a.Seed, len(a.Moves))
	}
	return fmt.Sprintf("%s  # not proved: won in %s, and needs at least %d (stopped by --%s)",
		*a.Seed, words.Count(len(a.Moves), "move"), a.par.AtLeast, a.Reason)
}
