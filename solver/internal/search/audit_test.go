package search

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"klondike/engine"
	"klondike/solver/internal/packed"
	"klondike/solver/internal/policy"
	"klondike/solver/internal/referee"
	"klondike/solver/internal/table"
)

// A lenientGame is the game of a packed.Crowding, written out card by card and searched with no cuts.
type lenientGame struct {
	deal  *packed.Deal
	bound packed.Set
	seen  map[packed.Key]bool
}

// hasRoom reports whether one more of c and its twin could lie in the columns.
func (g *lenientGame) hasRoom(s *packed.State, c packed.Card) bool {
	if packed.Kings.Has(c) {
		return s.Heads.Len()+(s.Loose&packed.Kings&g.bound).Len() < engine.NumColumns
	}
	parents := c.Set().Parents()
	if !g.bound.Has(c) {
		return parents&(s.Showing()|s.Up) != 0
	}
	return (parents & s.Showing()).Len() > (c.Set().WithTwins() & s.Loose).Len()
}

func (g *lenientGame) steps(s *packed.State) (steps []packed.Step) {
	inReach := g.deal.Talon.CardsAt(g.deal.Talon.InReach(s))
	for c := range ((s.Showing() | inReach) & s.Up.NextUp()).All {
		if child, _ := c.Children(); inReach.Has(c) || packed.Aces.Has(c) || g.hasRoom(s, child) {
			steps = append(steps, packed.Raise(c))
		}
	}
	for c := range (s.Heads | inReach).All {
		if g.hasRoom(s, c) {
			steps = append(steps, packed.Lay(c))
		}
	}
	return steps
}

// findsWin gives up, with no win, after a few hundred states.
func (g *lenientGame) findsWin(s packed.State) bool {
	if s.Won() || g.seen[s.Key()] || len(g.seen) > 200 {
		return s.Won()
	}
	g.seen[s.Key()] = true
	for _, step := range g.steps(&s) {
		next := s
		if g.deal.Play(&next, step); g.findsWin(next) {
			return true
		}
	}
	return false
}

// A team is walkers that share a deal as workers do, but take turns by the dice, so that a failure can be repeated.
type team struct {
	deal   packed.Deal
	policy policy.Policy
	seen   *table.Table
	roll   referee.Dice
}

func (t *team) search(size, nodes int) packed.Outcome {
	t.seen.Clear()
	t.policy.Load(&t.deal, policy.For(&t.deal))
	walkers := []*walker{{}}
	if walkers[0].start(&t.deal, &t.policy, t.seen) == packed.Won {
		return packed.Won
	}
	for range nodes {
		i := t.roll(len(walkers))
		w := walkers[i]
		switch outcome, _ := w.walk(t.seen, 1); {
		case outcome == packed.Won || outcome == packed.Lost && len(walkers) == 1:
			return outcome
		case outcome == packed.Lost:
			walkers = slices.Delete(walkers, i, i+1)
		case len(walkers) < size && len(w.choices) > 1:
			walkers = append(walkers, &walker{})
			w.split(walkers[len(walkers)-1])
		}
	}
	return packed.Undecided
}

// recordedLosses yields each state whose loss is in the table, with what it is lost by.
func (t *team) recordedLosses(yield func(packed.State, packed.Crowding) bool) {
	d, queued := &t.deal, map[packed.Key]bool{}
	strict := lenientGame{deal: d, bound: packed.Deck}
	for queue := []packed.State{d.Start}; len(queue) > 0; queue = queue[1:] {
		s := queue[0]
		if d.PlayForced(&s, nil); queued[s.Key()] {
			continue
		}
		queued[s.Key()] = true
		lostBy, isNew := t.seen.Visit(s.Key())
		if isNew {
			continue
		}
		if lostBy != packed.AllCrowded && !yield(s, lostBy) {
			return
		}
		for _, step := range strict.steps(&s) {
			queue = append(queue, s)
			d.Play(&queue[len(queue)-1], step)
		}
	}
}

// A wrong crowding seldom changes a verdict, so every loss that the search records is held to its definition.
func TestEveryLossIsLostByItsCrowding(t *testing.T) {
	roll, losses := referee.Seeded(6), 0
	team := team{seen: table.New(1 << 10), roll: roll}
	lenient := lenientGame{deal: &team.deal, seen: map[packed.Key]bool{}}
	for range 30_000 {
		rules := referee.AnyRules(roll)
		rules.WorryBack, rules.Passes = false, referee.Pick(roll, 0, 1, 1, 2, 2, 3)
		g := referee.Small(roll, rules, referee.Pick(roll, 16, 22, 28, 32))
		team.deal.Off = referee.Pick(roll, 0, 0, 0, packed.CutSafe, packed.CutClosure, packed.CutHarmless, packed.CutPostponed)
		if team.deal.Load(&g.Position, g.Rules) != nil {
			continue // too large for a key
		}
		team.search(referee.Pick(roll, 1, 1, 1, 2), 60)
		for s, lostBy := range team.recordedLosses {
			losses++
			clear(lenient.seen)
			if lenient.bound = packed.Set(lostBy); lenient.findsWin(s) {
				require.Failf(t, "a state is not lost by its crowding", "%+v by %x, cuts %b off:\n%v", s, lostBy, team.deal.Off, g)
			}
		}
	}
	require.Greater(t, losses, 50_000)
}

func TestATeamFindsEveryWinThatOneWalkerDoes(t *testing.T) {
	roll, wins := referee.Seeded(7), 0
	team := team{seen: table.New(1 << 10), roll: roll}
	for range 10_000 {
		g := referee.Small(roll, referee.AnyRules(roll), 24)
		require.NoError(t, team.deal.Load(&g.Position, g.Rules))
		if team.search(1, 500) == packed.Won {
			wins++
			require.NotEqual(t, packed.Lost, team.search(2+roll(4), 500), g)
		}
	}
	require.Greater(t, wins, 1000)
}

// Two workers could otherwise each leave a state to the other.
func TestNothingIsBuiltOnAnUnfinishedLoss(t *testing.T) {
	var d packed.Deal
	ace := packed.Raise(packed.Aces.First()) // the one step that crowds no card at all
	for lostBy, proved := range map[packed.Crowding]bool{packed.AllCrowded: false, packed.Crowding(packed.Deck): true} {
		var p packed.Postponed
		d.Postpone(&p, ace, lostBy, packed.Delay{Always: true})
		require.Equal(t, proved, p.Forbids(ace))
		require.Equal(t, proved, d.Harmless(ace, lostBy))
	}
}
