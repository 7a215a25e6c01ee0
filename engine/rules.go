package engine

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// Rules choose a variant of the game. Draw must be set: the default game is Rules{Draw: 3}.
//
// All that compares, parses or stores a rule set goes through this file. If you add a field, the tests in
// bench/rules_test.go fail until the text form, saved games, run files and fingerprints all keep it.
type Rules struct {
	Draw      int  `json:"draw"`       // cards turned by a draw, 1 to 24
	Passes    int  `json:"passes"`     // times through the stock; 0 is unlimited
	FaceUp    bool `json:"face_up"`    // every column card is face up, whatever the position says
	WorryBack bool `json:"worry_back"` // a foundation's top card may come back to a column
}

// DefaultRules is the game that is played when nothing else is asked for.
func DefaultRules() Rules { return Rules{Draw: 3} }

// Validate reports why the rules describe no game.
func (r Rules) Validate() error {
	if r.Draw < 1 || r.Draw > StockSize {
		return fmt.Errorf("draw must be from 1 to %d, not %d", StockSize, r.Draw)
	}
	if r.Passes < 0 {
		return fmt.Errorf("passes must be 0 (unlimited) or more, not %d", r.Passes)
	}
	return nil
}

// IsVegas reports whether the rules are one of the two games that are played for money: Draw 3 with three passes, or
// Draw 1 with one pass, both closed. Programs differ on worry-back in them, so it may be on or off.
func (r Rules) IsVegas() bool {
	return !r.FaceUp && (r.Draw == 3 && r.Passes == 3 || r.Draw == 1 && r.Passes == 1)
}

// Allows reports whether every win under the other rules is a win under r too. It loosens the others wherever r is
// known to be looser, and sees if that gives r. So the two must agree on any rule that is not named here.
func (r Rules) Allows(other Rules) bool {
	other.FaceUp = other.FaceUp || r.FaceUp
	other.WorryBack = other.WorryBack || r.WorryBack
	if r.Passes == 0 || 0 < other.Passes && other.Passes < r.Passes {
		other.Passes = r.Passes
	}
	return other == r
}

// String names the rules in full, such as "Draw 3, closed, no worry-back, unlimited passes".
func (r Rules) String() string {
	cards, worryBack, passes := "closed", "no worry-back", "unlimited passes"
	if r.FaceUp {
		cards = "face-up"
	}
	if r.WorryBack {
		worryBack = "worry-back"
	}
	if r.Passes == 1 {
		passes = "1 pass"
	} else if r.Passes > 1 {
		passes = fmt.Sprintf("%d passes", r.Passes)
	}
	return fmt.Sprintf("Draw %d, %s, %s, %s", r.Draw, cards, worryBack, passes)
}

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

// A RuleName is a field of Rules, as JSON and a run file spell it. A list of them tells the rules that a user gave from
// those that were left at their defaults, which the values alone cannot.
type RuleName string

// RuleNames lists the fields of Rules in order. It reads them off the type, so a new rule cannot be left out.
func RuleNames() (names []RuleName) {
	for field := range reflect.TypeFor[Rules]().Fields() {
		names = append(names, RuleName(field.Tag.Get("json")))
	}
	return names
}

// Field is the named rule of r, to be read or set. The name must be one of RuleNames.
func (r *Rules) Field(name RuleName) reflect.Value {
	return reflect.ValueOf(r).Elem().Field(slices.Index(RuleNames(), name))
}

// With is r, except for the named rules, which are taken from other.
func (r Rules) With(other Rules, named []RuleName) Rules {
	for _, name := range RuleNames() {
		if slices.Contains(named, name) {
			r.Field(name).Set(other.Field(name))
		}
	}
	return r
}
