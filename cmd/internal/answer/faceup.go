package answer

import (
	"klondike/cmd/internal/answer/words"
	"klondike/engine"
)

// FaceUpUnasked reports whether the rules say closed, yet the position has no card face down and shows one that lies
// out of sequence on another. No closed game comes to that, so its file most likely lacks the marks.
func FaceUpUnasked(p *engine.Position, r engine.Rules) bool {
	outOfSequence := false
	for i := range p.Columns {
		column := &p.Columns[i]
		if column.FaceDown > 0 {
			return false
		}
		for depth := 1; depth < column.Len(); depth++ {
			outOfSequence = outOfSequence || !column.At(depth).FitsOn(column.At(depth-1))
		}
	}
	return outOfSequence && !r.FaceUp
}

// FaceUpNote warns of such a position, given where it was found.
func FaceUpNote(where string) string {
	return "Note: " + words.OneLine(where) + " marks no card as face down (<7H> on a board, 7h in JSON), " +
		"so it is played as the face-up game."
}
