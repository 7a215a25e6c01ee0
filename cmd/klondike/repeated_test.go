package main

import (
	"fmt"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// twoValues are different values that a flag takes.
func twoValues(cmd *cobra.Command, flag *pflag.Flag) []string {
	switch flag.Value.Type() {
	case "bool":
		return []string{"true", "false"}
	case "duration":
		return []string{"1s", "2s"}
	case "SIZE":
		return []string{"1024MiB", "1025MiB"}
	case "NAME":
		complete, _ := cmd.GetFlagCompletionFunc(flag.Name)
		names, _ := complete(cmd, nil, "")
		return names[:2]
	}
	return []string{"1", "2"}
}

func TestEveryFlagRefusesASecondValue(t *testing.T) {
	for _, cmd := range newRootCommand().Commands() {
		cmd.Flags().VisitAll(func(flag *pflag.Flag) {
			give := func(first, second string) error {
				line := []string{cmd.Name(), "--" + flag.Name + "=" + first, "--" + flag.Name + "=" + second}
				return refusingConflicts(line)(cmd, nil)
			}
			values := twoValues(cmd, flag)
			require.NoError(t, give(values[0], values[0]), "%s --%s", cmd.Name(), flag.Name)
			if _, collects := flag.Value.(pflag.SliceValue); collects {
				assert.NoError(t, give(values[0], values[1]))
				return
			}
			assert.ErrorContains(t, give(values[0], values[1]),
				fmt.Sprintf("--%s is given twice, as %q and as %q", flag.Name, values[0], values[1]))
		})
	}
}
