// Klondike decides whether a deal of Klondike solitaire can be won, and prints the winning moves.
// docs/commands.md is its manual.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"
)

func main() {
	// The first signal asks the command to save and stop. A second one finds the default handling back in place.
	ctx, restore := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, restore)
	signal.Ignore(syscall.SIGPIPE) // a closed pipe becomes a write error, so that a run can still be saved

	root := newRootCommand()
	root.SetArgs(protectNegativeSeeds(root, os.Args[1:]))
	os.Exit(int(conclude(root.ExecuteContext(ctx), os.Stderr)))
}
