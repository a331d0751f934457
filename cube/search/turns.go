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

// run stands for the turns about one axis with which a sequence ends. Run 0 is that of the empty sequence.
type automatonState uint8

// turnSet is a set of moves, and the sequences of them that are worth trying.
//
// Turns about one axis commute, and different runs of them can do the same: U D and D U, R R and R2, R M' and r.
// Of those only the shortest and first is tried.
type turnAutomaton struct {
	moves cube.Sequence
	perms []cubie.Permutation
	// followers[r] is the turns that may follow a run, and runs[r][t] the run that one makes of it.
	followers   [][]turn
	transitions [][maxTurns]automatonState
}

func axisOf(m cube.Move) cube.Face { return m.Layer.Face() % 3 }

func newTurnAutomaton(set cubie.MoveSet) *turnAutomaton {
	s := &turnAutomaton{moves: set.List(), perms: set.Permutations()}
	words := []cube.Sequence{nil}
	stateOf := map[cubie.Permutation]automatonState{cubie.PermutationOf(): 0}
	for r := 0; r < len(words); r++ {
		word := words[r]
		s.followers = append(s.followers, nil)
		s.transitions = append(s.transitions, [maxTurns]automatonState{})
		for t, m := range s.moves {
			next := s.transitions[0][t]
			if len(word) == 0 || axisOf(word[0]) == axisOf(m) {
				longer := slices.Concat(word, cube.Sequence{m})
				effect := cubie.PermutationOf(longer...)
				if _, known := stateOf[effect]; known {
					continue
				}
				next = automatonState(len(words))
				stateOf[effect] = next
				words = append(words, longer)
			}
			s.followers[r] = append(s.followers[r], turn(t))
			s.transitions[r][t] = next
		}
	}
	return s
}

// longer counts sequences by the run that they end with, given the counts of those one turn shorter.
func (s *turnAutomaton) longer(counts []int) (next []int, total int) {
	next = make([]int, len(counts))
	for r, count := range counts {
		for _, t := range s.followers[r] {
			next[s.transitions[r][t]] += count
			total += count
		}
	}
	return next, total
}

func (s *turnAutomaton) sequence(turns []turn) cube.Sequence {
	moves := make(cube.Sequence, len(turns))
	for i, t := range turns {
		moves[i] = s.moves[t]
	}
	return moves
}
