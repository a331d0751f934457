package cubie

import (
	"math"
	"sync"

	"github.com/cubemaze/cubemaze/cube"
)

// fewConstraints is as many as are worth going through one by one.
const fewConstraints = 1000

// mostRenamings is as many constraints as are worth testing each state against.
const mostRenamings = 16

// Spec says what a target is. Targets with equal specs are the same.
type Spec struct {
	Constraint Constraint
	// Upto is the moves that may be needed to get into the constraint.
	Upto MoveSet
	// Anchor is 0 where the terms give none.
	Anchor Anchor
}

// Target is one way for a goal to hold.
type Target struct {
	// Spec has the centres as its anchor, and solved, where Written has no anchor.
	Spec
	Written Spec

	upto       func() *Group
	fewImages  func() ([]Constraint, bool)
	images     func() ([]Constraint, bool)
	simplified func() (*Target, []Renaming)
}

// New returns the target of a spec.
func New(spec Spec) *Target {
	t := &Target{Spec: spec, Written: spec}
	if spec.Anchor == 0 {
		t.Anchor, t.Constraint = Anchor(Center.Positions()), spec.Constraint.Home(Center.Positions())
	}
	t.upto = sync.OnceValue(func() *Group { return NewGroup(t.Upto, &t.Constraint) })
	t.fewImages = sync.OnceValues(func() ([]Constraint, bool) { return t.Constraint.Images(t.Upto, mostRenamings) })
	t.images = sync.OnceValues(func() ([]Constraint, bool) { return t.Constraint.Images(t.Upto, fewConstraints) })
	t.simplified = sync.OnceValues(t.simplify)
	return t
}

// Simplified returns a target and renamings, such that this one holds of a state if that one does of any of its renamings.
// Where it can, the target has no upto: a cube is solved but for U if it is solved when its pieces are named so.
func (t *Target) Simplified() (*Target, []Renaming) { return t.simplified() }

func (t *Target) simplify() (*Target, []Renaming) {
	constraints, all := t.fewImages()
	renamings := make([]Renaming, len(constraints))
	for i := 0; i < len(constraints) && (all || i == 0); i++ {
		var ok bool
		renamings[i], ok = t.Constraint.renamingTo(constraints[i])
		all = all && ok
	}
	if !all {
		return t, renamings[:1]
	}
	return New(Spec{Constraint: t.Constraint, Anchor: t.Anchor}), renamings
}

// Has reports whether the target holds in a state.
func (t *Target) Has(s *State) bool {
	if t.Upto == 0 {
		return t.Constraint.Has(s)
	}
	constraints, all := t.fewImages()
	for i := range constraints {
		if constraints[i].Has(s) {
			return true
		}
	}
	return !all && t.upto().Reaches(*s, &t.Constraint)
}

// Read finds the pieces of a cube, with the colours that an earlier cube fixed.
// It reports false if either lacks a piece.
func (t *Target) Read(start, c *cube.Cube) (State, bool) {
	colors, ok := t.Anchor.Colors(start)
	if !ok {
		return State{}, false
	}
	return colors.Read(c)
}

// Holds is Read and then Has. It spares the reading where one sticker shows that a piece is not home.
func (t *Target) Holds(start, c *cube.Cube) bool {
	colors, ok := t.Anchor.Colors(start)
	if !ok {
		return false
	}
	for piece := range Pieces {
		if home := piece.Home(); t.Upto == 0 && t.Constraint[piece] == Only(home) && (c[home] >= cube.Faces || colors[c[home]] != home.Face()) {
			return false
		}
	}
	s, ok := colors.Read(c)
	return ok && t.Has(&s)
}

// Cover returns constraints that hold every state of the target: exactly those if that takes few constraints, or else more.
func (t *Target) Cover() (constraints []Constraint, exact bool) {
	if constraints, all := t.images(); all {
		return constraints, true
	}
	return []Constraint{t.Constraint.Widened(t.Upto, Kinds...)}, false
}

// Union holds where one of its targets does.
type Union struct {
	text    string
	targets []*Target
	rarity  func() float64
}

// NewUnion returns the union of some targets, and keeps the text that they were read from.
func NewUnion(text string, targets []*Target) *Union {
	u := &Union{text: text, targets: targets}
	u.rarity = sync.OnceValue(u.estimateRarity)
	return u
}

// Rarity returns the binary logarithm of the number of all states, divided by those of the union.
func (u *Union) Rarity() float64 { return u.rarity() }

func (u *Union) estimateRarity() float64 {
	states := 0.0
	for _, t := range u.targets {
		constraints, _ := t.Cover()
		for _, constraint := range constraints {
			states += NewSampler(constraint.Home(PositionSet(t.Anchor))).Outcomes()
		}
	}
	return math.Log2(NewSampler(Anything().Home(Center.Positions())).Outcomes() / states)
}

// Text returns the union as it was written.
func (u *Union) Text() string { return u.text }

// Targets returns the targets, which callers must not change.
func (u *Union) Targets() []*Target { return u.targets }
