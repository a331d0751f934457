package format

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"iter"
	"slices"

	"github.com/cubemaze/cubemaze/maze/internal/bitgrid"
)

// A Layout is a maze as a file holds it: its squares and its ends.
type Layout struct {
	Floor    *bitgrid.Grid // includes the ends
	Finishes *bitgrid.Grid
	Start    image.Point // nowhere until it is known
}

// A Path yields the squares of a way to draw on a maze, from its start on. It is nil if there is none.
type Path iter.Seq[image.Point]

var nowhere = image.Pt(-1, -1)

// The steps to a square's neighbours.
var (
	stepUp    = image.Pt(0, -1)
	stepRight = image.Pt(1, 0)
	stepDown  = image.Pt(0, 1)
	stepLeft  = image.Pt(-1, 0)

	steps = [4]image.Point{stepUp, stepRight, stepDown, stepLeft} // clockwise
)

// A square is what lies at one position.
type square uint8

const (
	wallSquare square = iota
	floorSquare
	startSquare
	finishSquare
	pathSquare // floor that a drawn path leads over
)

// newLayout returns a layout that is all wall.
func newLayout(width, height int) (*Layout, error) {
	if err := bitgrid.CheckSize(width, height); err != nil {
		return nil, err
	}
	return &Layout{Floor: bitgrid.New(width, height), Finishes: bitgrid.New(width, height), Start: nowhere}, nil
}

func (m *Layout) width() int  { return m.Floor.Width() }
func (m *Layout) height() int { return m.Floor.Height() }

func (m *Layout) at(p image.Point) square {
	switch {
	case !m.Floor.Has(p):
		return wallSquare
	case p == m.Start:
		return startSquare
	case m.Finishes.Has(p):
		return finishSquare
	}
	return floorSquare
}

// set puts s at p, in place of what was there. Outside the grid it does nothing.
func (m *Layout) set(p image.Point, s square) {
	if !m.Floor.Contains(p) {
		return
	}
	m.Floor.Add(p)
	m.Finishes.Remove(p)
	if p == m.Start {
		m.Start = nowhere
	}
	switch s {
	case wallSquare:
		m.Floor.Remove(p)
	case startSquare:
		m.Start = p
	case finishSquare:
		m.Finishes.Add(p)
	}
}

func (m *Layout) isUnmarked() bool { return m.Start == nowhere && m.Finishes.IsEmpty() }

// checkEndsDiffer is for the formats that have room for one mark on a square.
func (m *Layout) checkEndsDiffer() error {
	if m.Finishes.Has(m.Start) {
		return errors.New("its S and F are one square")
	}
	return nil
}

// checkCells returns an error unless the maze is cells between thin walls.
func (m *Layout) checkCells() error {
	const need = "it needs cells between thin walls, but "
	if m.width()%2 == 0 || m.height()%2 == 0 || min(m.width(), m.height()) == 1 {
		return fmt.Errorf(need+"the size %dx%d is not odd and at least 3", m.width(), m.height())
	}
	for y := range m.height() {
		for x := y % 2; x < m.width(); x += 2 {
			isFloor := m.Floor.Has(image.Pt(x, y))
			if y%2 == 1 && !isFloor {
				return fmt.Errorf(need+"the cell at %d,%d is a wall", x, y)
			}
			if y%2 == 0 && isFloor {
				return fmt.Errorf(need+"the post at %d,%d is missing", x, y)
			}
		}
	}
	return nil
}

// position returns p as users write it.
func position(p image.Point) string { return fmt.Sprintf("%d,%d", p.X, p.Y) }

func (m *Layout) isBorder(p image.Point) bool {
	return p.X == 0 || p.Y == 0 || p.X == m.width()-1 || p.Y == m.height()-1
}

// borderFloor counts the floor in the border, and all its squares.
func (m *Layout) borderFloor() (floor, all int) {
	for y := range m.height() {
		step := max(m.width()-1, 1)
		if y == 0 || y == m.height()-1 {
			step = 1
		}
		for x := 0; x < m.width(); x += step {
			all++
			if m.Floor.Has(image.Pt(x, y)) {
				floor++
			}
		}
	}
	return floor, all
}

