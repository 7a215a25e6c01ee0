package notation

import (
	"fmt"
	"iter"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"klondike/engine/numbering"
)

func collect[T any](list iter.Seq2[T, error]) (items []T, err error) {
	for item, itemErr := range list {
		if err != nil {
			panic("the list went on after an error")
		}
		err = itemErr
		if err == nil {
			items = append(items, item)
		}
	}
	return items, err
}

func readSeeds(text, name string) (string, error) {
	listed, err := collect(new(Reader).Seeds(strings.NewReader(text), name))
	var seeds []numbering.Seed
	for _, item := range listed {
		seeds = append(seeds, item.Seed)
	}
	return join(seeds, " "), err
}

var seedLists = []string{
	"5\n-2\n1234\n",
	"5, -2, 1234\n",
	"Week 12\nseed\n5\n-2\n1234\n",
	"5 -2 1234\n",
	"5, -2,\n1234,\n",
	"5,\n-2,1234\n",
	"Seeds to try\n5\n-2\n1234\n",
	"seed\n5.0\n−2\n\"1,234\"\n",
	"name,seed\nGame #1,5\nGame #2,-2\n,1234\n",
	"５\n-2.000000e+00\n1.234E+03\n",
	"5,,\n,,\n-2,,\n1234,,\n",
	"5,easy\n-2,hard\n1234,\n",
	"seed,verdict,nodes,micros\n5,winnable,10,20\n-2,unknown,1,2\nseed,verdict,nodes,micros\n1234,unwinnable,7,8\n",
	"5,winnable,10,20\n-2,unknown,1,2\n1234,unwinnable,7,8\n",
	"sep=;\nNr;Seed;Note\n1;5;\n2;-2,00;\"a;b\"\n;;\n3;1.234;x\n",
	"\tseed\tnodes\n0\t5\t9\n\t-2\t9\n2\t1 234\t9\n",
	"\"note\",\"seed\"\n\"it's #1\",=\"5\"\n\"say \"\"no\"\"\",'-2\n5\" tall,001234\n",
	"seed   verdict\n5      winnable\n-2     unknown\n1234   unknown\n",
}

func TestSeedListsAsPeopleSaveThem(t *testing.T) {
	for _, text := range seedLists {
		for how, change := range savings {
			if how == "comments" && (strings.Contains(text, "tall") || strings.Contains(text, "Game #")) {
				continue // in these rows a # is text
			}
			seeds, err := readSeeds(change(text), numbering.Default)
			require.NoError(t, err, "%q, %s", text, how)
			assert.Equal(t, "5 -2 1234", seeds, "%q, %s", text, how)
		}
	}
}

func TestAWrappedListWithoutSpacesIsNotedOnce(t *testing.T) {
	var notes []string
	r := Reader{Note: func(note string) { notes = append(notes, note) }}
	listed, err := collect(r.Seeds(strings.NewReader("101,102,\n103,104,\n105,106"), numbering.Default))
	require.NoError(t, err)
	assert.Equal(t, "[{1 101} {1 102} {2 103} {2 104} {3 105} {3 106}]", fmt.Sprint(listed))
	assert.Regexp(t, `^line 1 ends in a comma[^\n]*$`, strings.Join(notes, "\n"))
}

func TestSeedsKeepTheirLines(t *testing.T) {
	const list = "note,seed\n\n\"two\n3,4\",ms7\n# none\nx,#100000000000000000000"
	listed, err := collect(new(Reader).Seeds(strings.NewReader(list), "pysol"))
	require.NoError(t, err)
	assert.Equal(t, "[{3 ms7} {6 100000000000000000000}]", fmt.Sprint(listed))
}

