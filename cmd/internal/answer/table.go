package answer

import (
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
}

// A Table is where each card lies, and what can be done next.
type Table struct {
	game
	RulesText string      `json:"rules_text"`
	Piles     []pileJSON  `json:"piles"`
	Moves     []offerJSON `json:"moves"`  // none while a card is wanted
	Finish    []string    `json:"finish"` // a win, if putting cards up is all that is left
	Won       bool        `json:"won"`
	Unseen    []string    `json:"unseen"` // the cards that the unseen ones must be
	Wanted    *wantedJSON `json:"wanted"`
	Start     string      `json:"start"` // a saved game with every card that is known, and no moves
	Saved     string      `json:"saved"`
}

type pileJSON struct {
	Name     pileName `json:"name"`
	Cards    []string `json:"cards"` // from the deepest
	FaceDown int      `json:"face_down"`
}

// A pileName is a place as moves write it, with the suit after a foundation's F.
type pileName string

func pileOf(at engine.Place, c engine.Card) pileName {
	if at == engine.Foundation {
		return pileName(at.String() + c.Suit().String())
	}
	return pileName(at.String())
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
	if err := a.load(g, someUnseen); err != nil {
		return a, err
	}
	wanted := record.Game.Unnamed
	if r.EveryCard {
		wanted = unseenSpots
	}
	for i, entry := range r.Entries {
		if err := a.enter(entry, wanted); err != nil {
			return a, BadInputf("entry %d: %w", i+1, err)
		}
	}
	a.goTo(len(a.record.Moves))
	a.describe(wanted(a.record))
	return a, nil
}

func (a *Table) describe(wanted []record.Spot) {
	p := &a.position
	a.RulesText, a.Won, a.Saved = a.Rules.String(), p.Won(), notation.WriteSaved(a.record)
	a.Start = notation.WriteSaved(record.Game{Start: a.record.Start, Rules: a.Rules})
	a.Piles, a.Finish = pilesOf(p), names(finish(*p, a.Rules))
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

func pilesOf(p *engine.Position) (piles []pileJSON) {
	add := func(name pileName, cards []engine.Card, faceDown int) {
		piles = append(piles, pileJSON{name, names(cards), faceDown})
	}
	add(pileOf(engine.Stock, 0), p.Stock.Cards(), p.Stock.Len())
	add(pileOf(engine.Waste, 0), p.Waste.Cards(), 0)
	for suit, top := range p.Foundations {
		var cards []engine.Card
		for rank := engine.Ace; rank <= top; rank++ {
			cards = append(cards, engine.NewCard(rank, engine.Suit(suit)))
		}
		add(pileOf(engine.Foundation, engine.NewCard(engine.Ace, engine.Suit(suit))), cards, 0)
	}
	for i, column := range p.Columns {
		add(pileOf(engine.Place(i+1), 0), column.Cards(), column.FaceDown)
	}
	return piles
}

// finish wins by putting the lowest card up again and again. It is nil if that does not win, or if any card is hidden.
func finish(p engine.Position, r engine.Rules) (moves []engine.Move) {
	if slices.ContainsFunc(p.Columns[:], func(c engine.Column) bool { return c.FaceDown > 0 }) {
		return nil
	}
	for !p.Won() {
		up := slices.DeleteFunc(p.Moves(r), func(m engine.Move) bool { return m.To != engine.Foundation })
		if len(up) == 0 {
			return nil
		}
		lowest := slices.MinFunc(up, func(a, b engine.Move) int { return int(a.Card) - int(b.Card) })
		moves = append(moves, lowest)
		p, _ = p.Play(r, lowest)
	}
	return moves
}
