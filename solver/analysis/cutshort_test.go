package analysis

import (
	"context"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"klondike/engine"
	"klondike/solver"
)

// A fuse is a context that ends once it has been polled so many times. It is for one goroutine.
type fuse struct {
	context.Context
	length, polls int
	end           error
}

func (f *fuse) Err() error {
	f.polls++
	if f.polls > f.length {
		return f.end
	}
	return nil
}

// cutEverywhere runs some work to its end, and then again with its context ending at points from its start to its end.
func cutEverywhere(t *testing.T, end error, work func(ctx context.Context, isCut bool)) {
	t.Helper()
	parts := 2 + sample(2)
	whole := &fuse{Context: t.Context(), length: math.MaxInt}
	work(whole, false)
	for part := range parts + 1 {
		work(&fuse{Context: t.Context(), length: (whole.polls - 1) * part / parts, end: end}, true)
	}
}

// lostUnseen is seed 1, which is lost, with two cards unseen that are no part of its knot.
func lostUnseen(t *testing.T) engine.Position {
	p := dealOf(t, 1)
	for _, column := range []int{4, 5} {
		cards := p.Columns[column].Cards()
		cards[0] = engine.Unseen
		p.Columns[column].Pile = engine.NewPile(cards...)
	}
	return p
}

func TestACancellationAtAnyPointIsAnError(t *testing.T) {
	won, lost, unseen := dealOf(t, 2), dealOf(t, 1), lostUnseen(t)
	win, err := oneWorker().Solve(t.Context(), won, drawThree)
	require.NoError(t, err)
	before, last := win.Moves[:len(win.Moves)-5], win.Moves[len(win.Moves)-5:]
	for name, work := range map[string]func(context.Context, *solver.Solver) error{
		"hint": func(c context.Context, s *solver.Solver) error {
			return second(WholeDraws.Hint(c, s, won, drawThree, 1))
		},
		"lost hint": func(c context.Context, s *solver.Solver) error {
			return second(WholeDraws.Hint(c, s, lost, drawThree, 1))
		},
		"samples": func(c context.Context, s *solver.Solver) error {
			return second(WholeDraws.Hint(c, s, unseen, drawThree, 2))
		},
		"plan":    func(c context.Context, s *solver.Solver) error { return second(Advise(c, s, unseen, drawThree)) },
		"knot":    func(c context.Context, s *solver.Solver) error { return second(Explain(c, s, lost, drawThree)) },
		"certain": func(c context.Context, s *solver.Solver) error { return second(Explain(c, s, unseen, drawThree)) },
		"play":    func(c context.Context, s *solver.Solver) error { return second(Play(c, s, won, drawThree, before)) },
		"review": func(c context.Context, s *solver.Solver) error {
			return second(ReviewGame(c, s, won, drawThree, before))
		},
		"fair review": func(c context.Context, s *solver.Solver) error {
			return second(ReviewFairly(c, s, won, drawThree, before, last))
		},
	} {
		cutEverywhere(t, context.Canceled, func(ctx context.Context, isCut bool) {
			if err := work(ctx, oneWorker()); isCut {
				require.ErrorIs(t, err, context.Canceled, name)
			} else {
				require.NoError(t, err, name)
			}
		})
	}
}

func second[First any](_ First, err error) error { return err }

func TestACertainLossThatTimeCutsShortIsNotBlamedOnTheUnseenCards(t *testing.T) {
	cutEverywhere(t, context.DeadlineExceeded, func(ctx context.Context, isCut bool) {
		e, err := Explain(ctx, oneWorker(), lostUnseen(t), drawThree)
		require.NoError(t, err)
		if e.Verdict != solver.Unwinnable {
			assert.True(t, isCut)
			assert.Equal(t, Ruling{drawThree, solver.Unknown, solver.OutOfTime}, e.Ruling)
		}
	})
}

func TestAFairReviewThatTimeCutsShortHasOnlyWholeDecisions(t *testing.T) {
	var whole []Decision
	cutEverywhere(t, context.DeadlineExceeded, func(ctx context.Context, isCut bool) {
		r, draws := engine.Rules{Draw: 3, Passes: 3}, []engine.Move{engine.Draw(), engine.Draw(), engine.Draw()}
		review, err := ReviewFairly(ctx, oneWorker(), dealOf(t, 2), r, nil, draws)
		require.NoError(t, err)
		if !isCut {
			whole = review.Decisions
		}
		for i, decision := range review.Decisions {
			assert.Equal(t, whole[i], decision)
		}
		assert.Equal(t, len(review.Decisions) < len(draws), review.Reason == solver.OutOfTime)
	})
}

func TestLayoutsThatTimeLeftUnsolvedAreNotCountedAsLost(t *testing.T) {
	faceUp := engine.Rules{Draw: 3, FaceUp: true}
	seen, err := Seen(dealOf(t, 2), faceUp, nil)
	require.NoError(t, err)
	whole, err := Advise(t.Context(), oneWorker(), seen, faceUp)
	require.NoError(t, err)
	require.Greater(t, whole.Chance, 0.5)

	rough, err := Advise(&fuse{Context: t.Context(), end: context.DeadlineExceeded}, oneWorker(), seen, faceUp)
	require.NoError(t, err)
	assert.True(t, rough.Rough)
	assert.Greater(t, rough.Chance, 0.25)
}
