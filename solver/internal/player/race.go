package player

import (
	"context"
	"math"

	"klondike/solver/internal/sight"
)

// Wins says, layout by layout, whether a plan left a game in which a win was found.
type Wins []bool

// Count is the number of wins.
func (w Wins) Count() (wins int) {
	for _, won := range w {
		if won {
			wins++
		}
	}
	return wins
}

// Share is the part of the layouts that were won. There must be some.
func (w Wins) Share() float64 { return float64(w.Count()) / float64(len(w)) }

// differences counts the layouts that one plan won and the other did not.
func (w Wins) differences(other Wins) (count int) {
	for i, won := range w {
		if won != other[i] {
			count++
		}
	}
	return count
}

// A heat is one part of a race.
type heat struct {
	layouts int     // at most, counting those of earlier heats
	slack   float64 // a plan that is behind by so much counts as level
}

// race tries the options on the same layouts, and drops each once it is not worth another. It moves those that are left
// to the front, best first, and returns them.
func (p *Player) race(ctx context.Context, options []*Option, h heat) []*Option {
	tried := len(options[0].Wins)
	if tried > 0 {
		options = p.judgeRound(options, h)
	}
	if len(options) == 1 || tried >= h.layouts {
		return options
	}
	p.prepare(options)
	for layout := range p.view.Layouts(sight.ForChoosing, tried) {
		p.trials.run(layout, p.view.Rules, options, &p.Effort)
		if tried++; tried%p.Effort.Round != 0 {
			continue
		}
		if options = p.judgeRound(options, h); len(options) == 1 || tried >= h.layouts || ctx.Err() != nil {
			break
		}
	}
	return options
}

func (p *Player) judgeRound(options []*Option, h heat) []*Option {
	p.rank(options)
	running := 1
	for i, o := range options[1:] {
		if gainOfTrial(options[0], o, h.slack) >= p.Effort.Gain {
			options[running], options[1+i] = o, options[running]
			running++
		}
	}
	return options[:running]
}

// gainOfTrial is about what one more layout would add to the chance, by showing that the rival is the better plan.
//
// Only layouts on which the two differ say anything, so plans that win alike are told apart, or found equal, quickly.
// The gap between them is taken to be normal. What is lost by not knowing it exactly would be won back by doubling
// the layouts, or nearly.
func gainOfTrial(leader, rival *Option, slack float64) float64 {
	tried := float64(len(rival.Wins))
	differing := float64(rival.Wins.differences(leader.Wins)+1) / (tried + 4)
	noise := leader.keep * math.Sqrt(differing/(tried+hunchLayouts))
	return noise * normalShortfall(max(leader.worth-rival.worth-slack, 0)/noise) / (tried + hunchLayouts)
}

// normalShortfall is the mean of max(x - z, 0) for a standard normal x.
func normalShortfall(z float64) float64 {
	return math.Exp(-z*z/2)/math.Sqrt(2*math.Pi) - z*math.Erfc(z/math.Sqrt2)/2
}
