package main

import (
	"fmt"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// refusingConflicts makes a check that runs before any command: no flag on the command line may have two different
// values, of which pflag would keep the last without a word. A flag that collects its values, a pflag.SliceValue, may.
//
// The check parses the line a second time. It sets the flags in the same order, so they end as they were.
func refusingConflicts(line []string) func(*cobra.Command, []string) error {
	type mention struct{ typed, meaning string } // 60s and 1m are typed differently, and mean the same
	return func(cmd *cobra.Command, _ []string) error {
		if cmd.DisableFlagParsing { // the shell's request for completions, whose flags are another command's
			return nil
		}
		earlier := map[string]mention{}
		return cmd.Flags().ParseAll(line, func(flag *pflag.Flag, typed string) error {
			if _, collects := flag.Value.(pflag.SliceValue); collects {
				return nil
			}
			if err := flag.Value.Set(typed); err != nil {
				return err
			}
			this := mention{typed, flag.Value.String()}
			if last, repeated := earlier[flag.Name]; repeated && last.meaning != this.meaning {
				return fmt.Errorf("--%s is given twice, as %q and as %q; give only one", flag.Name, last.typed, this.typed)
			}
			earlier[flag.Name] = this
			return nil
		})
	}
}
