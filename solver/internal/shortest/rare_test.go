package shortest

import (
	"testing"

	"github.com/stretchr/testify/require"

	"klondike/engine"
)

// rare are positions whose shortest win turns on something that a sample of random ones seldom meets.
var rare = map[string]struct {
	rules engine.Rules
	board string
}{
	"the dearer of two states has its children on the better parents": {
		engine.Rules{Draw: 24, Passes: 2, FaceUp: true, WorryBack: true},
		"7C TD KH 6S/Stock: KC 8S JD QD QC 9C QS/8C/TC 9S/7S/KS/JC/TS KD/JS",
	},
	"a choice of parent opens again": {
		engine.Rules{Draw: 3, Passes: 1, WorryBack: true},
		"8C KD 4H KS/Stock: JH TH/<9H> <KC> QH TC 7H JC 6H 5H 8H/<KH> <QC> 9C/-/-/-/-/-",
	},
	"a card goes up to make room, and one that was up comes back": {
		engine.Rules{Draw: 3, Passes: 4, WorryBack: true},
		"JC 8D 6H QS/Stock:/<9D> <7H> TD QD/<9H> <8H> <TH> <QC> QH/KS KC/KD JH/<KH> JD/-/-",
	},
	"a head leaves only so that a child can hop": {
		engine.Rules{Draw: 2, Passes: 2, FaceUp: true},
		"JC QD 9H 5S/Stock:/TH QS TS JH KH/8S 7S KD QH 9S QC/6S KC/JS/KS/-/-",
	},
	"a card goes up and comes back between two unavoidable steps": {
		engine.Rules{Draw: 4, FaceUp: true, WorryBack: true},
		"QC 3D 8H JS/Stock: 6D QD/4D TH KD JH/5D 9H QS/JD KC 8D/9D QH/KS/7D TD/KH",
	},
	"a card comes back only so that a child can hop": {
		engine.Rules{Draw: 3, WorryBack: true},
		"TC TD 7H 9S/Stock:/<KC> <KS> <KD> <KH> <QC> <QS> <QD> <QH> <JC> <JH> <TH> <8H> JS/TS 9H/JD/-/-/-/-",
	},
	"a head is laid so that its own child can hop": {
		engine.Rules{Draw: 3},
		"8C KD 8H TS/Stock:/<KS> <KH> <QS> <QC> <9H> <9C> TC/<JH> <JC> JS TH/KC QH/-/-/-/-",
	},
	"a head goes up so that it can come back onto the card under it": {
		engine.Rules{Draw: 3, WorryBack: true},
		"8C QD TH TS/Waste: KD TC/Stock:/<KS> <KC> <KH> <QH> <QC> <JC> <JS> <9C> <QS> JH/-/-/-/-/-/-",
	},
	"either parent could be uncovered": {
		engine.Rules{Draw: 4, Passes: 3, WorryBack: true},
		"9C TD TH 8S/Stock: 9S JD QD KH JH QH JS KD JC/<KS> QS TC QC/<KC> TS/-/-/-/-/-",
	},
	"the bound on draws is exact": {
		engine.Rules{Draw: 1, Passes: 3},
		"QC QD 6H JS/Waste: 7H TH/Stock: KC/KH/9H/JH/<QS> QH/KD/8H/KS",
	},
}

func TestRarePositionsAgainstBreadthFirstSearch(t *testing.T) {
	for name, r := range rare {
		t.Run(name, func(t *testing.T) {
			g := board(t, r.rules, r.board)
			const enough = 31
			win := proved(t, g, make([]engine.Move, enough))
			shortest, finished := g.Shorter(len(win)+1, 1_000_000)
			require.True(t, finished)
			require.Len(t, shortest, len(win))
			require.Len(t, proved(t, g, win), len(win), "with no slack")
			for cut := cuts(1); cut < endOfCuts; cut <<= 1 {
				_, finished := requirePar(t, g, cut, length(len(win)), length(len(win)+1), 1_000_000)
				require.True(t, finished, "cut %b", cut)
			}
		})
	}
}
