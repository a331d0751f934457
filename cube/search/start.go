package search

import (
	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/internal/cubie"
)

// start is one root of a search: the cube after a setup, on its way to one target.
type start struct {
	*tables

	target     *cubie.Target
	setup      cube.Sequence
	state      cubie.State
	projection cubie.Projection
	root       root
	// dropped is set once it is known that the start has no solution, or none that is needed.
	dropped bool
}

// addStarts adds the starts from the cube after a setup to one of the goal's targets. There is one for each
// renaming that stands in for the target's upto.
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
		for t, move := range next.moves {
			if s.setupsTurnU && move.Layer == cube.U {
				next.root.skipped |= 1 << t
			}
		}
		s.starts = append(s.starts, next)
	}
}

func (s *search) startsLeft() (count int) {
	for i := range s.starts {
		if !s.starts[i].dropped {
			count++
		}
	}
	return count
}

// reduceStarts drops the starts that cannot reach their target, and those that are symmetric to an earlier one.
// That changes no answer. A quick search is over before it would pay.
func (s *search) reduceStarts() {
	type startKey struct {
		tables     *tables
		projection cubie.Projection
	}
	seen := map[startKey]bool{}
	for i := 0; i < len(s.starts) && s.ctx.Err() == nil; i++ {
		from := &s.starts[i]
		from.dropped = from.dropped || seen[startKey{from.tables, from.projection}] || !from.reachability().possible(from.state)
		if from.dropped || s.wantsAll {
			continue
		}
		for _, projection := range from.useSymmetries() {
			seen[startKey{from.tables, projection}] = true
		}
	}
	s.reduced = true
	s.setLimits()
}

// useSymmetries returns the projections of the start under each symmetry. If one leaves the start as it is, the
// start skips each first turn that this symmetry maps to an earlier turn.
func (s *start) useSymmetries() (projections []cubie.Projection) {
	for _, symmetry := range s.symmetries() {
		projection := s.projector.Project(new(s.state.Image(symmetry)))
		projections = append(projections, projection)
		if projection != s.projection {
			continue
		}
		for t, move := range s.moves {
			if cubie.SetOf(symmetry.Move(move)) < cubie.SetOf(move) { // the bits of a set are in the order of the turns
				s.root.skipped |= 1 << t
			}
		}
	}
	return projections
}

// isSolvedBy reports whether turns take the start to its target.
func (s *start) isSolvedBy(turns []turn) bool {
	state := s.state
	for _, t := range turns {
		state = state.After(&s.perms[t])
	}
	return s.target.Has(&state)
}
