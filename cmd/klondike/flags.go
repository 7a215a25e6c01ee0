package main

import (
	"cmp"
	"fmt"
	"runtime"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"klondike/cmd/internal/answer"
	"klondike/engine"
	"klondike/engine/numbering"
	"klondike/solver"
)

// ruleFlags are the flags of every command that plays.
type ruleFlags struct {
	rules     engine.Rules
	numbering string
}

func (f *ruleFlags) register(cmd *cobra.Command) {
	f.registerRules(cmd)
	f.numbering = numbering.Default
	choiceFlag(cmd, &f.numbering, "numbering", "how a seed becomes a deal", numbering.Names()...)
}

// registerRules adds a flag for each field of engine.Rules, named as in JSON but with - for _.
func (f *ruleFlags) registerRules(cmd *cobra.Command) {
	flags, byDefault := cmd.Flags(), engine.DefaultRules()
	flags.SortFlags = false
	decimalFlag(cmd, &f.rules.Draw, "draw", byDefault.Draw, "turn `N` cards with each draw, 1 to 24")
	decimalFlag(cmd, &f.rules.Passes, "passes", byDefault.Passes, "go through the stock at most `N` times (default unlimited)")
	flags.BoolVar(&f.rules.FaceUp, "face-up", byDefault.FaceUp, "deal all the column cards face up")
	flags.BoolVar(&f.rules.WorryBack, "worry-back", byDefault.WorryBack, "let cards come back from the foundations")
	suggest(cmd, "draw", "1", "3")
	suggest(cmd, "passes", "0", "1", "3")
}

// givenRules is the rules whose flags are on the command line.
func givenRules(cmd *cobra.Command) []engine.RuleName {
	return slices.DeleteFunc(engine.RuleNames(), func(name engine.RuleName) bool {
		return !cmd.Flags().Changed(strings.ReplaceAll(string(name), "_", "-"))
	})
}

func (f *ruleFlags) validate() error { return answer.BadInput(f.rules.Validate()) }

// limitFlags are the flags of every command that searches.
type limitFlags struct {
	given  solver.Options
	memory byteSize // for the whole process; 0 until it is given or apply has chosen it
}

func (f *limitFlags) register(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.SortFlags = false
	decimalFlag(cmd, &f.given.Workers, "workers", 0, "search on `N` cores (default all)")
	flags.Var(&f.memory, "memory",
		"ceiling for the whole process, such as 512MiB (default half the machine's, within a container's limit)")
	flags.DurationVar(&f.given.Timeout, "timeout", f.given.Timeout, "give up on a deal after time `D`, such as 500ms or 2m")
	decimalFlag(cmd, &f.given.MaxNodes, "max-nodes", 0, "give up on a deal after `N` nodes")
	choiceFlag(cmd, &f.given.Method, "method", "which stages may run", solver.Auto, solver.SearchOnly, solver.ProverOnly)
	suggest(cmd, "workers")
	suggest(cmd, "memory", "256MiB", "1GiB", "4GiB")
	suggest(cmd, "timeout", "100ms", "10s", "1m")
	suggest(cmd, "max-nodes")
}

// apply puts the process under its memory ceiling, and gives the limits for the search.
func (f *limitFlags) apply() (solver.Options, error) {
	options := f.given
	if err := answer.CheckLimits(options); err != nil {
		return options, err
	}
	if f.memory == 0 {
		f.memory = defaultMemory()
	}
	most := workersWithin(f.memory)
	if options.Workers > most {
		return options, answer.BadInputf("%s of memory has room for %d workers, not %d",
			humanize.IBytes(uint64(f.memory)), most, options.Workers)
	}
	options.Workers = cmp.Or(options.Workers, min(runtime.GOMAXPROCS(0), most))
	options.Memory = holdMemoryTo(f.memory, options.Workers)
	return options, nil
}

// suggest makes the shell complete a flag with these values, and not with file names.
func suggest(cmd *cobra.Command, flag string, values ...string) {
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp)))
}

// choiceFlag adds a flag that takes one of a few values, by the name that it prints as. What target holds is the
// default, and need not be one of them.
func choiceFlag[T any](cmd *cobra.Command, target *T, name, usage string, values ...T) {
	c := choice[T]{target: target, values: values}
	for _, value := range values {
		c.names = append(c.names, fmt.Sprint(value))
	}
	cmd.Flags().Var(c, name, usage+": "+c.alternatives())
	suggest(cmd, name, c.names...)
}

// verdictFlag adds a flag that takes a verdict and has no default.
func verdictFlag(cmd *cobra.Command, target *solver.Verdict, name, usage string) {
	choiceFlag(cmd, target, name, usage, solver.Winnable, solver.Unwinnable, solver.Unknown)
	cmd.Flag(name).DefValue = ""
}

type choice[T any] struct {
	target *T
	values []T
	names  []string
}

func (c choice[T]) Type() string   { return "NAME" }
func (c choice[T]) String() string { return fmt.Sprint(*c.target) }

func (c choice[T]) Set(name string) error {
	i := slices.Index(c.names, strings.ToLower(name))
	if i < 0 {
		return fmt.Errorf("must be %s", c.alternatives())
	}
	*c.target = c.values[i]
	return nil
}

func (c choice[T]) alternatives() string {
	last := len(c.names) - 1
	return strings.Join(c.names[:last], ", ") + " or " + c.names[last]
}
