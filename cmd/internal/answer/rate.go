package answer

import (
	"cmp"
	"context"

	"klondike/cmd/internal/answer/words"
	"klondike/engine"
	"klondike/solver"
	"klondike/solver/analysis"
)

// A RateRequest asks for the grade of one deal.
type RateRequest struct {
	Shortest bool `json:"shortest"` // prove the par, and give that as the length
}

// A Rating is a deal's grade. Only a winnable deal has one, and a limit may leave a part of it null.
type Rating struct {
	game
	verdictJSON
	Difficulty *analysis.Difficulty `json:"difficulty"`
	SimpleWins *analysis.SimpleWins `json:"simple_wins"`
	FairWin    *bool                `json:"fair_win"`
	Length     *int                 `json:"length"`
	*parKey

	par *solver.Par
}

// Rate grades a game. The proof of the par comes last, so that a limit which stops it leaves the rest whole.
func Rate(ctx context.Context, q Question, r RateRequest) (a Rating, err error) {
	if r.Shortest {
		a.parKey = new(parKey)
	}
	err = a.search(ctx, q, everyCard, func(timed context.Context, s *solver.Solver) error {
		result, err := s.Solve(timed, a.position, a.Rules)
		a.verdictJSON = verdictJSON{result.Verdict, result.Reason.Within(timed)}
		if err != nil || result.Verdict != solver.Winnable {
			return fromSolver(err)
		}
		wins, err := analysis.CountSimpleWins(ctx, a.position, a.Rules) // too quick to be worth a limit
		if err != nil {
			return fromSolver(err)
		}
		a.SimpleWins, a.Difficulty = &wins, new(wins.Difficulty())
		if err := a.measure(timed, result.Moves); err != nil {
			return fromSolver(err)
		}
		return fromSolver(cmp.Or(a.playFairly(timed, s), a.provePar(timed, s)))
	})
	return a, err
}

func (a *Rating) measure(ctx context.Context, win []engine.Move) error {
	short, err := analysis.Shorten(ctx, a.position, a.Rules, win)
	if ctx.Err() == nil { // or else it is the length of a win that may be far from short
		a.Length = new(len(short))
	}
	return err
}

func (a *Rating) playFairly(ctx context.Context, s *solver.Solver) error {
	out, err := analysis.Play(ctx, s, a.record.Start, a.Rules, a.movesSoFar())
	a.Reason = out.Reason
	if ctx.Err() != nil { // a player in a hurry may win where the real one does not
		a.Reason = solver.Interrupted.Within(ctx)
	} else if out.Reason == "" {
		a.FairWin = new(out.Cards == engine.DeckSize)
	}
	return err
}

// provePar does nothing unless the par was asked for.
func (a *Rating) provePar(ctx context.Context, s *solver.Solver) error {
	if a.parKey == nil || a.Length == nil {
		return nil
	}
	par, err := s.Shortest(ctx, a.position, a.Rules, nil)
	par.Reason = par.Reason.Within(ctx)
	if par.Verdict == solver.Winnable {
		*a.Length = min(*a.Length, len(par.Moves))
	} else { // the limit came before even the verdict, so all that is known is that each card takes a move to go up
		par.AtLeast = engine.DeckSize - a.position.CardsUp()
	}
	a.par, a.Shortest, a.Reason = &par, &parJSON{par.Proved(), par.AtLeast}, cmp.Or(a.Reason, par.Reason)
	return err
}

// Undecided reports whether a limit left any of the answer open.
func (a Rating) Undecided() bool { return a.Reason != "" }

// Text is the verdict, and a line for each part of the grade.
func (a Rating) Text(style words.Style) string {
	if a.Verdict != solver.Winnable {
		return a.heading() + style.Ruling(a.Verdict, a.Reason, nil) + "Only a deal that can be won has a grade.\n"
	}
	return a.heading() + style.Ruling(a.Verdict, "", nil) + style.Grade(words.Grade{
		SimpleWins: *a.SimpleWins, FairWin: a.FairWin, Length: a.Length, Par: a.par, Reason: a.Reason,
	})
}
