package display

import (
	"slices"
	"time"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/picture"
	"github.com/cubemaze/cubemaze/tui/internal/render"
)

const (
	quarterTime = 150 * time.Millisecond
	halfTime    = 220 * time.Millisecond
	swingTime   = 360 * time.Millisecond
	// Moves that come together share batchTime, and of more than batchMoves only the newest are seen.
	batchTime  = 900 * time.Millisecond
	batchMoves = 15
	// Those that newer ones overtake get hurriedTime each, and of more than hurriedMoves only the newest.
	hurriedTime  = 45 * time.Millisecond
	hurriedMoves = 5

	swingReach = 0.3 // of a quarter turn: how far a blocked layer gets
)

// A turn is the animation of one move. A blocked one starts and swings back.
type turn struct {
	move    cube.Move
	blocked bool
	done    float64       // how much of it has been shown, from 0 to 1
	left    time.Duration // until it ends
}

// motion is the queue of turns that the solid still has to make. They end in the cube as it stands, so the solid is
// cache by taking them back, and dropping any of them skips ahead.
type motion struct{ turns []turn }

func (m *motion) moving() bool { return len(m.turns) > 0 }

func (m *motion) stop() { m.turns = nil }

// add appends turns, and hurries those before them.
func (m *motion) add(turns []turn) {
	if len(turns) > batchMoves {
		m.turns = nil
		turns = turns[len(turns)-batchMoves:]
	}
	m.turns = m.turns[max(len(m.turns)-hurriedMoves, 0):]
	for i := range m.turns {
		m.turns[i].left = min(m.turns[i].left, hurriedTime)
	}
	for _, s := range turns {
		switch share := batchTime / time.Duration(len(turns)); {
		case s.blocked:
			s.left = swingTime
		case s.move.Quarters == 1 || s.move.Quarters == -1:
			s.left = min(quarterTime, share)
		default:
			s.left = min(halfTime, share)
		}
		m.turns = append(m.turns, s)
	}
}

func turnsOf(moves cube.Sequence) []turn {
	turns := make([]turn, len(moves))
	for i, move := range moves {
		turns[i].move = move
	}
	return turns
}

// advance lets some time pass.
func (m *motion) advance(passed time.Duration) {
	for m.moving() && passed >= m.turns[0].left {
		passed -= m.turns[0].left
		m.turns = m.turns[1:]
	}
	if m.moving() {
		s := &m.turns[0]
		s.done += (1 - s.done) * float64(passed) / float64(s.left)
		s.left -= passed
	}
}

// pose returns the solid as it is to be drawn now.
func (m *motion) pose() render.Pose {
	if !m.moving() {
		return render.Pose{}
	}
	var ahead cube.Sequence
	for _, s := range m.turns {
		if !s.blocked {
			ahead = append(ahead, s.move)
		}
	}
	s := m.turns[0]
	partial := picture.During(s.move, s.done)
	if s.blocked { // out, a stop, and back
		partial = picture.During(s.move, min(3*s.done, 1, 2.5*(1-s.done)))
		partial.Quarters *= swingReach
	}
	return render.Pose{Earlier: new(ahead.Inverse().Permutation()), Turn: partial}
}

// movesBetween returns the moves that lead from one scene's cube to the next's: the end of the new trail, the end
// of the old one taken back, or else any single move. There are none if the cube was set outright.
func movesBetween(before, after render.Scene) cube.Sequence {
	forth := trailFrom(before.Cube, after)
	back := trailFrom(after.Cube, before).Inverse()
	switch {
	case len(forth) > 0 && (len(back) == 0 || len(forth) <= len(back)):
		return forth
	case len(back) > 0:
		return back
	}
	for layer := range cube.Layers {
		for _, quarters := range []int32{1, -1, 2} {
			if move := (cube.Move{Layer: layer, Quarters: quarters}); before.Cube.Turn(move) == after.Cube {
				return cube.Sequence{move}
			}
		}
	}
	return nil
}

// trailFrom returns the shortest end of a scene's trail that starts from a cube, or nil.
func trailFrom(start cube.Cube, s render.Scene) cube.Sequence {
	c := s.Cube
	for i, move := range slices.Backward(s.Trail) {
		if c = c.Turn(move.Inverse()); c == start {
			return s.Trail[i:]
		}
	}
	return nil
}

// attempt returns the turns of trying moves that the rules refuse: the free ones before the blocked quarter turn,
// its swing, and the way back. If more than three free ones come first, there are none.
func attempt(puzzle cube.Puzzle, c cube.Cube, moves cube.Sequence) []turn {
	const longest = 3
	var free cube.Sequence
	for _, move := range moves {
		quarter := cube.Move{Layer: move.Layer, Quarters: min(max(move.Quarters, -1), 1)}
		for range max(move.Quarters, -move.Quarters) {
			next, err := puzzle.Apply(c, cube.Sequence{quarter})
			switch {
			case err != nil:
				return slices.Concat(turnsOf(free), []turn{{move: quarter, blocked: true}}, turnsOf(free.Inverse()))
			case len(free) == longest:
				return nil
			}
			c = next
			free = append(free, quarter)
		}
	}
	return nil
}
