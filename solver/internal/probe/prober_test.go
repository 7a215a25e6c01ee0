package probe_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"klondike/engine"
	"klondike/solver/internal/budget"
	"klondike/solver/internal/packed"
	"klondike/solver/internal/probe"
	"klondike/solver/internal/referee"
)

type trial struct {
	*testing.T
	deal   packed.Deal
	prober probe.Prober
	meter  budget.Meter
}

func (t *trial) start(g referee.Game) {
	require.NoError(t, t.deal.Load(&g.Position, g.Rules))
	t.meter.Start(t.Context(), 0, 0)
	t.prober.Start(&t.deal)
}

// wins probes for a while, and replays the win if there is one.
func (t *trial) wins(nodes int64) bool {
	outcome := t.prober.Run(&t.meter, nodes)
	require.NotEqual(t, packed.Lost, outcome, "a probe proves no loss")
	if outcome == packed.Won {
		_, err := t.deal.Expand(t.prober.AppendLine(nil))
		require.NoError(t, err)
	}
	return outcome == packed.Won
}

func TestEveryWinReplaysWhateverTheGuide(t *testing.T) {
	trial, roll, wins := trial{T: t}, referee.Seeded(1), 0
	anyCard := func() packed.Set { return packed.Card(roll(engine.DeckSize)).Set() }
	for range 4000 {
		trial.start(referee.Small(roll, referee.AnyRules(roll), 24))
		var guide packed.Guide
		for range roll(20) {
			waiting := anyCard()
			guide.Waiting.Out |= waiting
			guide.Waiting.Up |= waiting.Twins()
			guide.Out[waiting.First()].Out |= anyCard()
			guide.Up[waiting.First().Twin()].Up |= anyCard()
		}
		if trial.prober.Follow(&guide); trial.wins(300) {
			wins++
		}
	}
	require.Greater(t, wins, 1000)
}

func TestRepairsWinMostDealsThatOneProbeLoses(t *testing.T) {
	trial, atOnce, repaired := trial{T: t}, 0, 0
	for seed := range 1000 { // about 815 can be won
		if trial.start(referee.Deal(seed, engine.Rules{Draw: 3})); trial.wins(1) {
			atOnce++
		} else if trial.wins(1000) {
			repaired++
		}
	}
	require.Greater(t, repaired, (815-atOnce)*3/4)
}

func TestAProbeAllocatesNothing(t *testing.T) {
	trial := trial{T: t}
	trial.start(referee.Deal(31, engine.Rules{Draw: 3})) // a lost deal
	require.Zero(t, testing.AllocsPerRun(3, func() { trial.prober.Run(&trial.meter, 2000) }))
	require.Greater(t, trial.meter.Nodes(), int64(7000))
}
