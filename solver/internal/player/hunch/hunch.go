// Package hunch guesses, without a search, how a game will turn out from the state that a plan ends in.
//
// It is logistic regression. Describe lists the state's features, and a Model has a weight for each feature and Question. A
// guess is the logistic function of the sum of those weights. `make tune` learns them from self-play, and rewrites the files
// under weights.
package hunch

import (
	"embed"
	"encoding/binary"
	"fmt"
	"math"
	"sync"

	"github.com/cespare/xxhash/v2"

	"klondike/engine"
)

// A Question is something to guess, as a number from 0 to 1.
type Question int

// The questions.
const (
	Winnable      Question = iota // the share of the layouts that a player who saw every card could win
	WinIfWinnable                 // the chance that the fair player wins, given that the layout is one of those
	WinIfBlind                    // the whole chance of a win, from the first pass of a game with limited passes
	ScoreIfLost                   // the share of the deck that gets up, given that the game is lost
	Adjustment                    // see Guesses.Adjusted
	numQuestions
)

// Guesses are an answer to each question.
type Guesses [numQuestions]float64

// Adjusted is WinIfWinnable, corrected so that it compares fairly with that of another plan from the same position.
//
// WinIfWinnable is learned from how whole games end. Games differ far more than two plans for one position do, so it gets
// those small differences only half right. Adjustment is learned from them alone. It means nothing by itself: if its odds
// are 10% higher for this plan than for the other, this plan's odds of a win are raised by 10%.
func (g Guesses) Adjusted(other Guesses) float64 {
	odds := func(chance float64) float64 { return chance / (1 - chance) }
	wins := float64(g[WinIfWinnable] * odds(g[Adjustment]) / odds(other[Adjustment]))
	return wins / (1 - g[WinIfWinnable] + wins)
}

// A Model is the weights for one kind of game, by feature.
type Model [][numQuestions]float32

// A Kind is a group of rule sets that use one Model. It is also the name of the Model's file.
type Kind string

// The kinds. Few passes are at most as many as Vegas allows, and several are any higher limit.
const (
	DrawOne         Kind = "draw-one"
	DrawMore        Kind = "draw-more"
	DrawOneFew      Kind = "draw-one-few"
	DrawMoreFew     Kind = "draw-more-few"
	DrawOneSeveral  Kind = "draw-one-several"
	DrawMoreSeveral Kind = "draw-more-several"
)

var kinds = []Kind{DrawOne, DrawMore, DrawOneFew, DrawMoreFew, DrawOneSeveral, DrawMoreSeveral}

func kindOf(r engine.Rules) Kind {
	unlimited, few, several, vegasPasses := DrawMore, DrawMoreFew, DrawMoreSeveral, 3
	if r.Draw == 1 {
		unlimited, few, several, vegasPasses = DrawOne, DrawOneFew, DrawOneSeveral, 1
	}
	switch {
	case r.Passes == 0:
		return unlimited
	case r.Passes <= vegasPasses:
		return few
	}
	return several
}

//go:embed weights
var files embed.FS

var learned = sync.OnceValue(func() map[Kind]Model {
	models := map[Kind]Model{}
	for _, kind := range kinds {
		saved, _ := files.ReadFile("weights/" + string(kind) + ".bin") // a missing file fails as an empty one
		models[kind] = NewModel()
		if err := models[kind].Load(saved); err != nil {
			panic(err)
		}
	}
	return models
})

// Learned is the model that was learned for such a game.
func Learned(r engine.Rules) Model { return learned()[kindOf(r)] }

// Digest tells one set of learned weights from another.
func Digest() uint64 {
	digest := xxhash.New() // whose writes cannot fail
	for _, kind := range kinds {
		_, _ = digest.Write(learned()[kind].Saved())
	}
	return digest.Sum64()
}

// NewModel is a model that knows nothing.
func NewModel() Model { return make(Model, numFeatures) }

// Guess answers every question. It must give the same answers on every machine, so the sums have no products, which some
// processors would fuse, and logistic rounds away the last bits, in which they differ.
func (m Model) Guess(features []Feature) Guesses {
	var a, b, c, d, e float32 // a sum for each question, spelled out so that they stay in registers
	for _, f := range features {
		w := &m[f]
		a, b, c, d, e = a+w[0], b+w[1], c+w[2], d+w[3], e+w[4]
	}
	return [...]float64{logistic(a), logistic(b), logistic(c), logistic(d), logistic(e)}
}

func logistic(sum float32) float64 { return float64(float32(1 / (1 + math.Exp(-float64(sum))))) }

// Nudge adds to the weight of each feature, for one question.
func (m Model) Nudge(features []Feature, q Question, by float64) {
	for _, f := range features {
		m[f][q] += float32(by)
	}
}

// Coarsen rounds the weights, so that their file compresses to two thirds. A guess moves by half a point or so.
func (m Model) Coarsen() {
	const step = 16 * unit
	for f := range m {
		for q, w := range m[f] {
			m[f][q] = float32(math.Round(float64(w/step))) * step
		}
	}
}

// A saved weight is a little-endian int16, in these units.
const unit = 1.0 / 4096

// Saved is the model's file.
func (m Model) Saved() (saved []byte) {
	for _, weights := range m {
		for _, w := range weights {
			saved = binary.LittleEndian.AppendUint16(saved, uint16(int16(math.Round(float64(w/unit)))))
		}
	}
	return saved
}

// Load replaces the weights by those of a file.
func (m Model) Load(saved []byte) error {
	if want := 2 * len(m) * int(numQuestions); len(saved) != want {
		return fmt.Errorf("the saved weights have %d bytes, and the features need %d: run make tune", len(saved), want)
	}
	for f := range m {
		for q := range m[f] {
			m[f][q], saved = float32(int16(binary.LittleEndian.Uint16(saved)))*unit, saved[2:]
		}
	}
	return nil
}
