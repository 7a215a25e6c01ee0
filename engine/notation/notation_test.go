package notation

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	encoding "golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"klondike/engine"
	"klondike/engine/notation/internal/slice"
	"klondike/engine/numbering"
)

var drawThree = engine.Rules{Draw: 3}

// sampleSeed is the deal of the files in testdata/formats.
const sampleSeed = 7

func dealOf(t require.TestingT, seed int) engine.Position {
	p, err := numbering.Deal(numbering.Default, strconv.Itoa(seed))
	require.NoError(t, err)
	return p
}

func sample(t require.TestingT, name string) string {
	data, err := os.ReadFile("../../testdata/formats/" + name)
	require.NoError(t, err)
	return string(data)
}

var sampleFiles = map[Format]string{
	Line: "line.txt", Board: "board.txt", solvitaireFormat: "solvitaire.json", digitsFormat: "digits.txt", namesFormat: "names.txt",
}

// A playedGame is a deal and some random legal moves.
type playedGame struct {
	start, end engine.Position
	rules      engine.Rules
	moves      []engine.Move
}

var games = rapid.Custom(func(t *rapid.T) (g playedGame) {
	g.start = dealOf(t, rapid.IntRange(0, 1<<31-1).Draw(t, "seed"))
	g.rules = engine.Rules{
		Draw:      rapid.IntRange(1, 5).Draw(t, "draw"),
		Passes:    rapid.IntRange(0, 3).Draw(t, "passes"),
		FaceUp:    rapid.Bool().Draw(t, "face up"),
		WorryBack: rapid.Bool().Draw(t, "worry back"),
	}
	g.end = g.start.Under(g.rules)
	for range 20 * rapid.IntRange(0, 15).Draw(t, "length") {
		if legal := g.end.Moves(g.rules); len(legal) > 0 {
			m := rapid.SampledFrom(legal).Draw(t, "move")
			require.NoError(t, g.end.Apply(g.rules, m))
			g.moves = append(g.moves, m)
		}
	}
	return g
})

func TestEveryFormatRoundTripsADeal(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := games.Draw(t, "game")
		for _, f := range Formats() {
			text, err := Write(f, g.start, g.rules)
			require.NoError(t, err)
			p, err := Parse([]byte(text))
			require.NoError(t, err, text)
			require.Equal(t, g.start.Under(g.rules), p.Under(g.rules), text)
		}
	})
}

func TestAGameInProgressRoundTripsOrIsRefused(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := games.Draw(t, "game")
		for _, f := range Formats() {
			text, err := Write(f, g.end, g.rules)
			if f != Board && g.end.TurnOvers > 0 {
				require.ErrorContains(t, err, "cannot say that this game is in pass")
				continue
			} else if f != Board && f != solvitaireFormat && err != nil {
				require.ErrorContains(t, err, "holds only a fresh deal")
				continue
			}
			p, err := Parse([]byte(text))
			require.NoError(t, err, text)
			require.Equal(t, g.end, p.Under(g.rules), text)
		}
	})
}

func TestSamplesAreWrittenAndRead(t *testing.T) {
	for f, name := range sampleFiles {
		text, err := Write(f, dealOf(t, sampleSeed), drawThree)
		require.NoError(t, err)
		assert.Equal(t, sample(t, name), text+"\n")
	}
	_, err := Write("xml", dealOf(t, 1), drawThree)
	assert.EqualError(t, err, `unknown format "xml": choose from line, board, solvitaire, digits, names`)
}

func TestAFaceUpPositionIsNotAFreshClosedDeal(t *testing.T) {
	faceUp := dealOf(t, 1).Under(engine.Rules{FaceUp: true})
	_, err := Write(Line, faceUp, drawThree)
	assert.ErrorContains(t, err, "column 2 has 2 cards face up")
}

func join[T fmt.Stringer](items []T, separator string) string {
	return strings.Join(slice.Map(items, T.String), separator)
}

func replace(pairs ...string) func(string) string { return strings.NewReplacer(pairs...).Replace }

func utf16(order encoding.Endianness) func(string) string {
	return func(text string) string {
		encoded, _ := encoding.UTF16(order, encoding.UseBOM).NewEncoder().String(text)
		return encoded
	}
}

// savings are changes to a file that never change its meaning.
var savings = map[string]func(string) string{
	"as it is":           func(s string) string { return s },
	"CRLF":               replace("\n", "\r\n"),
	"CR":                 replace("\n", "\r"),
	"no final newline":   func(s string) string { return strings.TrimSuffix(s, "\n") },
	"byte-order mark":    func(s string) string { return "\uFEFF" + s },
	"UTF-16LE":           utf16(encoding.LittleEndian),
	"UTF-16BE":           utf16(encoding.BigEndian),
	"blank lines":        replace("\n", "  \n\n \t\n"),
	"comments":           func(s string) string { return "# AS 2S\n" + strings.ReplaceAll(s, "\n", " # 7H\n// 12\n") },
	"title":              func(s string) string { return "My deal of 12 May, with AS on top\n=====\n" + s },
	"title like a label": func(s string) string { return "Heart breakers\nTableau of the week\n" + s },
	"Markdown":           func(s string) string { return "```text\n" + s + "```\n" },
}

