package notation

import (
	"slices"
	"strings"
)

const maxMovesSize = 256 << 10

var (
	isMoveNumber = matcher(`^[0-9]+[.)]$`)
	spacedMarks  = pattern(`(?i)([CDHS♣♦♥♠]) *: *([WF1-7]) *[-–] *([WF1-7])`)
	movesLabel   = pattern(`(?i)^moves\s*:\s*($|[^\d\s]|\d+\D)`) // but not before a count alone
	isSolved     = matcher(`^(?:Minimal solution|Solved) in \d+ moves`)
	isLonelybots = matcher(`▸|\b(?:PS|DS|DP|SP|R) (?:[2-9AJQK]|10)[♣♦♥♠]`)
)

// moveWords is the words of a move list, each with its line.
func (r Reader) moveWords(all []line) (words []line, err error) {
	if i := slices.IndexFunc(all, func(l line) bool { return isLonelybots(l.text) }); i >= 0 {
		return nil, all[i].errorf("these moves are in a notation of lonelybot's, which is not read")
	}
	lines, err := r.cutPrintout(all)
	for ; len(lines) > 0 && isMovesTitle(lines[0]); lines = lines[1:] {
		r.skipTitle(lines[0])
	}
	if err == nil && len(lines) == 0 {
		return nil, all[0].isNot("a list of moves")
	} else if err == nil && isJSON(lines[0].text) {
		lines, err = movesInJSON(lines)
	}
	for _, l := range lines {
		if isReport(l.text) {
			r.skip([]line{l})
			continue
		}
		text := spacedMarks().ReplaceAllString(movesLabel().ReplaceAllString(l.text, "$1"), "$1:$2-$3")
		for range 2 { // the card of one name may be what stands before the next
			text = spacedName().ReplaceAllString(text, "$1 =$2")
		}
		for _, word := range slices.DeleteFunc(fields(text), isMoveNumber) {
			words = append(words, l.with(word))
		}
	}
	return words, err
}

// cutPrintout skips what a solver prints from its first board to its list of moves.
func (r Reader) cutPrintout(lines []line) ([]line, error) {
	isList := func(l line) bool { return isSolved(l.text) || movesLabel().MatchString(l.text) }
	board := slices.IndexFunc(lines, func(l line) bool { return cutLabel(l).startsDeal() && !dealNumber().MatchString(l.text) })
	end := slices.IndexFunc(lines, isList)
	solved := slices.DeleteFunc(slices.Clone(lines), func(l line) bool { return !isSolved(l.text) && !isLabelledDeal(l.text) })
	if len(solved) > 1 {
		return nil, solved[1].errorf("this is the solution of a second deal")
	} else if board < 0 || end < board {
		return lines, nil
	}
	for i := end; i < len(lines); i++ {
		if isRuler(lines[i].text) { // it ends each board of a replay
			end = i + 1
		}
	}
	r.skip(lines[board:end])
	return slices.Concat(lines[:board], lines[end:]), nil
}

var (
	// isNearMove holds for a line that starts like a move in signs or in words, has part of one, or names where a card goes.
	isNearMove = matcher(`(?i)^"?(?:dr|[0-9]+[.)]|[0-9ATJQK]0?[CDHS♣♦♥♠][: ]|deal(?: again| \w* ?cards?)?\W*$|` +
		`(?:move|play|put|place|take|turn|flip|undo|redeal|recycle|stock|waste|ace|jack|queen|king)\b)|` +
		`^=[0-9TJQKA]0?[CDHS♣♦♥♠]|[CDHS♣♦♥♠]:\S-|(?:^|\s)@|->|→|` +
		`\b(?:col|column|pile|tableau) ?[1-7]\b|\bof (?:club|diamond|heart|spade)|^next card|` +
		`\b(?:ace|two|three|four|five|six|seven|eight|nine|ten|jack|queen|king) (?:on|onto|to|up)\b|` +
		`\b(?:to|on|onto) (?:the |its )?(?:col|pile|tableau|foundation|red|black|[1-7]\b|[0-9TJQK]0?[CDHS♣♦♥♠])`)
	dealName = pattern(`(?:game|seed|deal|hand|in)\W*\d+`)
	listName = pattern(`(?i)\b(?:(?:my|this) deal|move list)\b`) // has a word that alone could be a move
)

// isMovesTitle is strict, since a mistyped move that passed for a title would change the game unnoticed.
func isMovesTitle(l line) bool {
	l.text = listName().ReplaceAllString(l.text, "name")
	words := fields(movesLabel().ReplaceAllString(l.text, "$1"))
	switch {
	case isReport(l.text) || len(words) == 0:
		return true
	case isJSON(l.text) || !isProse(l.text) && !isRuler(l.text) || isNearMove(l.text) || isMove(words[0]):
		return false
	case len(words) == 1 && words[0] == strings.ToUpper(words[0]) && words[0] != strings.ToLower(words[0]):
		return false // mistyped letters
	}
	unexplained := fields(dealName().ReplaceAllString(withoutRules(l.text), "name"))
	return !slices.Contains(unexplained, "draw") && 2*count(unexplained, isMove) < len(words)
}

// movesInJSON takes the moves out of what solve --json prints, or out of a bare array.
func movesInJSON(lines []line) (moves []line, err error) {
	members, err := parseJSON(lines)
	isScore := func(m member) bool { return m.key == "score" && strings.Contains(m.text, `"moves"`) }
	if i := slices.IndexFunc(members, isScore); i >= 0 { // it has the win, or in a lost game the only line
		members, err = parseJSON([]line{members[i].line})
	}
	members = slices.DeleteFunc(members, func(m member) bool { return m.key != "" && !strings.EqualFold(m.key, "moves") })
	var names []string
	switch {
	case err != nil:
		return nil, err
	case len(members) != 1:
		return nil, lines[0].errorf("the JSON must have the key \"moves\", once")
	case !decode(members[0], &names) || slices.Contains(names, ""):
		return nil, members[0].errorf("the moves must be an array, each in quotes, such as [\"7H:W-4\"]")
	}
	for _, name := range names {
		moves = append(moves, members[0].find(name))
	}
	return moves, nil
}
