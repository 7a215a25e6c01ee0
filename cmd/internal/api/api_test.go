package api

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"klondike/cmd/internal/answer"
	"klondike/engine"
	"klondike/solver"
)

var answerer = Answerer{Most: solver.Options{Workers: 2, Memory: 64 << 20, Timeout: time.Minute}}

func ask[Answer any](t *testing.T, request string, args ...any) (a Answer) {
	t.Helper()
	reply := answerer.Ask(t.Context(), fmt.Appendf(nil, request, args...))
	require.NoError(t, reply.Err)
	require.NoError(t, json.Unmarshal(reply.JSON, &a))
	return a
}

func TestABadRequestIsToldItsCause(t *testing.T) {
	const solve = `{"command": "solve", "seed": "2", `
	for request, cause := range map[string]string{
		``:                                       "not JSON",
		`{"command": "solve"} {}`:                "not JSON",
		`["solve"]`:                              "a JSON object",
		`null`:                                   "a JSON object",
		`{}`:                                     `"command" must be one of deal, explain`,
		`{"command": "batch"}`:                   `"command" must be one of`,
		`{"command": "solve"}`:                   `needs a "seed", a "board" or "piles"`,
		`{"command": "solve", "seed": 1e20}`:     `"seed": it must be a string`,
		`{"command": "verify", "seed": "2"}`:     `needs "moves"`,
		`{"command": "find", "count": 1001}`:     `"count" may be at most 1000`,
		`{"command": "find", "difficulty": 1}`:   `"difficulty" has the wrong type`,
		`{"command": "find", "difficulty": "x"}`: "must be one of [easy medium hard]",
		`{"command": "hint", "seed": 2, "samples": 5000}`:        `"samples" may be at most 1000`,
		`{"command": "solve", "board": "go.mod"}`:                "board: ",
		`{"command": "table", "entries": ["7H", "7H"]}`:          "entry 2: 7H has been seen already",
		`{"command": "table", "entries": ["7H 8H"]}`:             "entry 1: it must be one move or one card",
		`{"command": "table", "seed": 2, "entries": ["7H"]}`:     "was not asked for",
		`{"command": "table", "seed": 2, "entries": ["5H:1-2"]}`: "5H:1-2 is illegal",
		`{"command": "table", "draw": 0}`:                        "draw must be",

		solve + `"board": ""}`:                         "only one of",
		solve + `"piles": []}`:                         "only one of",
		solve + `"passes_used": 1}`:                    `stands beside "piles"`,
		solve + `"verdict_only": true, "score": true}`: "gives no shortest win",
		solve + `"file": "go.mod"}`:                    "no request can name a file",
		solve + `"moves_out": "x"}`:                    "no request can name a file",
		solve + `"after": "go.mod"}`:                   "after: ",
		solve + `"after": [1]}`:                        "a list of moves",
		solve + `"samples": 5}`:                        `solve has no key "samples"`,
		solve + `"Shortest": true}`:                    `no key "Shortest"`,
		solve + `"rules": {"drew": 1}}`:                `unknown field "drew"`,
		solve + `"rules": {}, "draw": 1}`:              `belongs inside "rules"`,
		solve + `"timeout": 2}`:                        "a time with its unit",
		solve + `"timeout": "2m"}`:                     "at most 1m0s",
		solve + `"timeout": "-1s"}`:                    "must not be negative",
		solve + `"workers": 3}`:                        "at most 2",
		solve + `"memory": "1,5GiB"}`:                  "a comma is ambiguous",
		solve + `"method": "guess"}`:                   "method must be",
		solve + `"numbering": "nonesuch"}`:             `"numbering" must be one of`,
		solve + `"moves_format": "nonesuch"}`:          `"moves_format" must be one of`,
	} {
		reply := answerer.Ask(t.Context(), []byte(request))
		require.ErrorContains(t, reply.Err, cause, request)
		assert.True(t, answer.IsBadInput(reply.Err), request)
		var object map[string]string
		require.NoError(t, json.Unmarshal(reply.JSON, &object))
		assert.Equal(t, map[string]string{"error": reply.Err.Error()}, object)
	}
}

func TestAnIdIsEchoedOnOneLineWhateverElseHappens(t *testing.T) {
	panics := Answerer{Grant: func(context.Context, int) (int64, func(), error) { panic("on purpose") }}
	for _, command := range []string{"deal", "nonesuch", "solve"} {
		request := fmt.Appendf(nil, "{\"id\": [1,\n12345678901234567890], \"command\": %q, \"seed\": 2}", command)
		reply := panics.Ask(t.Context(), request)
		assert.Regexp(t, `\A\{"id":\[1,12345678901234567890\],".*\}\n\z`, string(reply.JSON))
		assert.Equal(t, command == "deal", reply.Err == nil)
	}
}

