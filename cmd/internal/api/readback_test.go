package api

import (
	"encoding/json"
	"maps"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"klondike/engine"
	"klondike/engine/notation"
	"klondike/engine/numbering"
)

type object = map[string]any

func send(t require.TestingT, a *testing.T, request object) Reply {
	text, err := json.Marshal(request)
	require.NoError(t, err)
	return answerer.Ask(a.Context(), text)
}

// An echo is the keys of an answer that may hold a position.
type echo struct {
	Deal, Board, Text, Saved string
	Rules                    engine.Rules
}

func TestAnyAnswerThatHoldsAPositionReadsBackAsThatGame(outer *testing.T) {
	rapid.Check(outer, func(t *rapid.T) {
		rules := engine.Rules{
			Draw: rapid.SampledFrom([]int{1, 3, 12, 24}).Draw(t, "draw"), Passes: rapid.IntRange(0, 4).Draw(t, "passes"),
			FaceUp: rapid.Bool().Draw(t, "face up"), WorryBack: rapid.Bool().Draw(t, "worry-back"),
		}
		seed := rapid.StringMatching(`[1-9]\d{0,5}`).Draw(t, "seed")
		p, err := numbering.Deal(numbering.Default, seed)
		require.NoError(t, err)
		p = p.Under(rules)
		after := []string{}
		for n := rapid.IntRange(0, 60).Draw(t, "length"); n > 0 && len(p.Moves(rules)) > 0; n-- {
			m := rapid.SampledFrom(p.Moves(rules)).Draw(t, "move")
			require.NoError(t, p.Apply(rules, m))
			after = append(after, m.String())
		}

		requests := []object{{"command": "table"}, {"command": "solve", "timeout": "1ns"}, {"command": "hint", "timeout": "1ns"}}
		for _, format := range notation.Formats() {
			requests = append(requests, object{"command": "deal", "format": format})
		}
		for _, request := range requests {
			maps.Copy(request, object{"seed": seed, "rules": rules, "after": after})
			reply := send(t, outer, request)
			if reply.Err != nil {
				require.NotEqual(t, notation.Board, request["format"])
				require.Regexp(t, "format (holds only a fresh deal|cannot say that this game is in pass)", reply.Err)
				continue
			}
			var e echo
			require.NoError(t, json.Unmarshal(reply.JSON, &e))
			for _, text := range []string{e.Deal, e.Board, e.Text, e.Saved} {
				if text != "" {
					requireGame(t, notation.Reader{Rules: rules, Given: engine.RuleNames()}, text, p, rules)
				}
			}
			for _, text := range []string{string(reply.JSON), e.Board, e.Saved} { // these bring their rules
				if text != "" {
					requireGame(t, notation.Reader{Rules: engine.DefaultRules()}, text, p, rules)
				}
			}
		}
	})
}

func requireGame(t require.TestingT, r notation.Reader, text string, want engine.Position, rules engine.Rules) {
	g, _, err := r.Game(strings.NewReader(text))
	require.NoError(t, err, text)
	require.Equal(t, rules, g.Rules, text)
	require.Equal(t, want, g.Position(), text)
}

func TestATableOnWhichCardsAreStillWantedReadsBack(t *testing.T) {
	entries := []string{"5H", "8S", "TS", "9H", "TH", "8C", "2D", "8C:6-4", "9C", "draw", "8D", "4D", "7H"}
	type laid struct {
		Piles []object
		Rules engine.Rules
	}
	for n := range entries {
		for _, faceUp := range []bool{false, true} {
			if faceUp && n > engine.NumColumns {
				continue // the cards go to other places, so the moves do not fit
			}
			first := send(t, t, object{"command": "table", "passes": 2, "face_up": faceUp, "entries": entries[:n]})
			require.NoError(t, first.Err)
			again := send(t, t, object{"command": "table", "board": string(first.JSON)})
			require.NoError(t, again.Err, string(first.JSON))
			var want, got laid
			require.NoError(t, json.Unmarshal(first.JSON, &want))
			require.NoError(t, json.Unmarshal(again.JSON, &got))
			assert.Equal(t, want, got)
		}
	}
}

func TestOnlyTheRulesThatARequestGivesOverrideItsBoard(t *testing.T) {
	board := string(send(t, t, object{"command": "deal", "seed": "2", "draw": 1, "passes": 2}).JSON)
	for given, want := range map[string]engine.Rules{
		`"draw": null`:                         {Draw: 1, Passes: 2},
		`"draw": 3`:                            {Draw: 3, Passes: 2},
		`"rules": {"passes": 0}`:               {Draw: 1},
		`"rules": {"Draw": 3, "passes": null}`: {Draw: 3, Passes: 2},
	} {
		assert.Equal(t, want, ask[echo](t, `{"command": "deal", "board": %q, %s}`, board, given).Rules, given)
	}
}
