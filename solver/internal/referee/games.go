package referee

import (
	"math/rand/v2"
	"slices"
	"strconv"

	"klondike/engine"
	"klondike/engine/numbering"
)

// Dice give a number from 0 to n-1. Low numbers make simple games, so that a failed property shrinks well.
type Dice func(n int) int

// Seeded dice roll the same numbers every time.
func Seeded(seed uint64) Dice { return rand.New(rand.NewPCG(seed, 0)).IntN }

func (roll Dice) oneIn(n int) bool { return roll(n) == n-1 }

// Pick is one of the choices.
func Pick[T any](roll Dice, choices ...T) T { return choices[roll(len(choices))] }

// AnyRules mixes draw, passes, face-up and worry-back.
func AnyRules(roll Dice) engine.Rules {
	return engine.Rules{
		Draw:      Pick(roll, 3, 3, 3, 3, 1, 1, 2, 2, 4, 5, 7, engine.StockSize),
		Passes:    Pick(roll, 0, 0, 0, 0, 0, 1, 2, 2, 3, 3, 4, 6),
		FaceUp:    roll.oneIn(2),
		WorryBack: roll.oneIn(2),
	}
}

// Deal is a real deal, by its seed in the solvitaire numbering.
func Deal(seed int, rules engine.Rules) Game {
	p, err := numbering.Deal("solvitaire", strconv.Itoa(seed))
	if err != nil {
		panic(err)
	}
	return Game{p, rules}
}

// Small is a game in progress with at most so many cards left, made to be awkward. The foundations are uneven, so that
// cards wait long for their turn and twins must share slots. The columns are either few and deep, or all in use, so
// that kings compete. Cards often lie in sequence, face down as well as face up, and the stock is part drawn.
func Small(roll Dice, rules engine.Rules, cards int) Game {
	g := Game{Rules: rules}
	p := &g.Position
	p.Foundations = unevenFoundations(roll, cards/2+roll(cards-cards/2+1))
	var left []engine.Card
	for suit, top := range p.Foundations {
		for rank := top + 1; rank <= engine.King; rank++ {
			left = slices.Insert(left, roll(len(left)+1), engine.NewCard(rank, engine.Suit(suit)))
		}
	}
	talon := roll(min(2*len(left)/3, engine.StockSize) + 1)
	waste := roll(talon+1) * roll(2)
	p.Waste, p.Stock = engine.NewPile(left[:waste]...), engine.NewPile(left[waste:talon]...)
	dealColumns(roll, p, left[talon:])
	if rules.Passes > 0 && roll.oneIn(4) {
		p.TurnOvers = roll(rules.Passes)
	}
	return g
}

// Endgame is a small game under any rules, as it lies on the table.
func Endgame(roll Dice) (engine.Position, engine.Rules) {
	g := Small(roll, AnyRules(roll), engine.StockSize)
	return g.Position.Under(g.Rules), g.Rules
}

func unevenFoundations(roll Dice, cards int) [engine.NumSuits]engine.Rank {
	tops := [...]engine.Rank{engine.King, engine.King, engine.King, engine.King}
	suits := []engine.Suit{engine.Clubs, engine.Diamonds, engine.Hearts, engine.Spades}
	for range roll(3) {
		suits = append(suits, Pick(roll,
			[]engine.Suit{engine.Clubs, engine.Spades}, []engine.Suit{engine.Diamonds, engine.Hearts},
			[]engine.Suit{engine.Hearts, engine.Hearts}, []engine.Suit{engine.Spades})...)
	}
	for range cards {
		suit := Pick(roll, suits...)
		tops[suit] = max(tops[suit], 1) - 1
	}
	return tops
}

func dealColumns(roll Dice, p *engine.Position, cards []engine.Card) {
	columns := make([][]engine.Card, Pick(roll, 2, 3, 4, 5, 6, 7, 7, 7, 7))
	sequences := Pick(roll, 100, 4, 2)
	for n := 0; len(cards) > 0; n++ {
		at, next := n, 0
		if n >= len(columns) {
			at = min(roll(len(columns)), roll(len(columns)))
			if roll.oneIn(sequences) {
				top := columns[at][len(columns[at])-1]
				next = max(slices.IndexFunc(cards, func(c engine.Card) bool { return c.FitsOn(top) }), 0)
			}
		}
		columns[at] = append(columns[at], cards[next])
		cards = slices.Delete(cards, next, next+1)
	}
	for i, column := range columns {
		if top := len(column) - 1; top >= 0 {
			p.Columns[i] = engine.Column{Pile: engine.NewPile(column...), FaceDown: max(top-roll(2)*roll(top+1), 0)}
		}
	}
}

// Nudged is the game with two of its cards swapped.
func (g Game) Nudged(roll Dice) Game {
	piles := pilesOf(&g.Position)
	var cards []engine.Card
	for _, pile := range piles {
		cards = append(cards, pile.Cards()...)
	}
	i, j := roll(len(cards)), roll(len(cards))
	cards[i], cards[j] = cards[j], cards[i]
	for _, pile := range piles {
		*pile, cards = engine.NewPile(cards[:pile.Len()]...), cards[pile.Len():]
	}
	return g
}

// Wander makes up to so many random moves.
func (g Game) Wander(roll Dice, moves int) (Game, []engine.Move) {
	var made []engine.Move
	for range moves {
		legal := g.Position.Moves(g.Rules)
		if len(legal) == 0 {
			break
		}
		m := Pick(roll, legal...)
		g.Position, _ = g.Position.Play(g.Rules, m) // it is legal
		made = append(made, m)
	}
	return g, made
}

// OddWin is a win that no solver would play: it keeps any random moves, such as needless draws and cards brought back,
// after which findWin still finds one. It is nil if findWin has none to begin with.
func (g Game) OddWin(roll Dice, detours int, findWin func(Game) []engine.Move) []engine.Move {
	var played []engine.Move
	rest := findWin(g)
	for ; detours > 0 && len(rest) > 0; detours-- {
		next, detour := g.Wander(roll, 1+roll(4))
		if win := findWin(next); win != nil {
			g, played, rest = next, append(played, detour...), win
		}
		onward := min(roll(8), len(rest))
		g.Position, _ = g.Position.After(g.Rules, rest[:onward]) // a win is legal
		played, rest = append(played, rest[:onward]...), rest[onward:]
	}
	return append(played, rest...)
}
