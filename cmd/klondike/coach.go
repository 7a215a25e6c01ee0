package main

import (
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
	save   string // empty if the game is not kept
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
	limits, err := c.limits.apply()
	if err != nil {
		return nil, err
	}
	g, err := c.read(cmd)
	if err != nil {
		return nil, err
	}
	coach, err := answer.NewCoach(answer.Question{Game: g, Limits: limits})
	showNotes(cmd, coach)
	if err != nil || !cmd.Flags().Changed("save") {
		return coach, err
	}
	if err := files.CheckResumable(c.save, cmd.Flag("file").Value.String(), coach.WasSaved()); err != nil {
		return nil, err
	}
	return coach, files.Rewrite(c.save, coach.Saved())
}

func (c *coachCommand) converse(ctx context.Context, coach *answer.Coach, d view.Dialogue) error {
	d.Say(words.Rules(coach.Rules) + words.CoachHelp)
	for showBoard := true; ; {
		text, prompt, err := coach.Advise(ctx, view.Colour)
		if err != nil {
			return err
		} else if showBoard && text != "" {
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
			showBoard = false
		case "why":
			d.Say(coach.Why(view.Colour))
			showBoard = false
		case "", "board":
			showBoard = command != ""
		default:
			showBoard = c.enter(coach, line, d)
		}
	}
}

// enter reports whether the line was taken. The game goes on after any error, even one of saving, which may yet mend.
func (c *coachCommand) enter(coach *answer.Coach, line string, d view.Dialogue) bool {
	if err := coach.Enter(line); err != nil {
		d.Say("Nothing was entered: " + words.OneLine(err.Error()) + ".\n")
		return false
	}
	if c.save == "" {
		return true
	}
	if err := files.Rewrite(c.save, coach.Saved()); err != nil {
		d.Say("The game could not be saved: " + words.OneLine(err.Error()) + ".\n")
	}
	return true
}
