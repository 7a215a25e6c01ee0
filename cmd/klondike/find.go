package main

import (
	"cmp"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"klondike/cmd/internal/answer"
	"klondike/cmd/klondike/internal/files"
	"klondike/cmd/klondike/internal/view"
	"klondike/solver/analysis"
)

type findCommand struct {
	ruleFlags
	from    string
	request answer.FindRequest
	limits  limitFlags
	jsonl   string
	asJSON  jsonFlag
}

func newFindCommand() *cobra.Command {
	var c findCommand
	cmd := &cobra.Command{
		Use:   "find",
		Short: "List winnable seeds",
		Long: `List winnable seeds in order, one to a line.

Difficulty is how often a simple player, who sees only the face-up cards, wins in 32 attempts: 8 or more is easy,
1 to 7 is medium, and never is hard. It has not been checked against people.`,
		Example: `  klondike find --count 5
  klondike find --from 1000 --count 365 --difficulty easy --jsonl daily.jsonl
  klondike find --count 5 --difficulty hard --fair
  klondike find --count 30 --shortest --jsonl pars.jsonl`,
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              c.run,
	}
	cmd.Flags().StringVar(&c.from, "from", answer.DefaultFrom, "start at `SEED`")
	decimalFlag(cmd, &c.request.Count, "count", answer.DefaultCount, "stop after `N` seeds")
	choiceFlag(cmd, &c.request.Difficulty, "difficulty", "only deals of one band",
		analysis.Easy, analysis.Medium, analysis.Hard)
	cmd.Flags().BoolVar(&c.request.Fair, "fair", false, "only deals that our player wins without peeking")
	cmd.Flags().BoolVar(&c.request.Shortest, "shortest", false, "prove each seed's par, the fewest moves that win it")
	cmd.Flags().StringVar(&c.jsonl, "jsonl", "", "write each deal with a short win and its difficulty to `PATH`")
	suggest(cmd, "from")
	suggest(cmd, "count")
	c.register(cmd)
	c.limits.register(cmd)
	c.asJSON.register(cmd)
	return cmd
}

func (c *findCommand) run(cmd *cobra.Command, _ []string) error {
	limits, err := c.limits.apply()
	if err := cmp.Or(c.asJSON.checkStdoutIsFree(cmd), err); err != nil {
		return err
	}
	var rows *files.Output
	if cmd.Flags().Changed("jsonl") {
		rows, err = new(files.Set).Create(c.jsonl)
		if err != nil {
			return err
		}
		defer rows.Discard()
	}

	q := answer.Question{Game: answer.Game{Seed: c.from, Numbering: c.numbering, Rules: c.rules}, Limits: limits}
	c.request.WholeRows, c.request.Unlisted = rows != nil, !bool(c.asJSON)
	a, err := answer.Find(cmd.Context(), q, c.request, func(row answer.Rated) (err error) {
		line := row.SeedLine()
		if rows != nil {
			line, err = *row.Seed, answer.WriteJSON(rows, row)
		}
		if err == nil && !bool(c.asJSON) && c.jsonl != files.Standard {
			_, err = fmt.Println(line)
		}
		return err
	})
	if err == nil && rows != nil && !a.StoppedEmpty() {
		err = rows.Commit() // what was found is kept, after an interruption too
	}
	if err != nil {
		return err
	}
	if !c.asJSON {
		cmd.PrintErr(a.Text(view.Colour))
	} else if err := answer.WriteJSON(os.Stdout, a); err != nil {
		return err
	}
	return cmp.Or(a.Shortfall(), outcome(cmd, a.Unproved()))
}
