package answer

import (
	"context"
	"fmt"
	"math"

	"klondike/cmd/internal/answer/words"
	"klondike/solver"
	"klondike/solver/analysis"
)

// A HintRequest asks what to play. Its board may have unseen cards.
type HintRequest struct {
	Question
	Samples int // ways that the unseen cards could lie
}

// DefaultSamples is enough for a share to within about ten points.
const DefaultSamples = 100

const maxSamples = 10_000

// Advice is the outlook after every legal move, and the one to play.
type Advice struct {
	game
	tallyJSON
	Samples int           `json:"samples,omitempty"`
	Best    *string       `json:"best"`
	Moves   []outlookJSON `json:"moves"`
	Score   *scoreJSON    `json:"score,omitempty"`
	*planJSON

	advice analysis.Hint
}

type outlookJSON struct {
	Move string `json:"move"`
	tallyJSON
}

// A tallyJSON has a verdict if every card is known, and otherwise a share.
type tallyJSON struct {
	Verdict  *solver.Verdict `json:"verdict,omitempty"`
	WinShare *float64        `json:"win_share,omitempty"`
	Unknown  int             `json:"unknown,omitempty"` // samples that a limit left open
	Reason   solver.Reason   `json:"reason,omitempty"`
}

// Undecided reports whether there was a verdict to give, and a limit left it unknown.
func (t tallyJSON) Undecided() bool { return t.Verdict != nil && *t.Verdict == solver.Unknown }

// Hint judges every legal move, and recommends one.
func Hint(ctx context.Context, r HintRequest) (a Advice, err error) {
	if r.Samples < 1 || r.Samples > maxSamples {
		return a, BadInputf("samples must be from 1 to %d, not %d", maxSamples, r.Samples)
	}
	s, err := a.prepare(r.Question, someUnseen)
	if err != nil {
		return a, err
	}
	ctx, release := withDeadline(ctx, r.Limits)
	defer release()
	if a.advice, err = a.drawsShow().Hint(ctx, s, a.position, a.Rules, r.Samples); err != nil {
		return a, refusal(err)
	}

	a.Samples, a.Moves = a.advice.Samples, []outlookJSON{}
	a.tallyJSON = a.tally(a.advice.Tally)
	if a.advice.Best != nil {
		a.Best = new(a.advice.Best.String())
	}
	if a.advice.Score != nil {
		a.Score = newScoreJSON(*a.advice.Score)
	}
	if plan := a.advice.Plan; plan != nil {
		if a.planJSON = newPlanJSON(*plan); plan.Loss != nil {
			a.Verdict = &plan.Loss.Verdict
		}
	}
	for _, outlook := range a.advice.Moves {
		a.Moves = append(a.Moves, outlookJSON{outlook.Move.String(), a.tally(outlook.Tally)})
	}
	return a, nil
}

// rounded is a chance to four places, which is more than is known of it.
func rounded(chance float64) float64 { return math.Round(chance*1e4)/1e4 + 0 } // adding 0 turns -0 into 0

func (a Advice) tally(t analysis.Tally) tallyJSON {
	if a.Samples > 0 {
		return tallyJSON{WinShare: new(t.Share()), Unknown: t.Unknown, Reason: t.Reason}
	}
	return tallyJSON{Verdict: new(t.Verdict()), Reason: t.Reason}
}

// Text is the board, each move's outlook, and the recommendation.
func (a Advice) Text(style words.Style) string {
	text := a.heading() + "\n" + style.Advice(a.position, a.Rules, a.advice)
	if a.Unknown > 0 {
		text += fmt.Sprintf("The position is %s in %d of %s, so its share may be higher.\n",
			style.Verdict(solver.Unknown, a.Reason), a.Unknown, words.Count(a.Samples, "sample"))
	}
	return text
}
