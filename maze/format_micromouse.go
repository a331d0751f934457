package maze

import "bytes"

// Micromouse files draw cells between posts, four columns and two lines apart:
//
//	o---o---o
//	|     G |
//	o   o---o
//	| S     |
//	o---o---o

const (
	mouseColumns = 4
	posts        = "oO+.*"
)

func isMicromouse(p page) bool {
	top := p.head().trimmed()
	if postDistance(top) != mouseColumns || !bytes.ContainsAny(top[:1], posts) {
		return false
	}
	if top[0] != '+' && top[0] != '.' {
		return true
	}
	// These two are also characters of block text, which has no second row of posts, or is one box.
	third := p.after(2).head().trimmed()
	isOneBox := len(top) < 2*mouseColumns && p.count <= 3
	return !isOneBox && !isDottedFloor(top) && (len(third) == 0 || third[0] == top[0])
}

// isDottedFloor reports whether a row whose posts would be dots is rather one of block text.
func isDottedFloor(row []byte) bool {
	return row[0] == '.' && len(bytes.Trim(bytes.ToUpper(row), ".# SAFEGB")) == 0
}

func readMicromouse(r *reading, p page) error {
	return r.readLattice(p, mouseLattice(p, r.opts.Pad, posts))
}

func mouseLattice(p page, pad bool, posts string) lattice {
	left, right := columnsOf(p.lines(), pad || posts == "")
	return lattice{left: left, right: right, across: mouseColumns, down: 2, posts: posts, forMice: true}
}
