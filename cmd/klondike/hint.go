package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"klondike/cmd/klondike/internal/view"
	"klondike/solver"
	"klondike/solver/analysis"
)

type hintCommand struct {
	questionFlags
	samples int
}

const maxSamples = 10_000

func newHintCommand() *cobra.Command {
	var c hintCommand
	cmd := &cobra.Command{
		Use:   "hint",
		Short: "Judge every legal move, and recommend one",
		Long: `List every legal move with the verdict after it, and recommend one. Following the recommendations wins any
winnable game. --timeout is for the whole hint, and --max-nodes for each position solved on the way.

A file may show cards that you have not seen as ??. Each move then gets its share of winnable samples of how those
cards could lie. The share assumes perfect knowledge afterwards, so it overstates your real chances.`,
		Example: `  klondike hint 2
  klondike hint 2 --after moves.txt
  klondike hint --file my-view.txt --samples 500`,
		RunE: c.run,
	}
	c.allowsUnseen = true
	c.register(cmd)
	cmd.Flags().IntVar(&c.samples, "samples", 100, "try `N` ways that unseen cards could lie")
	suggest(cmd, "samples", "100", "1000")
	return cmd
}

func (c *hintCommand) run(cmd *cobra.Command, args []string) error {
	if c.samples < 1 || c.samples > maxSamples {
		return badInputf("samples must be from 1 to %d, not %d", maxSamples, c.samples)
	}
	g, s, err := c.prepare(cmd, args)
	if err != nil {
		return err
	}
	ctx, release := c.withDeadline(cmd.Context())
	defer release()
	advice, err := analysis.Hint(ctx, s, g.position, g.rules, c.samples)
	if err != nil {
		return badInput(err)
	}
	if c.asJSON {
		err = writeJSON(os.Stdout, newHintJSON(g, advice))
	} else {
		_, err = fmt.Print(g.heading(), "\n", view.Advice(g.position, g.rules, advice))
	}
	if err != nil || advice.Samples > 0 {
		return err
	}
	return outcome(cmd.Context(), advice.Verdict())
}

type hintJSON struct {
	gameJSON
	tallyJSON
	Samples int           `json:"samples,omitempty"`
	Best    *string       `json:"best"`
	Moves   []outlookJSON `json:"moves"`
}

type outlookJSON struct {
	Move string `json:"move"`
	tallyJSON
}

// A tallyJSON has a verdict if every card is known, and otherwise a share.
type tallyJSON struct {
	Verdict  *solver.Verdict `json:"verdict,omitempty"`
	WinShare *float64        `json:"win_share,omitempty"`
	Unknown  int             `json:"unknown,omitempty"` // samples that a limit left open
	Reason   solver.Reason   `json:"reason,omitempty"`
}

func newHintJSON(g game, advice analysis.Advice) hintJSON {
	tally := func(t analysis.Tally) tallyJSON {
		if advice.Samples > 0 {
			return tallyJSON{WinShare: new(t.Share()), Unknown: t.Unknown, Reason: t.Reason}
		}
		return tallyJSON{Verdict: new(t.Verdict()), Reason: t.Reason}
	}
	object := hintJSON{gameJSON: g.json(), tallyJSON: tally(advice.Tally), Samples: advice.Samples, Moves: []outlookJSON{}}
	if advice.Best != nil {
		object.Best = new(advice.Best.String())
	}
	for _, outlook := range advice.Moves {
		object.Moves = append(object.Moves, outlookJSON{outlook.Move.String(), tally(outlook.Tally)})
	}
	return object
}
