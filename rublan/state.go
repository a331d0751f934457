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

// A stackSegment is a part of the call stack with its loops. It holds addresses and not nodes, so it outlives
// a machine's cache. Segments form a linked list and never change, so saved states can share them.
type stackSegment struct {
	calls []address
	loops cycleDetector
	// cubeEdits is the count when the segment was made. After a further edit its loops prove nothing.
	cubeEdits int
	// outer has the calls that led here, and base counts them all.
	outer *stackSegment
	base  int
}

// segmentLength is the number of calls in a shared segment.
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
	m.at = nil
	m.calls = m.calls[:0]
	m.loops = m.loops[:0]
	m.world = clone(s.world)
	m.counters = s.counters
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

// segment copies the outermost calls of the machine's own stack, with their loops.
func (m *Machine) segment(calls []*node, loops cycleDetector) stackSegment {
	segment := stackSegment{
		calls:     make([]address, len(calls)),
		loops:     slices.Clone(loops),
		cubeEdits: m.cubeEdits,
		outer:     m.outer,
		base:      m.base,
	}
	for i, call := range calls {
		segment.calls[i] = call.address
	}
	return segment
}

// shareOuterCalls moves all but the innermost calls into segments, which later states then share.
func (m *Machine) shareOuterCalls() {
	calls := m.calls
	loops := m.loops
	for len(calls) >= 2*segmentLength {
		outer, inner := loops.split(m.base + segmentLength)
		m.outer = new(m.segment(calls[:segmentLength], outer))
		m.base += segmentLength
		calls = calls[segmentLength:]
		loops = inner
	}
	m.calls = append(m.calls[:0], calls...)
	m.loops = append(m.loops[:0], loops...)
}

// resume puts a segment back on the machine's own stack, which must be empty.
func (m *Machine) resume(segment *stackSegment) {
	// Each macro's code is looked up only when the run gets back to it.
	for _, call := range segment.calls {
		after := &node{op: opLoad, address: address{call.owner, call.index + 1}}
		m.calls = append(m.calls, &node{op: opCall, next: after, address: call})
	}
	if segment.cubeEdits == m.cubeEdits {
		m.loops = slices.Insert(m.loops, 0, segment.loops...)
	}
	m.outer = segment.outer
	m.base = segment.base
}
