package server

import (
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"strings"

	"klondike/cmd/internal/api"
)

// IsPublic reports whether other machines can reach a listener.
func IsPublic(l net.Listener) bool {
	address, isTCP := l.Addr().(*net.TCPAddr)
	return !isTCP || !address.IP.IsLoopback()
}

// A guard keeps out the other sites that are open in the user's browser. One of those can send a request here, which then
// has its Origin. It can also point its own name at this machine, and then the request has that name as its Host.
type guard struct {
	name    string // that the user asked to listen on
	public  bool
	allowed origins
}

func (g guard) before(next http.Handler) http.Handler {
	next = g.allowed.before(next)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", "frame-ancestors 'none'") // the page sets the rest, for any file server
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Cache-Control", "no-cache")
		switch origin := r.Header.Get("Origin"); {
		case !g.isOurs(r.Host):
			send(w, http.StatusForbidden, api.Refusal(fmt.Errorf("the Host %.80q is not this server", r.Host)))
		case origin != "" && !strings.EqualFold(origin, "http://"+r.Host) && !g.allowed.has(origin):
			send(w, http.StatusForbidden, api.Refusal(
				fmt.Errorf("the Origin %.80q is not this server's page, and no --allow-origin names it", origin)))
		default:
			next.ServeHTTP(w, r)
		}
	})
}

// isOurs takes any port, since a tunnel may change it. No site can own a bare address, so a public server takes them all.
func (g guard) isOurs(host string) bool {
	name := hostName(host)
	if g.allowed.hasHost(name) {
		return true
	}
	if address, err := netip.ParseAddr(name); err == nil {
		return g.public || address.IsLoopback()
	}
	return strings.EqualFold(name, "localhost") || name != "" && strings.EqualFold(name, g.name)
}
