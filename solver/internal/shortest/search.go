package shortest

import (
	"context"
	"slices"

	"klondike/engine"
	"klondike/solver/internal/budget"
)

// Widths of beams, in nodes to a layer. A proof's first beam seldom proves anything, but nearly always finds a shortest
// win, and each move off the limit saves the next beam a third of its nodes. That one is wide enough for most deals.
const (
	firstGuess  = 32
	widerGuess  = 128
	widestGuess = 512
	firstProof  = 1 << 8
	secondProof = 1 << 14
	widestProof = 1 << 26
)

// breadthOf gives a guess few waypoints, since an ending that needs many is seldom worth them, and a proof ample.
func breadthOf(width int) breadth { return breadth{width, width * (width / firstGuess)} }

// Shorten is a win that is nearly shortest, and no longer than the given one, which must be legal. It uses one core
// and a few megabytes. If the context ends, the win is only longer. An error is a fault in the search.
//
// The given win only says whether to bring cards back, unless the beams find no win of their own. Then they start again
// from further and further along it, without the widest, which would cost too much so many times.
func Shorten(ctx context.Context, p engine.Position, r engine.Rules, win []engine.Move) ([]engine.Move, error) {
	const furtherBy = 12
	for played, widest := 0, widestGuess; played < len(win) && ctx.Err() == nil; played, widest = played+furtherBy, widerGuess {
		here, err := p.Under(r).After(r, win[:played])
		if err != nil {
			return nil, err
		}
		rules := r
		rules.WorryBack = slices.ContainsFunc(win[played:], func(m engine.Move) bool { return m.From == engine.Foundation })
		rest, found, err := guess(ctx, &here, rules, widest)
		if err != nil || found && played+len(rest) <= len(win) {
			return slices.Concat(win[:played], rest), err
		}
		if found {
			break
		}
	}
	return win, nil
}

// guess runs narrow beams until one finds a win.
func guess(ctx context.Context, p *engine.Position, r engine.Rules, widest int) (_ []engine.Move, found bool, _ error) {
	const memory = 8 << 20
	m := Means{new(budget.Meter), budget.NewPool(0), budget.NewPool(memory)}
	m.Meter.Start(ctx, 0, 0)
	b, tooLarge := newBeam(p, r, m)
	width := firstGuess
	if r.WorryBack {
		width = widerGuess // a game that needs it has few wins, and the narrowest beam finds a poor one or none
	}
	for ; tooLarge == nil && width <= widest; width *= 4 {
		if b.run(breadthOf(width)); b.limit < never {
			win, err := b.game.moves(b.line, b.limit)
			return win, true, err
		}
	}
	return nil, false, nil
}

// Means are what a proof may use.
type Means struct {
	Meter         *budget.Meter
	Cores, Memory *budget.Pool
}

// Standing is how far a proof has come.
type Standing struct {
	Win     []engine.Move // the best so far
	AtLeast int           // no win has fewer moves
}

// Prove widens its beam until it has a win that is proved shortest, or a limit is reached. It calls watch with its first
// bound, and after each beam. An error is a fault in the search, or a position too large to pack.
func Prove(p engine.Position, r engine.Rules, win []engine.Move, m Means, watch func(Standing)) (Standing, error) {
	b, err := newBeam(&p, r, m)
	if err != nil {
		return Standing{}, err
	}
	defer b.release()
	b.limit = length(len(win))
	root, _ := b.game.root()
	best := Standing{win, int(root.atLeast)}
	for width := firstProof; ; width = min(max(8*width, secondProof), widestProof) {
		if watch(best); best.AtLeast >= len(best.Win) || b.crew.stopped() {
			return best, nil
		}
		best.AtLeast = max(best.AtLeast, int(b.run(breadthOf(width))))
		if int(b.limit) < len(best.Win) {
			if best.Win, err = b.game.moves(b.line, b.limit); err != nil {
				return Standing{}, err
			}
		}
	}
}
