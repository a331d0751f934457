package tab

import (
	"os"
	"os/exec"
	"sync/atomic"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/term"
)

// This file hands the terminal to another program, such as the user's editor.

// signalDelay is how long the terminal still counts as lent after that program has ended. The Ctrl+C that ended it
// was sent to this process too, and may not have been handled yet.
const signalDelay = 200 * time.Millisecond

// borrowers counts the programs that have the terminal. It is global, as the terminal and the signals are.
var borrowers atomic.Int32

// Lent reports whether another program has the terminal. Any goroutine may ask.
func Lent() bool { return borrowers.Load() > 0 }

// Lend hands the terminal to another program, and calls done on the update loop when that has ended.
func Lend(command *exec.Cmd, done func(error)) tea.Cmd {
	borrowers.Add(1)
	if term.IsTerminal(os.Stdin.Fd()) { // Bubble Tea would pass on the Keyboard, which the program would get as a pipe
		command.Stdin = os.Stdin
	}
	return tea.ExecProcess(command, func(err error) tea.Msg {
		time.AfterFunc(signalDelay, func() { borrowers.Add(-1) })
		return CallMsg(Do(func() { done(err) }))
	})
}
