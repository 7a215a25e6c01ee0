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
	"klondike/solver/internal/sight"
)

// practice is a tenth of the full effort, since more games teach more than better ones do.
var practice = player.Effort{States: 200, Shortlist: 12, Round: 12, Layouts: 48, Gain: 2e-5, Nodes: 500, Repairs: 500}

// A game is the record of one game of self-play.
type game struct {
	turns        []turn
	contrasts    []contrast
	won, salvage float64 // as for hunch.Salvage; both are hunches if it was not played out
}

// A turn is one decision.
type turn struct {
	chosen []hunch.Feature
	blind  bool
	tried  []trial // every option, if there was a choice
	alive  float64 // the share of the layouts that some option won
	kept   float64 // the part of those that the chosen one won
}

type trial struct {
	features []hunch.Feature
	share    float64
}

// A table plays one game at a time.
type table struct {
	player player.Player
	solver *solver.Solver
	looks  bool // ahead from each close decision
}

func newTable(m hunch.Model, looks bool) *table {
	return &table{player.Player{Effort: practice, Model: m}, solver.New(solver.Options{Workers: 1, MaxNodes: 5000}), looks}
}

func (t *table) play(seed int, r engine.Rules, whole bool) (g game, err error) {
	ctx := context.Background()
	if t.player.Effort = practice; !whole {
		t.player.Effort.Shortlist = 1 // so that no layout is tried
	}
	deal, err := numbering.Deal(numbering.Default, strconv.Itoa(seed))
	for d := dealer.New(deal, r); err == nil; {
		var view sight.View
		var decision player.Decision
		if view, err = d.View(); err == nil && len(view.Unseen) > 1 {
			decision, err = t.player.Decide(ctx, &view)
		}
		switch {
		case err != nil:
		case decision.Moves == nil:
			best, err := t.solver.Score(ctx, view.Laid(view.Unseen), r)
			g.won, g.salvage = float64(best.Cards/engine.DeckSize), float64(best.Cards)/engine.DeckSize
			return g, err
		case !whole && !t.player.IsBlind():
			h := decision.Options[0].Hunch
			g.won, g.salvage = h[hunch.Share]*h[hunch.Keep], h[hunch.Salvage]
			return g, nil
		case r.Passes == 0 && decision.Moves[len(decision.Moves)-1].IsDraw(): // the idle first pass teaches nothing
			err = d.Play(decision.Moves...)
		default:
			g.turns, err = append(g.turns, t.turnOf(decision)), errors.Join(t.contrast(&g, decision), d.Play(decision.Moves...))
		}
	}
	return g, err
}

// turnOf judges a decision by its first round, in which every option was tried.
func (t *table) turnOf(d player.Decision) turn {
	best := d.Options[0]
	made := turn{chosen: t.player.Features(best), blind: t.player.IsBlind(), alive: best.Hunch[hunch.Share], kept: 1}
	if len(best.Wins) == 0 {
		return made
	}
	for _, o := range d.Options {
		made.tried = append(made.tried, trial{t.player.Features(o), o.Wins[:practice.Round].Share()})
	}
	if made.alive = player.SomeWon(d.Options, practice.Round).Share(); made.alive > 0 {
		made.kept = best.Wins[:practice.Round].Share() / made.alive
	}
	return made
}
