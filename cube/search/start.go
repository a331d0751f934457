package search

import (
	"slices"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/internal/target"
)

// start is the cube after a setup, on its way to one target.
type start struct {
	*tables

	target *target.Target
	setup  cube.Sequence
	state  target.State
	look   target.Look
	root   root
	// dropped is set once it is known that the start has no way, or none that is needed.
	dropped bool
}

// addStarts adds the starts from the cube after a setup to one of the goal's targets.
func (s *search) addStarts(setup cube.Sequence, t *target.Target, borrowed *tables) {
	held := s.cube.Apply(setup)
	state, _ := t.Read(&held, &held)
	plain, renamings := t.Plain()
	for i := range renamings {
		next := start{tables: borrowed, target: plain, setup: setup, state: renamings[i].Of(&state)}
		next.look = next.viewer.Look(&next.state)
		values, ok := next.read(&next.state)
		next.root.values, next.dropped = values, !ok
		s.starts = append(s.starts, next)
	}
}

func (s *search) startsLeft() (count int) {
	for i := range s.starts {
		count += oneIf(!s.starts[i].dropped)
	}
	return count
}

// narrow drops the starts that have no way, or only the mirrored or rotated ways of an earlier one.
// That changes no answer, and is not worth its cost to a quick search.
func (s *search) narrow() {
	type likeness struct {
		tables *tables
		look   target.Look
	}
	seen := map[likeness]bool{}
	for i := 0; i < len(s.starts) && s.ctx.Err() == nil; i++ {
		from := &s.starts[i]
		from.dropped = from.dropped || seen[likeness{from.tables, from.look}] || !from.proof().possible(from.state)
		if from.dropped || s.everyWay {
			continue
		}
		for _, look := range from.useSymmetries() {
			seen[likeness{from.tables, look}] = true
		}
	}
	s.narrowed = true
	s.setLimits()
}

// useSymmetries returns the looks that symmetries make of the start. Where one of them leaves it as it is,
// it has the start skip each first turn that only mirrors or rotates an earlier one.
func (s *start) useSymmetries() (looks []target.Look) {
	for _, symmetry := range s.symmetries() {
		look := s.viewer.Look(new(symmetry.Of(&s.state)))
		looks = append(looks, look)
		if look != s.look {
			continue
		}
		for t := range s.motions {
			if slices.Contains(s.motions[:t], symmetry.OfMotion(&s.motions[t])) {
				s.root.skipped |= 1 << t
			}
		}
	}
	return looks
}

// arrives reports whether turns take the start to its target.
func (s *start) arrives(turns []turn) bool {
	state := s.state
	for _, t := range turns {
		state = state.After(&s.motions[t])
	}
	return s.target.Has(&state)
}
