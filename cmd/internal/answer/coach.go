package answer

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"klondike/cmd/internal/answer/words"
	"klondike/engine"
	"klondike/engine/notation"
	"klondike/engine/record"
	"klondike/solver"
	"klondike/solver/analysis"
)

// A Coach follows a game that is played elsewhere. It is told each card that shows, and says what to play next.
type Coach struct {
	game
	limits  solver.Options
	solver  *solver.Solver
	open    []record.Spot  // as in a telling
	earlier []telling      // the game as it was before each entry
	remarks remarks        // of the saved game that was read
	plan    *analysis.Plan // for the position; nil until Advise has given it
}

// NewCoach takes up a game. If the question has no board, it is a fresh deal of which no card is known yet.
func NewCoach(q Question) (c *Coach, err error) {
	c = &Coach{limits: q.Limits}
	q.Game = q.orFreshDeal()
	c.solver, err = c.prepare(q, someUnseen)
	if err != nil {
		return c, err
	}
	c.open = justPlayed(c.record).needed().open
	if c.WasSaved() {
		c.remarks = remarksIn(q.Board.Content)
	}
	return c, nil
}

// orFreshDeal is the game with its own board, or else with that of a deal in which no card is known.
func (g Game) orFreshDeal() Game {
	if g.Board != nil {
		return g
	}
	var p engine.Position
	unseen := func(cards int) engine.Pile { return engine.NewPile(make([]engine.Card, cards)...) }
	p.Stock = unseen(engine.StockSize)
	for i := range p.Columns {
		p.Columns[i] = engine.Column{Pile: unseen(i + 1), FaceDown: i}
	}
	g.Board = &Text{"a fresh deal", notation.WriteSaved(record.Game{Start: p, Rules: g.Rules})}
	return g
}

// Saved is the game so far, as a file that --file reads. It has the comments of the saved game that it was read from.
func (c *Coach) Saved() string { return c.remarks.around(c.record) }

// WasSaved reports whether the game was read from such a file.
func (c *Coach) WasSaved() bool { return c.saved != nil }

// Advise is what the coach has to say of the game as it stands: a plan, unless it must first be told of some card.
// The prompt asks for the next entry.
func (c *Coach) Advise(ctx context.Context, style words.Style) (text, prompt string, err error) {
	if t := c.told(); t.isWaiting() {
		return "", words.AskFor(t.wanted()), nil
	}
	if c.plan == nil {
		ctx, release := withDeadline(ctx, c.limits)
		defer release()
		plan, err := c.drawsShow().Advise(ctx, c.solver, c.position, c.Rules)
		if err != nil {
			return "", "", refusal(err)
		}
		c.plan = &plan
	}
	return style.Coaching(c.position, c.Rules, *c.plan), words.AskAfterPlan(c.afterPlan().wanted()), nil
}

// planned is the moves of the plan, if one has been given.
func (c *Coach) planned() []engine.Move {
	if c.plan == nil {
		return nil
	}
	return c.plan.Moves
}

func (c *Coach) told() telling { return telling{c.record, c.open} }

// afterPlan is the game with the plan played.
func (c *Coach) afterPlan() telling {
	t := c.told()
	t.playUntold(c.planned())
	return t
}

// Enter takes a line of cards and moves, or "undo", or "fix OLD NEW". If it is refused, nothing of it is kept.
func (c *Coach) Enter(line string) error {
	command, rest, _ := strings.Cut(strings.TrimSpace(line)+" ", " ")
	if strings.EqualFold(command, "undo") && rest == "" {
		return c.undo()
	}
	isFix := strings.EqualFold(command, "fix")
	if isFix {
		line = rest
	}
	entries, err := notation.ReadEntries(line)
	next := c.told()
	switch {
	case err != nil:
	case isFix:
		next.Game, err = c.fix(entries)
	case len(entries) == 0:
		return nil
	default:
		next, err = next.follow(entries, c.planned())
	}
	if err != nil {
		return BadInput(err)
	}
	c.earlier = append(c.earlier, c.told())
	c.become(next)
	return nil
}

func (c *Coach) become(t telling) {
	c.record, c.open, c.plan = t.Game, t.open, nil
	c.standAfter(len(t.Moves))
	c.remarks.cutTo(len(t.Moves))
}

// undo takes back an entry or, once there is none, a move of the game that was read. The cards of that stay known.
func (c *Coach) undo() error {
	t := c.told()
	if last := len(c.earlier) - 1; last >= 0 {
		t, c.earlier = c.earlier[last], c.earlier[:last]
	} else if len(t.Moves) > 0 {
		t.Moves = t.Moves[:len(t.Moves)-1]
		t = justPlayed(t.Game).needed()
	} else {
		return BadInputf("there is nothing to undo")
	}
	c.become(t)
	return nil
}

// fix puts right a card that was mistyped. The right one must be unseen, or else face down, as the last card is when it
// has been worked out from the others.
func (c *Coach) fix(entries []notation.Entry) (record.Game, error) {
	if len(entries) != 2 || entries[0].Card == engine.Unseen || entries[1].Card == engine.Unseen {
		return c.record, errors.New("fix takes the wrong card and then the right one, as in: fix 8D 8H")
	}
	wrong, right := entries[0].Card, entries[1].Card
	isFaceDown := func(column engine.Column) bool { return slices.Contains(column.Cards()[:column.FaceDown], right) }
	isDrawnLast := slices.Index(c.position.Stock.Cards(), right) == 0
	mayBeDeduced := isDrawnLast || slices.ContainsFunc(c.position.Columns[:], isFaceDown)
	switch where := record.Whereabouts(&c.position, right); {
	case record.Whereabouts(&c.position, wrong) == "":
		return c.record, fmt.Errorf("%v has not been seen: fix takes the wrong card first", wrong)
	case where != "" && (c.hasUnseen() || !mayBeDeduced):
		return c.record, fmt.Errorf("%v has been seen already, and is %s", right, where)
	}
	g, err := c.record.Swapped(wrong, right)
	if err != nil {
		return g, fmt.Errorf("with %v for %v, %w; undo back to before that move first", right, wrong, err)
	}
	return g, nil
}
