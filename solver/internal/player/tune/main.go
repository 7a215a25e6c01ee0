// Tune learns the player's weights from self-play, starting from none, and rewrites their files. With -calibrate it then
// corrects the chances that those weights give. Both come out the same on any number of cores.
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
	playOutEvery int            // of those, one in so many is played out; the others stop when the blind pass ends
	adjustGames  int            // further games, for hunch.Adjustment
	rules        []engine.Rules // taken by turns
}

func times(n int, r engine.Rules) []engine.Rules { return slices.Repeat([]engine.Rules{r}, n) }

// limits is the rules under each of some limits on passes.
func limits(r engine.Rules, passes ...int) (all []engine.Rules) {
	for _, r.Passes = range passes {
		all = append(all, r)
	}
	return all
}

var trainings = []training{
	{kind: hunch.DrawMore, games: 50_000, playOutEvery: 1, adjustGames: 8000, rules: slices.Concat(
		times(34, engine.Rules{Draw: 3}), times(4, engine.Rules{Draw: 3, WorryBack: true}),
		[]engine.Rules{{Draw: 2}, {Draw: 4}, {Draw: 5}})},
	{kind: hunch.DrawOne, games: 20_000, playOutEvery: 1, adjustGames: 5000, rules: slices.Concat(
		times(8, engine.Rules{Draw: 1}), times(1, engine.Rules{Draw: 1, WorryBack: true}))},
	{kind: hunch.DrawMoreFew, games: 200_000, playOutEvery: 4, adjustGames: 3000, rules: slices.Concat(
		limits(engine.Rules{Draw: 3}, 1, 2, 2), times(13, engine.Rules{Draw: 3, Passes: 3}),
		limits(engine.Rules{Draw: 3, FaceUp: true}, 2, 3, 3), limits(engine.Rules{Draw: 3, WorryBack: true}, 3),
		limits(engine.Rules{Draw: 2}, 2, 3), limits(engine.Rules{Draw: 5}, 3))},
	{kind: hunch.DrawOneFew, games: 200_000, playOutEvery: 1, rules: slices.Concat(
		times(20, engine.Rules{Draw: 1, Passes: 1}), limits(engine.Rules{Draw: 1, WorryBack: true}, 1),
		limits(engine.Rules{Draw: 1, FaceUp: true}, 1, 1))},
	{kind: hunch.DrawMoreSeveral, games: 36_000, playOutEvery: 3, adjustGames: 1500, rules: slices.Concat(
		limits(engine.Rules{Draw: 3}, 4, 4, 4, 5, 5, 6, 6, 8, 10, 10, 16), limits(engine.Rules{Draw: 3, FaceUp: true}, 4, 4, 6, 10),
		limits(engine.Rules{Draw: 2}, 4, 8), limits(engine.Rules{Draw: 5}, 4, 8))},
	{kind: hunch.DrawOneSeveral, games: 216_000, playOutEvery: 4, adjustGames: 3000, rules: slices.Concat(
		limits(engine.Rules{Draw: 1}, 2, 2, 3, 3, 3, 3, 3, 3, 4, 4, 6, 10, 16),
		limits(engine.Rules{Draw: 1, FaceUp: true}, 2, 2, 3, 4, 8), limits(engine.Rules{Draw: 1, WorryBack: true}, 3))},
}

const batchSize = 50 // games that are played with the same weights

// firstSeed is far from every seed that is benchmarked or reported on. Chances are calibrated on deals that taught nothing.
func (s stage) firstSeed() int {
	if s == calibrating {
		return 2_100_000_000
	}
	return 2_000_000_000
}

func main() {
	dir := flag.String("o", "weights", "the directory to write to")
	only := flag.String("kind", "", "the one kind of game to learn; all if empty")
	corrections := flag.String("calibrate", "", "in place of learning, the Go file to write the corrections to")
	flag.Parse()
	if *corrections != "" {
		if err := calibrate(*corrections); err != nil {
			log.Fatal(err)
		}
		return
	}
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
	if err := t.selfPlay(model, learning, newLearner(model).learn); err != nil {
		return err
	}
	roundAsSaved(model) // so that the adjustment fits the weights that will be used
	startAdjustment(model)
	t.games, t.playOutEvery = t.adjustGames, 1
	if err := t.selfPlay(model, adjusting, newLearner(model).learnAdjustment); err != nil {
		return err
	}
	if t.rules[0].Passes > 0 {
		model.Coarsen() // there are four such models, and the npm package must stay small
	}
	return os.WriteFile(path, model.Saved(), 0o600)
}

func roundAsSaved(m hunch.Model) { _ = m.Load(m.Saved()) } // which has the right size

// selfPlay gives each game to learn, in order, with a pace that falls evenly from 1 to 0.
func (t training) selfPlay(m hunch.Model, s stage, learn func(g *game, pace float64)) error {
	idle := make(chan *worker, runtime.GOMAXPROCS(0))
	for range cap(idle) {
		idle <- newWorker(m, s)
	}
	var wins, cards float64
	for first, reports := 0, 1; first < t.games; first += batchSize {
		var games [batchSize]game
		var all errgroup.Group
		for i := range games {
			n, w := first+i, <-idle
			all.Go(func() (err error) {
				defer func() { idle <- w }()
				games[i], err = w.play(s.firstSeed()+n, t.rules[n%len(t.rules)], n/len(t.rules)%t.playOutEvery == 0)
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
		if played := first + batchSize; played*10 >= reports*t.games && s != calibrating {
			lately := float64(t.games) / 10
			log.Printf("%s: %d games, lately %.1f%% won and %.1f cards up", t.kind, played, 100*wins/lately, cards/lately)
			wins, cards, reports = 0, 0, reports+1
		}
	}
	return nil
}
