package main

import (
	"cmp"
	"context"
	"errors"
	"io"
	"time"

	"github.com/spf13/cobra"

	"klondike/bench/batch"
	"klondike/bench/batch/report"
	"klondike/cmd/internal/answer"
	"klondike/cmd/internal/answer/words"
	"klondike/cmd/internal/totals"
	"klondike/cmd/klondike/internal/files"
	"klondike/cmd/klondike/internal/view/runs"
	"klondike/solver"
)

type batchCommand struct {
	ruleFlags
	limits       limitFlags
	seeds, deals string
	csv, jsonl   string
	out, shard   string
	measure      *totals.Measure
	asJSON       jsonFlag

	files            files.Set
	winsWithoutMoves int
	firstFaceUp      *batch.Record // the first listed deal that is face up unasked
}

func newBatchCommand() *cobra.Command {
	c := batchCommand{measure: totals.Measures[0]}
	cmd := &cobra.Command{
		Use:   "batch {FROM..TO | --seeds PATH | --deals PATH}",
		Short: "Solve many deals, and measure the win rate",
		Long: `Solve a range of seeds, a list of seeds or a list of deals on every core, and print the win rate with its 95%
interval. Ctrl-C prints the totals so far. With --out the results are kept in a run file, and the same command
resumes the run. A PATH of - is standard input or output.

--measure takes a number from each deal as well, and prints the mean with its interval.`,
		Example: `  klondike batch 1..100000
  klondike batch 1..10000000 --worry-back --out worry-back.db
  klondike batch --seeds seeds.txt --csv results.csv
  klondike batch 1..5000 --measure shortest --timeout 10s --out par.db
  klondike batch 1..1000000 --shard 0/4 --out shard-0.db`,
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              c.run,
	}
	flags := cmd.Flags()
	flags.StringVar(&c.seeds, "seeds", "", "solve the seeds listed in `PATH`")
	flags.StringVar(&c.deals, "deals", "", "solve the deals listed in `PATH`, one to a line")
	flags.StringVar(&c.csv, "csv", "", "write a row for each deal to `PATH`")
	flags.StringVar(&c.jsonl, "jsonl", "", "write a JSON object for each deal, with its moves, to `PATH`")
	flags.StringVar(&c.out, "out", "", "keep the results in the file `RUN`, and resume from it")
	flags.StringVar(&c.shard, "shard", "0/1", "solve only share `I/N` of the deals, with I from 0 to N-1")
	suggest(cmd, "shard")
	choiceFlag(cmd, &c.measure, "measure", "what to take from each deal", totals.Measures...)
	c.register(cmd)
	c.limits.register(cmd)
	c.asJSON.register(cmd)
	return cmd
}

func (c *batchCommand) run(cmd *cobra.Command, args []string) error {
	plan, err := c.plan(cmd, args)
	if err != nil {
		return err
	}
	var closeList func()
	if plan.Source, closeList, err = c.source(cmd, args); err != nil {
		return classifyBatchError(err)
	}
	defer closeList()
	rows, err := c.createRowFiles()
	defer rows.discard()
	if err != nil {
		return err
	}

	began := time.Now()
	summary, recalled, err := c.solveAll(cmd, plan, rows)
	interrupted := errors.Is(err, context.Canceled)
	if err != nil && !interrupted {
		rows.salvage()
		return classifyBatchError(err)
	}
	if !interrupted || summary.Deals() > 0 {
		if err := rows.commit(); err != nil {
			return err
		}
	}
	c.warn(cmd, plan, summary.Deals() == 0 && !interrupted)
	if c.winsWithoutMoves > 0 {
		cmd.PrintErrf("Warning: --memory was too small to find the moves of %s again, so --jsonl has only the verdict.\n",
			words.Count(c.winsWithoutMoves, "stored win"))
	}
	w := cmd.OutOrStdout()
	if c.rowsTakeStdout() {
		w = cmd.ErrOrStderr()
	}
	return cmp.Or(c.asJSON.show(w, totals.OfBatch(summary, recalled, time.Since(began))), err)
}

// plan checks the flags, and lacks only its source.
func (c *batchCommand) plan(cmd *cobra.Command, args []string) (plan batch.Plan, err error) {
	for _, name := range []string{"seeds", "deals", "csv", "jsonl", "out"} {
		if flag := cmd.Flag(name); flag.Changed && flag.Value.String() == "" {
			return plan, answer.BadInputf("--%s needs a path, and was given an empty one", name)
		}
	}
	switch {
	case (len(args) == 1) == (c.seeds != "" || c.deals != "") || c.seeds != "" && c.deals != "":
		return plan, answer.BadInputf("give exactly one of FROM..TO, --seeds and --deals")
	case bool(c.asJSON) && c.rowsTakeStdout():
		return plan, answer.BadInputf("--json needs standard output, which --csv - or --jsonl - has taken")
	case files.IsStream(c.out):
		return plan, answer.BadInputf("--out needs a file, and %s is an open stream, a pipe or a device", c.out)
	}
	plan = batch.Plan{Rules: c.rules, Moves: c.jsonl != "", Measure: c.measure.Measure, Out: c.out, Version: version()}
	if plan.Shard, err = batch.ParseShard(c.shard); err != nil {
		return plan, answer.BadInput(err)
	}
	plan.Options, err = c.limits.apply()
	return plan, cmp.Or(c.validate(), err)
}

func (c *batchCommand) rowsTakeStdout() bool {
	return c.csv == files.Standard || c.jsonl == files.Standard
}

func (c *batchCommand) solveAll(cmd *cobra.Command, plan batch.Plan, rows rowFiles) (
	summary *report.Summary, recalled int64, err error,
) {
	summary = &report.Summary{Rules: c.rules, Measure: plan.Measure.Name}
	if c.deals == "" {
		summary.Numbering = c.numbering
	}
	screen := cmd.ErrOrStderr()
	if files.MayReachScreen(c.csv) || files.MayReachScreen(c.jsonl) {
		screen = io.Discard // the rows may reach the same terminal, and the bar would overwrite them
	}
	total, _ := plan.Size()
	bar := runs.NewBar(screen, total)
	defer bar.Close()
	plan.CaughtUp = func() error {
		bar.Show(summary.Tally, recalled)
		return rows.flush()
	}
	err = batch.Run(cmd.Context(), plan, func(r batch.Record) error {
		summary.Add(r.Verdict, r.Nodes, r.Elapsed.Microseconds())
		if r.Value != nil {
			summary.Values.Add(r.Value.Best, r.Value.Bound)
		} else if summary.Measure != "" && r.Verdict == solver.Unknown {
			summary.Values.Undecided++
		}
		if r.Position != nil && r.Position.FaceUpUnasked(c.rules) {
			summary.FaceUpUnasked++
			c.firstFaceUp = cmp.Or(c.firstFaceUp, new(r))
		}
		if r.Recalled {
			recalled++
		}
		if plan.Moves && r.Verdict == solver.Winnable && len(r.Moves) == 0 && (r.Position == nil || !r.Position.Won()) {
			c.winsWithoutMoves++
		}
		return rows.write(r)
	})
	return summary, recalled, err
}

// classifyBatchError gives the batch package's bad input its exit status.
func classifyBatchError(err error) error {
	if errors.Is(err, batch.ErrBadInput) {
		return answer.BadInput(err)
	}
	return err
}
