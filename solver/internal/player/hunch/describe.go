package hunch

import (
	"klondike/engine"
	"klondike/solver/internal/packed"
)

// Describe appends the features of a state. A fact that holds for several cards is listed once for each.
func Describe(list []Feature, d *packed.Deal, s *packed.State) []Feature {
	var v survey
	v.take(d, s)
	list = v.describeCards(list)
	list = v.describeHeads(list)
	if d.Talon.Ordered {
		list = v.describeTalon(list)
	}
	if d.Talon.Limited {
		list = v.describeTurnOvers(list)
	}
	return v.describeWhole(list)
}

func (v *survey) describeCards(list []Feature) []Feature {
	stayInColumns, stayInTalon := v.hidden|v.heads&^v.soon.Out, v.talon&^v.soon.Out
	emptySoon := v.emptyColumns() + (v.deal.Bottom & v.heads & v.soon.Out).Len()
	kingsRoom := parentsOrRoom.capped(int(parentGroups) + emptySoon)
	covered, unseen := v.stage()
	for c := range (packed.Deck &^ v.state.Up).All {
		its, lower := v.status[c], c.AllLower()
		room := kingsRoom
		if !packed.Kings.Has(c) {
			first, second := c.Parents()
			room = pairNumber[asParent[v.status[first]]][asParent[v.status[second]]]
		}
		inColumns, inTalon := lowerInColumns.capped((lower & stayInColumns).Len()), lowerInTalon.capped((lower & stayInTalon).Len())
		list = append(list,
			family.ByRank[its][c.Rank()-engine.Ace],
			family.ByRoom[its][room][asTwin[v.status[c.Twin()]]],
			family.BySuit[its][inColumns][inTalon][packed.OneIf(lower&^v.state.Up == 0)],
			family.ByStage[its][covered][unseen])
	}
	return list
}

func (v *survey) describeHeads(list []Feature) []Feature {
	for c := range v.state.Heads.All {
		its, rank := headStatus.last(), 0
		if v.heads.Has(c) {
			its, rank = int(v.status[c]-headMovesNow), int(c.Rank()-engine.Ace)
		}
		list = append(list, family.ByDepth[its][cardsUnder.capped(v.deal.Depth(c))][rank])
	}
	return list
}

func (v *survey) describeTalon(list []Feature) []Feature {
	s, t := v.state, &v.deal.Talon
	for nth, left := 0, s.Places(); left != 0; nth, left = nth+1, left.Rest() {
		c := t.Cards[left.Index()]
		if !v.talon.Has(c) {
			continue
		}
		its, next := int(v.status[c]-talonMovesNow), nextStatus.last()
		if later := left.Rest(); later != 0 && v.talon.Has(t.Cards[later.Index()]) {
			next = int(v.status[t.Cards[later.Index()]] - talonMovesNow)
		}
		short, inThisPass := shortfall.capped(t.Remainder(nth+1)), packed.OneIf(v.now.ThisPass&left.First() != 0)
		list = append(list, family.ByPlace[its][short][nth/3], family.ByNext[its][short][next][inThisPass])
		if t.Limited {
			place := inThisPass
			if onTop := s.Cursor() - 1 - nth; onTop >= 0 {
				place = placeInPass.capped(int(isInThisPass) + onTop)
			}
			list = append(list, family.ByPass[its][turnOvers.capped(s.TurnOversLeft())][place])
		}
	}
	return list
}

func (v *survey) describeTurnOvers(list []Feature) []Feature {
	covered, unseen := v.stage()
	faceUp := packed.OneIf(v.deal.Rules.FaceUp)
	for nth := range min(v.state.TurnOversLeft(), int(nthTurnOver)) {
		list = append(list, family.TurnOverByColumns[nth][covered][faceUp],
			family.TurnOverByTalon[nth][v.state.Places().Len()/4], family.TurnOverByUnseen[nth][unseen][faceUp])
	}
	return list
}

func (v *survey) describeWhole(list []Feature) []Feature {
	s, r := v.state, &v.deal.Rules
	covering, now, soon := v.heads&^v.deal.Bottom, v.now.Cards(), v.soon.Out
	stock := family.StockCards[passLimit.last()][0]
	if v.deal.Talon.Limited {
		stock = family.StockCards[min(s.TurnOversLeft(), passLimit.last()-1)][s.Stock().Len()]
	}
	byHeads := &family.MovableHeads[headsNow.capped((covering & now).Len())][headsSoon.capped((covering & soon).Len())]
	return append(list, stock,
		family.CoveredCards[cardCount.capped(v.coveredInColumns())][packed.OneIf(r.WorryBack)],
		family.TalonCards[s.Places().Len()][drawSize.capped(max(r.Draw-2, 0))],
		family.UnseenTalon[v.unseenInTalon()][packed.OneIf(r.FaceUp)],
		byHeads[emptyColumns.capped(v.emptyColumns())],
		family.MovableTalon[talonNow.capped((v.talon & now).Len())][talonSoon.capped((v.talon&soon).Len())],
		family.Foundations[s.Up.Len()][0],
		family.Foundations[v.soon.Up.Len()][1])
}

// stage is how far the game has got, on the axes coveredInFours and unseenInEights.
func (v *survey) stage() (covered, unseen int) {
	return coveredInFours.capped(v.coveredInColumns() / 4), (v.unseenInTalon() + 7) / 8
}

func (v *survey) emptyColumns() int {
	return engine.NumColumns - (v.state.Heads | v.state.Loose&packed.Kings).Len()
}

func (v *survey) unseenInTalon() int    { return v.state.Places().Len() - v.talon.Len() }
func (v *survey) coveredInColumns() int { return v.hidden.Len() - v.unseenInTalon() }

// pairNumber numbers the pairs of groups, in either order.
var pairNumber = [numGroups][numGroups]int{
	{0, 1, 3, 6, 10}, {1, 2, 4, 7, 11}, {3, 4, 5, 8, 12}, {6, 7, 8, 9, 13}, {10, 11, 12, 13, 14},
}
