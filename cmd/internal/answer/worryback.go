package answer

import (
	"context"
	"errors"

	"klondike/solver"
)

// The effort spent on trying worry-back, in nodes so that it is the same on every machine. With worry-back the solver first
// proves the loss without it again, so it is allowed the nodes of that loss and some more.
const (
	worryBackExtraNodes = 50_000
	worryBackMostNodes  = 250_000
)

// worryBackWins reports whether a little more search finds a win with worry-back for a game that is lost without. It
// uses only the nodes that the loss has left under the limits, and only the time that the context has left.
func (g *game) worryBackWins(ctx context.Context, limits solver.Options, loss solver.Result) (bool, error) {
	nodes := min(loss.Nodes+worryBackExtraNodes, worryBackMostNodes)
	if limits.MaxNodes > 0 {
		nodes = min(nodes, limits.MaxNodes-loss.Nodes)
	}
	if g.Rules.WorryBack || nodes <= loss.Nodes {
		return false, nil
	}
	looser := g.Rules
	looser.WorryBack, limits.MaxNodes, limits.Workers = true, nodes, 1
	result, err := solver.New(limits).Solve(ctx, g.position, looser)
	if errors.Is(err, solver.ErrFault) {
		return false, err
	}
	return result.Verdict == solver.Winnable, nil // a refusal would be of a game that was not asked about
}
