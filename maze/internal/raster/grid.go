package raster

import (
	"image"
	"maps"
	"math"
	"slices"
)

// cuts are the pixels at which the columns and the rows of squares begin, and at which the last ones end.
type cuts struct{ x, y []int }

func (c cuts) size() image.Point { return image.Pt(len(c.x)-1, len(c.y)-1) }

func (c cuts) square(x, y int) image.Rectangle { return image.Rect(c.x[x], c.y[y], c.x[x+1], c.y[y+1]) }

func (c cuts) centre(x, y int) image.Point {
	return image.Pt((c.x[x]+c.x[x+1])/2, (c.y[y]+c.y[y+1])/2)
}

// widths are those of a wall and of a corridor, in pixels. Scaling may have made them fractions.
type widths struct{ wall, corridor float64 }

// squares cuts the mask of a frame into a grid, and returns a mask with a bit for each square. That is nil if each
// pixel is a square: because the picture is drawn so if isRegular, and else because no grid fits.
func (m *mask) squares() (_ cuts, squares *mask, isRegular bool) {
	interior := m.interior()
	if interior.Empty() {
		return cuts{}, nil, true
	}
	w := m.crop(interior).usualWidths(interior.Min.X)
	thinner, thicker := min(w.wall, w.corridor), max(w.wall, w.corridor)
	unit := thinner
	if thicker < 1.4*thinner {
		unit = (thinner + thicker) / 2
		if c, squares := m.cutBlocks(unit); squares != nil || unit == 1 {
			return c, squares, true
		}
	}
	if c, squares := m.cutCells(interior, w); squares != nil {
		return c, squares, true
	}
	c, squares := m.cutBlocks(unit)
	return c, squares, squares != nil || unit == 1 && thicker < 4
}

// usualWidths measures the run lengths of wall and of floor. Where there is none, the border's width stands in.
func (m *mask) usualWidths(border int) widths {
	runs := [2]map[int]int{{}, {}} // of floor and of wall: how many there are of each length
	for _, view := range []*mask{m, m.transposed()} {
		for y := 0; y < view.size.Y; y += view.sampleStep() {
			from := 0
			for x := 1; x <= view.size.X; x++ {
				if x == view.size.X || view.bit(x, y) != view.bit(from, y) {
					runs[view.bit(from, y)][x-from]++
					from = x
				}
			}
		}
	}
	return widths{shortestCommon(runs[1], border), shortestCommon(runs[0], border)}
}

// shortestCommon returns the mean of the shortest lengths that are too common to be noise.
func shortestCommon(count map[int]int, otherwise int) float64 {
	all := 0
	for _, n := range count {
		all += n
	}
	for _, shortest := range slices.Sorted(maps.Keys(count)) {
		var runs, sum int
		for length := shortest; length <= shortest+min(shortest-1, max(1, shortest/4)); length++ {
			runs += count[length]
			sum += length * count[length]
		}
		if 10*runs >= all {
			return float64(sum) / float64(runs)
		}
	}
	return float64(otherwise)
}

// divide splits the pixels between from and to into equal pieces, and appends where each ends. It reports
// whether the pieces are about a unit long.
func divide(cuts []int, from, to int, unit float64) ([]int, bool) {
	length := float64(to - from)
	pieces := max(math.Round(length/unit), 1)
	for i := 1.0; i <= pieces; i++ {
		cuts = append(cuts, from+int(math.Round(length*i/pieces)))
	}
	return cuts, math.Abs(length-pieces*unit) < max(1, 0.3*unit)
}

// cutBlocks reads squares that are all unit pixels wide, or returns nil.
func (m *mask) cutBlocks(unit float64) (cuts, *mask) {
	if unit < 2 {
		return cuts{}, nil
	}
	c := cuts{m.blockCuts(unit), m.transposed().blockCuts(unit)}
	if c.x == nil || c.y == nil {
		return c, nil
	}
	return c, classify(c.size(), func(x, y int) float64 {
		square := c.square(x, y)
		return m.wallShare(square.Inset((min(square.Dx(), square.Dy()) + 1) / 4))
	}, 0.25, 0.75)
}

// classify makes floor of the squares whose share of wall is at most floor, and wall of those where it is at
// least wall. It returns nil if a square lies between.
func classify(size image.Point, share func(x, y int) float64, floor, wall float64) *mask {
	isClear := true
	squares := newMask(size, func(x, y int) bool {
		s := share(x, y)
		isClear = isClear && (s <= floor || s >= wall)
		return s >= wall
	})
	if !isClear {
		return nil
	}
	return squares
}