func TestDealsAsPeopleSaveAndTypeThem(t *testing.T) {
	want := dealOf(t, sampleSeed)
	check := func(name, how string, change func(string) string) {
		p, err := Parse([]byte(change(sample(t, name))))
		if assert.NoError(t, err, "%s, %s", name, how) {
			assert.Equal(t, want, p, "%s, %s", name, how)
		}
	}
	for _, name := range sampleFiles {
		for how, change := range savings {
			check(name, how, change)
		}
	}
	for _, name := range []string{"line.txt", "board.txt", "names.txt"} {
		check(name, "lower case", strings.ToLower)
		check(name, "tens", replace("TC", "10C", "TD", "10D", "TH", "10H", "TS", "10S"))
		check(name, "symbols", replace("C", "♣", "D", "♢", "H", "♥\uFE0F", "S", "♠"))
		check(name, "commas", replace(" ", ", "))
		check(name, "tabs", replace(" ", "\t"))
		check(name, "no-break spaces", replace(" ", "\u00A0"))
	}
	check("line.txt", "wrapped", replace(" | ", "\n| ", "/", "/\n"))
	check("names.txt", "a card a line", replace(" ", "\n"))
	check("board.txt", "Stock and colons", func(s string) string { return replace("Talon", "Stock", "\n<", "\n: <")(s) })
	check("board.txt", "numbered columns", replace("\nTD", "\nColumn 1: TD", "\n<TC", "\n2. <TC"))
	check("board.txt", "one pair of brackets", replace("> <", " "))
	check("digits.txt", "a note", replace("\n", " solved in 120\n"))
	check("digits.txt", "grouped", func(s string) string { return s[:78] + "\n" + s[78:81] + " " + s[81:] })
	check("solvitaire.json", "other ranks", replace(`"10`, `"t`, `"A`, `"1`, `"K`, `"13`, `"Q`, `"q`))
	check("solvitaire.json", "trailing commas", replace(`"]`, `",]`))
	check("solvitaire.json", "lonelybot", replace(`"stock"`, `"foundation": [[], [], [], []], "stock"`))
}

const endgame = `Foundations: KC JD TH TS
Waste: QD JH
Stock: JS KD
<KH> QS
-
KS QH
-
-
-
-
`

const endgameJSON = `{"tableau piles": [["Kh", "QS"], [], ["KS", "QH"], [], [], [], []],
"stock": ["KD", "JS"], "waste": ["QD", "JH"],
"foundation": [
["AH", "2H", "3H", "4H", "5H", "6H", "7H", "8H", "9H", "10H"],
["AD", "2D", "3D", "4D", "5D", "6D", "7D", "8D", "9D", "10D", "JD"],
["AC", "2C", "3C", "4C", "5C", "6C", "7C", "8C", "9C", "10C", "JC", "QC", "KC"],
["AS", "2S", "3S", "4S", "5S", "6S", "7S", "8S", "9S", "10S"]]}
`

func TestAGameInProgress(t *testing.T) {
	for _, text := range []string{endgame, endgameJSON, replace("KS", "K♠")(endgameJSON)} {
		p, err := Parse([]byte(text))
		require.NoError(t, err)
		assert.Equal(t, [4]engine.Rank{13, 11, 10, 10}, p.Foundations)
		assert.Equal(t, "JH", p.Waste.Top().String())
		assert.Equal(t, "JS", p.Stock.Top().String())
		assert.Equal(t, 1, p.Columns[0].FaceDown)
		assert.Equal(t, 0, p.Columns[2].FaceDown)
	}
}

func TestAFileWithoutMarksIsAllFaceUp(t *testing.T) {
	want := dealOf(t, sampleSeed).Under(engine.Rules{FaceUp: true})
	for _, text := range []string{
		strings.ToUpper(sample(t, "solvitaire.json")), replace("<", "", ">", "")(sample(t, "board.txt")),
	} {
		p, err := Parse([]byte(text))
		require.NoError(t, err)
		assert.Equal(t, want, p)
	}
}

