package search

import (
	"slices"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/internal/cubie"
)

// turn is a move's index in its set.
type turn uint8

// maxTurns is a power of two above the size of any set, so that a turn can index a row without a check of bounds.
const maxTurns = 64

// turnMask has a bit for each turn.
type turnMask uint64

func (m turnMask) has(t turn) bool { return m>>t&1 != 0 }

// automatonState stands for the turns about one axis with which a sequence ends. State 0 is the empty sequence.
type automatonState uint8

// turnAutomaton accepts the canonical sequences of a set of moves.
//
// Turns about one axis commute, and different runs of them can do the same: U D and D U, R R and R2, R M' and r.
// Only the shortest and first of those is canonical, and only canonical sequences are searched.
type turnAutomaton struct {
	moves cube.Sequence
	perms []cubie.Permutation
	// followers[s] is the turns that are allowed in a state, and transitions[s][t] the state after one of them.
	followers   [][]turn
	transitions [][maxTurns]automatonState
}

func axisOf(m cube.Move) cube.Face { return m.Layer.Face() % 3 }

func newTurnAutomaton(set cubie.MoveSet) *turnAutomaton {
	a := &turnAutomaton{moves: set.List(), perms: set.Permutations()}
	suffixes := []cube.Sequence{nil}
	stateOf := map[cubie.Permutation]automatonState{cubie.PermutationOf(): 0}
	for state := 0; state < len(suffixes); state++ {
		suffix := suffixes[state]
		a.followers = append(a.followers, nil)
		a.transitions = append(a.transitions, [maxTurns]automatonState{})
		for t, m := range a.moves {
			next := a.transitions[0][t]
			if len(suffix) == 0 || axisOf(suffix[0]) == axisOf(m) {
				longer := slices.Concat(suffix, cube.Sequence{m})
				effect := cubie.PermutationOf(longer...)
				if _, known := stateOf[effect]; known {
					continue
				}
				next = automatonState(len(suffixes))
				stateOf[effect] = next
				suffixes = append(suffixes, longer)
			}
			a.followers[state] = append(a.followers[state], turn(t))
			a.transitions[state][t] = next
		}
	}
	return a
}

// extend counts the canonical sequences that end in each state, given the counts for one turn less.
func (a *turnAutomaton) extend(counts []int) (next []int, total int) {
	next = make([]int, len(counts))
	for state, count := range counts {
		for _, t := range a.followers[state] {
			next[a.transitions[state][t]] += count
			total += count
		}
	}
	return next, total
}

func (a *turnAutomaton) sequence(turns []turn) cube.Sequence {
	moves := make(cube.Sequence, len(turns))
	for i, t := range turns {
		moves[i] = a.moves[t]
	}
	return moves
}
