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
	ctx := untilSignalled()
	root := newRootCommand()
	line := protectNegativeSeeds(root, os.Args[1:])
	root.SetArgs(line)
	root.PersistentPreRunE = refusingConflicts(line)
	os.Exit(int(conclude(root.ExecuteContext(ctx), os.Stderr)))
}

// untilSignalled ends at the first signal, which asks the command to save and stop. A second Ctrl-C or SIGTERM finds
// the default handling back in place.
func untilSignalled() context.Context {
	signal.Ignore(syscall.SIGPIPE) // a closed pipe becomes a write error, so that a run can still be saved
	stoppers := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		stoppers = append(stoppers, syscall.SIGHUP)
		// A closing terminal may send two, one from the shell and one from the system. The second must not spoil the save.
		signal.Notify(make(chan os.Signal, 1), syscall.SIGHUP)
	}
	ctx, restore := signal.NotifyContext(context.Background(), stoppers...)
	context.AfterFunc(ctx, restore)
	return ctx
}