// blockCuts cuts at the columns with the most edges between wall and floor, so that no rounding adds up along
// the way. It returns nil if those are not whole units apart.
func (m *mask) blockCuts(unit float64) []int {
	edges := make([]int32, m.size.X+1)
	for y := range m.size.Y {
		for x := 1; x < m.size.X; x++ {
			edges[x] += int32(m.bit(x-1, y) ^ m.bit(x, y))
		}
	}
	edges[0], edges[m.size.X] = math.MaxInt32, math.MaxInt32
	cuts := []int{0}
	near := int(unit-1) / 2
	for x := 1; x <= m.size.X; x++ {
		last := cuts[len(cuts)-1]
		isWeak := float64(edges[x]) < unit/2
		isTooClose := x-last <= near && x < m.size.X
		if isWeak || isTooClose || edges[x] < slices.Max(edges[x:min(x+near+1, len(edges))]) {
			continue
		}
		var fits bool
		cuts, fits = divide(cuts, last, x, unit)
		if !fits {
			return nil
		}
	}
	return cuts
}

// cutCells reads cells between walls of another width, or returns nil.
func (m *mask) cutCells(interior image.Rectangle, w widths) (cuts, *mask) {
	inside := m.crop(interior)
	c := cuts{inside.cellCuts(w, interior.Min.X, m.size.X), inside.transposed().cellCuts(w, interior.Min.Y, m.size.Y)}
	if c.x == nil || c.y == nil || c.size() == image.Pt(3, 3) {
		return c, nil
	}
	return c, classify(c.size(), func(x, y int) float64 {
		switch door := m.crop(c.square(x, y)); {
		case x%2 == y%2: // a post is wall, and a cell is floor whatever is written in it
			return float64(1 - x%2)
		case y%2 == 1:
			return door.transposed().doorCoverage()
		default:
			return door.doorCoverage()
		}
	}, 0.5, 0.95)
}

// doorCoverage returns how much of a door's length has wall across it. The ends do not count: other walls stand out there.
func (m *mask) doorCoverage() float64 {
	end := m.size.X / 8
	walls := 0
	for x := end; x < m.size.X-end; x++ {
		if m.wallShare(image.Rect(x, 0, x+1, m.size.Y)) > 0 {
			walls++
		}
	}
	return float64(walls) / float64(m.size.X-2*end)
}

// cellCuts returns a cut at both sides of each line of vertical walls, or nil if those are not evenly spaced.
// The mask is the interior of a frame that is size wide, and begins at its column left.
func (m *mask) cellCuts(w widths, left, size int) []int {
	thickness := int(math.Round(w.wall))
	lines := slices.Concat([]int{-thickness}, m.verticalLines(w), []int{m.size.X}) // with the border's two
	pitch := w.wall + w.corridor
	if len(lines) > 4 { // enough to measure the pitch by, which need not be that of the rows
		pitch = math.Inf(1)
		for i, x := range lines[1:] {
			pitch = min(pitch, float64(x-lines[i]))
		}
		span := float64(m.size.X + thickness)
		pitch = span / math.Round(span/meanNear(lines, pitch))
	}
	all := lines[:1:1] // also the lines in which no wall happens to stand
	for i, x := range lines[1:] {
		var fits bool
		all, fits = divide(all, lines[i], x, pitch)
		if !fits {
			return nil
		}
	}
	cuts := []int{0, left}
	for _, x := range all[1 : len(all)-1] {
		cuts = append(cuts, left+x, left+x+thickness)
	}
	cuts = append(cuts, left+m.size.X, size)
	for i, cut := range cuts[1:] {
		if cut <= cuts[i] {
			return nil
		}
	}
	return cuts
}

// meanNear returns the mean of the distances between lines that are not much more than the least.
func meanNear(lines []int, least float64) float64 {
	var sum, count float64
	for i, x := range lines[1:] {
		if distance := float64(x - lines[i]); distance < 1.5*least {
			sum += distance
			count++
		}
	}
	return sum / count
}

// verticalLines returns where each line of vertical walls begins. Its columns have a run of wall that is
// longer than a horizontal wall is thick.
func (m *mask) verticalLines(w widths) (lines []int) {
	runs := make([]int32, m.size.X) // by column: the pixels of wall that end in the current row
	isLine := make([]bool, m.size.X+1)
	long := int32(w.wall + w.corridor/2)
	for y := range m.size.Y {
		for x := range runs {
			runs[x] = (runs[x] + 1) * int32(m.bit(x, y))
			isLine[x] = isLine[x] || runs[x] > long
		}
	}
	from := 0
	for x := range isLine {
		if isLine[x] {
			continue
		}
		if from < x && from > 0 && x < m.size.X { // at either end it is a rough edge of the border
			lines = append(lines, int(math.Round((float64(from+x)-w.wall)/2)))
		}
		from = x + 1
	}
	return lines
}
