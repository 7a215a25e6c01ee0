package server

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"klondike/cmd/internal/api"
)

// A pipeServer is a server without sockets, so that it can run on synctest's clock.
type pipeServer struct {
	t        *testing.T
	arrivals chan net.Conn
	stop     context.CancelFunc
}

// startPiped starts a server on which each search first waits for so long, or until it is cancelled.
func startPiped(t *testing.T, thinking time.Duration) pipeServer {
	ctx, stop := context.WithCancel(t.Context())
	s := pipeServer{t, make(chan net.Conn), stop}
	grant := func(ctx context.Context, _ int) (int64, func(), error) {
		select {
		case <-time.After(thinking):
			return limits.Memory, func() {}, nil
		case <-ctx.Done():
			return 0, nil, ctx.Err()
		}
	}
	ended := make(chan error)
	go func() { ended <- serve(ctx, s, newEndpoint(api.Answerer{Most: limits, Grant: grant}, mostAtOnce)) }()
	t.Cleanup(func() {
		assert.ErrorIs(t, <-ended, context.Canceled)
		time.Sleep(clientTimeout) // net/http lingers over a connection whose body it did not read
	})
	return s
}

func (s pipeServer) Accept() (net.Conn, error) {
	if conn, open := <-s.arrivals; open {
		return conn, nil
	}
	return nil, net.ErrClosed
}

func (s pipeServer) Addr() net.Addr { return nil }

func (s pipeServer) Close() error {
	close(s.arrivals)
	return nil
}

// send starts a request of which some bytes never come, and lets the server do all that it can.
func (s pipeServer) send(body string, missing int) net.Conn {
	client, server := net.Pipe()
	s.arrivals <- &strictConn{Conn: server}
	go fmt.Fprintf(client, "POST /api HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n%s", len(body)+missing, body)
	synctest.Wait()
	return client
}

func (s pipeServer) reply(client net.Conn) string {
	response, err := http.ReadResponse(bufio.NewReader(client), nil)
	require.NoError(s.t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	require.NoError(s.t, err)
	return fmt.Sprintf("%d %s", response.StatusCode, body)
}

// A strictConn does no more than net/http promises: a write deadline that has passed cannot be moved.
type strictConn struct {
	net.Conn
	deadline time.Time
}

func (c *strictConn) SetWriteDeadline(deadline time.Time) error {
	if !c.deadline.IsZero() && !time.Now().Before(c.deadline) {
		return os.ErrDeadlineExceeded
	}
	c.deadline = deadline
	return c.Conn.SetWriteDeadline(deadline)
}

func TestAnAnswerMayTakeLongerThanTheClientsTimeout(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := startPiped(t, 5*clientTimeout)
		assert.Regexp(t, `^200 .*"verdict":"winnable"`, s.reply(s.send(quick, 0)))
	})
}

func TestAClientThatDoesNotReadItsAnswerIsDropped(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		client := startPiped(t, 5*clientTimeout).send(quick, 0)
		time.Sleep(6*clientTimeout + time.Second)
		_, err := client.Read(make([]byte, 1))
		require.ErrorIs(t, err, io.EOF)
	})
}

func TestStalledBodiesKeepNoOneOut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := startPiped(t, 0)
		var stalled []net.Conn
		for range 2 * mostAtOnce {
			stalled = append(stalled, s.send(quick, 1))
		}
		large := quick + strings.Repeat(" ", smallBody)
		assert.Regexp(t, `^200 `, s.reply(s.send(quick, 0)))
		assert.Regexp(t, `^200 `, s.reply(s.send(large, 0)))

		for range mostLargeBodies {
			stalled = append(stalled, s.send(large, 1))
		}
		assert.Regexp(t, `^200 `, s.reply(s.send(quick, 0)))
		assert.Regexp(t, `^429 .*over 8 KiB`, s.reply(s.send(large, 0)), "the memory for bodies has a bound")

		for _, client := range stalled {
			assert.Regexp(t, `^400 .*did not arrive whole`, s.reply(client))
		}
		assert.Regexp(t, `^200 `, s.reply(s.send(large, 0)))
	})
}

func TestAShutdownTellsARequestThatItWasInterrupted(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := startPiped(t, time.Hour)
		client := s.send(endless, 0)
		s.send(quick, 1) // a stalled client does not hold the shutdown up
		s.stop()
		assert.Regexp(t, `^503 \{"error":"the request was interrupted`, s.reply(client))
	})
}
