package api

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"klondike/cmd/internal/answer"
	"klondike/engine"
	"klondike/engine/notation"
	"klondike/engine/numbering"
	"klondike/solver"
	"klondike/solver/analysis"
)

// A request has the keys of every command. Each is the flag of that name.
type request struct {
	ID      json.RawMessage `json:"id"`
	Command string          `json:"command"`

	Seed        seed                `json:"seed"`
	Numbering   string              `json:"numbering"`
	Board       *string             `json:"board"`
	After       *moveList           `json:"after"`
	MovesFormat notation.MoveFormat `json:"moves_format"`

	engine.Rules               // as flags
	Grouped      *engine.Rules `json:"rules"` // the same rules, as answers have them

	Workers  int            `json:"workers"`
	Memory   size           `json:"memory"`
	Timeout  duration       `json:"timeout"`
	MaxNodes int64          `json:"max_nodes"`
	Method   *solver.Method `json:"method"`

	Shortest   bool                `json:"shortest"`
	Score      bool                `json:"score"`
	Expect     *solver.Verdict     `json:"expect"`
	Samples    int                 `json:"samples"`
	Moves      *moveList           `json:"moves"`
	Fair       bool                `json:"fair"`
	Format     notation.Format     `json:"format"`
	From       seed                `json:"from"`
	Count      int                 `json:"count"`
	Difficulty analysis.Difficulty `json:"difficulty"`
	Entries    []string            `json:"entries"`
	EveryCard  bool                `json:"every_card"`

	givenRules []engine.RuleName
}

// fileKeys would be the flags that name files.
var fileKeys = []string{"file", "moves_out", "cnf", "jsonl", "save"}

// read leaves the id set if it can, even with an error.
func (r *request) read(text []byte) error {
	*r = request{
		Numbering: numbering.Default, Rules: engine.Rules{Draw: answer.DefaultDraw},
		Samples: answer.DefaultSamples, From: answer.DefaultFrom, Count: answer.DefaultCount,
	}
	r.Grouped = &r.Rules
	var given map[string]json.RawMessage
	if err := json.Unmarshal(text, &given); errors.As(err, new(*json.SyntaxError)) {
		return fmt.Errorf("the request is not JSON: %w", err)
	} else if given == nil {
		return errors.New(`a request is a JSON object, such as {"command": "solve", "seed": "2"}`)
	}
	r.ID = given["id"]
	if err := r.take("command", given["command"]); err != nil || commands[r.Command].run == nil {
		return fmt.Errorf(`"command" must be one of %s`, strings.Join(slices.Sorted(maps.Keys(commands)), ", "))
	}
	maps.DeleteFunc(given, func(key string, value json.RawMessage) bool {
		return key == "id" || key == "command" || string(value) == "null"
	})
	for _, key := range slices.Sorted(maps.Keys(given)) {
		switch {
		case slices.Contains(fileKeys, key):
			return fmt.Errorf(`%q is refused, since no request can name a file: "board" takes a file's text`, key)
		case !slices.Contains(commands[r.Command].keys, key):
			return fmt.Errorf("%s has no key %.40q: it takes %s", r.Command, key, strings.Join(commands[r.Command].keys, ", "))
		case given["rules"] != nil && slices.Contains(engine.RuleNames(), engine.RuleName(key)):
			return fmt.Errorf(`%q belongs inside "rules", since the request has that key`, key)
		}
		if err := r.take(key, given[key]); err != nil {
			return err
		}
	}
	r.givenRules = rulesAmong(given)
	return r.check()
}

// rulesAmong is the rules that a request gives, as keys of its own or under "rules".
func rulesAmong(given map[string]json.RawMessage) (names []engine.RuleName) {
	if grouped := given["rules"]; grouped != nil {
		given = nil
		_ = json.Unmarshal(grouped, &given) // it has been read as an object already
	}
	for key, value := range given {
		if string(value) != "null" {
			names = append(names, engine.RuleName(strings.ToLower(key))) // as encoding/json matches it
		}
	}
	return names
}

// take reads one key at a time, so that an error can name it.
func (r *request) take(key string, value json.RawMessage) error {
	decoder := json.NewDecoder(strings.NewReader(fmt.Sprintf("{%q: %s}", key, value)))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(r)
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("%q has the wrong type: it cannot take this %s", key, mismatch.Value)
	} else if err != nil {
		return fmt.Errorf("%q: %s", key, strings.TrimPrefix(err.Error(), "json: "))
	}
	return nil
}

func (r *request) check() error {
	switch hasSeed, hasBoard := r.Seed != "", r.Board != nil; {
	case hasSeed && hasBoard:
		return errors.New(`a request has a "seed" or a "board", and not both`)
	case !hasSeed && !hasBoard && r.Command != "find" && r.Command != "table":
		return fmt.Errorf(`%s needs a "seed" or a "board"`, r.Command)
	}
	return cmp.Or(
		oneOf("numbering", r.Numbering, numbering.Names()...),
		oneOf("moves_format", r.MovesFormat, notation.MoveFormats()...),
		oneOf("format", r.Format, notation.Formats()...),
		oneOf("difficulty", r.Difficulty, analysis.Easy, analysis.Medium, analysis.Hard),
	)
}

func oneOf[Name ~string](key string, given Name, names ...Name) error {
	if given == "" || slices.Contains(names, given) {
		return nil
	}
	return fmt.Errorf("%q must be one of %v, not %.40q", key, names, given)
}

func (r *request) game() answer.Game {
	g := answer.Game{
		Seed: string(r.Seed), Numbering: r.Numbering, After: r.After.text("after"), MovesFormat: r.MovesFormat,
		Rules: r.Rules, Given: r.givenRules,
	}
	if r.Board != nil {
		g.Board = &answer.Text{Name: "board", Content: *r.Board}
	}
	return g
}
