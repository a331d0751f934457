package solution

import (
	"fmt"
	"slices"
	"sort"

	"github.com/cubemaze/cubemaze/cube"
)

// MaxMoves is more moves than anyone would follow by hand.
const MaxMoves = 5000

// A Walk is a solution and how far someone has come in it. They may leave it by turns of their own.
//
// Neighbouring rows that have one aim make a task, and any other row is a task by itself.
type Walk struct {
	puzzle   cube.Puzzle
	solution Solution
	moves    cube.Sequence // of all the rows
	starts   []int         // the moves before each row, and then their total
	cubes    []cube.Cube   // before each move, and then at the end

	done int
	own  cube.Sequence
}

// NewWalk returns a walk at the start of a solution for c, with the grip taken.
func NewWalk(puzzle cube.Puzzle, c cube.Cube, s Solution) *Walk {
	w := &Walk{puzzle: puzzle, solution: s}
	w.index(c.Apply(s.Grip))
	return w
}

// index lays the rows out as one list of moves, with the cube before each.
func (w *Walk) index(c cube.Cube) {
	w.moves = nil
	w.starts = []int{0}
	w.cubes = []cube.Cube{c}
	for _, row := range w.solution.Rows {
		w.moves = append(w.moves, row.Moves...)
		w.starts = append(w.starts, len(w.moves))
	}
	for _, move := range w.moves {
		c = c.Turn(move)
		w.cubes = append(w.cubes, c)
	}
}

// Solution returns the solution as it now stands.
func (w *Walk) Solution() Solution { return w.solution }

// Done counts the moves of the rows that have been made.
func (w *Walk) Done() int { return w.done }

// Before counts the moves before a row. For the number of rows it counts them all.
func (w *Walk) Before(row int) int { return w.starts[row] }

// Len counts the moves of the rows.
func (w *Walk) Len() int { return len(w.moves) }

// RowOf returns the row that has a move, counted from 0. Past the last move it is the number of rows.
func (w *Walk) RowOf(move int) int { return sort.SearchInts(w.starts, move+1) - 1 }

// Task returns the first row of the task that a row is in, and the row after its last.
func (w *Walk) Task(row int) (first, end int) {
	rows := w.solution.Rows
	together := func(i int) bool {
		return i > 0 && i < len(rows) && rows[i].Aim != "" && rows[i].Aim == rows[i-1].Aim && rows[i].Stage == rows[i-1].Stage
	}
	first = row
	end = min(row+1, len(rows))
	for together(first) {
		first--
	}
	for together(end) {
		end++
	}
	return first, end
}

// Cube returns the puzzle as it now stands.
func (w *Walk) Cube() cube.Cube { return w.cubes[w.done].Apply(w.own) }

// Made returns the moves that have led here, those of the grip first.
func (w *Walk) Made() cube.Sequence { return slices.Concat(w.solution.Grip, w.moves[:w.done], w.own) }

// Own returns the turns that have been made since the solution was left.
func (w *Walk) Own() cube.Sequence { return w.own }

// Next returns the move to make, or what is left of a half turn that has been begun. It reports false at the end,
// and once the solution has been left.
func (w *Walk) Next() (cube.Move, bool) {
	switch {
	case w.done == len(w.moves):
		return cube.Move{}, false
	case len(w.own) == 0:
		return w.moves[w.done], true
	case len(w.own) == 1 && w.Cube().Turn(w.own[0]) == w.cubes[w.done+1]:
		return w.own[0], true
	}
	return cube.Move{}, false
}

// Shown returns the stickers of the pieces that the present row works on, where they are now.
func (w *Walk) Shown() []cube.Position {
	if w.done == len(w.moves) {
		return nil
	}
	return Locate(w.solution.Rows[w.RowOf(w.done)].Shown, w.Cube())
}

