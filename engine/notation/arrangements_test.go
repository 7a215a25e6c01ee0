package notation

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"klondike/engine"
	"klondike/engine/notation/internal/slice"
)

// readNoting reads a position, and gives the notes a line each.
func readNoting(text string, rules engine.Rules) (p engine.Position, notes string, err error) {
	r := Reader{Rules: rules, Unseen: true, Note: func(note string) { notes += note + "\n" }}
	p, err = r.Position(strings.NewReader(text))
	return p, notes, err
}

// positions come from random play, which soon empties the stock and some columns.
var positions = rapid.Map(games, func(g playedGame) engine.Position {
	g.end.TurnOvers = 0
	return g.end
})

// marked is a column's cards, with the face-down ones put in a format.
func marked(column engine.Column, format string) (names []string) {
	for depth, c := range column.Cards() {
		if depth < column.FaceDown {
			names = append(names, fmt.Sprintf(format, c))
		} else {
			names = append(names, c.String())
		}
	}
	return names
}

// boardParts is board text, cut before its columns.
func boardParts(p engine.Position) (piles, columns string) {
	lines := strings.SplitAfter(writeBoard(p)+"\n", "\n")
	return strings.Join(lines[:len(lines)-8], ""), strings.Join(lines[len(lines)-8:], "")
}

// rows is the tableau as it looks on a screen.
func rows(p engine.Position, cell, gap string) (text string) {
	for depth := 0; ; depth++ {
		row, cards := "", 0
		for _, column := range p.Columns {
			name := gap
			if depth < column.Len() {
				name, cards = marked(column, "<%v>")[depth], cards+1
			}
			row += fmt.Sprintf(cell, name)
		}
		if cards == 0 {
			return text
		}
		text += row + "\n"
	}
}

func foundation(p engine.Position, suit engine.Suit) []engine.Card {
	return slices.DeleteFunc(foundationCards(&p), func(c engine.Card) bool { return c.Suit() != suit })
}

// diagram lists each pile from its top card, under the 13 labels.
func diagram(p engine.Position, labels ...string) (text string) {
	piles := []string{spell(slice.Reversed(p.Waste.Cards()))}
	for _, column := range p.Columns {
		names := slice.Reversed(marked(column, "-%v"))
		up := len(names) - column.FaceDown
		piles = append(piles, strings.Join(names[:up], " ")+" "+strings.Join(names[up:], ""))
	}
	piles = append(piles, spell(slice.Reversed(p.Stock.Cards())))
	for _, suit := range []engine.Suit{engine.Clubs, engine.Diamonds, engine.Spades, engine.Hearts} {
		piles = append(piles, spell(slice.Reversed(foundation(p, suit))))
	}
	for i, cards := range piles {
		text += fmt.Sprintf("%2s: %s\n", labels[i], cards)
	}
	return text
}

func numberedDiagram(p engine.Position) string {
	return diagram(p, strings.Fields("0 1 2 3 4 5 6 7 8 9 10 11 12")...) + "Minimum Moves Needed: 60\n"
}

func arrows(p engine.Position) string {
	text := "Foundations:"
	for suit, top := range p.Foundations {
		text += fmt.Sprintf(" %v-%s", engine.Suit(suit), strings.Replace(top.String(), "-", "0", 1))
	}
	text += fmt.Sprintf("\nTalon: %s ==> %s <==\n", spell(slice.Reversed(p.Waste.Cards())), spell(slice.Reversed(p.Stock.Cards())))
	for _, column := range p.Columns {
		text += ": " + strings.Join(marked(column, "<%v>"), " ") + "\n"
	}
	return text
}

// wrap breaks each line after every so many words.
func wrap(text string, words int, indent string) (wrapped string) {
	for l := range strings.Lines(text) {
		var parts []string
		for part := range slices.Chunk(strings.Fields(l), words) {
			parts = append(parts, strings.Join(part, " "))
		}
		wrapped += strings.Join(parts, "\n"+indent) + "\n"
	}
	return wrapped
}

var cardName = regexp.MustCompile(`\b[2-9ATJQK][CDHS]\b`)

func unicodeCard(name string) string {
	return string(rune(0x1F0A0 + 16*strings.IndexByte("SHDC", name[1]) + strings.IndexByte("-A23456789TJ-QK", name[0])))
}

