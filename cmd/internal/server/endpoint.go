package server

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"net/http"
	"time"

	"golang.org/x/sync/semaphore"

	"klondike/cmd/internal/answer"
	"klondike/cmd/internal/api"
)

// Every connection may hold a small body while it arrives, and that is enough for a long saved game. Only some may hold
// a large one, or else slow clients could fill mostConnections times api.MostBytes of memory.
const (
	smallBody       = 8 << 10
	mostLargeBodies = 32
)

const mostAtOnce = 64 // requests that have arrived whole, running or not

var (
	errTooLarge = answer.BadInputf("a request may have at most %d KiB; klondike verify --proof takes a larger proof",
		api.MostBytes>>10)
	errBusy = errors.New("the server is busy")
)

// An endpoint gives each request a goroutine of its own at once, so a long one may slow a quick one, but never holds it up.
type endpoint struct {
	answerer    api.Answerer
	room        *semaphore.Weighted // for requests that have arrived whole, so that a stalled client keeps no one out
	largeBodies *semaphore.Weighted // that are still arriving
}

func newEndpoint(answerer api.Answerer, atOnce int64) endpoint {
	return endpoint{answerer, semaphore.NewWeighted(atOnce), semaphore.NewWeighted(mostLargeBodies)}
}

func (e endpoint) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if r.Method != http.MethodPost {
		w.Header().Set("Allow", http.MethodPost)
		send(w, http.StatusMethodNotAllowed, api.Refusal(errors.New("a request is sent with POST")))
		return
	}
	reply := e.ask(w, r)
	if errors.Is(reply.Err, errBusy) {
		w.Header().Set("Retry-After", "1")
	}
	send(w, statusOf(reply.Err), reply)
}

func (e endpoint) ask(w http.ResponseWriter, r *http.Request) api.Reply {
	body, err := e.receive(http.MaxBytesReader(w, r.Body, api.MostBytes))
	if err != nil {
		return api.Refusal(err)
	}
	if !e.room.TryAcquire(1) {
		return api.Refusal(fmt.Errorf("%w: it takes %d requests at once", errBusy, mostAtOnce))
	}
	defer e.room.Release(1)
	// The client's timeout must not run while we think, and once passed it cannot be moved. So lift it now; send sets another.
	_ = http.NewResponseController(w).SetWriteDeadline(time.Time{})
	text, _ := io.ReadAll(answer.Decoded(bytes.NewReader(body))) // decoding replaces what is invalid, and cannot fail
	return e.answerer.Ask(r.Context(), text)
}

// receive reads a request's body.
func (e endpoint) receive(from io.Reader) ([]byte, error) {
	body, err := io.ReadAll(io.LimitReader(from, smallBody+1))
	if err == nil && len(body) > smallBody {
		if !e.largeBodies.TryAcquire(1) {
			return nil, fmt.Errorf("%w: it receives %d requests of over %d KiB at once", errBusy, mostLargeBodies, smallBody>>10)
		}
		defer e.largeBodies.Release(1)
		body, err = io.ReadAll(io.MultiReader(bytes.NewReader(body), from))
	}
	if errors.As(err, new(*http.MaxBytesError)) {
		return nil, errTooLarge
	} else if err != nil {
		return nil, answer.BadInputf("the request did not arrive whole within %v", clientTimeout)
	}
	return body, nil
}

func statusOf(err error) int {
	switch {
	case err == nil:
		return http.StatusOK
	case errors.Is(err, errBusy):
		return http.StatusTooManyRequests
	case errors.Is(err, errTooLarge):
		return http.StatusRequestEntityTooLarge
	case errors.Is(err, api.ErrInterrupted):
		return http.StatusServiceUnavailable
	case answer.IsBadInput(err):
		return http.StatusBadRequest
	case answer.IsUnmet(err):
		return http.StatusUnprocessableEntity
	}
	return http.StatusInternalServerError
}

func send(w http.ResponseWriter, status int, reply api.Reply) {
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(clientTimeout))
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_, _ = w.Write(reply.JSON) // the client may have left
}
