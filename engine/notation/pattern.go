package notation

import (
	"regexp"
	"sync"
)

// pattern is a regular expression that is compiled when it is first used. Compiling all of this package's at start-up
// would take longer than solving an easy deal and shortening its win.
func pattern(expr string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expr) })
}

// matcher is a pattern that is only ever asked whether it matches.
func matcher(expr string) func(string) bool {
	compiled := pattern(expr)
	return func(text string) bool { return compiled().MatchString(text) }
}
