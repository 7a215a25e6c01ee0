package engine_test

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"klondike/engine"
	"klondike/engine/numbering"
)

// A model is the rules written a second time, sharing no logic with engine. Piles are keyed by their sign in a move,
// and a card is its name, in lower case while it is face down.
type model struct {
	piles map[string][]string
	up    map[byte]int // cards on each suit's foundation
	pass  int
}

const ranks = "-A23456789TJQK"

func rankOf(c string) int { return strings.IndexByte(ranks, c[0]) }

func stacks(c, on string) bool {
	red := func(c string) bool { return c[1] == 'H' || c[1] == 'D' }
	return on == strings.ToUpper(on) && rankOf(on) == rankOf(c)+1 && red(c) != red(on)
}

func newModel(p engine.Position, r engine.Rules) model {
	m := model{piles: map[string][]string{}, up: map[byte]int{}, pass: p.TurnOvers + 1}
	m.piles["S"], m.piles["W"] = strings.Fields(show(p.Stock)), strings.Fields(show(p.Waste))
	for i, column := range p.Columns {
		cards := strings.Fields(show(column.Pile))
		for depth := 0; depth < column.FaceDown && !r.FaceUp; depth++ {
			cards[depth] = strings.ToLower(cards[depth])
		}
		m.piles[strconv.Itoa(i+1)] = cards
	}
	for suit, top := range p.Foundations {
		m.up["CDHS"[suit]] = int(top)
	}
	return m
}

func (m model) clone() model {
	c := model{piles: map[string][]string{}, up: maps.Clone(m.up), pass: m.pass}
	for sign, cards := range m.piles {
		c.piles[sign] = append([]string{}, cards...)
	}
	return c
}

// successors maps each legal move to the model after it.
func (m model) successors(r engine.Rules) map[string]model {
	next := map[string]model{}
	for from, cards := range m.piles {
		for i := len(cards) - 1; i >= 0 && from != "S"; i-- {
			if i < len(cards)-1 && (from == "W" || !stacks(cards[i+1], cards[i])) {
				break
			}
			lifted := m.clone()
			lifted.piles[from] = lifted.piles[from][:i]
			if i > 0 {
				lifted.piles[from][i-1] = strings.ToUpper(cards[i-1])
			}
			lifted.land(cards[i:], from, next)
		}
	}
	for suit, n := range m.up {
		if r.WorryBack && n > 0 {
			lifted := m.clone()
			lifted.up[suit]--
			lifted.land([]string{string([]byte{ranks[n], suit})}, "F", next)
		}
	}
	if drawn, ok := m.draw(r); ok {
		next["draw"] = drawn
	}
	return next
}

func (m model) land(run []string, from string, next map[string]model) {
	c := run[0]
	if len(run) == 1 && from != "F" && m.up[c[1]] == rankOf(c)-1 {
		landed := m.clone()
		landed.up[c[1]]++
		next[c+":"+from+"-F"] = landed
	}
	for to := range strings.SplitSeq("1234567", "") {
		cards := m.piles[to]
		if to != from && (len(cards) == 0 && c[0] == 'K' || len(cards) > 0 && stacks(c, cards[len(cards)-1])) {
			landed := m.clone()
			landed.piles[to] = append(landed.piles[to], run...)
			next[c+":"+from+"-"+to] = landed
		}
	}
}

func (m model) draw(r engine.Rules) (model, bool) {
	m = m.clone()
	stock, waste := m.piles["S"], m.piles["W"]
	if len(stock) == 0 {
		if len(waste) == 0 || m.pass == r.Passes {
			return m, false
		}
		stock, waste = waste, stock
		slices.Reverse(stock)
		m.pass += min(r.Passes, 1)
	}
	left := max(len(stock)-r.Draw, 0)
	slices.Reverse(stock[left:])
	m.piles["S"], m.piles["W"] = stock[:left], append(waste, stock[left:]...)
	return m, true
}

var ruleSets = []engine.Rules{
	plain, faceUp, worryBack,
	{Draw: 1, Passes: 1, WorryBack: true},
	{Draw: 2, Passes: 3, FaceUp: true, WorryBack: true},
	{Draw: 7, Passes: 2},
}

func perft(p engine.Position, r engine.Rules, depth int) (leaves int) {
	if depth == 0 {
		return 1
	}
	for _, m := range p.Moves(r) {
		next, _ := p.Play(r, m)
		leaves += perft(next, r, depth-1)
	}
	return leaves
}

func (m model) perft(r engine.Rules, depth int) (leaves int) {
	if depth == 0 {
		return 1
	}
	for _, next := range m.successors(r) {
		leaves += next.perft(r, depth-1)
	}
	return leaves
}

func TestPerftMatchesTheModel(t *testing.T) {
	const depth = 3
	p := position(t, board)
	for _, r := range ruleSets {
		leaves := perft(p, r, depth)
		require.Greater(t, leaves, 500)
		require.Equal(t, newModel(p, r).perft(r, depth), leaves, r)
	}
}

func TestRandomGamesMatchTheModel(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for seed := range 18 {
		r := ruleSets[seed%len(ruleSets)]
		p, err := numbering.Deal(numbering.Default, strconv.Itoa(seed))
		require.NoError(t, err)
		for range 150 {
			want := newModel(p, r).successors(r)
			legal := p.Moves(r)
			require.Len(t, legal, len(want))
			if len(legal) == 0 {
				break
			}
			for _, m := range legal {
				next, err := p.Play(r, m)
				require.NoError(t, err)
				require.NoError(t, next.Validate())
				require.Equal(t, want[m.String()], newModel(next, r), "seed %d, %v, %v", seed, r, m)
			}
			require.NoError(t, p.Apply(r, legal[random.IntN(len(legal))]))
			for _, pile := range []engine.Pile{p.Stock, p.Waste} {
				require.Equal(t, engine.NewPile(pile.Cards()...), pile, "equal piles must compare equal")
			}
		}
	}
}
