package batch_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"klondike/bench/batch"
	"klondike/bench/batch/report"
	"klondike/engine"
	"klondike/solver"
)

// playedBy is a measure whose games get so many cards up, while a limit leaves the verdict unknown.
func playedBy(name string, best, bound int) batch.Measure {
	m := scripted(solver.Unknown, solver.OutOfNodes, &batch.Value{Best: best, Bound: bound})
	m.IsPlayed, m.Player = true, func() string { return name }
	return m
}

// pairsOfPlayers say whether the games of one player count together with those of a player called "new".
var pairsOfPlayers = []struct {
	first   string
	passes  int
	counted bool
}{{"new", 0, true}, {"new", 3, true}, {"old", 0, false}, {"old", 3, false}, {"", 0, true}, {"", 3, false}}

func TestARunIsAddedToOnlyByItsOwnPlayer(t *testing.T) {
	for _, pair := range pairsOfPlayers {
		spec := measuredSpec(t, "2..2", playedBy(pair.first, 5, engine.DeckSize))
		spec.Rules.Passes, spec.Version = pair.passes, "v1"
		collect(t, spec)
		saved := contents(t, spec.Out)

		spec.Measure, spec.Version = playedBy("new", 9, 9), "v2"
		assert.Equal(t, 5, collect(t, spec)[0].Value.Best, "with nothing to add, the file is still read")
		spec.Options.MaxNodes++
		if pair.counted {
			assert.Equal(t, 9, collect(t, spec)[0].Value.Best, pair)
			continue
		}
		err := batch.Run(t.Context(), spec, ignore)
		require.ErrorIs(t, err, batch.ErrBadInput, pair)
		require.ErrorContains(t, err, `version "v1"`)
		assert.Equal(t, saved, contents(t, spec.Out))
	}
}

func TestTheRunsOfTwoPlayersAreComparedAndNotMerged(t *testing.T) {
	for _, pair := range pairsOfPlayers {
		run := func(seeds string, m batch.Measure) []string {
			spec := measuredSpec(t, seeds, m)
			spec.Rules.Passes = pair.passes
			collect(t, spec)
			return []string{spec.Out}
		}
		first := run("1..2", playedBy(pair.first, 5, 5))
		later, same := run("3..4", playedBy("new", 9, 9)), run("1..2", playedBy("new", 9, 9))

		_, err := report.Read(t.Context(), report.Request{Runs: append(later, first...)})
		if pair.counted {
			require.NoError(t, err, pair)
		} else {
			require.ErrorContains(t, err, "play otherwise", pair)
		}
		_, err = report.Read(t.Context(), report.Request{Runs: append(same, first...)})
		require.ErrorContains(t, err, map[bool]string{true: "contradict", false: "play otherwise"}[pair.first == "new"], pair)
		_, err = report.Read(t.Context(), report.Request{Runs: same, Against: first})
		require.NoError(t, err, pair)
	}
}

func TestARetryKeepsAGameThatWasFinished(t *testing.T) {
	const fault = -1
	for why, c := range map[string]struct {
		stored batch.Measure
		want   int
	}{
		"one that was cut short is replaced":          {playedBy("new", 9, engine.DeckSize), 5},
		"one that another player finished is kept":    {playedBy("", 9, 9), 9},
		"one player cannot finish a game in two ways": {playedBy("new", 9, 9), fault},
	} {
		spec := measuredSpec(t, "2..2", c.stored)
		collect(t, spec)
		spec.Measure, spec.Options.MaxNodes = playedBy("new", 5, 5), 2000
		if c.want == fault {
			require.ErrorIs(t, batch.Run(t.Context(), spec, ignore), solver.ErrFault, why)
			continue
		}
		r := collect(t, spec)[0]
		assert.False(t, r.Recalled, why)
		assert.Equal(t, c.want, r.Value.Best, why)
	}
}
