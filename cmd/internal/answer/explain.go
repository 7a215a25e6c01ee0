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

	SaveFormula FormulaSaver // if set, is called before the search, so that a SAT solver need not wait for that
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

	Argument     *argumentJSON `json:"argument"`
	ProofCases   int           `json:"proof_cases,omitempty"` // if they are too many for an argument
	FewestPasses *int          `json:"fewest_passes"`

	reviews   bool // some moves were given, though the list may be empty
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

type knotJSON struct {
	knotPartJSON
	Parts []knotPartJSON `json:"parts"`
}

type knotPartJSON struct {
	Cards   []string `json:"cards"`
	Reasons []string `json:"reasons"`
}

func newKnotJSON(knot *analysis.Knot) *knotJSON {
	if knot == nil {
		return nil
	}
	object := &knotJSON{knotPartJSON: knotPartJSON{names(knot.Cards()), knot.Reasons(engine.Card.String)}}
	for _, part := range knot.Parts(engine.Card.String) {
		object.Parts = append(object.Parts, knotPartJSON{names(part.Cards), part.Reasons})
	}
	return object
}

type argumentJSON struct {
	Cases     int      `json:"cases"`
	Sentences []string `json:"sentences"`
}

func newArgumentJSON(e analysis.Explanation) *argumentJSON {
	if e.Knot == nil {
		return nil
	}
	sentences := e.Knot.Reasons(engine.Card.String)
	if e.IsLostToTheLimit() {
		sentences = append([]string{words.LostToTheLimit(e)}, sentences...)
	}
	return &argumentJSON{e.Knot.Cases(), sentences}
}

// Explain says why a game is lost, or which move lost it.
func Explain(ctx context.Context, q Question, r ExplainRequest) (a Explanation, err error) {
	err = a.search(ctx, q, someUnseen, func(ctx context.Context, s *solver.Solver) error {
		if err := a.readReviewed(q.Game, r); err != nil {
			return err
		}
		if err := a.offerFormula(ctx, r.SaveFormula); err != nil {
			return err
		}
		return fromSolver(a.investigate(ctx, s, r.Fair))
	})
	a.fillKeys()
	return a, err
}

func (a *Explanation) readReviewed(g Game, r ExplainRequest) (err error) {
	if r.Fair && r.Moves == nil {
		if g.Board == nil || g.After != nil || len(a.After) == 0 {
			return BadInputf("--fair judges the moves of a game: give --moves, or a --file that was saved with some")
		}
		r.Moves = g.Board
	}
	if r.Moves != nil {
		a.reviews = true
		a.played, err = a.readPlayed(r.Moves)
	}
	return err
}

func (a *Explanation) investigate(ctx context.Context, s *solver.Solver, fairly bool) (err error) {
	a.explained = a.position
	if a.reviews && (fairly || a.hasUnseen()) { // with unseen cards, moves can be judged in no other way
		fair, err := a.drawsShow().ReviewFairly(ctx, s, a.record.Start, a.Rules, a.movesSoFar(), a.played)
		if err != nil {
			return err
		}
		a.fair = &fair
	}
	if a.reviews && !a.hasUnseen() {
		review, err := analysis.ReviewGame(ctx, s, a.position, a.Rules, a.played)
		if err != nil {
			return err
		}
		a.review = &review
		if review.Better != nil {
			a.explained, _ = a.position.After(a.Rules, a.played[:review.Lost]) // readMoves has checked them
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
	a.Knot, a.fairJSON = newKnotJSON(a.cause.Knot), newFairJSON(a.fair, a.played)
	a.Argument, a.ProofCases = newArgumentJSON(a.cause), a.cause.ProofCases
	if a.cause.FewestPasses > 0 {
		a.FewestPasses = &a.cause.FewestPasses
	}
	for _, easier := range a.cause.Easier {
		a.Easier = append(a.Easier, easierJSON{easier.Rules, verdictJSON{easier.Verdict, easier.Reason}})
	}
}

// Undecided reports whether a limit left the verdict, the losing move or a decision unknown.
func (a Explanation) Undecided() bool {
	open := a.Verdict == solver.Unknown && a.Reason != solver.UnseenCards
	return open || a.review != nil && a.review.Reason != "" || a.fair != nil && a.fair.Reason != ""
}

// Summary is the game and its verdict.
func (a Explanation) Summary(style words.Style) string {
	return a.heading() + style.Ruling(a.Verdict, a.Reason, nil)
}

// Text is the summary, what became of the win, and why the game is lost.
func (a Explanation) Text(style words.Style) string {
	text := a.Summary(style)
	switch {
	case a.fair != nil:
		text += "\n" + style.FairReview(a.position, a.Rules, a.played, *a.fair)
		if a.AtMost {
			text += "Only the top card of a draw was seen, so each chance is at most what is given.\n"
		}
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
