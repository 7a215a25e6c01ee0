package answer

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"strings"

	"klondike/engine"
	"klondike/solver"
)

// Evidence is what a row's moves and proof have been checked to show.
type Evidence struct {
	HasLine bool
	Cards   int // up at the end of the line
	IsLost  bool
}

// IsWon reports whether the line wins.
func (e Evidence) IsWon() bool { return e.HasLine && e.Cards == engine.DeckSize }

// A claimedRow is a game with what is said of it. Any other key is passed over.
type claimedRow struct {
	Seed      json.RawMessage `json:"seed"`
	Numbering string          `json:"numbering"`
	Deal      json.RawMessage `json:"deal"`
	Board     string          `json:"board"`
	After     *MoveList       `json:"after"`
	Rules     json.RawMessage `json:"rules"`

	Moves   *MoveList       `json:"moves"`
	Proof   string          `json:"proof"`
	Verdict solver.Verdict  `json:"verdict"`
	Won     *bool           `json:"won"`
	Score   json.RawMessage `json:"score"`
}

// CheckRow checks one JSON object about a game. If what it shows is wrong, or is not what it says, the error is unmet. Given has
// the rules and the numbering for a row that has none.
func CheckRow(ctx context.Context, text string, given Game) (e Evidence, err error) {
	var row claimedRow
	var g game
	if err := json.Unmarshal([]byte(text), &row); err != nil {
		return e, BadInputf("it is no JSON object about a game, on one line: %s", strings.TrimPrefix(err.Error(), "json: "))
	}
	if err := row.load(&g, text, given); err != nil {
		return e, err
	}
	if row.Proof != "" {
		_, err := g.checkProof(ctx, &Text{Name: "its proof", Content: row.Proof})
		if err != nil {
			return e, cmp.Or(ctx.Err(), unmetf("%v", err))
		}
		e.IsLost = true
	}
	var score scoreJSON
	hasScore := json.Unmarshal(row.Score, &score) == nil && score.Moves != nil // another program's may be a mere number
	moves := row.Moves
	if hasScore && (moves == nil || *moves == "") {
		moves = new(MoveList(strings.Join(score.Moves, "\n")))
	}
	// A row of ours with no win has an empty list. That is a line only if somebody is said to have played it.
	e.HasLine = moves != nil && (*moves != "" || hasScore || row.Won != nil || g.position.Won())
	if e.HasLine {
		if _, err := g.readMoves(moves.Text("its moves")); err != nil {
			return e, unmetf("%v", err)
		}
		e.Cards = new(g.record.Position()).CardsUp()
	}
	if hasScore && score.Cards != e.Cards {
		return e, unmetf("its score is %d, but its moves get %d cards up", score.Cards, e.Cards)
	}
	return e, row.agreesWith(e)
}

func (row *claimedRow) agreesWith(e Evidence) error {
	// A player's moves may fail to win a winnable game. With no player, they are all that the verdict has to show.
	isSaidWon := row.Verdict == solver.Winnable && row.Won == nil || row.Won != nil && *row.Won
	switch {
	case e.IsLost && (row.Verdict == solver.Winnable || isSaidWon):
		return unmetf("it says that the game can be won, but its proof shows that it cannot")
	case e.IsWon() && (row.Verdict == solver.Unwinnable || row.Won != nil && !*row.Won):
		return unmetf("it says that the game is not won, but its moves win")
	case isSaidWon && e.HasLine && !e.IsWon():
		return unmetf("it says that the game is won, but its moves get only %d cards up", e.Cards)
	}
	return nil
}

// load reads the row's game. Its rules may stand under "rules" or beside the other keys, as in a request.
func (row *claimedRow) load(g *game, text string, given Game) error {
	request := given
	request.Numbering, request.After = cmp.Or(row.Numbering, given.Numbering), row.After.Text("after")
	stated := row.Rules
	if isNull(stated) {
		stated = json.RawMessage(text)
	}
	var deal string
	if err := errors.Join(json.Unmarshal(stated, &request.Rules), unmarshalUnlessNull(row.Deal, &deal)); err != nil {
		return BadInputf("its rules or its deal have the wrong type: %s", strings.TrimPrefix(err.Error(), "json: "))
	}
	if request.Rules.With(given.Rules, given.Given) != request.Rules {
		return unmetf("it has other rules than those given: %v", request.Rules)
	}
	if !isNull(row.Rules) {
		request.Given = engine.RuleNames()
	}

	position := cmp.Or(deal, row.Board)
	switch {
	case !isNull(row.Seed):
		request.Seed = strings.Trim(string(row.Seed), `"`)
	case position == "":
		return BadInputf(`it names no game: a row needs a "seed", a "deal" or a "board"`)
	default:
		request.Board = &Text{Name: "its board", Content: position}
		if row.Deal != nil { // as in all our answers, whose position is the one after any moves
			request.After = nil
		}
	}
	if err := g.load(request, everyCard); err != nil {
		return err
	}
	if request.Seed == "" || position == "" || position == g.Board || g.Deal != nil && position == *g.Deal {
		return nil
	}
	var other game
	request.Seed, request.After, request.Board = "", nil, &Text{Name: "its board", Content: position}
	if err := other.load(request, everyCard); err != nil || other.position != g.position {
		return cmp.Or(err, unmetf("its seed and its deal are not the same game"))
	}
	return nil
}

func isNull(value json.RawMessage) bool { return value == nil || string(value) == "null" }

func unmarshalUnlessNull(value json.RawMessage, text *string) error {
	if isNull(value) {
		return nil
	}
	return json.Unmarshal(value, text)
}
