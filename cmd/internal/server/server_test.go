package server

import (
	"context"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"klondike/cmd/internal/api"
	"klondike/solver"
)

const (
	quick   = `{"command": "hint", "seed": "2"}`
	endless = `{"command": "find", "draw": 24, "passes": 1, "difficulty": "easy", "count": 1000}`
)

var limits = solver.Options{Workers: 2, Memory: 256 << 20}

func answered(handler http.Handler, r *http.Request) *httptest.ResponseRecorder {
	recorder := httptest.NewRecorder()
	handler.ServeHTTP(recorder, r)
	return recorder
}

func posted(ctx context.Context, request string) *http.Request {
	return httptest.NewRequestWithContext(ctx, http.MethodPost, "http://127.0.0.1:8052/api", strings.NewReader(request))
}

func TestOnlyOurOwnHostAndOriginAreServed(t *testing.T) {
	local, public := guard{name: "127.0.0.1"}, guard{name: "cards.test", public: true}
	for _, c := range []struct {
		guard
		host, origin string
		served       bool
	}{
		{local, "127.0.0.1:8052", "", true},
		{local, "localhost:9000", "http://localhost:9000", true},
		{local, "[::1]:8052", "http://[::1]:8052", true},
		{local, "127.0.0.1:8052", "http://127.0.0.1:3000", false},
		{local, "127.0.0.1:8052", "http://other.test", false},
		{local, "127.0.0.1:8052", "null", false},
		{local, "other.test:8052", "http://other.test:8052", false},
		{local, "localhost.other.test", "", false},
		{local, "192.0.2.1:8052", "", false},
		{local, "", "", false},
		{public, "192.0.2.1:8052", "http://192.0.2.1:8052", true},
		{public, "Cards.test:8052", "", true},
		{public, "other.test:8052", "", false},
	} {
		page := httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/", nil)
		for _, r := range []*http.Request{posted(t.Context(), quick), page} {
			r.Host = c.host
			r.Header.Set("Origin", c.origin)
			want := map[bool]int{true: http.StatusOK, false: http.StatusForbidden}[c.served]
			assert.Equal(t, want, answered(c.before(routes(limits)), r).Code, "%+v", c)
		}
	}
}

func TestEachKindOfRefusalHasItsStatus(t *testing.T) {
	handler := routes(limits)
	for request, status := range map[string]int{
		"\ufeff" + quick: http.StatusOK,
		"{":              http.StatusBadRequest,
		`{"command": "verify", "seed": "2", "moves": []}`: http.StatusUnprocessableEntity,
		quick + strings.Repeat(" ", api.MostBytes):        http.StatusRequestEntityTooLarge,
	} {
		assert.Equal(t, status, answered(handler, posted(t.Context(), request)).Code, "%.60s", request)
	}
	for path, status := range map[string]int{"/api": http.StatusMethodNotAllowed, "/page.go": http.StatusNotFound} {
		assert.Equal(t, status, answered(handler, httptest.NewRequestWithContext(t.Context(), http.MethodGet, path, nil)).Code)
	}
}

// watched is an endpoint that says when each search has started, and when it has ended.
func watched(room int64) (_ endpoint, started, ended chan struct{}) {
	started, ended = make(chan struct{}, 9), make(chan struct{}, 9)
	grant := func(context.Context, int) (int64, func(), error) {
		started <- struct{}{}
		return limits.Memory, func() { ended <- struct{}{} }, nil
	}
	return newEndpoint(api.Answerer{Most: limits, Grant: grant}, room), started, ended
}

func TestLongWorkHoldsUpNothingUntilTheServerIsFull(t *testing.T) {
	e, started, _ := watched(4)
	ctx, leave := context.WithCancel(t.Context())
	var long sync.WaitGroup
	startLong := func() {
		long.Go(func() { answered(e, posted(ctx, endless)) })
		<-started
	}
	for range 3 {
		startLong()
	}
	assert.Equal(t, http.StatusOK, answered(e, posted(t.Context(), quick)).Code)
	<-started
	startLong()
	refused := answered(e, posted(t.Context(), quick))
	assert.Equal(t, http.StatusTooManyRequests, refused.Code)
	assert.Contains(t, refused.Body.String(), "busy")

	leave()
	long.Wait()
	assert.Equal(t, http.StatusOK, answered(e, posted(t.Context(), quick)).Code)
}

func TestAClientThatLeavesEndsItsWork(t *testing.T) {
	e, started, ended := watched(1)
	server := httptest.NewServer(e)
	defer server.Close()
	ctx, leave := context.WithCancel(t.Context())
	go func() {
		<-started
		leave()
	}()
	r, err := http.NewRequestWithContext(ctx, http.MethodPost, server.URL, strings.NewReader(endless))
	require.NoError(t, err)
	_, err = server.Client().Do(r)
	require.ErrorIs(t, err, context.Canceled)
	<-ended
}

func TestAStreamGoesOnAfterALineThatIsTooLong(t *testing.T) {
	var out strings.Builder
	in := strings.Repeat("x", 3*api.MostBytes) + "\r\n" + quick + "\r\n" + quick
	require.NoError(t, Stream(t.Context(), strings.NewReader(in), &out, limits))
	assert.Regexp(t, `\A\{"error":"a request may have at most 256 KiB; [^"]*"\}\n(\{"seed":"2".*\n){2}\z`, out.String())
}

func TestAStreamThatIsInterruptedSaysSoAndEnds(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	var out strings.Builder
	require.ErrorIs(t, Stream(ctx, strings.NewReader(endless+"\n"+quick), &out, limits), context.Canceled)
	assert.JSONEq(t, `{"error": "the request was interrupted before it was answered"}`, out.String())
}

func TestServingEndsWithItsContext(t *testing.T) {
	l, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	require.NoError(t, err)
	assert.False(t, IsPublic(l))
	assert.True(t, IsPublic(listenerAt{l, net.IPv4zero}))

	ctx, stop := context.WithCancel(t.Context())
	result := make(chan error)
	go func() { result <- Serve(ctx, l, "", nil, limits) }()
	response, err := http.Get("http://" + l.Addr().String())
	require.NoError(t, err)
	defer response.Body.Close()
	page, err := io.ReadAll(response.Body)
	require.NoError(t, err)
	assert.Contains(t, string(page), "<title>Klondike")
	stop()
	require.ErrorIs(t, <-result, context.Canceled)
}

// listenerAt claims an address, so that no test need open a public port.
type listenerAt struct {
	net.Listener
	ip net.IP
}

func (l listenerAt) Addr() net.Addr { return &net.TCPAddr{IP: l.ip} }
