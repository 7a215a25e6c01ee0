package main

import (
	"context"
	"errors"
	"strconv"

	"klondike/engine"
	"klondike/engine/numbering"
	"klondike/solver"
	"klondike/solver/internal/dealer"
	"klondike/solver/internal/player"
	"klondike/solver/internal/player/hunch"
)

// practice is a tenth of the full effort, since more games teach more than better ones do.
var practice = player.Effort{States: 200, Shortlist: 12, Round: 12, Layouts: 48, Gain: 2e-5, Nodes: 500, Repairs: 500}

// A game is the record of one game of self-play.
type game struct {
	turns      []turn
	closeCalls []closeCall
	won, score float64 // 1 or 0, and the share of the deck that got up; both are guesses if it was not played out

	blind, seen *claim // in place of the turns, when calibrating
}

// A turn is one decision.
type turn struct {
	chosen   []hunch.Feature
	blind    bool
	tried    []lesson // each candidate's share of the layouts, if there was a choice
	winnable float64  // the share of the layouts that some candidate won
	kept     float64  // the share of those that the chosen one won
}

// A stage is what the games are played for.
type stage uint8

const (
	learning    stage = iota // from how they end
	adjusting                // from looking ahead at each close call
	calibrating              // at the full effort
)

// A worker plays one game at a time.
type worker struct {
	player player.Player
	solver *solver.Solver
	stage  stage
}

func newWorker(m hunch.Model, s stage) *worker {
	return &worker{player.Player{Model: m}, solver.New(solver.Options{Workers: 1}), s}
}

func (w *worker) play(seed int, r engine.Rules, playsOut bool) (g game, _ error) {
	w.player.Effort = practice
	if w.stage == calibrating {
		w.player.Effort = player.Full
	} else if !playsOut {
		w.player.Effort.Shortlist = 1 // so that no layout is tried
	}
	deal, err := numbering.Deal(numbering.Default, strconv.Itoa(seed))
	if err != nil {
		return g, err
	}
	d, err := dealer.New(deal, r, false)
	for err == nil {
		var decision player.Decision
		view := d.View()
		if len(view.Unseen) > 1 {
			decision, err = w.player.Decide(context.Background(), &view)
		}
		switch {
		case err != nil:
			return g, err
		case decision.Moves == nil: // no card is left to show, so the solver finishes
			return g, w.finish(&g, view.Laid(view.Unseen), r)
		case !playsOut && !decision.Blind:
			const layouts = 8
			best := decision.Candidates[0]
			g.won, g.score = w.player.WinnableAfter(best, layouts)*best.Guesses[hunch.WinIfWinnable], best.Guesses[hunch.ScoreIfLost]
			return g, nil
		case w.stage == calibrating:
			err = w.noteClaim(&g, view.After(decision.Moves), decision.Blind)
		case r.Passes > 0 || !decision.Moves[len(decision.Moves)-1].IsDraw(): // a free first pass teaches nothing
			g.turns = append(g.turns, w.turnOf(decision))
			err = w.noteCloseCall(&g, decision)
		}
		err = errors.Join(err, d.Play(decision.Moves...))
	}
	return g, err
}

// finish scores a game in which no card is left to show. The answers are exact, so that the weights do not hang on how the
// solver came by them. A score with many passes can be slow, so it is taken with no limit, which is nearly the same.
func (w *worker) finish(g *game, p engine.Position, r engine.Rules) error {
	result, err := w.solver.Solve(context.Background(), p, r)
	if result.Verdict == solver.Winnable {
		g.won, g.score = 1, 1
	}
	if err != nil || g.won == 1 || w.stage == calibrating {
		return err
	}
	if r.Passes-p.TurnOvers > 4 {
		r.Passes = 0
	}
	best, err := w.solver.Score(context.Background(), p, r)
	g.score = float64(min(best.Cards, engine.DeckSize-1)) / engine.DeckSize
	return err
}

// turnOf judges a decision by its first round, in which every candidate was tried.
func (w *worker) turnOf(d player.Decision) turn {
	best := d.Candidates[0]
	t := turn{chosen: w.player.Features(best), blind: d.Blind, winnable: best.Guesses[hunch.Winnable], kept: 1}
	if len(best.Wins) == 0 {
		return t
	}
	for _, c := range d.Candidates {
		t.tried = append(t.tried, lesson{features: w.player.Features(c), target: c.Wins[:practice.Round].Share()})
	}
	t.winnable = player.WonByAny(d.Candidates, practice.Round).Share()
	if t.winnable > 0 {
		t.kept = best.Wins[:practice.Round].Share() / t.winnable
	}
	return t
}
