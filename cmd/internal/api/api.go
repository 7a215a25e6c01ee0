// Package api answers requests that are written in JSON, whatever carries them. docs/api.md is its manual.
// Like package answer, it has no terminal, file or socket behind it.
//
// To add a key, add a field with a JSON name to the command's request. To add a command, add its request to commands.go.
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

// A Grant waits until a search can start. It gives the bytes that are then the search's own, and a function to return them.
type Grant func(ctx context.Context, workers int) (memory int64, release func(), err error)

// An Answerer answers requests. It is safe for concurrent use if its Grant is.
type Answerer struct {
	Most   solver.Options // the most that a request may ask for; 0 is no limit
	Grant  Grant          // if nil, each request gets Most.Memory
	Lender solver.Lender  // of what a request needs beyond its Grant; may be nil
}

// ErrInterrupted is the reply to a request whose context was cancelled. What was found by then could pass for a whole answer.
var ErrInterrupted = errors.New("the request was interrupted before it was answered")

// Ask answers one request.
func (a Answerer) Ask(ctx context.Context, text []byte) (reply Reply) {
	m, err := parseMessage(text)
	if err != nil {
		return Refusal(answer.BadInput(err))
	}
	defer func() {
		if cause := recover(); cause != nil { // one request must not end the others
			reply = refuse(m["id"], fmt.Errorf("%w: %v", solver.ErrFault, cause))
		}
	}()
	r, g, err := m.read()
	if err != nil {
		return refuse(m["id"], answer.BadInput(err))
	}
	result, err := a.answer(ctx, r, g)
	if errors.Is(ctx.Err(), context.Canceled) && !errors.Is(err, solver.ErrFault) {
		err = ErrInterrupted
	}
	var object bytes.Buffer
	if err == nil {
		err = answer.WriteJSON(&object, result)
	}
	if err != nil {
		return refuse(m["id"], err)
	}
	return Reply{JSON: envelope{ID: m["id"], Notes: result.Notes()}.around(object.Bytes())}
}

func (a Answerer) answer(ctx context.Context, r request, g answer.Game) (answer.Object, error) {
	s, searches := r.(search)
	if !searches {
		return r.ask(ctx, answer.Question{Game: g})
	}
	limits, err := s.limitsWithin(a.Most)
	if err != nil {
		return nil, err
	}
	if a.Grant != nil {
		granted, release, err := a.Grant(ctx, limits.Workers)
		if err != nil {
			return nil, err
		}
		defer release()
		own := min(limits.Memory, granted)
		limits.Memory, limits.Loan = own, solver.Loan{From: a.Lender, Most: limits.Memory - own}
	}
	return r.ask(ctx, answer.Question{Game: g, Limits: limits})
}

// Refusal is the reply to a request that was not read.
func Refusal(err error) Reply { return refuse(nil, err) }

func refuse(id json.RawMessage, err error) Reply {
	object, _ := json.Marshal(envelope{ID: id, Error: err.Error()}) // the id has been read as JSON already
	return Reply{append(object, '\n'), err}
}

// An envelope is the keys that any reply may have.
type envelope struct {
	ID    json.RawMessage `json:"id,omitempty"`
	Error string          `json:"error,omitempty"`
	Notes []string        `json:"notes,omitempty"`
}

// around joins the envelope's keys to an answer's: {"id":1} and {"seed":"2"} make {"id":1,"seed":"2"}.
func (e envelope) around(object []byte) []byte {
	keys, _ := json.Marshal(e)
	if string(keys) == "{}" {
		return object
	}
	return slices.Concat(keys[:len(keys)-1], []byte(","), object[1:])
}
