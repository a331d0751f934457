package cube

import "slices"

// stickerOrders are the ways in which people list stickers, the usual one first. Each is some bands
// of faces that stand side by side, and are read row by row.
var stickerOrders = []struct {
	note  string
	bands [][]Face
}{
	{"", [][]Face{{Up}, {Right}, {Front}, {Down}, {Left}, {Back}}},
	{"the stickers are read as a net, row by row", [][]Face{{Up}, {Left, Front, Right, Back}, {Down}}},
	{"the stickers are read in the order U L F R B D", [][]Face{{Up}, {Left}, {Front}, {Right}, {Back}, {Down}}},
}

// likeliestOrder reads the stickers in the order whose centres make sense and that gives the most pieces.
// Centres alone cannot decide, because asHeld lets any six colours make a scheme.
func likeliestOrder(written Cube, scheme Scheme, asHeld bool) State {
	const byChance = 10 // stickers in a wrong order seldom make more pieces
	var (
		best State
		most int
	)
	for i, order := range stickerOrders {
		state := State{Cube: written.inBands(order.bands), Scheme: scheme, Note: order.note}
		if asHeld {
			state.Cube, state.Scheme = state.Cube.AsHeld(scheme)
		}
		if pieces := state.Cube.soundPieces(); i == 0 || pieces > max(most, byChance) {
			best, most = state, pieces
		}
	}
	return best
}

func (c Cube) inBands(bands [][]Face) (placed Cube) {
	rest := c[:]
	for _, band := range bands {
		for row := range 3 {
			for _, face := range band {
				copy(placed[face.At(3*row):], rest[:3])
				rest = rest[3:]
			}
		}
	}
	return placed
}

// soundPieces counts the different corners and edges that exist or are not wholly entered.
// It is 0 unless the centres make sense.
func (c Cube) soundPieces() (count int) {
	if _, ok := c.Orientation(); !ok {
		return 0
	}
	for _, slots := range [][][]Position{cornerSlots, edgeSlots} {
		var found [12]bool
		for _, slot := range slots {
			switch seen := c.identify(slot); {
			case slices.ContainsFunc(slot, func(p Position) bool { return c[p] == Unknown }):
				count++
			case seen.exists && !found[seen.piece]:
				found[seen.piece] = true
				count++
			}
		}
	}
	return count
}