func TestADifferentDealIsNeverRead(t *testing.T) {
	line, board := sample(t, "line.txt"), sample(t, "board.txt")
	names, digits := sample(t, "names.txt"), sample(t, "digits.txt")
	edit := func(text, from, to string) string {
		require.Contains(t, text, from)
		return strings.Replace(text, from, to, 1)
	}
	for _, c := range []struct{ text, want string }{
		{"", "it is empty"},
		{edit(endgame, "KS QH", "KS JH"), "lines 1 to 6: JH appears twice (line 2 and line 6), QH is missing"},
		{edit(endgame, "JS KD", ""), "JS KD are missing"},
		{edit(endgame, "KS QH", "KS QH 2C"), "2C appears twice (line 1 and line 6)"},
		{edit(endgame, "KS QH", "KS <QH>"), "line 6: in column 3, face-down QH lies on face-up KS"},
		{edit(endgame, "> QS", "> <QS>"), "line 4: column 1 ends with face-down QS"},
		{edit(endgame, "-\n", ""), "there are 6 columns, not 7"},
		{endgame + "-\n", "line 11: there are 8 columns, not 7"},
		{edit(endgame, "TH", "AH 3H 2H"), "line 1: a foundation is out of order: 3H comes before 2H"},
		{edit(endgame, "<KH>", "<??>"), "line 4: ?? stands for an unseen card"},
		{edit(endgame, "<KH>", "<KH"), "line 4: the brackets do not pair up"},
		{edit(endgame, "QH", "1H"), `line 6: "1H" is not a card`},
		{edit(endgame, "QH", "\x1bc"), `line 6: "\x1bc" is not a card`},
		{edit(endgame, "KS QH", "4: KS QH"), "line 6: this is marked as column 4, but column 3 comes next"},
		{endgame + "Talon: -", "line 11: this is the second line for the same pile"},
		{edit(endgame, "<KH>", "*KH"), "line 4: a * has no meaning in a column"},
		{"Stock: AS\n1 2 3 4 5 6 7\n", "and 43 more are missing"},
		{"Ran: 12\n", "is in a numbering of KSolve's"},
		{"Game: 12\nGame: 13\n", "line 2: a second deal starts here"},
		{line + "Game: 12\n", "line 2: a second deal starts here"},
		{board + "8D:2-4\n", `line 9: "8D:2-4" is not a card`},
		{edit(endgame, "Foundations", "Fundations are at the cards"), "and 36 more are missing"},
		{edit(endgameJSON, `"2D", "3D"`, `"3D", "2D"`), "line 5: a foundation is out of order: 3D comes before 2D"},
		{edit(endgameJSON, `"QH"`, `"Qh"`), "face-down QH lies on face-up KS"},
		{edit(endgameJSON, `"Kh"`, `"##"`), "line 1: ## hides a card"},
		{edit(endgameJSON, `"Kh", "QS"`, `"Q♠", "KH"`), "a suit symbol does not show whether QS is face down"},
		{edit(endgameJSON, `[], `, ``), "line 1: there are 6 columns, not 7"},
		{edit(endgameJSON, `"waste"`, `"stock"`), `line 2: the key "stock" appears twice`},
		{edit(endgameJSON, `"waste"`, `"cells"`), `line 2: unknown key "cells"`},
		{edit(endgameJSON, `"JS"]`, `"JS" "QS"]`), "line 2: this is not valid JSON"},
		{edit(endgameJSON, `"JS"`, `11`), "line 2: a pile must be an array of cards, each in quotes"},
		{endgameJSON[:100], "line 2: this is not valid JSON: unexpected end"},
		{endgameJSON + "{}", "line 8: this is not valid JSON"},
		{`{"deal": null, "rules": {"draw": "3"}}`, `line 1: "rules" must have whole numbers`},
		{`{"deal": 7, "rules": {"draw": 3}}`, `line 1: "deal" must be the text of a position`},
		{`{"deal": "Game: 1", "rules": {"draw": 0}}`, "line 1: draw must be from 1"},
		{edit(line, "/", " "), "line 1: there are 6 columns, not 7"},
		{edit(line, " | ", " "), "needs a | between"},
		{line[:2] + " " + line[3:5] + "/" + line[6:], "column 1 has 2 cards, not 1"},
		{line[:len(line)-4], line[len(line)-3:len(line)-1] + " is missing"},
		{line + line, "line 2: a second deal starts here"},
		{board + board, "line 9: a second deal starts here"},
		{names[3:], names[:2] + " is missing; a deal has 52 cards, and this has 51"},
		{digits[1:], "there are 155 digits"},
		{digits[3:6] + digits[3:], "appears twice"},
		{"145" + digits[3:], "card 1 is 145"},
		{digits[:9] + "O" + digits[10:], `"O" has no place`},
	} {
		_, err := Parse([]byte(c.text))
		assert.ErrorContains(t, err, c.want)
	}
}

func TestUnseenCards(t *testing.T) {
	read := func(pairs ...string) (engine.Position, error) {
		return (Reader{Unseen: true}).Position(strings.NewReader(replace(pairs...)(endgame)))
	}
	p, err := read("<KH>", "??", "KD", "??", "QD", "??")
	require.NoError(t, err)
	assert.Equal(t, engine.Column{Pile: engine.NewPile(engine.Unseen, p.Columns[0].Top()), FaceDown: 1}, p.Columns[0])
	assert.Equal(t, engine.Unseen, p.Stock.At(0))
	assert.Equal(t, engine.Unseen, p.Waste.At(0))

	for want, edit := range map[string][]string{
		"there are 53 cards with the 2 unseen, not 52": {"KD", "?? ??"},
		"JS appears twice":                {"KD", "JS", "KH", "??"},
		"column 1 ends with face-down ??": {"QS", "<??>"},
		"none can be ??":                  {"TS", "??"},
	} {
		_, err := read(edit...)
		assert.ErrorContains(t, err, want)
	}
}
