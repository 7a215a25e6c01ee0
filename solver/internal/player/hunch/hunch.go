// Package hunch guesses, without a search, how a plan will turn out.
//
// Each guess is the logistic function of a sum: one learned weight for every feature of the state that the plan ends in.
// `make tune` learns the weights from self-play, and rewrites the files under weights.
package hunch

import (
	"embed"
	"encoding/binary"
	"fmt"
	"math"
	"sync"

	"klondike/engine"
)

// A Question is something to guess, as a number from 0 to 1.
type Question int

// The questions.
const (
	Share   Question = iota // of the layouts, those that could be won by a player who saw every card
	Keep                    // of those, the part that this player wins
	Blind                   // the chance of winning from the blind first pass of a game with limited passes
	Salvage                 // the part of the deck that gets up if the game is lost
	Tilt                    // how the odds of Keep should be scaled, among the plans of one decision; a half is not at all
	questions
)

// A Hunch is a guess at each question.
type Hunch [questions]float64

// KeepBeside is Keep, as it compares with that of another plan of the same decision.
//
// Keep is fitted to how games differ, and so it gets the far smaller differences between plans only half right. Tilt is
// fitted to those alone, and means nothing by itself.
func (h Hunch) KeepBeside(other Hunch) float64 {
	odds := func(chance float64) float64 { return chance / (1 - chance) }
	kept := float64(h[Keep] * odds(h[Tilt]) / odds(other[Tilt]))
	return kept / (1 - h[Keep] + kept)
}

// A Model is the weights for one kind of game, by feature.
type Model [][questions]float32

// A Kind is a group of rule sets that share a Model.
type Kind string

// The kinds.
const (
	DrawOne         Kind = "draw-one"
	DrawMore        Kind = "draw-more"
	DrawOneLimited  Kind = "draw-one-limited"
	DrawMoreLimited Kind = "draw-more-limited"
)

// KindOf is the kind of a game.
func KindOf(r engine.Rules) Kind {
	switch {
	case r.Draw == 1 && r.Passes == 0:
		return DrawOne
	case r.Passes == 0:
		return DrawMore
	case r.Draw == 1:
		return DrawOneLimited
	}
	return DrawMoreLimited
}

//go:embed weights
var files embed.FS

var learned = sync.OnceValue(func() map[Kind]Model {
	models := map[Kind]Model{}
	for _, kind := range [...]Kind{DrawOne, DrawMore, DrawOneLimited, DrawMoreLimited} {
		saved, _ := files.ReadFile("weights/" + string(kind) + ".bin")
		models[kind] = NewModel()
		if err := models[kind].UnmarshalBinary(saved); err != nil {
			panic(err)
		}
	}
	return models
})

// Learned is the model that was learned for a kind of game.
func Learned(kind Kind) Model { return learned()[kind] }

// NewModel is a model that knows nothing.
func NewModel() Model { return make(Model, numFeatures) }

// Guess answers every question. The sums have no products, and the answers are rounded, since processors differ in the
// last bit of both.
func (m Model) Guess(features []Feature) Hunch {
	var share, keep, blind, salvage, tilt float32
	for _, f := range features {
		w := &m[f]
		share, keep, blind, salvage, tilt = share+w[Share], keep+w[Keep], blind+w[Blind], salvage+w[Salvage], tilt+w[Tilt]
	}
	return Hunch{logistic(share), logistic(keep), logistic(blind), logistic(salvage), logistic(tilt)}
}

func logistic(sum float32) float64 { return float64(float32(1 / (1 + math.Exp(-float64(sum))))) }

// Nudge adds to the weight of each feature.
func (m Model) Nudge(features []Feature, q Question, by float64) {
	for _, f := range features {
		m[f][q] += float32(by)
	}
}

// A saved weight is a little-endian int16, in these units.
const unit = 1.0 / 4096

// MarshalBinary is the model as it is saved.
func (m Model) MarshalBinary() ([]byte, error) {
	var saved []byte
	for _, weights := range m {
		for _, w := range weights {
			saved = binary.LittleEndian.AppendUint16(saved, uint16(int16(math.Round(float64(w/unit)))))
		}
	}
	return saved, nil
}

// UnmarshalBinary fills a new model from what was saved.
func (m Model) UnmarshalBinary(saved []byte) error {
	if want := 2 * len(m) * int(questions); len(saved) != want {
		return fmt.Errorf("the saved weights have %d bytes, and the features need %d: run make tune", len(saved), want)
	}
	for f := range m {
		for q := range m[f] {
			m[f][q], saved = float32(int16(binary.LittleEndian.Uint16(saved)))*unit, saved[2:]
		}
	}
	return nil
}
