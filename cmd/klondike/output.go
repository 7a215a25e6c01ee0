package main

import (
	"encoding/json"
	"io"

	"klondike/engine"
	"klondike/engine/notation"
	"klondike/solver"
)

// writeJSON writes one object on one line.
func writeJSON(w io.Writer, object any) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false) // board text has angle brackets
	return encoder.Encode(object)
}

// A gameJSON says which game an answer is about. Every command's object for one deal starts with it.
type gameJSON struct {
	Seed      *string      `json:"seed"`
	Numbering *string      `json:"numbering"`
	Line      int64        `json:"line,omitempty"`  // in a file of many deals
	After     []string     `json:"after,omitempty"` // the moves that led from the seed or file to this position
	Deal      *string      `json:"deal"`
	Board     string       `json:"board,omitempty"` // if the one-line form cannot hold the position
	Rules     engine.Rules `json:"rules"`
}

// newGameJSON describes a position. The seed is empty for a deal from a file.
func newGameJSON(f ruleFlags, seed string, p engine.Position) gameJSON {
	g := gameJSON{Rules: f.rules}
	if seed != "" {
		g.Seed, g.Numbering = &seed, &f.numbering
	}
	if line, err := notation.Write(notation.Line, p, f.rules); err == nil {
		g.Deal = &line
	} else {
		g.Board = boardText(p, f.rules)
	}
	return g
}

func boardText(p engine.Position, r engine.Rules) string {
	text, _ := notation.Write(notation.Board, p, r) // which holds any position
	return text
}

// A resultJSON is what solve --json writes, and --jsonl for each deal.
type resultJSON struct {
	gameJSON
	Verdict solver.Verdict `json:"verdict"`
	Reason  solver.Reason  `json:"reason,omitempty"`
	Moves   []string       `json:"moves"`
	Nodes   int64          `json:"nodes"`
	Seconds float64        `json:"seconds"`
}

func newResultJSON(g gameJSON, r solver.Result) resultJSON {
	return resultJSON{g, r.Verdict, r.Reason, moveNames(r.Moves), r.Nodes, r.Elapsed.Seconds()}
}

func moveNames(moves []engine.Move) []string {
	names := make([]string, len(moves))
	for i, m := range moves {
		names[i] = m.String()
	}
	return names
}
