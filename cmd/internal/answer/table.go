package answer

import (
	"fmt"
	"slices"

	"klondike/cmd/internal/answer/words"
	"klondike/engine"
	"klondike/engine/notation"
	"klondike/engine/record"
)

// A TableRequest asks how a game lies, for a program that draws it and knows no rule. With neither a seed nor a board,
// it is a fresh deal of which no card is known yet.
type TableRequest struct {
	Entries   []string `json:"entries"`    // each a move, or the next card that is wanted
	EveryCard bool     `json:"every_card"` // every unseen card is wanted, and not only those in sight
	Mask      bool     `json:"mask"`       // give away no card that the moves have not shown
	History   bool     `json:"history"`    // give the moves in words, and the entries that made the game
}

// A Table is where each card lies, and what can be done next.
type Table struct {
	game
	RulesText  string      `json:"rules_text"`
	Piles      Piles       `json:"piles"`
	PassesUsed int         `json:"passes_used"` // under a limit on passes
	Moves      []offerJSON `json:"moves"`       // none while a card is wanted
	Finish     []string    `json:"finish"`      // a win, if nothing is hidden and the rest is routine
	Won        bool        `json:"won"`
	Unseen     []string    `json:"unseen"` // the cards that the unseen ones must be
	Wanted     *wantedJSON `json:"wanted"`
	Start      string      `json:"start"` // a saved game with every card that is known, and no moves
	Saved      string      `json:"saved"`

	Dollars *int         `json:"dollars,omitempty"` // won less the stake, in a Vegas game
	History *historyJSON `json:"history,omitempty"`
}

type offerJSON struct {
	Move  string   `json:"move"`
	Card  *string  `json:"card"` // null for a draw
	From  pileName `json:"from"`
	To    pileName `json:"to"`
	Words string   `json:"words"`
}

type wantedJSON struct {
	Pile  pileName `json:"pile"`
	Depth int      `json:"depth"`
	Words string   `json:"words"`
}

// SetTable plays a game's entries, and describes the table.
func SetTable(g Game, r TableRequest) (a Table, err error) {
	if g.Seed == "" {
		g = g.orFreshDeal()
	}
	if r.Mask && r.EveryCard {
		return a, BadInputf(`"every_card" asks for the cards that "mask" hides: give one of them`)
	}
	if err := a.load(g, someUnseen); err != nil && r.Mask && a.isStarted() && g.After != nil {
		return Table{}, withoutReason("after", err)
	} else if err != nil {
		return a, err
	}
	wanted := record.Game.Unnamed
	if r.EveryCard {
		wanted = unseenSpots
	}
	for i, entry := range r.Entries {
		if err := a.enter(entry, wanted); err != nil && r.Mask {
			return Table{}, withoutReason(fmt.Sprint("entry ", i+1), err)
		} else if err != nil {
			return a, BadInputf("entry %d: %w", i+1, err)
		}
	}
	if r.Mask {
		a.mask()
	}
	a.goTo(len(a.record.Moves))
	a.describe(wanted(a.record))
	if r.History {
		a.History = newHistoryJSON(a.record)
	}
	return a, nil
}

func (a *Table) describe(wanted []record.Spot) {
	p := &a.position
	a.RulesText, a.Won, a.Saved = a.Rules.String(), p.Won(), notation.WriteSaved(a.record)
	a.Start = notation.WriteSaved(record.Game{Start: a.record.Start, Rules: a.Rules})
	a.Piles, a.PassesUsed, a.Finish = pilesOf(p), p.TurnOvers, names(finish(*p, a.Rules))
	if a.Rules.IsVegas() {
		a.Dollars = new(int(words.Return(float64(p.CardsUp()))))
	}
	a.Moves, a.Unseen = []offerJSON{}, []string{}
	for c := engine.NewCard(engine.Ace, engine.Clubs); c.Rank() <= engine.King; c++ {
		if record.Whereabouts(p, c) == "" {
			a.Unseen = append(a.Unseen, c.String())
		}
	}
	if len(wanted) > 0 {
		a.Wanted = &wantedJSON{pileName(wanted[0].At.String()), wanted[0].Depth, words.Which(p, wanted[0])}
		return
	}
	for _, m := range p.Moves(a.Rules) {
		offer := offerJSON{m.String(), nil, pileOf(m.From, m.Card), pileOf(m.To, m.Card), words.Plain.Move(*p, a.Rules, m)}
		if !m.IsDraw() {
			offer.Card = new(m.Card.String())
		}
		a.Moves = append(a.Moves, offer)
	}
}

// finish wins by putting the lowest card up again and again, and drawing when none can go. It is nil if that does not win, or if
// any card is hidden.
func finish(p engine.Position, r engine.Rules) (moves []engine.Move) {
	if p.Validate() != nil || slices.ContainsFunc(p.Columns[:], func(c engine.Column) bool { return c.FaceDown > 0 }) {
		return nil
	}
	for idleDraws := 0; !p.Won(); {
		next := engine.Draw()
		up := slices.DeleteFunc(p.Moves(r), func(m engine.Move) bool { return m.To != engine.Foundation })
		if len(up) > 0 {
			next, idleDraws = slices.MinFunc(up, func(a, b engine.Move) int { return int(a.Card) - int(b.Card) }), 0
		} else {
			idleDraws++
		}
		if twoPasses := 2 * (p.Stock.Len() + p.Waste.Len()); idleDraws > twoPasses || p.Apply(r, next) != nil {
			return nil
		}
		moves = append(moves, next)
	}
	return moves
}
