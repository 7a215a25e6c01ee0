package notation

import (
	"slices"
	"strings"
)

var (
	isProse = matcher(`\pL{3}|\p{Lo}|^(?:={3,}|-{8,})$`)
	isRuler = matcher(`^(?:={3,}|-{3,})$`)
	// isReport holds for the lines with which we, Klondike-Solver, KSolve and MinimalKlondike go on from a deal.
	isReport = matcher(`^(?:Position from |Verdict:|Winnable in |Chance: |The stock is in drawing order|Move \d+ of \d+:|` +
		`Minimum Moves|(?:Minimal solution|Solved) in \d+ moves|Took \d|A +B +C +D +E$|\(Deal Result:|Done \d+:)`)
	// numberAmongWords holds for "Game 42", "hard one: 42" and "NaN, 42, 43", and not for "Top 100 of 12 May".
	numberAmongWords = matcher(`(?i)^\W*(?:\pL+\W+){1,2}\d+\W*$|` +
		`(?:\b(?:game|seed|deal|hand|ran|number|no|nr)s?(?:\W*|_)|[:=;\t]\W*|[,#]"?)\d+(?:$|[\s,;)"])|, *\d+ *,|\b\d+ +\d+\b`)
	// rulePhrase finds the rules in lower-case text. It takes each part of an engine.Rules whole, as that prints it.
	rulePhrase = pattern(`\b(?:(?:draw|turn)(?:.?count)?[-:= ]*(?:\d\d?|one|three)|(?:\d|one|three).cards? (?:draw|at a time)|` +
		`(?:\w+[- ])?(?:pass|passes|redeals?)|(?:no |without )?worry.?back|face.up|thoughtful|closed|vegas)\b`)
)

// skip names lines that are passed over.
func (r Reader) skip(lines []line) {
	for _, l := range lines {
		if r.Skipped != nil {
			r.Skipped(l.number)
		}
	}
	if len(lines) == 1 {
		r.notef("line %d was skipped: %s", lines[0].number, quote(lines[0].text))
	} else if len(lines) > 1 {
		r.notef("lines %d to %d were skipped, from %s", lines[0].number, lines[len(lines)-1].number, quote(lines[0].text))
	}
}

// skipTitle also points out words about the rules, unless they are the very words for those that are played.
func (r Reader) skipTitle(l line) {
	r.skip([]line{l})
	played := strings.Split(strings.ToLower(r.Rules.String()), ", ")
	isOther := func(phrase string) bool { return !slices.Contains(played, phrase) }
	if !isReport(l.text) && slices.ContainsFunc(rulePhrase().FindAllString(strings.ToLower(l.text), -1), isOther) {
		r.notef("line %d states rules, but a title does not set them, and the game is played as %v. "+
			"The flags are --draw, --passes, --face-up and --worry-back", l.number, r.Rules)
	}
}

// titles are the lines of words that start a list. Only what follows them tells whether a number in one may be an entry.
type titles []line

const maxTitles = 1000

func (all *titles) add(l line, what string) error {
	if hashedNumber().MatchString(l.comment()) {
		l.text += " " + l.comment() // as in Game #42
	}
	if *all = append(*all, l); len(*all) > maxTitles {
		return (*all)[0].isNot(what)
	}
	return nil
}

// refuseNumbers is for a list whose entries are numbers.
func (all titles) refuseNumbers(what, advice string) error {
	for _, l := range all {
		if numberAmongWords(withoutRules(l.text)) {
			return l.errorf("%s may be %s or a title: %s, or put a # before a title", quote(l.text), what, advice)
		}
	}
	return nil
}

func (r Reader) skipTitles(all titles) {
	for _, l := range all {
		r.skipTitle(l)
	}
}

func withoutRules(text string) string {
	return rulePhrase().ReplaceAllString(strings.ToLower(text), "rule")
}
