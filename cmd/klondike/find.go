package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"klondike/cmd/klondike/internal/files"
	"klondike/cmd/klondike/internal/view"
	"klondike/engine"
	"klondike/engine/numbering"
	"klondike/solver"
	"klondike/solver/analysis"
)

type findCommand struct {
	ruleFlags
	limits      limitFlags
	from, jsonl string
	count       int
	difficulty  analysis.Difficulty
	asJSON      bool

	solver  *solver.Solver
	rows    *files.Output // nil without --jsonl
	summary findJSON
	found   int
}

type findJSON struct {
	Numbering  string              `json:"numbering"`
	Rules      engine.Rules        `json:"rules"`
	Difficulty analysis.Difficulty `json:"difficulty,omitempty"`
	Seeds      []string            `json:"seeds"`
	Deals      int                 `json:"deals"` // that were looked at
	Unknown    int                 `json:"unknown"`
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
  klondike find --from 1000 --count 365 --difficulty easy --jsonl daily.jsonl`,
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              c.run,
	}
	cmd.Flags().StringVar(&c.from, "from", "1", "start at `SEED`")
	cmd.Flags().IntVar(&c.count, "count", 10, "stop after `N` seeds")
	choiceFlag(cmd, &c.difficulty, "difficulty", "only deals of one band", analysis.Easy, analysis.Medium, analysis.Hard)
	cmd.Flags().StringVar(&c.jsonl, "jsonl", "", "write each deal with a short win to `PATH`")
	suggest(cmd, "from")
	suggest(cmd, "count")
	c.register(cmd)
	c.limits.register(cmd)
	jsonFlag(cmd, &c.asJSON)
	return cmd
}

func (c *findCommand) run(cmd *cobra.Command, _ []string) error {
	if c.count < 1 {
		return badInputf("count must be 1 or more, not %d", c.count)
	}
	if c.asJSON && c.jsonl == files.Standard {
		return badInputf("--json and --jsonl - cannot share standard output")
	}
	first, badSeed := numbering.ParseSeed(c.numbering, c.from)
	options, badLimit := c.limits.apply()
	err := cmp.Or(c.validate(), badInput(badSeed), badLimit)
	if err != nil {
		return err
	}
	if cmd.Flags().Changed("jsonl") {
		if c.rows, err = new(files.Set).Create(c.jsonl); err != nil {
			return err
		}
		defer c.rows.Discard()
	}
	c.solver = solver.New(options)
	c.summary = findJSON{Numbering: c.numbering, Rules: c.rules, Difficulty: c.difficulty, Seeds: []string{}}

	ctx := cmd.Context()
	for seed, more := first, true; more && c.found < c.count && ctx.Err() == nil; seed, more = seed.Add(1) {
		if err := c.consider(ctx, seed); err != nil {
			return err
		}
	}
	if err := c.finish(); err != nil || c.found == c.count {
		return err
	}
	return cmp.Or(ctx.Err(), fmt.Errorf("the seeds ran out with %d of %d found", c.found, c.count))
}

func (c *findCommand) consider(ctx context.Context, seed numbering.Seed) error {
	deal := seed.Deal()
	result, err := c.solver.Solve(ctx, deal, c.rules)
	if err != nil || result.Reason == solver.Interrupted {
		return err
	}
	if c.summary.Deals++; result.Verdict == solver.Unknown {
		c.summary.Unknown++
	}
	if result.Verdict != solver.Winnable {
		return nil
	}
	if c.difficulty != "" {
		if band, err := analysis.Rate(deal, c.rules); band != c.difficulty {
			return err
		}
	}
	c.found++
	if c.rows != nil {
		if result.Moves, err = analysis.Shorten(ctx, deal, c.rules, result.Moves); err != nil {
			return err
		}
		if err := writeJSON(c.rows, newResultJSON(newGameJSON(c.ruleFlags, seed.String(), deal), result)); err != nil {
			return err
		}
	}
	if c.asJSON {
		c.summary.Seeds = append(c.summary.Seeds, seed.String())
	} else if c.jsonl != files.Standard {
		_, err = fmt.Println(seed)
	}
	return err
}

// finish keeps what was found, after an interruption too.
func (c *findCommand) finish() error {
	if c.rows != nil {
		if err := c.rows.Commit(); err != nil {
			return err
		}
	}
	if c.asJSON {
		return writeJSON(os.Stdout, c.summary)
	}
	kind := strings.TrimSpace(string(c.difficulty) + " winnable seed")
	fmt.Fprintf(os.Stderr, "Found %s among %d (%s).\nRules: %v\n", view.Count(c.found, kind), c.summary.Deals, c.numbering, c.rules)
	if c.summary.Unknown > 0 {
		fmt.Fprintf(os.Stderr, "Passed over %s that a limit left unknown.\n", view.Count(c.summary.Unknown, "deal"))
	}
	return nil
}
