package search

import (
	"slices"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/internal/target"
)

// start is a cube after some moves that are free, on its way to one target.
type start struct {
	*tables

	target  *target.Target
	opening cube.Sequence
	state   target.State
	look    target.Look
	root    root
	// hopeless is set once it is known that the start has no way, or none that is needed.
	hopeless bool
}

// appendStarts appends the starts from a cube, as it is after an opening, to one of a goal's targets.
func appendStarts(starts []start, opening cube.Sequence, held cube.Cube, t *target.Target, moves Moves) []start {
	state, _ := t.Read(&held, &held)
	plain, renamings := t.Plain()
	tables := shared.tablesFor(plain, moves)
	for i := range renamings {
		next := start{tables: tables, target: plain, opening: opening, state: renamings[i].Of(&state)}
		next.look = next.viewer.Look(&next.state)
		values, ok := next.read(&next.state)
		next.root.values, next.hopeless = values, !ok
		starts = append(starts, next)
	}
	return starts
}

// images returns the looks that symmetries make of the start. Where one of them leaves it as it is,
// it has the start skip each first turn that only mirrors or rotates an earlier one.
func (s *start) images() (looks []target.Look) {
	for _, symmetry := range s.symmetries() {
		look := s.viewer.Look(new(symmetry.Of(&s.state)))
		looks = append(looks, look)
		for t := 0; look == s.look && t < len(s.motions); t++ {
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