func TestEveryArrangementOfAGameIsThatGame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p, words := positions.Draw(t, "position"), rapid.IntRange(3, 20).Draw(t, "words to a line")
		piles, columns := boardParts(p)
		heading := func(cell string) string {
			return fmt.Sprintf(strings.Repeat(cell, 7)+"\n", "1", "2", "3", "4", "5", "6", "7")
		}
		for name, text := range map[string]string{
			"round brackets":    piles + replace("<", "(", ">", ")")(columns),
			"square brackets":   piles + replace("<", "[", ">", "]")(columns),
			"playing cards":     cardName.ReplaceAllStringFunc(piles+columns, unicodeCard),
			"piles last":        columns + wrap(piles, words, ""),
			"wrapped, labelled": wrap(piles, words, "") + "Tableau:\n" + columns,
			"rows, headed":      wrap(piles, words, "") + heading("%-5s") + rows(p, "%-5s", ""),
			"rows with dashes":  piles + rows(p, "%s ", "-"),
			"rows in a sheet":   piles + heading("%s\t") + rows(p, "%s\t", ""),
			"rows in a CSV":     piles + heading("%s,") + rows(p, "%s,", ""),
			"arrows":            arrows(p) + "\nSolved in 130 moves. Took 9 ms.\nDR2 W3 NEW\n",
			"arrows, wrapped":   wrap(arrows(p), 20, ""),
			"numbers, wrapped":  wrap(numberedDiagram(p), 20, ""),
			"numbered piles":    numberedDiagram(p),
			"named piles": diagram(p, strings.Split("WASTE  ,TABLEAU 1,TABLEAU 2,TABLEAU 3,TABLEAU 4,TABLEAU 5,TABLEAU 6,"+
				"TABLEAU 7,STOCK  ,CLUBS  ,DIAMONDS ,SPADES ,HEARTS ", ",")...),
		} {
			got, _, err := readNoting(text, drawThree)
			require.NoError(t, err, "%s\n%s", name, text)
			require.Equal(t, writeBoard(p), writeBoard(got), "%s\n%s", name, text)
		}
	})
}

func TestADoubtfulArrangementIsThatGameOrRefused(t *testing.T) {
	tried, read := 0, map[string]int{}
	rapid.Check(t, func(t *rapid.T) {
		tried++
		p, words := positions.Draw(t, "position"), rapid.IntRange(3, 20).Draw(t, "words to a line")
		piles, columns := boardParts(p)
		for name, c := range map[string]struct{ text, refusal string }{
			"wrapped":        {wrap(piles, words, "") + columns, "put Tableau: between"},
			"indented":       {wrap(piles, words, "  ") + columns, "put Tableau: between"},
			"rows, right":    {piles + rows(p, "%5s", ""), "rows"},
			"rows, left":     {piles + rows(p, "%-6s", ""), "rows"},
			"rows, wrapped":  {wrap(piles, words, "") + rows(p, "%5s", ""), ""},
			"rows, squeezed": {piles + wrap(rows(p, "%5s", ""), 7, ""), ""},
		} {
			got, _, err := readNoting(c.text, drawThree)
			if err != nil {
				require.ErrorContains(t, err, c.refusal, "%s\n%s", name, c.text)
				continue
			}
			require.Equal(t, writeBoard(p.Under(engine.Rules{FaceUp: true})), writeBoard(got.Under(engine.Rules{FaceUp: true})), c.text)
			read[name]++
		}
	})
	for _, name := range []string{"wrapped", "indented", "rows, right", "rows, left", "rows, wrapped"} {
		assert.Greater(t, read[name], tried/4, name)
	}
}

func TestOtherArrangementsOfAFreshDeal(t *testing.T) {
	p := dealOf(t, 31)
	piles, _ := boardParts(p)
	unmarked := p.Under(engine.Rules{FaceUp: true})
	backwards := strings.Replace(piles, "Talon", "naloT", 1)
	for _, column := range p.Columns {
		backwards += spell(slice.Reversed(column.Cards())) + "\n"
	}
	backwards = cardName.ReplaceAllStringFunc(backwards, func(name string) string { return strings.ToLower(name[1:] + name[:1]) })
	for _, text := range []string{
		backwards, strings.Replace(backwards, "naloT", "nolaT", 1),
		piles + rows(unmarked, "%-3s", ""),
		piles + wrap(rows(p, "%5s", ""), 7, ""),
		"Deal: " + writeDigits(&p) + "\n\n  A        B  C  D  E\n\n  F  G  H  I  J  K  L\n+AS 2S\n AC AD AH\nMoves: @AF\n",
	} {
		got, err := Parse([]byte(text))
		require.NoError(t, err, text)
		assert.Equal(t, p, got, text)
	}
	deals, err := collect(new(Reader).Deals(strings.NewReader(backwards + wrap(writeBoard(p), 9, "") + "Deal: " + writeDigits(&p))))
	require.NoError(t, err)
	assert.Equal(t, []ListedDeal{{1, p}, {9, p}, {19, p}}, deals)
}

func TestMarksForUnseenCards(t *testing.T) {
	board := "Stock: %s\nTableau:\nKS\n_ 2H\n_ _ 3H\n_ _ _ 4H\n_ _ _ _ 5H\n_ _ _ _ _ 6H\n_ _ _ _ _ _ 7H\n"
	want, _, err := readNoting(fmt.Sprintf(replace("_", "<??>")(board), strings.Repeat("?? ", 24)), drawThree)
	require.NoError(t, err)
	for mark, stock := range map[string]string{"?": "24", "XX": "24 cards", "[?]": "(24 unseen)", "🂠": strings.Repeat("🂠", 24)} {
		got, notes, err := readNoting(fmt.Sprintf(replace("_", mark)(board), stock), drawThree)
		require.NoError(t, err, mark)
		assert.Equal(t, want, got, mark)
		assert.Empty(t, notes)
	}
}

