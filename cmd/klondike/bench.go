package main

import (
	"cmp"
	"context"
	"os"

	"github.com/spf13/cobra"

	"klondike/bench"
	"klondike/cmd/internal/totals"
	"klondike/cmd/klondike/internal/files"
)

type benchCommand struct {
	limits limitFlags
	asJSON jsonFlag
}

func newBenchCommand() *cobra.Command {
	var c benchCommand
	cmd := &cobra.Command{
		Use:   "bench",
		Short: "Time the solver on fixed suites of deals",
		Long: `Time the solver on typical, lost and hard deals, closed and face-up, and on the two Vegas games, on one worker.
None has worry-back. Then measure the gain from more workers, on a batch and on the search of one deal. It takes a
few seconds. Ctrl-C prints what is finished.

The signature is the suites' node count: it changes only when the search does.

--against gives a ratio for each suite that an earlier bench --json ran on the same deals. It times those suites five
times, to measure the noise.`,
		Example: `  klondike bench
  klondike bench --json > before.json
  klondike bench --against before.json
  klondike bench --method search --max-nodes 10000`,
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              c.run,
	}
	c.limits.register(cmd)
	cmd.Flags().String("against", "", "compare with the output of an earlier bench --json in `FILE`")
	c.asJSON.register(cmd)
	return cmd
}

func (c *benchCommand) run(cmd *cobra.Command, _ []string) error {
	options, err := c.limits.apply()
	if err != nil {
		return err
	}
	var earlier *bench.Report
	if against := cmd.Flag("against"); against.Changed {
		earlier, err = readBench(cmd.Context(), against.Value.String())
	}
	if err != nil {
		return err
	}
	report, err := bench.Run(cmd.Context(), options)
	if err == nil && earlier != nil {
		report.Against, err = report.Compare(cmd.Context(), options, earlier)
	}
	return cmp.Or(err, c.asJSON.show(os.Stdout, totals.Bench{Report: report}))
}

func readBench(ctx context.Context, path string) (*bench.Report, error) {
	file, err := new(files.Set).Open(ctx, path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	report, err := bench.ReadReport(file)
	if err != nil {
		return nil, files.PathError{Path: path, Err: err}
	}
	return &report, nil
}
