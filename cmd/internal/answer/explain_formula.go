package answer

import (
	"context"
	"io"

	"klondike/engine"
	"klondike/solver/analysis"
)

// A Formula is a game's question as DIMACS, for a SAT solver.
type Formula struct {
	position engine.Position
	rules    engine.Rules
}

// A FormulaSaver saves a formula. Only the command line has one, so the code that writes formulas stays out of the npm package.
type FormulaSaver func(context.Context, Formula) error

// FormulaCutShort ends a formula that is not whole. It is no comment, so that a SAT solver refuses it: some of a lost
// game's clauses may well be satisfiable, which would pass for a win.
const FormulaCutShort = "the formula was cut short\n"

// offerFormula hands the game's formula to a saver, if there is one.
func (g game) offerFormula(ctx context.Context, save FormulaSaver) error {
	if save == nil {
		return nil
	} else if g.hasUnseen() {
		return BadInputf("--cnf needs every card to be known, and the game has unseen ones")
	}
	return save(ctx, Formula{g.position, g.Rules})
}

// WriteWithin writes the formula. If the context ends first, it ends with FormulaCutShort, and the error is the context's.
func (f Formula) WriteWithin(ctx context.Context, w io.Writer) error {
	err := ctx.Err()
	if err == nil {
		err = analysis.WriteCNF(writerWithin{ctx, w}, f.position, f.rules)
	}
	if err != nil && ctx.Err() != nil {
		_, _ = io.WriteString(w, "\n"+FormulaCutShort) // the first error is the one to report
	}
	return err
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
