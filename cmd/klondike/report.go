package main

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"klondike/bench/batch/report"
	"klondike/cmd/internal/answer"
	"klondike/cmd/internal/measure"
	"klondike/cmd/internal/totals"
	"klondike/cmd/klondike/internal/files"
	"klondike/cmd/klondike/internal/view"
	"klondike/cmd/klondike/internal/view/runs"
	"klondike/solver"
)

type reportCommand struct {
	request report.Request
	list    solver.Verdict
	chart   string
	table   bool
	asJSON  jsonFlag
}

func newReportCommand() *cobra.Command {
	var c reportCommand
	cmd := &cobra.Command{
		Use:   "report RUN...",
		Short: "Merge run files into a win rate, a comparison or a chart",
		Long: `Merge the run files or shards that batch --out wrote, and print the counts, the win rate with its interval, and
the spread of effort. A deal that is in several files counts once. Missing seeds and shards are named.
Runs with a measure also give the mean of its values, and a histogram in the chart.

--against compares the wins on the deals that both sides have, and the values of a measure. For --measure play the
wins are the player's. Against a run of verdicts, it also gives the share of the winnable deals that the player won.`,
		Example: `  klondike report closed-*.db --chart closed.png
  klondike report worry-back.db --against closed.db
  klondike report play.db --against closed.db
  klondike report --table closed.db vegas-*.db
  klondike report closed.db --list unknown | klondike batch --seeds -`,
		Args: cobra.ArbitraryArgs,
		RunE: c.run,
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringArrayVar(&c.request.Against, "against", nil, "compare, deal by deal, with this `RUN` (repeat for each shard)")
	verdictFlag(cmd, &c.list, "list", "print the seeds with this verdict")
	flags.StringVar(&c.chart, "chart", "", "draw a chart in `PATH`, a .png or .svg file")
	flags.BoolVar(&c.table, "table", false, "print a row for each rule set and measure, in Markdown")
	c.asJSON.register(cmd)
	for _, other := range []string{"against", "list", "chart"} {
		cmd.MarkFlagsMutuallyExclusive("table", other)
	}
	cmd.MarkFlagsMutuallyExclusive("list", "json")
	cmd.MarkFlagsMutuallyExclusive("list", "against")
	return cmd
}

func (c *reportCommand) run(cmd *cobra.Command, args []string) error {
	if c.table {
		return c.showTable(cmd, args)
	}
	c.request.Runs, c.request.Measures = args, measure.ForReports()
	format, err := c.chartFormat(cmd)
	if err != nil {
		return err
	}
	stdout := bufio.NewWriter(cmd.OutOrStdout())
	listing := cmd.Flags().Changed("list")
	if listing {
		c.request.Each = func(name string, verdict solver.Verdict) (err error) {
			if verdict == c.list {
				_, err = fmt.Fprintln(stdout, name)
			}
			return err
		}
	}
	r, err := report.Read(cmd.Context(), c.request)
	if err != nil {
		return errors.Join(classifyBatchError(err), stdout.Flush()) // a list ends on a whole seed
	}
	if format != "" {
		if err := c.drawChart(format, r); err != nil {
			return err
		}
	}
	switch a := totals.OfReport(r); {
	case listing:
		cmd.PrintErr(a.Gaps())
	case c.chart == files.Standard:
		cmd.PrintErr(a.Text(view.Colour))
	default:
		err = c.asJSON.show(stdout, a)
	}
	return cmp.Or(err, stdout.Flush())
}

func (c *reportCommand) showTable(cmd *cobra.Command, paths []string) error {
	summaries, err := report.ReadByKind(cmd.Context(), paths, measure.ForReports())
	if err != nil {
		return classifyBatchError(err)
	}
	a := totals.OfTable(summaries)
	if !c.asJSON {
		cmd.PrintErr(a.Gaps())
	}
	return c.asJSON.show(cmd.OutOrStdout(), a)
}

// chartFormat is empty if no chart is wanted. A stream whose name does not say gets SVG, which is text.
func (c *reportCommand) chartFormat(cmd *cobra.Command) (runs.Format, error) {
	format := runs.Format(strings.ToLower(filepath.Ext(c.chart)))
	switch {
	case !cmd.Flags().Changed("chart") || format == runs.PNG || format == runs.SVG:
		return format, nil
	case !files.IsStream(c.chart):
		return "", answer.BadInputf("a chart's file must end in .png or .svg, and %q does not", c.chart)
	case c.chart == files.Standard && (bool(c.asJSON) || cmd.Flags().Changed("list")):
		return "", answer.BadInputf("--chart - takes standard output, which --json and --list need")
	}
	return runs.SVG, nil
}

func (c *reportCommand) drawChart(format runs.Format, r *report.Report) error {
	if r.Deals() == 0 {
		return answer.BadInputf("there are no deals to chart")
	}
	summaries := []*report.Summary{&r.Summary}
	if r.Against != nil {
		summaries = append(summaries, r.Against)
	}
	var set files.Set
	for _, path := range slices.Concat(c.request.Runs, c.request.Against) {
		set.Protect(path)
	}
	return set.Write(c.chart, func(w io.Writer) error { return runs.Chart(w, format, summaries...) })
}
