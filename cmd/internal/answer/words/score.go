package words

import (
	"fmt"
	"math"

	"klondike/engine"
	"klondike/solver"
)

// Under Vegas rules a deal costs the stake, and each card on the foundations pays.
const (
	Stake          = 52
	dollarsPerCard = 5
)

// WorryBack says whether worry-back was played. It goes with every Vegas figure, since programs differ on that rule.
func WorryBack(r engine.Rules) string {
	if r.WorryBack {
		return "with worry-back"
	}
	return "without worry-back"
}

// Return is the dollars that so many cards pay, less the stake.
func Return(cards float64) float64 { return dollarsPerCard*cards - Stake }

// Dollars writes a gain or a loss with so many decimals, such as +$33 or -$7.50.
func Dollars(gain float64, decimals int) string {
	sign := "+"
	if gain < 0 {
		sign = "-"
	}
	return fmt.Sprintf("%s$%.*f", sign, decimals, math.Abs(gain))
}

// Score is the lines that give a score. They call it the best only if that is proved.
func Score(s solver.Score, r engine.Rules) string {
	reached := Count(s.Cards, "card") + " on the foundations, in " + Count(len(s.Line), "move")
	if len(s.Line) == 0 {
		reached = Count(s.Cards, "card") + " on the foundations, as now"
	}
	text := "Best score: " + reached + ". It is proved that no line gets more up.\n"
	if s.Cards == engine.DeckSize {
		text = "Best score: all 52 cards.\n"
	} else if !s.Proved() {
		text = fmt.Sprintf("Score so far: %s. A line may get up to %d (%s).\n", reached, s.AtMost, reason(s.Reason))
	}
	return text + pay(s.Cards, r)
}

func pay(cards int, r engine.Rules) string {
	return only(r.IsVegas(), fmt.Sprintf("Vegas pays $%d for that, on a stake of $%d: %s. It was played %s.\n",
		dollarsPerCard*cards, Stake, Dollars(Return(float64(cards)), 0), WorryBack(r)))
}
