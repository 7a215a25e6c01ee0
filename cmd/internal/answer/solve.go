package answer

import (
	"cmp"
	"context"
	"fmt"
	"strings"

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

	Score    bool             // prove the most cards that can be got up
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
	Score *scoreJSON `json:"score,omitempty"`

	result         solver.Result
	wantsWorryBack bool // the game is lost, and is won with worry-back
}

type verdictJSON struct {
	Verdict solver.Verdict `json:"verdict"`
	Reason  solver.Reason  `json:"reason,omitempty"`
}

// Solve decides a game, shortens its win, and proves what else was asked for.
func Solve(ctx context.Context, r SolveRequest) (a Solution, err error) {
	s, err := a.prepare(r.Question, everyCard)
	if err != nil {
		return a, err
	}
	ctx, release := withDeadline(ctx, r.Limits)
	defer release()
	switch {
	case r.Shortest && r.Score:
		a, err = a.solveBoth(ctx, s, r.Watch)
	case r.Shortest:
		a, err = a.solveShortest(ctx, s, r.Watch)
	case r.Score:
		a, err = a.solveScore(ctx, s)
	default:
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
	return g.shorten(ctx, result)
}

func (g *game) shorten(ctx context.Context, result solver.Result) (_ solver.Result, err error) {
	if result.Verdict == solver.Winnable {
		result.Moves, err = analysis.Shorten(ctx, g.position, g.Rules, result.Moves)
	}
	return result, err
}

func (g *game) solution(r solver.Result) Solution {
	return Solution{
		game: *g, verdictJSON: verdictJSON{r.Verdict, r.Reason},
		Moves: names(r.Moves), Nodes: r.Nodes, Seconds: r.Elapsed.Seconds(), result: r,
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

// Unfinished reports whether a limit left the verdict unknown, or left unproved what else was asked for.
func (a Solution) Unfinished() bool {
	par, asked := a.par()
	return a.Verdict == solver.Unknown || asked && !par.Proved() || a.Score != nil && !a.Score.Proved
}

// Expect is an error if another verdict was reached.
func (a Solution) Expect(want solver.Verdict) error {
	if a.Verdict == want || a.Verdict == solver.Unknown {
		return nil
	}
	return Unmet(fmt.Errorf("expected %v, but the verdict is %v", want, a.Verdict))
}

// HasLine reports whether there is a win or a scoring line to write. Either may have no moves.
func (a Solution) HasLine() bool { return a.Verdict == solver.Winnable || a.Score != nil }

// Length is the number of moves in that line.
func (a Solution) Length() int { return len(a.line()) }

func (a Solution) line() []engine.Move {
	if a.Score != nil {
		return a.Score.score.Line
	}
	return a.result.Moves
}

// Summary is the game and its verdict, without the moves.
func (a Solution) Summary(style words.Style) string {
	summary := a.heading() + style.Result(a.result)
	if par, asked := a.par(); asked {
		summary += words.Par(par)
	}
	if a.Score != nil {
		summary += words.Score(a.Score.score, a.Rules)
	}
	if a.wantsWorryBack {
		summary += worryBackWinsLine
	}
	if a.Score == nil && a.Verdict == solver.Unwinnable {
		summary += "For the most cards that can be got up, add --score.\n"
	}
	return summary
}

// Text is the summary, and the line in words.
func (a Solution) Text(style words.Style) string {
	if a.Length() == 0 {
		return a.Summary(style)
	}
	return a.Summary(style) + "\n" + style.Moves(a.position, a.Rules, a.line())
}

// MoveList is the line as a file holds it. The default notation is the plain one.
//
// Without a line, a comment says which game has no win, and why. In another program's notation the list is then empty,
// since that program might read the letters of a comment as moves.
func (a Solution) MoveList(format notation.MoveFormat) (string, error) {
	format = cmp.Or(format, notation.Plain)
	if !a.HasLine() && format == notation.Plain {
		game := strings.ReplaceAll(a.heading(), "\n", ". ")
		return fmt.Sprintf("# %sNo win: the verdict is %s.\n", game, words.Plain.Verdict(a.Verdict, a.Reason)), nil
	} else if !a.HasLine() {
		return "", nil
	}
	text, err := notation.WriteMoves(format, a.position, a.Rules, a.line())
	return text + "\n", err
}
