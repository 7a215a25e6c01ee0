package notation

import (
	"slices"
	"strings"

	"klondike/engine/notation/internal/input"
	"klondike/engine/notation/internal/slice"
	"klondike/engine/notation/internal/title"
	"klondike/engine/notation/internal/token"
)

var (
	isMoveNumber = input.Matcher(`^[0-9]+[.)]$`)                                       // 12.
	spacedMove   = input.Pattern(`(?i)([CDHS♣♦♥♠]) *: *([WF1-7]) *[-–] *([WF1-7])`)    // 7H : W - 4
	spacedName   = input.Pattern(`(?i)(^|[^=\s])\s*=\s*([0-9ATJQKCDHSX?♣♦♥♠♧♢♡♤🂠-🃟])`) // draw= 9C
	isLonelybots = input.Matcher(`▸`, `\b(?:PS|DS|DP|SP|R) (?:[2-9AJQK]|10)[♣♦♥♠]`)    // K♠:3▸2; DS J♥
	isSolved     = input.Matcher(`^(?:Minimal solution|Solved) in \d+ moves`)
)

// closeUpMoves takes the spaces out of each plain move, so that it is one word.
func closeUpMoves(text string) string { return spacedMove().ReplaceAllString(text, "$1:$2-$3") }

// moveWords is the words of a move list, each with its line: all but a printout's boards, titles, reports and numbering.
func (r Reader) moveWords(all []input.Line) (words []input.Line, err error) {
	if i := slices.IndexFunc(all, func(l input.Line) bool { return isLonelybots(l.Text) }); i >= 0 {
		return nil, all[i].Errorf("these moves are in a notation of lonelybot's, which is not read")
	}
	lines, err := r.skipBoards(all)
	if err != nil {
		return nil, err
	}
	for len(lines) > 0 && !isJSON(lines[0].Text) && title.IsAboveMoves(lines[0].Text, isMove) {
		r.skipTitles(lines[0])
		lines = lines[1:]
	}
	if len(lines) == 0 {
		return nil, all[0].IsNot("a list of moves")
	} else if isJSON(lines[0].Text) {
		lines, err = movesInJSON(lines)
	}
	for _, l := range lines {
		if title.IsReport(l.Text) {
			r.skip(l)
			continue
		}
		text := closeUpMoves(title.CutMovesLabel(l.Text))
		for range 2 { // in =8=4=7, the card of one name is what stands before the next, so one round finds every other
			text = spacedName().ReplaceAllString(text, "$1 =$2")
		}
		words = append(words, slice.Map(slices.DeleteFunc(input.Words(text), isMoveNumber), l.With)...)
	}
	return words, err
}

// skipBoards drops what a solver prints from its first board to its list of moves.
func (r Reader) skipBoards(lines []input.Line) ([]input.Line, error) {
	solutions := slice.Filter(lines, func(l input.Line) bool { return isSolved(l.Text) || token.IsLabelledDeal(l.Text) })
	if len(solutions) > 1 {
		return nil, solutions[1].Errorf("this is the solution of a second deal")
	}
	board := slices.IndexFunc(lines, func(l input.Line) bool { return token.Cut(l).StartsDeal() && !token.IsDealNumber(l.Text) })
	list := slices.IndexFunc(lines, func(l input.Line) bool { return isSolved(l.Text) || title.CutMovesLabel(l.Text) != l.Text })
	if board < 0 || list < board {
		return lines, nil
	}
	for i := list; i < len(lines); i++ {
		if title.IsRuler(lines[i].Text) { // it ends each board of a replay
			list = i + 1
		}
	}
	r.skip(lines[board:list]...)
	return slices.Concat(lines[:board], lines[list:]), nil
}

// movesInJSON takes the moves out of what solve --json prints, or out of a bare array.
func movesInJSON(lines []input.Line) ([]input.Line, error) {
	members, err := parseJSON(lines)
	isScore := func(m member) bool { return m.key == "score" && strings.Contains(m.Text, `"moves"`) }
	if i := slices.IndexFunc(members, isScore); i >= 0 { // it has the win, or in a lost game the only line
		members, err = parseJSON([]input.Line{members[i].Line})
	}
	members = slice.Filter(members, func(m member) bool { return m.key == "" || strings.EqualFold(m.key, "moves") })
	var names []string
	switch {
	case err != nil:
		return nil, err
	case len(members) != 1:
		return nil, lines[0].Errorf("the JSON must have the key \"moves\", once")
	case !decode(members[0], &names) || slices.Contains(names, ""):
		return nil, members[0].Errorf("the moves must be an array, each in quotes, such as [\"7H:W-4\"]")
	}
	return slice.Map(names, members[0].find), nil
}
