// Package guide leads the owner of a real puzzle through a solution, a move at a time.
package guide

import (
	"context"
	"fmt"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/solution"
	"github.com/cubemaze/cubemaze/tui/internal/player"
	"github.com/cubemaze/cubemaze/tui/internal/render"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

// The speeds are those of hands, not of eyes.
var intervals = []time.Duration{5 * time.Second, 3 * time.Second, 2 * time.Second, time.Second / 2, time.Second / 4}

// A step is one move of a solution.
type step struct {
	move  cube.Move
	stage string
}

// Guide is a solution and how far it has been followed.
type Guide struct {
	scheme cube.Scheme
	grip   cube.Sequence // the rotations before the first step
	start  cube.Cube     // after them
	steps  []step
	done   int
	player *player.Player
}

// New returns a guide at the start of a solution for c.
func New(ctx context.Context, puzzle cube.Puzzle, c cube.Cube, rows []solution.Row) *Guide {
	arranged := solution.Arrange(puzzle, c, rows)
	g := &Guide{scheme: puzzle.Scheme, grip: arranged.Grip, start: c.Apply(arranged.Grip)}
	for _, row := range arranged.Rows {
		for _, move := range row.Moves {
			g.steps = append(g.steps, step{move, row.Stage})
		}
	}
	g.player = player.New(ctx, time.Second, intervals, func(count int) tea.Cmd {
		g.done = min(g.done+count, len(g.steps))
		if g.ended() {
			g.player.Pause()
		}
		return nil
	})
	return g
}

// Actions returns the guide's keys.
func (g *Guide) Actions() []tab.Action {
	goTo := func(done int) func() tea.Cmd {
		return tab.Do(func() {
			g.player.Pause()
			g.done = min(max(done, 0), len(g.steps))
		})
	}
	return []tab.Action{
		{Keys: []string{"n", "right"}, Name: "Next move", Hint: "next", Run: goTo(g.done + 1)},
		{Keys: []string{"p", "left"}, Name: "Previous move", Hint: "back", Run: goTo(g.done - 1)},
		{Keys: []string{"space"}, Name: "Play or pause the moves", Hint: "play", Run: g.player.Toggle},
		{Keys: []string{"enter", "end"}, Name: "Go to the end of the solution", Hint: "end", Run: goTo(len(g.steps))},
		{Keys: []string{"home"}, Name: "Go to the start of the solution", Run: goTo(0)},
		{Keys: []string{"+", "="}, Name: "Play the moves faster", Run: g.player.Faster},
		{Keys: []string{"-"}, Name: "Play the moves slower", Run: g.player.Slower},
	}
}

// Close stops playing, and returns the moves that have been followed.
func (g *Guide) Close() cube.Sequence {
	g.player.Pause()
	if g.done == 0 {
		return nil
	}
	return slices.Concat(g.grip, g.moves(g.done))
}

// Solution returns every move, from the puzzle as it was held before the guide chose a grip.
func (g *Guide) Solution() cube.Sequence { return slices.Concat(g.grip, g.moves(len(g.steps))) }

// Scene returns the puzzle as it now stands, with the move to make.
func (g *Guide) Scene() render.Scene {
	scene := render.Scene{Cube: g.start.Apply(g.moves(g.done)), Scheme: g.scheme}
	if !g.ended() {
		scene.Next = g.steps[g.done].move
	}
	return scene
}

// Status gives the number of the move to make, as in "12/20".
func (g *Guide) Status() string {
	status := fmt.Sprintf("%d/%d", min(g.done+1, len(g.steps)), len(g.steps))
	switch {
	case g.ended():
		return status + " · done"
	case g.player.Playing():
		return status + " · playing " + g.player.Rate()
	}
	return status
}

func (g *Guide) ended() bool { return g.done == len(g.steps) }

func (g *Guide) moves(count int) cube.Sequence {
	moves := make(cube.Sequence, count)
	for i := range moves {
		moves[i] = g.steps[i].move
	}
	return moves
}
