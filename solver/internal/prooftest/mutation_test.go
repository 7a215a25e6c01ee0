package prooftest

import (
	"encoding/json"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

var everyMutant = flag.Bool("mutants", false, "break every one of the checker's conditions, and not just a sample")

// Each mutant breaks one of the checker's conditions, so that it could accept a false proof.
var mutants = []struct{ file, right, wrong string }{
	{"game.go", "depth > column.FaceDown", "depth > 0 && depth >= column.FaceDown"},
	{"reach.go", "drawn := place + 1 - g.Waste", "drawn := place + 1"},
	{"room.go", "r.MayBeUp, 0)", "r.MayBeUp, r.MayBeUp.Len())"},

	{"check.go", "o.First == o.Then ||", ""},
	{"check.go", "len(lines[len(lines)-1].Orders) > 0", "false"},
	{"check.go", "!g.HasEvent(o.First) ||", ""},
	{"check.go", "|| !g.HasEvent(o.Then)", ""},
	{"check.go", "clear(s[:])", ""},
	{"check.go", "slices.ContainsFunc(orders[open+1:], s.lacks)", "false"},
	{"check.go", "Order{orders[open].Then, orders[open].First}", "orders[open]"},
	{"check.go", `errors.New("the claims that it names do not rule it out")`, "nil"},
	{"game.go", "Goal: atMost + 1", "Goal: atMost + 2"},
	{"game.go", "rules.Passes-1-position.TurnOvers", "rules.Passes-2-position.TurnOvers"},
	{"game.go", "slices.Reverse(stock)", "slices.Reverse(stock[:0])"},
	{"game.go", "position.Under(rules).Columns", "position.Columns"},
	{"game.go", "depth == 0 && c.Rank() == engine.King,", "c.Rank() == engine.King,"},
	{"game.go", ", onFaceUp && c.FitsOn(column.At(depth-1))", ""},
	{"game.go", "Parents(c)&^seen != 0", "false"},
	{"game.go", "g.Under[c]&g.Movable == 0", "true"},
	{"case.go", "if g.IsPossible(line, &unmade, step) {", "if false {"},
	{"case.go", "if g.IsPossible(line, &unmade, Goal) {", "if false {"},
	{"case.go", "!g.HasEvent(step) &&", "false &&"},
	{"case.go", "m.Unlaid&m.NotYet.Up", "m.Unlaid"},
	{"case.go", "return g.Obstacle(line, &m, step, FromElsewhere) == None", "return false"},
	{"case.go", "!g.Rules.WorryBack || m.NotYet.Up.Has(c)", "true"},
	{"case.go", "m.Done.Up &^= Only(c)", ""},
	{"case.go", "m.NotYet.Up.Len() < g.Goal", "m.NotYet.Up.Len() <= g.Goal"},
	{"case.go", "isCard && way == FromItsPlace && g.InTalon", "isCard && g.InTalon"},
	{"room.go", "g.InTalon&m.NotYet.Out |", "g.InTalon&^m.Done.Out |"},
	{"room.go", "(g.InTalon|g.StartUp)&m.Unlaid", "m.Unlaid"},
	{"room.go", "(g.InTalon|g.StartUp)&m.Unlaid", "g.InTalon&m.Unlaid | g.StartUp"},
	{"room.go", "g.Settled&^m.Hidden", "g.Settled"},
	{"room.go", "(g.Bottoms & m.NotYet.Out)", "(g.Bottoms &^ m.Done.Out)"},
	{"room.go", "if !g.Rules.WorryBack {", "if true {"},
	{"room.go", "r.Holders&^m.Done.Up&^g.StartUp", "r.Holders&^r.MayBeUp"},
	{"room.go", "r.Takers&^r.MayBeUp)", "r.Takers&^m.Done.Up&^g.StartUp)"},
	{"room.go", "twins.Len() > (holders", "twins.Len() >= (holders"},
	{"room.go", ".Len() > r.Columns", ".Len() >= r.Columns"},
	{"room.go", "up.Len() < fewest", "up.Len() <= fewest"},
	{"room.go", "crowded |= more", "return more"},
	{"reach.go", "if cover == len(g.Talon) {\n\t\treturn true", "if cover == len(g.Talon) && place+1 == cover {\n\t\treturn true"},
	{"reach.go", "g.Rules.Passes > 0 &&", ""},
	{"reach.go", "nextMayBeGone ||", "nextMayBeGone && false ||"},
	{"reach.go", "|| g.endsFirstPassDraw(place) ||", "||"},
	{"reach.go", "g.mayEndDraw(0, place, 0, m.NotYet.Out)", "g.mayEndDraw(0, place, m.Done.Out, m.NotYet.Out)"},
	{"reach.go", "g.mayEndDraw(0, place, gone, staying) ||", ""},
	{"reach.go", "|| gone == 0 && g.endsFirstPassDraw(place)", ""},
	{"reach.go", "at > place ||", "at < place &&"},
	{"reach.go", "|| g.mayEndDraw(at+1, place, gone, staying)", ""},
	{"reach.go", "after.Out&gone == 0", "after.Out&g.InTalon == 0"},
	{"reach.go", "&^ g.earlier[cover]", "&^ g.earlier[place]"},
	{"reach.go", "m.Done.Turns>>(turns+1)", "m.Done.Turns>>turns"},
	{"reach.go", "beyond&after.Out != 0", "beyond != 0"},
	{"reach.go", "end < cover", "end <= place"},
	{"reach.go", "g.mayEndDraw(0, end, before.Out,", "g.mayEndDraw(0, end, m.Done.Out,"},
	{"reach.go", ">= fewest", "> fewest"},
	{"lock.go", "choices = g.Room(&m).spread(choices)", ""},
	{"lock.go", "line.Steps[i:] {", "line.Steps[min(i, 0):] {"},
	{"lock.go", "up.Len() < g.Goal", "up.Len() <= g.Goal"},
	{"lock.go", "choices[j] |= Only(c)", "choices[j] |= 0"},
	{"lock.go", "needed = append(needed, Order{step, Up(step.Card())})", ""},
	{"lock.go", "needed = append(needed, Order{step, line.Steps[i+1]})", ""},
	{"lock.go", "needed = append(needed, Order{step, Goal})", ""},
	{"lock.go", "try(up | Only(engine.NewCard(top+1, suit)))", ""},
	{"lock.go", "try(up &^ Only(engine.NewCard(top, suit)))", ""},
}

// Each mutant takes a build, so the usual run tries only the first few. It still makes sure that the others would apply.
func TestEveryMutantOfTheCheckerIsCaught(t *testing.T) {
	const sample = 3
	for i, m := range mutants {
		path, err := filepath.Abs("../../../engine/proof/" + m.file)
		require.NoError(t, err)
		source, err := os.ReadFile(path)
		require.NoError(t, err)
		require.Equal(t, 1, strings.Count(string(source), m.right), "%s in %s", m.right, m.file)
		if testing.Short() || i >= sample && !*everyMutant {
			continue
		}
		t.Run(m.file, func(t *testing.T) {
			mutant, overlay := filepath.Join(t.TempDir(), m.file), filepath.Join(t.TempDir(), "overlay.json")
			replacement, err := json.Marshal(map[string]map[string]string{"Replace": {path: mutant}})
			require.NoError(t, err)
			require.NoError(t, os.WriteFile(overlay, replacement, 0o666))
			require.NoError(t, os.WriteFile(mutant, []byte(strings.Replace(string(source), m.right, m.wrong, 1)), 0o666))

			// Only the tests that look for a false claim count, and not those in which a true one is refused.
			const tests = "Slander|Transplant|NoFalse|OnlyWhen|Malformed"
			output, _ := exec.CommandContext(t.Context(), "go", "test", "-overlay", overlay, "-vet=off", "-failfast", "-p=1",
				"-run", tests, "klondike/engine/proof", ".").CombinedOutput()
			require.Contains(t, string(output), "--- FAIL", "nothing caught %q in place of %q", m.wrong, m.right)
		})
	}
}
