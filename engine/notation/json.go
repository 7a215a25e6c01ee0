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
	switch {
	case err != nil && isGameJSON(joinLines(lines)):
		return err
	case err != nil:
		return errNoLayout
	case keyed["rules"].text != "" && keyed["deal"].text != "":
		return t.readAnswer(keyed["rules"], cmp.Or(keyed["board"], keyed["deal"]))
	case slices.ContainsFunc(keys, isGameJSON):
		return t.readSolvitaire(members)
	case keyed[""].text != "" || keys == nil:
		return unknownFormat("it is JSON, but no object with keys")
	}
	return unknownFormat("it is JSON with the keys " + strings.Join(abridge(keys), ", "))
}

// readAnswer reads the two members with which our answers name their game.
func (t *table) readAnswer(rules, position member) error {
	var stated engine.Rules
	var text string
	if !decode(rules, &stated) {
		return rules.errorf(`"rules" must have whole numbers in digits alone, and true or false, as in {"draw": 3, "face_up": false}`)
	} else if !decode(position, &text) || isJSON(text) {
		return position.errorf("%q must be the text of a position", position.key)
	}
	lines, err := readLines(strings.NewReader(text), maxBoardSize, "a deal")
	for i := range lines {
		lines[i].number = position.number
	}
	return cmp.Or(err, t.takeRules(stated, rules.line), t.readFile(lines))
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
