package tui

import (
	"context"
	"os"
	"time"

	"github.com/charmbracelet/x/term"
)

// stuckAfter is how long Bubble Tea may take to give the terminal back.
const stuckAfter = time.Second

// restoreIfStuck restores the terminal's settings if ended is not called soon after ctx ends. Bubble Tea does
// so only after its last write, which never returns if the terminal takes no output, as over a stalled connection.
func restoreIfStuck(ctx context.Context, terminal *os.File) (ended func()) {
	settings, err := term.GetState(terminal.Fd())
	if err != nil {
		return func() {}
	}
	running, ended := context.WithCancel(context.Background())
	context.AfterFunc(ctx, func() {
		select {
		case <-running.Done():
		case <-time.After(stuckAfter):
			unblock(terminal)
			_ = term.Restore(terminal.Fd(), settings) // there is nobody to tell
		}
	})
	return ended
}
