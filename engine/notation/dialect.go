package notation

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"klondike/engine"
)

// A dialect is one program's notation for moves.
type dialect struct {
	format   MoveFormat
	examples string
	knows    func(word string) bool
	signs    string // for each spot
}

var (
	plain = &dialect{Plain, "draw or 7H:W-4", func(word string) bool { return parsePlain(word) != engine.Move{} }, ""}
	// A word of letters is all in one case, so that "Deal" is not two moves.
	letters        = &dialect{Letters, "KI or @@AK", matcher(`^(?:(?:@|[A-L]{2})+|(?:@|[a-l]{2})+)$`), "FGHIJKL" + "A" + "BCED"}
	klondikeSolver = &dialect{KlondikeSolver, "W4, 65-2 or DR3",
		matcher(`(?i)^(?:NEW|DR[1-9][0-9]?|F[1-7]|[1-7]{2}-[1-9][0-9]?|[W1-7][CDHS1-7]|[CDHS][1-7])$`), "1234567" + "W" + "CDHS"}
	// These two have the words of the two before, with other meanings.
	lonelybot = &dialect{format: Letters, signs: "FGHIJKL" + "A" + "DCBE"}
	kSolve    = &dialect{format: KSolve, signs: klondikeSolver.signs}
)

func dialectOfWord(word string) *dialect {
	for _, d := range []*dialect{plain, letters, klondikeSolver} {
		if d.knows(word) {
			return d
		}
	}
	return nil
}

func isMove(word string) bool { return dialectOfWord(word) != nil }

// dialectOf is the dialect of the first word. All the others must be in it too.
func dialectOf(words []line) (*dialect, error) {
	const titleAdvice = "; if its line holds no move, put a # before it"
	if words = slices.DeleteFunc(slices.Clone(words), func(w line) bool { return isName(w.text) }); len(words) == 0 {
		return plain, nil
	}
	d := dialectOfWord(words[0].text)
	if d == nil {
		return nil, words[0].isNot("a move in a notation that is read: write each as in " + plain.examples + titleAdvice)
	} else if i := slices.IndexFunc(words, func(w line) bool { return !d.knows(w.text) }); i >= 0 {
		return nil, words[i].isNot(fmt.Sprintf("a move in the %s format that the list starts in, such as %s%s",
			d.format, d.examples, titleAdvice))
	}
	return d, nil
}

var plainMove = pattern(`^(.{1,3}):([WF1-7])-([WF1-7])$`)

// parsePlain is the zero Move for a word that is not "draw" or CARD:FROM-TO.
func parsePlain(word string) (m engine.Move) {
	if strings.EqualFold(word, engine.Draw().String()) {
		return engine.Draw()
	}
	if parts := plainMove().FindStringSubmatch(strings.ToUpper(word)); parts != nil {
		place := func(sign string) engine.Place { return places[strings.Index("1234567WF", sign)] }
		if c, ok := parseCard(parts[1]); ok {
			return engine.Move{Card: c, From: place(parts[2]), To: place(parts[3])}
		}
	}
	return m
}

// A spot is a pile as other programs name it, by its index in places. Unlike engine, they tell the foundations apart.
type spot int

var places = []engine.Place{1, 2, 3, 4, 5, 6, 7, engine.Waste,
	engine.Foundation, engine.Foundation, engine.Foundation, engine.Foundation}

func (s spot) suit() engine.Suit { return engine.Suit(s - engine.NumColumns - 1) }

func (d *dialect) spot(sign byte) spot { return spot(strings.IndexByte(d.signs, sign)) }

// sign stands for the place, when that card is moved.
func (d *dialect) sign(at engine.Place, c engine.Card) string {
	i := slices.Index(places, at)
	if at == engine.Foundation {
		i += int(c.Suit())
	}
	return d.signs[i : i+1]
}

func (d *dialect) pair(m engine.Move) string { return d.sign(m.From, m.Card) + d.sign(m.To, m.Card) }

var letterMove = pattern(`@|..`)

// playLetters plays a word with a letter for each of two piles, and @ for a draw.
func (g *follower) playLetters(d *dialect, word string) (err error) {
	for _, move := range letterMove().FindAllString(word, maxMoves+1) {
		switch {
		case err != nil:
		case move != "@":
			from, to := d.spot(move[0]), d.spot(move[1])
			err = g.shift(from, to, g.runLength(from, to))
		case d == lonelybot && g.position.Stock.Len() == 0 && !g.turnedOver:
			g.turnedOver = true
		default:
			err = g.play(engine.Draw())
		}
	}
	return err
}

// playToken plays two piles with a count for a run, DRn for draws, NEW for a turn-over, or Fn for turning up a card.
func (g *follower) playToken(d *dialect, word string) (err error) {
	switch stock := g.position.Stock.Len(); {
	case word[0] == 'F':
		return nil // here a card turns up by itself
	case word == "NEW" && (stock > 0 || g.turnedOver):
		return g.illegal(engine.Draw(), errors.New("NEW turns the waste over, but the stock is not empty"))
	case word == "NEW":
		g.turnedOver = true
		return nil
	case word[1] == 'R':
		n, _ := strconv.Atoi(word[2:])
		if g.turnedOver {
			stock = g.position.Waste.Len()
		}
		if size := max(g.rules.Draw, 1); d == kSolve && (n > stock || n < stock && n%size != 0) {
			return g.illegal(engine.Draw(), fmt.Errorf("no draws of %d take %d cards from a stock of %d", size, n, stock))
		} else if d == kSolve {
			n = (n + size - 1) / size
		}
		for ; n > 0 && err == nil; n-- {
			err = g.play(engine.Draw())
		}
		return err
	}
	run, _ := strconv.Atoi(strings.TrimPrefix(word[2:], "-"))
	return g.shift(d.spot(word[0]), d.spot(word[1]), max(run, 1))
}
