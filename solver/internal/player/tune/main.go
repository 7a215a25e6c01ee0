// Tune learns the player's weights from self-play, starting from none, and rewrites their files. It gives the same
// weights on any number of cores.
package main

import (
	"flag"
	"log"
	"os"
	"path/filepath"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"klondike/engine"
	"klondike/solver/internal/player/hunch"
)

// A training is the games that one model learns from.
type training struct {
	kind         hunch.Kind
	games        int
	adjustGames  int            // further games, for hunch.Adjustment
	playOutEvery int            // of the first games, one in so many is played out; the others stop when the blind pass ends
	rules        []engine.Rules // taken by turns
}

func times(n int, r engine.Rules) []engine.Rules { return slices.Repeat([]engine.Rules{r}, n) }

var trainings = []training{
	{hunch.DrawMore, 50_000, 8000, 1, slices.Concat(times(34, engine.Rules{Draw: 3}),
		times(4, engine.Rules{Draw: 3, WorryBack: true}), []engine.Rules{{Draw: 2}, {Draw: 4}, {Draw: 5}})},
	{hunch.DrawOne, 20_000, 5000, 1, append(times(8, engine.Rules{Draw: 1}), engine.Rules{Draw: 1, WorryBack: true})},
	{hunch.DrawMoreLimited, 60_000, 2500, 5, append(times(16, engine.Rules{Draw: 3, Passes: 3}),
		engine.Rules{Draw: 3, Passes: 1}, engine.Rules{Draw: 3, Passes: 2}, engine.Rules{Draw: 3, Passes: 4},
		engine.Rules{Draw: 3, Passes: 7}, engine.Rules{Draw: 2, Passes: 3},
		engine.Rules{Draw: 3, Passes: 3, WorryBack: true}, engine.Rules{Draw: 3, Passes: 3, FaceUp: true})},
	{hunch.DrawOneLimited, 100_000, 2500, 3, append(times(19, engine.Rules{Draw: 1, Passes: 1}),
		engine.Rules{Draw: 1, Passes: 2}, engine.Rules{Draw: 1, Passes: 3},
		engine.Rules{Draw: 1, Passes: 1, WorryBack: true}, engine.Rules{Draw: 1, Passes: 1, FaceUp: true})},
}

const (
	firstSeed = 2_000_000_000 // far from every seed that is benchmarked or reported on
	batchSize = 50            // games that are played with the same weights
)

func main() {
	dir := flag.String("o", "weights", "the directory to write to")
	only := flag.String("kind", "", "the one kind of game to learn; all if empty")
	flag.Parse()
	for _, t := range trainings {
		if *only != "" && string(t.kind) != *only {
			continue
		}
		if err := t.run(filepath.Join(*dir, string(t.kind)+".bin")); err != nil {
			log.Fatal(err)
		}
	}
}

// run learns from how games end, and then learns the adjustment from looking ahead.
func (t training) run(path string) error {
	model := hunch.NewModel()
	if err := t.selfPlay(model, false, newLearner(model).learn); err != nil {
		return err
	}
	if err := model.Load(model.Saved()); err != nil { // which rounds the weights, so that the adjustment fits those saved
		return err
	}
	startAdjustment(model)
	t.games, t.playOutEvery = t.adjustGames, 1
	if err := t.selfPlay(model, true, newLearner(model).learnAdjustment); err != nil {
		return err
	}
	return os.WriteFile(path, model.Saved(), 0o600)
}

// selfPlay gives each game to learn, in order, with a pace that falls evenly from 1 to 0.
func (t training) selfPlay(m hunch.Model, looksAhead bool, learn func(g *game, pace float64)) error {
	idle := make(chan *worker, runtime.GOMAXPROCS(0))
	for range cap(idle) {
		idle <- newWorker(m, looksAhead)
	}
	var wins, cards float64
	for first, reports := 0, 1; first < t.games; first += batchSize {
		var games [batchSize]game
		var all errgroup.Group
		for i := range games {
			n, w := first+i, <-idle
			all.Go(func() (err error) {
				defer func() { idle <- w }()
				games[i], err = w.play(firstSeed+n, t.rules[n%len(t.rules)], n%t.playOutEvery == 0)
				return err
			})
		}
		if err := all.Wait(); err != nil {
			return err
		}
		for i := range games {
			learn(&games[i], 1-float64(first)/float64(t.games))
			wins, cards = wins+games[i].won, cards+engine.DeckSize*(games[i].won+(1-games[i].won)*games[i].score)
		}
		if played := first + batchSize; played*10 >= reports*t.games {
			lately := float64(t.games) / 10
			log.Printf("%s: %d games, lately %.1f%% won and %.1f cards up", t.kind, played, 100*wins/lately, cards/lately)
			wins, cards, reports = 0, 0, reports+1
		}
	}
	return nil
}
