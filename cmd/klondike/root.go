package main

import (
	"regexp"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/spf13/cobra"
)

func newRootCommand() *cobra.Command {
	cobra.EnableCommandSorting = false
	root := &cobra.Command{
		Use:   "klondike",
		Short: "Decide whether a deal of Klondike solitaire can be won",
		Long: `Decide whether a deal of Klondike solitaire can be won, and print the winning moves.

"Winnable" means that some sequence of legal moves wins. The solver knows where every card is, face-down
ones too, so a player may well lose a winnable deal. The default game is Draw 3 with unlimited passes.`,
		Example: `  klondike solve 2
  klondike solve --file game.txt --draw 1
  klondike batch 1..100000`,
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.AddCommand(
		newSolveCommand(),
		newDealCommand(),
		newVerifyCommand(),
		newPlayCommand(),
		newHintCommand(),
		newCoachCommand(),
		newExplainCommand(),
		newReplayCommand(),
		newServeCommand(),
		newRateCommand(),
		newFindCommand(),
		newBatchCommand(),
		newReportCommand(),
		newBenchCommand(),
	)
	for _, cmd := range root.Commands() {
		cmd.RunE = failingByDefault(cmd.RunE)
	}
	root.InitDefaultCompletionCmd()
	if completion, _, err := root.Find([]string{"completion"}); err == nil {
		completion.Example = "  source <(klondike completion bash)"
	}
	return root
}

// revision is set by the Makefile, for builds in which the Go tool does not record the commit.
var revision string

func version() string {
	info, ok := debug.ReadBuildInfo()
	switch {
	case revision != "":
		return revision
	case ok && info.Main.Version != "(devel)":
		return info.Main.Version // a tag, or a pseudo-version that ends in the commit
	}
	return "unknown (build with make to record the commit)"
}

// protectNegativeSeeds moves arguments such as -5 and -5..5 behind "--", where they are not taken for flags.
func protectNegativeSeeds(root *cobra.Command, args []string) []string {
	cmd, _, err := root.Find(args)
	if err != nil || slices.Contains(args, "--") {
		return args
	}
	awaitsValue := func(arg string) bool {
		name, isFlag := strings.CutPrefix(arg, "--")
		flag := cmd.Flags().Lookup(name)
		return isFlag && flag != nil && flag.NoOptDefVal == ""
	}
	negative := regexp.MustCompile(`^-\d`)
	for i, arg := range args {
		if i > 0 && negative.MatchString(arg) && !awaitsValue(args[i-1]) {
			return slices.Concat(args[:i], args[i+1:], []string{"--", arg})
		}
	}
	return args
}
