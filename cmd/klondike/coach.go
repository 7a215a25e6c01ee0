package main

import (
	"cmp"
	"context"
	"errors"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"klondike/cmd/internal/answer"
	"klondike/cmd/internal/answer/words"
	"klondike/cmd/klondike/internal/files"
	"klondike/cmd/klondike/internal/view"
)

type coachCommand struct {
	gameFlags
	limits limitFlags
	save   string
	saves  bool
}

func newCoachCommand() *cobra.Command {
	var c coachCommand
	cmd := &cobra.Command{
		Use:   "coach",
		Short: "Advise on a real game, asking for each card that shows",
		Long: `Sit beside a game that is played with real cards or in another program. It starts from the seven face-up cards,
or from a file, gives a plan and your chance of winning, and asks for each card that newly shows.

` + words.CoachHelp,
		Example: `  klondike coach --save game.txt
  klondike coach --file game.txt --save game.txt
  klondike coach --draw 1`,
		Args: cobra.NoArgs,
		RunE: c.run,
	}
	c.registerFiles(cmd)
	cmd.Flags().StringVar(&c.save, "save", "", "keep the game in `PATH` after every entry")
	c.registerRules(cmd)
	c.limits.register(cmd)
	return cmd
}

func (c *coachCommand) run(cmd *cobra.Command, _ []string) error {
	if cmd.Flag("file").Value.String() == files.Standard || cmd.Flag("after").Value.String() == files.Standard {
		return answer.BadInputf("coach takes your entries from standard input, so --file and --after need paths")
	}
	coach, err := c.start(cmd)
	if err != nil {
		return err
	}
	talk := func(ctx context.Context, d view.Dialogue) error { return c.converse(ctx, coach, d) }
	if view.Interactive() {
		return view.Converse(cmd.Context(), talk)
	}
	stdin, err := c.files.Open(cmd.Context(), files.Standard)
	if err != nil {
		return err
	}
	defer stdin.Close()
	return talk(cmd.Context(), view.Piped(stdin))
}

func (c *coachCommand) start(cmd *cobra.Command) (*answer.Coach, error) {
	var q answer.Question
	var limitsErr, boardErr, afterErr error
	q.Rules, q.Given, q.MovesFormat = c.rules, givenRules(cmd), c.movesFormat
	q.Limits, limitsErr = c.limits.apply()
	q.Board, boardErr = c.text(cmd, "file")
	q.After, afterErr = c.text(cmd, "after")
	if err := cmp.Or(limitsErr, boardErr, afterErr); err != nil {
		return nil, err
	}
	coach, err := answer.NewCoach(q)
	if showNotes(cmd, coach.Notes()); err != nil {
		return nil, err
	}
	if c.saves = cmd.Flags().Changed("save"); c.saves {
		if err := files.CheckResumable(c.save, cmd.Flag("file").Value.String(), coach.WasSaved()); err != nil {
			return nil, err
		}
	}
	return coach, c.keep(coach)
}

// keep has a set of its own, since the file may well be the one that was read.
func (c *coachCommand) keep(coach *answer.Coach) error {
	if !c.saves {
		return nil
	}
	return new(files.Set).Write(c.save, func(w io.Writer) error {
		_, err := io.WriteString(w, coach.Saved())
		return err
	})
}

func (c *coachCommand) converse(ctx context.Context, coach *answer.Coach, d view.Dialogue) error {
	d.Say("Rules: " + coach.Rules.String() + "\n" + words.CoachHelp)
	for changed := true; ; {
		text, prompt, err := coach.Advise(ctx, view.Colour)
		if err != nil {
			return err
		} else if changed && text != "" {
			d.Say("\n" + text)
		}
		line, err := d.Ask(ctx, prompt)
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		switch command := strings.ToLower(strings.TrimSpace(line)); command {
		case "quit", "q", "exit":
			return nil
		case "help", "?":
			d.Say(words.CoachHelp)
			changed = false
		case "", "board":
			changed = command != ""
		default:
			changed = c.enter(coach, line, d)
		}
	}
}

// enter reports whether the line was taken. The game goes on after any error, even one of saving, which may yet mend.
func (c *coachCommand) enter(coach *answer.Coach, line string, d view.Dialogue) bool {
	if err := coach.Enter(line); err != nil {
		d.Say("Nothing was entered: " + words.OneLine(err.Error()) + ".\n")
		return false
	}
	if err := c.keep(coach); err != nil {
		d.Say("The game could not be saved: " + words.OneLine(err.Error()) + ".\n")
	}
	return true
}
