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
func (b *beam) runAt(width int) (atLeast length) {
	return b.run(width, width*max(width/firstGuess, 3))
}

// Shorten is a win that is nearly shortest, and no longer than the given one, which must be legal. A line that gets the most
// cards up counts as a win, if there is no other. It uses one core and a few megabytes. If the context ends, the win is only
// longer. An error is a fault in the search.
//
// The given win only says whether to bring cards back, unless the beams find no win of their own. Then they start again
// from further and further along it, without the widest, which would cost too much so many times.
func Shorten(ctx context.Context, p engine.Position, r engine.Rules, win []engine.Move) ([]engine.Move, error) {
	const furtherBy = 12
	end, err := p.Under(r).After(r, win)
	if err != nil {
		return nil, err
	}
	widest := widestGuess
	if !end.Won() {
		widest = firstGuess // most states of a wider beam cannot reach the score, and it is slow to find that out
	}
	for played := 0; played < len(win) && ctx.Err() == nil; played += furtherBy {
		here, _ := p.Under(r).After(r, win[:played])
		rules := r
		rules.WorryBack = bringsBack(win[played:])
		rest, found, err := guess(ctx, &here, &end, rules, widest)
		if found && err == nil && played+len(rest) > len(win) {
			return win, nil
		}
		if found {
			return slices.Concat(win[:played], rest), err
		}
		widest = min(widest, widerGuess)
	}
	return win, nil
}

// guess runs narrow beams until one gets as many cards up as the end has. It finds none in a position that is too large to pack.
func guess(ctx context.Context, p, end *engine.Position, r engine.Rules, widest int) (_ []engine.Move, found bool, _ error) {
	const memory, nodesForAScore = 8 << 20, 1_000_000
	var nodes int64 // a win has no limit, since one that brings cards back may take several million
	if !end.Won() {
		nodes = nodesForAScore
	}
	res := Resources{new(budget.Meter), budget.NewPool(0), budget.NewPool(memory)}
	res.Meter.Start(ctx, 0, nodes)
	b, tooLarge := newBeam(p, r, res)
	b.game.aimAt(end.Foundations)
	width := firstGuess
	if r.WorryBack {
		width = min(widerGuess, widest) // a game that needs it has few wins, and the narrowest beam finds a poor one or none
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
//
// With worry-back it first finds the shortest win without, if there is one. That game is quicker, and its par is seldom beaten.
// So under any limit, allowing worry-back never makes the best win so far longer.
func Prove(p engine.Position, r engine.Rules, win []engine.Move, res Resources, watch func(Best)) (Best, error) {
	b, err := newBeam(&p, r, res)
	if err != nil {
		return Best{}, err
	}
	defer b.release()
	root, _ := b.game.root()
	best, width := Best{win, int(root.atLeast)}, firstProof
	watch(best)
	if r.WorryBack && !bringsBack(win) && best.AtLeast < len(win) {
		r.WorryBack = false
		strict, err := Prove(p, r, win, res, func(strict Best) { watch(Best{strict.Win, best.AtLeast}) })
		if err != nil {
			return Best{}, err
		}
		best.Win, width = strict.Win, secondProof
	}
	b.toBeat = length(len(best.Win))
	for isEndgame := bringsBack(win); best.AtLeast < len(best.Win) && !b.stopped(); isEndgame = false {
		if isEndgame && b.solveEndgame() {
			best.AtLeast = int(b.toBeat)
		} else {
			best.AtLeast, width = max(best.AtLeast, int(b.runAt(width))), min(max(8*width, secondProof), widestProof)
		}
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

func bringsBack(line []engine.Move) bool {
	return slices.ContainsFunc(line, func(m engine.Move) bool { return m.From == engine.Foundation })
}
