package solution

import (
	"slices"

	"github.com/cubemaze/cubemaze/cube"
)

// Achieved reports whether turns of one's own have done the present task another way: its pieces are where its rows
// leave them, and so is all that was finished before it. The rows that remain do not fit that cube, so the walk needs
// [Walk.Continue].
//
// A task's pieces are those that it shows. If it shows none, they are what its stage finishes next.
func (w *Walk) Achieved() bool {
	if len(w.own) == 0 || w.done == len(w.moves) {
		return false
	}
	rows, finished := w.solution.Rows, w.finished()
	first, end := w.Task(w.RowOf(w.done))
	before, now := upright(w.cubeAt(first)), upright(w.Cube())
	if after := upright(w.cubeAt(end)); now.IsSolved() || now == after && before != after {
		return true
	}
	stakes := finished[first]
	if shown := rows[first].Shown; len(shown) > 0 {
		stakes = append(stakes, locate(shown, upright(w.cubeAt(end)))...)
	} else {
		for end < len(rows) && rows[end].Stage == rows[first].Stage && slices.Equal(finished[end], finished[first]) {
			_, end = w.Task(end)
		}
		stakes = finished[end]
	}
	wanted := upright(w.cubeAt(end))
	differs := func(c cube.Cube) bool {
		return slices.ContainsFunc(stakes, func(p cube.Position) bool { return c[p] != wanted[p] })
	}
	return differs(before) && !differs(now)
}

// finished returns, for the first row of each task and for the end, the stickers of the upright cube that are right
// there and after every later task. Those of whole pieces count, and on top, where methods orient pieces, all four
// edges or corners together.
func (w *Walk) finished() map[int][]cube.Position {
	var spoilt [cube.Positions]bool
	isSpoilt := func(p cube.Position) bool { return spoilt[p] }
	finished := map[int][]cube.Position{}
	for row := len(w.solution.Rows); row >= 0; row-- {
		row, _ = w.Task(row)
		held := w.cubeAt(row)
		for p, sticker := range upright(held) {
			spoilt[p] = spoilt[p] || sticker != cube.Position(p).Face()
		}
		for p := range cube.Positions {
			group := p.Piece()
			if p.Face() == held[cube.Up.Center()] && slices.ContainsFunc(group, isSpoilt) {
				group = alike(p)
			}
			if !slices.ContainsFunc(group, isSpoilt) {
				finished[row] = append(finished[row], p)
			}
		}
	}
	return finished
}

// alike returns the stickers of p's face that are, like p, on edges or on corners.
func alike(p cube.Position) (stickers []cube.Position) {
	for i := range 9 {
		if other := p.Face().At(i); len(other.Piece()) == len(p.Piece()) {
			stickers = append(stickers, other)
		}
	}
	return stickers
}

// cubeAt returns the cube before a row.
func (w *Walk) cubeAt(row int) cube.Cube { return w.cubes[w.starts[row]] }

func upright(c cube.Cube) cube.Cube { return c.Apply(c.Upright()) }

// locate returns the stickers on c of the pieces that own some stickers of the solved cube.
func locate(home []cube.Position, c cube.Cube) (found []cube.Position) {
	colours := func(c *cube.Cube, p cube.Position) (set uint8) {
		for _, sticker := range p.Piece() {
			set |= 1 << c[sticker]
		}
		return set
	}
	solved, wanted := cube.Solved(), map[uint8]bool{}
	for _, p := range home {
		wanted[colours(&solved, p)] = true
	}
	for p := range cube.Positions {
		if wanted[colours(&c, p)] {
			found = append(found, p)
		}
	}
	return found
}
