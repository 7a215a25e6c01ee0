package shortest

import (
	"slices"

	"klondike/engine"
	"klondike/solver/internal/packed"
)

// Some endgames are won only by bringing a dozen cards back, and the bound counts few of those. A leg then has thirty moves to
// spare, and the legs of every state wander through the same few thousand positions. So here they are each visited once.
//
// An endgame lists every state that can be reached, with no regard to which parent holds a child, and works out how far each is
// from a win if it needs no hop. No real line is shorter than that, and few are much longer, so as a bound it leads a best-first
// search straight to the par. Like a leg, each step is followed by the safe cards' going up.
type endgame struct {
	*beam
	numbers  map[packed.Key]int32 // of the states
	edges    []edge
	distance []length // by number
}

type edge struct {
	from, to int32
	cost     length
}

// The largest endgame that is tried, and what it takes.
const (
	mostEndgameCards  = 30
	mostEndgameStates = 150_000
	endgameBytes      = 400 * mostEndgameStates
)

// solveEndgame finds the shortest win of a small game, or that none beats the best so far, and reports whether it did.
func (b *beam) solveEndgame() bool {
	if engine.DeckSize-b.game.Start.Up.Len() > mostEndgameCards || !b.Memory.TryTake(endgameBytes) {
		return false
	}
	defer b.Memory.Give(endgameBytes)
	e := endgame{beam: b, numbers: map[packed.Key]int32{}}
	if !e.listStates() {
		return false
	}
	for shortened := true; shortened; {
		shortened = false
		for _, step := range slices.Backward(e.edges) {
			if through := step.cost + e.distance[step.to]; through < e.distance[step.from] {
				e.distance[step.from], shortened = through, true
			}
		}
	}
	return e.searchBestFirst()
}

// after is the state after a step and the safe ones that follow, which it appends to the line.
func (g *game) after(s state, step packed.Step, line []packed.Step) (state, []packed.Step) {
	s.cost += g.drawsTo(&s, step.Card())
	g.play(&s, step)
	line = g.raiseSafe(&s, append(line, step))
	return s, line
}

// mayGoOn counts a node, and reports whether the limits allow more, with so many states in hand.
func (e *endgame) mayGoOn(states int) bool {
	e.Meter.Spend(1)
	return states <= mostEndgameStates && e.Meter.Allow(1) > 0
}

// listStates reports whether it could list them all. The distances start as those of the states that are won.
func (e *endgame) listStates() bool {
	var states []packed.State
	number := func(s *packed.State) int32 {
		n, isListed := e.numbers[s.Key()]
		if !isListed {
			n = int32(len(states))
			e.numbers[s.Key()], states = n, append(states, *s)
			e.distance = append(e.distance, never*length(packed.OneIf(!s.Won())))
		}
		return n
	}
	root, line := e.game.root()
	for from := number(&root.State); int(from) < len(states); from++ {
		if !e.mayGoOn(len(states)) {
			return false
		}
		s := state{State: states[from]} // with every choice of parent open
		for step := range e.game.Steps(&s.State).All {
			var next state
			next, line = e.game.after(s, step, line[:0])
			e.edges = append(e.edges, edge{from, number(&next.State), next.cost})
		}
	}
	return true
}

// An arrival is a state of the best-first search, with the step that reached it from an earlier one.
type arrival struct {
	state
	from int32
	step packed.Step
}

// searchBestFirst takes the states in the order of their bounds. It reports whether it has found the shortest win, or that none
// beats the beam's.
func (e *endgame) searchBestFirst() bool {
	root, line := e.game.root()
	var arrivals []arrival
	byBound, byKey := make([][]int32, e.toBeat), map[packed.Key][]int32{}
	add := func(a arrival) {
		bound := a.cost + e.distance[e.numbers[a.Key()]]
		outdoes := func(other int32) bool { return e.game.outdoes(&arrivals[other].state, &a.state) }
		if n := int32(len(arrivals)); bound < e.toBeat && !slices.ContainsFunc(byKey[a.Key()], outdoes) {
			arrivals, byBound[bound], byKey[a.Key()] = append(arrivals, a), append(byBound[bound], n), append(byKey[a.Key()], n)
		}
	}
	add(arrival{state: root.state})
	for bound := range byBound {
		for len(byBound[bound]) > 0 { // no step lowers a bound, so the earlier lists stay empty
			at := byBound[bound][len(byBound[bound])-1]
			byBound[bound] = byBound[bound][:len(byBound[bound])-1]
			s := arrivals[at].state
			if s.Won() {
				e.toBeat, e.line = s.cost, e.lineTo(arrivals, at)
				return true
			} else if !e.mayGoOn(len(arrivals)) {
				return false
			}
			for step := range e.game.Steps(&s.State).All {
				var next state
				next, line = e.game.after(s, step, line[:0])
				add(arrival{next, at, step})
			}
		}
	}
	return true
}

func (e *endgame) lineTo(arrivals []arrival, at int32) []packed.Step {
	if at == 0 {
		_, opening := e.game.root()
		return opening
	}
	a := &arrivals[at]
	_, line := e.game.after(arrivals[a.from].state, a.step, e.lineTo(arrivals, a.from))
	return line
}
