package main

import (
	"cmp"
	"os"

	"github.com/spf13/cobra"

	"klondike/bench"
	"klondike/cmd/internal/totals"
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
		Long: `Time the solver on typical, lost and hard deals, closed and face-up, on one worker. Then measure the gain from
more workers, on a batch and on the search of one deal. It takes a few seconds. Ctrl-C prints what is finished.

The signature is the suites' node count: it changes only when the search does.`,
		Example: `  klondike bench
  klondike bench --workers 1 --json
  klondike bench --method search --max-nodes 10000`,
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              c.run,
	}
	c.limits.register(cmd)
	c.asJSON.register(cmd)
	return cmd
}

func (c *benchCommand) run(cmd *cobra.Command, _ []string) error {
	options, err := c.limits.apply()
	if err != nil {
		return err
	}
	report, err := bench.Run(cmd.Context(), options)
	return cmp.Or(err, c.asJSON.show(os.Stdout, totals.Bench{Report: report}))
}
