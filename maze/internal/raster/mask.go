package raster

import (
	"image"
	"math"
	"slices"
)

// A mask has a bit for each pixel that is wall. It may be a cropped, transposed or mirrored view of another,
// so that what is written for columns serves for rows too.
type mask struct {
	bits                []uint64
	size                image.Point
	first, stepX, stepY int // the bit of x,y is first + x*stepX + y*stepY
}

func newMask(size image.Point, isWall func(x, y int) bool) *mask {
	m := &mask{bits: make([]uint64, size.X*size.Y/64+1), size: size, stepX: 1, stepY: size.X}
	for y := range size.Y {
		for x := range size.X {
			if i := uint(y*size.X + x); isWall(x, y) {
				m.bits[i/64] |= 1 << (i % 64)
			}
		}
	}
	return m
}

func (m *mask) bit(x, y int) int {
	i := uint(m.first + x*m.stepX + y*m.stepY)
	return int(m.bits[i/64] >> (i % 64) & 1)
}

func (m *mask) at(x, y int) bool { return m.bit(x, y) != 0 }

func (m *mask) crop(r image.Rectangle) *mask {
	return &mask{m.bits, r.Size(), m.first + r.Min.X*m.stepX + r.Min.Y*m.stepY, m.stepX, m.stepY}
}

func (m *mask) transposed() *mask {
	return &mask{m.bits, image.Pt(m.size.Y, m.size.X), m.first, m.stepY, m.stepX}
}

// mirrored returns the mask with its columns from right to left.
func (m *mask) mirrored() *mask {
	return &mask{m.bits, m.size, m.first + (m.size.X-1)*m.stepX, -m.stepX, m.stepY}
}

// wallShare returns how much of a rectangle is wall.
func (m *mask) wallShare(r image.Rectangle) float64 {
	walls := 0
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			walls += m.bit(x, y)
		}
	}
	return float64(walls) / float64(r.Dx()*r.Dy())
}

// frame returns the rectangle of the border, if there is one that is closed but for some gaps.
func (m *mask) frame() (image.Rectangle, bool) {
	// These count the pixels of wall.
	columns := make([]int32, m.size.X)
	rows := make([]int32, m.size.Y)
	for y := range rows {
		for x := range columns {
			wall := int32(m.bit(x, y))
			columns[x] += wall
			rows[y] += wall
		}
	}
	var r image.Rectangle
	r.Min.X, r.Max.X = extent(columns)
	r.Min.Y, r.Max.Y = extent(rows)
	if r.Dx() < 3 || r.Dy() < 3 {
		return r, false
	}
	inside := m.crop(r)
	sum := 0.0
	for _, side := range inside.fromEachSide() {
		share := side.wallShare(image.Rect(0, 0, 1, side.size.Y))
		if share < 0.5 {
			return r, false
		}
		sum += share
	}
	hasFloor := inside.wallShare(image.Rectangle{Max: inside.size}) < 1
	return r, sum/4 >= 0.7 && hasFloor
}

// extent takes the pixels of wall in each row or column, and returns the range from the first with a long wall to
// the last. It then widens that over lines with some wall, which leaves out only a caption or an arrow.
func extent(walls []int32) (from, to int) {
	longest := slices.Max(walls)
	to = len(walls)
	for 2*walls[to-1] < longest {
		to--
	}
	for 2*walls[from] < longest {
		from++
	}
	for from > 0 && 8*walls[from-1] > longest {
		from--
	}
	for to < len(walls) && 8*walls[to] > longest {
		to++
	}
	return from, to
}

// fromEachSide returns the mask turned so that its left, top, right and bottom side is at the left.
func (m *mask) fromEachSide() [4]*mask {
	return [4]*mask{m, m.transposed(), m.mirrored(), m.transposed().mirrored()}
}

// sampledLines is how many rows or columns are enough to learn the usual widths from.
const sampledLines = 400

// sampleStep is the distance between those lines. It is odd, so that it meets both walls and corridors.
func (m *mask) sampleStep() int { return m.size.Y/sampledLines | 1 }

// borderWidth returns how thick the wall at the left is, where no other wall meets it.
func (m *mask) borderWidth() int {
	var widths []int
	for y := 0; y < m.size.Y; y += m.sampleStep() {
		x := 0
		for x < m.size.X && m.at(x, y) {
			x++
		}
		if x > 0 {
			widths = append(widths, x)
		}
	}
	if len(widths) == 0 {
		return 1
	}
	slices.Sort(widths)
	return widths[len(widths)/8]
}

// interior returns what lies within the border.
func (m *mask) interior() image.Rectangle {
	var widths [4]int
	for i, side := range m.fromEachSide() {
		widths[i] = side.borderWidth()
	}
	return image.Rectangle{image.Pt(widths[0], widths[1]), m.size.Sub(image.Pt(widths[2], widths[3]))}
}

// hasEvenBorder reports whether the border is about as thick as the walls within it, on every side.
func (m *mask) hasEvenBorder() bool {
	interior := m.interior()
	if interior.Empty() {
		return false
	}
	wall := m.crop(interior).usualWidths(interior.Min.X).wall
	for _, side := range m.fromEachSide() {
		if math.Abs(float64(side.borderWidth())-wall) >= max(1, wall/5) {
			return false
		}
	}
	return true
}
