package maze

import (
	"cmp"
	"slices"
)

func (r *reading) hasStart() bool { return r.draft.start != nowhere || r.opts.Start != nil }

func (r *reading) hasFinish() bool { return r.opts.Finish != nil || !r.draft.finishes.isEmpty() }

// findEnds supplies a start and a finish that the text does not mark, or refuses it at its first row.
func (r *reading) findEnds(first line) error {
	var gaps [][]Point
	if r.draft.start == nowhere && r.draft.finishes.isEmpty() {
		gaps = r.draft.gaps()
	}
	if len(gaps) == 2 {
		r.takeGaps(gaps[0], gaps[1])
	} else if r.shortRow != nil {
		return r.shortRow
	}
	if r.shortRow != nil {
		r.note("a short row was taken for a gap in the right wall")
	}
	if r.cells != nil {
		if err := r.checkBottom(); err != nil {
			return err
		}
		r.assumeContest()
	}
	switch {
	case !r.hasStart():
		return first.faultf(0, "no start: mark a square with S, or give --start X,Y")
	case !r.hasFinish():
		return first.faultf(0, "no finish: mark a square with F, or give --finish X,Y")
	}
	return nil
}

// assumeContest puts the ends that are still missing where micromouse contests have them. That is
// worth a note only in a drawing that is not made for mice.
func (r *reading) assumeContest() {
	const centre = "no goal is marked, so the centre was assumed: give --finish X,Y for another"
	isUsual := r.cells == nil || r.cells.forMice
	if !r.hasStart() {
		r.draft.start = r.draft.cornerCell()
		if !isUsual {
			r.note("no start is marked, so the bottom-left cell was assumed: give --start X,Y for another")
		}
	}
	if !r.hasFinish() {
		r.draft.finishAtCentre()
		if isUsual {
			r.hint = centre
		} else {
			r.note(centre)
		}
	}
}

// takeGaps leads the way from the first of two gaps in the border to the other, unless a given end says otherwise.
func (r *reading) takeGaps(in, out []Point) {
	if r.opts.Start != nil && slices.Contains(out, *r.opts.Start) || r.opts.Finish != nil && slices.Contains(in, *r.opts.Finish) {
		in, out = out, in
	}
	if r.opts.Start == nil || r.opts.Finish == nil {
		r.note("no start or finish is marked, so the two gaps in the border were taken for them")
	}
	r.draft.start = in[0]
	for _, p := range out {
		r.draft.finishes.Add(p)
	}
}

// gaps returns the runs of floor in the border, and the squares of each, in reading order.
// Of many gaps it says only that there are more than two.
func (g *grid) gaps() (gaps [][]Point) {
	const widest = 1 << 16 // past this, a side is missing
	if g.Width() < 2 || g.Height() < 2 {
		return nil
	}
	p, heading, wasOpen := Point{}, Right, false
	for range 2 * (g.Width() + g.Height() - 2) {
		if g.Open(p) {
			if !wasOpen {
				gaps = append(gaps, nil)
			}
			last := len(gaps) - 1
			gaps[last] = append(gaps[last], p)
			if last > 3 || len(gaps[last]) > widest {
				return make([][]Point, 3)
			}
		}
		if !g.Contains(p.Step(heading)) {
			heading = heading.Turn(1)
		}
		p, wasOpen = p.Step(heading), g.Open(p)
	}
	if last := len(gaps) - 1; last > 0 && wasOpen && g.Open(Point{}) { // one gap goes round the first corner
		gaps[0], gaps = append(gaps[0], gaps[last]...), gaps[:last]
	}
	inOrder := func(a, b Point) int { return cmp.Or(a.Y-b.Y, a.X-b.X) }
	for _, gap := range gaps {
		slices.SortFunc(gap, inOrder)
	}
	slices.SortFunc(gaps, func(a, b []Point) int { return inOrder(a[0], b[0]) })
	return gaps
}

// borderFloor counts the floor in the border.
func (g *grid) borderFloor() (n int) {
	for p := range g.floor.All() {
		if g.isBorder(p) {
			n++
		}
	}
	return n
}

// connectsEnds reports whether there is a way from the start to a finish.
func (g *grid) connectsEnds() bool {
	if g.start == nowhere {
		return false
	}
	reached := floodFill(g.start, g.floor, g.Open)
	for p := range g.Finishes() {
		if reached.Has(p) {
			return true
		}
	}
	return false
}

// hasWayOutside reports whether the ends are joined by floor that is not in the other set.
func (g *grid) hasWayOutside(other *Set) bool {
	if g.start == nowhere {
		return false
	}
	way := floodFill(g.start, g.floor, func(p Point) bool { return g.Open(p) && !other.Has(p) })
	for finish := range g.Finishes() {
		for _, d := range Directions() {
			if p := finish.Step(d); way.Has(p) && p != g.start {
				return true
			}
		}
	}
	return false
}

// regions counts the separate parts of the floor, up to three.
func (g *grid) regions() int {
	var found []*Set
	for p := range g.floor.All() {
		if !slices.ContainsFunc(found, func(region *Set) bool { return region.Has(p) }) {
			found = append(found, floodFill(p, g.floor, g.Open))
		}
		if len(found) == 3 {
			break
		}
	}
	return len(found)
}

// floodFill returns the squares that can be reached from p through open ones, in a grid of the size of like.
func floodFill(p Point, like *Set, isOpen func(Point) bool) *Set {
	reached := NewSet(like.width, like.height)
	reached.Add(p)
	for queue := []Point{p}; len(queue) > 0; queue = queue[1:] {
		for _, d := range Directions() {
			if next := queue[0].Step(d); isOpen(next) && !reached.Has(next) {
				reached.Add(next)
				queue = append(queue, next)
			}
		}
	}
	return reached
}
