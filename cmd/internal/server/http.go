// Package server carries the JSON API over HTTP, with the page, and over a pair of streams.
package server

import (
	"context"
	"net"
	"net/http"
	"time"

	"golang.org/x/net/netutil"

	"klondike/cmd/internal/page"
	"klondike/solver"
)

const (
	mostConnections = 512
	mostHeaderBytes = 16 << 10
	clientTimeout   = 10 * time.Second // for a client that is slow to send, to read, or to ask again
	shutdownTimeout = time.Second      // at shutdown, for the requests under way to be told that they were interrupted
)

// Serve answers until the context ends. The options are the most that one request may ask for, but Memory is for them all.
// Name is the host that the user asked to listen on, and the pages of the allowed origins may call the API as our own does.
func Serve(ctx context.Context, l net.Listener, name string, allowed []Origin, most solver.Options) error {
	return serve(ctx, l, guard{name, IsPublic(l), allowed}.before(routes(most)))
}

func serve(ctx context.Context, l net.Listener, handler http.Handler) error {
	server := http.Server{
		Handler:        handler,
		BaseContext:    func(net.Listener) context.Context { return ctx },
		MaxHeaderBytes: mostHeaderBytes,
		ReadTimeout:    clientTimeout,
		WriteTimeout:   2 * clientTimeout, // it runs from the header on, and must not pass while the body may still arrive
	}
	defer server.Close()
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(netutil.LimitListener(l, mostConnections)) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	leaving, release := context.WithTimeout(context.WithoutCancel(ctx), shutdownTimeout)
	defer release()
	_ = server.Shutdown(leaving) // Close ends the connections that are left
	return ctx.Err()
}

func routes(most solver.Options) http.Handler {
	mux := http.NewServeMux()
	mux.Handle("/api", newEndpoint(newMemoryPool(most.Memory).answerer(most), mostAtOnce))
	mux.Handle("/", http.FileServerFS(page.Files()))
	return mux
}
