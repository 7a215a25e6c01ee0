package answer

import (
	"context"
	"strings"

	"klondike/cmd/internal/answer/words"
	"klondike/engine"
	"klondike/solver"
)

// A Playback is some moves, with the board after each.
type Playback struct {
	game
	tallyJSON          // empty for given moves
	Moves     []string `json:"moves"`
	Boards    []string `json:"boards"`

	moves []engine.Move
}

// Replay plays the given moves or, if they are nil, a short win.
func Replay(ctx context.Context, q Question, moves *Text) (a Playback, err error) {
	err = a.search(ctx, q, everyCard, func(ctx context.Context, s *solver.Solver) (err error) {
		if moves != nil {
			a.moves, err = a.readPlayed(moves)
			return err
		}
		win, err := a.solve(ctx, s, 0)
		a.moves, a.Verdict, a.Reason = win.line(), &win.Verdict, win.Reason
		return err
	})
	a.Moves, a.Boards = names(a.moves), make([]string, len(a.moves))
	p := a.position
	for i, m := range a.moves {
		p, _ = p.Play(a.Rules, m)
		a.Boards[i] = boardText(p, a.Rules)
	}
	return a, err
}

// HasFrames is false if a win was wanted and not found.
func (a Playback) HasFrames() bool { return a.Verdict == nil || *a.Verdict == solver.Winnable }

// Frames is the start, and a picture for each move.
func (a Playback) Frames(style words.Style) []string {
	frames := style.Frames(a.position, a.Rules, a.moves)
	frames[0] = a.heading() + frames[0]
	return frames
}

// Text is all the frames, or the reason that there are none.
func (a Playback) Text(style words.Style) string {
	if a.HasFrames() {
		return strings.Join(a.Frames(style), "\n")
	}
	return a.heading() + style.Ruling(*a.Verdict, a.Reason, nil) + "There is no win to replay.\n"
}
