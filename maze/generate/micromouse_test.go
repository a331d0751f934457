package generate_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/maze/generate"
)

func TestMicromouseFollowsTheRules(t *testing.T) {
	for _, size := range [][2]int{{33, 33}, {11, 11}, {13, 11}, {13, 13}, {11, 41}} {
		for seed := range uint64(150) {
			m := newMaze(t, generate.Options{Width: size[0], Height: size[1], Algorithm: generate.Micromouse, Braid: float64(seed % 3 / 2)}, seed)
			if rule := brokenRule(m); rule != "" {
				t.Fatalf("seed %d: %s in\n%v", seed, rule, m)
			}
		}
	}
}

func exitsOf(m *maze.Maze, p maze.Point) (exits []maze.Direction) {
	for _, d := range maze.Directions() {
		if m.Open(p.Step(d)) {
			exits = append(exits, d)
		}
	}
	return exits
}

func brokenRule(m *maze.Maze) string {
	doors := 0
	for p := range m.Finishes() {
		for _, d := range exitsOf(m, p) {
			if !m.IsFinish(p.Step(d).Step(d)) {
				doors++
			}
		}
	}
	for y := 2; y < m.Height(); y += 2 {
		for x := 2; x < m.Width(); x += 2 {
			if p := (maze.Point{X: x, Y: y}); len(exitsOf(m, p)) == 4 && (x != m.Width()/2 || y != m.Height()/2 || !m.IsFinish(p.Step(maze.Up).Step(maze.Left))) {
				return fmt.Sprint("no wall at the post ", p)
			}
		}
	}
	switch {
	case m.Start() != maze.Point{X: 1, Y: m.Height() - 2} || !slices.Equal(exitsOf(m, m.Start()), []maze.Direction{maze.Up}):
		return "the start is not open only to the north"
	case doors != 1:
		return "the room has not one door"
	case survey(m).cells != m.Width()/2*(m.Height()/2):
		return "a cell is shut off"
	case followerArrives(m, 1) || followerArrives(m, -1):
		return "a wall follower arrives"
	case !hasSecondWay(m):
		return "there is only one way"
	}
	return ""
}

func followerArrives(m *maze.Maze, hand int) bool {
	at, heading := m.Start(), maze.Up
	for range 4 * m.Width() * m.Height() {
		for heading = heading.Turn(hand); !m.Open(at.Step(heading)); {
			heading = heading.Turn(-hand)
		}
		at = at.Step(heading)
		if m.IsFinish(at) {
			return true
		}
	}
	return false
}

func hasSecondWay(m *maze.Maze) bool {
	path, _ := m.ShortestPath()
	for p := range path.Points() {
		d := m.Edit()
		d.Set(p, maze.Wall)
		if blocked, err := d.Maze(); err == nil && m.At(p) == maze.Floor {
			if _, err := blocked.ShortestPath(); err == nil {
				return true
			}
		}
	}
	return false
}