func TestAFindThatCannotFinishEndsWithTheRequestsTime(t *testing.T) {
	const request = `{"command": "find", "draw": 24, "passes": 1, "difficulty": "easy", "timeout": "20ms"}`
	reply := answerer.Ask(t.Context(), []byte(request))
	require.ErrorContains(t, reply.Err, "time ran out")
	assert.True(t, answer.IsUnmet(reply.Err))
}

type tableJSON struct {
	Deal, Saved string
	Won         bool
	Finish      []string
	Moves       []struct{ Move string }
	Wanted      *struct{ Pile string }
}

func jsonOf(list []string) []byte {
	text, _ := json.Marshal(list)
	return text
}

func TestATableOffersEachMoveOfAWinAndThenFinishesIt(t *testing.T) {
	win := ask[struct{ Moves []string }](t, `{"command": "solve", "seed": 12}`).Moves
	for played, next := range win {
		table := ask[tableJSON](t, `{"command": "table", "seed": 12, "entries": %s}`, jsonOf(win[:played]))
		require.Contains(t, table.Moves, struct{ Move string }{next})
		if len(table.Finish) > 0 {
			verified := ask[tableJSON](t, `{"command": "verify", "board": %q, "moves": %s}`, table.Saved, jsonOf(table.Finish))
			assert.True(t, verified.Won)
			return
		}
	}
	require.Fail(t, "the last cards were not offered")
}

func TestPickingEveryCardGivesTheDeal(t *testing.T) {
	deal := ask[tableJSON](t, `{"command": "deal", "seed": 2}`).Deal
	cards := regexp.MustCompile(`\w\w`).FindAllString(deal, -1)
	const picked = `{"command": "table", "every_card": true, "entries": %s}`
	assert.Equal(t, "S", ask[tableJSON](t, picked, jsonOf(cards[:50])).Wanted.Pile)
	assert.Equal(t, deal, ask[tableJSON](t, picked, jsonOf(cards[:51])).Deal)
}

func TestAPlanForAKnownDealDoesNotPeek(t *testing.T) {
	type plan struct {
		Plan, Steps []string
		Chance      float64
		Summary     string
		Why         string
		Options     []struct {
			Plan   []string
			Chance float64
		}
	}
	const request = `{"command": "hint", "fair": true, "board": %q, "after": ["8C:6-4", "draw"]}`
	deal := ask[tableJSON](t, `{"command": "deal", "seed": 2}`).Deal
	swapped := strings.NewReplacer("AD", "KS", "KS", "AD", "AS", "5D", "5D", "AS").Replace(deal)
	assert.Equal(t, ask[plan](t, request, deal), ask[plan](t, request, swapped))
}

func keysOf(r request) []string {
	keys, _ := fieldsOf(reflect.New(reflect.TypeOf(r)).Elem())
	return keys
}

// The npm package's own test holds the types of the answers to real ones.
func TestTheTypesAndTheManualNameEveryCommandAndKey(t *testing.T) {
	for _, path := range []string{"../../klondike-wasm/package/index.d.ts", "../../../docs/api.md"} {
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		for name, r := range commands {
			for _, word := range append(keysOf(r), name) {
				assert.Regexp(t, "[ `]"+word+"[?:`]", string(text), path)
			}
		}
	}
}

func TestNoRequestHasAKeyTwice(t *testing.T) {
	for name, r := range commands {
		keys := slices.Sorted(slices.Values(append(keysOf(r), "id", "command")))
		assert.Equal(t, slices.Compact(slices.Clone(keys)), keys, name)
	}
}

func TestEveryCommandHeedsEveryRule(t *testing.T) {
	for _, rule := range engine.RuleNames() {
		for name, r := range commands {
			assert.Contains(t, keysOf(r), string(rule), name)
		}
		type ruled struct{ Rules object }
		want := ask[ruled](t, `{"command": "deal", "seed": 2}`).Rules
		if was, isSwitch := want[string(rule)].(bool); isSwitch {
			want[string(rule)] = !was
		} else {
			want[string(rule)] = 2.0
		}
		for _, form := range []string{`%q: %v`, `"rules": {%q: %v}`} {
			assert.Equal(t, want, ask[ruled](t, `{"command": "deal", "seed": 2, `+form+`}`, rule, want[string(rule)]).Rules)
		}
	}
}
