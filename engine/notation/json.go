package notation

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"klondike/engine"
)

var (
	isJSON        = matcher(`^(?:\{|\[\s*(?:["\[\]{]|$))`)
	trailingComma = pattern(`,(\s*[\]}])`) // is left behind by whoever deletes the last card of a pile
)

// isGameJSON holds for JSON, valid or not, that is surely Solvitaire's or ours.
var isGameJSON = matcher(`(?is)"\s*tableau.piles\s*"|"deal"\s*:.*"rules"|"rules"\s*:.*"deal"`)

// readJSON reads Solvitaire's JSON, or any of our answers about a game.
func (t *table) readJSON(lines []line) error {
	members, err := parseJSON(lines)
	keyed := map[string]member{}
	var keys []string
	for _, m := range members {
		keyed[m.key], keys = m, append(keys, quote(m.key))
	}
	var position string
	var stated engine.Rules
	switch isGame := isGameJSON(joinLines(lines)); {
	case err != nil && isGame:
		return err
	case err != nil:
		return errNoLayout
	case decode(keyed["rules"], &stated) && (decode(keyed["board"], &position) || decode(keyed["deal"], &position)):
		board, err := readLines(strings.NewReader(position), maxBoardSize, "a deal")
		board = slices.DeleteFunc(board, func(l line) bool { return isJSON(l.text) || strings.HasPrefix(l.text, "Rules:") })
		for i := range board {
			board[i].number = keyed["rules"].number
		}
		return cmp.Or(err, t.takeRules(stated, keyed["rules"].line), t.readFile(board))
	case slices.ContainsFunc(keys, isGameJSON):
		return t.readSolvitaire(members)
	case keyed[""].text != "" || keys == nil:
		return unknownFormat("it is JSON, but no object with keys")
	}
	return unknownFormat("it is JSON with the keys " + strings.Join(abridge(keys), ", "))
}

// A member is a key of a JSON object, with the text of its value and the line that it starts on.
type member struct {
	key string
	line
}

// parseJSON is an object's members in order, doubled ones too. Any other value is one member with no key.
func parseJSON(lines []line) (members []member, err error) {
	text := trailingComma().ReplaceAllString(joinLines(lines), "$1")
	at := func(offset int64, value string) line {
		return line{number: 1 + strings.Count(text[:offset], "\n"), text: value}
	}
	var value json.RawMessage
	if syntax, ok := errors.AsType[*json.SyntaxError](json.Unmarshal([]byte(text), &value)); ok {
		return nil, at(syntax.Offset, "").errorf("this is not valid JSON: %.100w", syntax)
	} else if value[0] != '{' {
		return []member{{"", line{number: lines[0].number, text: string(value)}}}, nil
	}
	decoder := json.NewDecoder(strings.NewReader(text))
	for _, err = decoder.Token(); err == nil && decoder.More(); {
		token, _ := decoder.Token() // the text is known to be valid
		key, _ := token.(string)
		err = decoder.Decode(&value)
		members = append(members, member{key, at(decoder.InputOffset()-int64(len(value)), string(value))})
	}
	return members, err
}

// decode reports whether the value has the shape of what into points to.
func decode[T any](m member, into *T) bool { return json.Unmarshal([]byte(m.text), into) == nil }

// find is a string of the value, as a line of its own.
func (m member) find(item string) line {
	before := m.text[:max(strings.Index(m.text, `"`+item+`"`), 0)]
	return line{number: m.number + strings.Count(before, "\n"), text: strings.TrimSpace(item)}
}
