package player

import (
	"context"
	"math"
)

// A checkpoint is where the comparing of candidates pauses.
type checkpoint struct {
	layouts int     // at most, counting those before earlier checkpoints
	slack   float64 // a candidate that is behind by so much counts as level, since looking ahead could still put it first
}

// compare tries the candidates on the same layouts, a round at a time, and drops each once it has fallen too far behind. It
// moves those that remain to the front, best first, and returns them.
func (p *Player) compare(ctx context.Context, candidates []*Candidate, stop checkpoint) []*Candidate {
	tried := len(candidates[0].Wins)
	if tried > 0 {
		candidates = p.dropLosers(candidates, stop.slack)
	}
	if len(candidates) == 1 || tried >= stop.layouts {
		return candidates
	}
	p.prepare(candidates)
	for layout := range p.view.Layouts(tried) {
		p.trials.run(layout, p.view.Rules, candidates, &p.Effort)
		tried++
		if tried%p.Effort.Round != 0 {
			continue
		}
		candidates = p.dropLosers(candidates, stop.slack)
		if len(candidates) == 1 || tried >= stop.layouts || ctx.Err() != nil {
			break
		}
	}
	return candidates
}

func (p *Player) dropLosers(candidates []*Candidate, slack float64) []*Candidate {
	p.rank(candidates)
	remaining := 1
	for i := 1; i < len(candidates); i++ {
		if gainOfTrial(candidates[0], candidates[i], slack) >= p.Effort.Gain {
			candidates[remaining], candidates[i] = candidates[i], candidates[remaining]
			remaining++
		}
	}
	return candidates[:remaining]
}

// gainOfTrial is about what one more layout would add to the chance, by showing that the challenger is the better plan.
//
// The gap between the two is known only to within some noise, which is taken to be normal. It comes from the layouts that one
// wins and the other loses, so plans that win alike are settled quickly. If the true gap favours the challenger, choosing the
// leader loses that much. Doubling the layouts would win back most of the mean loss, so each new one gains its part of that.
func gainOfTrial(leader, challenger *Candidate, slack float64) float64 {
	tried := float64(len(challenger.Wins))
	differing := float64(challenger.Wins.differences(leader.Wins)+1) / (tried + 4) // a quarter, until layouts say otherwise
	noise := leader.winIfWinnable * math.Sqrt(differing/(tried+guessLayouts))
	gap := max(leader.Payoff-challenger.Payoff-slack, 0)
	return noise * meanExcess(gap/noise) / (tried + guessLayouts)
}

// meanExcess is the mean of max(x - z, 0) for a standard normal x.
func meanExcess(z float64) float64 {
	return math.Exp(-z*z/2)/math.Sqrt(2*math.Pi) - z*math.Erfc(z/math.Sqrt2)/2
}
