package answer

import (
	"context"
	"io"

	"klondike/solver/analysis"
)

// A Formula is the question whether a game can be won, for a SAT solver.
type Formula struct{ game }

// FormulaCutShort ends a formula that is not whole. It is no comment, so that a SAT solver refuses it: some of a lost
// game's clauses may well be satisfiable, which would pass for a win.
const FormulaCutShort = "the formula was cut short\n"

// Formulate checks a request as Explain does, and searches nothing.
func Formulate(q Question, r ExplainRequest) (Formula, error) {
	var a Explanation
	_, err := a.read(q, r)
	if err == nil && a.hasUnseen() {
		err = BadInputf("--cnf needs every card to be known, and the game has unseen ones")
	}
	return Formula{a.game}, err
}

// Write writes the formula as DIMACS. If the context ends first, it ends with FormulaCutShort, and the context's error.
func (f Formula) Write(ctx context.Context, w io.Writer) error {
	err := ctx.Err()
	if err == nil {
		err = analysis.WriteCNF(writerWithin{ctx, w}, f.position, f.Rules)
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
