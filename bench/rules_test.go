package bench

import (
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"klondike/bench/batch"
	"klondike/bench/batch/report"
	"klondike/engine"
	"klondike/engine/notation"
	"klondike/engine/numbering"
	"klondike/engine/record"
)

// These tests read the fields of engine.Rules off the type, so they cover a new rule as soon as it is declared. They are
// here because this is the lowest package that can reach everything that stores a rule set.

// forEachRule runs a test once for each field, with rules that differ from the default in that field alone.
func forEachRule(t *testing.T, test func(t *testing.T, changed engine.Rules)) {
	t.Helper()
	for field := range reflect.TypeFor[engine.Rules]().Fields() {
		t.Run(field.Name, func(t *testing.T) {
			rules := engine.DefaultRules()
			switch value := reflect.ValueOf(&rules).Elem().FieldByIndex(field.Index); {
			case value.Kind() == reflect.Bool:
				value.SetBool(!value.Bool())
			case value.CanInt():
				value.SetInt(value.Int() + 1)
			default:
				t.Fatalf("teach forEachRule to change a %v", field.Type)
			}
			test(t, rules)
		})
	}
}

func TestTheTextOfTheRulesKeepsEveryRule(t *testing.T) {
	forEachRule(t, func(t *testing.T, changed engine.Rules) {
		parsed, ok := engine.ParseRules(changed.String())
		require.True(t, ok)
		assert.Equal(t, changed, parsed)
	})
}

func TestASavedGameKeepsEveryRule(t *testing.T) {
	forEachRule(t, func(t *testing.T, changed engine.Rules) {
		saved := notation.WriteSaved(record.Game{Start: deal(t, "1")[0], Rules: changed})
		reader := notation.Reader{Rules: engine.DefaultRules()}
		game, _, err := reader.Game(strings.NewReader(saved))
		require.NoError(t, err)
		assert.Equal(t, changed, game.Rules)

		reader.Given = engine.RuleNames()
		_, _, err = reader.Game(strings.NewReader(saved))
		assert.ErrorContains(t, err, "saved under other rules")
	})
}

func TestARunFileKeepsEveryRule(t *testing.T) {
	seeds, err := numbering.ParseRange(numbering.Default, "1..1")
	require.NoError(t, err)
	forEachRule(t, func(t *testing.T, changed engine.Rules) {
		path := filepath.Join(t.TempDir(), "run.db")
		runUnder := func(rules engine.Rules) error {
			spec := batch.Spec{Source: batch.Range(seeds), Rules: rules, Out: path}
			return batch.Run(t.Context(), spec, func(batch.Record) error { return nil })
		}
		require.NoError(t, runUnder(changed))
		read, err := report.Read(t.Context(), report.Request{Runs: []string{path}})
		require.NoError(t, err)
		assert.Equal(t, changed, read.Rules)
		assert.ErrorContains(t, runUnder(engine.DefaultRules()), "under other rules")
	})
}

func TestAFingerprintCoversEveryRule(t *testing.T) {
	forEachRule(t, func(t *testing.T, changed engine.Rules) {
		assert.NotEqual(t, fingerprint(engine.DefaultRules(), deal(t, "1")), fingerprint(changed, deal(t, "1")))
	})
}

// If each set of rules allowed the other, a report would take a win in one and a loss in the other for a contradiction.
func TestAllowsIgnoresNoRule(t *testing.T) {
	forEachRule(t, func(t *testing.T, changed engine.Rules) {
		assert.False(t, changed.Allows(engine.DefaultRules()) && engine.DefaultRules().Allows(changed))
	})
}
