// Package analysis turns verdicts into answers that a player can use: short wins, hints, reasons and ratings.
package analysis

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"klondike/engine"
	"klondike/solver"
)

// Shorten makes a win shorter, though not necessarily the shortest, and replays it. The same moves always give the
// same result, unless the context ends, which only leaves it longer. It returns an error if the moves do not win, and
// passes on any solver.ErrFault.
func Shorten(ctx context.Context, p engine.Position, r engine.Rules, win []engine.Move) ([]engine.Move, error) {
	return shorten(ctx, solver.New(solver.Options{Workers: 1, MaxNodes: nodesPerQuestion}), p, r, win)
}

func shorten(ctx context.Context, oracle decider, p engine.Position, r engine.Rules, win []engine.Move) ([]engine.Move, error) {
	if err := engine.Verify(p, r, win); err != nil {
		return nil, err
	}
	p = p.Under(r)
	win = withoutLoops(p, r, win)
	line := cardMovesOf(win)
	quicker, err := hurry(ctx, oracle, p, r, line)
	if err != nil {
		return nil, err
	}
	if lengthOf(quicker) < len(win) {
		line = quicker
	}
	short := movesOf(prune(ctx, p, r, line))
	if err := engine.Verify(p, r, short); err != nil {
		return nil, fmt.Errorf("%w: a shortened win does not replay: %w", solver.ErrFault, err)
	}
	return short, nil
}

// The effort that hurry may spend, in nodes so that it is the same on every machine.
const (
	nodesPerQuestion = 5_000
	nodesPerGame     = 250_000
)

// hurry saves trips through the stock. It plays the game again, and wherever some progress is to be had for fewer
// draws than the win's next card move, it takes that if the old win, or one from the solver, can follow.
func hurry(ctx context.Context, oracle decider, p engine.Position, r engine.Rules, win []cardMove) ([]cardMove, error) {
	plain := withoutWorryBack(r) // or a card sent up here could come back in the new win, for ever
	var line []cardMove
	for nodes := int64(0); !p.Won() && ctx.Err() == nil; win = win[1:] {
		for _, other := range progressSoonerThan(win[0], &p, plain) {
			next := p
			other.take(&next, plain)
			if same, won := follow(next, plain, win, []cardMove{other}); won {
				win = same
				break
			}
			if nodes > nodesPerGame {
				continue
			}
			result, err := oracle.Solve(ctx, next, plain)
			if errors.Is(err, solver.ErrFault) { // and not a position too large to pack, whose win can still be pruned
				return nil, err
			}
			if nodes += result.Nodes; result.Verdict == solver.Winnable {
				win = append([]cardMove{other}, cardMovesOf(result.Moves)...)
				break
			}
		}
		win[0].take(&p, r)
		line = append(line, win[0])
	}
	if p.Won() {
		return line, nil
	}
	return append(line, win...), nil
}

// progressSoonerThan lists the moves that make progress with less delay than a given one, the least first.
func progressSoonerThan(limit cardMove, p *engine.Position, r engine.Rules) (sooner []cardMove) {
	for s := range openMoves(p, r) {
		if s.delay() < limit.delay() && makesProgress(p, r, s.Move) {
			sooner = append(sooner, s)
		}
	}
	slices.SortStableFunc(sooner, func(a, b cardMove) int { return a.delay() - b.delay() })
	return sooner
}

// delay ranks moves by their draws and, among equals, puts first a move to a foundation, which every card needs.
func (s cardMove) delay() int {
	if s.To == engine.Foundation {
		return 2 * s.draws
	}
	return 2*s.draws + 1
}
