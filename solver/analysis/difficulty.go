package analysis

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"klondike/engine"
)

// A Difficulty says how a winnable deal treats a simple player who sees only the face-up cards. It has not been checked
// against people. A deal that is lost, or is not known to be winnable, has none.
type Difficulty string

// The bands, by the simple player's wins in 32 attempts.
const (
	Easy   Difficulty = "easy"   // 8 or more
	Medium Difficulty = "medium" // 1 to 7
	Hard   Difficulty = "hard"   // none
)

const (
	attempts = 32
	easyWins = 8
	overlook = 5 // the player misses a move one time in so many
)

// RateWinnable is the difficulty of a position that the caller has already found to be winnable. It does not solve, and the
// simple player never wins a lost deal, so it would call one Hard.
//
// The result depends on nothing but the position and the rules. If the context ends, RateWinnable stops between two
// attempts and returns the context's error.
func RateWinnable(ctx context.Context, p engine.Position, r engine.Rules) (Difficulty, error) {
	wins, err := countUpTo(ctx, easyWins, p, r)
	if err != nil {
		return "", err
	}
	return wins.Difficulty(), nil
}

// SimpleWins is how many of its 32 attempts the simple player wins.
type SimpleWins int

// Difficulty is the band of a winnable deal with so many wins.
func (wins SimpleWins) Difficulty() Difficulty {
	switch {
	case wins >= easyWins:
		return Easy
	case wins > 0:
		return Medium
	}
	return Hard
}

// CountSimpleWins is like RateWinnable, but plays every attempt even when the band is certain.
func CountSimpleWins(ctx context.Context, p engine.Position, r engine.Rules) (SimpleWins, error) {
	return countUpTo(ctx, attempts, p, r)
}

func countUpTo(ctx context.Context, enough SimpleWins, p engine.Position, r engine.Rules) (wins SimpleWins, err error) {
	if err := cmp.Or(r.Validate(), p.Validate()); err != nil {
		return 0, err
	}
	player := newSimplePlayer(r)
	for played := 0; played < attempts && wins < enough; played++ {
		if err := ctx.Err(); err != nil {
			return 0, err
		}
		if player.wins(p.Under(r)) {
			wins++
		}
	}
	return wins, nil
}

// A simplePlayer plans nothing, remembers no cards and takes none back.
type simplePlayer struct {
	rules  engine.Rules
	random *rand.Rand
}

func newSimplePlayer(r engine.Rules) simplePlayer {
	return simplePlayer{withoutWorryBack(r), rand.New(rand.NewPCG(0, 0))}
}

// wins plays one game. The player draws when it notices nothing to play, and gives up on turning the waste over for
// the third time since a card last moved.
func (s simplePlayer) wins(p engine.Position) bool {
	for idleTurnOvers := 0; idleTurnOvers < 3 && !p.Won(); {
		m := s.choose(&p)
		if !m.IsDraw() {
			idleTurnOvers = 0
		} else if p.Stock.Len() == 0 {
			idleTurnOvers++
		}
		if p.Apply(s.rules, m) != nil {
			return false
		}
	}
	return p.Won()
}

// choose picks at random among the irreversible moves of cards that it notices. A player who cannot draw overlooks nothing.
func (s simplePlayer) choose(p *engine.Position) engine.Move {
	legal := p.Moves(s.rules)
	mayDraw := slices.Contains(legal, engine.Draw())
	choice, noticed := engine.Draw(), 0
	for _, m := range irreversibleAmong(legal, p, s.rules) {
		if m.IsDraw() || mayDraw && s.random.IntN(overlook) == 0 {
			continue
		}
		noticed++
		if s.random.IntN(noticed) == 0 {
			choice = m
		}
	}
	return choice
}
