package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/spf13/cobra"

	"klondike/bench/batch"
	"klondike/bench/batch/report"
	"klondike/cmd/internal/answer"
	"klondike/cmd/internal/answer/words"
	"klondike/cmd/internal/measure"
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
	measure      measure.Measure
	asJSON       jsonFlag

	files    files.Set
	list     io.ReadCloser // of --seeds or --deals
	listCopy string        // its path, if it is a temporary copy of a pipe

	// What the batch has found so far.
	summary          report.Summary
	recalled         int64
	winsWithoutMoves int
	firstFaceUp      *batch.Record // the first listed deal that is face up unasked
}

func newBatchCommand() *cobra.Command {
	var c batchCommand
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
	flags.StringVar(&c.shard, "shard", "0/1", "solve only part `I/N` of the deals, with I from 0 to N-1")
	suggest(cmd, "shard")
	choiceFlag(cmd, &c.measure, "measure", "what to take from each deal", measure.All...)
	c.register(cmd)
	c.limits.register(cmd)
	c.asJSON.register(cmd)
	return cmd
}

func (c *batchCommand) run(cmd *cobra.Command, args []string) error {
	spec, err := c.spec(cmd, args)
	if err != nil {
		return err
	}
	spec.Source, err = c.source(cmd, args)
	defer c.closeList()
	if err != nil {
		return classifyBatchError(err)
	}
	rows, err := c.createRowFiles()
	defer rows.discard()
	if err != nil {
		return err
	}

	began := time.Now()
	err = c.solveAll(cmd, spec, rows)
	interrupted := errors.Is(err, context.Canceled)
	if err != nil && !interrupted {
		rows.salvage()
		return classifyBatchError(err)
	}
	if !interrupted || c.summary.Deals() > 0 {
		if err := rows.commit(); err != nil {
			return err
		}
		c.warn(cmd, spec.Shard)
	}
	w := cmd.OutOrStdout()
	if c.rowsTakeStdout() {
		w = cmd.ErrOrStderr()
	}
	return cmp.Or(c.asJSON.show(w, totals.OfBatch(&c.summary, c.recalled, time.Since(began))), err)
}

// spec checks the flags, and lacks only its source.
func (c *batchCommand) spec(cmd *cobra.Command, args []string) (spec batch.Spec, err error) {
	for _, name := range []string{"seeds", "deals", "csv", "jsonl", "out"} {
		if flag := cmd.Flag(name); flag.Changed && flag.Value.String() == "" {
			return spec, answer.BadInputf("--%s needs a path, and was given an empty one", name)
		}
	}
	switch {
	case (len(args) == 1) == (c.seeds != "" || c.deals != "") || c.seeds != "" && c.deals != "":
		return spec, answer.BadInputf("give exactly one of FROM..TO, --seeds and --deals")
	case bool(c.asJSON) && c.rowsTakeStdout():
		return spec, answer.BadInputf("--json needs standard output, which --csv - or --jsonl - has taken")
	case files.IsStream(c.out):
		return spec, answer.BadInputf("--out needs a file, and %s is an open stream, a pipe or a device", c.out)
	}
	shard, badShard := batch.ParseShard(c.shard)
	options, badLimit := c.limits.apply()
	return batch.Spec{
		Shard: shard, Rules: c.rules, Options: options, Moves: c.jsonl != "", Measure: c.measure.Measure,
		Out: c.out, Version: version(),
	}, cmp.Or(answer.BadInput(badShard), c.validate(), badLimit)
}

func (c *batchCommand) rowsTakeStdout() bool {
	return c.csv == files.Standard || c.jsonl == files.Standard
}

func (c *batchCommand) solveAll(cmd *cobra.Command, spec batch.Spec, rows rowFiles) error {
	c.summary.Rules, c.summary.Measure = spec.Rules, spec.Measure
	if c.deals == "" {
		c.summary.Numbering = c.numbering
	}
	screen := cmd.ErrOrStderr()
	if files.MayReachScreen(c.csv) || files.MayReachScreen(c.jsonl) {
		screen = io.Discard // the rows may reach the same terminal, and the bar would overwrite them
	}
	bar := runs.NewBar(screen, spec.Size())
	defer bar.Close()
	spec.CaughtUp = func() error {
		bar.Show(c.summary.Tally, c.recalled)
		return rows.flush()
	}
	return batch.Run(cmd.Context(), spec, func(r batch.Record) error {
		c.summary.Add(&r)
		if c.firstFaceUp == nil && c.summary.FaceUpUnasked > 0 {
			c.firstFaceUp = new(r)
		}
		if r.Recalled {
			c.recalled++
		}
		if spec.Moves && r.Verdict == solver.Winnable && len(r.Moves) == 0 && (r.Position == nil || !r.Position.Won()) {
			c.winsWithoutMoves++
		}
		return rows.write(r)
	})
}

// warn points out what is no error, but is unlikely to be what was meant.
func (c *batchCommand) warn(cmd *cobra.Command, shard batch.Shard) {
	if c.summary.Deals() == 0 {
		cmd.PrintErrf("Warning: shard %d/%d has no deals.\n", shard.Index, shard.Of)
	}
	if c.firstFaceUp != nil {
		where := fmt.Sprintf("the deal at line %d of %s", c.firstFaceUp.Line, files.Name(c.deals))
		cmd.PrintErrln(answer.FaceUpNote(where, c.firstFaceUp.Position))
	}
	if c.winsWithoutMoves > 0 {
		cmd.PrintErrf("Warning: --memory was too small to find the moves of %s again, so --jsonl has only the verdict.\n",
			words.Count(c.winsWithoutMoves, "stored win"))
	}
}

// classifyBatchError gives the batch package's bad input its exit status.
func classifyBatchError(err error) error {
	if errors.Is(err, batch.ErrBadInput) {
		return answer.BadInput(err)
	}
	return err
}
