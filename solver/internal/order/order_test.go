package order

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
)

// A rule is a clause as pairs of events: for some pair, the first comes before the second.
type rule [][2]Event

func randomRule(rng *rand.Rand, pairs [][2]Event, length int) (r rule) {
	for _, i := range rng.Perm(len(pairs))[:length] {
		turned := rng.IntN(2)
		r = append(r, [2]Event{pairs[i][turned], pairs[i][1-turned]})
	}
	return r
}

// somePairs is n different pairs, spread over every word of Events.
func somePairs(n int) (pairs [][2]Event) {
	for i := range n {
		pairs = append(pairs, [2]Event{Event(i % 13 * 5), Event(MaxEvents - 1 - i/13*7)})
	}
	return pairs
}

func (r rule) holds(before func(pair [2]Event) bool) bool { return slices.ContainsFunc(r, before) }

// satisfy drives the solver as the prover does: it is told a rule only when its proposal breaks it.
func satisfy(t *testing.T, s *Solver, rules []rule) bool {
	s.Reset(nil)
	proposed := func(pair [2]Event) bool { return s.Waits(pair[1]).Has(pair[0]) }
	for range 1_000_000 {
		switch s.Propose() {
		case Refuted:
			return false
		case Working:
			continue
		case Proposed:
		}
		broken := slices.IndexFunc(rules, func(r rule) bool { return !r.holds(proposed) })
		if broken < 0 {
			for e := range Event(MaxEvents) {
				require.Equal(t, *s.Waits(e) != Events{}, s.Waiting().Has(e))
				for first := range s.Waits(e).Without(&Events{}) {
					require.False(t, s.Waits(first).Has(e), "the proposal has a pair both ways round")
				}
			}
			return true
		}
		var lits []Lit
		for _, pair := range rules[broken] {
			lits = append(lits, s.Before(pair[0], pair[1]))
		}
		s.Require(append(lits, lits[0])) // a repeated literal is allowed
	}
	require.Fail(t, "the solver does not finish")
	return false
}

// ordering turns the pairs whose bits are set.
func ordering(pairs [][2]Event, turned func(i int) bool) func([2]Event) bool {
	return func(pair [2]Event) bool {
		if i := slices.Index(pairs, pair); i >= 0 {
			return !turned(i)
		}
		return turned(slices.Index(pairs, [2]Event{pair[1], pair[0]}))
	}
}

func TestAgreesWithBruteForce(t *testing.T) {
	var s Solver
	rng, count := rand.New(rand.NewPCG(1, 1)), map[bool]int{}
	for range 600 {
		pairs := somePairs(4 + rng.IntN(6))
		rules := make([]rule, 4*len(pairs))
		for i := range rules {
			rules[i] = randomRule(rng, pairs, min(1+rng.IntN(30), 2+rng.IntN(3)))
		}
		possible := false
		for bits := 0; bits < 1<<len(pairs) && !possible; bits++ {
			before := ordering(pairs, func(i int) bool { return bits>>i&1 != 0 })
			possible = !slices.ContainsFunc(rules, func(r rule) bool { return !r.holds(before) })
		}
		require.Equal(t, possible, satisfy(t, &s, rules), rules)
		count[possible]++
	}
	require.Greater(t, min(count[true], count[false]), 100)
}

// These problems are long enough for clauses to be forgotten. Each is built round an answer, and has few others.
func TestNeverRefutesAPlantedAnswer(t *testing.T) {
	var s Solver
	rng, forgetful := rand.New(rand.NewPCG(2, 2)), 0
	for range 25 {
		pairs, answer := somePairs(44), rng.Uint64()
		before := ordering(pairs, func(i int) bool { return answer>>i&1 != 0 })
		opposite := func(pair [2]Event) bool { return !before(pair) }
		var rules []rule
		for len(rules) < 13*len(pairs) {
			// A rule that the opposite order obeys too gives no hint of the answer.
			if r := randomRule(rng, pairs, 4); r.holds(before) && r.holds(opposite) {
				rules = append(rules, r)
			}
		}
		require.True(t, satisfy(t, &s, rules))
		for _, c := range s.clauses {
			require.True(t, slices.ContainsFunc(s.literals(c.clause), func(l Lit) bool {
				first, then := s.Events(l)
				return before([2]Event{first, then})
			}), "a clause was learnt that does not follow")
		}
		if s.limit > firstLimit {
			forgetful++
		}
	}
	require.Greater(t, forgetful, 3)
}
