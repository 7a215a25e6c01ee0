package analysis_test

import (
	"context"
	"fmt"
	"log"

	"klondike/engine"
	"klondike/engine/numbering"
	"klondike/solver"
	"klondike/solver/analysis"
)

// Deal a game, solve it, shorten the win, and check it under the plain rules.
func Example() {
	ctx, rules := context.Background(), engine.Rules{Draw: 3}
	deal, err := numbering.Deal(numbering.Default, "2")
	if err != nil {
		log.Fatal(err)
	}
	result, err := solver.New(solver.Options{}).Solve(ctx, deal, rules)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Verdict, "under", rules)

	moves, err := analysis.Shorten(ctx, deal, rules, result.Moves)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("the short line wins:", engine.Verify(deal, rules, moves) == nil)
	// Output:
	// winnable under Draw 3, closed, no worry-back, unlimited passes
	// the short line wins: true
}
