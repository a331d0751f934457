// Package replay records a simulation, and shows it at any of its recent ticks.
//
// A mouse is another process and cannot be turned back, so nothing is: a [Recorder] notes what each tick
// changes, off the update loop, and a [Tape] makes and unmakes those changes on it.
package replay

import (
	"sync"

	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/dwarf/mms"
	"github.com/cubemaze/cubemaze/maze"
)

// A Frame is the dwarves after a tick.
type Frame struct {
	dwarf.Snapshot
	Poses []Pose // by dwarf
}

// A Pose is what a dwarf's strategy tells beyond its state.
type Pose struct {
	Faces   bool
	Heading dwarf.Heading
	Mouse   *mms.View // nil unless it is one
}

// A step is what has changed up to a frame. It has no frame if a mouse has drawn and not yet moved.
type step struct {
	changes []change
	frame   *Frame
}

// A place is a square as one dwarf has it.
type place struct {
	dwarf int
	at    maze.Point
}

// A change is a visit to a place, or else the mark that the place does not have at present: making and
// unmaking it are the same swap.
type change struct {
	place
	visit bool
	mark  dwarf.Mark
}

// A Recorder plays a simulation and keeps what happens until a tape takes it.
type Recorder struct {
	simulation *dwarf.Simulation

	mutex   sync.Mutex
	steps   []step
	changes []change      // since the last step
	drawn   map[place]int // where among those a mouse's marks are, as it may draw one many times
}

// NewRecorder returns a recorder of a simulation that is at tick 0.
func NewRecorder(simulation *dwarf.Simulation) *Recorder {
	r := &Recorder{simulation: simulation, drawn: map[place]int{}}
	for i := range simulation.Snapshot().Dwarves {
		if knower, ok := simulation.Strategy(i).(dwarf.Knower); ok {
			_, mouse := knower.(*mms.Mouse)
			knower.Share(func(p maze.Point, mark dwarf.Mark) { r.note(change{place: place{i, p}, mark: mark}, mouse) })
		}
	}
	r.endStep()
	return r
}

func (r *Recorder) note(c change, repeats bool) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if repeats {
		if i, ok := r.drawn[c.place]; ok {
			r.changes[i] = c
			return
		}
		r.drawn[c.place] = len(r.changes)
	}
	r.changes = append(r.changes, c)
}

// Tick plays and records the next tick. A tape may take what there is meanwhile.
func (r *Recorder) Tick() {
	r.simulation.Tick()
	r.endStep()
}

func (r *Recorder) endStep() {
	frame := &Frame{Snapshot: r.simulation.Snapshot()}
	frame.Poses = make([]Pose, len(frame.Dwarves))
	for i := range frame.Poses {
		frame.Poses[i] = PoseOf(r.simulation.Strategy(i))
	}
	r.mutex.Lock()
	defer r.mutex.Unlock()
	for _, move := range r.simulation.Moves() {
		r.changes = append(r.changes, change{place: place{move.Dwarf, move.To}, visit: true})
	}
	r.cut(frame)
}

// PoseOf asks a strategy for its pose. Only a mouse may be asked during a tick.
func PoseOf(strategy dwarf.Strategy) (pose Pose) {
	if facer, ok := strategy.(dwarf.Facer); ok {
		pose.Faces, pose.Heading = true, facer.Facing()
	}
	if mouse, ok := strategy.(*mms.Mouse); ok {
		pose.Mouse = new(mouse.Status())
	}
	return pose
}

func (r *Recorder) cut(frame *Frame) {
	r.steps = append(r.steps, step{append([]change(nil), r.changes...), frame})
	r.changes = r.changes[:0]
	clear(r.drawn)
}

// take hands over all that has been recorded.
func (r *Recorder) take() []step {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if len(r.drawn) > 0 {
		r.cut(nil)
	}
	steps := r.steps
	r.steps = nil
	return steps
}
