package trainer

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

const (
	// shownStep is what the running time is shown to.
	shownStep = 100 * time.Millisecond
	// A terminal tells of no key that is let go. One that is held comes again within repeatDelay, and from then on
	// within repeatGap, which is quicker than a finger.
	repeatDelay, repeatGap = time.Second, 100 * time.Millisecond
)

// A stopwatch measures from one press of Space to the next. It goes by when the keys arrived, on the monotonic
// clock, so a screen that lags changes nothing.
//
// Cubers hold Space, and start when they let go. So a time that the key's first repeat may have ended waits a moment
// for a second repeat, and each repeat starts it anew.
type stopwatch struct {
	stopped func(took time.Duration)

	started, pressed time.Time
	repeated         bool // the last press came of holding the key
	timer            int  // the number of the timer that counts
}

// isRepeat notes a press, and reports whether it only comes of holding the key.
func (w *stopwatch) isRepeat(at time.Time) bool {
	w.repeated, w.pressed = at.Sub(w.pressed) < repeatGap, at
	return w.repeated
}

func (w *stopwatch) start(at time.Time) tea.Cmd {
	w.started = at
	return w.redraw()
}

func (w *stopwatch) stop(at time.Time) tea.Cmd {
	took := at.Sub(w.started)
	switch {
	case w.repeated:
		return w.start(at)
	case took < repeatDelay:
		return w.after(repeatGap, tab.Do(func() { w.stopped(took) }))
	default:
		w.reset()
		w.stopped(took)
		return nil
	}
}

func (w *stopwatch) reset() { w.timer++ }

func (w *stopwatch) elapsed() time.Duration { return time.Since(w.started) }

// redraw makes a frame each time that the shown time changes.
func (w *stopwatch) redraw() tea.Cmd { return w.after(shownStep-w.elapsed()%shownStep, w.redraw) }

// after calls then on the update loop, unless another timer has been set by then.
func (w *stopwatch) after(delay time.Duration, then func() tea.Cmd) tea.Cmd {
	w.reset()
	timer := w.timer
	return tea.Tick(delay, func(time.Time) tea.Msg {
		return tab.CallMsg(func() tea.Cmd {
			if timer != w.timer {
				return nil
			}
			return then()
		})
	})
}