func TestBadSeedLists(t *testing.T) {
	for text, want := range map[string]string{
		"1\n2x\n":                           `line 2: seed "2x" is not a whole number`,
		"12abc\n2\n":                        `line 1: seed "12abc" is not a whole number`,
		"1\nTotal,100\n":                    `line 2: seed "Total" is not a whole number`,
		"100 hard deals\n1\n":               `line 1: "100 hard deals" is more than a seed`,
		"1\n#N/A\n":                         `line 2: "#N/A" starts with a spreadsheet's error value`,
		"seed,n\n#DIV/0!,5\n":               "line 2: \"#DIV/0!,5\" starts with a spreadsheet's error value",
		"name,seed\na,1\nTotal,1\n":         "line 3: this looks like a row of totals",
		"1.55E+01\n":                        "is not a whole number",
		"1.23E+03\n":                        "may have been rounded",
		"1\n-1\n":                           "line 2: seed -1 is out of range",
		"1\n1.5\n":                          `line 2: seed "1.5" is not a whole number`,
		"1,000\n":                           `line 1: "1,000" may be one seed or several`,
		"seed\n1 000\n":                     "line 2: \"1 000\" may be one seed or several",
		"1.000\n":                           `line 1: "1.000" may be 1 or 1000`,
		"1.23457E+19\n":                     "may have been rounded by a spreadsheet",
		"1,55\n2,66\n":                      "line 1: this row has several numbers",
		"id,game\n1,x,55\n":                 "line 2: this row has several numbers",
		"seed,seed\n1,2\n":                  "line 1: columns 1 and 2 are both headed seed",
		"seed,n\n1,234,5\n":                 "line 2: there are 3 cells under 2 headings",
		"seed,n\n,5\n":                      "line 2: the seed column is empty",
		"seed,n\n1,\"x\n2,y":                "line 2: a quote opens here and does not close",
		"Game 4\n9\n":                       `line 1: "Game 4" may be a seed or a title`,
		"Seed #4\n9\n":                      `line 1: "Seed #4" may be a seed or a title`,
		"seed,4\nseed,9\n":                  `line 1: "seed,4" may be a seed or a title`,
		"Mine\nthe long one: 4 (lost)\n9\n": `line 2: "the long one: 4 (lost)" may be a seed or a title`,
		"NaN, 2, 3,\n4, 5":                  `line 1: "NaN, 2, 3," may be a seed or a title`,
		"1, 2,\n3, 4\n5, 6\n":               "line 2: this row has several numbers",
		"1,000,\n2,000,\n":                  "may be one seed or several",
		"seed,verdict,reason,line\n1,winnable,,1\n": "its seed column holds line numbers",
		"Dear diary\n": `line 1: "Dear diary" is not a seed`,
	} {
		_, err := readSeeds(text, numbering.Default)
		require.ErrorContains(t, err, want, text)
	}
	_, err := readSeeds("#00012345\n", "pysol")
	require.ErrorContains(t, err, `line 1: "#00012345" may be a PySol game or a comment`)
	_, err = readSeeds("", "windows")
	assert.ErrorContains(t, err, "unknown numbering")
}

func manyDeals(t require.TestingT) string {
	return "Game: 123\n" + sample(t, "digits.txt") + sample(t, "board.txt") + sample(t, "line.txt") + sample(t, "names.txt")
}

func TestAFileOfManyDeals(t *testing.T) {
	game, err := numbering.Deal("klondike-solver", "123")
	require.NoError(t, err)
	p := dealOf(t, sampleSeed)
	deals, err := collect(new(Reader).Deals(strings.NewReader(manyDeals(t))))
	require.NoError(t, err)
	assert.Equal(t, []ListedDeal{{1, game}, {2, p}, {3, p}, {11, p}, {12, p}}, deals)

	for how, change := range savings {
		again, err := collect(new(Reader).Deals(strings.NewReader(change(manyDeals(t)))))
		require.NoError(t, err, how)
		require.Len(t, again, len(deals), how)
		for i := range deals {
			assert.Equal(t, deals[i].Position, again[i].Position, how)
		}
	}
}

func TestAListMayHaveJSONOnOneLine(t *testing.T) {
	p, json := dealOf(t, sampleSeed), strings.ReplaceAll(sample(t, "solvitaire.json"), "\n", "")+"\n"
	deals, err := collect(new(Reader).Deals(strings.NewReader(json + sample(t, "line.txt") + json)))
	require.NoError(t, err)
	assert.Equal(t, []ListedDeal{{1, p}, {2, p}, {3, p}}, deals)
}

func TestANumberedTitleAboveCardsIsSkippedAndNamed(t *testing.T) {
	p := dealOf(t, sampleSeed)
	for _, file := range []string{"line.txt", "board.txt", "digits.txt", "names.txt", "solvitaire.json"} {
		for _, title := range []string{"Deal 3", "Game: 5", "G: 5", "Ran: 5", "Hearts: hard"} {
			got, notes, err := readNoting(title+"\n"+sample(t, file), drawThree)
			require.NoError(t, err, "%s, %s", title, file)
			assert.Equal(t, p, got)
			notes, _, _ = strings.Cut(notes, "the last card of line") // which bare cards always get
			assert.Equal(t, fmt.Sprintf("line 1 was skipped: %q\n", title), notes)
		}
	}
	var notes []string
	r := Reader{Rules: drawThree, Note: func(note string) { notes = append(notes, note) }}
	deals, err := collect(r.Deals(strings.NewReader("Week 12\nSeed #3\n" + sample(t, "line.txt"))))
	require.NoError(t, err)
	assert.Equal(t, []ListedDeal{{3, p}}, deals)
	moves, err := r.Moves(strings.NewReader("My deal\nHand 12\nMove list\ndraw\n"), p)
	require.NoError(t, err)
	assert.Len(t, moves, 1)
	assert.Len(t, notes, 5)
}

