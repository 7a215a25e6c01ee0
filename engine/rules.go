package engine

import "fmt"

// Rules choose a variant of the game. Draw must be set: the default game is Rules{Draw: 3}.
type Rules struct {
	Draw      int  `json:"draw"`       // cards turned by a draw, 1 to 24
	Passes    int  `json:"passes"`     // times through the stock; 0 is unlimited
	FaceUp    bool `json:"face_up"`    // every column card is face up, whatever the position says
	WorryBack bool `json:"worry_back"` // a foundation's top card may come back to a column
}

// Validate reports why the rules describe no game.
func (r Rules) Validate() error {
	if r.Draw < 1 || r.Draw > StockSize {
		return fmt.Errorf("draw must be from 1 to %d, not %d", StockSize, r.Draw)
	}
	if r.Passes < 0 {
		return fmt.Errorf("passes must be 0 (unlimited) or more, not %d", r.Passes)
	}
	return nil
}

// IsVegas reports whether the rules are one of the two games that are played for money: Draw 3 with three passes, or
// Draw 1 with one pass, both closed. Programs differ on worry-back in them, so it may be on or off.
func (r Rules) IsVegas() bool {
	return !r.FaceUp && (r.Draw == 3 && r.Passes == 3 || r.Draw == 1 && r.Passes == 1)
}

// String names the rules in full, such as "Draw 3, closed, no worry-back, unlimited passes".
func (r Rules) String() string {
	cards, worryBack, passes := "closed", "no worry-back", "unlimited passes"
	if r.FaceUp {
		cards = "face-up"
	}
	if r.WorryBack {
		worryBack = "worry-back"
	}
	if r.Passes == 1 {
		passes = "1 pass"
	} else if r.Passes > 1 {
		passes = fmt.Sprintf("%d passes", r.Passes)
	}
	return fmt.Sprintf("Draw %d, %s, %s, %s", r.Draw, cards, worryBack, passes)
}
