package search

import (
	"math/rand/v2"

	"klondike/solver/internal/packed"
)

// A choice is a step with its score above it, so that the best choice is the largest.
type choice int32

func newChoice(step packed.Step, score int32) choice { return choice(score<<8 | int32(step)) }

func (c choice) step() packed.Step { return packed.Step(c) }

// A policy orders the steps of a state. It never leaves one out, so no verdict depends on it.
type policy struct {
	base [2][64]int32 // by card, for laying and for raising: the part of a score that no state changes
}

func (p *policy) plain() { *p = policy{} }

func (p *policy) shuffle(rng *rand.PCG) {
	for c := range 52 {
		r := rng.Uint64()
		for i, odds := range [2]uint64{77, 31} {
			v := int32(r & 255)
			if r>>8&255 < odds {
				v -= 300
			}
			p.base[i][c], r = v, r>>16
		}
	}
}

func (p *policy) appendChoices(list []choice, d *packed.Deal, s *packed.State) []choice {
	steps := d.Steps(s)
	has := func(set packed.Set, c packed.Card) int32 { return int32(set >> (c % 64) & 1) }
	wanted := (s.Heads &^ steps.Slots).Parents()
	risky := (packed.Deck &^ (s.Out() | s.Talon)).Twins() &^ (s.Showing().Paired() >> 4)
	for c := range steps.Lay.All {
		score := 120 + 60*has(wanted, c) - 100*has(risky, c) + has(s.Heads, c)*int32(100+28*d.Depth(c)) - 200*has(s.Up, c)
		list = append(list, newChoice(packed.Lay(c), score+p.base[0][c]))
	}
	for c := range steps.Raise.All {
		score := 60 + 100*has(s.Talon, c) + has(s.Heads, c)*int32(220+28*d.Depth(c))
		list = append(list, newChoice(packed.Raise(c), score+p.base[1][c]))
	}
	return list
}
