// Package title guesses which lines of a file are titles, to be skipped. A seed or a move that passed for a title would
// be lost unnoticed, so a line that may be either is refused. Add no more guesses: a # before a title always works.
package title

import (
	"slices"
	"strings"

	"klondike/engine"
	"klondike/engine/notation/internal/input"
	"klondike/engine/notation/internal/slice"
)

var (
	// IsProse holds for three letters in a row, a character such as 牌, or a ruler too long to stand for an empty pile.
	IsProse = input.Matcher(`\pL{3}`, `\p{Lo}`, `^(?:={3,}|-{8,})$`)
	// IsRuler holds for a line such as === or ---.
	IsRuler = input.Matcher(`^(?:={3,}|-{3,})$`)
	// IsReport holds for the lines with which we, Klondike-Solver, KSolve and MinimalKlondike go on from a deal.
	IsReport = input.Matcher(`^(?:Position from |Verdict:|The limit on passes is|Winnable in |Chance: |` +
		`The stock is in drawing order|Move \d+ of \d+:|` +
		`Minimum Moves|(?:Minimal solution|Solved) in \d+ moves|Took \d|A +B +C +D +E$|\(Deal Result:|Done \d+:)`)
	// IsGameNumber holds for a comment such as #42, which may be the end of "Game #42".
	IsGameNumber = input.Matcher(`^#[0-9][-_., 0-9]*$`)
)

// IsWordsOrRuler holds for any line that could be a title.
func IsWordsOrRuler(text string) bool { return IsProse(text) || IsRuler(text) }

// rulePhrase finds words about the rules in lower-case text. It takes each part of engine.Rules.String whole.
var rulePhrase = input.Pattern(
	`\b(?:draw|turn)(?:.?count)?[-:= ]*(?:\d\d?|one|three)\b`,              // draw 3; turn one; drawcount: 1
	`\b(?:\d|one|three).cards? (?:draw|at a time)\b`,                       // one-card draw
	`\b(?:\w+[- ])?(?:pass|passes|redeals?)\b`,                             // 2 redeals
	`\b(?:(?:no |without )?worry.?back|face.up|thoughtful|closed|vegas)\b`, // no worry-back
)

// StatesOtherRules reports whether a title speaks of the rules, in other words than those for the rules that are played.
func StatesOtherRules(text string, played engine.Rules) bool {
	ours := strings.Split(strings.ToLower(played.String()), ", ")
	isOther := func(phrase string) bool { return !slices.Contains(ours, phrase) }
	return !IsReport(text) && slices.ContainsFunc(rulePhrase().FindAllString(strings.ToLower(text), -1), isOther)
}

// withoutRules keeps the 3 of "Draw 3" from passing for a seed, and its first word for a move.
func withoutRules(text string) string {
	return rulePhrase().ReplaceAllString(strings.ToLower(text), "rule")
}

// An Opening holds back the titles that start a list, since only the first entry tells whether they are safe to skip.
// "Game 42" is a title above a deal of 52 cards. Above the seed 43, it may be a seed itself.
type Opening struct {
	Entry  string // what the list holds, such as "a seed"
	Advice string // for a title that may be one
	Over   bool   // the first entry has come
	titles []input.Line
}

// Add holds back a title. It gives up on a file of nothing but words.
func (o *Opening) Add(l input.Line) error {
	const most = 1000
	if IsGameNumber(l.Comment()) {
		l.Text += " " + l.Comment()
	}
	o.titles = append(o.titles, l)
	if len(o.titles) > most {
		return o.titles[0].IsNot(o.Entry)
	}
	return nil
}

// mayHoldSeed lets through numbers that are part of a phrase, as in "Top 100 of 12 May".
var mayHoldSeed = input.Matcher(
	`(?i)^\W*(?:\pL+\W+){1,2}\d+\W*$`,                                        // hard one 42
	`\b(?:game|seed|deal|hand|ran|number|no|nr)s?(?:\W*|_)\d+(?:$|[\s,;)"])`, // I lost game 42 twice
	`(?:[:=;\t]\W*|[,#]"?)\d+(?:$|[\s,;)"])`,                                 // the long one: 42 (lost)
	`, *\d+ *,`, `\b\d+ +\d+\b`,                                              // NaN, 42, 43; try 42 43
)

// End gives up the titles, at an entry. If that is a number, it refuses any title that may be an entry too.
func (o *Opening) End(atNumber bool) (titles []input.Line, err error) {
	titles, o.titles, o.Over = o.titles, nil, true
	for _, l := range titles {
		if atNumber && mayHoldSeed(withoutRules(l.Text)) {
			return nil, l.Errorf("%s may be %s or a title: %s, or put a # before a title", input.Quote(l.Text), o.Entry, o.Advice)
		}
	}
	return titles, nil
}

// EndOfFile refuses titles that no entry has followed.
func (o *Opening) EndOfFile() error {
	titles, err := o.End(true)
	if len(titles) > 0 {
		return titles[0].IsNot(o.Entry)
	}
	return err
}

const suit = `[CDHS♣♦♥♠]`

var (
	// mayBeMove holds for a line that starts like a move, has a part of one, or says in words where a card goes.
	mayBeMove = input.Matcher(
		`(?i)^"?(?:dr|[0-9]+[.)]|[0-9ATJQK]0?`+suit+`[: ])`, // drwa; 12.; 7H to 4
		`^"?deal(?: again| \w* ?cards?)?\W*$`, `^next card`, // Deal three cards
		`^"?(?:move|play|put|place|take|turn|flip|undo|redeal|recycle|stock|waste|ace|jack|queen|king)\b`,
		`^=[0-9TJQKA]0?`+suit, suit+`:\S-`, `(?:^|\s)@`, `->`, `→`, // =9C; H:W-; @AK
		`\b(?:col|column|pile|tableau) ?[1-7]\b`, `\bof (?:club|diamond|heart|spade)`,
		`\b(?:ace|two|three|four|five|six|seven|eight|nine|ten|jack|queen|king) (?:on|onto|to|up)\b`,
		`\b(?:to|on|onto) (?:the |its )?(?:col|pile|tableau|foundation|red|black|[1-7]\b|[0-9TJQK]0?`+suit+`)`, // onto 9C
	)
	movesLabel = input.Pattern(`(?i)^moves\s*:\s*($|[^\d\s]|\d+\D)`) // "Moves: GI @AI", but not the count "Moves: 98"
	// These two have a word that alone could be a move: 42 in one notation, and deal in another.
	dealName = input.Pattern(`(?:game|seed|deal|hand|in)\W*\d+`)
	listName = input.Pattern(`(?i)\b(?:(?:my|this) deal|move list)\b`)
)

// CutMovesLabel is the text without a "Moves:" at its start.
func CutMovesLabel(text string) string { return movesLabel().ReplaceAllString(text, "$1") }

// IsAboveMoves reports whether a line at the start of a move list is surely a title, and no mistyped move.
func IsAboveMoves(text string, isMove func(word string) bool) bool {
	text = listName().ReplaceAllString(text, "name")
	words := input.Words(CutMovesLabel(text))
	switch {
	case IsReport(text) || len(words) == 0:
		return true
	case !IsWordsOrRuler(text) || mayBeMove(text) || isMove(words[0]):
		return false
	case len(words) == 1 && words[0] == strings.ToUpper(words[0]) && words[0] != strings.ToLower(words[0]):
		return false // such as AEHGX, which is the letters format with a slip
	}
	unexplained := input.Words(dealName().ReplaceAllString(withoutRules(text), "name"))
	return !slices.Contains(unexplained, "draw") && 2*slice.Count(unexplained, isMove) < len(words)
}
