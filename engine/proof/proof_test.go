package proof

import (
	"context"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"klondike/engine"
	"klondike/engine/numbering"
)

const heading = "Klondike proof, format 1\nAt most 51 cards\n"

// byHand proves seed 5003 lost.
const byHand = heading + `1. if 8S out < 8C out: never lay 8C, raise 8C
2. if 8C out < 8S out: never lay 8S, raise 8S
3. always: by 1, 2
`

func check(t testing.TB, text, seed string, rules engine.Rules) error {
	deal, err := numbering.Deal(numbering.Default, seed)
	require.NoError(t, err)
	p, err := Parse(text)
	require.NoError(t, err)
	return p.Check(t.Context(), &deal, rules)
}

func TestTheCheckerImportsOnlyTheEngine(t *testing.T) {
	list, err := exec.CommandContext(t.Context(), "go", "list", "-deps", "-f", "{{if not .Standard}}{{.ImportPath}}{{end}}").Output()
	require.NoError(t, err)
	assert.Equal(t, []string{"klondike/engine", "klondike/engine/proof"}, strings.Fields(string(list)))
}

func TestAProofHoldsOnlyWhenEveryClaimDoes(t *testing.T) {
	require.NoError(t, check(t, byHand, "5003", engine.DefaultRules()))
	require.NoError(t, check(t, byHand, "5003", engine.Rules{Draw: 1, Passes: 2, WorryBack: true}))
	require.ErrorContains(t, check(t, byHand, "2", engine.DefaultRules()), "claim 1 of the proof does not hold")
	for change, want := range map[[2]string]string{
		{"raise 8C", "raise 8C, raise AS"}:          `claim 1 of the proof does not hold: nothing rules out "raise AS"`,
		{"never lay 8C, raise 8C", "never"}:         "nothing keeps 52 cards from going up",
		{"raise 8C", "raise 8C, lay KC"}:            `"lay KC" is no step of this game`,
		{"8S out < 8C out", "KC out < 8C out"}:      "KC out < 8C out is not about two events of this game",
		{"8S out < 8C out", "8S out < KC out"}:      "8S out < KC out is not about two events of this game",
		{"never lay 8C, raise 8C", "locked lay 8C"}: "its steps need the order 8C out < 8C up",
		{"by 1, 2", "by 1"}:                         "claim 3 of the proof does not hold: the claims that it names do not rule it out",
		{"8C out: ", "8C out, AS up < AD up: "}:     "claim 1 has more than one order that is not yet known",
		{"always", "if AS up < AD up"}:              "it is the last, so it must hold always",
		{"3. always: by 1, 2\n", ""}:                "claim 2 of the proof does not hold: it is the last",
		{"51 cards", "3 cards"}:                     "nothing keeps 4 cards from going up",
	} {
		assert.ErrorContains(t, check(t, strings.Replace(byHand, change[0], change[1], 1), "5003", engine.DefaultRules()), want)
	}
}

// No text reads as these, but a program can make them.
func TestMalformedLinesAreRefused(t *testing.T) {
	deal, err := numbering.Deal(numbering.Default, "2")
	require.NoError(t, err)
	same := Order{Goal, Goal}
	for _, lines := range [][]Line{
		nil,
		{{Kind: Consequence, By: []int{1}}},
		{{Kind: Consequence, By: []int{0}}},
		{{Orders: []Order{same}}, {Kind: Consequence, By: []int{1, 1}}},
		{{Kind: Consequence, Orders: []Order{{Goal + 1, Goal}}}},
		{{Orders: []Order{{Turn(0), Goal}}}},
	} {
		require.ErrorAs(t, (&Proof{51, lines}).Check(t.Context(), &deal, engine.DefaultRules()), new(*Failure), lines)
	}
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	require.ErrorIs(t, (&Proof{51, []Line{{}}}).Check(ended, &deal, engine.DefaultRules()), context.Canceled)
	require.ErrorContains(t, (&Proof{51, []Line{{}}}).Check(t.Context(), &engine.Position{}, engine.DefaultRules()), "is missing")
}

