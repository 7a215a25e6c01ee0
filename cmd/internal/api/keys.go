package api

import (
	"cmp"
	"errors"
	"time"

	"klondike/cmd/internal/answer"
	"klondike/engine"
	"klondike/engine/notation"
	"klondike/engine/numbering"
	"klondike/solver"
)

// ruleKeys are the keys that every command takes. The rules may stand under "rules", as they do in an answer, or beside the
// other keys, as flags do.
type ruleKeys struct {
	Grouped *engine.Rules `json:"rules"`
	engine.Rules
	Numbering *numberingName `json:"numbering"`
}

//nolint:unparam // every request has this method, and that of gameKeys can fail
func (k ruleKeys) game(given []engine.RuleName) (answer.Game, error) {
	rules := engine.DefaultRules().With(*cmp.Or(k.Grouped, &k.Rules), given)
	g := answer.Game{Rules: rules, Given: given, Numbering: numbering.Default}
	if k.Numbering != nil {
		g.Numbering = string(*k.Numbering)
	}
	return g, nil
}

// gameKeys are the keys of a command about one game.
type gameKeys struct {
	ruleKeys
	Seed        seed                `json:"seed"`
	Board       *string             `json:"board"`
	Piles       *answer.Piles       `json:"piles"`
	PassesUsed  *int                `json:"passes_used"`
	After       *answer.MoveList    `json:"after"`
	MovesFormat notation.MoveFormat `json:"moves_format"`
}

func (k gameKeys) game(given []engine.RuleName) (answer.Game, error) {
	g, err := k.ruleKeys.game(given)
	g.Seed, g.After, g.MovesFormat = string(k.Seed), k.After.Text("after"), k.MovesFormat
	switch {
	case k.Seed != "" && k.Board != nil || k.Piles != nil && (k.Seed != "" || k.Board != nil):
		err = errors.New(`a request has only one of "seed", "board" and "piles"`)
	case k.Piles != nil:
		g.Board, err = k.Piles.Board(*cmp.Or(k.PassesUsed, new(0)))
	case k.PassesUsed != nil:
		err = errors.New(`"passes_used" stands beside "piles"; a board has the line "Passes used"`)
	case k.Board != nil:
		g.Board = &answer.Text{Name: "board", Content: *k.Board}
	}
	return g, err
}

// questionKeys are the keys of a command that searches one game.
type questionKeys struct {
	gameKeys
	limitKeys
}

// limitKeys are the keys of a command that searches.
type limitKeys struct {
	Workers  int            `json:"workers"`
	Memory   size           `json:"memory"`
	Timeout  duration       `json:"timeout"`
	MaxNodes int64          `json:"max_nodes"`
	Method   *solver.Method `json:"method"`
}

// A search is a request that has limitKeys.
type search interface {
	limitsWithin(most solver.Options) (solver.Options, error)
}

// limitsWithin is the limits that the request asks for. Where it is silent, it gets one worker and the most of all else.
func (k limitKeys) limitsWithin(most solver.Options) (solver.Options, error) {
	limits := solver.Options{
		Method:   *cmp.Or(k.Method, &most.Method),
		Workers:  cmp.Or(k.Workers, 1),
		Memory:   min(cmp.Or(int64(k.Memory), most.Memory), most.Memory), // a ceiling, so less than was asked will do
		Timeout:  cmp.Or(time.Duration(k.Timeout), most.Timeout),
		MaxNodes: cmp.Or(k.MaxNodes, most.MaxNodes),
	}
	return limits, cmp.Or(
		answer.CheckLimits(limits),
		atMost("workers", limits.Workers, most.Workers),
		atMost("timeout", limits.Timeout, most.Timeout),
		atMost("max_nodes", limits.MaxNodes, most.MaxNodes),
	)
}

// What one request may hold or ask for, whoever answers it.
const (
	MostBytes   = 256 << 10
	mostSamples = 1000
	mostSeeds   = 1000
	mostEntries = 5000
)

func atMost[Amount int | int64 | time.Duration](key string, asked, most Amount) error {
	if most > 0 && asked > most {
		return answer.BadInputf("%q may be at most %v here, not %v", key, most, asked)
	}
	return nil
}
