package server

import (
	"errors"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/rs/cors"
)

// An Origin is a site or a packaged app whose pages may call the API, spelled as a browser sends it.
type Origin struct{ scheme, host string }

// ParseOrigin reads an origin as people copy it, in any case and with a default port or a last slash.
func ParseOrigin(text string) (Origin, error) {
	u, err := url.Parse(strings.ToLower(strings.TrimSpace(text)))
	switch {
	case strings.Contains(text, "*") || text == "null":
		return Origin{}, errors.New("that would let in any site; name each origin, such as https://example.com")
	case err != nil || u.Scheme == "" || u.Hostname() == "":
		return Origin{}, errors.New("an origin is a scheme and a host, such as https://example.com or capacitor://localhost")
	case strings.TrimSuffix(u.String(), "/") != u.Scheme+"://"+u.Host:
		return Origin{}, errors.New("an origin has no path, and all of its pages are let in; give " + u.Scheme + "://" + u.Host)
	}
	defaultPort := map[string]string{"http": ":80", "https": ":443"}[u.Scheme]
	return Origin{u.Scheme, strings.TrimSuffix(u.Host, defaultPort)}, nil
}

func (o Origin) String() string { return o.scheme + "://" + o.host }

// origins are those that the user has let in.
type origins []Origin

func (allowed origins) has(origin string) bool {
	return slices.ContainsFunc(allowed, func(o Origin) bool { return strings.EqualFold(o.String(), origin) })
}

// hasHost is for a proxy in front of the server, which passes its own site's name on as the Host.
func (allowed origins) hasHost(name string) bool {
	return slices.ContainsFunc(allowed, func(o Origin) bool { return strings.EqualFold(hostName(o.host), name) })
}

// before answers a browser's preflight, and lets those origins' pages read the answers.
func (allowed origins) before(next http.Handler) http.Handler {
	return cors.New(cors.Options{
		AllowOriginFunc: allowed.has, AllowedMethods: []string{http.MethodPost}, AllowedHeaders: []string{"*"},
		ExposedHeaders: []string{"Retry-After"}, AllowPrivateNetwork: true, MaxAge: 600,
	}).Handler(next)
}

func hostName(host string) string { return (&url.URL{Host: host}).Hostname() }