// GoTo goes to where so many of the moves are made, or as near as there is, and returns the moves that lead there.
func (w *Walk) GoTo(done int) cube.Sequence {
	done = min(max(done, 0), len(w.moves))
	way := slices.Concat(w.own.Inverse(), w.moves[min(done, w.done):w.done].Inverse(), w.moves[w.done:max(done, w.done)])
	if rest, begun := w.Next(); begun && len(w.own) > 0 && done > w.done {
		way = append(cube.Sequence{rest}, way[2:]...)
	}
	w.done = done
	w.own = nil
	return way
}

// Turn makes moves, all or none. Whenever they lead to a cube on the way through the present task, the walk
// goes to that place. It refuses more of the user's own turns than anyone would make by hand.
func (w *Walk) Turn(moves cube.Sequence) error {
	if count := len(w.own) + len(moves); count > MaxMoves {
		return fmt.Errorf("a solution has room for %d turns of your own, and these make %d", MaxMoves, count)
	}
	if _, err := w.puzzle.Apply(w.Cube(), moves); err != nil {
		return err
	}
	c := w.Cube()
	for _, move := range moves {
		c = c.Turn(move)
		w.own = append(w.own, move)
		if place, ok := w.find(c); ok {
			w.done = place
			w.own = nil
		}
	}
	return nil
}

// find returns how many moves lead to a cube on the way through the present task. It looks ahead before it looks
// back, because a row may begin by undoing the last move of the one before.
func (w *Walk) find(c cube.Cube) (place int, ok bool) {
	first, end := w.Task(w.RowOf(w.done))
	if ahead := slices.Index(w.cubes[w.done+1:w.starts[end]+1], c); ahead >= 0 {
		return w.done + 1 + ahead, true
	}
	for _, place := range []int{w.done, max(w.done-1, w.starts[first])} {
		if w.cubes[place] == c {
			return place, true
		}
	}
	return 0, false
}

// TakeBack takes back the last turn of one's own or else the last move, and returns the moves that do so.
func (w *Walk) TakeBack() cube.Sequence {
	last := len(w.own) - 1
	if last < 0 {
		return w.GoTo(w.done - 1)
	}
	way := w.own[last:].Inverse()
	w.own = w.own[:last]
	return way
}

// Continue makes the turns of one's own a row, and goes on with another solution, which starts from the cube as it stands.
func (w *Walk) Continue(with Solution) {
	rows := slices.Clone(with.Rows)
	if first := slices.IndexFunc(rows, hasMoves); first >= 0 {
		rows[first].Moves = slices.Concat(with.Grip, rows[first].Moves)
	}
	past, _ := w.split()
	w.rewrite(past, w.aside("your own way", w.own), rows)
}

// Mend goes to the cube that a [Diagnosis] of [Walk.Made] has found, and inserts a row that leads back to the solution.
func (w *Walk) Mend(d Diagnosis) {
	past, rest := w.split()
	detour := slices.Concat(w.own, d.Detour)
	back := merge(w.puzzle, w.cubes[w.done].Apply(detour), detour.Inverse())
	w.rewrite(past, w.aside("what the slip did", merge(w.puzzle, w.cubes[w.done], detour)), append(w.aside("mend the slip", back), rest...))
}

// aside returns a row to insert at the present place, in the present stage, or none if there are no moves.
func (w *Walk) aside(text string, moves cube.Sequence) []Row {
	if len(moves) == 0 {
		return nil
	}
	row := Row{}
	if rows := w.solution.Rows; len(rows) > 0 {
		row = rows[min(w.RowOf(w.done), len(rows)-1)]
	}
	row.Text = text
	row.Moves = moves
	return []Row{row}
}

// split returns the rows that have been followed, and the rest. A row that has been begun is in both.
func (w *Walk) split() (past, rest []Row) {
	row := w.RowOf(w.done)
	past = slices.Clone(w.solution.Rows[:row])
	rest = slices.Clone(w.solution.Rows[row:])
	if made := w.done - w.starts[row]; made > 0 {
		past = append(past, rest[0])
		past[row].Moves = rest[0].Moves[:made]
		rest[0].Moves = rest[0].Moves[made:]
	}
	return past, rest
}

