package puppet

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/puppet/internal/shapes"
)

// Corner is one of the eight corners as it stands. Each fills a box of 2x2x2
// cells, less any cells of the 3x3x3 that belong to edges and centres; the box
// of the corner that does not bulge is the block.
type Corner struct {
	// Stickers are the positions of its stickers, and Colors their colours, along x, y and z.
	Stickers [3]cube.Position
	Colors   [3]cube.Color
	// Low and High are the lowest and the highest cell of its box, from -2 to 2.
	Low, High cube.Vector
}

// Corners returns the corners of a cube. One with an [cube.Unknown] sticker
// does not bulge in that direction, and has [cube.Colors] for that colour.
func (g Grip) Corners(c cube.Cube) (corners [8]Corner) {
	geometry := shapes.SharedGeometry()
	scheme := g.Scheme()
	for slot, bulge := range geometry.Stickers.Shape(&c, shapes.RaisedIn(scheme)) {
		corner := &corners[slot]
		corner.Stickers = geometry.Stickers[slot]
		corner.Low, corner.High = bulge.Box(slot)
		for axis, p := range corner.Stickers {
			corner.Colors[axis] = colorOf(c[p], scheme)
		}
	}
	return corners
}

func (g Grip) cornerAt(c *cube.Cube, p cube.Position) Corner {
	corners := g.Corners(*c)
	return corners[slices.IndexFunc(corners[:], func(corner Corner) bool { return slices.Contains(corner.Stickers[:], p) })]
}

// Holds reports whether a cell lies in the corner's box.
func (c Corner) Holds(cell cube.Vector) bool { return shapes.Within(cell, c.Low, c.High) }

// Name returns the corner's colours, such as "red-yellow-green", in an order
// that does not depend on how it stands.
func (c Corner) Name() string { return colorNames(c.Colors[:]) }

// Hidden reports whether a bulge covers the sticker on a position, so that it
// can be seen only by peering into a gap or during a turn.
func (g Grip) Hidden(c cube.Cube, p cube.Position) bool {
	above := p.Place().Plus(p.Face().Normal())
	corners := g.Corners(c)
	return slices.ContainsFunc(corners[:], func(corner Corner) bool {
		return corner.Holds(above) && !slices.Contains(corner.Stickers[:], p)
	})
}

// Describe tells an owner how to recognise the piece that has a sticker on a
// position: "red-yellow-green corner: notched, with two small squares cut out".
func (g Grip) Describe(c cube.Cube, p cube.Position) string {
	var (
		scheme = g.Scheme()
		colors []cube.Color
		raised int
	)
	for _, at := range p.Piece() {
		colors = append(colors, colorOf(c[at], scheme))
		raised += int(shapes.RaisedIn(scheme)[min(c[at], cube.Unknown)])
	}
	name := colorNames(colors) + " " + pieceKind(len(colors))
	switch {
	case slices.Contains(colors, cube.Colors):
		return name + ": not fully entered"
	case raised == 0:
		return name + ": part of the block, which has one big square on each side"
	case len(colors) == 1:
		return name + ": opposite the block's " + scheme[c[p].Opposite()].Name() + " side"
	}
	return fmt.Sprintf("%s: %s", name, map[[2]int]string{
		{2, 1}: "a small piece; in the cube shape it shows in a notch",
		{2, 2}: "a small piece; in the cube shape it is hidden",
		{3, 1}: "notched, with two small squares cut out",
		{3, 2}: "whole outside, hollow towards one edge",
		{3, 3}: "the only full cube; it belongs opposite the block",
	}[[2]int{len(colors), raised}])
}

func pieceKind(stickers int) string { return [...]string{"centre", "edge", "corner"}[stickers-1] }

func colorOf(sticker cube.Face, scheme cube.Scheme) cube.Color {
	if sticker >= cube.Faces {
		return cube.Colors
	}
	return scheme[sticker]
}

// colorNames puts the block's colours first, because an owner goes by them.
func colorNames(colors []cube.Color) string {
	var names []string
	for _, color := range []cube.Color{cube.Red, cube.Blue, cube.Yellow, cube.Green, cube.White, cube.Orange} {
		for _, have := range colors {
			if have == color {
				names = append(names, color.Name())
			}
		}
	}
	for len(names) < len(colors) {
		names = append(names, "?")
	}
	return strings.Join(names, "-")
}
