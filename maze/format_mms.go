package maze

import "bytes"

// The mms simulator looks only at the middle of each wall, and takes any character there. So its maps
// need no posts:
//
//	#########    +-------+     --- ---
//	#       #    |       |    |       |
//	#   #####    |   +---+         ---
//	#       #    |       |    |       |
//	#########    +-------+     --- ---

func isLooseMap(p page) bool {
	_, ok := looseLattice(p)
	return ok
}

func looseLattice(p page) (lattice, bool) {
	if p.count%2 == 0 || p.count == 1 || postDistance(p.head().trimmed()) == 2 { // +-+-+ has a character for each square
		return lattice{}, false
	}
	distances := []int{mouseColumns}
	if bytes.IndexByte(p.after(1).head().cells, '|') >= 0 { // lines are no blocks, however far apart
		distances = append(distances, 3, 5, 6)
	}
	left, right := columnsOf(p.lines(), true)
	for _, across := range distances {
		g := lattice{left: left, right: right, across: across, down: 2, forMice: across == mouseColumns}
		if (right-left)%across == 1 && (right-left > 2*across || p.count > 3) && g.fitsLoosely(p) {
			return g, true
		}
	}
	return lattice{}, false
}

// fitsLoosely reports whether the top is closed, the cells are empty, and something is drawn inside.
func (g lattice) fitsLoosely(p page) bool {
	isBlank := func(c byte) bool { return c == ' ' || isMark(c) }
	second := p.after(1).head()
	from, _ := second.span()
	upright, topGaps, hasInside := second.at(from), 0, false
	for l := range p.lines() {
		y := l.number - p.first
		for post := g.left; post+1 < g.right && (y == 0 || post < len(l.cells)); post += g.across {
			middle := l.at(post + g.across/2)
			for column := post + 1; column < post+g.across; column++ {
				// A lone block in the middle of a door is a post of block text.
				c := l.at(column)
				if y%2 == 1 && !isBlank(c) || c == '.' || c == '0' || y%2 == 0 && isBlank(c) && !isBlank(middle) && middle == upright {
					return false
				}
			}
			if y == 0 && middle == ' ' {
				topGaps++
			}
			hasInside = hasInside || y > 0 && y < p.count-1 && (post > g.left && !isBlank(l.at(post)) || !isBlank(middle))
		}
	}
	return hasInside && topGaps <= 1 && (topGaps == 0 || g.right-g.left > 2*g.across)
}

// hasInnerPosts reports whether the third line has a post of its own kind between any two cells.
func (g lattice) hasInnerPosts(p page) bool {
	l := p.after(2).head()
	for post := g.left + g.across; post+1 < g.right; post += g.across {
		if !bytes.ContainsAny([]byte{l.at(post)}, "+oO") {
			return false
		}
	}
	return g.right-g.left > 2*g.across
}

func readLooseMap(r *reading, p page) error {
	g, _ := looseLattice(p)
	if thin, _ := thinLattice(p); thin.across != g.across && hasBlankPosts(p) {
		return readThinWalls(r, p)
	}
	blocks, ok := r.asBlocks(p)
	isMarked := ok && blocks.start.letter != 0 && blocks.finish.letter != 0
	switch {
	case !isMarked || g.hasInnerPosts(p) || hasBlankPosts(p):
		return r.readLatticeOrBlocks(p, g)
	case g.borderHasNoPosts(p):
		return ambiguous(Reading{mmsMap, "the walls meet at their blank corners"}, Reading{blockText, "each character is a square"})
	}
	// With marks of its own and no posts, it is a maze.dat with wide corridors.
	*r = blocks
	return nil
}
