// Package replay records a simulation, and shows it at any of its recent ticks.
//
// A mouse is another process and cannot be run backwards, so the simulation only goes forwards. A [Recorder] logs
// what each tick changes, off the update loop. A [Tape] applies and undoes those changes on a [Board] for each dwarf,
// as an editor's undo history does with a text.
package replay

import (
	"sync"

	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/dwarf/mms"
	"github.com/cubemaze/cubemaze/maze"
)

// A markKey is one square in the marks of one dwarf.
type markKey struct {
	dwarf int
	at    maze.Point
}

// A Recorder plays a simulation and keeps what happens until a tape takes it.
type Recorder struct {
	simulation *dwarf.Simulation
	figures    []Figure // as the changes so far leave them
	tick       []change // of the tick that is being played

	mutex   sync.Mutex
	changes []change
	// A mouse draws while it thinks, and many draw their whole maze again at each cell. Only what differs is recorded.
	drawn, recorded map[markKey]dwarf.Mark
}

// NewRecorder returns a recorder of a simulation that is at tick 0.
func NewRecorder(simulation *dwarf.Simulation) *Recorder {
	r := &Recorder{simulation: simulation, drawn: map[markKey]dwarf.Mark{}, recorded: map[markKey]dwarf.Mark{}}
	r.figures = make([]Figure, len(simulation.Snapshot().Dwarves))
	for i := range r.figures {
		r.replaceFigure(i, r.figure(i))
		switch knower := simulation.Strategy(i).(type) {
		case *mms.Mouse:
			knower.Share(func(p maze.Point, mark dwarf.Mark) { r.draw(markKey{i, p}, mark) })
		case dwarf.Knower:
			knower.Share(func(p maze.Point, mark dwarf.Mark) { r.tick = append(r.tick, markAt(i, p, mark)) })
		}
	}
	r.endTick()
	return r
}

// Tick plays and records the next tick. A tape may take what there is meanwhile.
func (r *Recorder) Tick() {
	r.simulation.Tick()
	r.endTick()
}

// endTick compares each dwarf with how the log has it, and logs the differences and the end of the tick.
func (r *Recorder) endTick() {
	moves := r.simulation.Moves()
	for i := range r.figures {
		last := &r.figures[i]
		moving := len(moves) > 0 && moves[0].Dwarf == i
		if last.Done && !moving {
			continue
		}
		now := r.figure(i)
		if moving {
			move := changeAt(moved, i, now.At)
			move.pose = now.Pose
			r.tick = append(r.tick, move)
			moves = moves[1:]
			last.At = now.At
			last.Pose = now.Pose
			last.Moves++
		}
		if !now.equal(last) {
			r.replaceFigure(i, now)
		}
	}
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.recordDrawing()
	r.changes = append(r.changes, r.tick...)
	r.changes = append(r.changes, change{kind: tickEnded})
	r.tick = r.tick[:0]
}

func (r *Recorder) figure(i int) Figure {
	f := Figure{State: r.simulation.State(i)}
	f.readFrom(r.simulation.Strategy(i))
	return f
}

func (r *Recorder) replaceFigure(i int, now Figure) {
	r.figures[i] = now
	r.tick = append(r.tick, change{kind: replaced, dwarf: int32(i), extra: &extra{figure: &now}})
}

func (r *Recorder) draw(p markKey, mark dwarf.Mark) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.drawn[p] = mark
}

// recordDrawing logs the marks that mice have changed. The caller holds the mutex.
func (r *Recorder) recordDrawing() {
	if len(r.drawn) == 0 {
		return
	}
	for p, mark := range r.drawn {
		if r.recorded[p] != mark {
			r.recorded[p] = mark
			r.changes = append(r.changes, markAt(p.dwarf, p.at, mark))
		}
	}
	clear(r.drawn)
}

// take appends all that has been recorded to some changes, and forgets it.
func (r *Recorder) take(changes []change) []change {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.recordDrawing()
	changes = append(changes, r.changes...)
	r.changes = r.changes[:0]
	return changes
}
