package search

import (
	"slices"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/internal/cubie"
)

// start is the cube after a setup, on its way to one target.
type start struct {
	*tables

	target     *cubie.Target
	setup      cube.Sequence
	state      cubie.State
	projection cubie.Projection
	root       root
	// dropped is set once it is known that the start has no way, or none that is needed.
	dropped bool
}

// addStarts adds the starts from the cube after a setup to one of the goal's targets.
func (s *search) addStarts(setup cube.Sequence, t *cubie.Target, acquired *tables) {
	held := s.cube.Apply(setup)
	state, _ := t.Read(&held, &held)
	simplified, renamings := t.Simplified()
	for i := range renamings {
		next := start{tables: acquired, target: simplified, setup: setup, state: renamings[i].Of(&state)}
		next.projection = next.projector.Project(&next.state)
		values, ok := next.read(&next.state)
		next.root.values = values
		next.dropped = !ok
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
func (s *search) reduceStarts() {
	type likeness struct {
		tables     *tables
		projection cubie.Projection
	}
	seen := map[likeness]bool{}
	for i := 0; i < len(s.starts) && s.ctx.Err() == nil; i++ {
		from := &s.starts[i]
		from.dropped = from.dropped || seen[likeness{from.tables, from.projection}] || !from.reachability().possible(from.state)
		if from.dropped || s.wantsAll {
			continue
		}
		for _, projection := range from.useSymmetries() {
			seen[likeness{from.tables, projection}] = true
		}
	}
	s.reduced = true
	s.setLimits()
}

// useSymmetries returns the looks that symmetries make of the start. Where one of them leaves it as it is,
// it has the start skip each first turn that only mirrors or rotates an earlier one.
func (s *start) useSymmetries() (projections []cubie.Projection) {
	for _, symmetry := range s.symmetries() {
		projection := s.projector.Project(new(symmetry.Of(&s.state)))
		projections = append(projections, projection)
		if projection != s.projection {
			continue
		}
		for t := range s.perms {
			if slices.Contains(s.perms[:t], symmetry.Conjugate(&s.perms[t])) {
				s.root.skipped |= 1 << t
			}
		}
	}
	return projections
}

// arrives reports whether turns take the start to its target.
func (s *start) arrives(turns []turn) bool {
	state := s.state
	for _, t := range turns {
		state = state.After(&s.perms[t])
	}
	return s.target.Has(&state)
}
