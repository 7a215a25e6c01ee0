package hunch

import "slices"

// FloorTurnOvers keeps a turn-over from lowering WinIfBlind, beyond those of ManyPasses. These late ones are worth so little that
// the luck of the games would otherwise give some of them a cost.
func (m Model) FloorTurnOvers() {
	const firstLate = ManyPasses - 1 // counting from 0
	raise := func(f Feature, least float32) { m[f][WinIfBlind] = max(m[f][WinIfBlind], least) }
	for nth := firstLate; nth < int(nthTurnOver); nth++ {
		for _, f := range family.TurnOverByTalon[nth] {
			raise(f, 0)
		}
		for _, byFaceUp := range slices.Concat(family.TurnOverByColumns[nth][:], family.TurnOverByUnseen[nth][:]) {
			raise(byFaceUp[0], 0)
			raise(byFaceUp[1], 0)
		}
	}
	// Those add up, one for each turn-over. These take each other's place.
	for left := firstLate + 1; left < passLimit.last(); left++ {
		for cards, f := range family.StockCards[left] {
			raise(f, m[family.StockCards[left-1][cards]][WinIfBlind])
		}
	}
}
