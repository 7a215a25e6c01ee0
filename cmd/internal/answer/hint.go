package answer

import (
	"context"
	"fmt"
	"math"

	"klondike/cmd/internal/answer/words"
	"klondike/solver"
	"klondike/solver/analysis"
)

// A HintRequest asks what to play. Its game may have unseen cards.
type HintRequest struct {
	Samples int `json:"samples"` // layouts of the unseen cards to solve
}

// DefaultSamples is enough to know the share of winnable layouts to within about ten points.
const DefaultSamples = 100

const maxSamples = 10_000

// Hints are what becomes of the game after each legal move, and the move to play.
type Hints struct {
	game
	tallyJSON
	Samples int        `json:"samples,omitempty"`
	Best    *string    `json:"best"`
	Moves   []moveJSON `json:"moves"`
	Score   *scoreJSON `json:"score,omitempty"`
	*planJSON

	hint analysis.Hint
}

type moveJSON struct {
	Move string `json:"move"`
	tallyJSON
}

// A tallyJSON has a verdict if every card is known, and otherwise the share of the samples that are winnable.
type tallyJSON struct {
	Verdict  *solver.Verdict `json:"verdict,omitempty"`
	WinShare *float64        `json:"win_share,omitempty"`
	Unknown  int             `json:"unknown,omitempty"` // samples that a limit left open
	Reason   solver.Reason   `json:"reason,omitempty"`
}

// Undecided reports whether there was a verdict to give, and a limit left it unknown.
func (t tallyJSON) Undecided() bool { return t.Verdict != nil && *t.Verdict == solver.Unknown }

// Hint judges every legal move, and recommends one. It uses every card that the game names, face down or not.
func Hint(ctx context.Context, q Question, r HintRequest) (a Hints, err error) {
	if r.Samples < 1 || r.Samples > maxSamples {
		return a, BadInputf("samples must be from 1 to %d, not %d", maxSamples, r.Samples)
	}
	err = a.search(ctx, q, someUnseen, func(ctx context.Context, s *solver.Solver) (err error) {
		a.hint, err = a.drawsShow().Hint(ctx, s, a.position, a.Rules, r.Samples)
		return fromSolver(err)
	})
	a.Samples, a.Score, a.Moves = a.hint.Samples, newScoreJSON(a.hint.Score), []moveJSON{}
	a.tallyJSON = a.tally(a.hint.Tally)
	if a.hint.Best != nil {
		a.Best = new(a.hint.Best.String())
	}
	for _, after := range a.hint.Moves {
		a.Moves = append(a.Moves, moveJSON{after.Move.String(), a.tally(after.Tally)})
	}
	if plan := a.hint.Plan; plan != nil {
		a.planJSON = newPlanJSON(a.position, a.Rules, *plan)
		if plan.Loss != nil {
			a.Verdict = &plan.Loss.Verdict
		}
	}
	return a, err
}

// rounded is a chance to four places, which is more than is known of it.
func rounded(chance float64) float64 { return math.Round(chance*1e4)/1e4 + 0 } // adding 0 turns -0 into 0

func (a Hints) tally(t analysis.Tally) tallyJSON {
	if a.Samples > 0 {
		return tallyJSON{WinShare: new(t.Share()), Unknown: t.Unknown, Reason: t.Reason}
	}
	return tallyJSON{Verdict: new(t.Verdict()), Reason: t.Reason}
}

// Text is the board, the verdict or the share after each move, and the recommendation.
func (a Hints) Text(style words.Style) string {
	text := a.heading() + "\n" + style.Hint(a.position, a.Rules, a.hint)
	if a.Unknown > 0 {
		text += fmt.Sprintf("The position is %s in %d of %s, so its share may be higher.\n",
			style.Verdict(solver.Unknown, a.Reason), a.Unknown, words.Count(a.Samples, "sample"))
	}
	return text
}
