package notation

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"klondike/engine"
	"klondike/engine/notation/internal/input"
)

var (
	isJSON        = input.Matcher(`^(?:\{|\[\s*(?:["\[\]{]|$))`) // {, or a [ that is no bracket round a face-down card
	trailingComma = input.Pattern(`,(\s*[\]}])`)                 // is left behind by whoever deletes the last card of a pile
)

// isGameJSON holds for JSON, valid or not, that is surely Solvitaire's, with "tableau piles", or ours, with "deal" and "rules".
var isGameJSON = input.Matcher(`(?is)"\s*tableau.piles\s*"`, `"deal"\s*:.*"rules"`, `"rules"\s*:.*"deal"`)

// readJSON reads Solvitaire's JSON, or any of our answers about a game.
func (d *draft) readJSON(lines []input.Line) error {
	members, err := parseJSON(lines)
	keyed := map[string]member{}
	var keys []string
	for _, m := range members {
		keyed[m.key], keys = m, append(keys, input.Quote(m.key))
	}
	switch {
	case err != nil && isGameJSON(input.Join(lines)):
		return err
	case err != nil:
		return errNoFormat
	case keyed["rules"].Text != "" && keyed["deal"].Text != "":
		return d.readAnswer(keyed["rules"], cmp.Or(keyed["board"], keyed["deal"]))
	case slices.ContainsFunc(keys, isGameJSON):
		return d.readSolvitaire(members)
	case keyed[""].Text != "" || keys == nil:
		return unknownFormat("it is JSON, but no object with keys")
	}
	return unknownFormat("it is JSON with the keys " + strings.Join(abridge(keys), ", "))
}

// readAnswer reads the two members with which our answers name their game.
func (d *draft) readAnswer(rules, position member) error {
	var stated engine.Rules
	var text string
	if !decode(rules, &stated) {
		return rules.Errorf(`"rules" must have whole numbers in digits alone, and true or false, as in {"draw": 3, "face_up": false}`)
	} else if !decode(position, &text) || isJSON(text) {
		return position.Errorf("%q must be the text of a position", position.key)
	}
	lines, err := input.ReadLines(strings.NewReader(text), maxBoardSize, "a deal")
	for i := range lines {
		lines[i].Number = position.Number
	}
	return cmp.Or(err, d.takeRules(stated, rules.Line), d.readFile(lines))
}

// A member is a key of a JSON object, with the text of its value and the line that it starts on.
type member struct {
	key string
	input.Line
}

// parseJSON is an object's members in order, doubled ones too. Any other value is one member with no key.
func parseJSON(lines []input.Line) (members []member, err error) {
	text := trailingComma().ReplaceAllString(input.Join(lines), "$1")
	at := func(offset int64, value string) input.Line {
		return input.Line{Number: 1 + strings.Count(text[:offset], "\n"), Text: value}
	}
	var value json.RawMessage
	if syntax, ok := errors.AsType[*json.SyntaxError](json.Unmarshal([]byte(text), &value)); ok {
		return nil, at(syntax.Offset, "").Errorf("this is not valid JSON: %.100w", syntax)
	} else if value[0] != '{' {
		return []member{{"", input.Line{Number: lines[0].Number, Text: string(value)}}}, nil
	}
	decoder := json.NewDecoder(strings.NewReader(text))
	for _, err = decoder.Token(); err == nil && decoder.More(); {
		next, _ := decoder.Token() // the text is known to be valid
		key, _ := next.(string)
		err = decoder.Decode(&value)
		members = append(members, member{key, at(decoder.InputOffset()-int64(len(value)), string(value))})
	}
	return members, err
}

// decode reports whether the value has the shape of what into points to.
func decode[T any](m member, into *T) bool { return json.Unmarshal([]byte(m.Text), into) == nil }

// find is a string of the value, as a line of its own.
func (m member) find(item string) input.Line {
	before := m.Text[:max(strings.Index(m.Text, `"`+item+`"`), 0)]
	return input.Line{Number: m.Number + strings.Count(before, "\n"), Text: strings.TrimSpace(item)}
}
