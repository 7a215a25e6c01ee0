package player

import (
	"context"

	"klondike/solver/internal/player/hunch"
	"klondike/solver/internal/sight"
)

// keepAhead improves on the hunch of what the player keeps after a plan, which must have uncovered an unseen card. For
// each card that it could be, a quick player makes the next decision. What that decision gives away is counted on its
// layouts, and only what follows is left to a hunch.
//
// That is what tells a plan that leaves a safe way on from one that leaves a gamble, though both win as many layouts.
func (p *Player) keepAhead(ctx context.Context, after *sight.View, guess float64) (float64, error) {
	const guessWeight = 0.1 // in cards; it decides only if next to no layout is won
	kept, alive := guessWeight*guess, guessWeight
	for _, card := range after.Unseen {
		shown := after.Showing(card)
		options, err := p.helper().choose(ctx, &shown)
		if err != nil {
			return 0, err
		} else if len(options) == 0 {
			continue
		}
		best := options[0]
		share, someShare := best.Hunch[hunch.Share], best.Hunch[hunch.Share]
		if tried := len(best.Wins); tried > 0 {
			share, someShare = best.Wins.Share(), SomeWon(options, tried).Share()
		}
		kept, alive = kept+share*best.keep, alive+someShare
	}
	return kept / alive, nil
}

// worthLookingAhead reports whether the options all uncover an unseen card, in a game with guesses still to come.
func (p *Player) worthLookingAhead(options []*Option) bool {
	const nearlyAll = 0.997
	for _, o := range options {
		if !o.plan.End.ShowsBlank() {
			return false
		}
	}
	return p.phase == sighted && !p.lister.Deal.Start.ShowsBlank() && options[0].keep < nearlyAll
}

func (p *Player) lookAhead(ctx context.Context, options []*Option) error {
	for _, o := range options {
		moves, err := p.lister.Moves(o.plan)
		if err != nil {
			return err
		}
		after := p.view.After(moves)
		if err := p.lookAheadFrom(ctx, o, &after); err != nil {
			return err
		}
	}
	return nil
}

func (p *Player) lookAheadFrom(ctx context.Context, o *Option, after *sight.View) error {
	const trust = 0.8 // in looking ahead, which has noise of its own
	keep, err := p.keepAhead(ctx, after, o.keep)
	o.keep += trust * (keep - o.keep)
	return err
}

// helper is the quick player that makes the decisions that are looked ahead to.
func (p *Player) helper() *Player {
	if p.next == nil {
		p.next = &Player{Effort: Glance, Model: p.Model}
	}
	return p.next
}
