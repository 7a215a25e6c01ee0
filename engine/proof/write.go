package proof

import (
	"fmt"
	"strconv"
	"strings"
)

// format is the version of the text. What a release has written, every later one must read.
const format = 1

// verbs introduce the reason for each kind of line.
var verbs = [...]string{Case: "never", Lock: "locked", Consequence: "by"}

// String is the proof as text, with a claim to a line:
//
//	Klondike proof, format 1
//	At most 51 cards
//	1. if 8S out < 8C out: never lay 8C, raise 8C
//	2. if 8C out < 8S out: never lay 8S, raise 8S
//	3. always: by 1, 2
func (p *Proof) String() string {
	var text strings.Builder
	fmt.Fprintf(&text, "Klondike proof, format %d\nAt most %d cards\n", format, p.AtMost)
	for i, line := range p.Lines {
		fmt.Fprintf(&text, "%d. ", i+1)
		if len(line.Orders) == 0 {
			text.WriteString("always")
		} else {
			text.WriteString("if")
		}
		writeList(&text, line.Orders, Order.String)
		text.WriteString(": " + verbs[line.Kind])
		writeList(&text, line.Steps, stepName)
		writeList(&text, line.By, strconv.Itoa)
		text.WriteString("\n")
	}
	return text.String()
}

func writeList[T Order | Step | int](text *strings.Builder, items []T, name func(T) string) {
	separator := " "
	for _, item := range items {
		text.WriteString(separator + name(item))
		separator = ", "
	}
}

func (o Order) String() string { return o.First.String() + " < " + o.Then.String() }

func (e Event) String() string {
	switch {
	case e.IsOut():
		return e.Card().String() + " out"
	case e.IsUp():
		return e.Card().String() + " up"
	case e == Goal:
		return "goal"
	}
	return "turn " + strconv.Itoa(e.Turn())
}

func stepName(step Step) string {
	switch {
	case step.IsOut():
		return "lay " + step.Card().String()
	case step.IsUp():
		return "raise " + step.Card().String()
	}
	return step.String()
}
