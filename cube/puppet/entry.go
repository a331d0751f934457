package puppet

import (
	"fmt"
	"slices"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/puppet/internal/shapes"
)

// UndecidedError says that several states fit the stickers that were entered.
type UndecidedError struct {
	// Position is an unknown sticker on which they differ, a visible one if possible.
	Position cube.Position
	// Hidden is set if a bulge covers that sticker.
	Hidden bool
}

func (e *UndecidedError) Error() string {
	text := fmt.Sprintf("more than one state fits these stickers: look at %v, on the %s side",
		e.Position, e.Position.Face().Name())
	if e.Hidden {
		text += " (under a corner: start a turn to see it)"
	}
	return text
}

// Blank returns a puzzle to enter stickers on: the block and the centres are
// given, and every other sticker is [cube.Unknown].
func (g Grip) Blank() cube.Cube {
	c := cube.Solved()
	block := g.block(c)
	for p := range cube.Positions {
		if p != p.Face().Center() && !slices.Contains(block, p) {
			c[p] = cube.Unknown
		}
	}
	return c
}

// Complete fills in the [cube.Unknown] stickers, and returns the one reachable
// state that fits the others. If there is none the error is a
// [*cube.StateError], as from [Grip.Validate]; if there are several it is an
// [*UndecidedError].
func (g Grip) Complete(c cube.Cube) (cube.Cube, error) {
	equal := func(a, b cube.Cube) bool { return a == b }
	return g.complete(c, filler{3, g.cornerFaults, equal}, filler{2, edgeFaults, equal})
}

// CompleteShape is like [Grip.Complete], but asks only that the stickers decide
// the shape. It returns any reachable state that fits them.
func (g Grip) CompleteShape(c cube.Cube) (cube.Cube, error) {
	stickers := &shapes.SharedGeometry().Stickers
	raised := shapes.RaisedIn(g.Scheme())
	sameShape := func(a, b cube.Cube) bool { return stickers.Shape(&a, raised) == stickers.Shape(&b, raised) }
	return g.complete(c, filler{3, g.cornerFaults, sameShape}, filler{2, edgeFaults, nil})
}

// complete fills in corners and edges apart, and combines them. All valid results must be the same by ofCorners.same.
func (g Grip) complete(given cube.Cube, ofCorners, ofEdges filler) (cube.Cube, error) {
	if !slices.Contains(given[:], cube.Unknown) {
		return given, g.Validate(given)
	}
	c, err := g.withBlock(given)
	if err != nil {
		return given, err
	}
	corners, err := g.fillings(c, ofCorners)
	if err != nil {
		return given, err
	}
	edges, err := g.fillings(c, ofEdges)
	if err != nil {
		return given, err
	}
	var fits []cube.Cube
	for _, withCorners := range corners {
		for _, withEdges := range edges {
			if state := merge(withCorners, withEdges); g.Validate(state) == nil {
				fits = append(fits, state)
			}
		}
	}
	if len(fits) == 0 {
		return given, g.Validate(merge(corners[0], edges[0]))
	}
	first := fits[0]
	if others := slices.DeleteFunc(fits, func(c cube.Cube) bool { return ofCorners.same(first, c) }); len(others) > 0 {
		return given, g.undecided(first, others)
	}
	return first, nil
}

// withBlock fills in the centres and the block. If the known centres and the
// block allow the grip itself, that is how the puzzle is held.
func (g Grip) withBlock(c cube.Cube) (cube.Cube, error) {
	centers := make([]cube.Position, cube.Faces)
	for side := range cube.Faces {
		centers[side] = side.Center()
	}
	fitting := slices.DeleteFunc(solvedInEachOrientation(), func(held cube.Cube) bool { return contradicts(c, held, centers) })
	breaksBlock := func(held cube.Cube) bool { return contradicts(c, held, g.block(held)) }
	if whole := slices.DeleteFunc(slices.Clone(fitting), breaksBlock); len(whole) > 0 {
		fitting = whole
	}
	switch {
	case len(fitting) == 0:
		return c, &cube.StateError{Reason: "the centres are swapped: no way of holding the puzzle puts them so"}
	case len(fitting) > 1 && fitting[0] != cube.Solved():
		side := cube.Up
		for fitting[0][side.Center()] == fitting[1][side.Center()] {
			side++
		}
		return c, &UndecidedError{Position: side.Center()}
	}
	held := fitting[0]
	for side := range cube.Faces {
		c[side.Center()] = held[side.Center()]
	}
	if broken := g.checkBlock(c); broken != nil {
		return c, broken
	}
	for _, p := range g.block(c) {
		c[p] = held[p]
	}
	return c, nil
}

// contradicts reports whether a known sticker of c, at one of some positions, differs from that of held.
func contradicts(c, held cube.Cube, at []cube.Position) bool {
	return slices.ContainsFunc(at, func(p cube.Position) bool { return c[p] != cube.Unknown && c[p] != held[p] })
}

// solvedInEachOrientation returns the solved cube held in each of the 24 ways, upright first.
func solvedInEachOrientation() (all []cube.Cube) {
	for o := range cube.Orientations {
		all = append(all, o.Solved())
	}
	return all
}

// merge fills the unknown stickers of a with those of b.
func merge(a, b cube.Cube) cube.Cube {
	for p, sticker := range a {
		if sticker == cube.Unknown {
			a[p] = b[p]
		}
	}
	return a
}

// undecided picks the sticker to look at: a corner's before an edge's, as the
// corners tell what is covered, and then a visible one.
func (g Grip) undecided(c cube.Cube, others []cube.Cube) *UndecidedError {
	var (
		best     *UndecidedError
		bestRank int
	)
	for p := range cube.Positions {
		rank := 2 * len(p.Piece())
		hidden := g.Hidden(c, p)
		if !hidden {
			rank++
		}
		if rank > bestRank && slices.ContainsFunc(others, func(other cube.Cube) bool { return other[p] != c[p] }) {
			best = &UndecidedError{Position: p, Hidden: hidden}
			bestRank = rank
		}
	}
	return best
}
