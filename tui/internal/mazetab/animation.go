package mazetab

import (
	"context"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/tui/internal/mazerun"
	"github.com/cubemaze/cubemaze/tui/internal/player"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

const (
	playingTime = 10 * time.Second // the most that an animation takes at its first speed, in a maze of any size
	mostAtOnce  = 100_000          // steps; more would hold up the screen
)

// An animation plays a recorded algorithm, forwards and back. It is a playable.
type animation struct {
	*player.Player
	step, steps int
	seek        func(step int) tea.Cmd // is called with each new step
	hurrying    bool
}

// newAnimation returns an animation that is paused at step 0.
func newAnimation(ctx context.Context, steps int, seek func(step int) tea.Cmd) *animation {
	const slowestAtFirst = 200 * time.Millisecond
	a := &animation{steps: steps, seek: seek}
	interval := min(playingTime/time.Duration(max(steps, 1)), slowestAtFirst)
	if i := slices.IndexFunc(mazerun.Speeds, func(speed time.Duration) bool { return speed <= interval }); i >= 0 {
		interval = mazerun.Speeds[i]
	}
	a.Player = player.New(ctx, interval, mazerun.Speeds, a.playSteps)
	return a
}

func (a *animation) playSteps(count int) tea.Cmd {
	if a.hurrying {
		count = mostAtOnce
	}
	return a.goTo(a.step + min(count, mostAtOnce))
}

func (a *animation) goTo(step int) tea.Cmd {
	a.step = min(max(step, 0), a.steps)
	if !a.Live() {
		a.Halt()
	}
	return a.seek(a.step)
}

// Live implements playable.
func (a *animation) Live() bool { return a.step < a.steps }

// Halt implements playable.
func (a *animation) Halt() {
	a.Pause()
	a.hurrying = false
}

// Step implements playable.
func (a *animation) Step() tea.Cmd {
	a.Halt()
	return a.goTo(a.step + 1)
}

// StepBack pauses and shows the step before.
func (a *animation) StepBack() {
	a.Halt()
	a.goTo(a.step - 1) // only the last step starts a command
}

// Hurry implements playable.
func (a *animation) Hurry() tea.Cmd {
	a.hurrying = true
	return tea.Batch(a.Play(), a.playSteps(mostAtOnce))
}

func (a *animation) restartAction() tab.Action {
	return tab.Action{Keys: keys("ctrl+r"), Name: "Restart", Words: "again", Hint: tab.HintIf(!a.Live(), "restart"), Run: func() tea.Cmd {
		a.Halt()
		return tea.Batch(a.goTo(0), a.Play())
	}}
}

// describe returns a mode's status from the word for what its animation does.
func (a *animation) describe(activity string) string {
	if a.Playing() {
		return activity + " " + a.Rate()
	}
	return activity + ", paused"
}
