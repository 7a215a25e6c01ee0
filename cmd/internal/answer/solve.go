package answer

import (
	"cmp"
	"context"

	"klondike/cmd/internal/answer/words"
	"klondike/engine"
	"klondike/engine/notation"
	"klondike/engine/numbering"
	"klondike/solver"
	"klondike/solver/analysis"
)

// A SolveRequest asks whether a game can be won.
type SolveRequest struct {
	Question
	TryWorryBack bool // if it cannot, see whether worry-back would win it; only the answer's text says so

	Shortest bool             // prove that the win has the fewest moves
	Watch    func(solver.Par) // if not nil, is told how that proof is going
}

// A Solution says whether a game can be won, and how.
type Solution struct {
	game
	verdictJSON
	Moves   []string `json:"moves"`
	Nodes   int64    `json:"nodes"`
	Seconds float64  `json:"seconds"`
	*parKey

	result         solver.Result
	wantsWorryBack bool // the game is lost, and is won with worry-back
}

type verdictJSON struct {
	Verdict solver.Verdict `json:"verdict"`
	Reason  solver.Reason  `json:"reason,omitempty"`
}

// Solve decides a game, and shortens its win or proves the shortest.
func Solve(ctx context.Context, r SolveRequest) (a Solution, err error) {
	s, err := a.prepare(r.Question, everyCard)
	if err != nil {
		return a, err
	}
	ctx, release := withDeadline(ctx, r.Limits)
	defer release()
	if r.Shortest {
		a, err = a.solveShortest(ctx, s, r.Watch)
	} else {
		a.result, err = a.solveShort(ctx, s)
		a = a.solution(a.result)
	}
	if err == nil && r.TryWorryBack && a.Verdict == solver.Unwinnable {
		a.wantsWorryBack, err = a.worryBackWins(ctx, r.Limits, a.result)
	}
	return a, err
}

// solveShort solves the game, and shortens a win for as long as the context lasts.
func (g *game) solveShort(ctx context.Context, s *solver.Solver) (solver.Result, error) {
	result, err := solveWithin(ctx, s, g.position, g.Rules)
	if err != nil {
		return result, refusal(err)
	}
	if result.Verdict == solver.Winnable {
		result.Moves, err = analysis.Shorten(ctx, g.position, g.Rules, result.Moves)
	}
	return result, err
}

func (g *game) solution(r solver.Result) Solution {
	return Solution{
		game: *g, verdictJSON: verdictJSON{r.Verdict, r.Reason},
		Moves: moveNames(r.Moves), Nodes: r.Nodes, Seconds: r.Elapsed.Seconds(), result: r,
	}
}

// SeedRow is the Solution for a seed that was solved among many.
func SeedRow(seed numbering.Seed, rules engine.Rules, r solver.Result) Solution {
	g := game{Rules: rules}
	g.deal(seed)
	g.spell()
	return g.solution(r)
}

// ListedRow is like SeedRow, for the position at a line of a list.
func ListedRow(line int64, p engine.Position, rules engine.Rules, r solver.Result) Solution {
	rules.FaceUp = rules.FaceUp || p.FaceUpUnasked(rules)
	g := game{Line: line, Rules: rules, position: p}
	g.spell()
	return g.solution(r)
}

// Summary is the game and its verdict, without the moves.
func (a Solution) Summary(style words.Style) string {
	summary := a.heading() + style.Result(a.result)
	if par, asked := a.par(); asked {
		summary += words.Par(par)
	}
	if a.wantsWorryBack {
		summary += worryBackWinsLine
	}
	return summary
}

// Text is the summary, and the win in words.
func (a Solution) Text(style words.Style) string {
	if len(a.Moves) == 0 {
		return a.Summary(style)
	}
	return a.Summary(style) + "\n" + style.Moves(a.position, a.Rules, a.result.Moves)
}

// Win is the winning moves as a file holds them. The default notation is the plain one.
func (a Solution) Win(format notation.MoveFormat) (string, error) {
	text, err := notation.WriteMoves(cmp.Or(format, notation.Plain), a.position, a.Rules, a.result.Moves)
	return text + "\n", err
}
