package replay

import (
	"slices"
	"unsafe"

	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/maze"
)

// memory is about how many bytes a tape spends on the past. It then forgets the oldest ticks.
const memory = 16 << 20

// A Tape is a run as far as it is recorded, shown at one of its ticks.
type Tape struct {
	recorder *Recorder
	boards   []*Board // by dwarf

	steps  []step
	played int // how many of them the boards show
	frame  *Frame
	ahead  int // the frames that are not played
	weight int // of the steps, in bytes
	memory int
}

// NewTape returns a tape at tick 0.
func NewTape(m maze.Grid, recorder *Recorder) *Tape {
	t := &Tape{recorder: recorder, memory: memory}
	t.Collect()
	for range t.steps[0].frame.Dwarves {
		t.boards = append(t.boards, newBoard(m))
	}
	t.Forward(1)
	return t
}

// Frame returns the dwarves at the tick that is shown.
func (t *Tape) Frame() *Frame { return t.frame }

// Board returns what the i-th dwarf has left on the maze by that tick.
func (t *Tape) Board(i int) *Board { return t.boards[i] }

// Ahead returns how many later ticks are recorded.
func (t *Tape) Ahead() int { return t.ahead }

// Collect takes over what the recorder has. The tick that is shown stays.
func (t *Tape) Collect() {
	for _, s := range t.recorder.take() {
		t.steps, t.weight = append(t.steps, s), t.weight+s.weight()
		if s.frame != nil {
			t.ahead++
		}
	}
}

// Forward shows up to so many more ticks, and returns how many it had. At the latest tick it also shows
// what mice have drawn since.
func (t *Tape) Forward(ticks int) (shown int) {
	for ; t.played < len(t.steps) && (shown < ticks || t.ahead == 0); t.played++ {
		s := &t.steps[t.played]
		t.weight -= s.weight()
		t.play(s)
		t.weight += s.weight()
		if s.frame != nil {
			t.frame, t.ahead, shown = s.frame, t.ahead-1, shown+1
		}
	}
	for ; t.weight > t.memory && t.played > 1; t.played-- {
		t.weight -= t.steps[0].weight()
		t.steps[0] = step{}
		t.steps = t.steps[1:]
	}
	return shown
}

// play makes a step's changes, and keeps only those that changed something.
func (t *Tape) play(s *step) {
	kept := s.changes[:0]
	for _, c := range s.changes {
		changed := t.boards[c.dwarf].apply(&c, 1)
		if changed {
			kept = append(kept, c)
		}
	}
	if len(kept) < len(s.changes) {
		s.changes = slices.Clone(kept)
	}
}

// Back shows the tick before. It reports false at the first that it remembers.
func (t *Tape) Back() bool {
	to := t.played - 1
	for to >= 0 && (t.steps[to].frame == nil || t.steps[to].frame == t.frame) {
		to--
	}
	if to < 0 {
		return false
	}
	for ; t.played > to+1; t.played-- {
		changes := t.steps[t.played-1].changes
		for i := range slices.Backward(changes) {
			t.boards[changes[i].dwarf].apply(&changes[i], -1)
		}
	}
	t.frame, t.ahead = t.steps[to].frame, t.ahead+1
	return true
}

func (s *step) weight() int {
	size := unsafe.Sizeof(*s) + uintptr(len(s.changes))*unsafe.Sizeof(change{})
	if s.frame != nil {
		size += unsafe.Sizeof(*s.frame) + uintptr(len(s.frame.Dwarves))*(unsafe.Sizeof(dwarf.State{})+unsafe.Sizeof(Pose{}))
		for _, pose := range s.frame.Poses {
			if pose.Mouse != nil {
				size += unsafe.Sizeof(*pose.Mouse)
			}
		}
	}
	return int(size)
}
