package solver

import (
	"context"
	"errors"
	"slices"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/puppet"
	"github.com/cubemaze/cubemaze/cube/puppet/internal/shapes"
)

// Solve returns face turns that solve a puzzle as it is held, each half turn in
// a direction that is free. A state that cannot be reached is refused as by
// [puppet.Grip.Validate].
func (t *Table) Solve(ctx context.Context, g puppet.Grip, c cube.Cube) (cube.Sequence, error) {
	if t == nil || t.model == nil {
		return nil, errors.New("the table is empty: take one from Quick or LoadOptimal")
	}
	if err := g.Validate(c); err != nil {
		return nil, err
	}
	upright, hold := shapes.Upright(c, g.Scheme())
	start := t.model.stateOf(upright)
	s := search{Table: t, ctx: ctx}
	for length := 0; !s.solves(&start, noFace, length); length++ {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
	}
	slices.Reverse(s.backwards)
	return hold.Rename(t.model.Moves(start.shape, s.backwards)), nil
}

// search is one run of IDA*.
type search struct {
	*Table
	ctx context.Context
	// backwards is the solution, once it is found, last turn first.
	backwards []shapes.Turn
}

// contextCheckDepth is how many turns above the table a search looks at its context.
const contextCheckDepth = 8

// solves reports whether exactly left more turns solve a state.
func (s *search) solves(from *state, lastFace, left int) bool {
	m := s.model
	switch {
	case left == 0:
		return from.at == m.solved.at
	case left == s.depth+contextCheckDepth && s.ctx.Err() != nil:
		return false
	}
	var next state
	left--
	for turn, shape := range &m.Next[from.shape] {
		face := shapes.Turn(turn).Face()
		if shape == shapes.Blocked || face == lastFace {
			continue
		}
		toHub := int(s.toHub[shape])
		if left >= s.depth && toHub > left-s.depth || int(m.Distance[shape]) > left {
			continue
		}
		m.turn(&next, from, shapes.Turn(turn), shape)
		// The table holds only states that are near enough to a hub, so it can prune only those.
		if left > 0 && toHub <= s.depth-left && !s.near.mayContain(m.hash(&next), left) {
			continue
		}
		if s.solves(&next, face, left) {
			s.backwards = append(s.backwards, shapes.Turn(turn))
			return true
		}
	}
	return false
}
