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
	"klondike/solver"
	"klondike/solver/analysis"
)

// A Coach follows a game that is played elsewhere. It is told each card that shows, and says what to play next.
type Coach struct {
	game
	limits  solver.Options
	solver  *solver.Solver
	earlier []notation.Game // the record as it was before each entry
	plan    *analysis.Plan  // for the position; nil until Advise has given it
}

// NewCoach takes up a game. If the question has no board, it is a fresh deal of which no card is known yet.
func NewCoach(q Question) (c *Coach, err error) {
	c = &Coach{limits: q.Limits}
	q.Game = q.orFreshDeal()
	c.solver, err = c.prepare(q, someUnseen)
	return c, err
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
	g.Board = &Text{"a fresh deal", notation.Game{Start: p, Rules: g.Rules}.Saved()}
	return g
}

// Saved is the game so far, as a file that --file reads.
func (c *Coach) Saved() string { return c.record.Saved() }

// WasSaved reports whether the game was read from such a file.
func (c *Coach) WasSaved() bool { return c.saved != nil }

// Advise is what the coach has to say of the game as it stands: a plan, unless it must first be told of some card.
// The prompt asks for the next entry.
func (c *Coach) Advise(ctx context.Context, style words.Style) (text, prompt string, err error) {
	if unnamed := c.record.Unnamed(); len(unnamed) > 0 {
		return "", words.AskFor(unnamed), nil
	}
	if c.plan == nil {
		ctx, release := withDeadline(ctx, c.limits)
		defer release()
		plan, err := analysis.Advise(ctx, c.solver, c.position, c.Rules)
		if err != nil {
			return "", "", refusal(err)
		}
		c.plan = &plan
	}
	return style.Coaching(c.position, c.Rules, *c.plan), words.AskAfterPlan(c.afterPlan().Unnamed()), nil
}

// afterPlan is the record with the plan played.
func (c *Coach) afterPlan() notation.Game {
	g := c.record
	if c.plan != nil {
		g.Moves = slices.Concat(g.Moves, c.plan.Moves)
	}
	return g
}

// Enter takes a line of cards and moves, or "undo", or "fix OLD NEW". If it is refused, nothing of it is kept.
func (c *Coach) Enter(line string) error {
	command, rest, _ := strings.Cut(strings.TrimSpace(line)+" ", " ")
	if strings.EqualFold(command, "undo") && rest == "" {
		return c.undo()
	}
	apply := c.follow
	if strings.EqualFold(command, "fix") {
		apply, line = c.fix, rest
	}
	entries, err := notation.ReadEntries(line)
	if err != nil {
		return BadInput(err)
	}
	next, err := apply(entries)
	if err != nil {
		return BadInput(err)
	}
	if len(entries) > 0 {
		c.earlier = append(c.earlier, c.record)
		c.become(next)
	}
	return nil
}

func (c *Coach) become(g notation.Game) {
	c.record, c.plan = g, nil
	c.standAfter(len(g.Moves))
}

// undo takes back an entry or, once there is none, a move of the game that was read. The cards of that stay known.
func (c *Coach) undo() error {
	g := c.record
	if last := len(c.earlier) - 1; last >= 0 {
		g, c.earlier = c.earlier[last], c.earlier[:last]
	} else if len(g.Moves) > 0 {
		g.Moves = g.Moves[:len(g.Moves)-1]
	} else {
		return BadInputf("there is nothing to undo")
	}
	c.become(g)
	return nil
}

// follow plays the moves and names the cards. A card that nothing has asked for says what was played to show it: the
// plan if it comes first, and after a draw another draw.
func (c *Coach) follow(entries []notation.Entry) (g notation.Game, err error) {
	g = c.record
	for i, e := range entries {
		switch waiting := len(g.Unnamed()) > 0; {
		case e.Card == engine.Unseen && waiting:
			return g, fmt.Errorf("%v must wait: first type %s", e.Move, words.Wanted(g.Unnamed()))
		case e.Card == engine.Unseen:
			g, err = played(g, e.Move)
		case waiting:
			err = g.Name(g.Unnamed()[0], e.Card)
		case i == 0:
			g = c.afterPlan()
			g, err = named(g, g.Unnamed(), e.Card)
		default:
			g = drawnOn(g)
			g, err = named(g, g.Unnamed(), e.Card)
		}
		if err != nil {
			return g, err
		}
	}
	return g, nil
}

func played(g notation.Game, m engine.Move) (notation.Game, error) {
	if _, err := g.Position().Play(g.Rules, m); err != nil {
		return g, fmt.Errorf("%v is illegal: %w", m, err)
	}
	g.Moves = append(slices.Clip(g.Moves), m)
	return g, nil
}

// drawnOn is the game after another draw, if its last move was a draw and the stock is not used up.
func drawnOn(g notation.Game) notation.Game {
	if p := g.Position(); p.Stock.Len() > 0 && len(g.Moves) > 0 && g.Moves[len(g.Moves)-1].IsDraw() {
		g.Moves = append(slices.Clip(g.Moves), engine.Draw())
	}
	return g
}

// named is the game with a card at the first of the spots.
func named(g notation.Game, wanted []notation.Spot, card engine.Card) (notation.Game, error) {
	if len(wanted) == 0 {
		return g, fmt.Errorf("%v was not asked for, since no new card shows there", card)
	}
	err := g.Name(wanted[0], card)
	return g, err
}

// fix puts right a card that was mistyped. The right one must be unseen, or else face down, as the last card is when it
// has been worked out from the others.
func (c *Coach) fix(entries []notation.Entry) (notation.Game, error) {
	if len(entries) != 2 || entries[0].Card == engine.Unseen || entries[1].Card == engine.Unseen {
		return c.record, errors.New("fix takes the wrong card and then the right one, as in: fix 8D 8H")
	}
	wrong, right := entries[0].Card, entries[1].Card
	isFaceDown := func(column engine.Column) bool { return slices.Contains(column.Cards()[:column.FaceDown], right) }
	isDrawnLast := slices.Index(c.position.Stock.Cards(), right) == 0
	mayBeDeduced := isDrawnLast || slices.ContainsFunc(c.position.Columns[:], isFaceDown)
	switch where := notation.Whereabouts(&c.position, right); {
	case notation.Whereabouts(&c.position, wrong) == "":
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
