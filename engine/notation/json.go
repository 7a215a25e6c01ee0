package notation

import (
	"encoding/json"
	"errors"
	"io"
	"strings"
)

// maxNesting is how deep JSON may nest. Real files need three levels.
const maxNesting = 8

func isJSON(text string) bool {
	rest, isArray := strings.CutPrefix(text, "[")
	rest = strings.TrimSpace(rest)
	return strings.HasPrefix(text, "{") || isArray && (rest == "" || strings.ContainsAny(rest[:1], `"[]{`))
}

// A node is a JSON value that remembers its line, which encoding/json's own values do not.
type node struct {
	line  int
	key   string     // if it is a member of an object
	token json.Token // the value itself, or the opening bracket of an array or object
	items []node
}

func (n node) isArray() bool  { return n.token == json.Delim('[') }
func (n node) isObject() bool { return n.token == json.Delim('{') }

// text is the value if it is a string, and otherwise empty.
func (n node) text() string {
	text, _ := n.token.(string)
	return strings.TrimSpace(text)
}

// trailingComma is left behind by whoever deletes the last card of a pile.
var trailingComma = pattern(`,(\s*[\]}])`)

type jsonReader struct {
	*json.Decoder
	text    string
	counted int // how much of the text has been counted into line
	line    int
}

func parseJSON(lines []line) (node, error) {
	text := trailingComma().ReplaceAllString(joinLines(lines), "$1")
	r := jsonReader{Decoder: json.NewDecoder(strings.NewReader(text)), text: text, line: lines[0].number}
	root, err := r.value(1)
	if err != nil {
		return root, err
	}
	if _, err := r.next(); !errors.Is(err, io.EOF) {
		return root, errorAt(r.line, "more text follows the end of the JSON")
	}
	return root, nil
}

func (r *jsonReader) next() (json.Token, error) {
	token, err := r.Token()
	offset := int(r.InputOffset())
	r.line += strings.Count(r.text[r.counted:offset], "\n")
	r.counted = offset
	return token, err
}

// need is the next token, which must exist.
func (r *jsonReader) need() (json.Token, error) {
	token, err := r.next()
	switch {
	case errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF):
		return nil, errorAt(r.line, "the JSON is cut short")
	case err != nil:
		return nil, errorAt(r.line, "this is not valid JSON: %.100w", err)
	}
	return token, nil
}

func (r *jsonReader) value(depth int) (node, error) {
	token, err := r.need()
	n := node{line: r.line, token: token}
	if err != nil || !n.isArray() && !n.isObject() {
		return n, err
	}
	if depth > maxNesting {
		return n, errorAt(r.line, "the JSON nests more than %d deep", maxNesting)
	}
	for r.More() {
		var key json.Token
		if n.isObject() {
			if key, err = r.need(); err != nil {
				return n, err
			}
		}
		item, err := r.value(depth + 1)
		if err != nil {
			return n, err
		}
		item.key, _ = key.(string)
		n.items = append(n.items, item)
	}
	_, err = r.need()
	return n, err
}
