package notation

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/runes"
	"golang.org/x/text/transform"
	"golang.org/x/text/width"
)

type line struct {
	number int    // from 1
	raw    string // as it shows on a screen
	text   string // without its comment, or the space around it
}

// with is a line of the same number and another text.
func (l line) with(text string) line { return line{l.number, text, text} }

func (l line) indent() string {
	return strings.TrimSuffix(l.raw, strings.TrimLeftFunc(l.raw, unicode.IsSpace))
}

func (l line) comment() string { return strings.TrimSpace(l.raw[len(cutComment(l.raw)):]) }

func (l line) errorf(format string, args ...any) error {
	return fmt.Errorf("line %d: %w", l.number, fmt.Errorf(format, args...))
}

func (l line) isNot(what string) error { return l.errorf("%s is not %s", quote(l.text), what) }

// quote shows a user's text in a message: cut short, with control characters escaped.
func quote(text string) string {
	if shown := fmt.Sprintf("%.40s", text); shown != text {
		return fmt.Sprintf("%q...", shown)
	}
	return fmt.Sprintf("%q", text)
}

// pattern is a regular expression that is compiled when it is first used. Compiling all of this package's at start-up
// would take longer than solving an easy deal and shortening its win.
func pattern(expr string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expr) })
}

// matcher is a pattern that is only ever asked whether it matches.
func matcher(expr string) func(string) bool {
	compiled := pattern(expr)
	return func(text string) bool { return compiled().MatchString(text) }
}

// A scanner streams the lines of a file.
type scanner struct {
	lines *bufio.Scanner
	limit int // on the bytes in a line
	line  line
}

func newScanner(file io.Reader, limit int) *scanner {
	decoder := transform.Chain(encoding.BOMOverride(encoding.UTF8.NewDecoder()), runes.Remove(invisible), width.Fold)
	lines := bufio.NewScanner(transform.NewReader(file, decoder))
	lines.Buffer(nil, limit+len("\r\n"))
	lines.Split(SplitLines())
	return &scanner{lines: lines, limit: limit}
}

// invisible is what editors and web pages leave in text unseen, such as the mark that turns ♥ into an emoji.
var invisible = runes.Predicate(func(r rune) bool {
	const oldEndOfFile = 0x1A
	return r == oldEndOfFile || r > unicode.MaxASCII && unicode.In(r, unicode.Cf, unicode.Variation_Selector)
})

// SplitLines makes a splitter for one text whose lines end in LF, CR or both. It does not wait to see what follows a CR.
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
	terminalCodes = pattern("\x1b\\[[0-9;?]*[A-Za-z]")
	isFence       = matcher("^```[a-z]*$") // of a block of Markdown
)

// next moves to the next line. Its text is empty if it holds only separators or a comment.
func (s *scanner) next() bool {
	if !s.lines.Scan() {
		return false
	}
	raw := terminalCodes().ReplaceAllString(s.lines.Text(), "")
	text := strings.TrimSpace(cutComment(raw))
	if strings.TrimFunc(text, isSeparator) == "" && strings.Count(text, `"`)%2 == 0 || isFence(text) {
		text = ""
	}
	s.line = line{s.line.number + 1, raw, text}
	return true
}

func (s *scanner) nextWithText() bool {
	for s.next() {
		if s.line.text != "" {
			return true
		}
	}
	return false
}

func (s *scanner) err() error {
	if errors.Is(s.lines.Err(), bufio.ErrTooLong) {
		return fmt.Errorf("line %d: it is longer than %d KiB, the limit for a line", s.line.number+1, s.limit>>10)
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

// readLines is the lines with text of a whole file, which should hold what, unless it is larger than limit.
func readLines(file io.Reader, limit int, what string) (lines []line, err error) {
	data, err := io.ReadAll(io.LimitReader(file, int64(limit)+1))
	if len(data) > limit {
		return nil, fmt.Errorf("it is larger than %d KiB, the limit for %s", limit>>10, what)
	}
	s := newScanner(bytes.NewReader(data), limit)
	for s.nextWithText() {
		lines = append(lines, s.line)
	}
	return lines, errors.Join(err, s.err())
}

// joinLines is the lines as one text, each at its own line number.
func joinLines(lines []line) string {
	texts := make([]string, lines[len(lines)-1].number)
	for _, l := range lines {
		texts[l.number-1] = l.text
	}
	return strings.Join(texts, "\n")
}

// isSeparator holds for whatever people and spreadsheets put between cards or moves.
func isSeparator(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == ';' || r == '"' }

func fields(text string) []string { return strings.FieldsFunc(text, isSeparator) }

func count[T any](items []T, test func(T) bool) (n int) {
	for _, item := range items {
		if test(item) {
			n++
		}
	}
	return n
}

func reversed[T any](items []T) []T {
	items = slices.Clone(items)
	slices.Reverse(items)
	return items
}

func join[T any](items []T, separator string) string {
	words := make([]string, len(items))
	for i, item := range items {
		words[i] = fmt.Sprint(item)
	}
	return strings.Join(words, separator)
}
