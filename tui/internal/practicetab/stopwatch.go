package practicetab

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

// displayStep is the precision of the running time on the screen.
const displayStep = 100 * time.Millisecond

// A stopwatch measures from one stroke of Space to the next. It goes by when the keys arrived, so a screen that lags
// changes nothing.
//
// Cubers hold Space and start when they let go. So the start moves on with every later event of the stroke that
// started it: each repeat and, where the terminal reports it, the release.
type stopwatch struct {
	start      tab.Keystroke // the latest event of the starting stroke
	generation int           // of the redraw timer that counts; earlier ones are ignored
}

// startAt starts the stopwatch, or moves its start.
func (w *stopwatch) startAt(key tab.Keystroke) tea.Cmd {
	w.start = key
	return w.scheduleRedraw()
}

// startedBy reports whether a key event belongs to the stroke that started the stopwatch.
func (w *stopwatch) startedBy(key tab.Keystroke) bool { return key.Pressed.Equal(w.start.Pressed) }

// ready reports whether it stands at zero until Space is released.
func (w *stopwatch) ready() bool { return w.start.Down }

// stopAt stops the stopwatch and returns its time.
func (w *stopwatch) stopAt(key tab.Keystroke) time.Duration {
	w.cancel()
	return key.Time.Sub(w.start.Time)
}

func (w *stopwatch) cancel() { w.generation++ }

func (w *stopwatch) elapsed() time.Duration {
	if w.ready() {
		return 0
	}
	return time.Since(w.start.Time)
}

// scheduleRedraw asks for a frame each time that the displayed time changes.
func (w *stopwatch) scheduleRedraw() tea.Cmd {
	w.cancel()
	if w.ready() {
		return nil
	}
	generation := w.generation
	return tea.Tick(displayStep-w.elapsed()%displayStep, func(time.Time) tea.Msg {
		return tab.CallMsg(func() tea.Cmd {
			if generation != w.generation {
				return nil
			}
			return w.scheduleRedraw()
		})
	})
}
