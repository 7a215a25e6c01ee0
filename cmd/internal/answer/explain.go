package answer

import (
	"context"

	"klondike/cmd/internal/answer/words"
	"klondike/engine"
	"klondike/solver"
	"klondike/solver/analysis"
)

// An ExplainRequest asks why a game is lost.
type ExplainRequest struct {
	Moves *Text // if set, a game as it was played, in which to find the losing move
	Fair  bool  `json:"fair"` // judge those moves, or else a saved game's own, by what could be seen
}

// An Explanation gives the cause of a loss. Its verdict is that of the game's own position, before any of the moves.
type Explanation struct {
	game
	verdictJSON
	Review *reviewJSON `json:"review,omitempty"`
	*fairJSON
	AtMost    bool         `json:"chance_at_most,omitempty"` // of each decision
	Knot      *knotJSON    `json:"knot"`
	OutOfTime bool         `json:"knot_timeout,omitempty"`
	Easier    []easierJSON `json:"easier"`

	played    []engine.Move
	review    *analysis.Review     // nil unless moves were given, and every card is known
	fair      *analysis.FairReview // nil unless they are judged fairly
	explained engine.Position      // after the mistake, if there is one, and else the game's own
	cause     analysis.Explanation // of that position
}

type easierJSON struct {
	Rules engine.Rules `json:"rules"`
	verdictJSON
}

type reviewJSON struct {
	WinnableAfter   *int          `json:"winnable_after"`
	UnwinnableAfter *int          `json:"unwinnable_after"`
	Mistake         *string       `json:"mistake"`
	Better          *string       `json:"better"`
	Reason          solver.Reason `json:"reason,omitempty"`
}

// Explain says why a game is lost, or which move lost it.
func Explain(ctx context.Context, q Question, r ExplainRequest) (a Explanation, err error) {
	s, err := a.read(q, r)
	if err != nil {
		return a, err
	}
	ctx, release := WithDeadline(ctx, q.Limits)
	defer release()
	if err := a.investigate(ctx, s); err != nil {
		return a, fromSolver(err)
	}
	a.fillKeys()
	return a, nil
}

func (a *Explanation) read(q Question, r ExplainRequest) (*solver.Solver, error) {
	s, err := a.prepare(q, someUnseen)
	if err != nil {
		return nil, err
	}
	if r.Fair && r.Moves == nil {
		if q.Board == nil || q.After != nil || len(a.After) == 0 {
			return nil, BadInputf("--fair judges the moves of a game: give --moves, or a --file that was saved with some")
		}
		r.Moves = q.Board
	}
	if r.Moves == nil {
		return s, nil
	}
	a.played, err = a.readPlayed(r.Moves)
	if r.Fair || a.hasUnseen() { // with unseen cards, moves can be judged in no other way
		a.fair = new(analysis.FairReview)
	}
	if !a.hasUnseen() {
		a.review = new(analysis.Review)
	}
	return s, err
}

func (a *Explanation) investigate(ctx context.Context, s *solver.Solver) (err error) {
	a.explained = a.position
	if a.fair != nil {
		*a.fair, err = a.drawsShow().ReviewFairly(ctx, s, a.record.Start, a.Rules, a.movesSoFar(), a.played)
		if err != nil {
			return err
		}
	}
	if a.review != nil {
		*a.review, err = analysis.ReviewGame(ctx, s, a.position, a.Rules, a.played)
		if err != nil {
			return err
		}
		if a.review.Better != nil {
			a.explained, _ = a.position.After(a.Rules, a.played[:a.review.Lost]) // readMoves has checked them
		}
	}
	a.cause, err = analysis.Explain(ctx, s, a.explained, a.Rules)
	isProvedLost := a.review != nil && a.review.Lost == a.review.Kept+1 // by the review, even if a limit stopped Explain
	if isProvedLost && a.cause.Verdict == solver.Unknown {
		a.cause.OutOfTime = a.cause.Reason == solver.OutOfTime
		a.cause.Verdict, a.cause.Reason = solver.Unwinnable, ""
	}
	return err
}

func (a *Explanation) fillKeys() {
	a.verdictJSON = verdictJSON{a.cause.Verdict, a.cause.Reason}
	a.OutOfTime, a.Easier = a.cause.OutOfTime, []easierJSON{}
	if a.review != nil {
		a.Review = newReviewJSON(*a.review, a.played)
		if a.review.Kept != analysis.None {
			a.verdictJSON = verdictJSON{Verdict: solver.Winnable}
		}
	}
	a.AtMost = a.fair != nil && a.drawsShow() == analysis.TopCards
	a.Knot, a.fairJSON = newKnotJSON(a.cause.Knot), newFairJSON(a.fair)
	for _, easier := range a.cause.Easier {
		a.Easier = append(a.Easier, easierJSON{easier.Rules, verdictJSON{easier.Verdict, easier.Reason}})
	}
}

func newReviewJSON(review analysis.Review, played []engine.Move) *reviewJSON {
	count := func(moves int) *int {
		if moves == analysis.None {
			return nil
		}
		return &moves
	}
	object := &reviewJSON{WinnableAfter: count(review.Kept), UnwinnableAfter: count(review.Lost), Reason: review.Reason}
	if review.Better != nil {
		object.Mistake, object.Better = new(played[review.Lost-1].String()), new(review.Better.String())
	}
	return object
}

// Undecided reports whether a limit left the verdict, the losing move or a decision unknown.
func (a Explanation) Undecided() bool {
	open := a.Verdict == solver.Unknown && a.Reason != solver.UnseenCards
	return open || a.review != nil && a.review.Reason != "" || a.fair != nil && a.fair.Reason != ""
}

// Summary is the game and its verdict.
func (a Explanation) Summary(style words.Style) string {
	return a.heading() + style.Ruling(analysis.Ruling{Verdict: a.Verdict, Reason: a.Reason})
}

// Text is the summary, what became of the win, and why the game is lost.
func (a Explanation) Text(style words.Style) string {
	text := a.Summary(style)
	switch {
	case a.fair != nil:
		text += "\n" + style.FairReview(a.position, a.Rules, a.played, *a.fair) + words.UpperBounds(a.AtMost)
		if a.Verdict != solver.Unwinnable {
			return text // what only hindsight knows is left out
		}
	case a.Reason == solver.UnseenCards:
		text += "\nThe cards that have been seen are not found to lose it. hint gives a plan, and the chance of a win.\n"
	case a.review != nil:
		text += "\n" + style.Review(a.position, a.Rules, a.played, *a.review)
	case a.Verdict == solver.Winnable && !a.position.Won():
		text += "\nThere is no loss to explain. solve prints a win, and explain --moves finds where a game went wrong.\n"
	}
	if a.cause.Verdict == solver.Unwinnable {
		text += "\n" + style.Loss(a.explained, a.cause)
	}
	return text
}
