package answer

import (
	"context"
	"io"

	"klondike/solver/analysis"
)

// A FormulaSaver is given the function that writes a game's question as DIMACS, for a SAT solver.
type FormulaSaver func(ctx context.Context, write func(io.Writer) error) error

// FormulaCutShort ends a formula that is not whole. It is no comment, so that a SAT solver refuses it: some of a lost
// game's clauses may well be satisfiable, which would pass for a win.
const FormulaCutShort = "the formula was cut short\n"

// offerFormula hands the game's formula to a saver, if there is one. If the context ends first, the formula ends with
// FormulaCutShort, and writing it gives the context's error.
func (g game) offerFormula(ctx context.Context, save FormulaSaver) error {
	if save == nil {
		return nil
	} else if g.hasUnseen() {
		return BadInputf("--cnf needs every card to be known, and the game has unseen ones")
	}
	return save(ctx, func(w io.Writer) error {
		err := ctx.Err()
		if err == nil {
			err = analysis.WriteCNF(writerWithin{ctx, w}, g.position, g.Rules)
		}
		if err != nil && ctx.Err() != nil {
			_, _ = io.WriteString(w, "\n"+FormulaCutShort) // the first error is the one to report
		}
		return err
	})
}

// A writerWithin fails once its context has ended.
type writerWithin struct {
	ctx context.Context
	to  io.Writer
}

func (w writerWithin) Write(text []byte) (int, error) {
	if err := w.ctx.Err(); err != nil {
		return 0, err
	}
	return w.to.Write(text)
}
