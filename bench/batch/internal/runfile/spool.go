package runfile

import (
	"bufio"
	"cmp"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"

	"klondike/solver"
)

// spoolBuffer is in bytes, and holds some fifty rows of seeds. It is most of the memory that a spooled Reader needs.
const spoolBuffer = 512

// A Spool holds the rows of any number of Readers, one after another in one temporary file, so that they can be
// read side by side without keeping their run files open. The zero value is ready to use.
type Spool struct {
	file *os.File
	size int64
}

// Take copies the rows of a newly opened Reader and closes its run file. The Reader then reads from the Spool.
func (s *Spool) Take(ctx context.Context, r *Reader) (err error) {
	if s.file == nil {
		if s.file, err = os.CreateTemp("", "klondike-report-"); err != nil {
			return spoolError(err)
		}
		_ = os.Remove(s.file.Name()) // now, in case of a kill; Windows must wait for Close
	}
	start, out := s.size, bufio.NewWriter(s.file)
	for {
		more, err := r.Next()
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return err
		}
		if !more {
			break
		}
		n, err := out.Write(r.encode(out.AvailableBuffer()))
		if err != nil {
			return spoolError(err)
		}
		s.size += int64(n)
	}
	if err := cmp.Or(spoolError(out.Flush()), r.Close()); err != nil {
		return err
	}
	section := io.NewSectionReader(s.file, start, s.size-start)
	*r = Reader{Header: r.Header, path: r.path, source: spooled{bufio.NewReaderSize(section, spoolBuffer)}}
	return nil
}

// Close removes the temporary file.
func (s *Spool) Close() error {
	if s.file == nil {
		return nil
	}
	defer os.Remove(s.file.Name())
	return s.file.Close()
}

func spoolError(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("merging this many runs needs a temporary file: %w", err)
}

// spooled is the source of a Reader that a Spool has taken.
type spooled struct{ *bufio.Reader }

func (s spooled) next(row *Row) (bool, error) {
	if _, err := s.Peek(1); errors.Is(err, io.EOF) {
		return false, nil
	}
	err := row.decode(s.Reader)
	return err == nil, spoolError(err)
}

func (spooled) close() error { return nil }

// noValue is spooled for the Best of a row that has no Value.
const noValue = -1

// encode appends a row's exported fields: the numbers as varints, and then the text of the key.
func (r *Row) encode(to []byte) []byte {
	var best, bound int64 = noValue, 0
	if r.Value != nil {
		best, bound = int64(r.Value.Best), int64(r.Value.Bound)
	}
	for _, n := range [...]int64{r.Key.Number, int64(len(r.Key.Text)), int64(r.Verdict), r.Nodes, r.Micros, best, bound} {
		to = binary.AppendVarint(to, n)
	}
	return append(to, r.Key.Text...)
}

func (r *Row) decode(from *bufio.Reader) (err error) {
	var textSize, verdict, best, bound int64
	for _, n := range [...]*int64{&r.Key.Number, &textSize, &verdict, &r.Nodes, &r.Micros, &best, &bound} {
		if *n, err = binary.ReadVarint(from); err != nil {
			return err
		}
	}
	if r.Value = nil; best != noValue {
		r.Value = &Value{Best: int(best), Bound: int(bound)}
	}
	text := make([]byte, textSize)
	_, err = io.ReadFull(from, text)
	r.Key.Text, r.Verdict = string(text), solver.Verdict(verdict)
	return err
}