func TestSkippedLinesAndOtherRulesAreNoted(t *testing.T) {
	for title, statesOthers := range map[string]bool{
		"Sunday's game": false, "Draw 3, closed, no worry-back": false,
		"Klondike, turn 1": true, "One-card draw": true, "2 redeals": true, "DrawCount: 1": true, "Draw 3, 2 passes": true,
		"Vegas": true, "Face up": true, "With worry-back": true,
	} {
		for number, text := range map[int]string{1: title + "\n" + endgame, 11: endgame + title} {
			_, notes, err := readNoting(text, drawThree)
			require.NoError(t, err)
			assert.Contains(t, notes, fmt.Sprintf("line %d was skipped: %q\n", number, title))
			assert.Equal(t, statesOthers, strings.Contains(notes, "a title does not set them"), title)
		}
	}
}

func TestALineThatMayBeAColumnOrMoreOfTheStockIsNoted(t *testing.T) {
	piles, columns := boardParts(dealOf(t, 31))
	_, notes, err := readNoting(wrap(piles, 24, "")+columns, drawThree)
	require.NoError(t, err)
	assert.Contains(t, notes, "line 2 is read as more of the pile above it")
	_, notes, err = readNoting(replace("Stock: JS KD\n", "Stock:\nJS KD\n", "QH\n-\n", "QH\n")(endgame), drawThree)
	require.NoError(t, err)
	assert.Contains(t, notes, "line 4 is read as column 1")
}

func TestPassesUsed(t *testing.T) {
	text := "Passes used 2\n" + endgame
	p, _, err := readNoting(text, engine.Rules{Draw: 3, Passes: 3})
	require.NoError(t, err)
	assert.Equal(t, 2, p.TurnOvers)
	p, notes, err := readNoting(text, drawThree)
	require.NoError(t, err)
	assert.Zero(t, p.TurnOvers)
	assert.Contains(t, notes, "give --passes")
	_, _, err = readNoting(text, engine.Rules{Draw: 3, Passes: 2})
	assert.EqualError(t, err, "line 1: this game is in pass 3, but the rules allow only 2")
}

// kpatState lists the cards that lie otherwise than before, as KPat saves them.
func kpatState(before, after engine.Position, attributes string) string {
	piles := func(p engine.Position) (all []engine.Column) {
		all = append(p.Columns[:], engine.Column{Pile: p.Stock, FaceDown: p.Stock.Len()}, engine.Column{Pile: p.Waste})
		for suit := range engine.Suit(engine.NumSuits) {
			all = append(all, engine.Column{Pile: engine.NewPile(foundation(p, engine.Spades-suit)...)})
		}
		return all
	}
	text, old := "<state"+attributes+">\n", piles(before)
	for i, pile := range piles(after) {
		for depth, c := range pile.Cards() {
			down := depth < pile.FaceDown
			if depth >= old[i].Len() || old[i].At(depth) != c || down != (depth < old[i].FaceDown) {
				text += fmt.Sprintf("<move pile=%q position=\"%d\"><card suit=%q rank=%q turn=%q/></move>\n", kpatPiles[i], depth,
					kpatSuits[c.Suit()], kpatRanks[c.Rank()-1], map[bool]string{true: "face-down", false: "face-up"}[down])
			}
		}
	}
	return text + "</state>\n"
}

func TestAKPatSaveIsReadAtItsCurrentState(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := games.Draw(t, "game")
		g.rules.Passes = 0
		current := rapid.IntRange(0, len(g.moves)).Draw(t, "moves not undone")
		text := `<?xml version="1.0" encoding="UTF-8"?>` + "\n" + `<kpat-game game-type="klondike" game-type-options="1">`
		var before, want engine.Position
		for i := range len(g.moves) + 1 {
			after, _ := g.start.Under(g.rules).After(g.rules, g.moves[:i])
			text += kpatState(before, after, map[bool]string{true: ` current="true"`}[i == current])
			before = after
			if i == current {
				want = after
			}
		}
		got, notes, err := readNoting(text+"</kpat-game>", drawThree)
		require.NoError(t, err)
		require.Equal(t, writeBoard(want), writeBoard(got))
		require.Contains(t, notes, "give just --draw 1 --worry-back")
	})
	for text, want := range map[string]string{
		`<kpat-game game-type="yukon"/>`:        `from a game of "yukon"`,
		`<kpat-game game-type="klondike"><stat`: "not a whole game saved by KPat",
	} {
		_, err := Parse([]byte(text))
		assert.ErrorContains(t, err, want)
	}
}
