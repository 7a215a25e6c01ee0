// Package input turns a file into numbered lines, less what people and programs add to them: comments, a terminal's
// colours, and characters that do not show.
package input

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"sync"
	"unicode"

	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/runes"
	"golang.org/x/text/transform"
	"golang.org/x/text/width"
)

// A Line is a line of a file, or a part of one.
type Line struct {
	Number int    // from 1
	Raw    string // as it shows on a screen
	Text   string // without its comment or the space around it; empty if only separators are left
}

// With is a line of the same number and another text.
func (l Line) With(text string) Line { return Line{l.Number, text, text} }

// Indent is the space before the text.
func (l Line) Indent() string {
	return strings.TrimSuffix(l.Raw, strings.TrimLeftFunc(l.Raw, unicode.IsSpace))
}

// Comment is the line's comment, with its # or //.
func (l Line) Comment() string { return strings.TrimSpace(l.Raw[len(cutComment(l.Raw)):]) }

// Errorf is an error that names the line.
func (l Line) Errorf(format string, args ...any) error {
	return fmt.Errorf("line %d: %w", l.Number, fmt.Errorf(format, args...))
}

// IsNot is the error that the text is not what it should be, such as "a seed".
func (l Line) IsNot(what string) error { return l.Errorf("%s is not %s", Quote(l.Text), what) }

// Quote shows a user's text in a message: cut short, with control characters escaped.
func Quote(text string) string {
	if shown := fmt.Sprintf("%.40s", text); shown != text {
		return fmt.Sprintf("%q...", shown)
	}
	return fmt.Sprintf("%q", text)
}

// Pattern is a regular expression for any of the alternatives. A (?i) in the first holds for them all. It is compiled
// on first use, since compiling every reader's at start-up would take longer than solving an easy deal.
func Pattern(alternatives ...string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(strings.Join(alternatives, "|")) })
}

// Matcher is a Pattern that is only ever asked whether it matches.
func Matcher(alternatives ...string) func(string) bool {
	compiled := Pattern(alternatives...)
	return func(text string) bool { return compiled().MatchString(text) }
}

// IsSeparator holds for whatever people and spreadsheets put between cards or moves.
func IsSeparator(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == ';' || r == '"' }

// Words is the text between the separators.
func Words(text string) []string { return strings.FieldsFunc(text, IsSeparator) }

// A Scanner streams the lines of a file.
type Scanner struct {
	Line  Line // the latest
	Limit int  // on the bytes in a line
	lines *bufio.Scanner
}

// NewScanner reads UTF-8, or UTF-16 with a byte-order mark.
func NewScanner(file io.Reader, limit int) *Scanner {
	decoder := transform.Chain(encoding.BOMOverride(encoding.UTF8.NewDecoder()), runes.Remove(invisible), width.Fold)
	lines := bufio.NewScanner(transform.NewReader(file, decoder))
	lines.Buffer(nil, limit+len("\r\n"))
	lines.Split(SplitLines())
	return &Scanner{Limit: limit, lines: lines}
}

// invisible is what editors and web pages leave in text unseen, such as the mark that turns ♥ into an emoji.
var invisible = runes.Predicate(func(r rune) bool {
	const endOfFileMark = 0x1A
	return r == endOfFileMark || r > unicode.MaxASCII && unicode.In(r, unicode.Cf, unicode.Variation_Selector)
})

// SplitLines makes a splitter for one text. Unlike bufio.ScanLines, it takes a CR alone as a line end too.
func SplitLines() bufio.SplitFunc {
	afterCR := false
	return func(data []byte, atEOF bool) (advance int, line []byte, err error) {
		rest := data
		if afterCR {
			rest = bytes.TrimPrefix(data, []byte("\n"))
		}
		if end := bytes.IndexAny(rest, "\r\n"); end >= 0 {
			afterCR = rest[end] == '\r'
			return len(data) - len(rest) + end + 1, rest[:end], nil
		} else if atEOF && len(rest) > 0 {
			return len(data), rest, nil
		}
		return 0, nil, nil
	}
}

var (
	terminalCodes = Pattern("\x1b\\[[0-9;?]*[A-Za-z]") // such as ESC [31m, for red
	isFence       = Matcher("^```[a-z]*$")             // of a block of Markdown
)

// Next moves to the next line, and reports whether there is one.
func (s *Scanner) Next() bool {
	if !s.lines.Scan() {
		return false
	}
	raw := terminalCodes().ReplaceAllString(s.lines.Text(), "")
	text := strings.TrimSpace(cutComment(raw))
	opensQuote := strings.Count(text, `"`)%2 == 1
	if strings.TrimFunc(text, IsSeparator) == "" && !opensQuote || isFence(text) {
		text = ""
	}
	s.Line = Line{s.Line.Number + 1, raw, text}
	return true
}

// NextWithText is Next, but passes over lines with no text.
func (s *Scanner) NextWithText() bool {
	for s.Next() {
		if s.Line.Text != "" {
			return true
		}
	}
	return false
}

// Err is what stopped the scanner before the end of the file, if anything did.
func (s *Scanner) Err() error {
	if errors.Is(s.lines.Err(), bufio.ErrTooLong) {
		return fmt.Errorf("line %d: it is longer than %d KiB, the limit for a line", s.Line.Number+1, s.Limit>>10)
	}
	return s.lines.Err()
}

// cutComment drops all from a # or // that starts a word, outside quotes.
func cutComment(raw string) string {
	quoted, startsWord := false, true
	for i, r := range raw {
		if !quoted && startsWord && (r == '#' || strings.HasPrefix(raw[i:], "//")) {
			return raw[:i]
		}
		quoted, startsWord = quoted != (r == '"'), unicode.IsSpace(r)
	}
	return raw
}

// ReadLines is all the lines that have text. It refuses a file beyond the limit, as too large for what it should hold.
func ReadLines(file io.Reader, limit int, what string) (lines []Line, err error) {
	data, err := io.ReadAll(io.LimitReader(file, int64(limit)+1))
	if len(data) > limit {
		return nil, fmt.Errorf("it is larger than %d KiB, the limit for %s", limit>>10, what)
	}
	s := NewScanner(bytes.NewReader(data), limit)
	for s.NextWithText() {
		lines = append(lines, s.Line)
	}
	return lines, errors.Join(err, s.Err())
}

// Join is the lines as one text, each at its own line number.
func Join(lines []Line) string {
	texts := make([]string, lines[len(lines)-1].Number)
	for _, l := range lines {
		texts[l.Number-1] = l.Text
	}
	return strings.Join(texts, "\n")
}
