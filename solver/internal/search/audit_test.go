package search

import (
	"flag"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"klondike/engine"
	"klondike/engine/notation"
	"klondike/solver/internal/packed"
	"klondike/solver/internal/policy"
	"klondike/solver/internal/referee"
	"klondike/solver/internal/table"
)

var effort = flag.Int("effort", 1, "audit this many times as many games")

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

// refutes reports whether a state that is said to be lost by the crowding has a win.
func (g *lenientGame) refutes(s packed.State, lostBy packed.Crowding) bool {
	clear(g.seen)
	g.bound = packed.Set(lostBy)
	return g.findsWin(s)
}

// A team is walkers that share a deal as workers do, but take turns by the dice, so that a failure can be repeated.
type team struct {
	deal   packed.Deal
	policy policy.Policy
	seen   *table.Table
	roll   referee.Dice
	watch  func(*walker) // if set, sees each walker before it walks
}

func (t *team) search(size, nodes int) packed.Outcome {
	t.seen.Clear()
	t.policy.Load(&t.deal, policy.For(&t.deal))
	walkers := []*walker{{}}
	if walkers[0].start(&t.deal, &t.deal.Start, &t.policy, t.seen) == packed.Won {
		return packed.Won
	}
	for range nodes {
		i := t.roll(len(walkers))
		w := walkers[i]
		if t.watch != nil && len(w.frames) > 0 {
			t.watch(w)
		}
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

// shuffle gives the top frame's untried steps random scores. A cut must hold in any order, and the policy's hides some
// mistakes: it seldom tries a card of the next pass before one of this pass.
func (t *team) shuffle(w *walker) {
	untried := w.choices[w.top().first:]
	for i, c := range untried {
		untried[i] = policy.Choice(t.roll(100)<<8) | policy.Choice(c.Step())
	}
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
		entry, isNew := t.seen.Claim(s.Key())
		if isNew {
			continue
		}
		if lostBy := entry.LostBy(); lostBy != packed.AllCrowded && !yield(s, lostBy) {
			return
		}
		for _, step := range strict.steps(&s) {
			queue = append(queue, s)
			d.Play(&queue[len(queue)-1], step)
		}
	}
}

// auditLosses holds each recorded loss to the definition of its crowding, and counts them.
func (t *team) auditLosses(test *testing.T, g referee.Game) (losses int) {
	lenient := lenientGame{deal: &t.deal, seen: map[packed.Key]bool{}}
	for s, lostBy := range t.recordedLosses {
		losses++
		if lenient.refutes(s, lostBy) {
			require.Failf(test, "a state is not lost by its crowding", "%+v by %x, cuts %b off:\n%v", s, lostBy, t.deal.Off, g)
		}
	}
	return losses
}

// A wrong crowding seldom changes a verdict, so every loss that the search records is audited.
func TestEveryLossIsLostByItsCrowding(t *testing.T) {
	roll, losses, games := referee.Seeded(6), 0, 30_000**effort
	team := team{seen: table.New(1 << 10), roll: roll}
	for n := range 2 * games {
		if n == games {
			team.watch = team.shuffle
		}
		rules := referee.AnyRules(roll)
		rules.WorryBack, rules.Passes = false, referee.Pick(roll, 0, 1, 1, 2, 2, 3)
		g := referee.Small(roll, rules, referee.Pick(roll, 16, 22, 28, 32))
		team.deal.Off = referee.Pick(roll, 0, 0, 0, packed.CutSafe, packed.CutClosure, packed.CutCrowding, packed.CutPostponed)
		if team.deal.Load(&g.Position, g.Rules) != nil {
			continue // too large for a key
		}
		team.search(referee.Pick(roll, 1, 1, 1, 2), 60)
		losses += team.auditLosses(t, g)
	}
	require.Greater(t, losses, 100_000)
}

// Here a postponed card waits for its other parent, which lacks room itself and so belongs in the crowding. Random
// games seldom have that.
func TestACrowdingHasTheParentsThatAPostponedCardWaitsFor(t *testing.T) {
	position, err := notation.Parse([]byte(`Foundations: 4C 5D TH 5S
Waste: 8S TS 9S TD 6D 8D QS 6S JH
Stock: 7C QD KH JS 7S KD 6C QH JC
7D TC 9C KC 5C QC
<KS> <JD> <9D> 8C
-
-
-
-
-`))
	require.NoError(t, err)
	g := referee.Game{Position: position, Rules: engine.Rules{Draw: 3, Passes: 1}}
	team, losses := team{seen: table.New(1 << 10), roll: referee.Seeded(9)}, 0
	require.NoError(t, team.deal.Load(&g.Position, g.Rules))
	team.watch = team.shuffle
	for range 200 {
		team.search(1, 60)
		losses += team.auditLosses(t, g)
	}
	require.Positive(t, losses)
}

// A step that is wrongly skipped is seldom the only way to win, so each is played and searched.
func TestEveryPostponedStepIsLost(t *testing.T) {
	roll, skipped := referee.Seeded(8), 0
	team := team{seen: table.New(1 << 10), roll: roll}
	d := &team.deal
	strict, lenient := lenientGame{deal: d, bound: packed.Deck}, lenientGame{deal: d, seen: map[packed.Key]bool{}}
	var g referee.Game
	team.watch = func(w *walker) {
		team.shuffle(w)
		top := w.top()
		for _, step := range strict.steps(&top.state) {
			if !top.postponed.Forbids(step) {
				continue
			}
			skipped++
			next := top.state
			if d.Play(&next, step); lenient.refutes(next, w.whyPostponed(step.Card().Set())) {
				require.Failf(t, "a postponed step wins", "%v from %+v:\n%v", step.Card(), top.state, g)
			}
		}
	}
	for range 20_000 * *effort {
		rules := engine.Rules{Draw: referee.Pick(roll, 1, 1, 2, 2, 3, 3), Passes: referee.Pick(roll, 0, 1, 2, 2, 2, 3)}
		g = referee.Small(roll, rules, referee.Pick(roll, 22, 28, 32))
		d.Off = referee.Pick(roll, 0, packed.CutClosure, packed.CutCrowding)
		if d.Load(&g.Position, g.Rules) == nil {
			team.search(1, 60)
		}
	}
	t.Log(skipped, "steps")
	require.Greater(t, skipped, 5000)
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
		d.Postpone(&p, new(packed.Postponements), ace, lostBy, packed.Delay{Always: true})
		require.Equal(t, proved, p.Forbids(ace))
		require.Equal(t, proved, d.PlayedNoPart(ace, lostBy))
	}
}
