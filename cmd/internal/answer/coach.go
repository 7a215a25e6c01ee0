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
	typed   typedGame
	earlier []typedGame    // the game as it was before each entry
	remarks remarks        // of the saved game that was read
	plan    *analysis.Plan // for the position; nil until Advise has given it
}

// NewCoach takes up a game, under limits that have been checked. With no board, it is a fresh deal of which no card is known.
func NewCoach(q Question) (*Coach, error) {
	c := &Coach{limits: q.Limits, solver: solver.New(q.Limits)}
	q.Game = q.orFreshDeal()
	if err := c.load(q.Game, someUnseen); err != nil {
		return c, err
	}
	c.typed = justPlayed(c.record).skippingCovered()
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
	g.Board = &Text{Name: "a fresh deal", Content: notation.WriteSaved(record.Game{Start: p, Rules: g.Rules})}
	return g
}

// Saved is the game so far, as a file that --file reads. It has the comments of the saved game that it was read from.
func (c *Coach) Saved() string { return c.remarks.around(c.record) }

// WasSaved reports whether the game was read from such a file.
func (c *Coach) WasSaved() bool { return c.saved != nil }

// Advise is what the coach has to say of the game as it stands: a plan, unless it must first be told of some card.
// The prompt asks for the next entry.
func (c *Coach) Advise(ctx context.Context, style words.Style) (text, prompt string, err error) {
	if c.typed.isWaiting() {
		return "", "Type " + c.typed.wanted() + ": ", nil
	}
	if c.plan == nil {
		ctx, release := WithDeadline(ctx, c.limits)
		defer release()
		plan, err := c.drawsShow().Advise(ctx, c.solver, c.position, c.Rules)
		if err != nil {
			return "", "", fromSolver(err)
		}
		c.plan = &plan
	}
	prompt = "Type any moves that you play, or quit: "
	if wanted := c.afterPlan().wanted(); wanted != "" {
		prompt = "Then type " + wanted + ": "
	}
	return style.Coaching(c.position, c.Rules, *c.plan), prompt, nil
}

// Why is the reason for the plan that Advise gave, and the next best plans.
func (c *Coach) Why(style words.Style) string {
	if c.plan == nil {
		return "There is no plan until you have typed " + c.typed.wanted() + ".\n"
	}
	return style.Why(c.position, c.Rules, *c.plan) + "\n" + style.Options(c.position, c.Rules, *c.plan)
}

// afterPlan is the game with the plan played. There must be one.
func (c *Coach) afterPlan() typedGame {
	t := c.typed
	t.playLegal(c.plan.Moves...)
	return t
}

// Enter takes a line of cards and moves, or "undo", or "fix OLD NEW". If it is refused, nothing of it is kept.
func (c *Coach) Enter(line string) error {
	command, rest, _ := strings.Cut(strings.TrimSpace(line), " ")
	if strings.EqualFold(command, "undo") && rest == "" {
		return c.undo()
	}
	isFix := strings.EqualFold(command, "fix")
	if isFix {
		line = rest
	}
	entries, err := notation.ReadEntries(line)
	changed := c.typed
	switch {
	case err != nil:
	case isFix:
		changed.Game, err = c.fix(entries)
	case len(entries) == 0:
		return nil
	case c.plan == nil:
		err = changed.follow(entries, nil)
	default:
		err = changed.follow(entries, c.plan.Moves)
	}
	if err == nil {
		c.earlier = append(c.earlier, c.typed)
		c.become(changed)
	}
	return BadInput(err)
}

func (c *Coach) become(t typedGame) {
	c.typed, c.record, c.plan = t, t.Game, nil
	c.goTo(len(t.Moves))
	c.remarks.cutTo(len(t.Moves))
}

// undo takes back an entry or, once there is none, a move of the game that was read. The cards that it showed stay known.
func (c *Coach) undo() error {
	switch g, last := c.record, len(c.earlier)-1; {
	case last >= 0:
		c.become(c.earlier[last])
		c.earlier = c.earlier[:last]
	case len(g.Moves) > 0:
		g.Moves = g.Moves[:len(g.Moves)-1]
		c.become(justPlayed(g).skippingCovered())
	default:
		return BadInputf("there is nothing to undo")
	}
	return nil
}

// fix puts right a card that was mistyped. The right one must not have been seen. It may have a place all the same: once
// 51 cards are typed the last is worked out, so if 8H was typed as 8D, then 8H has been put in the one hidden place left.
func (c *Coach) fix(entries []notation.Entry) (record.Game, error) {
	if len(entries) != 2 || entries[0].Card == engine.Unseen || entries[1].Card == engine.Unseen {
		return c.record, errors.New("fix takes the wrong card and then the right one, as in: fix 8D 8H")
	}
	wrong, right := entries[0].Card, entries[1].Card
	isFaceDown := func(column engine.Column) bool { return slices.Contains(column.Cards()[:column.FaceDown], right) }
	isDrawnLast := slices.Index(c.position.Stock.Cards(), right) == 0
	isHidden := isDrawnLast || slices.ContainsFunc(c.position.Columns[:], isFaceDown)
	switch where := record.Whereabouts(&c.position, right); {
	case record.Whereabouts(&c.position, wrong) == "":
		return c.record, fmt.Errorf("%v has not been seen: fix takes the wrong card first", wrong)
	case where != "" && (c.hasUnseen() || !isHidden):
		return c.record, fmt.Errorf("%v has been seen already, and is %s", right, where)
	}
	g, err := c.record.Swapped(wrong, right)
	if err != nil {
		return g, fmt.Errorf("with %v for %v, %w; undo back to before that move first", right, wrong, err)
	}
	return g, nil
}
