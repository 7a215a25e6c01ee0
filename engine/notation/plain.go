package notation

import (
	"strings"

	"klondike/engine"
)

// plain is our own notation: "draw", or CARD:FROM-TO.
var plain = dialect{
	examples: "draw or 7H:W-4",
	knows: func(word string) bool {
		_, ok := parsePlain(word)
		return ok
	},
	play: func(g *game, word string) error {
		m, _ := parsePlain(word)
		return g.play(m)
	},
	write: func(_ *engine.Position, m engine.Move) string { return m.String() + "\n" },
	tidy:  strings.TrimSpace,
}

var plainMove = pattern(`^(.{2,3}):([WF1-7])-([WF1-7])$`)

func parsePlain(word string) (engine.Move, bool) {
	if strings.EqualFold(word, engine.Draw().String()) {
		return engine.Draw(), true
	}
	parts := plainMove().FindStringSubmatch(strings.ToUpper(word))
	if parts == nil {
		return engine.Move{}, false
	}
	c, ok := parseCard(parts[1])
	return engine.Move{Card: c, From: parsePlace(parts[2][0]), To: parsePlace(parts[3][0])}, ok && c != engine.Unseen
}

func parsePlace(sign byte) engine.Place {
	switch sign {
	case 'W':
		return engine.Waste
	case 'F':
		return engine.Foundation
	}
	return engine.Place(sign - '0')
}
