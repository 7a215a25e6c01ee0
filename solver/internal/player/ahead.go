package player

import (
	"context"
	"slices"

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

// finalists is the leaders of a race, if it is worth looking ahead from them. They must be close, and each must uncover an
// unseen card, in a game with guesses still to come.
func (p *Player) finalists(running []*Option) []*Option {
	const nearlyAll, near = 0.997, 0.02
	leaders := running[:min(len(running), p.Effort.Finalists)]
	for leaders[0].worth-leaders[len(leaders)-1].worth > near {
		leaders = leaders[:len(leaders)-1]
	}
	if len(leaders) == 1 || leaders[0].keep >= nearlyAll || !p.CanLookAhead(leaders) {
		return nil
	}
	return leaders
}

// CanLookAhead reports whether each of these options of the last decision uncovers the next unseen card.
func (p *Player) CanLookAhead(options []*Option) bool {
	showsNone := func(o *Option) bool { return !o.plan.End.ShowsBlank() }
	return p.phase == sighted && !p.lister.Deal.Start.ShowsBlank() && !slices.ContainsFunc(options, showsNone)
}

// KeepAhead looks ahead from such an option.
func (p *Player) KeepAhead(ctx context.Context, o *Option) (float64, error) {
	moves, err := p.lister.Moves(o.plan)
	if err != nil {
		return 0, err
	}
	return p.keepAhead(ctx, new(p.view.After(moves)), o.guessed)
}

// trust is how far looking ahead is believed over a hunch. It has noise of its own.
const trust = 0.75

// lookAhead corrects the finalists' keep. Only the differences count, so that they still compare with the other options.
func (p *Player) lookAhead(ctx context.Context, finalists, all []*Option) (err error) {
	for _, o := range finalists {
		if o.looked == 0 && err == nil {
			o.looked, err = p.KeepAhead(ctx, o)
		}
	}
	looked := slices.DeleteFunc(slices.Clone(all), func(o *Option) bool { return o.looked == 0 })
	common := 0.0
	for _, o := range looked {
		common += (o.looked - o.guessed) / float64(len(looked))
	}
	for _, o := range looked {
		o.keep = o.guessed + trust*(o.looked-o.guessed-common)
	}
	return err
}

// helper is the quick player that makes the decisions that are looked ahead to.
func (p *Player) helper() *Player {
	if p.next == nil {
		p.next = &Player{Effort: glance, Model: p.Model}
	}
	return p.next
}
