package debug

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/rublan"
)

// This file steps forwards while it keeps checkpoints, and goes back by replaying from one.

const (
	maxCheckpoints = 64
	// checkpointWork is how much work passes between checkpoints; see journal.work.
	checkpointWork = 8192
)

// checkpoint is all that changes during a run, at one moment.
type checkpoint struct {
	state   rublan.State
	journal journal
}

// An edit is a turn by hand: its moves, and the cube after them.
type edit struct {
	at    moment
	cube  cube.Cube
	moves cube.Sequence
}

// step runs one line, and reports whether it could.
func (s *Session) step() bool {
	line := s.machine.Next()
	s.journal.latest = nil
	if line.Kind == rublan.MoveLine {
		s.search()
	}
	s.failure = s.machine.Step()
	if s.failure != nil {
		return false
	}
	s.journal.note(line)
	if line.Kind == rublan.MoveLine && s.World() != nil {
		s.journal.acted(line.Text)
	}
	s.advanceClock()
	return true
}

// search does the next line's search, if it needs one. Unlike Machine.Step it caches the result, for replays.
func (s *Session) search() {
	if search := s.PendingSearch(); search != nil {
		_ = search(context.Background()) // only its context can fail it
	}
}

// edit records a turn by hand, and makes it.
func (s *Session) edit(c cube.Cube, moves cube.Sequence) {
	s.edits = append(s.edits, edit{s.journal.now, c, slices.Clone(moves)})
	s.replay()
}

// replay goes one moment forwards: it repeats the edit that was made then, or else runs a line.
func (s *Session) replay() {
	i, byHand := s.editAt(s.journal.now)
	if !byHand {
		s.step()
		return
	}
	s.machine.SetCube(s.edits[i].cube)
	s.journal.record(TurnedByHand, s.edits[i].moves)
	s.failure = nil
	s.advanceClock()
}

// editAt returns the index of the first edit at or after a moment.
func (s *Session) editAt(at moment) (index int, exact bool) {
	return slices.BinarySearchFunc(s.edits, at, func(c edit, at moment) int { return cmp.Compare(c.at, at) })
}

// advanceClock ends a moment, and takes a checkpoint if one is due.
func (s *Session) advanceClock() {
	s.journal.now++
	s.journal.work++
	if s.journal.work-s.checkpoints[len(s.checkpoints)-1].journal.work >= checkpointWork {
		s.checkpoint()
	}
}

func (s *Session) checkpoint() {
	s.checkpoints = append(s.checkpoints, checkpoint{s.machine.Save(), s.journal})
	if len(s.checkpoints) > maxCheckpoints {
		s.dropCheckpoint()
	}
}

// dropCheckpoint drops the one whose loss leaves the smallest gap for its age. Dividing by the square root of the
// age keeps even the oldest gaps short enough to replay within a few frames. The first and the last always stay.
func (s *Session) dropCheckpoint() {
	work := func(i int) float64 { return float64(s.checkpoints[i].journal.work) }
	loss := func(i int) float64 { return (work(i+1) - work(i-1)) / math.Sqrt(work(maxCheckpoints)-work(i)) }
	least := 1
	for i := 2; i < maxCheckpoints; i++ {
		if loss(i) < loss(least) {
			least = i
		}
	}
	s.checkpoints = slices.Delete(s.checkpoints, least, least+1)
}

// rewind goes back to a moment. Later edits stay recorded, so that a replay can return to the present.
func (s *Session) rewind(to moment) {
	s.checkpoints = slices.DeleteFunc(s.checkpoints, func(c checkpoint) bool { return c.journal.now > to })
	last := s.checkpoints[len(s.checkpoints)-1]
	s.machine.Restore(last.state)
	s.journal = last.journal
	s.failure = nil
	for s.journal.now < to {
		s.replay()
	}
}

// dropLaterEdits drops what was done by hand after the present moment.
func (s *Session) dropLaterEdits() {
	i, _ := s.editAt(s.journal.now)
	s.edits = s.edits[:i]
	s.cleared = min(s.cleared, s.journal.now)
}
