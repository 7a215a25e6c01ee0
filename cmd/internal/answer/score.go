package answer

import (
	"cmp"
	"context"

	"klondike/engine"
	"klondike/solver"
	"klondike/solver/analysis"
)

type scoreJSON struct {
	Cards  int      `json:"cards"`
	Proved bool     `json:"proved"`
	AtMost int      `json:"at_most"`
	Moves  []string `json:"moves"`

	score solver.Score
}

func newScoreJSON(s *solver.Score) *scoreJSON {
	if s == nil {
		return nil
	}
	return &scoreJSON{s.Cards, s.Proved(), s.AtMost, names(s.Line), *s}
}

// WithScore is the solution with what is known of the best score. If the game is won, its win is the scoring line.
func (a Solution) WithScore(score solver.Score) Solution {
	if a.Verdict == solver.Winnable {
		score = solver.Score{Result: a.result, Cards: engine.DeckSize, AtMost: engine.DeckSize, Line: a.result.Moves}
	}
	a.Score = newScoreJSON(&score)
	return a
}

// solveScore solves the game, and proves its best score for as long as the limits allow. Its line is shortened.
func (g *game) solveScore(ctx context.Context, s *solver.Solver, withProof bool) (_ Solution, err error) {
	var score solver.Score
	if withProof {
		score, err = s.ScoreAndProve(ctx, g.position, g.Rules, solver.UntilFound)
	} else {
		score, err = s.Score(ctx, g.position, g.Rules)
	}
	if err == nil && score.Verdict != solver.Winnable {
		score, err = analysis.ShortenScore(ctx, g.position, g.Rules, score)
	}
	if err != nil {
		return Solution{game: *g}, fromSolver(err)
	}
	a, err := g.shortened(ctx, score.Result)
	score.Result = a.result
	return a.WithScore(score), err
}

// solveShortestOrScore gives the shortest win if there is one, and otherwise the best score.
func (g *game) solveShortestOrScore(ctx context.Context, s *solver.Solver, r SolveRequest) (Solution, error) {
	first, err := g.solveShortest(ctx, s, r.Watch)
	if err != nil || first.Verdict == solver.Winnable {
		return first.WithScore(solver.Score{}), err
	}
	a, err := g.solveScore(ctx, s, r.Proof)
	if err != nil {
		return a, err
	}
	if a.Verdict == solver.Winnable { // the search for the shortest win met a limit before it found one, so this is unproved
		a.result.Reason = cmp.Or(a.Reason, first.Reason)
	}
	return a.WithPar(solver.Par{Result: a.result}).WithScore(a.Score.score), nil
}
