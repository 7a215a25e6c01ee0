package shortest

import (
	"context"
	"slices"

	"klondike/engine"
	"klondike/solver/internal/budget"
)

// Widths of beams, in states at each depth. A proof's first beam seldom proves anything, but nearly always finds a shortest
// win, and each move off the length to beat saves the next beam a third of its nodes. That one is wide enough for most deals.
const (
	firstGuess  = 32
	widerGuess  = 128
	widestGuess = 512
	firstProof  = 1 << 8
	secondProof = 1 << 14
	widestProof = 1 << 26
)

// runAt runs a beam of some width. A narrow one soon gives up on a last step that can be reached in very many ways, since
// that is seldom worth the time. A wide one hardly ever does.
func (b *beam) runAt(width int) (atLeast length) { return b.run(width, width*(width/firstGuess)) }

// Shorten is a win that is nearly shortest, and no longer than the given one, which must be legal. It uses one core
// and a few megabytes. If the context ends, the win is only longer. An error is a fault in the search.
//
// The given win only says whether to bring cards back, unless the beams find no win of their own. Then they start again
// from further and further along it, without the widest, which would cost too much so many times.
func Shorten(ctx context.Context, p engine.Position, r engine.Rules, win []engine.Move) ([]engine.Move, error) {
	const furtherBy = 12
	widest := widestGuess
	for played := 0; played < len(win) && ctx.Err() == nil; played += furtherBy {
		here, err := p.Under(r).After(r, win[:played])
		if err != nil {
			return nil, err
		}
		rules := r
		rules.WorryBack = slices.ContainsFunc(win[played:], func(m engine.Move) bool { return m.From == engine.Foundation })
		rest, found, err := guess(ctx, &here, rules, widest)
		if found && err == nil && played+len(rest) > len(win) {
			return win, nil
		}
		if found {
			return slices.Concat(win[:played], rest), err
		}
		widest = widerGuess
	}
	return win, nil
}

// guess runs narrow beams until one finds a win. It finds none in a position that is too large to pack.
func guess(ctx context.Context, p *engine.Position, r engine.Rules, widest int) (_ []engine.Move, found bool, _ error) {
	const memory = 8 << 20
	res := Resources{new(budget.Meter), budget.NewPool(0), budget.NewPool(memory)}
	res.Meter.Start(ctx, 0, 0)
	b, tooLarge := newBeam(p, r, res)
	width := firstGuess
	if r.WorryBack {
		width = widerGuess // a game that needs it has few wins, and the narrowest beam finds a poor one or none
	}
	for ; tooLarge == nil && width <= widest; width *= 4 {
		b.runAt(width)
		if b.toBeat < never {
			win, err := b.bestWin()
			return win, true, err
		}
	}
	return nil, false, nil
}

// Resources are what a proof may use.
type Resources struct {
	Meter         *budget.Meter
	Cores, Memory *budget.Pool
}

// Best is how far a proof has come.
type Best struct {
	Win     []engine.Move // the shortest so far
	AtLeast int           // no win has fewer moves
}

// Prove widens its beam until it has a win that is proved shortest, or a limit is reached. It calls watch with its first
// bound, and after each beam. An error is a fault in the search, or a position too large to pack.
func Prove(p engine.Position, r engine.Rules, win []engine.Move, res Resources, watch func(Best)) (Best, error) {
	b, err := newBeam(&p, r, res)
	if err != nil {
		return Best{}, err
	}
	defer b.release()
	b.toBeat = length(len(win))
	root, _ := b.game.root()
	best := Best{win, int(root.atLeast)}
	watch(best)
	for width := firstProof; best.AtLeast < len(best.Win) && !b.stopped(); width = min(max(8*width, secondProof), widestProof) {
		best.AtLeast = max(best.AtLeast, int(b.runAt(width)))
		if int(b.toBeat) < len(best.Win) {
			best.Win, err = b.bestWin()
		}
		if err != nil {
			return Best{}, err
		}
		watch(best)
	}
	return best, nil
}
