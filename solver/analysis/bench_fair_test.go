package analysis

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"klondike/engine"
	"klondike/engine/notation"
	"klondike/solver/internal/sight"
)

var gamesPath = flag.String("games", "", "the --jsonl of a batch --measure play, for the fair player's benchmarks")

// A playedGame is a row of that file.
type playedGame struct {
	Seed  int `json:",string"`
	Rules engine.Rules
	Won   bool

	deal  engine.Position
	moves []engine.Move
}

// overGames measures each of the first b.N games.
func overGames(b *testing.B, measure func(playedGame)) {
	if *gamesPath == "" {
		b.Skip("it needs -games")
	}
	text, err := os.ReadFile(*gamesPath)
	require.NoError(b, err)
	for rows := slices.Collect(bytes.Lines(text)); b.Loop(); rows = rows[1:] {
		var g playedGame
		require.NoError(b, json.Unmarshal(rows[0], &g))
		g.deal = dealOf(b, g.Seed)
		g.moves, err = notation.Reader{Rules: g.Rules}.Moves(bytes.NewReader(rows[0]), g.deal)
		require.NoError(b, err)
		measure(g)
	}
}

// someViews is the view at every twelfth decision, from one that the seed picks. How the game ends has no say in that.
func (g playedGame) someViews(b *testing.B) (views []sight.View) {
	d, left := dealerOf(b, g.deal, g.Rules, WholeDraws), g.moves
	for decision, goesOn := g.Seed, true; goesOn; decision++ {
		view := d.View()
		if decision%12 == 0 && len(view.Unseen) > 0 {
			views = append(views, view)
		}
		var plan []engine.Move
		plan, goesOn = view.UntilShown(left)
		require.NoError(b, d.Play(plan...))
		left = left[len(plan):]
	}
	return views
}

// tenths sort chances by their first digit.
type tenths [10]struct{ hints, chance, won float64 }

func (all *tenths) add(chance float64, won bool) {
	tenth := &all[min(int(10*chance), 9)]
	tenth.hints, tenth.chance = tenth.hints+1, tenth.chance+chance
	if won {
		tenth.won++
	}
}

func (all *tenths) log(b *testing.B) {
	for i, t := range all {
		b.Logf("from %d%%: %.0f hints, mean chance %.1f%%, won %.1f%%", 10*i, t.hints, 100*t.chance/t.hints, 100*t.won/t.hints)
	}
}

// BenchmarkChance sets the chances of hints beside what became of their games, and times those hints.
func BenchmarkChance(b *testing.B) {
	var chances tenths
	var times []time.Duration
	overGames(b, func(g playedGame) {
		for _, view := range g.someViews(b) {
			start := time.Now()
			advice, err := WholeDraws.Hint(b.Context(), oneWorker(), view.Position, view.Rules, 100)
			require.NoError(b, err)
			times = append(times, time.Since(start))
			chances.add(advice.Plan.Chance, g.Won)
		}
	})
	chances.log(b)
	slices.Sort(times)
	b.ReportMetric(1000*times[len(times)/2].Seconds(), "median-ms/hint")
	b.ReportMetric(1000*times[len(times)*99/100].Seconds(), "p99-ms/hint")
}

// BenchmarkAfresh plays the games again, asking for a new plan before every move.
func BenchmarkAfresh(b *testing.B) {
	games := figures{}
	overGames(b, func(g playedGame) {
		games[fmt.Sprintf("play-%t-afresh-%t", g.Won, engine.Verify(g.deal, g.Rules, afresh(b, g.deal, g.Rules)) == nil)]++
	})
	for unit, count := range games {
		b.ReportMetric(float64(count), unit)
	}
}

func BenchmarkPlay(b *testing.B) {
	s := oneWorker()
	for seed := 1; b.Loop(); seed++ {
		_, err := Play(b.Context(), s, dealOf(b, seed), drawThree, nil)
		require.NoError(b, err)
	}
}
