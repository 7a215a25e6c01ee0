// Package notation reads and writes deals, positions, move lists and seed lists, in our formats and other programs'.
//
// Readers tell the format from the text, and take it as people save and type it. They never guess at a card: an
// error names the line and the cause, and is safe to print on a terminal.
package notation

import (
	"bytes"
	"fmt"
	"io"
	"slices"
	"strings"

	"klondike/engine"
)

// A Format is a way to write a position. None records the rules, or how many passes are used up.
type Format string

// The formats. Only Board and Solvitaire hold a game in progress.
const (
	Line       Format = "line"
	Board      Format = "board"
	Solvitaire Format = "solvitaire"
	Digits     Format = "digits"
	Names      Format = "names"
)

// Formats lists the formats.
func Formats() []Format { return []Format{Line, Board, Solvitaire, Digits, Names} }

// Write is the position, as it lies under the rules, in that format and without a final newline. It fails if the
// format cannot hold the position.
func Write(f Format, p engine.Position, r engine.Rules) (string, error) {
	switch f {
	case Board:
		return writeBoard(p.Under(r)), nil
	case Solvitaire:
		return writeSolvitaire(p.Under(r)), nil
	case Line:
		return writeFresh(f, &p, r, writeLine)
	case Digits:
		return writeFresh(f, &p, r, writeDigits)
	case Names:
		return writeFresh(f, &p, r, writeNames)
	}
	return "", fmt.Errorf("unknown format %s: choose from %s", quote(string(f)), join(Formats(), ", "))
}

// Parse reads one deal or position in any format. Every card must be there once.
func Parse(data []byte) (engine.Position, error) { return Read(bytes.NewReader(data)) }

// Read is Parse for a file. It gives up on one that is too large without reading the rest.
func Read(r io.Reader) (engine.Position, error) { return read(r, &table{}) }

// ReadWithUnseen is Read for a player's view of a game: ?? may stand for a face-down card, a card of the stock or a
// buried card of the waste, and becomes engine.Unseen. As many cards are then absent as are unseen.
func ReadWithUnseen(r io.Reader) (engine.Position, error) { return read(r, &table{allowUnseen: true}) }

func read(r io.Reader, t *table) (engine.Position, error) {
	lines, err := readLines(r, maxDealSize, "a deal")
	if err != nil {
		return engine.Position{}, err
	}
	if len(lines) == 1 && gameLine().MatchString(lines[0].text) {
		return readGame(lines[0])
	}
	body, err := skipTitles(lines, isDealTitle, "a deal")
	if err != nil {
		return engine.Position{}, err
	}
	if len(body) == 0 {
		return engine.Position{}, errEmpty
	}
	if deals := slices.DeleteFunc(slices.Clone(body), func(l line) bool { return !startsDeal(l) }); len(deals) > 1 {
		return engine.Position{}, deals[1].errorf("a second deal starts here, and only batch --deals takes more than one")
	}
	p, err := t.read(body)
	if titles := len(lines) - len(body); err != nil && titles > 0 {
		// The fault may be a mistyped line that passed for a title.
		return p, fmt.Errorf("%w (line %d was taken for a title)", err, lines[titles-1].number)
	}
	return p, err
}

// read tells the format of the lines, and reads them.
func (t *table) read(lines []line) (engine.Position, error) {
	reader := t.readNames
	switch text := joinLines(lines); {
	case isJSON(text):
		reader = t.readSolvitaire
	case slices.ContainsFunc(lines, isBoardLine):
		reader = t.readBoard
	case strings.ContainsAny(text, "/|"):
		reader = t.readLine
	case digitsStart().MatchString(text):
		reader = t.readDigits
	}
	if err := reader(lines); err != nil {
		return engine.Position{}, err
	}
	return t.position()
}

// isDealTitle holds for words with few cards among them. If it swallows part of a deal, those cards will be missed.
func isDealTitle(l line) bool {
	if isJSON(l.text) || isLabelled(l) || columnLabel().MatchString(l.text) || manyDigits().MatchString(l.text) {
		return false
	}
	words := fields(spaceOutMarks.Replace(l.text))
	return isProse(l.text) && 2*count(words, isCard) <= len(words)-count(words, isMark)
}
