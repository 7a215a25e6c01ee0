// Package api answers requests that are written in JSON, whatever carries them. docs/api.md is its manual.
// Like package answer, it has no terminal, file or socket behind it.
package api

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"klondike/cmd/internal/answer"
	"klondike/solver"
)

// A Reply is one JSON object on a line: an answer, or an error.
type Reply struct {
	JSON []byte
	Err  error // the one that JSON reports, if it does
}

// A Grant waits until a request can start. It gives the memory that is then its own, and a function that returns it.
type Grant func(ctx context.Context, workers int) (memory int64, release func(), err error)

// An Answerer answers requests. It is safe for concurrent use if its Grant is.
type Answerer struct {
	Most   solver.Options // what a request may ask for, and but for Workers what it gets unasked; 0 is no limit
	Grant  Grant          // if nil, each request gets Most.Memory
	Lender solver.Lender  // of what a request needs beyond its Grant; may be nil
}

// An interruption is context.Canceled in a client's words.
type interruption struct{}

func (interruption) Error() string { return "the request was interrupted before it was answered" }
func (interruption) Unwrap() error { return context.Canceled }

// Ask answers one request. If the context is cancelled first, the reply is an error that wraps context.Canceled: what
// was found by then could pass for a whole answer.
func (a Answerer) Ask(ctx context.Context, text []byte) (reply Reply) {
	var r request
	defer func() {
		if cause := recover(); cause != nil { // one request must not end the others
			reply = refuse(r.ID, fmt.Errorf("%w: %v", solver.ErrFault, cause))
		}
	}()
	if err := r.read(text); err != nil {
		return refuse(r.ID, answer.BadInput(err))
	}
	result, err := a.answer(ctx, &r)
	if errors.Is(ctx.Err(), context.Canceled) && !errors.Is(err, solver.ErrFault) {
		err = interruption{}
	}
	if err != nil {
		return refuse(r.ID, err)
	}
	var object bytes.Buffer
	if err := answer.WriteJSON(&object, result); err != nil {
		return refuse(r.ID, err)
	}
	return Reply{JSON: envelope{ID: r.ID, Notes: result.Notes()}.around(object.Bytes())}
}

func (a Answerer) answer(ctx context.Context, r *request) (answer.Object, error) {
	limits, err := r.limitsWithin(a.Most)
	if err != nil {
		return nil, err
	}
	c := commands[r.Command]
	if a.Grant != nil && c.searches() {
		memory, release, err := a.Grant(ctx, limits.Workers)
		if err != nil {
			return nil, err
		}
		defer release()
		own := min(limits.Memory, memory)
		limits.Memory, limits.Loan = own, solver.Loan{From: a.Lender, Most: limits.Memory - own}
	}
	return c.run(ctx, r, answer.Question{Game: r.game(), Limits: limits})
}

// Refusal is the reply to a request that was not read.
func Refusal(err error) Reply { return refuse(nil, err) }

func refuse(id json.RawMessage, err error) Reply {
	return Reply{envelope{ID: id, Error: err.Error()}.around([]byte("{}\n")), err}
}

// An envelope is the keys that any reply may have.
type envelope struct {
	ID    json.RawMessage `json:"id,omitempty"`
	Error string          `json:"error,omitempty"`
	Notes []string        `json:"notes,omitempty"`
}

// around puts the keys at the start of an object.
func (e envelope) around(object []byte) []byte {
	keys, _ := json.Marshal(e) // the id has been read as JSON already
	switch {
	case string(keys) == "{}":
		return object
	case bytes.HasPrefix(object, []byte("{}")):
		return append(keys, '\n')
	}
	return slices.Concat(keys[:len(keys)-1], []byte(","), object[1:])
}
