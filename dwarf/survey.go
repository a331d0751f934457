package dwarf

import (
	"strconv"

	"github.com/cubemaze/cubemaze/maze"
)

// largestSurvey is the most squares whose distances are shown, as each new wall costs a flood of them all.
const (
	largestSurvey = 129 * 129
	unsurveyed    = "shows its distances only in mazes of up to 129x129"
)

// A survey shows what floodfill knows: the walls, and the distances from F that follow from them. Its own
// levels would mislead, because it brings only those up to date that its route depends on.
type survey struct {
	notebook
	maze  *maze.Maze
	exact *terrain // nil in a large maze
	noted []int32  // the levels as they were last noted
}

func newSurvey(m *maze.Maze, note func(maze.Point, Mark)) *survey {
	s := &survey{notebook: notebook{note}, maze: m}
	if m.Width()*m.Height() <= largestSurvey {
		s.exact = newTerrain(m)
		s.noted = make([]int32, len(s.exact.level))
		s.noteDistances()
	}
	s.lookAround(m.Start())
	return s
}

func (s *survey) lookAround(at maze.Point) {
	changed := false
	for _, d := range maze.Directions() {
		p := at.Step(d)
		if s.maze.Open(p) {
			continue
		}
		s.write(p, Mark{Wall: true})
		if s.exact != nil && s.exact.level[s.exact.index(p)] != blocked {
			s.exact.block(p)
			changed = true
		}
	}
	if changed {
		s.exact.flood()
		s.noteDistances()
	}
}

func (s *survey) noteDistances() {
	for y := range s.maze.Height() {
		for x := range s.maze.Width() {
			p := maze.Point{X: x, Y: y}
			i := s.exact.index(p)
			switch level := s.exact.level[i]; level {
			case s.noted[i], blocked:
			case unflooded:
				s.write(p, Mark{})
			default:
				s.write(p, Mark{Text: strconv.Itoa(int(level))})
			}
		}
	}
	copy(s.noted, s.exact.level)
}
