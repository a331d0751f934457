package mazetab

import (
	"context"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/tui/internal/player"
)

// At the usual speed an animation takes about six seconds, whatever the size of the maze.
const (
	animationInterval = 40 * time.Millisecond
	animationFrames   = 150
	hurryFrames       = 30 // taken at once at full speed
)

// An animation is what the modes share that show an algorithm at work.
type animation struct {
	*player.Player
	label          string
	step           func() bool    // takes one step, and reports false at the end
	finish         func() tea.Cmd // is called at the end
	hurrying, over bool
}

// start plays an animation of about so many steps.
func (a *animation) start(ctx context.Context, steps int) tea.Cmd {
	a.Player = player.New(ctx, animationInterval, speeds, func(frames int) tea.Cmd {
		if a.hurrying {
			frames = hurryFrames
		}
		return a.advance(min(frames, hurryFrames) * (1 + steps/animationFrames))
	})
	return a.Play()
}

func (a *animation) advance(steps int) tea.Cmd {
	for range steps {
		a.over = !a.step()
		if a.over {
			a.Pause()
			return a.finish()
		}
	}
	return nil
}

func (a *animation) focus() (maze.Point, bool) { return maze.Point{}, false }
func (a *animation) leave()                    { a.Pause() }
func (a *animation) live() bool                { return !a.over }

func (a *animation) state() string {
	switch {
	case a.over:
		return "search done"
	case !a.Playing():
		return a.label + ", paused"
	}
	return a.label
}

func (a *animation) halt() {
	a.Pause()
	a.hurrying = false
}

func (a *animation) stepOnce() tea.Cmd {
	a.halt()
	return a.advance(1)
}

func (a *animation) hurry() tea.Cmd {
	a.hurrying = true
	return a.Play()
}