// A gap is a run of floor in the border.
type gap []image.Point

// gaps returns the gaps, and the squares of each, in reading order. Of many it says only that there are more than two.
func (m *Layout) gaps() []gap {
	const widest = 1 << 16 // past this, a side is missing
	if m.width() < 2 || m.height() < 2 {
		return nil
	}
	var gaps []gap
	var p image.Point
	heading := 1 // an index of steps: it walks round the border clockwise, from the top left
	inGap := false
	for range 2 * (m.width() + m.height() - 2) {
		if m.Floor.Has(p) {
			if !inGap {
				gaps = append(gaps, nil)
			}
			last := len(gaps) - 1
			gaps[last] = append(gaps[last], p)
			if last > 3 || len(gaps[last]) > widest {
				return make([]gap, 3)
			}
		}
		inGap = m.Floor.Has(p)
		if !m.Floor.Contains(p.Add(steps[heading])) {
			heading = (heading + 1) % len(steps)
		}
		p = p.Add(steps[heading])
	}
	if last := len(gaps) - 1; last > 0 && inGap && m.Floor.Has(image.Point{}) { // one gap goes round the first corner
		gaps[0] = append(gaps[0], gaps[last]...)
		gaps = gaps[:last]
	}
	readingOrder := func(a, b image.Point) int { return cmp.Or(a.Y-b.Y, a.X-b.X) }
	for _, squares := range gaps {
		slices.SortFunc(squares, readingOrder)
	}
	slices.SortFunc(gaps, func(a, b gap) int { return readingOrder(a[0], b[0]) })
	return gaps
}

// floodFill returns from, and the squares that can be reached from it over open ones.
func (m *Layout) floodFill(from image.Point, isOpen func(image.Point) bool) *bitgrid.Grid {
	reached := bitgrid.New(m.width(), m.height())
	reached.Add(from)
	for queue := []image.Point{from}; len(queue) > 0; queue = queue[1:] {
		for _, step := range steps {
			if next := queue[0].Add(step); isOpen(next) && !reached.Has(next) {
				reached.Add(next)
				queue = append(queue, next)
			}
		}
	}
	return reached
}

// isConnected reports whether all the floor is in one piece.
func (m *Layout) isConnected() bool {
	var reached *bitgrid.Grid
	for p := range m.Floor.All() {
		if reached == nil {
			reached = m.floodFill(p, m.Floor.Has)
		}
		if !reached.Has(p) {
			return false
		}
	}
	return true
}

// squaresOf returns the squares of a path as a set.
func (m *Layout) squaresOf(path Path) *bitgrid.Grid {
	squares := bitgrid.New(m.width(), m.height())
	if path != nil {
		for p := range path {
			squares.Add(p)
		}
	}
	return squares
}

// A symbolTable has the byte that a writer puts out for each kind of square.
type symbolTable [pathSquare + 1]byte

// drawRow fills row with the symbols of the squares in row y. The set of squares on the path may be nil.
func (m *Layout) drawRow(row []byte, y int, symbols symbolTable, onPath *bitgrid.Grid) {
	var byBits [8]byte // the index has a bit each for floor, on the path, and finish
	byBits[0b000] = symbols[wallSquare]
	byBits[0b001] = symbols[floorSquare]
	byBits[0b011] = symbols[pathSquare]
	byBits[0b101] = symbols[finishSquare]
	byBits[0b111] = symbols[finishSquare]
	for from := 0; from < len(row); from += 64 {
		first := image.Pt(from, y)
		floor := m.Floor.Word(first)
		finishes := m.Finishes.Word(first) & floor
		var walked uint64
		if onPath != nil {
			walked = onPath.Word(first) & floor
		}
		for x := from; x < min(from+64, len(row)); x++ {
			row[x] = byBits[floor&1|walked&1<<1|finishes&1<<2]
			floor >>= 1
			walked >>= 1
			finishes >>= 1
		}
	}
	if m.Start.Y == y {
		row[m.Start.X] = symbols[startSquare]
	}
}
