// Tune learns the player's weights from self-play, starting from none, and rewrites their files. It gives the same
// weights on any number of cores.
package main

import (
	"cmp"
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

// A course is the games that one model learns from.
type course struct {
	kind      hunch.Kind
	games     int
	tiltGames int
	whole     int            // one game in so many is played out; the others stop when the blind pass ends
	rules     []engine.Rules // taken by turns
}

func times(n int, r engine.Rules) []engine.Rules { return slices.Repeat([]engine.Rules{r}, n) }

var courses = []course{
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
	onlyTilt := flag.Bool("tilt", false, "keep the weights in the directory, and learn only the tilt again")
	flag.Parse()
	for _, c := range courses {
		if *only != "" && string(c.kind) != *only {
			continue
		}
		if err := c.run(filepath.Join(*dir, string(c.kind)+".bin"), *onlyTilt); err != nil {
			log.Fatal(err)
		}
	}
}

// run learns from the ends of games, and then the tilt from looking ahead. The second starts from what the first has saved.
func (c course) run(path string, onlyTilt bool) error {
	if !onlyTilt {
		l := newLearner(hunch.NewModel())
		if err := cmp.Or(c.selfPlay(l.model, false, l.learn), save(path, l.model)); err != nil {
			return err
		}
	}
	l := newLearner(hunch.NewModel())
	saved, err := os.ReadFile(path)
	if err := cmp.Or(err, l.model.UnmarshalBinary(saved)); err != nil {
		return err
	}
	l.startTilt()
	c.games, c.whole = c.tiltGames, 1
	return cmp.Or(c.selfPlay(l.model, true, l.learnTilt), save(path, l.model))
}

func save(path string, m hunch.Model) error {
	saved, _ := m.MarshalBinary()
	return os.WriteFile(path, saved, 0o600)
}

// selfPlay gives each game to learn, in order, with a pace that falls evenly from 1 to 0.
func (c course) selfPlay(m hunch.Model, looks bool, learn func(g *game, pace float64)) error {
	tables := make(chan *table, runtime.GOMAXPROCS(0))
	for range cap(tables) {
		tables <- newTable(m, looks)
	}
	var wins, cards float64
	for first, reports := 0, 1; first < c.games; first += batchSize {
		var games [batchSize]game
		var all errgroup.Group
		for i := range games {
			n, t := first+i, <-tables
			all.Go(func() (err error) {
				defer func() { tables <- t }()
				games[i], err = t.play(firstSeed+n, c.rules[n%len(c.rules)], n%c.whole == 0)
				return err
			})
		}
		if err := all.Wait(); err != nil {
			return err
		}
		for i := range games {
			learn(&games[i], 1-float64(first)/float64(c.games))
			wins, cards = wins+games[i].won, cards+engine.DeckSize*(games[i].won+(1-games[i].won)*games[i].salvage)
		}
		if played := first + batchSize; played*10 >= reports*c.games {
			lately := float64(c.games) / 10
			log.Printf("%s: %d games, lately %.1f%% won and %.1f cards up", c.kind, played, 100*wins/lately, cards/lately)
			wins, cards, reports = 0, 0, reports+1
		}
	}
	return nil
}
