package cnf

import (
	"bufio"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
)

// A lit is a variable's number, negative for its negation, or one of the two constants.
type lit int32

const (
	yes lit = math.MaxInt32
	no      = -yes
)

func constant(holds bool) lit {
	if holds {
		return yes
	}
	return no
}

// A formula is clauses over named variables. Constants are folded away as it is built.
type formula struct {
	names   []string      // of the variables, from 1
	out     *bufio.Writer // takes the clauses as they come, and keeps the first error
	clauses int
}

func (f *formula) variable(format string, args ...any) lit {
	f.names = append(f.names, fmt.Sprintf(format, args...))
	return lit(len(f.names))
}

// require adds the clause that at least one of the literals holds.
func (f *formula) require(anyOf ...lit) {
	if slices.Contains(anyOf, yes) {
		return
	}
	text := f.out.AvailableBuffer()
	for _, l := range anyOf {
		if l != no {
			text = append(strconv.AppendInt(text, int64(l), 10), ' ')
		}
	}
	_, _ = f.out.Write(append(text, "0\n"...))
	f.clauses++
}

// A condition is literals that all hold. It lets a clause read as a rule: when(a, b).require(c, d) is "a and b imply c or d".
type condition struct {
	formula *formula
	allOf   []lit
}

func (f *formula) when(allOf ...lit) condition { return condition{f, allOf} }

func (c condition) require(anyOf ...lit) {
	clause := make([]lit, 0, len(c.allOf)+len(anyOf))
	for _, l := range c.allOf {
		clause = append(clause, -l)
	}
	c.formula.require(append(clause, anyOf...)...)
}

func (c condition) requireAll(allOf ...lit) {
	for _, l := range allOf {
		c.require(l)
	}
}

// choose is a literal equal to "then" if the test holds and to "otherwise" if not. It is named only if it is new.
func (f *formula) choose(test, then, otherwise lit, format string, args ...any) lit {
	switch {
	case test == yes || then == otherwise:
		return then
	case test == no:
		return otherwise
	case then == yes && otherwise == no:
		return test
	case then == no && otherwise == yes:
		return -test
	}
	chosen := f.variable(format, args...)
	f.when(test, then).require(chosen)
	f.when(test, -then).require(-chosen)
	f.when(-test, otherwise).require(chosen)
	f.when(-test, -otherwise).require(-chosen)
	return chosen
}

// requireAtMost keeps a running count of the literals that hold: atLeast[n] says that n or more have held so far. Once the
// count has reached the most, the next literal must be false.
func (f *formula) requireAtMost(most int, lits []lit, what string) {
	lits = slices.DeleteFunc(slices.Clone(lits), func(l lit) bool { return l == no })
	if len(lits) <= most {
		return
	}
	atLeast := append([]lit{yes}, slices.Repeat([]lit{no}, most)...)
	for i, l := range lits {
		f.when(l).require(-atLeast[most])
		for n := most; n > max(0, most-(len(lits)-1-i)); n-- { // a lower count can no longer reach the limit
			atLeast[n] = f.choose(l, atLeast[n-1], atLeast[n], "%s: at least %d of the first %d", what, n, i+1)
		}
	}
}

func (f *formula) writeHeader(out io.Writer, preamble []string) {
	for _, line := range preamble {
		fmt.Fprintln(out, "c", line)
	}
	for i, name := range f.names {
		fmt.Fprintln(out, "c", i+1, name)
	}
	fmt.Fprintf(out, "p cnf %d %d\n", len(f.names), f.clauses)
}
