package answer

import (
	"context"
	"strings"

	"klondike/cmd/internal/answer/words"
	"klondike/engine"
	"klondike/solver"
)

// A ReplayRequest asks for the boards that a game goes through.
type ReplayRequest struct {
	Question
	Moves *Text // if nil, the solver's win
}

// A Playback is some moves, with the board after each.
type Playback struct {
	game
	tallyJSON          // empty for given moves
	Moves     []string `json:"moves"`
	Boards    []string `json:"boards"`

	moves []engine.Move
}

// Replay plays the given moves, or a short win.
func Replay(ctx context.Context, r ReplayRequest) (a Playback, err error) {
	s, err := a.prepare(r.Question, everyCard)
	if err != nil {
		return a, err
	}
	if r.Moves != nil {
		a.moves, err = a.readPlayed(r.Moves)
	} else {
		ctx, release := withDeadline(ctx, r.Limits)
		defer release()
		var result solver.Result
		result, err = a.solveShort(ctx, s)
		a.moves, a.Verdict, a.Reason = result.Moves, &result.Verdict, result.Reason
	}
	if err != nil {
		return a, err
	}
	a.Moves, a.Boards = names(a.moves), make([]string, len(a.moves))
	p := a.position
	for i, m := range a.moves {
		p, _ = p.Play(a.Rules, m)
		a.Boards[i] = boardText(p, a.Rules)
	}
	return a, nil
}

// Frames is the start, and a picture for each move. There are none if a win was wanted and not found.
func (a Playback) Frames(style words.Style) []string {
	if a.Verdict != nil && *a.Verdict != solver.Winnable {
		return nil
	}
	frames := style.Frames(a.position, a.Rules, a.moves)
	frames[0] = a.heading() + frames[0]
	return frames
}

// Text is all the frames, or the reason that there are none.
func (a Playback) Text(style words.Style) string {
	if frames := a.Frames(style); frames != nil {
		return strings.Join(frames, "\n")
	}
	return a.heading() + style.Result(solver.Result{Verdict: *a.Verdict, Reason: a.Reason}) + "There is no win to replay.\n"
}
