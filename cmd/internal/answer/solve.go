package answer

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"klondike/cmd/internal/answer/words"
	"klondike/engine"
	"klondike/engine/notation"
	"klondike/solver"
	"klondike/solver/analysis"
)

// A SolveRequest asks whether a game can be won.
type SolveRequest struct {
	Shortest bool `json:"shortest"` // prove that the win has the fewest moves
	Score    bool `json:"score"`    // prove the most cards that can be got up
	Proof    bool `json:"proof"`    // give the proof of a loss, or of that score, however long it takes to find

	VerdictOnly bool `json:"verdict_only"` // give the win as it was found, and look for no proof of a loss

	Watch        func(solver.Par) // if not nil, is told how the proof of the shortest win is going
	TryWorryBack bool             // if the game is lost, see whether worry-back would win it; only the answer's text says so
}

// A Solution says whether a game can be won, and how.
type Solution struct {
	game
	verdictJSON
	Moves   []string `json:"moves"`
	Nodes   int64    `json:"nodes"`
	Seconds float64  `json:"seconds"`
	*parKey
	Score   *scoreJSON `json:"score,omitempty"`
	Checked *bool      `json:"checked,omitempty"` // of a loss
	Proof   string     `json:"proof,omitempty"`

	result            solver.Result
	par               *solver.Par // nil unless the shortest win was asked for, and there is a win
	winsWithWorryBack bool
	wantsProof        bool
	isVerdictOnly     bool
}

type verdictJSON struct {
	Verdict solver.Verdict `json:"verdict"`
	Reason  solver.Reason  `json:"reason,omitempty"`
}

// Solve decides a game, shortens its win, and proves what else was asked for.
func Solve(ctx context.Context, q Question, r SolveRequest) (a Solution, err error) {
	if r.VerdictOnly {
		return solveVerdictOnly(ctx, q, r)
	}
	err = a.search(ctx, q, everyCard, func(ctx context.Context, s *solver.Solver) (err error) {
		switch {
		case r.Shortest && r.Score:
			a, err = a.solveShortestOrScore(ctx, s, r)
		case r.Shortest:
			a, err = a.solveShortest(ctx, s, r.Watch)
		case r.Score:
			a, err = a.solveScore(ctx, s, r.Proof)
		default:
			a, err = a.solve(ctx, s, r.effort())
		}
		isUntried := r.Shortest && !r.Score || r.Score && !r.Proof // by the search that has just been made
		if err == nil && a.Verdict == solver.Unwinnable && isUntried {
			err = a.checkLoss(ctx, s, r.effort())
		}
		if r.Proof {
			a = a.WithProof()
		}
		if err == nil && r.TryWorryBack && a.Verdict == solver.Unwinnable {
			a.winsWithWorryBack, err = a.worryBackWins(ctx, q.Limits, a.result)
		}
		return err
	})
	return a, err
}

func solveVerdictOnly(ctx context.Context, q Question, r SolveRequest) (a Solution, err error) {
	if r.Shortest || r.Score || r.Proof {
		return a, BadInputf("--verdict-only (verdict_only) gives no shortest win, score or proof: leave one of them out")
	}
	err = a.search(ctx, q, everyCard, func(ctx context.Context, s *solver.Solver) error {
		result, err := s.Solve(ctx, a.position, a.Rules)
		result.Reason = result.Reason.Within(ctx)
		a = a.solution(result)
		a.isVerdictOnly = true
		return fromSolver(err)
	})
	return a, err
}

func (g *game) solve(ctx context.Context, s *solver.Solver, effort solver.Effort) (Solution, error) {
	result, err := s.SolveAndProve(ctx, g.position, g.Rules, effort)
	if err != nil {
		return Solution{game: *g}, fromSolver(err)
	}
	if result.Verdict == solver.Unwinnable && effort != solver.UntilFound {
		result.Reason = "" // all that was asked for is answered
	}
	return g.shortened(ctx, result)
}

// shortened is the Solution for a result that has just been reached. It shortens a win for as long as the context lasts.
func (g *game) shortened(ctx context.Context, result solver.Result) (_ Solution, err error) {
	result.Reason = result.Reason.Within(ctx)
	if result.Verdict == solver.Winnable {
		result.Moves, err = analysis.Shorten(ctx, g.position, g.Rules, result.Moves)
	}
	return g.solution(result), err
}

func (g *game) solution(r solver.Result) Solution {
	a := Solution{
		game: *g, verdictJSON: verdictJSON{r.Verdict, r.Reason},
		Moves: names(r.Moves), Nodes: r.Nodes, Seconds: r.Elapsed.Seconds(), result: r,
	}
	if r.Verdict == solver.Unwinnable {
		a.Checked = new(r.Proof != nil)
	}
	return a
}

// Undecided reports whether a limit left the verdict unknown, or left unproved what else was asked for.
func (a Solution) Undecided() bool {
	lacksProof := a.wantsProof && a.Verdict == solver.Unwinnable && !a.HasProof()
	return a.Verdict == solver.Unknown || lacksProof || a.par != nil && !a.par.Proved() || a.Score != nil && !a.Score.Proved
}

// Expect is an error if another verdict was reached.
func (a Solution) Expect(want solver.Verdict) error {
	if a.Verdict == want || a.Verdict == solver.Unknown {
		return nil
	}
	return unmetf("expected %v, but the verdict is %v", want, a.Verdict)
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
	summary := a.heading() + style.Ruling(a.Verdict, a.Reason, new(len(a.result.Moves)))
	if a.isVerdictOnly {
		return summary + words.VerdictOnly(a.Verdict)
	}
	if a.par != nil {
		summary += words.Par(*a.par)
	}
	if a.Score != nil {
		summary += words.Score(a.Score.score, a.Rules)
	}
	if a.Verdict == solver.Unwinnable {
		summary += words.Checked(a.result.Proof, a.Reason, a.wantsProof)
	}
	if a.winsWithWorryBack {
		summary += "It can be won with --worry-back, which many programs allow: cards come back from the foundations.\n"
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
	if err != nil {
		return "", err
	}
	return text + "\n", nil
}
