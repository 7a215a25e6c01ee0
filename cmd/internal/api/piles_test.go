package api

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"klondike/cmd/internal/answer"
	"klondike/engine"
	"klondike/engine/notation"
	"klondike/engine/numbering"
)

func asJSON[V any](t *testing.T, value V) string {
	t.Helper()
	text, err := json.Marshal(value)
	require.NoError(t, err)
	return string(text)
}

// A wandered game is a deal after some moves that were picked at random.
type wandered struct {
	deal  engine.Position
	rules engine.Rules
	moves []engine.Move
}

func wander(t *testing.T, seed int) (g wandered) {
	t.Helper()
	random := rand.New(rand.NewPCG(uint64(seed), 0))
	g.rules = engine.Rules{Draw: 1 + random.IntN(3), Passes: random.IntN(4), FaceUp: seed%5 == 0, WorryBack: seed%3 == 0}
	deal, err := numbering.Deal(numbering.Default, fmt.Sprint(seed))
	require.NoError(t, err)
	g.deal = deal
	for p, left := deal.Under(g.rules), random.IntN(70); left > 0 && len(p.Moves(g.rules)) > 0; left-- {
		legal := p.Moves(g.rules)
		g.moves = append(g.moves, legal[random.IntN(len(legal))])
		require.NoError(t, p.Apply(g.rules, g.moves[len(g.moves)-1]))
	}
	return g
}

// keys are those of a request that give its rules and its moves.
func (g wandered) keys(t *testing.T) string {
	t.Helper()
	return fmt.Sprintf(`"rules": %s, "after": %q`, asJSON(t, g.rules), strings.Trim(fmt.Sprint(g.moves), "[]"))
}

type pilesAnswer struct {
	Piles      answer.Piles `json:"piles"`
	PassesUsed int          `json:"passes_used"`
	Moves      []any        `json:"moves"`
	Verdict    string       `json:"verdict"`
}

func TestThePilesOfATableAreItsPosition(t *testing.T) {
	laterPasses := 0
	for seed := range 150 {
		g, mask := wander(t, seed), seed%2 == 0
		table := ask[pilesAnswer](t, `{"command": "table", "seed": %d, %s, "mask": %t}`, seed, g.keys(t), mask)
		piles := fmt.Sprintf(`"rules": %s, "piles": %s, "passes_used": %d`,
			asJSON(t, g.rules), asJSON(t, table.Piles), table.PassesUsed)
		require.Equal(t, table, ask[pilesAnswer](t, `{"command": "table", %s}`, piles), seed)
		if !mask {
			require.Equal(t, ask[pilesAnswer](t, `{"command": "solve", "seed": %d, %s, "verdict_only": true}`, seed, g.keys(t)).Verdict,
				ask[pilesAnswer](t, `{"command": "solve", %s, "verdict_only": true}`, piles).Verdict, seed)
		}
		laterPasses += min(table.PassesUsed, 1)
	}
	assert.Greater(t, laterPasses, 20)
}

func TestBadPilesAreToldTheirCause(t *testing.T) {
	const stock, waste, clubs, first, second = 0, 1, 2, 6, 7
	for cause, spoil := range map[string]func(answer.Piles){
		"piles: 8S appears twice (column 1 and column 2), 5H is missing": func(p answer.Piles) { p[first].Cards[0] = "8S" },
		`piles: pile 1: "5H\nWaste: 8S" is not a card`:                   func(p answer.Piles) { p[first].Cards[0] = "5H\nWaste: 8S" },

		"the stock: ?? stands for an unseen": func(p answer.Piles) { p[stock].Cards[0], p[stock].Cards[1] = "??", "??" },
		`no pile is named "T"`:               func(p answer.Piles) { p[stock].Name = "T" },
		"pile 1 is given twice":              func(p answer.Piles) { p[second].Name = "1" },
		`"face_down" is 3, but it must be`:   func(p answer.Piles) { p[second].FaceDown = 3 },
		`"face_down" must be 0`:              func(p answer.Piles) { p[waste].Cards, p[waste].FaceDown = []string{"5H"}, 1 },
		"its card 1 cannot be 2C":            func(p answer.Piles) { p[clubs].Cards = []string{"2C"} },
		"its card 1 cannot be AD":            func(p answer.Piles) { p[clubs].Cards = []string{"AD"} },
	} {
		piles := ask[pilesAnswer](t, `{"command": "table", "seed": 2}`).Piles
		spoil(piles)
		reply := answerer.Ask(t.Context(), fmt.Appendf(nil, `{"command": "solve", "piles": %s}`, asJSON(t, piles)))
		require.ErrorContains(t, reply.Err, cause)
		assert.True(t, answer.IsBadInput(reply.Err), cause)
	}
}

// withUnshownSwapped is the deal with its hidden cards shuffled among their places, but for those that the moves show.
func (g wandered) withUnshownSwapped() engine.Position {
	shown, p := map[engine.Card]bool{}, g.deal.Under(g.rules)
	for _, m := range append(slices.Clone(g.moves), engine.Move{}) {
		for _, column := range p.Columns {
			for _, c := range append(column.Cards()[column.FaceDown:], p.Waste.Cards()...) {
				shown[c] = true
			}
		}
		_ = p.Apply(g.rules, m)
	}
	swapped := g.deal
	var unshown []engine.Card
	for _, pile := range swapped.Piles() {
		unshown = append(unshown, slices.DeleteFunc(pile.Cards(), func(c engine.Card) bool { return shown[c] })...)
	}
	for _, pile := range swapped.Piles() {
		cards := pile.Cards()
		for i, c := range cards {
			if at := slices.Index(unshown, c); at >= 0 {
				cards[i] = unshown[(at+1)%len(unshown)]
			}
		}
		*pile = engine.NewPile(cards...)
	}
	return swapped
}

func TestUnderMaskNothingTellsADealFromOneWithItsUnshownCardsSwapped(t *testing.T) {
	told := 0
	for seed := range 100 {
		g := wander(t, seed)
		swapped, err := notation.Write(notation.Line, g.withUnshownSwapped(), engine.DefaultRules())
		require.NoError(t, err)
		faceDown := g.deal.Columns[engine.NumColumns-1].At(0).String() + ":7-F" // in one of the two, it is not even there
		for _, keys := range []string{
			g.keys(t), g.keys(t) + fmt.Sprintf(`, "entries": [%q]`, faceDown), strings.TrimSuffix(g.keys(t), `"`) + " " + faceDown + `"`,
		} {
			reply := func(game string, mask bool) string {
				return string(answerer.Ask(t.Context(), fmt.Appendf(nil, `{"command": "table", %s, %s, "mask": %t}`, game, keys, mask)).JSON)
			}
			bySeed, byBoard := fmt.Sprintf(`"seed": %d`, seed), fmt.Sprintf(`"board": %q`, swapped)
			require.Equal(t, reply(bySeed, true), reply(byBoard, true))
			if strings.Contains(reply(bySeed, false), "error") && reply(bySeed, false) != reply(byBoard, false) {
				told++
			}
		}
	}
	assert.Greater(t, told, 100, "without the mask, even a refusal tells them apart")
}

func TestAMaskKeepsEveryCardThatHasShown(t *testing.T) {
	table := ask[pilesAnswer](t, `{"command": "table", "seed": 2, "after": "8C:6-4 %s", "mask": true}`, strings.Repeat("draw ", 9))
	assert.NotContains(t, table.Piles[0].Cards, "??", "the stock has been drawn through")
	assert.Equal(t, []string{"??", "??", "??", "??", "9C"}, table.Piles[11].Cards)
}
