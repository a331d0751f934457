// Package player is the clock of anything that plays step by step: a script, a solution, the dwarves or an
// animation. The user can pause it and change its speed.
//
// Bubble Tea's own Tick fires once and drifts. A [Player] aims at deadlines instead, and reports all the steps that
// have fallen due in one message, because each message costs a frame.
package player

import (
	"context"
	"slices"
	"strconv"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/tui/internal/store"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

const (
	frameTime = time.Second / 50       // steps that come faster than this are taken several at a time
	maxLag    = 500 * time.Millisecond // a longer delay, as after the program was suspended, is not made up for
)

// A Player calls a function as steps fall due. While it is paused it sends no messages.
type Player struct {
	ctx       context.Context
	intervals []time.Duration // slowest first
	speed     int             // an index into intervals
	step      func(count int) tea.Cmd
	onSpeed   func(time.Duration) // is told of each new speed; may be nil

	playing    bool
	generation int       // grows at each Play and Pause, so that a timer from before them is ignored
	due        time.Time // of the next step
}

// New returns a paused player that starts at one step an interval. Faster and Slower go through the other
// intervals. Step is called on the update loop with the number of steps due, and may pause the player.
func New(ctx context.Context, interval time.Duration, others []time.Duration, step func(count int) tea.Cmd) *Player {
	interval = max(interval, time.Microsecond)
	intervals := slices.Compact(slices.Sorted(slices.Values(append([]time.Duration{interval}, others...))))
	slices.Reverse(intervals)
	return &Player{ctx: ctx, intervals: intervals, speed: slices.Index(intervals, interval), step: step}
}

// Recall takes the speed that was last chosen under a name, if it is one of the player's, and keeps each speed
// that the user chooses from now on.
func (p *Player) Recall(memory *store.Memory, name string) {
	if speed := slices.Index(p.intervals, time.Duration(memory.Settings.Speeds[name])); speed >= 0 {
		p.speed = speed
	}
	p.onSpeed = func(step time.Duration) {
		memory.ChangeSettings(func(s *store.Settings) { s.SetSpeed(name, step) })
	}
}

// Playing reports whether steps are coming.
func (p *Player) Playing() bool { return p.playing }

// Interval returns the time between two steps.
func (p *Player) Interval() time.Duration { return p.intervals[p.speed] }

// Rate returns the speed as text, such as "10/s".
func (p *Player) Rate() string {
	rate := float64(time.Second) / float64(p.Interval())
	decimals := 0
	if rate < 10 && time.Second%p.Interval() != 0 {
		decimals = 1
	}
	return strconv.FormatFloat(rate, 'f', decimals, 64) + "/s"
}

// Play starts the steps; the first comes after one interval.
func (p *Player) Play() tea.Cmd {
	p.generation++
	p.playing = true
	p.due = time.Now().Add(p.Interval())
	return p.wait(time.Now())
}

// Pause stops the steps.
func (p *Player) Pause() {
	p.generation++
	p.playing = false
}

// Toggle plays or pauses.
func (p *Player) Toggle() tea.Cmd {
	if !p.playing {
		return p.Play()
	}
	p.Pause()
	return nil
}

// Faster goes to the next shorter interval, if there is one.
func (p *Player) Faster() tea.Cmd { return p.changeSpeed(1) }

// Slower goes to the next longer interval, if there is one.
func (p *Player) Slower() tea.Cmd { return p.changeSpeed(-1) }

func (p *Player) changeSpeed(by int) tea.Cmd {
	speed := p.speed + by
	if speed < 0 || speed >= len(p.intervals) {
		return nil
	}
	p.speed = speed
	if p.onSpeed != nil {
		p.onSpeed(p.Interval())
	}
	if !p.playing {
		return nil
	}
	return p.Play()
}

// wait returns the command that ticks when the next step is due, but no sooner than a frame after last.
func (p *Player) wait(last time.Time) tea.Cmd {
	generation := p.generation
	due := p.due
	return func() tea.Msg {
		select {
		case <-time.After(max(time.Until(due), time.Until(last.Add(frameTime)))):
			return tab.CallMsg(func() tea.Cmd { return p.tick(generation) })
		case <-p.ctx.Done():
			return nil
		}
	}
}

// tick takes the steps that are due, and sets the next timer unless step has paused or restarted the player.
func (p *Player) tick(generation int) tea.Cmd {
	if generation != p.generation {
		return nil
	}
	now := time.Now()
	if now.Sub(p.due) > maxLag {
		p.due = now
	}
	count := 1 + int(max(now.Sub(p.due), 0)/p.Interval())
	p.due = p.due.Add(time.Duration(count) * p.Interval())
	cmd := p.step(count)
	if generation != p.generation {
		return cmd
	}
	return tea.Batch(cmd, p.wait(now))
}
