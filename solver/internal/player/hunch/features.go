package hunch

import (
	"klondike/engine"
	"klondike/solver/internal/packed"
)

// A Feature is one fact about a state, such as "a covered card whose parents are both up". None names a suit.
type Feature uint16

// A family is a table of features with three axes.
type family struct {
	first           Feature
	middles, inners int
}

var numFeatures Feature

func newFamily(outers, middles, inners int) family {
	f := family{numFeatures, middles, inners}
	numFeatures += Feature(outers * middles * inners)
	return f
}

func (f *family) at(outer, middle, inner int) Feature {
	return f.first + Feature((outer*f.middles+middle)*f.inners+inner)
}

// The lengths of axes.
const (
	ranks       = int(engine.King)
	parentPairs = kinds * (kinds + 1) / 2
	few         = 4 // a count of 0, 1, 2, or more
	depths      = engine.NumColumns
	stages      = 6 // of the game, by the cards still covered
	counts      = engine.StockSize + 1
)

// The families. A change to them, or to what they count, needs `make tune`.
var (
	// For each card that is not up:
	byRank = newFamily(standings, ranks, 1)
	byRoom = newFamily(standings, parentPairs+few, kinds) // its parents, or a king's columns; and its twin
	bySuit = newFamily(standings, few*few, 2)             // the lower cards held in the columns, and in the talon; is it next?
	byTime = newFamily(standings, stages, few)            // the draws left in a blind pass

	// For each head:
	byDepth = newFamily(headStandings+1, depths, ranks) // a blank is one more standing

	// For each talon card, with the cards that must go for it to end a draw:
	byPlace = newFamily(talonStandings, few, engine.StockSize/3)
	byNext  = newFamily(talonStandings, few, 2*(talonStandings+1)) // the card drawn after it; does this pass reach it?
	byPass  = newFamily(talonStandings, few, 2+few)                // turn-overs left; ahead, or how deep in the waste

	// Once:
	coveredCards = newFamily(counts, 2, 1)    // and worry-back
	talonCards   = newFamily(counts, few, 1)  // and the draw
	unseenTalon  = newFamily(counts, 2, 1)    // and whether face up
	freeHeads    = newFamily(few, few+1, few) // now, soon; and empty columns
	freeTalon    = newFamily(few+1, 10, 1)    // now, soon
	passesLeft   = newFamily(few+2, counts, 1)
	cardsUp      = newFamily(engine.DeckSize+1, 2, 1) // now, or soon
)

// Describe appends the features of a state.
func Describe(list []Feature, d *packed.Deal, s *packed.State) []Feature {
	var v survey
	v.take(d, s)
	return v.describeWhole(v.describeTalon(v.describeHeads(v.describeCards(list))))
}

func (v *survey) describeCards(list []Feature) []Feature {
	s, soon := v.state, &v.prospect
	heldInColumns, heldInTalon := v.covered|v.heads&^soon.Out, v.talon&^soon.Out
	kingsRoom := parentPairs + capped(v.emptyColumns()+(v.deal.Bottom&v.heads&soon.Out).Len(), few)
	stage, blindDraws := capped(v.coveredInColumns()/4, stages), capped((v.unseenInTalon()+7)/8, few)
	for rest := packed.Deck &^ s.Up; rest != 0; rest = rest.Rest() {
		c := rest.First()
		its, room, lower := v.standing(c), kingsRoom, c.Suit()&(c.Set()-1)
		if !packed.Kings.Has(c) {
			first, second := c.Parents()
			room = pairNumber(asParent[v.standing(first)], asParent[v.standing(second)])
		}
		held := capped((lower&heldInColumns).Len(), few)*few + capped((lower&heldInTalon).Len(), few)
		list = append(list, byRank.at(its, int(c.Rank()-engine.Ace), 0), byRoom.at(its, room, asTwin[v.standing(c.Twin())]),
			bySuit.at(its, held, packed.OneIf(lower&^s.Up == 0)), byTime.at(its, stage, blindDraws))
	}
	return list
}

func (v *survey) describeHeads(list []Feature) []Feature {
	for c := range v.state.Heads.All {
		its, rank := headStandings, 0
		if v.heads.Has(c) {
			its, rank = v.standing(c)-headFreeNow, int(c.Rank()-engine.Ace)
		}
		list = append(list, byDepth.at(its, capped(v.deal.Depth(c), depths), rank))
	}
	return list
}

func (v *survey) describeTalon(list []Feature) []Feature {
	s, t := v.state, &v.deal.Talon
	for nth, left := 0, s.Places().If(t.Ordered); left != 0; nth++ {
		c, thisPass := t.Cards[left.Index()], packed.OneIf(v.steps.ThisPass&left&-left != 0)
		if left &= left - 1; !v.talon.Has(c) {
			continue
		}
		its, next, short := v.standing(c)-talonFreeNow, talonStandings, capped(t.Remainder(nth+1), few)
		if left != 0 && v.talon.Has(t.Cards[left.Index()]) {
			next = v.standing(t.Cards[left.Index()]) - talonFreeNow
		}
		list = append(list, byPlace.at(its, short, nth/3), byNext.at(its, short, 2*next+thisPass))
		if t.Limited {
			zone := thisPass
			if nth < s.Cursor() {
				zone = 2 + capped(s.Cursor()-1-nth, few)
			}
			list = append(list, byPass.at(its, capped(s.TurnOversLeft(), few), zone))
		}
	}
	return list
}

func (v *survey) describeWhole(list []Feature) []Feature {
	s, r, soon := v.state, &v.deal.Rules, &v.prospect
	covers, passes := v.heads&^v.deal.Bottom, passesLeft.at(few+1, 0, 0)
	if v.deal.Talon.Limited {
		passes = passesLeft.at(capped(s.TurnOversLeft(), few+1), s.Stock().Len(), 0)
	}
	return append(list, passes,
		coveredCards.at(capped(v.coveredInColumns(), counts), packed.OneIf(r.WorryBack), 0),
		talonCards.at(s.Places().Len(), capped(max(r.Draw-2, 0), few), 0),
		unseenTalon.at(v.unseenInTalon(), packed.OneIf(r.FaceUp), 0),
		freeHeads.at(capped((covers&v.freeNow).Len(), few), capped((covers&soon.Out).Len(), few+1), capped(v.emptyColumns(), few)),
		freeTalon.at(capped((v.talon&v.freeNow).Len(), few+1), capped((v.talon&soon.Out).Len(), 10), 0),
		cardsUp.at(s.Up.Len(), 0, 0), cardsUp.at(soon.Up.Len(), 1, 0))
}

func (v *survey) emptyColumns() int {
	return engine.NumColumns - (v.state.Heads | v.state.Loose&packed.Kings).Len()
}

func (v *survey) unseenInTalon() int    { return v.state.Places().Len() - v.talon.Len() }
func (v *survey) coveredInColumns() int { return v.covered.Len() - v.unseenInTalon() }

// pairNumber numbers the pairs of kinds, in either order.
func pairNumber(a, b int) int { return max(a, b)*(max(a, b)+1)/2 + min(a, b) }

// capped is the count's place on an axis of that length.
func capped(count, length int) int { return min(count, length-1) }
