package engine

import "fmt"

// FaceUpUnasked reports whether the position is the face-up game although the rules say closed. Suppose that a file marks
// no card as face down, and has 4♣ on 5♣. In a closed game 5♣ would be face down, so the file most likely lacks its marks.
func (p *Position) FaceUpUnasked(r Rules) bool {
	outOfSequence := false
	for i := range p.Columns {
		if p.Columns[i].FaceDown > 0 {
			return false
		}
		outOfSequence = outOfSequence || p.Columns[i].firstOutOfSequence() > 0
	}
	return outOfSequence && !r.FaceUp
}

// Oddity is a sign that no closed game could have reached the position, such as "face-up 4C lies on 5C in column 3". It is
// empty if there is none. Such a position can be played, but it has nearly always been mistyped.
func (p *Position) Oddity() string {
	for i := range p.Columns {
		column := &p.Columns[i]
		if depth := column.firstOutOfSequence(); depth > 0 {
			return fmt.Sprintf("face-up %v lies on %v in column %d", column.At(depth), column.At(depth-1), i+1)
		}
		if column.FaceDown > i {
			return fmt.Sprintf("column %d is dealt %d face down, but has %d under %v", i+1, i, column.FaceDown, column.At(column.FaceDown))
		}
	}
	if cards := p.Stock.Len() + p.Waste.Len(); cards > StockSize {
		return fmt.Sprintf("the stock and the waste are dealt %d cards, but have %d", StockSize, cards)
	}
	return ""
}

// firstOutOfSequence is the depth of the deepest card that does not fit on the face-up card under it, or 0 if all do.
func (c *Column) firstOutOfSequence() int {
	for depth := c.FaceDown + 1; depth < c.Len(); depth++ {
		if !c.At(depth).FitsOn(c.At(depth - 1)) {
			return depth
		}
	}
	return 0
}
