package rublan

import (
	"slices"

	"github.com/cubemaze/cubemaze/cube"
)

// State is a copy of a run at one moment. It never changes. States of one run
// share their outer calls, so saving and restoring cost little at any depth.
type State struct {
	cube cube.Cube
	at   address // without an owner when the run has ended
	// inner has the innermost calls, and leads to all others.
	inner stackSegment
	world World
	counters
}

// stackSegment is a stretch of running calls with their loops, in a form that
// outlives a machine's cache. It never changes.
type stackSegment struct {
	calls []address
	loops cycleDetector
	// cubeEdits tells whether the loops are still proof; see counters.cubeEdits.
	cubeEdits int
	// outer has the calls that led here, and base counts them all.
	outer *stackSegment
	base  int
}

// segmentLength is how many calls are set aside at a time.
const segmentLength = 256

// Save copies the run as it stands.
func (m *Machine) Save() State {
	m.shareOuterCalls()
	s := State{cube: m.Cube(), inner: m.segment(m.calls, m.loops), world: clone(m.world), counters: m.counters}
	if !m.Done() {
		s.at = m.at.address
	}
	return s
}

// Restore goes on from a state that any machine of the same program saved.
func (m *Machine) Restore(s State) {
	m.board.set(&s.cube)
	clear(m.calls[:cap(m.calls)]) // or they would keep a dropped cache alive
	m.at, m.calls, m.loops, m.world, m.counters = nil, m.calls[:0], m.loops[:0], clone(s.world), s.counters
	m.resume(&s.inner)
	if s.at.owner != nil {
		m.at = &node{op: opLoad, address: s.at}
	}
}

func clone(w World) World {
	if w == nil {
		return nil
	}
	return w.Clone()
}

// segment copies the first of the machine's own calls and loops.
func (m *Machine) segment(calls []*node, loops cycleDetector) stackSegment {
	f := stackSegment{make([]address, len(calls)), slices.Clone(loops), m.cubeEdits, m.outer, m.base}
	for i, call := range calls {
		f.calls[i] = call.address
	}
	return f
}

// shareOuterCalls sets all but the innermost calls aside, where later states find them too.
func (m *Machine) shareOuterCalls() {
	calls, loops := m.calls, m.loops
	for len(calls) >= 2*segmentLength {
		outer, inner := loops.split(m.base + segmentLength)
		m.outer = new(m.segment(calls[:segmentLength], outer))
		m.base += segmentLength
		calls, loops = calls[segmentLength:], inner
	}
	m.calls, m.loops = append(m.calls[:0], calls...), append(m.loops[:0], loops...)
}

// resume makes some frames the machine's own, when it has no calls left of its own.
func (m *Machine) resume(f *stackSegment) {
	// Each macro's code is looked up only when the run gets back to it.
	for _, call := range f.calls {
		after := &node{op: opLoad, address: address{call.owner, call.index + 1}}
		m.calls = append(m.calls, &node{op: opCall, next: after, address: call})
	}
	if f.cubeEdits == m.cubeEdits {
		m.loops = slices.Insert(m.loops, 0, f.loops...)
	}
	m.outer, m.base = f.outer, f.base
}
