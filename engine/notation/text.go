package notation

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"
	"unicode"

	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/runes"
	"golang.org/x/text/transform"
	"golang.org/x/text/width"
)

// The limits on input, in bytes.
const (
	maxDealSize  = 64 << 10
	maxMovesSize = 256 << 10
	maxLineSize  = 64 << 10 // in a list of seeds or deals
)

var errEmpty = errors.New("there is no deal in it: it is empty, or all comments")

// A line is a line of a file, without the space around it. Only in a stream can its text be empty, if it is all comment.
type line struct {
	number int // from 1
	text   string
	indent int    // tabs before the text, which in a table are empty cells
	remark string // the comment
}

func (l line) errorf(format string, args ...any) error { return errorAt(l.number, format, args...) }

func errorAt(line int, format string, args ...any) error {
	return fmt.Errorf("line %d: %w", line, fmt.Errorf(format, args...))
}

// quote shows a user's text in a message: cut short, with control characters escaped.
func quote(text string) string {
	const most = 40
	if shown := fmt.Sprintf("%.*s", most, text); shown != text {
		return fmt.Sprintf("%q...", shown)
	}
	return fmt.Sprintf("%q", text)
}

// invisible is what editors and web pages leave in text unseen, such as the mark that turns ♥ into an emoji.
var invisible = runes.Predicate(func(r rune) bool {
	const oldEndOfFile = 0x1A
	return r == oldEndOfFile || r > unicode.MaxASCII && unicode.In(r, unicode.Cf, unicode.Variation_Selector)
})

// scan streams the lines of a UTF-8 or UTF-16 file, none longer than limit. It ends after yielding an error.
func scan(r io.Reader, limit int) iter.Seq2[line, error] {
	return func(yield func(line, error) bool) {
		decoder := transform.Chain(encoding.BOMOverride(encoding.UTF8.NewDecoder()), runes.Remove(invisible), width.Fold)
		scanner := bufio.NewScanner(transform.NewReader(r, decoder))
		scanner.Buffer(nil, limit+len("\r\n"))
		scanner.Split(splitLines)
		number := 1
		for ; scanner.Scan(); number++ {
			if bytes.IndexByte(scanner.Bytes(), 0) >= 0 {
				yield(line{}, errorAt(number, "this is not plain text: save it as text or CSV, in UTF-8"))
				return
			}
			if l := newLine(number, scanner.Text()); l != (line{number: number}) && !yield(l, nil) {
				return
			}
		}
		if err := scanner.Err(); errors.Is(err, bufio.ErrTooLong) {
			yield(line{}, errorAt(number, "it is longer than %d KiB, the limit for a line", limit>>10))
		} else if err != nil {
			yield(line{}, err)
		}
	}
}

// splitLines is bufio.ScanLines for files in which a lone CR may end a line too.
func splitLines(data []byte, atEOF bool) (advance int, token []byte, err error) {
	if i := bytes.IndexAny(data, "\r\n"); i >= 0 && i+1 < len(data) && data[i] == '\r' && data[i+1] != '\n' {
		return i + 1, data[:i], nil
	}
	return bufio.ScanLines(data, atEOF)
}

// newLine drops a comment: from a # or // that starts a word, outside quotes.
func newLine(number int, raw string) line {
	text, remark := raw, ""
	quoted, startsWord := false, true
	for i, r := range raw {
		if !quoted && startsWord && (r == '#' || strings.HasPrefix(raw[i:], "//")) {
			text, remark = raw[:i], raw[i:]
			break
		}
		quoted = quoted != (r == '"')
		startsWord = unicode.IsSpace(r)
	}
	if text = strings.TrimSpace(text); isBlank(text) {
		return line{number: number, remark: strings.TrimSpace(remark)}
	}
	before, _, _ := strings.Cut(raw, text)
	return line{number: number, text: text, remark: remark, indent: strings.Count(before, "\t")}
}

// isBlank also holds for a spreadsheet's empty row, and for the fence around a block of Markdown.
func isBlank(text string) bool {
	return strings.TrimFunc(text, isSeparator) == "" && strings.Count(text, `"`)%2 == 0 || fence().MatchString(text)
}

var fence = pattern("^```[a-z]*$")

// readLines reads a whole file, which should hold what, unless it is larger than limit.
func readLines(r io.Reader, limit int, what string) ([]line, error) {
	data, err := io.ReadAll(io.LimitReader(r, int64(limit)+1))
	if err != nil {
		return nil, err
	}
	if len(data) > limit {
		return nil, fmt.Errorf("it is larger than %d KiB, the limit for %s", limit>>10, what)
	}
	var lines []line
	for l, err := range scan(bytes.NewReader(data), limit) {
		if err != nil {
			return nil, err
		}
		if l.text != "" {
			lines = append(lines, l)
		}
	}
	return lines, nil
}

// joinLines is the lines as one text, each at its own line number.
func joinLines(lines []line) string {
	var text strings.Builder
	at := lines[0].number
	for _, l := range lines {
		text.WriteString(strings.Repeat("\n", l.number-at) + l.text)
		at = l.number
	}
	return text.String()
}

// skipTitles drops the titles above the data, which should be what. A file of nothing but titles is an error.
func skipTitles(lines []line, isTitle func(line) bool, what string) ([]line, error) {
	for i, l := range lines {
		if !isTitle(l) {
			return lines[i:], nil
		}
	}
	if len(lines) > 0 {
		return nil, lines[0].isNot(what)
	}
	return nil, nil
}

// skipStreamTitles is skipTitles for a stream.
func skipStreamTitles(lines iter.Seq2[line, error], isTitle func(line) bool, what string) iter.Seq2[line, error] {
	return func(yield func(line, error) bool) {
		var title line
		inBody := false
		for l, err := range lines {
			if err == nil && l.text != "" && !inBody && isTitle(l) {
				title = cmp.Or(title, l)
				continue
			}
			inBody = inBody || l.text != ""
			if !yield(l, err) || err != nil {
				return
			}
		}
		if !inBody && title.text != "" {
			yield(line{}, title.isNot(what))
		}
	}
}

func (l line) isNot(what string) error { return l.errorf("%s is not %s", quote(l.text), what) }

// isProse reports whether text has a word in it, or is a ruler such as one typed under a title.
var isProse = matcher(`\pL{3}|\p{Lo}|^(={3,}|-{3,})$`)

func isSeparator(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == ';' || r == '"' }

// fields splits text at whatever people and spreadsheets put between cards or moves.
func fields(text string) []string { return strings.FieldsFunc(text, isSeparator) }

func count[T any](items []T, test func(T) bool) (n int) {
	for _, item := range items {
		if test(item) {
			n++
		}
	}
	return n
}

func join[T any](items []T, separator string) string {
	words := make([]string, len(items))
	for i, item := range items {
		words[i] = fmt.Sprint(item)
	}
	return strings.Join(words, separator)
}
