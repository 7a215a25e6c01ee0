package answer

import (
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"klondike/cmd/internal/answer/words"
	"klondike/engine"
	"klondike/engine/numbering"
	"klondike/solver"
)

var coloured words.Style = func(text string, _ ...words.Look) string { return "\x1b[1;31m" + text + "\x1b[0m" }

// readsBackAs gives no rule, so the picture must bring them all.
func readsBackAs(t require.TestingT, picture string, want engine.Position, rules engine.Rules) {
	var g game
	require.NoError(t, g.load(Game{Board: &Text{Content: picture}, Rules: engine.DefaultRules()}, someUnseen), picture)
	require.Equal(t, boardText(want, rules), boardText(g.position, rules), picture) // which has the passes used too
	require.Equal(t, rules, g.Rules, picture)
	require.NotRegexp(t, "states rules|mistyped", strings.Join(g.notes, "\n"))
}

// hideCards is the position as a player sees it in the first pass.
func hideCards(p engine.Position) engine.Position {
	p.Stock = engine.NewPile(make([]engine.Card, p.Stock.Len())...)
	for i := range p.Columns {
		cards := p.Columns[i].Cards()
		clear(cards[:p.Columns[i].FaceDown])
		p.Columns[i].Pile = engine.NewPile(cards...)
	}
	return p
}

func TestEveryPictureReadsBack(t *testing.T) {
	limits := solver.Options{Workers: 1, MaxNodes: 2000}
	rapid.Check(t, func(t *rapid.T) {
		ctx, style := t.Context(), rapid.SampledFrom([]words.Style{words.Plain, coloured}).Draw(t, "style")
		g := Game{Seed: strconv.Itoa(rapid.IntRange(0, 1e6).Draw(t, "seed")), Numbering: numbering.Default, Rules: engine.Rules{
			Draw: rapid.IntRange(1, 9).Draw(t, "draw"), Passes: rapid.IntRange(0, 4).Draw(t, "passes"),
			FaceUp: rapid.Bool().Draw(t, "face up"), WorryBack: rapid.Bool().Draw(t, "worry back"),
		}}
		start, err := Deal(g, DealRequest{})
		require.NoError(t, err)
		p := start.position
		var moves []engine.Move
		for n := rapid.IntRange(0, 80).Draw(t, "length"); n > 0 && len(p.Moves(g.Rules)) > 0; n-- {
			moves = append(moves, rapid.SampledFrom(p.Moves(g.Rules)).Draw(t, "move"))
			require.NoError(t, p.Apply(g.Rules, moves[len(moves)-1]))
		}
		played := &Text{Content: strings.Join(names(moves), " ")}

		if len(moves)%3 == 0 { // since an argument takes a while
			review, err := Explain(ctx, Question{g, limits}, ExplainRequest{Moves: played})
			require.NoError(t, err)
			if review.cause.Verdict == solver.Unwinnable {
				readsBackAs(t, review.Text(style), review.explained, g.Rules)
			}
		}

		g.After = played
		dealt, err := Deal(g, DealRequest{})
		require.NoError(t, err)
		readsBackAs(t, dealt.Text(style), p, g.Rules)

		advice, err := Hint(ctx, Question{g, limits}, HintRequest{1})
		require.NoError(t, err)
		readsBackAs(t, advice.Text(style), p, g.Rules)

		view := Game{Board: &Text{Name: "face-up AS 2S 3S 4S 5S.txt", Content: style.Board(hideCards(p))}, Rules: g.Rules}
		advice, err = Hint(ctx, Question{view, limits}, HintRequest{2})
		require.NoError(t, err)
		readsBackAs(t, advice.Text(style), hideCards(p), g.Rules)

		playback, err := Replay(ctx, Question{g, limits}, nil) // on to the win, if there is one
		require.NoError(t, err)
		for i, frame := range playback.Frames(style) {
			if i > 0 {
				require.NoError(t, p.Apply(g.Rules, playback.moves[i-1]))
			}
			readsBackAs(t, frame, p, g.Rules)
		}
	})
}
