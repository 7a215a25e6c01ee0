package main

import (
	"math/rand/v2"
	"slices"

	"klondike/solver/internal/player/hunch"
)

const (
	lambda     = 0.7     // of TD(λ): how far a target follows what happened, and not the next turn's guess
	remembered = 300_000 // lessons that are kept, for each question
	rehearsals = 4       // old lessons gone over, for each new one
)

// rates are the first rates of learning. They fall evenly to nothing.
var rates = hunch.Guesses{
	hunch.Winnable: 0.002, hunch.WinIfWinnable: 0.005, hunch.WinIfBlind: 0.003, hunch.ScoreIfLost: 0.003, hunch.Adjustment: 0.03,
}

// A lesson says what a guess should have been.
type lesson struct {
	features       []hunch.Feature
	target, weight float64
}

// A learner fits a model by temporal differences: each guess is moved towards what the next turns showed.
type learner struct {
	model      hunch.Model
	lessons    [len(hunch.Guesses{})][]lesson // by question
	decisions  [][]lesson                     // for hunch.Winnable, which is taught a whole decision at a time
	closeCalls []closeCall
	random     *rand.Rand
}

func newLearner(m hunch.Model) *learner {
	return &learner{model: m, random: rand.New(rand.NewPCG(1, 1))}
}

// learn goes through a game from its end. Pace scales the rates.
func (l *learner) learn(g *game, pace float64) {
	// The targets for the turn in hand. WinIfWinnable says nothing of a game that is lost already, so each of its lessons is
	// weighted by the chance that the game could still be won.
	winIfWinnable, winnable, chance, score := 1.0, g.won, g.won, g.score
	for _, t := range slices.Backward(g.turns) {
		guess := l.model.Guess(t.chosen)
		guessedChance := guess[hunch.WinIfBlind]
		l.teach(hunch.ScoreIfLost, lesson{t.chosen, score, 1 - g.won}, pace)
		if t.blind {
			l.teach(hunch.WinIfBlind, lesson{t.chosen, chance, 1}, pace)
		} else {
			l.teach(hunch.WinIfWinnable, lesson{t.chosen, winIfWinnable, winnable}, pace)
			guessedChance = t.winnable * t.kept * guess[hunch.WinIfWinnable]
		}
		l.teachWinnable(t.tried, pace)

		chance, score = between(guessedChance, chance, lambda), between(guess[hunch.ScoreIfLost], score, lambda)
		winIfWinnable = t.kept * between(guess[hunch.WinIfWinnable], winIfWinnable, min(1, lambda*winnable/guess[hunch.Winnable]))
		winnable = t.winnable
	}
	l.model.FloorTurnOvers()
}

func between(from, to, part float64) float64 { return from + part*(to-from) }

func (l *learner) teach(q hunch.Question, fresh lesson, pace float64) {
	if fresh.weight == 0 {
		return
	}
	l.lessons[q] = remember(l.lessons[q], fresh, remembered)
	for range rehearsals {
		old := l.lessons[q][l.random.IntN(len(l.lessons[q]))]
		l.model.Nudge(old.features, q, pace*rates[q]*old.weight*(old.target-l.model.Guess(old.features)[q]))
	}
}

func (l *learner) teachWinnable(fresh []lesson, pace float64) {
	if len(fresh) == 0 {
		return
	}
	l.decisions = remember(l.decisions, fresh, remembered/4)
	guess := func(g hunch.Guesses) float64 { return g[hunch.Winnable] }
	l.teachTogether(hunch.Winnable, l.decisions[l.random.IntN(len(l.decisions))], guess, pace*rates[hunch.Winnable], 0.9)
}

// teachTogether teaches the candidates of one decision. An error that they all have changes no choice, so some share of
// their mean error is ignored.
func (l *learner) teachTogether(q hunch.Question, all []lesson, guess func(hunch.Guesses) float64, rate, ignored float64) {
	errors, mean := make([]float64, len(all)), 0.0
	for i, one := range all {
		errors[i] = one.target - guess(l.model.Guess(one.features))
		mean += errors[i] / float64(len(all))
	}
	for i, one := range all {
		l.model.Nudge(one.features, q, rate*(errors[i]-ignored*mean))
	}
}

func remember[T lesson | []lesson](old []T, fresh T, most int) []T {
	return append(old[max(len(old)+1-most, 0):], fresh)
}
