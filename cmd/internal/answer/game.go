package answer

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"klondike/cmd/internal/answer/words"
	"klondike/engine"
	"klondike/engine/notation"
	"klondike/engine/numbering"
	"klondike/engine/record"
	"klondike/solver"
	"klondike/solver/analysis"
)

// A Game names the position that a request is about.
type Game struct {
	Seed      string
	Numbering string
	Board     *Text // in place of a seed
	After     *Text // moves to play first, if any
	Rules     engine.Rules
	Given     []engine.RuleName // those of the rules that were asked for; a board of ours brings the others

	MovesFormat notation.MoveFormat // of every list of moves, where its text leaves a doubt; may be empty
}

// A Question is a game, with the limits on the search for its answer. The timeout is for the whole answer.
type Question struct {
	Game
	Limits solver.Options
}

// A game is a Game that has been read. Every answer about one starts with it, and so with its keys.
type game struct {
	Seed      *string      `json:"seed"`
	Numbering *string      `json:"numbering"`
	Line      int64        `json:"line,omitempty"`  // in a list of many deals
	After     []string     `json:"after,omitempty"` // the moves that led from the seed or board to this position
	Deal      *string      `json:"deal"`
	Board     string       `json:"board,omitempty"` // if the one-line form cannot hold the position
	Rules     engine.Rules `json:"rules"`

	record   record.Game     // from the seed or board to the position
	position engine.Position // as it lies under the rules
	origin   string          // the name of its board, if it has no seed
	saved    *Text           // its board, if that is a saved game
	notes    []string

	movesFormat notation.MoveFormat
}

// Notes are remarks on what was asked, a line each, to be shown apart from the answer.
func (g game) Notes() []string { return g.notes }

// load reads a game, and goes to the end of its moves.
func (g *game) load(request Game, cards knownCards) error {
	g.Rules, g.movesFormat = request.Rules, request.MovesFormat
	if err := g.Rules.Validate(); err != nil {
		return BadInput(err)
	}
	if err := g.readStart(request, cards); err != nil {
		return err
	}
	if request.After != nil && !g.isSavedAs(request.After) { // a saved game's moves are played once
		if _, err := g.readMoves(request.After); err != nil {
			return err
		}
	}
	g.goTo(len(g.record.Moves))
	if cards == everyCard && g.hasUnseen() {
		return request.Board.blame(errors.New("the game has unseen cards, but here every card must be known; " +
			"only hint, coach and explain take those"))
	}
	return nil
}

// goTo makes the position the one after so many moves of the record.
func (g *game) goTo(moves int) {
	g.After, g.position = names(g.record.Moves[:moves]), positionAfter(g.record, moves)
	g.writePosition()
}

func positionAfter(g record.Game, moves int) engine.Position {
	g.Moves = g.Moves[:moves]
	return g.Position()
}

// movesSoFar is the moves that led to the position.
func (g *game) movesSoFar() []engine.Move { return g.record.Moves[:len(g.After)] }

// isStarted reports whether the seed or the board has been read.
func (g *game) isStarted() bool { return g.record.Rules != engine.Rules{} }

func (g *game) hasUnseen() bool { return g.position.Validate() != nil }

// search loads a question's game, and calls work with a solver. The timeout covers all of that work.
func (g *game) search(ctx context.Context, q Question, cards knownCards, work func(context.Context, *solver.Solver) error) error {
	if err := cmp.Or(CheckLimits(q.Limits), g.load(q.Game, cards)); err != nil {
		return err
	}
	ctx, release := WithDeadline(ctx, q.Limits)
	defer release()
	return work(ctx, solver.New(q.Limits))
}

// drawsShow is how much of a draw the game's player is shown. One who has named the top card of a draw, and not a card
// under it, is taken to see only top cards.
func (g *game) drawsShow() analysis.Sight {
	p := g.record.Start.Under(g.Rules)
	for _, m := range g.record.Moves {
		shown := p.Shows(g.Rules, m)
		if slices.Contains(shown, engine.Unseen) && shown[len(shown)-1] != engine.Unseen {
			return analysis.TopCards
		}
		_ = p.Apply(g.Rules, m) // a record's moves are legal
	}
	return analysis.WholeDraws
}

func (g *game) readStart(request Game, cards knownCards) error {
	if request.Board != nil {
		return g.readBoard(request.Board, request.Given, cards)
	}
	seed, err := numbering.ParseSeed(request.Numbering, request.Seed)
	if err == nil {
		g.deal(seed)
	}
	return BadInput(err)
}

func (g *game) deal(seed numbering.Seed) {
	g.Seed, g.Numbering, g.position = new(seed.String()), new(seed.Numbering()), seed.Deal()
	g.record = record.Game{Start: g.position, Rules: g.Rules}
}

// writePosition puts the position under the key that can hold it.
func (g *game) writePosition() {
	g.Deal, g.Board = nil, ""
	if line, err := notation.Write(notation.Line, g.position, g.Rules); err == nil {
		g.Deal = &line
	} else {
		g.Board = boardText(g.position, g.Rules)
	}
}

// heading names the game and its rules.
func (g *game) heading() string {
	name := "Position from " + words.OneLine(g.origin)
	if g.Seed != nil {
		name = fmt.Sprintf("Seed %s (%s)", *g.Seed, *g.Numbering)
	}
	if len(g.After) > 0 {
		name += " after " + words.Count(len(g.After), "move")
	}
	return name + "\n" + words.Rules(g.Rules)
}

func boardText(p engine.Position, r engine.Rules) string {
	text, _ := notation.Write(notation.Board, p, r) // which holds any position
	return text
}

// names is the moves or cards as JSON has them. It is never nil, which would be written as null.
func names[T fmt.Stringer](all []T) []string {
	list := make([]string, len(all))
	for i, one := range all {
		list[i] = one.String()
	}
	return list
}