// rewrite replaces the solution's rows by past, latest and toCome, and goes to the start of toCome.
func (w *Walk) rewrite(past, latest, toCome []Row) {
	w.solution.Rows = slices.Concat(past, latest, toCome)
	w.index(w.cubes[0])
	w.done = w.starts[len(past)+len(latest)]
	w.own = nil
}

func hasMoves(row Row) bool { return len(row.Moves) > 0 }

// Achieved reports whether the user's own turns have done the present task another way: its pieces are where its rows
// leave them, and so is all that was finished before it. The rows that remain do not fit that cube, so the walk needs
// [Walk.Continue].
func (w *Walk) Achieved() bool {
	if len(w.own) == 0 || w.done == len(w.moves) {
		return false
	}
	first, end := w.Task(w.RowOf(w.done))
	before := upright(w.cubeAt(first))
	after := upright(w.cubeAt(end))
	now := upright(w.Cube())
	if now.IsSolved() || now == after && before != after {
		return true
	}
	stickers, wanted := w.taskGoal(first, end)
	differs := func(c cube.Cube) bool {
		return slices.ContainsFunc(stickers, func(p cube.Position) bool { return c[p] != wanted[p] })
	}
	return differs(before) && !differs(now)
}

// taskGoal returns the stickers that must be right for a task to be done, and an upright cube on which they are.
// They are what was finished before, and the pieces that the task shows. If it shows none, they are what its stage
// finishes next.
func (w *Walk) taskGoal(first, end int) ([]cube.Position, cube.Cube) {
	rows := w.solution.Rows
	finished := w.finished()
	if shown := rows[first].Shown; len(shown) > 0 {
		wanted := upright(w.cubeAt(end))
		return append(finished[first], Locate(shown, wanted)...), wanted
	}
	for end < len(rows) && rows[end].Stage == rows[first].Stage && slices.Equal(finished[end], finished[first]) {
		_, end = w.Task(end)
	}
	return finished[end], upright(w.cubeAt(end))
}

// finished maps the first row of each task, and the end, to the stickers of the upright cube that are right there
// and after every later task. A sticker counts once its whole piece is right. On top, where methods orient pieces
// first, it also counts once the top stickers of all four edges or corners are.
func (w *Walk) finished() map[int][]cube.Position {
	var wrongLater [cube.Positions]bool
	isWrongLater := func(p cube.Position) bool { return wrongLater[p] }
	finished := map[int][]cube.Position{}
	for row := len(w.solution.Rows); row >= 0; row-- {
		row, _ = w.Task(row)
		held := w.cubeAt(row)
		for p, sticker := range upright(held) {
			wrongLater[p] = wrongLater[p] || sticker != cube.Position(p).Face()
		}
		for p := range cube.Positions {
			group := p.Piece()
			if p.Face() == held[cube.Up.Center()] && slices.ContainsFunc(group, isWrongLater) {
				group = sameKindOnFace(p)
			}
			if !slices.ContainsFunc(group, isWrongLater) {
				finished[row] = append(finished[row], p)
			}
		}
	}
	return finished
}

// sameKindOnFace returns the stickers of p's face that are, like p, on edges or on corners.
func sameKindOnFace(p cube.Position) (stickers []cube.Position) {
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

// Locate returns the stickers on c of the pieces that own some stickers of the solved cube.
func Locate(home []cube.Position, c cube.Cube) (found []cube.Position) {
	colours := func(c *cube.Cube, p cube.Position) (set uint8) {
		for _, sticker := range p.Piece() {
			set |= 1 << c[sticker]
		}
		return set
	}
	solved := cube.Solved()
	wanted := map[uint8]bool{}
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
