package main

import (
	"reflect"
	"strconv"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"klondike/engine"
)

func TestEveryRuleHasAFlagThatSetsItAlone(t *testing.T) {
	for _, name := range engine.RuleNames() {
		var f ruleFlags
		cmd := new(cobra.Command)
		f.registerRules(cmd)
		require.Equal(t, engine.DefaultRules(), f.rules)

		value := "2"
		if was, isSwitch := reflect.TypeAssert[bool](f.rules.Field(name)); isSwitch {
			value = strconv.FormatBool(!was)
		}
		require.NoError(t, cmd.Flags().Set(strings.ReplaceAll(string(name), "_", "-"), value))
		assert.Equal(t, []engine.RuleName{name}, givenRules(cmd))
		assert.NotEqual(t, engine.DefaultRules(), f.rules, name)
		assert.Equal(t, engine.DefaultRules().With(f.rules, givenRules(cmd)), f.rules, name)
	}
}
