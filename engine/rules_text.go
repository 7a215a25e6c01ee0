package engine

import (
	"regexp"
	"strconv"
	"strings"
	"sync"
)

// rulesText is compiled on first use, since most commands never read rules from a file.
var rulesText = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^draw (\d+),? (closed|face-up),? (no )?worry-back,? (?:unlimited|(\d+)) pass(?:es)?\W*$`)
})

// ParseRules reads what Rules.String writes, in either letter case and with any spacing. It does not validate them.
func ParseRules(text string) (r Rules, ok bool) {
	parts := rulesText().FindStringSubmatch(strings.ToLower(strings.Join(strings.Fields(text), " ")))
	if parts == nil {
		return r, false
	}
	r.Draw, _ = strconv.Atoi(parts[1])
	r.FaceUp = parts[2] == "face-up"
	r.WorryBack = parts[3] == ""
	r.Passes, _ = strconv.Atoi(parts[4]) // empty if they are unlimited
	return r, true
}
