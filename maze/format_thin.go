package maze

import (
	"bytes"
	"math"
)

// Thin walls may be drawn with nothing where they meet. Read as block text, the way would leak through there.
//
//	 - - -      -- --
//	|S  |F|    |S |  |
//	   -
//	|. . .|    |    F|
//	 - - -      -- --

func isLevelWall(c byte) bool { return c == '-' || c == '=' || armsOf(c) == armLeft|armRight }

func isUprightWall(c byte) bool { return c == '|' || armsOf(c) == armUp|armDown }

// hasBlankPosts reports whether the page is a lattice of thin walls, some of which meet at a blank.
func hasBlankPosts(p page) bool {
	g, ok := thinLattice(p)
	return ok && (g.borderHasNoPosts(p) || g.hasBlankCorner(p))
}

func readThinWalls(r *reading, p page) error {
	g, _ := thinLattice(p)
	r.format = latticeText
	return r.readLattice(p, g)
}

// thinLattice measures the cells by where the walls stand: the largest that leave no wall in a cell or half drawn.
func thinLattice(p page) (lattice, bool) {
	if !bytes.ContainsAny(p.head().text, "-=─━═") {
		return lattice{}, false
	}
	g := lattice{left: math.MaxInt, dotted: true}
	for l := range p.lines() {
		for column, c := range l.cells {
			switch {
			case isUprightWall(c):
				if g.right > 0 {
					g.across = gcd(g.across, max(column-g.left, g.left-column))
				}
				g.left, g.right = min(g.left, column), max(g.right, column+1)
			case isLevelWall(c):
				g.down = gcd(g.down, l.number-p.first)
			case c == '#':
				return lattice{}, false
			}
		}
	}
	if g.down < 2 {
		return lattice{}, false
	}
	const largest = 16 // characters across a cell, or lines down it
	across, down := g.across, g.down
	for g.across = min(across, largest); g.across > 1; g.across-- {
		for g.down = min(down, largest); g.down > 1 && across%g.across == 0; g.down-- {
			if down%g.down == 0 && g.hasWholeWalls(p) {
				return g, true
			}
		}
	}
	return lattice{}, false
}

// hasWholeWalls reports whether each wall reaches from post to post, and most of the top is wall.
func (g lattice) hasWholeWalls(p page) bool {
	var uprights []bool // of the first line of this row of cells
	topWalls := 0
	for l := range p.lines() {
		within := (l.number - p.first) % g.down
		if within == 1 {
			uprights = uprights[:0]
		}
		for i, post := 0, g.left; post < g.right; i, post = i+1, post+g.across {
			isWall := isLevelWall(l.at(post + 1))
			for column := post + 2; column < post+g.across; column++ {
				if isLevelWall(l.at(column)) != isWall {
					return false
				}
			}
			switch {
			case l.number == p.first && isWall:
				topWalls++
			case within == 1:
				uprights = append(uprights, isUprightWall(l.at(post)))
			case within > 1 && uprights[i] != isUprightWall(l.at(post)):
				return false
			}
		}
	}
	return 2*topWalls*g.across >= g.right-g.left-1
}

// borderHasNoPosts reports whether all the posts of the outer wall are blank, and it has more than its corners.
func (g lattice) borderHasNoPosts(p page) bool {
	for l := range p.lines() {
		if (l.number-p.first)%g.down != 0 {
			continue
		}
		isEdge := l.number == p.first || l.number == p.lastNumber()
		for post := g.left; post < g.right && post < len(l.cells); post += g.across {
			if (isEdge || post == g.left || post == g.right-1) && l.at(post) != ' ' {
				return false
			}
		}
	}
	return g.right-g.left > 2*g.across || p.count > g.down+1
}

// hasBlankCorner reports whether a level wall and an upright one meet at a blank, other than at the maze's own corners.
func (g lattice) hasBlankCorner(p page) bool {
	var above line
	for l := range p.lines() {
		postRow, cellRow := l, above
		if (l.number-p.first)%g.down != 0 {
			postRow, cellRow = above, l
		}
		isEdge := postRow.number == p.first || postRow.number == p.lastNumber()
		for post := g.left; post < min(g.right, len(cellRow.cells)); post += g.across {
			isOuterCorner := isEdge && (post == g.left || post == g.right-1)
			hasLevelWall := isLevelWall(postRow.at(post-1)) || isLevelWall(postRow.at(post+1))
			if postRow.at(post) == ' ' && hasLevelWall && isUprightWall(cellRow.at(post)) && !isOuterCorner {
				return true
			}
		}
		above.number = l.number
		above.cells = append(above.cells[:0], l.cells...)
	}
	return false
}
