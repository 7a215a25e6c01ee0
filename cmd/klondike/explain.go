package main

import (
	"context"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"klondike/cmd/klondike/internal/files"
	"klondike/cmd/klondike/internal/view"
	"klondike/engine"
	"klondike/solver"
	"klondike/solver/analysis"
)

type explainCommand struct {
	questionFlags
	moves, cnf string
}

func newExplainCommand() *cobra.Command {
	var c explainCommand
	cmd := &cobra.Command{
		Use:   "explain",
		Short: "Say why a deal is lost, or which move lost it",
		Long: `Say why a deal is lost: mark a small knot of cards that cannot be freed, and say whether looser rules would win.
With --moves, find the move that threw the win away, give one that kept it, and explain the position after it.

--timeout is for the whole answer, and --max-nodes for each position solved on the way.`,
		Example: `  klondike explain 1
  klondike explain 2 --moves my-game.txt
  klondike explain 1 --cnf - | cadical -q`,
		RunE: c.run,
	}
	c.register(cmd)
	cmd.Flags().StringVar(&c.moves, "moves", "", "find the losing move among those in `PATH`")
	cmd.Flags().StringVar(&c.cnf, "cnf", "", "write the question to `PATH` as DIMACS, for any SAT solver")
	return cmd
}

// An account is all that explain has found out about a game.
type account struct {
	game
	analysis.Explanation                  // of the position after the mistake, if there is one, and else of the game's own
	played               []engine.Move    // under --moves
	review               *analysis.Review // likewise
	explained            engine.Position
}

func (c *explainCommand) run(cmd *cobra.Command, args []string) error {
	if c.asJSON && c.cnf == files.Standard {
		return badInputf("--json and --cnf - cannot share standard output")
	}
	g, s, err := c.prepare(cmd, args)
	if err != nil {
		return err
	}
	a := account{game: g, explained: g.position}
	if cmd.Flags().Changed("moves") {
		a.review = new(analysis.Review)
		if a.played, err = c.readMoves(cmd.Context(), c.moves, g); err != nil {
			return err
		}
	}
	if cmd.Flags().Changed("cnf") {
		if err := c.files.Write(c.cnf, func(w io.Writer) error { return analysis.WriteCNF(w, g.position, g.rules) }); err != nil {
			return err
		}
	}

	ctx, release := c.withDeadline(cmd.Context())
	defer release()
	if err := a.investigate(ctx, s); err != nil {
		return badInput(err)
	}
	switch {
	case c.asJSON:
		err = writeJSON(os.Stdout, newExplainJSON(&a))
	case c.cnf == files.Standard:
		fmt.Fprint(os.Stderr, g.heading(), view.Ruling(a.verdict()))
	default:
		_, err = fmt.Print(a.text())
	}
	if err != nil {
		return err
	}
	if a.review != nil && a.review.Reason != "" {
		return outcome(cmd.Context(), solver.Unknown)
	}
	return outcome(cmd.Context(), a.verdict().Verdict)
}

func (a *account) investigate(ctx context.Context, s *solver.Solver) (err error) {
	if a.review != nil {
		if *a.review, err = analysis.ReviewGame(ctx, s, a.position, a.rules, a.played); err != nil {
			return err
		}
		if a.review.Better != nil {
			a.explained, _ = a.position.After(a.rules, a.played[:a.review.Lost]) // readMoves has checked them
		}
	}
	a.Explanation, err = analysis.Explain(ctx, s, a.explained, a.rules)
	if a.Verdict == solver.Unknown && a.review != nil && a.review.Lost == a.review.Kept+1 { // the review has decided it
		a.OutOfTime, a.Verdict, a.Reason = a.Reason == solver.OutOfTime, solver.Unwinnable, ""
	}
	return err
}

// verdict is that of the game's own position, before any of the moves.
func (a *account) verdict() analysis.Ruling {
	if a.review != nil && a.review.Kept != analysis.None {
		return analysis.Ruling{Rules: a.rules, Verdict: solver.Winnable}
	}
	return a.Ruling
}

func (a *account) text() string {
	text := a.heading() + view.Ruling(a.verdict())
	switch {
	case a.review != nil:
		text += "\n" + view.Review(a.position, a.rules, a.played, *a.review)
	case a.Verdict == solver.Winnable && !a.position.Won():
		text += "\nThere is no loss to explain. solve prints a win, and explain --moves finds where a game went wrong.\n"
	}
	if a.Verdict == solver.Unwinnable {
		text += "\n" + view.Loss(a.explained, a.Explanation)
	}
	return text
}

type explainJSON struct {
	gameJSON
	verdictJSON
	Review *reviewJSON  `json:"review,omitempty"`
	Knot   *knotJSON    `json:"knot"`
	Cut    bool         `json:"knot_timeout,omitempty"`
	Easier []easierJSON `json:"easier"`
}

type verdictJSON struct {
	Verdict solver.Verdict `json:"verdict"`
	Reason  solver.Reason  `json:"reason,omitempty"`
}

type easierJSON struct {
	Rules engine.Rules `json:"rules"`
	verdictJSON
}

type knotJSON struct {
	Cards   []string `json:"cards"`
	Reasons []string `json:"reasons"`
}

type reviewJSON struct {
	WinnableAfter   *int          `json:"winnable_after"`
	UnwinnableAfter *int          `json:"unwinnable_after"`
	Mistake         *string       `json:"mistake"`
	Better          *string       `json:"better"`
	Reason          solver.Reason `json:"reason,omitempty"`
}

func newExplainJSON(a *account) explainJSON {
	object := explainJSON{gameJSON: a.json(), Cut: a.OutOfTime, Easier: []easierJSON{}}
	object.verdictJSON = verdictJSON{a.verdict().Verdict, a.verdict().Reason}
	if a.review != nil {
		object.Review = newReviewJSON(*a.review, a.played)
	}
	if a.Knot != nil {
		object.Knot = &knotJSON{Reasons: a.Knot.Reasons(engine.Card.String)}
		for _, c := range a.Knot.Cards() {
			object.Knot.Cards = append(object.Knot.Cards, c.String())
		}
	}
	for _, easier := range a.Easier {
		object.Easier = append(object.Easier, easierJSON{easier.Rules, verdictJSON{easier.Verdict, easier.Reason}})
	}
	return object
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
