package proof

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"klondike/engine"
)

// A Failure is a line of a proof that does not hold for the game.
type Failure struct {
	Claim int // its number among the lines, from 1
	Why   error
}

func (f *Failure) Error() string {
	return fmt.Sprintf("claim %d of the proof does not hold: %v", f.Claim, f.Why)
}

// Check is nil only if the proof holds for the position. The error is a *Failure, unless the rules or the position are not
// valid, or the context has ended.
func (p *Proof) Check(ctx context.Context, position *engine.Position, rules engine.Rules) error {
	if err := cmp.Or(rules.Validate(), position.Validate()); err != nil {
		return err
	}
	return NewGame(position, rules, p.AtMost).Check(ctx, p.Lines)
}

// Check is nil only if every line holds, and the last has no orders.
func (g *Game) Check(ctx context.Context, lines []Line) error {
	var supposed supposition
	for i := range lines {
		var err error
		switch line := &lines[i]; {
		case ctx.Err() != nil:
			return ctx.Err()
		case slices.ContainsFunc(line.Orders, isMalformed):
			err = errors.New("an order must be of two different events")
		case line.Kind == Consequence:
			err = supposed.follows(line, lines[:i])
		default:
			err = g.Holds(line)
		}
		if err != nil {
			return &Failure{i + 1, err}
		}
	}
	if len(lines) == 0 || len(lines[len(lines)-1].Orders) > 0 {
		return &Failure{len(lines), errors.New("it is the last, so it must hold always, whatever the order of events")}
	}
	return nil
}

func isMalformed(o Order) bool { return o.First == o.Then || max(o.First, o.Then) > Goal }

// Holds checks a Case or a Lock.
func (g *Game) Holds(line *Line) error {
	for _, o := range line.Orders {
		if !g.HasEvent(o.First) || !g.HasEvent(o.Then) {
			return fmt.Errorf("%v is not about two events of this game", o)
		}
	}
	if line.Kind == Lock {
		return g.checkLock(line)
	}
	return g.checkCase(line)
}

// A supposition is a set of orders: for each event, a bit for every event that comes after it.
type supposition [Goal + 1][Goal/64 + 1]uint64

func (s *supposition) add(o Order)        { s[o.First][o.Then/64] |= 1 << (o.Then % 64) }
func (s *supposition) lacks(o Order) bool { return s[o.First][o.Then/64]&(1<<(o.Then%64)) == 0 }

// follows checks a Consequence. Suppose that a game reaches the goal with the line's orders. If it has all but one of the
// orders of an earlier line, it must have that one the other way round, so suppose that too. If it has all of them, there
// is no such game.
func (s *supposition) follows(line *Line, earlier []Line) error {
	clear(s[:])
	for _, o := range line.Orders {
		s.add(o)
	}
	for _, number := range line.By {
		if number < 1 || number > len(earlier) {
			return fmt.Errorf("%d is not an earlier claim", number)
		}
		orders := earlier[number-1].Orders
		open := slices.IndexFunc(orders, s.lacks)
		if open < 0 {
			return nil
		}
		if slices.ContainsFunc(orders[open+1:], s.lacks) {
			return fmt.Errorf("claim %d has more than one order that is not yet known", number)
		}
		s.add(Order{orders[open].Then, orders[open].First})
	}
	return errors.New("the claims that it names do not rule it out")
}
