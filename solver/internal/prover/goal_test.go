package prover

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"klondike/engine"
	"klondike/engine/notation"
	"klondike/solver/internal/packed"
	"klondike/solver/internal/referee"
)

func (c clause) speaksOfScoring() bool {
	return slices.ContainsFunc(c, func(l precedence) bool { return l.first == eventOf(scoring) })
}

// The goal is at or just under the ceiling, where the last few cards are hardest to get up.
func TestNoLineEscapesAJamUnderALowerGoal(t *testing.T) {
	a, clauses, aboutScoring := newAuditor(t, 9), 0, 0
	for range 4000 * *effort {
		rules := referee.AnyRules(a.roll)
		rules.WorryBack = a.roll(4) > 0
		if !a.load(referee.Small(a.roll, rules, referee.Pick(a.roll, 20, 26, 34, 44)), a.anyCuts()) {
			continue
		}
		a.deal.Goal = a.deal.Ceiling() - packed.Goal(a.roll(6))
		if a.deal.Goal <= a.deal.Start.Score() {
			continue
		}
		check := a.escapes(300)
		a.prove(30, a.roll(2)*a.roll(8), func(c clause) {
			clauses++
			if c.speaksOfScoring() {
				aboutScoring++
			}
			check(c)
		})
	}
	t.Log(clauses, "clauses,", aboutScoring, "of them about scoring")
	require.Greater(t, clauses, 4000)
	require.Greater(t, aboutScoring, 30)
}

// strayToScore is a stray attempt that ends by meeting the highest goal that it has a snapshot for, unless it wins.
func (a *auditor) strayToScore() (steps []packed.Step) {
	p := a.prover
	p.Start(&a.deal, false)
	if a.stray(); p.attempt.out == packed.Deck {
		return nil
	}
	for a.deal.Goal = packed.Goal(p.attempt.up.Len()); !p.meetsGoal(&p.attempt.past); {
		a.deal.Goal--
	}
	p.play()
	return p.appendSteps(nil)
}

// Few games have a lock in them, so this stays a while near any that has.
func TestAnAttemptThatScoresHasALineOrALockThatNoLineEscapes(t *testing.T) {
	a, lastSteps := newAuditor(t, 10), map[bool]int{}
	p := a.prover
	p.locks = new(lockMemory)
	explore := func(g referee.Game, tries int) (found bool) {
		for ; tries > 0 && a.load(g.Nudged(a.roll), 0); tries-- {
			steps := a.strayToScore()
			if _, locked := p.holds(lock{}.with(&a.deal, steps)); locked {
				l := p.findLock(steps)
				lastSteps[l[len(l)-1].step == scoring]++
				found, g = true, a.game
				a.escapes(1000)(a.spell(p.blameLock(l)))
			} else if steps != nil {
				require.True(t, p.findLine(), "%v\n%v", steps, a.game)
				require.GreaterOrEqual(t, a.deal.ScoreOf(p.line), a.deal.Goal)
			}
		}
		return found
	}
	for _, board := range []string{ // near these, a lock often ends in scoring, which is far rarer still
		"6C 7D JH 4S/Waste: 6S KC 9C 8C 7C/Stock: 9S KD TD/7S KS KH 8S QD 5S JD TS JC QC/QH TC JS/9D QS 8D",
		"5C 6D 9H 9S/Waste: JC 9C 8D/Stock: QS JH TD/TS 9D QH KC QD JS 8C KS TH/KH 6C QC JD KD 7D 7C/TC",
	} {
		reader := notation.Reader{Rules: engine.Rules{Draw: 1, FaceUp: true, WorryBack: true}}
		position, err := reader.Position(strings.NewReader("Foundations: " + strings.ReplaceAll(board+"/-/-/-/-", "/", "\n")))
		require.NoError(t, err)
		for range 40 {
			explore(referee.Game{Position: position, Rules: reader.Rules}, 5)
		}
	}
	for range 2000 * *effort {
		rules := engine.Rules{Draw: 1, FaceUp: a.roll(2) == 0, WorryBack: true}
		if explore(referee.Small(a.roll, rules, referee.Pick(a.roll, 26, 34, 44)), 1) {
			explore(a.game, 20)
		}
	}
	t.Log(lastSteps[true], "locks end in scoring, and", lastSteps[false], "before it")
	require.Greater(t, min(lastSteps[true], lastSteps[false]), 5)
}