func TestEndlessWordsAreNoList(t *testing.T) {
	_, err := collect(new(Reader).Seeds(endless("Dear diary\n"), numbering.Default))
	require.ErrorContains(t, err, `line 1: "Dear diary" is not a seed`)
	_, err = collect(new(Reader).Deals(endless("Dear diary\n")))
	require.ErrorContains(t, err, `line 1: "Dear diary" is not a deal`)
}

func TestADealThatStartsWithATenIsNotBoardText(t *testing.T) {
	for seed := 0; ; seed++ {
		p := dealOf(t, seed)
		if text := writeLine(&p); text[0] == 'T' {
			deals, err := collect(new(Reader).Deals(strings.NewReader(text + "\n" + text)))
			require.NoError(t, err)
			assert.Equal(t, []ListedDeal{{1, p}, {2, p}}, deals)
			return
		}
	}
}

func TestBadFilesOfDeals(t *testing.T) {
	line, board := sample(t, "line.txt"), sample(t, "board.txt")
	short := board[:strings.LastIndex(board, "\n<")+1]
	for text, want := range map[string]string{
		"Ran: 3\n" + line:                                   `line 1: "Ran: 3" is in a numbering of KSolve's`,
		"Seed: 3\nSeed: 4\n":                                `line 1: "Seed: 3" may be a deal or a title`,
		"Seed: 3\nGame: 4\n":                                `line 1: "Seed: 3" may be a deal or a title`,
		line + "Game: -1\n":                                 "line 2: seed -1 is out of range",
		line + "and so on\n" + line:                         `line 2: "and so on" is not a deal in a format that klondike reads`,
		line + line[3:] + line:                              "line 2: there are 6 columns",
		sample(t, "digits.txt")[1:156] + " solved\n" + line: `line 1: "solved" has no place`,
		short + line:                                        "line 7: there are 6 columns",
		short:                                               "line 7: there are 6 columns",
		endgame:                                             "line 1: in a file of many deals, board text is a Talon: line",
		line + "??" + line[2:] + line:                       "line 2: ?? stands for an unseen card",
		sample(t, "solvitaire.json"):                        "line 1: a list has one deal to a line",
		`{"deal": "` + line[:len(line)-1] + `", "rules": {"draw": 1}}`: "line 1: this game has other rules than the batch: Draw 1",
		"Game: 12x\n" + line: `line 1: seed "12x" is not a whole number`,
	} {
		_, err := collect(new(Reader).Deals(strings.NewReader(text)))
		assert.ErrorContains(t, err, want)
	}
}

func TestListsAreStreamed(t *testing.T) {
	for item, err := range new(Reader).Seeds(endless("7\n"), numbering.Default) {
		require.NoError(t, err)
		if item.Line == 1000 {
			break
		}
	}
	for item, err := range new(Reader).Deals(endless("Game: 7\n")) {
		require.NoError(t, err)
		if item.Line == 1000 {
			break
		}
	}
}

func FuzzSeeds(f *testing.F) {
	for _, text := range seedLists {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, name := range []string{numbering.Default, "pysol"} {
			seeds, err := readSeeds(text, name)
			if err != nil {
				requireFitToPrint(t, err)
			}
			again, err := readSeeds(strings.ReplaceAll(seeds, " ", "\n"), name)
			require.NoError(t, err)
			require.Equal(t, seeds, again)
		}
	})
}

func FuzzDeals(f *testing.F) {
	f.Add(manyDeals(f))
	f.Fuzz(func(t *testing.T, text string) {
		deals, err := collect(new(Reader).Deals(strings.NewReader(text)))
		if err != nil {
			requireFitToPrint(t, err)
		}
		after := 0
		for _, deal := range deals {
			require.NoError(t, deal.Position.Validate())
			require.Greater(t, deal.Line, after)
			after = deal.Line
		}
	})
}

func BenchmarkSeeds(b *testing.B) {
	benchmarkList(b, new(Reader).Seeds(endless("1234567,unknown\n"), numbering.Default))
}

func BenchmarkDeals(b *testing.B) {
	text := strings.Repeat(sample(b, "line.txt"), b.N)
	benchmarkList(b, new(Reader).Deals(strings.NewReader(text)))
}

func benchmarkList[T any](b *testing.B, list iter.Seq2[T, error]) {
	b.Helper()
	b.ResetTimer()
	n := 0
	for _, err := range list {
		if err != nil {
			b.Fatal(err)
		}
		n++
		if n == b.N {
			break
		}
	}
}
