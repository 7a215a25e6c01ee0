package analysis

import (
	"math"
	"slices"

	"klondike/engine"
	"klondike/solver"
	"klondike/solver/internal/player"
	"klondike/solver/internal/sight"
)

// A Ground is the kind of reason that a plan has.
type Ground uint8

// The grounds. Those from KeepsMoreWins on set the plan against its Rival.
const (
	NoPlan        Ground = iota // there are no moves
	KnownWin                    // every card is known, and the plan wins
	NoWinFound                  // the plan only gets cards up
	FreeDraw                    // it ends by drawing unseen cards, and the passes cannot run out
	SafeRaise                   // it ends by raising a card that the columns can do without
	NoOtherPlan                 // the player found no other way to show a card
	Hurried                     // the deadline came before another plan was judged
	KeepsMoreWins               // it wins more of the same layouts
	FinishesMore                // it has the better chance, though not mainly through the layouts that it wins
	LearnedBetter               // it has the better chance by the learned guesses, which decide a blind pass
	MoreCards                   // it has no better chance, but the player plays for cards, and expects more
	CloseCall                   // the two chances are about the same
	SecondLook                  // the player chose it, but judged afresh, the rival has the better chance
)

// Why is the reason for a plan.
type Why struct {
	Ground Ground
	Rival  *Option // the tempting move if that is among the plan's options, or else the next best; nil if there is no other

	Won, RivalWon, Layouts int // the layouts that each plan wins, and how many were tried
}

// Two plans that differ by less than these, in their chances and in the cards that they get up, may differ only by noise.
const clearGap, clearCards = 0.02, 0.2

// justify gives a plan its Options and its Why.
func (f *fairPlayer) justify(plan *Plan, estimate player.Estimate, v sight.View) (err error) {
	if len(plan.Moves) == 0 {
		return nil
	}
	isKnown := len(v.Unseen) <= 1
	wins := isKnown && plan.Score != nil && plan.Score.Verdict == solver.Winnable
	hopes := !isKnown && plan.Score == nil && plan.Loss == nil
	var others []Option
	if wins {
		others, err = f.knownAlternative(plan, v)
	} else if hopes {
		others, err = f.alternatives(plan, estimate, &v)
	}
	plan.Options = slices.Insert(others, 0, Option{Moves: plan.Moves, Chance: plan.Chance})

	why := &plan.Why
	if len(others) > 0 {
		why.Rival = &plan.Options[max(1, slices.IndexFunc(plan.Options, func(o Option) bool { return o.isTempting }))]
	}
	switch {
	case wins:
		why.Ground = KnownWin
	case !hopes:
		why.Ground = NoWinFound
	case plan.costsNothing && plan.Moves[len(plan.Moves)-1].IsDraw():
		why.Ground = FreeDraw
	case plan.costsNothing:
		why.Ground = SafeRaise
	case why.Rival != nil:
		why.compare(estimate, why.Rival.estimate, v.WithoutIdleLimit().Rules)
	case plan.Rough:
		why.Ground = Hurried
	default:
		why.Ground = NoOtherPlan
	}
	return err
}

// compare says what sets the chosen plan's estimate apart from its rival's.
func (w *Why) compare(chosen, rival player.Estimate, r engine.Rules) {
	w.Won, w.Layouts = chosen.Layouts()
	var rivalLayouts int
	w.RivalWon, rivalLayouts = rival.Layouts()
	gap := chosen.Chance - rival.Chance
	switch {
	case gap < clearGap && r.Passes > 0 && engine.DeckSize*(chosen.Score()-rival.Score()) >= clearCards:
		w.Ground = MoreCards
	case math.Abs(gap) < clearGap:
		w.Ground = CloseCall
	case gap < 0:
		w.Ground = SecondLook
	case chosen.Blind || w.Layouts != rivalLayouts:
		w.Ground = LearnedBetter
	case w.Won > 0 && chosen.Chance*(1-float64(w.RivalWon)/float64(w.Won)) >= gap/2: // the lost layouts make half of the gap
		w.Ground = KeepsMoreWins
	default:
		w.Ground = FinishesMore
	}
}
