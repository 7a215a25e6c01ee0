package shortest

import (
	"testing"

	"klondike/solver/internal/referee"
)

func BenchmarkProof(b *testing.B) {
	g := referee.Deal(9, drawThree)
	win := someWin(b, g)
	for b.Loop() {
		proved(b, g, win)
	}
}
