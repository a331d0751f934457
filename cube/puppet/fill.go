package puppet

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/puppet/internal/rdb"
)

// opening is a slot with the ways in which a piece could stand there.
type opening struct {
	positions []cube.Position
	choices   []choice
}

type choice struct {
	piece    int
	stickers []cube.Face
}

// filler completes the pieces of one kind.
type filler struct {
	// stickers is 3 for corners and 2 for edges.
	stickers int
	// judge says how far those pieces are from being possible, where 0 is
	// possible, and whether their permutation is odd.
	judge func(cube.Cube) (faults int, odd bool)
	// same says whether two fillings are as good as one. Without it any will do.
	same func(a, b cube.Cube) bool
}

// fillings returns c with the filler's pieces filled in, in enough ways to tell
// whether they are decided: up to two different ones of each parity. If no way
// is possible it returns the one with the fewest faults.
func (g Grip) fillings(c cube.Cube, f filler) ([]cube.Cube, error) {
	var (
		openings = openingsOf(c, f.stickers)
		byParity = map[bool][]cube.Cube{}
		nearest  []cube.Cube
		fewest   int
	)
	enough := 2
	if f.same == nil {
		enough = 1
	}
	deepest := fill(&c, openings, 0, func() bool {
		faults, odd := f.judge(c)
		if nearest == nil || faults < fewest {
			nearest, fewest = []cube.Cube{c}, faults
		}
		if kept := byParity[odd]; faults == 0 && len(kept) < enough && (kept == nil || !f.same(kept[0], c)) {
			byParity[odd] = append(kept, c)
		}
		return len(byParity[false]) < enough || len(byParity[true]) < enough
	})
	switch {
	case nearest == nil:
		return nil, g.misfit(c, openings[deepest])
	case fewest > 0:
		return nearest, nil
	}
	return slices.Concat(byParity[false], byParity[true]), nil
}

// openingsOf lists the slots of pieces with a number of stickers, those with
// the fewest choices first, so that a contradiction shows early.
func openingsOf(c cube.Cube, size int) []opening {
	var slots [][]cube.Position
	for p := range cube.Positions {
		if piece := p.Piece(); len(piece) == size && piece[0] == p {
			slots = append(slots, piece)
		}
	}
	openings := make([]opening, len(slots))
	solved := solvedInEachOrientation()
	for i, slot := range slots {
		openings[i].positions = slot
		// The 24 ways to hold a solved cube show each piece in each way.
		for _, held := range solved {
			option, fits := choice{}, true
			for _, p := range slot {
				option.piece |= 1 << held[p]
				option.stickers = append(option.stickers, held[p])
				fits = fits && (c[p] == cube.Unknown || c[p] == held[p])
			}
			if fits {
				openings[i].choices = append(openings[i].choices, option)
			}
		}
	}
	slices.SortStableFunc(openings, func(a, b opening) int { return cmp.Compare(len(a.choices), len(b.choices)) })
	return openings
}

// fill puts different pieces in the openings in every way, for as long as visit
// returns true. used has a bit for each piece that is taken. It returns how many
// openings it could fill at most, or -1 once it is stopped, and leaves c as it was.
func fill(c *cube.Cube, openings []opening, used uint64, visit func() bool) (filled int) {
	if len(openings) == 0 {
		if !visit() {
			return -1
		}
		return 0
	}
	defer func(before cube.Cube) { *c = before }(*c)
	for _, option := range openings[0].choices {
		if used>>option.piece&1 != 0 {
			continue
		}
		for i, p := range openings[0].positions {
			c[p] = option.stickers[i]
		}
		rest := fill(c, openings[1:], used|1<<option.piece, visit)
		if rest < 0 {
			return rest
		}
		filled = max(filled, 1+rest)
	}
	return filled
}

// misfit explains an opening for which no piece is left.
func (g Grip) misfit(c cube.Cube, o opening) error {
	var (
		colors []cube.Color
		places []string
	)
	for _, p := range o.positions {
		colors, places = append(colors, colorOf(c[p], g.Scheme())), append(places, p.String())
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
	upright, _ := rdb.Upright(c, g.Scheme())
	shape, pieces := rdb.ShapeOf(&upright), upright.Pieces()
	if _, _, overlap := rdb.Measure().Overlap(shape); overlap {
		faults++
	}
	if _, found := rdb.Reachable().Find(shape); !found {
		faults++
	}
	if sum(pieces.Twists[:])%3 != 0 {
		faults += 3 // so that a twist is blamed only if no filling avoids it
	}
	return faults, isOdd(pieces.Corners[:])
}

func edgeFaults(c cube.Cube) (faults int, odd bool) {
	pieces := c.Pieces()
	return sum(pieces.Flips[:]) % 2, isOdd(pieces.Edges[:])
}

func sum(values []uint8) (total int) {
	for _, value := range values {
		total += int(value)
	}
	return total
}
