package knot

import (
	"context"
	"slices"

	"klondike/engine"
	"klondike/solver/internal/packed"
)

// A game plays the knot game on card sets, under the slot rule, for any knot in one position.
type game struct {
	ctx     context.Context
	inPlay  packed.Set // not on the foundations at the start
	retired packed.Set // on the foundations for good
	settled packed.Set // starts in a slot of its own
	under   [engine.DeckSize]packed.Set
	columns [engine.NumColumns]packed.Set
	talon   talon
	rules   engine.Rules

	knot  packed.Set
	seen  map[state]struct{}
	limit int

	visited int // by all searches
}

// A state places the knot's cards. Those in neither set are in slots.
type state struct{ home, up packed.Set }

func newGame(ctx context.Context, p *engine.Position, r engine.Rules) *game {
	g := &game{ctx: ctx, talon: newTalon(p, r), rules: r}
	g.inPlay = g.talon.all
	for i, column := range p.Columns {
		for depth, card := range column.Cards() {
			if card == engine.Unseen {
				continue
			}
			c := packed.Pack(card)
			if depth == 0 && packed.Kings.Has(c) || depth > column.FaceDown && card.FitsOn(column.At(depth-1)) {
				g.settled |= c.Set()
			}
			g.under[c] = g.columns[i]
			g.columns[i] |= c.Set()
		}
		g.inPlay |= g.columns[i]
	}
	if !r.WorryBack {
		g.retired = cardsUp(p)
	}
	return g
}

func cardsUp(p *engine.Position) (cards packed.Set) {
	for suit, top := range p.Foundations {
		for rank := engine.Ace; rank <= top; rank++ {
			cards |= packed.Pack(engine.NewCard(rank, engine.Suit(suit))).Set()
		}
	}
	return cards
}

// play searches the game of one knot, through at most limit positions, unless the context has ended.
func (g *game) play(knot packed.Set, limit int) packed.Outcome {
	if g.ctx.Err() != nil {
		return packed.Undecided
	}
	g.knot, g.limit, g.seen = knot, limit, map[state]struct{}{}
	home := knot &^ g.settled
	switch {
	case g.wins(state{home: home}, g.talon.covered(home)):
		return packed.Won
	case len(g.seen) <= limit:
		return packed.Lost
	}
	return packed.Undecided
}

func (g *game) wins(s state, outOfReach packed.Set) bool {
	if s.home == 0 {
		return true
	}
	if _, seen := g.seen[s]; seen || len(g.seen) > g.limit {
		return false
	}
	g.seen[s] = struct{}{}
	g.visited++
	winsBy := func(cards packed.Set, raise bool) bool {
		for c := range cards.All {
			next, covered := state{s.home &^ c.Set(), s.up &^ c.Set()}, outOfReach
			if raise {
				next.up |= c.Set()
			}
			if covered != 0 && (s.home & g.talon.all).Has(c) {
				covered = g.talon.covered(next.home)
			}
			if g.wins(next, covered) {
				return true
			}
		}
		return false
	}
	lay, raise := g.moves(s, outOfReach)
	if safe := g.harmless(s, raise); safe != 0 {
		return winsBy(safe.First().Set(), true)
	}
	if g.hopeless(s, outOfReach) {
		return false
	}
	heads := s.home &^ g.talon.all
	return winsBy(raise&heads, true) || winsBy(lay&heads, false) ||
		winsBy(raise&^heads, true) || winsBy(lay&^heads, false)
}

// moves is the knot's cards that can go to a slot, and those that can go up.
func (g *game) moves(s state, covered packed.Set) (lay, raise packed.Set) {
	covered |= g.hidden(s.home)
	sunk := sunk(s.up)
	showing := packed.Deck &^ (covered | sunk | s.up | g.retired | s.home&g.talon.all)
	loose := g.knot &^ (covered | s.up | s.home)
	lay = s.home &^ covered
	if g.rules.WorryBack {
		lay |= s.up &^ sunk
	}
	return lay & g.slots(s.home, loose, showing), g.rising(g.knot&^s.up, covered, loose, showing)
}

// slots is the cards that would find a place in the columns.
func (g *game) slots(home, loose, showing packed.Set) packed.Set {
	slots := packed.Spare(showing, loose).Children()
	if g.knot&packed.Kings != 0 && g.columnsInUse(home)+(loose&packed.Kings).Len() < engine.NumColumns {
		slots |= packed.Kings
	}
	return slots
}

