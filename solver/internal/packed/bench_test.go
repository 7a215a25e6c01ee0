package packed_test

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"klondike/engine"
	"klondike/engine/numbering"
	"klondike/solver/internal/packed"
)

// A moment is a state of a real deal, with a step that is legal in it.
type moment struct {
	deal  *packed.Deal
	state packed.State
	step  packed.Step
}

// enoughMoments is more than a branch predictor learns by heart.
const enoughMoments = 1 << 13

// momentsOfPlay are the states of simple games, which raise a card if they can and otherwise lay one.
func momentsOfPlay(b *testing.B) *[enoughMoments]moment {
	b.Helper()
	var all []moment
	for seed := 1; len(all) < enoughMoments; seed++ {
		position, err := numbering.Deal(numbering.Default, strconv.Itoa(seed))
		require.NoError(b, err)
		d := new(packed.Deal)
		require.NoError(b, d.Load(&position, engine.Rules{Draw: 3}))
		for s := d.Start; ; {
			steps := d.Steps(&s)
			if steps.Raise|steps.Lay == 0 {
				break
			}
			step := packed.Lay(steps.Lay.First())
			if steps.Raise != 0 {
				step = packed.Raise(steps.Raise.First())
			}
			all = append(all, moment{d, s, step})
			d.Play(&s, step)
		}
	}
	return (*[enoughMoments]moment)(all)
}

// BenchmarkSteps is move generation, for one state.
func BenchmarkSteps(b *testing.B) {
	moments := momentsOfPlay(b)
	for i := 0; b.Loop(); i++ {
		m := &moments[i%enoughMoments]
		m.deal.Steps(&m.state)
	}
}

// BenchmarkPlay is one step on a copy of a state, with the forced steps that follow it.
func BenchmarkPlay(b *testing.B) {
	moments := momentsOfPlay(b)
	for i := 0; b.Loop(); i++ {
		m := &moments[i%enoughMoments]
		s := m.state
		m.deal.Play(&s, m.step)
		m.deal.PlayForced(&s, nil)
	}
}

// BenchmarkClosure is the test for a dead end, on one state.
func BenchmarkClosure(b *testing.B) {
	moments := momentsOfPlay(b)
	for i := 0; b.Loop(); i++ {
		m := &moments[i%enoughMoments]
		m.deal.Closure(&m.state)
	}
}
