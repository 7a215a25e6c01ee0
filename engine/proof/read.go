package proof

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"klondike/engine"
)

// The limits on a text. With a line's length bounded, a check takes time in proportion to the size of the proof.
const (
	MaxBytes = 256 << 20
	maxItems = 4096 // orders in a line, and steps or earlier claims
)

// Parse reads a proof's text. An error means that it is no proof, and names the line.
func Parse(text string) (*Proof, error) {
	if len(text) > MaxBytes {
		return nil, fmt.Errorf("it is larger than %d MiB, the limit for a proof", MaxBytes>>20)
	}
	p, number, headings := new(Proof), 0, []func(*words, *Proof){readFormat, readAtMost}
	for line := range strings.Lines(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)) {
		number++
		line, _, _ = strings.Cut(line, "#")
		w := words{rest: line}
		switch w.advance(); {
		case w.next == "":
			continue
		case len(headings) > 0:
			headings[0](&w, p)
			headings = headings[1:]
		default:
			claim := w.claim(len(p.Lines) + 1)
			claim.TextLine = number
			p.Lines = append(p.Lines, claim)
		}
		if w.next != "" {
			w.fail("the end of the line")
		}
		if w.err != nil {
			return nil, fmt.Errorf("line %d: %w", number, w.err)
		}
	}
	if len(p.Lines) == 0 {
		return nil, fmt.Errorf("line %d: the text ends before the first claim of a proof", number+1)
	}
	return p, nil
}

func readFormat(w *words, _ *Proof) {
	if !w.take("klondike") || !w.take("proof") || !w.take("format") {
		w.fail(fmt.Sprintf("the heading \"Klondike proof, format %d\"", format))
	}
	if found := w.number("the number of a format", 1, MaxBytes); w.err == nil && found != format {
		w.err = fmt.Errorf("this proof is in format %d, which needs a later klondike", found)
	}
}

func readAtMost(w *words, p *Proof) {
	if !w.take("at") || !w.take("most") {
		w.fail(`a line such as "At most 51 cards"`)
	}
	p.AtMost = w.number("a number of cards, from 0 to 51", 0, engine.DeckSize-1)
	w.expect("cards")
}

// words are what is left of a line. After an error there are none.
type words struct {
	next, rest string
	err        error
}

// advance moves on by a word. Punctuation is only for the eye, and < is a word by itself.
func (w *words) advance() {
	isGap := func(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == '.' || r == ':' }
	w.rest = strings.TrimLeftFunc(w.rest, isGap)
	end := strings.IndexFunc(w.rest, func(r rune) bool { return isGap(r) || r == '<' })
	if end < 0 {
		end = len(w.rest)
	} else if end == 0 {
		end = len("<")
	}
	w.next, w.rest = w.rest[:end], w.rest[end:]
}

// is ignores case, but only that of ASCII letters.
func (w *words) is(word string) bool {
	return len(w.next) == len(word) && strings.EqualFold(w.next, word)
}

func (w *words) take(word string) bool {
	found := w.is(word)
	if found {
		w.advance()
	}
	return found
}

func (w *words) expect(word string) {
	if !w.take(word) {
		w.fail(strconv.Quote(word))
	}
}

func (w *words) fail(wanted string) {
	const mostShown = 20
	switch {
	case w.err != nil:
	case w.next == "":
		w.err = errors.New("it ends where it needs " + wanted)
	default:
		w.err = fmt.Errorf("it has %.*q where it needs %s", mostShown, w.next, wanted)
	}
	w.next, w.rest = "", ""
}

func (w *words) number(what string, least, most int) int {
	digits, err := strconv.ParseUint(w.next, 10, 31)
	n := int(digits)
	if err != nil || n < least || n > most {
		w.fail(what)
	}
	w.advance()
	return n
}

func (w *words) card() engine.Card {
	for c := range Deck.All {
		if w.take(cardNames[c]) {
			return c
		}
	}
	w.fail("a card, such as 7H or TS")
	return engine.Unseen
}

var cardNames = func() (names [64]string) {
	for c := range Deck.All {
		names[c] = c.String()
	}
	return names
}()

func (w *words) event() Event {
	if w.take("goal") {
		return Goal
	}
	if w.take("turn") {
		return Turn(w.number(fmt.Sprintf("the number of a turn-over, from 1 to %d", MostTurns), 1, MostTurns))
	}
	c := w.card()
	if w.take("up") {
		return Up(c)
	}
	if !w.take("out") {
		w.fail(`"out" or "up"`)
	}
	return Out(c)
}

func (w *words) order() (o Order) {
	o.First = w.event()
	w.expect("<")
	o.Then = w.event()
	if w.err == nil && o.First == o.Then {
		w.err = fmt.Errorf("%v has the same event twice", o)
	}
	return o
}

func (w *words) step() Step {
	switch {
	case w.take("lay"):
		return Out(w.card())
	case w.take("raise"):
		return Up(w.card())
	case !w.is("turn") && !w.is("goal"):
		w.fail(`a step, such as "lay 7H", "raise 7H" or "turn 1"`)
	}
	return w.event()
}

func (w *words) claim(number int) (line Line) {
	w.number(fmt.Sprintf("the number of the next claim, %d", number), number, number)
	kind := func() int {
		return slices.IndexFunc(verbs[:], w.is)
	}
	if !w.take("always") {
		if !w.take("if") {
			w.fail(`"if" or "always"`)
		}
		line.Orders = append(line.Orders, w.order())
		for w.next != "" && kind() < 0 && w.hasRoom(len(line.Orders)) {
			line.Orders = append(line.Orders, w.order())
		}
	}
	if kind() < 0 {
		w.fail(`"never", "locked" or "by"`)
		return line
	}
	line.Kind = Kind(kind())
	for w.advance(); w.next != "" && w.hasRoom(len(line.Steps)+len(line.By)); {
		if line.Kind == Consequence {
			line.By = append(line.By, w.number("the number of an earlier claim", 1, number-1))
		} else {
			line.Steps = append(line.Steps, w.step())
		}
	}
	return line
}

func (w *words) hasRoom(items int) bool {
	if items == maxItems {
		w.fail(fmt.Sprintf("an end to the list, which may have %d items", maxItems))
	}
	return w.err == nil
}