// rising is those of the knot's cards still down that can go up, and take the lower cards of their suit with them.
func (g *game) rising(down, covered, loose, showing packed.Set) (cards packed.Set) {
	for _, suit := range suits {
		if stopped := suit & (down | covered); stopped != 0 {
			c := stopped.First()
			if !covered.Has(c) && fits(loose&^c.Set(), showing&^(lower(c)|c.Set())) {
				cards |= c.Set()
			}
		}
	}
	return cards
}

// hidden is the column cards under those at home.
func (g *game) hidden(home packed.Set) (cards packed.Set) {
	for c := range (home &^ g.talon.all).All {
		cards |= g.under[c]
	}
	return cards
}

// hopeless plays the closure from a state: cards that move from now on take no room, and hold a child even when up.
func (g *game) hopeless(s state, outOfReach packed.Set) bool {
	gone, risen := g.retired, s.up
	if !g.rules.WorryBack {
		gone |= s.up | sunk(s.up)
	}
	pinned, unlaid := g.knot&^s.home&^s.up, s.home&g.talon.all
	for s.home != 0 {
		covered := outOfReach | g.hidden(s.home)
		shown, loose := packed.Deck&^(covered|gone|unlaid), pinned&^covered&^risen
		lay := g.slots(s.home, loose, shown) & (s.home | unlaid) &^ covered
		raise := g.rising(g.knot&^risen, covered, loose, shown)
		if lay|raise == 0 {
			return true
		}
		s.home, unlaid, risen = s.home&^(lay|raise), unlaid&^lay, risen|raise
		if outOfReach != 0 {
			outOfReach = g.talon.covered(s.home)
		}
	}
	return false
}

// harmless is those of the rising cards that take no parent away from the knot. Raising one need not be a choice.
func (g *game) harmless(s state, rising packed.Set) (safe packed.Set) {
	children := g.knot &^ s.up
	if g.rules.WorryBack {
		children = g.knot
	}
	for c := range rising.All {
		if children.Parents()&(lower(c)|c.Set())&^g.retired == 0 {
			safe |= c.Set()
		}
	}
	return safe
}

func (g *game) columnsInUse(home packed.Set) (n int) {
	for _, column := range g.columns {
		if column&home != 0 {
			n++
		}
	}
	return n
}

var suits = [...]packed.Set{packed.Card(0).Suit(), packed.Card(1).Suit(), packed.Card(2).Suit(), packed.Card(3).Suit()}

// sunk is the cards that lie under these on the foundations.
func sunk(up packed.Set) (cards packed.Set) {
	for c := range up.All {
		cards |= lower(c)
	}
	return cards
}

// lower is the cards that go up before c.
func lower(c packed.Card) packed.Set { return c.Suit() & (c.Set() - 1) }

// fits is the slot rule.
func fits(loose, showing packed.Set) bool {
	return loose.Parents()&^showing.WithTwins()|loose.Paired().Parents()&^showing.Paired() == 0
}

// A talon is the waste and then the stock, in drawing order.
type talon struct {
	cards       []packed.Card
	all         packed.Set
	waste, draw int
	turnsOver   bool
}

func newTalon(p *engine.Position, r engine.Rules) talon {
	t := talon{waste: p.Waste.Len(), draw: r.Draw, turnsOver: r.Passes == 0 || p.TurnOvers+1 < r.Passes}
	stock := p.Stock.Cards()
	slices.Reverse(stock)
	for _, c := range append(p.Waste.Cards(), stock...) {
		t.cards = append(t.cards, packed.Pack(c))
	}
	t.all = setOf(t.cards) & packed.Deck
	return t
}

// covered is the cards that cannot reach the top of the waste while those at home stay, though all others may go.
func (t *talon) covered(home packed.Set) packed.Set {
	covered, gone, loosened := t.all, 0, 0 // the first `loosened` cards are dealt with, and `gone` of them can go
	for i := range t.cards {
		place := i + 1
		endsDraw := place >= t.waste && (place-t.waste)%t.draw == 0 || t.turnsOver && place%t.draw <= gone
		if !endsDraw && place < len(t.cards) {
			continue
		}
		for _, c := range slices.Backward(t.cards[loosened:place]) {
			covered &^= c.Set()
			if home.Has(c) {
				break
			}
			gone++
		}
		loosened = place
	}
	return covered
}
