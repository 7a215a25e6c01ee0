package api

import (
	"cmp"
	"context"

	"klondike/cmd/internal/answer"
	"klondike/solver"
)

// commands has each command's request, with its defaults.
var commands = map[string]request{
	"solve":   solveRequest{},
	"hint":    hintRequest{HintRequest: answer.HintRequest{Samples: answer.DefaultSamples}},
	"explain": explainRequest{},
	"play":    playRequest{},
	"rate":    rateRequest{},
	"plan":    planRequest{},
	"verify":  verifyRequest{},
	"deal":    dealRequest{},
	"table":   tableRequest{},
	"find":    findRequest{From: answer.DefaultFrom, FindRequest: answer.FindRequest{Count: answer.DefaultCount}},
}

// needNoGame is the commands that may come with no seed, board or piles.
var needNoGame = []string{"table", "find"}

type solveRequest struct {
	questionKeys
	answer.SolveRequest
	Expect *solver.Verdict `json:"expect"`
}

func (r solveRequest) ask(ctx context.Context, q answer.Question) (answer.Object, error) {
	a, err := answer.Solve(ctx, q, r.SolveRequest)
	if err == nil && r.Expect != nil {
		err = a.Expect(*r.Expect)
	}
	return a, err
}

type hintRequest struct {
	questionKeys
	answer.HintRequest
	Fair bool `json:"fair"`
	answer.PlanRequest
}

func (r hintRequest) ask(ctx context.Context, q answer.Question) (answer.Object, error) {
	switch {
	case r.Fair && r.Samples != answer.DefaultSamples:
		return nil, answer.BadInputf(`a "fair" hint has no shares, so it takes no "samples"`)
	case r.Fair:
		return answer.Plan(ctx, q, r.PlanRequest)
	case r.StockSeen:
		return nil, answer.BadInputf(`"stock_seen" is for a "fair" hint: any other uses every card that the game names`)
	}
	if err := atMost("samples", r.Samples, mostSamples); err != nil {
		return nil, err
	}
	return answer.Hint(ctx, q, r.HintRequest)
}

type explainRequest struct {
	questionKeys
	Played *answer.MoveList `json:"moves"`
	answer.ExplainRequest
}

func (r explainRequest) ask(ctx context.Context, q answer.Question) (answer.Object, error) {
	r.Moves = r.Played.Text("moves")
	return answer.Explain(ctx, q, r.ExplainRequest)
}

type playRequest struct{ questionKeys }

func (playRequest) ask(ctx context.Context, q answer.Question) (answer.Object, error) {
	return answer.Play(ctx, q)
}

type rateRequest struct {
	questionKeys
	answer.RateRequest
}

func (r rateRequest) ask(ctx context.Context, q answer.Question) (answer.Object, error) {
	return answer.Rate(ctx, q, r.RateRequest)
}

type planRequest struct {
	questionKeys
	answer.PlanRequest
}

func (r planRequest) ask(ctx context.Context, q answer.Question) (answer.Object, error) {
	return answer.Plan(ctx, q, r.PlanRequest)
}

type verifyRequest struct {
	gameKeys
	Moves *answer.MoveList `json:"moves"`
	Proof *string          `json:"proof"`
}

func (r verifyRequest) ask(ctx context.Context, q answer.Question) (answer.Object, error) {
	if (r.Moves == nil) == (r.Proof == nil) {
		return nil, answer.BadInputf(`verify needs "moves" or a "proof", and not both`)
	} else if r.Proof != nil {
		return answer.VerifyProof(ctx, q.Game, &answer.Text{Name: "proof", Content: *r.Proof})
	}
	return answer.Verify(q.Game, r.Moves.Text("moves"))
}

type dealRequest struct {
	gameKeys
	answer.DealRequest
}

func (r dealRequest) ask(_ context.Context, q answer.Question) (answer.Object, error) {
	return answer.Deal(q.Game, r.DealRequest)
}

type tableRequest struct {
	gameKeys
	answer.TableRequest
}

func (r tableRequest) ask(_ context.Context, q answer.Question) (answer.Object, error) {
	if err := atMost("entries", len(r.Entries), mostEntries); err != nil {
		return nil, err
	}
	return answer.SetTable(q.Game, r.TableRequest)
}

type findRequest struct {
	ruleKeys
	limitKeys
	From seed `json:"from"`
	answer.FindRequest
}

// ask has one timeout for the whole request, where the command line has one for each deal.
func (r findRequest) ask(ctx context.Context, q answer.Question) (answer.Object, error) {
	if err := atMost("count", r.Count, mostSeeds); err != nil {
		return nil, err
	}
	ctx, release := answer.WithDeadline(ctx, q.Limits)
	defer release()
	q.Seed = string(r.From)
	a, err := answer.Find(ctx, q, r.FindRequest, func(answer.Rated) error { return nil })
	return a, cmp.Or(err, a.Shortfall())
}
