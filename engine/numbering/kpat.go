package numbering

import "klondike/engine"

// kpat follows the deal numbers of KPatience, KDE's solitaire.
var kpat = numbering{
	name:  "kpat",
	spans: []span{{first: decimal("1"), last: decimal("2147483647"), deal: dealKPat}},
}

func dealKPat(seed number) engine.Position { return leftToRight.deal(freeCellDeck(seed)) }
