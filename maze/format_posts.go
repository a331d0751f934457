package maze

import "bytes"

// Generators draw cells of any size between posts:
//
//	+--+--+    +-----+-----+
//	|S    |    |           |
//	+--+  +    |           |
//	|F    |    +-----+     +

func hasPosts(p page) bool {
	top := p.head().trimmed()
	across := postDistance(top)
	if across < 3 || !bytes.ContainsAny(top[:1], posts) || isDottedFloor(top) {
		return false
	}
	down := linesBetweenPosts(p, top[0])
	isOneBox := len(top) < 2*across && p.count <= down+1
	// Walls that are no lines, between dots or stars, are likelier a grid with those for floor.
	return down > 0 && !isOneBox && (top[0] != '.' && top[0] != '*' || bytes.ContainsAny(top, "-_="))
}

// linesBetweenPosts returns how far below the top the next row of posts is, or 0.
func linesBetweenPosts(p page, post byte) int {
	for l := range p.after(2).lines() {
		if bytes.IndexByte(l.cells, post) >= 0 || bytes.Contains(l.cells, []byte("--")) {
			return l.number - p.first
		}
	}
	return 0
}

func postLattice(p page, pad bool) lattice {
	top := p.head().trimmed()
	left, right := columnsOf(p.lines(), pad)
	return lattice{left: left, right: right, across: postDistance(top), down: linesBetweenPosts(p, top[0]), posts: posts + ":'-"}
}

func readPosts(r *reading, p page) error {
	return r.readLatticeOrBlocks(p, postLattice(p, r.opts.Pad))
}

// anyLattice measures the cells of a page that the user says is a lattice.
func anyLattice(p page, pad bool) (lattice, bool) {
	if hasPosts(p) && !hasBlankPosts(p) {
		return postLattice(p, pad), true
	}
	if g, ok := thinLattice(p); ok {
		return g, true
	}
	return looseLattice(p)
}
