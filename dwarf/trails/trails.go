// Package trails records dwarves as they walk, as a film for package maze/picture.
package trails

import (
	"context"
	"fmt"
	"image/color"

	"github.com/dustin/go-humanize/english"

	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/maze/picture"
)

// A Film is a [picture.Film] of a simulation. However long that runs, the film's memory is bounded by the size of the
// maze: a trail has each stride once, and when the frames become too many, every other one is dropped.
type Film struct {
	title  string
	maze   *maze.Maze
	sim    *dwarf.Simulation
	trails []trail

	frames   []frame
	watched  int // ticks
	interval int // the ticks from one frame to the next
}

// A trail is where one dwarf has been.
type trail struct {
	strides []picture.Stride // in the order in which it first took them
	taken   *maze.Set        // the strides, each as the sum of its two ends
	at      *maze.Point      // nil until the dwarf appears
}

// A frame is the simulation at one tick.
type frame struct {
	dwarf.Snapshot

	strides []int // the length of each trail
}

// New returns a film of a simulation in m that is at tick 0. Pass its Watch to [dwarf.Simulation.Run].
func New(title string, m *maze.Maze, sim *dwarf.Simulation) *Film {
	f := &Film{title: title, maze: m, sim: sim, interval: 1}
	for range sim.Snapshot().Dwarves {
		f.trails = append(f.trails, trail{taken: maze.NewSet(2*m.Width(), 2*m.Height())})
	}
	f.Watch(sim.Moves())
	return f
}

// Record runs dwarves through a maze until they are done, or up to a tick, and returns the film of that.
func Record(ctx context.Context, title string, m *maze.Maze, entrants []dwarf.Entrant, opts dwarf.Options, lastTick int) (*Film, error) {
	opts.Unattended = true
	sim, err := dwarf.NewSimulation(m, entrants, opts)
	if err != nil {
		return nil, err
	}
	defer sim.Close()
	defer context.AfterFunc(ctx, func() { _ = sim.Close() })() // which ends a wait for a mouse
	f := New(title, m, sim)
	for tick := 0; tick < lastTick && !sim.Done() && ctx.Err() == nil; tick++ {
		sim.Tick()
		if moves := sim.Moves(); len(moves) > 0 {
			f.Watch(moves)
		}
	}
	return f, context.Cause(ctx)
}

// Watch records the moves of a tick.
func (f *Film) Watch(moves []dwarf.Move) {
	for _, move := range moves {
		f.trails[move.Dwarf].extend(move.To)
	}
	if f.watched%f.interval == 0 {
		f.frames = append(f.frames, f.present())
	}
	f.watched++
	if len(f.frames) > 4*picture.MaxFrames {
		kept := f.frames[:0]
		for i := 0; i < len(f.frames); i += 2 {
			kept = append(kept, f.frames[i])
		}
		f.frames = kept
		f.interval *= 2
	}
}

func (t *trail) extend(to maze.Point) {
	from := to // a jump leaves a dot
	if t.at != nil && t.at.Manhattan(to) == 1 {
		from = *t.at
	}
	if sum := (maze.Point{X: from.X + to.X, Y: from.Y + to.Y}); !t.taken.Has(sum) {
		t.taken.Add(sum)
		t.strides = append(t.strides, picture.Stride{From: from, To: to})
	}
	t.at = &to
}

func (f *Film) present() frame {
	now := frame{Snapshot: f.sim.Snapshot()}
	for _, t := range f.trails {
		now.strides = append(now.strides, len(t.strides))
	}
	return now
}

// Steps implements [picture.Film]. The last step is the simulation as it stands.
func (f *Film) Steps() int { return len(f.frames) }

// Scene implements [picture.Film].
func (f *Film) Scene(step int) picture.Scene {
	const mostKeys = 24
	now := f.present()
	if step < len(f.frames) {
		now = f.frames[step]
	}
	panel := picture.Panel{Title: f.title, Figures: fmt.Sprintf("tick %d", now.LastMove), Grid: f.maze}
	var legend []picture.Key
	for i, d := range now.Dwarves {
		t := picture.Trail{Color: picture.SeriesColor(i), Strides: f.trails[i].strides[:now.strides[i]]}
		if d.Status != dwarf.Waiting && (!d.Done || d.Status != dwarf.Arrived) {
			t.Head = &d.At
		}
		panel.Trails = append(panel.Trails, t)
		legend = append(legend, picture.Key{Colors: []color.RGBA{t.Color}, Text: describe(d)})
	}
	if len(legend) > mostKeys {
		rest := picture.Key{Text: fmt.Sprintf("and %d more", len(legend)-(mostKeys-1))}
		legend = append(legend[:mostKeys-1], rest)
	}
	return picture.Scene{Panels: []picture.Panel{panel}, Legend: legend}
}

func describe(d dwarf.State) string {
	switch d.Status {
	case dwarf.Walking:
		return fmt.Sprintf("%s: %d %s", d.Name, d.Moves, english.PluralWord(d.Moves, "move", ""))
	case dwarf.Arrived:
		return fmt.Sprintf("%s: arrived in %d", d.Name, d.Moves)
	}
	return d.Name + ": " + d.Status.String()
}
