package tui

import (
	"context"
	"fmt"
	"os"
	"sync"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/term"
)

// This file makes sure that the screen ends in order after a panic, or while the terminal takes no output.

// A guard wraps the model that Bubble Tea runs. It turns a panic in the model or in its commands into an orderly end
// with an error, where Bubble Tea would print the stack. It also puts a lock around the model, so that unsaved text
// can be rescued while Bubble Tea is blocked, as it is while another program has the terminal.
type guard struct {
	abort context.CancelCauseFunc

	mutex    sync.Mutex
	model    tea.Model
	detached bool
}

// detach waits for a running call of the model, and skips all later ones. The caller may then use the model alone.
func (g *guard) detach() {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	g.detached = true
}

// callModel runs call under the lock, unless the model is detached.
func (g *guard) callModel(call func()) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	defer g.recoverPanic()
	if !g.detached {
		call()
	}
}

func (g *guard) recoverPanic() {
	if cause := recover(); cause != nil {
		g.abort(fmt.Errorf("internal error, please report it: %v", cause))
	}
}

func (g *guard) Init() (cmd tea.Cmd) {
	g.callModel(func() { cmd = g.model.Init() })
	return g.wrap(cmd)
}

func (g *guard) Update(msg tea.Msg) (_ tea.Model, cmd tea.Cmd) {
	g.callModel(func() { _, cmd = g.model.Update(msg) })
	return g, g.wrap(cmd)
}

func (g *guard) View() tea.View {
	view := tea.View{AltScreen: true}
	g.callModel(func() { view = g.model.View() })
	return view
}

// wrap makes a command, and those of a batch that it returns, recover from a panic.
func (g *guard) wrap(cmd tea.Cmd) tea.Cmd {
	if cmd == nil {
		return nil
	}
	return func() tea.Msg {
		defer g.recoverPanic()
		msg := cmd()
		if batch, ok := msg.(tea.BatchMsg); ok {
			for i := range batch {
				batch[i] = g.wrap(batch[i])
			}
		}
		return msg
	}
}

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
			unblockOutput(terminal)
			_ = term.Restore(terminal.Fd(), settings) // there is nobody to tell
		}
	})
	return ended
}
