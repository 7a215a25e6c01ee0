package main

import (
	"math/rand/v2"
	"slices"

	"klondike/solver/internal/player/hunch"
)

const (
	trust    = 0.7     // the λ of TD(λ): how far a target follows what happened, and not the next hunch
	recent   = 300_000 // lessons that are kept, for each question
	rehearse = 4       // old lessons gone over, for each new one
	common   = 0.9     // how much of an error in the share is ignored if every option has it, since it changes no choice
)

// rates are the first rates of learning. They fall evenly to nothing.
var rates = hunch.Hunch{hunch.Share: 0.002, hunch.Keep: 0.005, hunch.Blind: 0.003, hunch.Salvage: 0.003, hunch.Tilt: 0.03}

// A lesson says what a hunch should have been.
type lesson struct {
	features       []hunch.Feature
	target, weight float64
}

// A learner fits a model by temporal differences: each hunch is moved towards what the next turns showed.
type learner struct {
	model     hunch.Model
	lessons   [len(hunch.Hunch{})][]lesson
	choices   [][]trial
	contrasts []contrast
	luck      *rand.Rand
}

func newLearner(m hunch.Model) *learner {
	return &learner{model: m, luck: rand.New(rand.NewPCG(1, 1))}
}

// learn goes through a game from its end. Pace scales the rates.
func (l *learner) learn(g *game, pace float64) {
	// What the hunches of the turn in hand should be. Keep is about games that can still be won, so it counts by alive.
	keep, alive, chance, salvage := 1.0, g.won, g.won, g.salvage
	for _, t := range slices.Backward(g.turns) {
		h := l.model.Guess(t.chosen)
		l.teach(hunch.Salvage, lesson{t.chosen, salvage, 1 - g.won}, pace)
		if t.blind {
			l.teach(hunch.Blind, lesson{t.chosen, chance, 1}, pace)
		} else {
			l.teach(hunch.Keep, lesson{t.chosen, keep, alive}, pace)
		}
		l.teachShares(t.tried, pace)

		guess := h[hunch.Blind]
		if !t.blind {
			guess = t.alive * t.kept * h[hunch.Keep]
		}
		chance, salvage = between(guess, chance, trust), between(h[hunch.Salvage], salvage, trust)
		keep, alive = t.kept*between(h[hunch.Keep], keep, min(1, trust*alive/h[hunch.Share])), t.alive
	}
}

func between(from, to, part float64) float64 { return from + part*(to-from) }

func (l *learner) teach(q hunch.Question, fresh lesson, pace float64) {
	if fresh.weight == 0 {
		return
	}
	l.lessons[q] = remember(l.lessons[q], fresh, recent)
	for range rehearse {
		old := l.lessons[q][l.luck.IntN(len(l.lessons[q]))]
		l.model.Nudge(old.features, q, pace*rates[q]*old.weight*(old.target-l.model.Guess(old.features)[q]))
	}
}

func (l *learner) teachShares(fresh []trial, pace float64) {
	if len(fresh) == 0 {
		return
	}
	l.choices = remember(l.choices, fresh, recent/4)
	options := l.choices[l.luck.IntN(len(l.choices))]
	errors, mean := make([]float64, len(options)), 0.0
	for i, o := range options {
		errors[i] = o.share - l.model.Guess(o.features)[hunch.Share]
		mean += errors[i] / float64(len(options))
	}
	for i, o := range options {
		l.model.Nudge(o.features, hunch.Share, pace*rates[hunch.Share]*(errors[i]-common*mean))
	}
}

func remember[T lesson | []trial](old []T, fresh T, most int) []T {
	return append(old[max(len(old)+1-most, 0):], fresh)
}
