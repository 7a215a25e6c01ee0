package answer

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"klondike/cmd/internal/answer/words"
	"klondike/engine"
	"klondike/engine/proof"
	"klondike/solver"
)

// effort is how hard the solver is to look for a proof.
func (r SolveRequest) effort() solver.Effort {
	if r.Proof {
		return solver.UntilFound
	}
	return solver.Briefly
}

// checkLoss proves a loss that was found on the way to another answer.
func (a *Solution) checkLoss(ctx context.Context, s *solver.Solver, effort solver.Effort) error {
	again, err := s.SolveAndProve(ctx, a.position, a.Rules, effort)
	if again.Verdict == solver.Winnable {
		return fmt.Errorf("%w: it found the game both lost and won", solver.ErrFault)
	}
	a.result.Proof, a.Checked = again.Proof, new(again.Proof != nil)
	if a.Reason == "" && effort == solver.UntilFound {
		a.Reason = again.Reason.Within(ctx)
	}
	return fromSolver(err)
}

// WithProof is the solution with the text of its proof, if it is a loss. One that is not proved is then not a whole answer.
func (a Solution) WithProof() Solution {
	a.wantsProof = true
	if a.HasProof() {
		a.Proof = a.result.Proof.String()
	}
	return a
}

// HasProof reports whether the checker has accepted a proof of the loss, or of the best score.
func (a Solution) HasProof() bool { return a.result.Proof != nil }

// ProofFile is the proof, under comments that name its game. Without a proof, they say why there is none.
func (a Solution) ProofFile() string {
	file := "# " + strings.ReplaceAll(strings.TrimSpace(a.heading()), "\n", "\n# ") + "\n"
	if !a.HasProof() {
		return file + "# No proof: the verdict is " + words.Plain.Verdict(a.Verdict, a.Reason) + ".\n"
	}
	return file + a.Proof
}

// A ProofCheck says that a proof holds for a game.
type ProofCheck struct {
	game
	AtMost int `json:"at_most"`

	proof *proof.Proof
}

// VerifyProof checks a proof without the solver. If it can be read but does not hold, the request is unmet, and not bad.
func VerifyProof(ctx context.Context, g Game, text *Text) (a ProofCheck, err error) {
	if err := a.load(g, everyCard); err != nil {
		return a, err
	}
	a.proof, err = a.checkProof(ctx, text)
	if err == nil {
		a.AtMost = a.proof.AtMost
	}
	return a, err
}

func (g *game) checkProof(ctx context.Context, text *Text) (*proof.Proof, error) {
	p, err := readProof(text.Content)
	if err != nil {
		return nil, text.blame(err)
	}
	err = p.Check(ctx, &g.position, g.Rules)
	if failure, failed := errors.AsType[*proof.Failure](err); failed {
		return nil, unmetf("%s: line %d: %w (%v)", text.Name, p.Lines[failure.Claim-1].TextLine, failure, g.Rules)
	}
	return p, err
}

// readProof takes a proof's text, or an answer in JSON that has one.
func readProof(file string) (*proof.Proof, error) {
	text, err := io.ReadAll(Decoded(strings.NewReader(file)))
	if err != nil {
		return nil, err
	}
	var object struct{ Proof string }
	if json.Unmarshal(text, &object) != nil {
		return proof.Parse(string(text))
	} else if object.Proof == "" {
		return nil, errors.New(`it is JSON with no "proof", which solve gives only for a loss, and only under --proof`)
	}
	return proof.Parse(object.Proof)
}

// Text confirms the proof.
func (a ProofCheck) Text(words.Style) string {
	claim := "the game cannot be won"
	if a.AtMost < engine.DeckSize-1 {
		claim = "no line gets more than " + words.Count(a.AtMost, "card") + " up, so " + claim
	}
	return a.heading() + "The proof holds, in " + words.Count(a.proof.Cases(), "case") + ": " + claim + ".\n"
}
