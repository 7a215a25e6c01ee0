// Package server carries the JSON API over HTTP, with the page, and over a pair of streams.
package server

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"time"

	"golang.org/x/net/netutil"
	"golang.org/x/sync/semaphore"

	"klondike/cmd/internal/answer"
	"klondike/cmd/internal/api"
	"klondike/cmd/internal/page"
	"klondike/solver"
)

const (
	mostConnections = 512
	mostHeaderBytes = 16 << 10
	patience        = 10 * time.Second // with a client that is slow to send, to read, or to ask again
)

var errTooLarge = answer.BadInputf("a request may have at most %d KiB", api.MostBytes>>10)

// Serve answers until the context ends. The options are the most that one request may ask for, but Memory is for them all.
// Name is the host that the user asked to listen on.
func Serve(ctx context.Context, l net.Listener, name string, most solver.Options) error {
	server := http.Server{
		Handler:        guard{name, IsPublic(l)}.before(routes(most)),
		BaseContext:    func(net.Listener) context.Context { return ctx },
		MaxHeaderBytes: mostHeaderBytes,
		ReadTimeout:    patience,
		WriteTimeout:   patience,
	}
	defer context.AfterFunc(ctx, func() { _ = server.Close() })()
	if err := server.Serve(netutil.LimitListener(l, mostConnections)); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return ctx.Err()
}

func routes(most solver.Options) http.Handler {
	mux := http.NewServeMux()
	mux.Handle("/api", endpoint{api.Answerer{Most: most, Grant: newShares(most.Memory).grant}, semaphore.NewWeighted(mostAtOnce)})
	mux.Handle("/", http.FileServerFS(page.Files()))
	return mux
}

// An endpoint gives each request a goroutine of its own at once, so a long one only shares the cores with a quick one.
type endpoint struct {
	answerer api.Answerer
	room     *semaphore.Weighted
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
	if !e.room.TryAcquire(1) {
		return api.Refusal(fmt.Errorf("%w: it takes %d requests at once", errBusy, mostAtOnce))
	}
	defer e.room.Release(1)
	text, err := io.ReadAll(decoded(http.MaxBytesReader(w, r.Body, api.MostBytes)))
	if errors.As(err, new(*http.MaxBytesError)) {
		return api.Refusal(errTooLarge)
	} else if err != nil {
		return api.Refusal(answer.BadInputf("the request did not arrive whole within %v", patience))
	}
	return e.answerer.Ask(r.Context(), text)
}

func statusOf(err error) int {
	switch {
	case err == nil:
		return http.StatusOK
	case errors.Is(err, errBusy):
		return http.StatusTooManyRequests
	case errors.Is(err, errTooLarge):
		return http.StatusRequestEntityTooLarge
	case answer.IsBadInput(err):
		return http.StatusBadRequest
	case answer.IsUnmet(err):
		return http.StatusUnprocessableEntity
	}
	return http.StatusInternalServerError
}

func send(w http.ResponseWriter, status int, reply api.Reply) {
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(patience)) // the time to think is not the client's
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_, _ = w.Write(reply.JSON) // the client may have left
}
