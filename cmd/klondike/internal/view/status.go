package view

import (
	"fmt"
	"os"

	"golang.org/x/term"
)

const clearLine = "\r\x1b[K"

// Status shows a line on standard error in place of the last one, if that is a terminal. An empty line clears it.
func Status(line string) {
	if term.IsTerminal(int(os.Stderr.Fd())) && os.Getenv("TERM") != "dumb" {
		fmt.Fprint(os.Stderr, clearLine+line)
	}
}
