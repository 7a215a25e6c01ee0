package api

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"klondike/cmd/internal/answer"
	"klondike/engine"
)

// A request is what one command can be asked. It is a struct, and its keys are the fields that have a JSON name, in it and
// in the structs that it embeds. So a field of answer.SolveRequest that is tagged `json:"score"` is a key of solve.
type request interface {
	game(given []engine.RuleName) (answer.Game, error) // from its ruleKeys or gameKeys
	ask(context.Context, answer.Question) (answer.Object, error)
}

// fieldsOf finds a request's keys, in order, and a pointer to the field that each one fills.
func fieldsOf(r reflect.Value) (keys []string, fields []any) {
	for field, value := range r.Fields() {
		if key := field.Tag.Get("json"); key != "" {
			keys, fields = append(keys, key), append(fields, value.Addr().Interface())
		} else if field.Anonymous {
			innerKeys, innerFields := fieldsOf(value)
			keys, fields = append(keys, innerKeys...), append(fields, innerFields...)
		}
	}
	return keys, fields
}

// A message is a request as it arrives, with its values still unread. It has no null, which stands for a key left out.
type message map[string]json.RawMessage

func parseMessage(text []byte) (m message, err error) {
	err = json.Unmarshal(text, &m)
	if errors.As(err, new(*json.SyntaxError)) {
		return nil, fmt.Errorf("the request is not JSON: %w", err)
	} else if m == nil {
		return nil, errors.New(`a request is a JSON object, such as {"command": "solve", "seed": "2"}`)
	}
	maps.DeleteFunc(m, func(key string, value json.RawMessage) bool { return key != "id" && string(value) == "null" })
	return m, nil
}

// fileKeys would be the flags that name files.
var fileKeys = []string{"file", "moves_out", "cnf", "jsonl", "save"}

// read gives the request that the message holds, and the game that it names.
func (m message) read() (r request, g answer.Game, err error) {
	var command string
	if json.Unmarshal(m["command"], &command) != nil || commands[command] == nil {
		return nil, g, fmt.Errorf(`"command" must be one of %s`, strings.Join(slices.Sorted(maps.Keys(commands)), ", "))
	}
	filled := reflect.New(reflect.TypeOf(commands[command])).Elem()
	filled.Set(reflect.ValueOf(commands[command]))
	keys, fields := fieldsOf(filled)
	for _, key := range slices.Sorted(maps.Keys(m)) {
		switch {
		case key == "id" || key == "command":
		case slices.Contains(fileKeys, key):
			err = fmt.Errorf(`%q is refused, since no request can name a file: "board" takes a file's text`, key)
		case !slices.Contains(keys, key):
			err = fmt.Errorf("%s has no key %.40q: it takes %s", command, key, strings.Join(keys, ", "))
		case m["rules"] != nil && slices.Contains(engine.RuleNames(), engine.RuleName(key)):
			err = fmt.Errorf(`%q belongs inside "rules", since the request has that key`, key)
		default:
			err = decode(key, m[key], fields[slices.Index(keys, key)])
		}
		if err != nil {
			return nil, g, err
		}
	}

	r = filled.Interface().(request)
	g, err = r.game(m.givenRules())
	if err == nil && g.Seed == "" && g.Board == nil && !slices.Contains(needNoGame, command) {
		err = fmt.Errorf(`%s needs a "seed", a "board" or "piles"`, command)
	}
	return r, g, err
}

// givenRules is the rules that the message gives, as keys of its own or under "rules".
func (m message) givenRules() (names []engine.RuleName) {
	if grouped := m["rules"]; grouped != nil {
		m, _ = parseMessage(grouped) // it has been read as an object already
	}
	for key := range m {
		names = append(names, engine.RuleName(strings.ToLower(key))) // as encoding/json matches it
	}
	return names
}

// decode reads one key's value into its field, so that an error can name the key.
func decode(key string, value json.RawMessage, field any) error {
	decoder := json.NewDecoder(bytes.NewReader(value))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(field)
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("%q has the wrong type: it cannot take this %s", key, mismatch.Value)
	} else if err != nil {
		return fmt.Errorf("%q: %s", key, strings.TrimPrefix(err.Error(), "json: "))
	}
	return checkChoice(key, field)
}
