package mazetab

import (
	"context"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/tui/internal/mazerun"
	"github.com/cubemaze/cubemaze/tui/internal/player"
)

// At the usual speed an animation takes about six seconds, whatever the size of the maze.
const (
	frameInterval   = 40 * time.Millisecond
	animationFrames = 150
	hurryFrames     = 30 // the frames that are taken at once at full speed
)

// An animation plays an algorithm a few steps at a time. It is a playable.
type animation struct {
	*player.Player
	step          func() bool    // takes one step, and reports false at the end
	finish        func() tea.Cmd // is called at the end, unless it is nil
	stepsPerFrame int
	hurrying      bool
	over          bool
}

// newAnimation returns a paused animation of about so many steps.
func newAnimation(ctx context.Context, steps int, step func() bool, finish func() tea.Cmd) *animation {
	a := &animation{step: step, finish: finish, stepsPerFrame: 1 + steps/animationFrames}
	a.Player = player.New(ctx, frameInterval, mazerun.Speeds, a.playFrames)
	return a
}

func (a *animation) playFrames(frames int) tea.Cmd {
	if a.hurrying {
		frames = hurryFrames
	}
	return a.advance(min(frames, hurryFrames) * a.stepsPerFrame)
}

func (a *animation) advance(steps int) tea.Cmd {
	for ; steps > 0 && !a.over; steps-- {
		a.over = !a.step()
	}
	if !a.over {
		return nil
	}
	a.Pause()
	if a.finish == nil {
		return nil
	}
	return a.finish()
}

// Live implements playable.
func (a *animation) Live() bool { return !a.over }

// Halt implements playable.
func (a *animation) Halt() {
	a.Pause()
	a.hurrying = false
}

// Step implements playable.
func (a *animation) Step() tea.Cmd {
	a.Halt()
	return a.advance(1)
}

// Hurry implements playable.
func (a *animation) Hurry() tea.Cmd {
	a.hurrying = true
	return a.Play()
}

// describe returns a mode's status from the word for what its animation does.
func (a *animation) describe(activity string) string {
	if a.Playing() {
		return activity
	}
	return activity + ", paused"
}