// Events 0 to 4 happen in that order, so a claim is true if it has some order that they do not.
func TestNoFalseConsequenceFollowsFromTrueClaims(t *testing.T) {
	random, accepted := rand.New(rand.NewPCG(1, 2)), 0
	someOrders := func() (orders []Order) {
		for range random.IntN(4) {
			events := random.Perm(4)
			orders = append(orders, Order{Event(events[0]), Event(events[1])})
		}
		return orders
	}
	isTrue := func(orders []Order) bool {
		return slices.ContainsFunc(orders, func(o Order) bool { return o.First > o.Then })
	}
	var s supposition
	for range 50_000 {
		line, earlier := Line{Orders: someOrders()}, []Line(nil)
		for len(earlier) < 4 {
			if orders := someOrders(); isTrue(orders) {
				earlier = append(earlier, Line{Orders: orders})
				line.By = append(line.By, len(earlier))
			}
		}
		if s.follows(&line, earlier) == nil {
			accepted++
			require.True(t, isTrue(line.Orders), "%v from %v", line, earlier)
		}
	}
	require.Greater(t, accepted, 1000)
}

func TestATextIsReadHoweverItIsSavedOrTyped(t *testing.T) {
	for _, text := range []string{
		strings.ReplaceAll(byHand, "\n", "\r\n"), strings.ReplaceAll(byHand, "\n", "\r"), strings.ToUpper(byHand),
		strings.ToLower(byHand), strings.ReplaceAll(byHand, " < ", "<"), strings.ReplaceAll(byHand, ", ", "\t"),
		"# seed 2\n\n" + strings.ReplaceAll(byHand, "\n", "  # so\n\n"), strings.TrimSpace(byHand),
	} {
		p, err := Parse(text)
		require.NoError(t, err, text)
		assert.Equal(t, byHand, p.String())
	}
}

func TestADamagedTextIsRefusedByItsLine(t *testing.T) {
	for text, want := range map[string]string{
		"":                              "line 1: the text ends before the first claim",
		heading:                         "line 3: the text ends before the first claim",
		"draw\n":                        `line 1: it has "draw" where it needs the heading "Klondike proof, format 1"`,
		"Klondike proof, format 2\n":    "line 1: this proof is in format 2, which needs a later klondike",
		heading[:25] + "At most 52":     `line 2: it has "52" where it needs a number of cards, from 0 to 51`,
		heading + "2. always: never":    `line 3: it has "2" where it needs the number of the next claim, 1`,
		heading + "1. if 8S out < 8C":   `line 3: it ends where it needs "out" or "up"`,
		heading + "1. if: never":        `line 3: it has "never" where it needs a card`,
		heading + "1. always":           `line 3: it ends where it needs "never", "locked" or "by"`,
		heading + "1. always: never 8C": `line 3: it has "8C" where it needs a step`,
		heading + "\n1. always: by 1":   `line 4: it has "1" where it needs the number of an earlier claim`,
		heading + "1. if goal < goal":   "line 3: goal < goal has the same event twice",
		heading + "1. if turn 25<goal":  `line 3: it has "25" where it needs the number of a turn-over, from 1 to 24`,

		heading + "1. \x1b[2J" + strings.Repeat("x", 99):            `line 3: it has "\x1b[2Jxxxxxxxxxxxxxxxx" where`,
		heading + "1. if" + strings.Repeat(" AS up < 2S up", 5000):  "where it needs an end to the list, which may have 4096 items",
		heading + "1. always never" + strings.Repeat(" goal", 5000): "where it needs an end to the list, which may have 4096 items",
	} {
		_, err := Parse(text)
		assert.ErrorContains(t, err, want)
	}
}

// These files were written in format 1, and must always be read. Between them they have every kind of line and event.
func TestStoredProofsStillHold(t *testing.T) {
	for name, rules := range map[string]engine.Rules{
		"18580-lock":      {Draw: 3, WorryBack: true},
		"56-three-passes": {Draw: 3, Passes: 3},
		"22-score":        {Draw: 3, WorryBack: true},
	} {
		text, err := os.ReadFile("../../testdata/proofs/" + name + ".txt")
		require.NoError(t, err)
		seed, _, _ := strings.Cut(name, "-")
		assert.NoError(t, check(t, string(text), seed, rules), name)
	}
}

// Seed 2 can be won, so no text may prove anything about it.
func FuzzParse(f *testing.F) {
	f.Add(byHand)
	f.Add(heading + "1. if 9D up < goal, turn 1 < 7H out: locked raise 9D, goal\n2. always: never turn 1, lay 7H # none")
	deal, err := numbering.Deal(numbering.Default, "2")
	require.NoError(f, err)
	f.Fuzz(func(t *testing.T, text string) {
		p, err := Parse(text)
		if err != nil {
			require.Regexp(t, `^line \d+: [[:^cntrl:]]{1,300}$`, err.Error())
			return
		}
		again, err := Parse(p.String())
		require.NoError(t, err)
		require.Equal(t, p.String(), again.String())
		require.Error(t, p.Check(t.Context(), &deal, engine.Rules{Draw: 3, Passes: 20, WorryBack: true}))
	})
}
