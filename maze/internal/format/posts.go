package format

import (
	"bytes"
	"math"
)

// The format that is just called "lattice" has cells of any size. Its posts are drawn, or they are left blank:
//
//	+--+--+    +-----+-----+     - - -
//	|S    |    |           |    |S  |F|
//	+--+  +    |           |       -
//	|F    |    +-----+     +    |. . .|
//
// Drawn posts give the size of a cell. With blank ones the walls must give it, and it matters more: as block
// text, the way would leak through every corner.

const postChars = "oO+.*"

func hasPosts(pg page) bool {
	top := pg.firstLine().trimmed()
	pitchX := postPitch(top)
	if pitchX < 3 || !isOneOf(top[0], postChars) || isDottedFloor(top) {
		return false
	}
	pitchY := linesBetweenPosts(pg, top[0])
	isOneBox := len(top) < 2*pitchX && pg.count <= pitchY+1
	// Walls that are no lines, between dots or stars, are likelier a grid with those for floor.
	isGrid := isOneOf(top[0], ".*") && !bytes.ContainsAny(top, "-_=")
	return pitchY > 0 && !isOneBox && !isGrid
}

// isDottedFloor reports whether a row whose posts would be dots is rather one of block text.
func isDottedFloor(row []byte) bool {
	return row[0] == '.' && consistsOf(bytes.ToUpper(row), ".# SAFEGB")
}

// linesBetweenPosts returns how far below the top the next row of posts is, or 0.
func linesBetweenPosts(pg page, post byte) int {
	for l := range pg.dropFirst(2).lines() {
		if bytes.IndexByte(l.chars, post) >= 0 || bytes.Contains(l.chars, []byte("--")) {
			return l.number - pg.first
		}
	}
	return 0
}

func measureByPosts(pg page, pad bool) lattice {
	top := pg.firstLine().trimmed()
	g := lattice{pitchX: postPitch(top), pitchY: linesBetweenPosts(pg, top[0]), postChars: postChars + ":'-"}
	g.left, g.right = columnRange(pg.lines(), pad)
	return g
}

func parsePosts(p *parser, pg page) error {
	return p.parseLatticeOrBlocks(pg, measureByPosts(pg, p.opts.Pad))
}

// parseAnyLattice is for a page that the user says is a lattice.
func parseAnyLattice(p *parser, pg page) error {
	if hasPosts(pg) && !hasBlankPosts(pg) {
		return p.parseLattice(pg, measureByPosts(pg, p.opts.Pad))
	}
	if g, ok := measureByWalls(pg); ok {
		return p.parseLattice(pg, g)
	}
	if g, ok := measureMMSMap(pg); ok {
		return p.parseLattice(pg, g)
	}
	return errMisfit
}

func isHorizontalWall(c byte) bool { return c == '-' || c == '=' || armsOf(c) == armLeft|armRight }

func isVerticalWall(c byte) bool { return c == '|' || armsOf(c) == armUp|armDown }

// hasBlankPosts reports whether the page is a lattice of thin walls, some of which meet at a blank.
func hasBlankPosts(pg page) bool {
	g, ok := measureByWalls(pg)
	return ok && (g.borderHasNoPosts(pg) || g.hasBlankCorner(pg))
}

func parseBlankPosts(p *parser, pg page) error {
	g, _ := measureByWalls(pg)
	p.Format = Lattice
	return p.parseLattice(pg, g)
}

// measureByWalls finds the largest cells that leave no wall within a cell, and none half drawn.
func measureByWalls(pg page) (lattice, bool) {
	const maxPitch = 16
	if !bytes.ContainsAny(pg.firstLine().source, "-=─━═") {
		return lattice{}, false
	}
	g := lattice{left: math.MaxInt, dotIsFloor: true}
	var gcdX, gcdY int // of the distances between walls; a pitch divides them
	for l := range pg.lines() {
		for column, c := range l.chars {
			switch {
			case isVerticalWall(c):
				if g.right > 0 {
					gcdX = gcd(gcdX, abs(column-g.left))
				}
				g.left = min(g.left, column)
				g.right = max(g.right, column+1)
			case isHorizontalWall(c):
				gcdY = gcd(gcdY, l.number-pg.first)
			case c == '#':
				return lattice{}, false
			}
		}
		if gcdX == 1 || gcdY == 1 { // a grid of squares shows that within a few lines
			return lattice{}, false
		}
	}
	// Rows of cells reach the right wall. Refusing a page of mostly empty lines keeps the work linear in its size.
	if gcdX > 0 && g.right-g.left > maxPitch*len(pg.data)/pg.count {
		return lattice{}, false
	}
	for g.pitchX = min(gcdX, maxPitch); g.pitchX > 1; g.pitchX-- {
		for g.pitchY = min(gcdY, maxPitch); g.pitchY > 1; g.pitchY-- {
			if gcdX%g.pitchX == 0 && gcdY%g.pitchY == 0 && g.hasWholeWalls(pg) {
				return g, true
			}
		}
	}
	return lattice{}, false
}

// hasWholeWalls reports whether each wall reaches from post to post, and at least half of the top is wall.
func (g lattice) hasWholeWalls(pg page) bool {
	columns := (g.right - g.left - 1) / g.pitchX
	verticals := make([]bool, columns+1) // the walls in the first line of the current row of cells
	topWalls := 0
	for l := range pg.lines() {
		offset := (l.number - pg.first) % g.pitchY
		for i := range verticals {
			post := g.left + i*g.pitchX
			isHorizontal := isHorizontalWall(l.at(post + 1))
			for column := post + 2; column < post+g.pitchX; column++ {
				if isHorizontalWall(l.at(column)) != isHorizontal {
					return false
				}
			}
			switch isVertical := isVerticalWall(l.at(post)); {
			case l.number == pg.first && isHorizontal:
				topWalls++
			case offset == 1:
				verticals[i] = isVertical
			case offset > 1 && verticals[i] != isVertical:
				return false
			}
		}
	}
	return 2*topWalls >= columns
}

// borderHasNoPosts reports whether all the posts of the border are blank, and it has more than its corners.
func (g lattice) borderHasNoPosts(pg page) bool {
	for l := range pg.lines() {
		if (l.number-pg.first)%g.pitchY != 0 {
			continue
		}
		isTopOrBottom := l.number == pg.first || l.number == pg.lastNumber()
		for post := g.left; post < min(g.right, len(l.chars)); post += g.pitchX {
			isSide := post == g.left || post == g.right-1
			if (isTopOrBottom || isSide) && l.at(post) != ' ' {
				return false
			}
		}
	}
	return g.hasInnerColumn() || pg.count > g.pitchY+1
}

// hasBlankCorner reports whether a horizontal and a vertical wall meet at a blank, other than at the maze's own corners.
func (g lattice) hasBlankCorner(pg page) bool {
	var above line
	for l := range pg.lines() {
		postRow, cellRow := l, above
		if (l.number-pg.first)%g.pitchY != 0 {
			postRow, cellRow = above, l
		}
		isTopOrBottom := postRow.number == pg.first || postRow.number == pg.lastNumber()
		for post := g.left; post < min(g.right, len(cellRow.chars)); post += g.pitchX {
			isOuterCorner := isTopOrBottom && (post == g.left || post == g.right-1)
			hasHorizontal := isHorizontalWall(postRow.at(post-1)) || isHorizontalWall(postRow.at(post+1))
			if postRow.at(post) == ' ' && hasHorizontal && isVerticalWall(cellRow.at(post)) && !isOuterCorner {
				return true
			}
		}
		above.number = l.number
		above.chars = append(above.chars[:0], l.chars...)
	}
	return false
}
