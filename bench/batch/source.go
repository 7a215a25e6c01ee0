package batch

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"iter"

	"klondike/bench/batch/internal/runfile"
	"klondike/engine"
	"klondike/engine/notation"
	"klondike/engine/numbering"
	"klondike/solver"
)

// An Entry is one deal of a batch: a seed, or a position from a list of deals.
type Entry struct {
	Seed     numbering.Seed   // valid if Position is nil
	Position *engine.Position // nil for a seed
	Line     int64            // where the position starts in its list, from 1; 0 for a seed
}

// Deal is the position to solve.
func (e *Entry) Deal() engine.Position {
	if e.Position != nil {
		return *e.Position
	}
	return e.Seed.Deal()
}

// key is the same under all rules, so that runs can be compared.
func (e *Entry) key() runfile.Key {
	if e.Position == nil {
		return runfile.KeyOf(e.Seed.String())
	}
	return runfile.KeyOfDeal(e.Position)
}

// blame names the entry that Solve failed on. Only the refusal of a listed position is bad input.
func (e *Entry) blame(err error) error {
	switch {
	case e.Position == nil:
		return fmt.Errorf("seed %v: %w", e.Seed, err)
	case errors.Is(err, solver.ErrFault):
		return fmt.Errorf("line %d: %w", e.Line, err)
	}
	return runfile.BadInputf("line %d: %w", e.Line, err)
}

// A Source is the deals of a batch, in order.
type Source struct {
	deals runfile.Selection // has no Name or Size for a list that can be read only once
	walk  func(Shard, visitor) error
}

// A visitor takes an entry with its position among all the deals, from 0. Its error ends the walk.
type visitor func(position int64, e Entry) error

// Range is the seeds of a range.
func Range(seeds numbering.Range) Source {
	return Source{
		runfile.Selection{Numbering: seeds.At(0).Numbering(), Kind: runfile.Range, Name: seeds.String(), Size: seeds.Len()},
		func(shard Shard, visit visitor) (err error) {
			for i := shard.Index; err == nil && 0 <= i && i < seeds.Len(); i += shard.Of { // i is negative if it overflows
				err = visit(i, Entry{Seed: seeds.At(i)})
			}
			return err
		},
	}
}

// A List is a file of seeds or of deals. If it can seek, it is read through at once, to check and count it, and again
// by Run. Any other is streamed. One with nothing in it is bad input.
type List struct {
	File   io.Reader
	Name   string // for error messages
	Reader notation.Reader
}

// Seeds takes the list for one of seeds.
func (l List) Seeds(ctx context.Context, numberingName string) (Source, error) {
	entry := func(s notation.ListedSeed) Entry { return Entry{Seed: s.Seed} }
	walk := walkList(l.Name, runfile.Seeds, l.Reader.Seeds(l.File, numberingName), entry)
	return Source{runfile.Selection{Numbering: numberingName, Kind: runfile.Seeds}, walk}.survey(ctx, l.File)
}

// Deals takes the list for one of deals.
func (l List) Deals(ctx context.Context) (Source, error) {
	entry := func(d notation.ListedDeal) Entry { return Entry{Position: &d.Position, Line: int64(d.Line)} }
	walk := walkList(l.Name, runfile.Deals, l.Reader.Deals(l.File), entry)
	return Source{runfile.Selection{Kind: runfile.Deals}, walk}.survey(ctx, l.File)
}

func walkList[T any](name string, kind runfile.Kind, items iter.Seq2[T, error], entry func(T) Entry) func(Shard, visitor) error {
	return func(shard Shard, visit visitor) error {
		var position int64
		for item, err := range items {
			if err != nil {
				return runfile.BadInputf("%s: %w", name, err)
			}
			if position%shard.Of == shard.Index {
				if err := visit(position, entry(item)); err != nil {
					return err
				}
			}
			position++
		}
		if position == 0 {
			return runfile.BadInputf("%s lists no %s", name, kind)
		}
		return nil
	}
}

// survey reads through a list that can seek, and makes each later walk start again from the top. It names the list by
// a digest of its entries, which does not depend on how the file spells them.
func (s Source) survey(ctx context.Context, list io.Reader) (Source, error) {
	seeker, ok := list.(io.Seeker)
	if !ok {
		return s, nil
	}
	start, err := seeker.Seek(0, io.SeekCurrent)
	if err != nil {
		return s, nil //nolint:nilerr // an *os.File may be a pipe
	}
	digest, walk := sha256.New(), s.walk
	s.walk = func(shard Shard, visit visitor) error {
		if _, err := seeker.Seek(start, io.SeekStart); err != nil {
			return err
		}
		return walk(shard, visit)
	}
	err = s.walk(Shard{Of: 1}, func(_ int64, e Entry) error {
		s.deals.Size++
		_, err := fmt.Fprintln(digest, e.key())
		return cmp.Or(err, ctx.Err())
	})
	s.deals.Name = hex.EncodeToString(digest.Sum(nil))
	return s, err
}
