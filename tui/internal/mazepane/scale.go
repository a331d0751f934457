package mazepane

import (
	"image"
	"slices"

	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/tui/internal/render"
)

// A Style says how large walls are beside the floor.
type Style uint8

// The styles. The user can switch the walls of the first two between thin and thick.
const (
	// Natural gives a lattice thin walls, and draws any other maze in blocks.
	Natural Style = iota
	// Blocks gives all squares one size.
	Blocks
	// Board is Blocks that can be counted and clicked: the floor is chequered, and a square has whole rows
	// wherever the maze fits that way.
	Board
)

// A scaleSet lists the sizes at which a style can draw a maze, as the pixels across a cell of the maze.
type scaleSet struct {
	fits      []int // those that it may take to fill its room, smallest first
	zooms     []int // those that are offered beside the one that fits
	thinWalls bool  // a wall is one pixel at every size
}

var (
	// The zooms of a lattice hold three, five and all ten characters of a mouse's text.
	latticeScales = scaleSet{fits: []int{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 13}, zooms: []int{1, 3, 5, 10}, thinWalls: true}
	blockScales   = scaleSet{fits: []int{1, 2, 3, 4, 5, 6, 8}, zooms: []int{1, 2, 4, 6}}
	boardScales   = scaleSet{fits: []int{1, 2, 4, 6, 8}, zooms: []int{1, 2, 4}}
)

func (p *Pane) scaleSet(subject Subject) scaleSet {
	if subject.Style == Board {
		return boardScales
	}
	thin := subject.Style == Natural && isLattice(subject.Grid)
	if thin != p.otherWalls {
		return latticeScales
	}
	return blockScales
}

func (s scaleSet) scale(pixels int) render.MazeScale {
	if s.thinWalls {
		return render.MazeScale{Even: 1, Odd: pixels}
	}
	return render.MazeScale{Even: pixels, Odd: pixels}
}

// scales returns the largest scale at which a maze fits a room, or else the smallest, and all that are on offer.
// Without colours the floor is marked by dots, which a scale must have room for.
func (s scaleSet) scales(g maze.Grid, room image.Point, colourless bool) (fitting render.MazeScale, zooms []render.MazeScale) {
	largest := s.fits[0]
	for _, pixels := range s.fits {
		scale := s.scale(pixels)
		size := scale.Size(g)
		if size.X <= room.X && size.Y <= room.Y && (scale.Roomy() || !colourless) {
			largest = pixels
		}
	}
	offered := append([]int{largest}, s.zooms...)
	slices.Sort(offered)
	for _, pixels := range slices.Compact(offered) {
		zooms = append(zooms, s.scale(pixels))
	}
	return s.scale(largest), zooms
}

// isLattice reports whether a maze is cells with walls between them, judging by its top left part. A few posts may
// be missing, as the one in the middle of a contest maze is.
func isLattice(g maze.Grid) bool {
	const (
		sampleSide         = 129
		postsForOneMissing = 20
	)
	if g.Width()%2 == 0 || g.Height()%2 == 0 || min(g.Width(), g.Height()) == 1 {
		return false
	}
	var posts, missing int
	for y := 0; y < min(g.Height(), sampleSide); y += 2 {
		for x := 0; x < min(g.Width(), sampleSide); x += 2 {
			posts++
			if g.At(maze.Point{X: x, Y: y}) != maze.Wall {
				missing++
			}
		}
	}
	return missing*postsForOneMissing <= posts
}

// CellsBeside returns the two cells of a lattice that a square lies between. It reports false if the square is no
// door, but a cell or a post.
func CellsBeside(door maze.Point) (one, other maze.Point, isDoor bool) {
	across := maze.Right
	if door.X%2 == 1 {
		across = maze.Up
	}
	return door.Step(across), door.Step(across.Back()), (door.X+door.Y)%2 == 1
}
