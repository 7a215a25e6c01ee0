package dealer

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"klondike/engine"
	"klondike/solver/internal/referee"
)

// It keeps its own account of the cards that have shown, by asking the engine what each move shows.
func TestAViewHasEveryCardThatHasShownAndNoOther(t *testing.T) {
	roll, hidden := referee.Seeded(1), 0
	for game := range 200 {
		r, topOnly := referee.AnyRules(roll), game%2 == 0
		g := referee.Deal(game, r)
		d, err := New(g.Position, r, topOnly)
		require.NoError(t, err)

		p := g.Position.Under(r)
		var shown []engine.Card
		for _, column := range p.Columns {
			shown = append(shown, column.Cards()[column.FaceDown:]...)
		}
		_, moves := g.Wander(roll, 60)
		for _, m := range moves {
			shows := p.Shows(r, m)
			if topOnly && m.IsDraw() {
				shows = shows[len(shows)-1:]
			}
			shown = append(shown, shows...)
			require.NoError(t, p.Apply(r, m))
			require.NoError(t, d.Play(m))

			view, want := d.View(), p
			for _, pile := range want.Piles() {
				cards := pile.Cards()
				for depth, c := range cards {
					if !slices.Contains(shown, c) {
						cards[depth] = engine.Unseen
						hidden++
					}
				}
				*pile = engine.NewPile(cards...)
			}
			require.Equal(t, want, view.Position)
			require.True(t, slices.IsSorted(view.Unseen), "their order must not tell where they lie")
			require.Equal(t, topOnly, view.TopOnly)
		}
		assert.Equal(t, p.CardsUp(), d.CardsUp())
	}
	assert.Positive(t, hidden)
}

func TestADrawShowsItsCardsOrOnlyTheTopOne(t *testing.T) {
	g := referee.Deal(2, engine.Rules{Draw: 3})
	for topOnly, waste := range map[bool]string{false: "[8D 4D 7H]", true: "[?? ?? 7H]"} {
		d, err := New(g.Position, g.Rules, topOnly)
		require.NoError(t, err)
		require.NoError(t, d.Play(engine.Draw()))
		view := d.View()
		assert.Equal(t, waste, fmt.Sprintf("%v", view.Position.Waste.Cards()))
	}
}

func TestAGameInProgressStartsWithTheTalonThatHasBeenDrawn(t *testing.T) {
	g := referee.Deal(2, engine.Rules{Draw: 3, Passes: 3})
	for draws, unseenInStock := range map[int]bool{2: true, 10: false} {
		p, err := g.Position.After(g.Rules, slices.Repeat([]engine.Move{engine.Draw()}, draws))
		require.NoError(t, err)
		d, err := New(p, g.Rules, false)
		require.NoError(t, err)
		view := d.View()
		assert.Equal(t, p.Waste, view.Position.Waste)
		assert.Equal(t, unseenInStock, slices.Contains(view.Position.Stock.Cards(), engine.Unseen))
	}
}

func TestADealerRefusesWhatTheRulesDo(t *testing.T) {
	g := referee.Deal(2, engine.Rules{Draw: 3})
	_, err := New(engine.Position{}, g.Rules, false)
	require.ErrorContains(t, err, "missing")
	_, err = New(g.Position, engine.Rules{}, false)
	require.ErrorContains(t, err, "draw must be")

	d, err := New(g.Position, g.Rules, false)
	require.NoError(t, err)
	before := d.View()
	require.ErrorContains(t, d.Play(engine.Move{Card: g.Position.Columns[6].At(0), From: 7, To: engine.Foundation}), "face down")
	assert.Equal(t, before, d.View())
}
