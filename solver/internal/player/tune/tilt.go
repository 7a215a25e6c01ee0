package main

import (
	"context"

	"klondike/solver/internal/player"
	"klondike/solver/internal/player/hunch"
)

// A contrast is the close plans of one decision, with what looking ahead says that each keeps. That is a far less noisy
// teacher of their differences than the end of a game is.
type contrast struct {
	rivals []lesson
	share  float64
}

func (t *table) contrast(g *game, d player.Decision) error {
	const within, most, leastShare = 0.04, 3, 0.1
	rivals := d.Rivals(within)
	if rivals = rivals[:min(len(rivals), most)]; !t.looks || len(rivals) < 2 || !t.player.CanLookAhead(rivals) {
		return nil
	}
	c := contrast{share: rivals[0].Wins.Share()}
	if c.share < leastShare {
		return nil
	}
	for _, o := range rivals {
		keep, err := t.player.KeepAhead(context.Background(), o)
		if err != nil {
			return err
		}
		c.rivals = append(c.rivals, lesson{features: t.player.Features(o), target: keep})
	}
	g.contrasts = append(g.contrasts, c)
	return nil
}

// startTilt halves the differences of Keep, which is about right for want of anything better.
func (l *learner) startTilt() {
	for f := range l.model {
		l.model[f][hunch.Tilt] = -l.model[f][hunch.Keep] / 2
	}
}

// learnTilt moves the differences between rivals towards those of looking ahead.
func (l *learner) learnTilt(g *game, pace float64) {
	const rehearsals = 12
	l.contrasts = append(l.contrasts, g.contrasts...)
	for range rehearsals * len(g.contrasts) {
		c := l.contrasts[l.luck.IntN(len(l.contrasts))]
		first := l.model.Guess(c.rivals[0].features)
		errors, mean := make([]float64, len(c.rivals)), 0.0
		for i, rival := range c.rivals {
			errors[i] = rival.target - l.model.Guess(rival.features).KeepBeside(first)
			mean += errors[i] / float64(len(c.rivals))
		}
		for i, rival := range c.rivals {
			l.model.Nudge(rival.features, hunch.Tilt, pace*rates[hunch.Tilt]*c.share*c.share*(errors[i]-mean))
		}
	}
}
