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

// A stroke is one move being turned, or tried in vain.
type stroke struct {
	move    cube.Move
	blocked bool
	done    float64 // the share of its way
	left    time.Duration
}

// motion is the strokes that the solid still has to make. They end in the cube as it stands, so the solid is
// drawn by taking them back, and dropping any of them skips ahead.
type motion struct{ strokes []stroke }

func (m *motion) moving() bool { return len(m.strokes) > 0 }

func (m *motion) stop() { m.strokes = nil }

// add appends strokes, and hurries those before them.
func (m *motion) add(strokes []stroke) {
	if len(strokes) > batchMoves {
		m.strokes, strokes = nil, strokes[len(strokes)-batchMoves:]
	}
	m.strokes = m.strokes[max(len(m.strokes)-hurriedMoves, 0):]
	for i := range m.strokes {
		m.strokes[i].left = min(m.strokes[i].left, hurriedTime)
	}
	for _, s := range strokes {
		switch share := batchTime / time.Duration(len(strokes)); {
		case s.blocked:
			s.left = swingTime
		case s.move.Quarters == 1 || s.move.Quarters == -1:
			s.left = min(quarterTime, share)
		default:
			s.left = min(halfTime, share)
		}
		m.strokes = append(m.strokes, s)
	}
}

func strokesOf(moves cube.Sequence) []stroke {
	strokes := make([]stroke, len(moves))
	for i, move := range moves {
		strokes[i].move = move
	}
	return strokes
}

// advance lets some time pass.
func (m *motion) advance(passed time.Duration) {
	for m.moving() && passed >= m.strokes[0].left {
		passed, m.strokes = passed-m.strokes[0].left, m.strokes[1:]
	}
	if m.moving() {
		s := &m.strokes[0]
		s.done += (1 - s.done) * float64(passed) / float64(s.left)
		s.left -= passed
	}
}

func (m *motion) pose() render.Pose {
	if !m.moving() {
		return render.Pose{}
	}
	var ahead cube.Sequence
	for _, s := range m.strokes {
		if !s.blocked {
			ahead = append(ahead, s.move)
		}
	}
	s := m.strokes[0]
	turn := picture.During(s.move, s.done)
	if s.blocked { // out, a stop, and back
		turn = picture.During(s.move, min(3*s.done, 1, 2.5*(1-s.done)))
		turn.Quarters *= swingReach
	}
	return render.Pose{Earlier: new(ahead.Inverse().Permutation()), Turn: turn}
}

// movesBetween returns the moves that lead from one scene's cube to the next's: the end of the new trail, the end
// of the old one taken back, or else any single move. There are none if the cube was set at a stroke.
func movesBetween(before, after render.Scene) cube.Sequence {
	forth, back := trailFrom(before.Cube, after), trailFrom(after.Cube, before).Inverse()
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

// attempt returns the strokes of trying moves that the rules refuse: the free ones before the blocked quarter turn,
// its swing, and the way back. Of a long way there, nothing is shown.
func attempt(rules cube.Puzzle, c cube.Cube, moves cube.Sequence) []stroke {
	const longest = 3
	var free cube.Sequence
	for _, move := range moves {
		quarter := cube.Move{Layer: move.Layer, Quarters: min(max(move.Quarters, -1), 1)}
		for range max(move.Quarters, -move.Quarters) {
			next, err := rules.Apply(c, cube.Sequence{quarter})
			switch {
			case err != nil:
				return slices.Concat(strokesOf(free), []stroke{{move: quarter, blocked: true}}, strokesOf(free.Inverse()))
			case len(free) == longest:
				return nil
			}
			c, free = next, append(free, quarter)
		}
	}
	return nil
}
