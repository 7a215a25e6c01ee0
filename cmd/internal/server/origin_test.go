package server

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAnOriginIsReadAsPeopleCopyIt(t *testing.T) {
	for text, want := range map[string]string{
		"https://Cards.test/":    "https://cards.test",
		"https://cards.test:443": "https://cards.test",
		"http://cards.test:443":  "http://cards.test:443",
		"http://[::1]:5173":      "http://[::1]:5173",
		"capacitor://localhost":  "capacitor://localhost",
	} {
		origin, err := ParseOrigin(text)
		require.NoError(t, err)
		assert.Equal(t, want, origin.String())
	}
	for text, cause := range map[string]string{
		"*": "any site", "https://*.cards.test": "any site", "null": "any site",
		"": "a scheme and a host", "cards.test": "a scheme and a host", "localhost:5173": "a scheme and a host",
		"https://cards.test/app": "give https://cards.test", "https://me@cards.test": "give https://cards.test",
	} {
		_, err := ParseOrigin(text)
		require.ErrorContains(t, err, cause, text)
	}
}

func TestOnlyAnAllowedOriginGetsItsPreflightAndItsAnswer(t *testing.T) {
	handler := guard{name: "127.0.0.1", allowed: origins{{"https", "cards.test"}, {"capacitor", "localhost"}}}.before(routes(limits))
	for _, c := range []struct {
		host, origin string
		served       bool
	}{
		{"127.0.0.1:8052", "https://cards.test", true},
		{"127.0.0.1:8052", "capacitor://localhost", true},
		{"cards.test", "https://cards.test", true}, // through a proxy
		{"other.test", "https://cards.test", false},
		{"127.0.0.1:8052", "http://cards.test", false},
		{"127.0.0.1:8052", "https://cards.test:8443", false},
		{"127.0.0.1:8052", "https://cards.test.other.test", false},
		{"127.0.0.1:8052", "null", false},
	} {
		for method, status := range map[string]int{http.MethodOptions: http.StatusNoContent, http.MethodPost: http.StatusOK} {
			r := posted(t.Context(), quick)
			r.Method, r.Host = method, c.host
			r.Header.Set("Origin", c.origin)
			r.Header.Set("Access-Control-Request-Method", http.MethodPost)
			r.Header.Set("Access-Control-Request-Headers", "content-type")
			reply, reader := answered(handler, r), c.origin
			if !c.served {
				status, reader = http.StatusForbidden, ""
			}
			assert.Equal(t, status, reply.Code, "%s %+v", method, c)
			assert.Equal(t, reader, reply.Header().Get("Access-Control-Allow-Origin"), "%s %+v", method, c)
		}
	}
}
