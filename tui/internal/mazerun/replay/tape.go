package replay

import (
	"slices"
	"unsafe"

	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/maze"
)

// budget is about how many bytes a tape spends on the past. It then forgets the older half.
const budget = 4 << 20

// A Tape is a run as far as it is recorded, shown at one of its ticks.
type Tape struct {
	recorder *Recorder
	boards   []*Board // by dwarf

	changes []change
	played  int // how many of them the boards show
	size    int // of those, in bytes
	budget  int
	tick    int
	ahead   int // the ticks that are not played
}

// NewTape returns a tape at tick 0.
func NewTape(m maze.Grid, recorder *Recorder) *Tape {
	t := &Tape{recorder: recorder, budget: budget, tick: -1}
	for range recorder.figures {
		t.boards = append(t.boards, newBoard(m))
	}
	t.Collect()
	t.Forward(1)
	return t
}

// Tick returns the tick that is shown.
func (t *Tape) Tick() int { return t.tick }

// Board returns the i-th dwarf at that tick.
func (t *Tape) Board(i int) *Board { return t.boards[i] }

// Done reports whether no dwarf moves after that tick.
func (t *Tape) Done() bool {
	return !slices.ContainsFunc(t.boards, func(b *Board) bool { return !b.Done })
}

// States returns all dwarves at that tick.
func (t *Tape) States() (states []dwarf.State) {
	for _, b := range t.boards {
		states = append(states, b.State)
	}
	return states
}

// Ahead returns how many later ticks are recorded.
func (t *Tape) Ahead() int { return t.ahead }

// Collect takes over what the recorder has. The tick that is shown stays.
func (t *Tape) Collect() {
	had := len(t.changes)
	t.changes = t.recorder.take(t.changes)
	for _, c := range t.changes[had:] {
		if c.kind == tickEnded {
			t.ahead++
		}
	}
}

// Forward shows up to so many more ticks, and returns how many it had. At the latest tick it also shows
// what mice have drawn since.
func (t *Tape) Forward(ticks int) (shown int) {
	for ; t.played < len(t.changes) && (shown < ticks || t.ahead == 0); t.played++ {
		c := &t.changes[t.played]
		if c.kind == tickEnded {
			t.tick++
			t.ahead--
			shown++
		} else {
			t.boards[c.dwarf].apply(c, 1)
		}
		t.size += c.size()
	}
	if t.size > t.budget {
		t.forget()
	}
	return shown
}

// forget drops the oldest changes, down to half of the budget.
func (t *Tape) forget() {
	count := 0
	for ; t.size > t.budget/2; count++ {
		t.size -= t.changes[count].size()
	}
	t.changes = slices.Delete(t.changes, 0, count)
	t.played -= count
}

// Back shows the tick before. It reports false at the first that it remembers.
func (t *Tape) Back() bool {
	end := t.endBefore(t.endBefore(t.played))
	if end < 0 {
		return false
	}
	for ; t.played > end+1; t.played-- {
		c := &t.changes[t.played-1]
		t.size -= c.size()
		if c.kind != tickEnded {
			t.boards[c.dwarf].apply(c, -1)
		}
	}
	t.tick--
	t.ahead++
	return true
}

// endBefore returns where the last tick before the i-th change ends, which is negative if none does.
func (t *Tape) endBefore(i int) int {
	i--
	for i >= 0 && t.changes[i].kind != tickEnded {
		i--
	}
	return i
}

// A change is one entry in the log. It holds the value that the board does not have at present, so applying and
// undoing it are the same swap. A run at full speed logs millions, so it is small, and rare data is behind a pointer.
type change struct {
	x, y, dwarf int32
	kind        kind
	pose        Pose     // of a move
	counted     bool     // the move has added to its square's visits, which have a limit
	markBits    markBits // of a mark
	extra       *extra
}

type kind uint8

const (
	moved    kind = iota // the dwarf has made a move to a square
	marked               // its mark on a square has changed
	replaced             // its figure has changed in more than its move, and is replaced whole
	tickEnded
)

// extra is the figure of a dwarf that is replaced, or a mark that has a colour or a text.
type extra struct {
	figure *Figure
	mark   dwarf.Mark
}

func changeAt(k kind, i int, p maze.Point) change {
	return change{kind: k, dwarf: int32(i), x: int32(p.X), y: int32(p.Y)}
}

func markAt(i int, p maze.Point, mark dwarf.Mark) change {
	c := changeAt(marked, i, p)
	c.markBits = bitsOf(mark)
	if mark.Text != "" || mark.Color.A != 0 {
		c.extra = &extra{mark: mark}
	}
	return c
}

func (c *change) at() maze.Point { return maze.Point{X: int(c.x), Y: int(c.y)} }

// size returns about how many bytes a change holds on to.
func (c *change) size() int {
	size := unsafe.Sizeof(*c)
	if c.extra != nil {
		size += unsafe.Sizeof(*c.extra)
	}
	if c.kind == replaced {
		size += unsafe.Sizeof(*c.extra.figure) + unsafe.Sizeof(*c.extra.figure.Mouse)
	}
	return int(size)
}
