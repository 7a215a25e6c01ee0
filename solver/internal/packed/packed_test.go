package packed

import (
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"klondike/engine"
	"klondike/solver/internal/referee"
)

func TestCardsKeepTheirRelations(t *testing.T) {
	for c := range Deck.All {
		card := c.Unpack()
		require.Equal(t, c, Pack(card))
		for o := range Deck.All {
			other := o.Unpack()
			sameSuit, sameColour := card.Suit() == other.Suit(), card.Suit().Red() == other.Suit().Red()
			require.Equal(t, card.FitsOn(other), c.Set().Parents().Has(o))
			require.Equal(t, other.FitsOn(card), c.Set().Children().Has(o))
			require.Equal(t, sameSuit, c.Suit().Has(o))
			require.Equal(t, sameSuit && other.Rank() == card.Rank()+1, c.Set().Higher().Has(o))
			require.Equal(t, sameSuit && other.Rank() == card.Rank()-1, c.Set().Lower().Has(o))
			require.Equal(t, !sameSuit && sameColour && other.Rank() == card.Rank(), c.Set().Twins().Has(o))
		}
	}
}

// anyGame is a real deal or a small position, loaded with the cuts off that hide legal steps.
func anyGame(t *testing.T, roll referee.Dice, d *Deal) referee.Game {
	g := referee.Deal(roll(1_000_000), referee.AnyRules(roll))
	if roll(3) > 0 {
		g = referee.Small(roll, g.Rules, 24)
	}
	d.Off = CutSafe | Cuts(roll(int(AllCuts)+1))
	require.NoError(t, d.Load(&g.Position, g.Rules))
	return g
}

func legalSteps(d *Deal, s *State) (list []Step) {
	steps := d.Steps(s)
	for c := range steps.Lay.All {
		list = append(list, Lay(c))
	}
	for c := range steps.Raise.All {
		list = append(list, Raise(c))
	}
	slices.Sort(list)
	return list
}

// realSteps is the steps by the engine's word, each with a position that it leads to: the moves that can be made after
// any draws, or after any hops, other than those draws and hops themselves.
func realSteps(start engine.Position, r engine.Rules) map[Step]engine.Position {
	steps, seen := map[Step]engine.Position{}, map[engine.Position]bool{start: true}
	for queue := []engine.Position{start}; len(queue) > 0; queue = queue[1:] {
		p := queue[0]
		for _, m := range p.Moves(r) {
			next, _ := p.Play(r, m)
			step := Lay(Pack(max(m.Card, engine.NewCard(engine.Ace, 0))))
			if m.To == engine.Foundation {
				step = Raise(step.Card())
			}
			if m.IsDraw() || isHop(&p, m) {
				// One hop frees any card that hops can free, and draws free none in the columns.
				if !seen[next] && (p == start || m.IsDraw() && p.Columns == start.Columns) {
					seen[next], queue = true, append(queue, next)
				}
			} else if _, known := steps[step]; !known {
				steps[step] = next
			}
		}
	}
	return steps
}

// isHop reports whether the move takes a card from one slot to another.
func isHop(p *engine.Position, m engine.Move) bool {
	if !m.From.IsColumn() || !m.To.IsColumn() {
		return false
	}
	column := &p.Columns[m.From-1]
	depth := slices.Index(column.Cards(), m.Card)
	return depth == 0 && m.Card.Rank() == engine.King || depth > column.FaceDown && m.Card.FitsOn(column.At(depth-1))
}

func TestStepsAreTheEnginesMoves(t *testing.T) {
	var d Deal
	roll, compared := referee.Seeded(1), 0
	for range 500 {
		g := anyGame(t, roll, &d)
		p, s := g.Position.Under(g.Rules), d.Start
		for range 40 {
			want, got := realSteps(p, g.Rules), legalSteps(&d, &s)
			require.Equal(t, slices.Sorted(maps.Keys(want)), got, referee.Game{Position: p, Rules: g.Rules})
			compared++
			if len(got) == 0 {
				break
			}
			step := referee.Pick(roll, got...)
			d.Play(&s, step)
			p = want[step]
		}
	}
	require.Greater(t, compared, 5000)
}

func TestKeysAreExact(t *testing.T) {
	var d Deal
	roll := referee.Seeded(2)
	for range 200 {
		g := anyGame(t, roll, &d)
		stateOf, keyOf := map[Key]State{}, map[State]Key{}
		for queue := []State{d.Start}; len(queue) > 0 && len(stateOf) < 2000; {
			i := max(len(queue)-1-roll(8), 0)
			s := queue[i]
			queue = slices.Delete(queue, i, i+1)
			key, bare := s.Key(), s
			bare.cardsKey = 0
			known, seen := stateOf[key]
			if key == 0 || seen && known != bare || !seen && keyOf[bare] != 0 {
				require.Failf(t, "keys and states are not one to one", "%+v\n%+v\n%v", known, bare, g)
			}
			if seen {
				continue
			}
			stateOf[key], keyOf[bare] = bare, key
			for _, step := range legalSteps(&d, &s) {
				queue = append(queue, s)
				d.Play(&queue[len(queue)-1], step)
			}
		}
	}
}

// The closure's argument is about every line, won or not: nothing comes out that the closure left in.
func TestNoLineLeavesTheClosure(t *testing.T) {
	var d Deal
	roll, hopeless := referee.Seeded(3), 0
	for range 20_000 {
		g := anyGame(t, roll, &d)
		s, closure := d.Start, Deck
		for range 60 {
			closure &= d.Closure(&s).Out
			steps := legalSteps(&d, &s)
			if len(steps) == 0 {
				break
			}
			if d.Play(&s, referee.Pick(roll, steps...)); s.Out()&^closure != 0 {
				require.Failf(t, "a card came out beyond the closure", "%v\n%v", (s.Out() &^ closure).First(), g)
			}
		}
		if closure != Deck {
			hopeless++
		}
	}
	require.Greater(t, hopeless, 5000)
}

// Safe is held to the published rule, written out card by card, on every choice of foundations.
func TestSafeIsTheProvedRule(t *testing.T) {
	const heights = int(engine.King) + 1
	worried, strict := &Deal{Rules: engine.Rules{WorryBack: true}}, &Deal{}
	for n := range heights * heights * heights * heights {
		var tops [engine.NumSuits]int
		var up Set
		for suit := range tops {
			tops[suit], n = n%heights, n/heights
			for rank := range tops[suit] {
				up |= Pack(engine.NewCard(engine.Rank(rank+1), engine.Suit(suit))).Set()
			}
		}
		var withWorryBack, without Set
		for c := range Deck.All {
			rank, suit := int(c.Rank()), c.Unpack().Suit()
			own, other := min(tops[engine.Clubs], tops[engine.Spades]), min(tops[engine.Diamonds], tops[engine.Hearts])
			if suit.Red() {
				own, other = other, own
			}
			withWorryBack |= c.Set().If(other >= rank-2 && own >= rank-3)
			without |= c.Set().If(other >= rank-1)
		}
		if worried.Safe(up)&Deck != withWorryBack || strict.Safe(up)&Deck != withWorryBack|without {
			require.Failf(t, "the safe cards differ", "foundations %v", tops)
		}
	}
}
