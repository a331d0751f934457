package cubie

import (
	"math"
	"slices"
	"sync"

	"github.com/cubemaze/cubemaze/cube"
)

// An upto makes images of a constraint. With few of them, they are handled one by one, and not through the group.
const (
	// maxImagesToTest is the most that each state is tested against.
	maxImagesToTest = 16
	// maxImagesToList is the most in an exact cover.
	maxImagesToList = 1000
)

// Spec says what a target is. Targets with equal specs are the same.
type Spec struct {
	Constraint Constraint
	// Upto is the moves that may still be needed to satisfy the constraint.
	Upto MoveSet
	// Anchor is 0 if the goal has no by(...).
	Anchor Anchor
}

// Target is one alternative of a goal.
type Target struct {
	// Spec is Written, but if that has no anchor, the centres are the anchor and must be solved.
	Spec
	Written Spec

	uptoGroup  func() *Group
	fewImages  func() ([]Constraint, bool)
	images     func() ([]Constraint, bool)
	simplified func() (*Target, []Renaming)
}

// NewTarget returns the target of a spec.
func NewTarget(spec Spec) *Target {
	t := &Target{Spec: spec, Written: spec}
	if spec.Anchor == 0 {
		t.Anchor = Anchor(Center.Positions())
		t.Constraint = spec.Constraint.Home(Center.Positions())
	}
	t.uptoGroup = sync.OnceValue(func() *Group { return NewGroup(t.Upto, &t.Constraint) })
	t.fewImages = sync.OnceValues(func() ([]Constraint, bool) { return t.Constraint.Images(t.Upto, maxImagesToTest) })
	t.images = sync.OnceValues(func() ([]Constraint, bool) { return t.Constraint.Images(t.Upto, maxImagesToList) })
	t.simplified = sync.OnceValues(t.simplify)
	return t
}

// Simplified replaces the upto by renamings of the pieces, where it can, so that all its images share one set of
// tables. This target holds of a state if the simplified one holds of any renaming of it. For example, a cube that
// is solved but for U is solved once the top pieces are renamed.
func (t *Target) Simplified() (*Target, []Renaming) { return t.simplified() }

func (t *Target) simplify() (*Target, []Renaming) {
	images, all := t.fewImages()
	var renamings []Renaming
	for _, image := range images {
		renaming, ok := t.Constraint.renamingTo(image)
		renamings = append(renamings, renaming)
		if !ok || !all {
			return t, renamings[:1] // the first image is the constraint itself, so this renames nothing
		}
	}
	return NewTarget(Spec{Constraint: t.Constraint, Anchor: t.Anchor}), renamings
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
	return !all && t.uptoGroup().Reaches(*s, &t.Constraint)
}

// Read finds the pieces of a cube, with the colours that an earlier cube fixed.
// It reports false if either lacks a piece.
func (t *Target) Read(start, c *cube.Cube) (State, bool) {
	colors, ok := t.Anchor.recoloring(start)
	if !ok {
		return State{}, false
	}
	return readState(c, colors)
}

// Holds is [Target.Read] followed by [Target.Has]. It returns early if one sticker shows that a piece is not home.
func (t *Target) Holds(start, c *cube.Cube) bool {
	colors, ok := t.Anchor.recoloring(start)
	if !ok {
		return false
	}
	for piece := range Pieces {
		home := piece.Home()
		mustBeHome := t.Upto == 0 && t.Constraint[piece] == Only(home)
		if mustBeHome && (c[home] >= cube.Faces || colors[c[home]] != home.Face()) {
			return false
		}
	}
	s, ok := readState(c, colors)
	return ok && t.Has(&s)
}

// Cover returns constraints of which each state of the target satisfies one. If the upto has too many images for
// that to be exact, it returns one wider constraint.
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

// Renaming says, for each piece, which other piece stands in for it.
type Renaming [Pieces]Piece

// Of returns a state with its pieces renamed.
func (r *Renaming) Of(s *State) (renamed State) {
	for piece, other := range r {
		renamed[piece] = s[other]
	}
	return renamed
}

// renamingTo returns a renaming that turns the states of another constraint into exactly those of this one, if there is any.
func (c *Constraint) renamingTo(other Constraint) (r Renaming, ok bool) {
	for piece, allowed := range c {
		match := slices.Index(other[:], allowed)
		if match < 0 {
			return r, false
		}
		r[piece] = Piece(match)
		other[match] = 0
	}
	return r, true
}
