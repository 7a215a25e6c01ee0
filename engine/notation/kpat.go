package notation

import (
	"encoding/xml"
	"slices"
	"strings"

	"klondike/engine"
	"klondike/engine/notation/internal/input"
	"klondike/engine/notation/internal/token"
)

var isXML = input.Matcher(`^<(?:\?xml|!DOCTYPE|kpat-game)`)

// A kpatSave is the history of a game. Each state lists the cards that moved or turned over since the one before.
type kpatSave struct {
	XMLName xml.Name `xml:"kpat-game"`
	Game    string   `xml:"game-type,attr"`
	Draw    string   `xml:"game-type-options,attr"`
	States  []struct {
		Current bool `xml:"current,attr"` // the states after it were undone
		Moves   []struct {
			Pile  string     `xml:"pile,attr"`
			Depth int        `xml:"position,attr"`
			Cards []kpatCard `xml:"card"`
		} `xml:"move"`
	} `xml:"state"`
}

type kpatCard struct {
	Suit string `xml:"suit,attr"`
	Rank string `xml:"rank,attr"`
	Turn string `xml:"turn,attr"` // empty if it lies as it did
}

var (
	kpatSuits = []string{"clubs", "diamonds", "hearts", "spades"}
	kpatRanks = []string{"ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king"}
	kpatPiles = []string{"play0", "play1", "play2", "play3", "play4", "play5", "play6", "talon", "pile",
		"target0", "target1", "target2", "target3"}
)

func (d *draft) readKPat(lines []input.Line) error {
	var save kpatSave
	if text := input.Join(lines); !strings.Contains(text, "<kpat-game") {
		return unknownFormat("it is XML, but not a game that KPat saved")
	} else if err := xml.Unmarshal([]byte(text), &save); err != nil {
		return lines[0].Errorf("this is not a whole game saved by KPat: %.120q", err)
	} else if save.Game != "klondike" {
		return lines[0].Errorf("KPat saved this from a game of %s, not klondike", input.Quote(save.Game))
	}
	piles, err := save.replay(lines[0])
	if err != nil {
		return err
	}
	d.columns, piles = piles[:engine.NumColumns], piles[engine.NumColumns:]
	d.stock, d.waste, d.foundations = piles[0], piles[1], slices.Concat(piles[2:]...)
	rules, flags := engine.Rules{Draw: 3}, "--draw 3"
	if save.Draw == "1" {
		rules, flags = engine.Rules{Draw: 1, WorryBack: true}, "--draw 1 --worry-back"
	}
	if rules != d.Rules {
		d.notef("KPat plays this game as %v, but its file does not set the rules: for those, give just %s", rules, flags)
	}
	return nil
}

// replay is the piles at the current state, in the order of kpatPiles. The cards and any error are given that line.
func (save *kpatSave) replay(l input.Line) ([][]token.Token, error) {
	piles := make([][]token.Token, len(kpatPiles))
	faceDown := map[engine.Card]bool{}
	for _, state := range save.States {
		for _, move := range state.Moves {
			for i, c := range move.Cards {
				to, suit, rank := slices.Index(kpatPiles, move.Pile), slices.Index(kpatSuits, c.Suit), slices.Index(kpatRanks, c.Rank)
				if to < 0 || suit < 0 || rank < 0 || move.Depth < 0 {
					return nil, l.Errorf("KPat has no such card or place: %s", input.Quote(c.Rank+" "+c.Suit+" "+move.Pile))
				}
				card := engine.NewCard(engine.Ace+engine.Rank(rank), engine.Suit(suit))
				faceDown[card] = c.Turn == "face-down" || c.Turn == "" && faceDown[card]
				for from := range piles {
					piles[from] = slices.DeleteFunc(piles[from], func(t token.Token) bool { return t.Card == card })
				}
				depth := min(min(move.Depth, engine.DeckSize)+i, len(piles[to]))
				piles[to] = slices.Insert(piles[to], depth, token.Token{Card: card, FaceDown: faceDown[card], Line: l.Number})
			}
		}
		if state.Current {
			break
		}
	}
	return piles, nil
}
