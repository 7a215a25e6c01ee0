package api

import (
	"cmp"
	"context"
	"slices"

	"klondike/cmd/internal/answer"
)

// A command is what a request can ask for, and the keys that it takes beside id and command.
type command struct {
	keys []string
	run  func(context.Context, *request, answer.Question) (answer.Object, error)
}

var (
	ruleKeys     = []string{"rules", "draw", "passes", "face_up", "worry_back", "numbering"}
	limitKeys    = []string{"workers", "memory", "timeout", "max_nodes", "method"}
	gameKeys     = with(ruleKeys, "seed", "board", "after", "moves_format")
	questionKeys = with(gameKeys, limitKeys...)
)

func with(keys []string, more ...string) []string { return slices.Concat(keys, more) }

func (c command) searches() bool { return slices.Contains(c.keys, "timeout") }

var commands = map[string]command{
	"solve":   {with(questionKeys, "shortest", "score", "expect"), solve},
	"hint":    {with(questionKeys, "samples"), hint},
	"explain": {with(questionKeys, "moves", "fair"), explain},
	"play":    {questionKeys, play},
	"plan":    {questionKeys, plan},
	"verify":  {with(gameKeys, "moves"), verify},
	"deal":    {with(gameKeys, "format"), deal},
	"table":   {with(gameKeys, "entries", "every_card"), table},
	"find":    {slices.Concat(ruleKeys, limitKeys, []string{"from", "count", "difficulty", "shortest"}), find},
}

func solve(ctx context.Context, r *request, q answer.Question) (answer.Object, error) {
	a, err := answer.Solve(ctx, answer.SolveRequest{Question: q, Shortest: r.Shortest, Score: r.Score})
	if err == nil && r.Expect != nil {
		err = a.Expect(*r.Expect)
	}
	return a, err
}

func hint(ctx context.Context, r *request, q answer.Question) (answer.Object, error) {
	return answer.Hint(ctx, answer.HintRequest{Question: q, Samples: r.Samples})
}

func explain(ctx context.Context, r *request, q answer.Question) (answer.Object, error) {
	return answer.Explain(ctx, answer.ExplainRequest{Question: q, Moves: r.Moves.text("moves"), Fair: r.Fair})
}

func play(ctx context.Context, _ *request, q answer.Question) (answer.Object, error) {
	return answer.Play(ctx, q)
}

func plan(ctx context.Context, _ *request, q answer.Question) (answer.Object, error) {
	return answer.Plan(ctx, q)
}

func verify(_ context.Context, r *request, q answer.Question) (answer.Object, error) {
	if r.Moves == nil {
		return nil, answer.BadInputf(`verify needs "moves"`)
	}
	return answer.Verify(answer.VerifyRequest{Game: q.Game, Moves: *r.Moves.text("moves")})
}

func deal(_ context.Context, r *request, q answer.Question) (answer.Object, error) {
	return answer.Deal(answer.DealRequest{Game: q.Game, Format: r.Format})
}

func table(_ context.Context, r *request, q answer.Question) (answer.Object, error) {
	return answer.Lay(answer.TableRequest{Game: q.Game, Entries: r.Entries, EveryCard: r.EveryCard})
}

// find has one timeout for the whole request, where the command line has one for each deal.
func find(ctx context.Context, r *request, q answer.Question) (answer.Object, error) {
	ctx, release := q.WithDeadline(ctx)
	defer release()
	a, err := answer.Find(ctx, answer.FindRequest{
		From: string(r.From), Numbering: q.Numbering, Rules: q.Rules, Count: r.Count, Difficulty: r.Difficulty,
		Limits: q.Limits, Shortest: r.Shortest,
	}, func(answer.Found) error { return nil })
	return a, cmp.Or(err, a.Shortfall())
}
