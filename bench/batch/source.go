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

// An Entry is one deal of a plan: a seed, or a position from a list of deals.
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

// A Source is the deals of a plan, in order.
type Source struct {
	plan runfile.Plan // has no Name or Size for a list that can be read only once
	walk func(Shard, visitor) error
}

// A visitor takes an entry with its position in the whole plan. Its error ends the walk.
type visitor func(position int64, e Entry) error

// Range is the seeds of a range.
func Range(seeds numbering.Range) Source {
	return Source{
		runfile.Plan{Numbering: seeds.At(0).Numbering(), Source: runfile.Range, Name: seeds.String(), Size: seeds.Len()},
		func(shard Shard, visit visitor) (err error) {
			for i := shard.Index; err == nil && 0 <= i && i < seeds.Len(); i += shard.Of {
				err = visit(i, Entry{Seed: seeds.At(i)})
			}
			return err
		},
	}
}

// Seeds is a list of seeds, as notation.Reader.Seeds reads it. The name is for error messages.
//
// A list that can seek is read through at once, to check and count it, and again by Run. Any other is streamed.
// A list with no seed in it is bad input.
func Seeds(ctx context.Context, list io.Reader, name, numberingName string) (Source, error) {
	return SeedsFrom(ctx, list, name, numberingName, new(notation.Reader).Seeds(list, numberingName))
}

// SeedsFrom is Seeds with the caller's own sequence, which reads on from where the list stands each time it is used.
func SeedsFrom(
	ctx context.Context, list io.Reader, name, numberingName string, seeds iter.Seq2[notation.ListedSeed, error],
) (Source, error) {
	walk := walkList(name, "seeds", seeds, func(s notation.ListedSeed) Entry { return Entry{Seed: s.Seed} })
	return Source{runfile.Plan{Numbering: numberingName, Source: runfile.Seeds}, walk}.survey(ctx, list)
}

// Deals is like Seeds, for a list that notation.Reader.Deals reads.
func Deals(ctx context.Context, list io.Reader, name string) (Source, error) {
	return DealsFrom(ctx, list, name, new(notation.Reader).Deals(list))
}

// DealsFrom is like SeedsFrom, for deals.
func DealsFrom(ctx context.Context, list io.Reader, name string, deals iter.Seq2[notation.ListedDeal, error]) (Source, error) {
	walk := walkList(name, "deals", deals, func(d notation.ListedDeal) Entry {
		return Entry{Position: &d.Position, Line: int64(d.Line)}
	})
	return Source{runfile.Plan{Source: runfile.Deals}, walk}.survey(ctx, list)
}

func walkList[T any](name, contents string, items iter.Seq2[T, error], entry func(T) Entry) func(Shard, visitor) error {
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
			return runfile.BadInputf("%s lists no %s", name, contents)
		}
		return nil
	}
}

// survey names a list by a digest of its entries, which does not depend on how the file spells them.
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
		s.plan.Size++
		_, err := fmt.Fprintln(digest, e.key())
		return cmp.Or(err, ctx.Err())
	})
	s.plan.Name = hex.EncodeToString(digest.Sum(nil))
	return s, err
}
