package main

import (
	"log"
	"math"
	"slices"

	"klondike/engine"
	"klondike/solver/internal/player/hunch"
)

// calibrate makes the chances of a blind pass those of the full player. They were learned from the player at practice, who
// wins fewer closed games, and no layouts correct them as they do later on. In a face-up game the solver takes over once the
// stock has been seen, so there the two play alike.
func (t training) calibrate(m hunch.Model) error {
	t.rules = slices.DeleteFunc(slices.Clone(t.rules), func(r engine.Rules) bool { return r.FaceUp })
	t.games, t.playOutEvery = t.fullGames, 1
	var chances []float64
	wins := 0.0
	err := t.selfPlay(m, calibrating, func(g *game, _ float64) {
		chances, wins = append(chances, g.firstChance), wins+g.won
	})
	by := logOddsToExpect(wins, chances)
	log.Printf("%s: the odds of a blind pass are multiplied by %.2f", t.kind, math.Exp(by))
	m.RaiseBlindOdds(by)
	return err
}

// logOddsToExpect is what to add to the log-odds of each chance, so that they add up to the wins. It counts in hundredths,
// which all processors agree on.
func logOddsToExpect(wins float64, chances []float64) float64 {
	const most = 200
	for hundredths := -most; hundredths < most; hundredths++ {
		factor, expected := math.Exp(float64(hundredths)/100), 0.0
		for _, chance := range chances {
			expected += factor * chance / (factor*chance + 1 - chance)
		}
		if expected >= wins {
			return float64(hundredths) / 100
		}
	}
	return most / 100
}
