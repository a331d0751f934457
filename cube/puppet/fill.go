package puppet

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/puppet/internal/shapes"
)

// openSlot is a slot whose piece is not wholly entered, with the ways in which a piece could stand there.
type openSlot struct {
	positions []cube.Position
	choices   []choice
}

// choice is one piece, turned one way, in a slot.
type choice struct {
	piece    int // a bit for each of its colours
	stickers []cube.Face
}

// filler completes the pieces of one kind.
type filler struct {
	// stickers is 3 for corners and 2 for edges.
	stickers int
	// countFaults says how far those pieces are from being possible, where 0 is
	// possible, and whether their permutation is odd.
	countFaults func(cube.Cube) (faults int, odd bool)
	// same says whether two fillings are as good as one. Without it any will do.
	same func(a, b cube.Cube) bool
}

// fillings returns c with the filler's pieces filled in, in enough ways to tell
// whether they are decided: up to two different ones of each parity. If no way
// is possible it returns the one with the fewest faults.
func (g Grip) fillings(c cube.Cube, f filler) ([]cube.Cube, error) {
	var (
		openSlots = openSlotsOf(c, f.stickers)
		byParity  = map[bool][]cube.Cube{}
		nearest   []cube.Cube
		fewest    int
	)
	enough := 2
	if f.same == nil {
		enough = 1
	}
	deepest := fill(&c, openSlots, 0, func() bool {
		faults, odd := f.countFaults(c)
		if nearest == nil || faults < fewest {
			nearest = []cube.Cube{c}
			fewest = faults
		}
		if kept := byParity[odd]; faults == 0 && len(kept) < enough && (kept == nil || !f.same(kept[0], c)) {
			byParity[odd] = append(kept, c)
		}
		return len(byParity[false]) < enough || len(byParity[true]) < enough
	})
	switch {
	case nearest == nil:
		return nil, g.noPieceFits(c, openSlots[deepest])
	case fewest > 0:
		return nearest, nil
	}
	return slices.Concat(byParity[false], byParity[true]), nil
}

// openSlotsOf lists the slots of pieces with a number of stickers, those with
// the fewest choices first, so that a contradiction shows early.
func openSlotsOf(c cube.Cube, size int) []openSlot {
	var slots [][]cube.Position
	for p := range cube.Positions {
		if piece := p.Piece(); len(piece) == size && piece[0] == p {
			slots = append(slots, piece)
		}
	}
	openSlots := make([]openSlot, len(slots))
	solved := solvedInEachOrientation()
	for i, slot := range slots {
		openSlots[i].positions = slot
		// The 24 ways to hold a solved cube show each piece in each way.
		for _, held := range solved {
			option := choice{}
			fits := true
			for _, p := range slot {
				option.piece |= 1 << held[p]
				option.stickers = append(option.stickers, held[p])
				fits = fits && (c[p] == cube.Unknown || c[p] == held[p])
			}
			if fits {
				openSlots[i].choices = append(openSlots[i].choices, option)
			}
		}
	}
	slices.SortStableFunc(openSlots, func(a, b openSlot) int { return cmp.Compare(len(a.choices), len(b.choices)) })
	return openSlots
}

// fill puts different pieces in the slots in every way, for as long as visit
// returns true. used has a bit for each piece that is taken. It returns how many
// slots it could fill at most, or -1 once it is stopped, and leaves c as it was.
func fill(c *cube.Cube, openSlots []openSlot, used uint64, visit func() bool) (filled int) {
	if len(openSlots) == 0 {
		if !visit() {
			return -1
		}
		return 0
	}
	defer func(before cube.Cube) { *c = before }(*c)
	for _, option := range openSlots[0].choices {
		if used>>option.piece&1 != 0 {
			continue
		}
		for i, p := range openSlots[0].positions {
			c[p] = option.stickers[i]
		}
		rest := fill(c, openSlots[1:], used|1<<option.piece, visit)
		if rest < 0 {
			return rest
		}
		filled = max(filled, 1+rest)
	}
	return filled
}

// noPieceFits explains a slot for which no piece is left.
func (g Grip) noPieceFits(c cube.Cube, o openSlot) error {
	var (
		colors []cube.Color
		places []string
	)
	for _, p := range o.positions {
		colors = append(colors, colorOf(c[p], g.Scheme()))
		places = append(places, p.String())
	}
	fault := "does not exist"
	if len(o.choices) > 0 {
		fault = "stands twice: each piece that fits is needed elsewhere"
	}
	return &cube.StateError{
		Reason:    fmt.Sprintf("the %s %s at %s %s", colorNames(colors), pieceKind(len(colors)), strings.Join(places, " "), fault),
		Positions: o.positions,
	}
}

func (g Grip) cornerFaults(c cube.Cube) (faults int, odd bool) {
	upright, _ := shapes.Upright(c, g.Scheme())
	shape := shapes.ShapeOf(&upright)
	pieces := upright.Pieces()
	if _, _, overlap := shapes.SharedGeometry().Overlap(shape); overlap {
		faults++
	}
	if _, found := shapes.Reachable().Find(shape); !found {
		faults++
	}
	if pieces.TotalTwist() != 0 {
		faults += 3 // so that a twist is blamed only if no filling avoids it
	}
	return faults, pieces.CornersOdd()
}

func edgeFaults(c cube.Cube) (faults int, odd bool) {
	pieces := c.Pieces()
	return pieces.TotalFlip(), pieces.EdgesOdd()
}
