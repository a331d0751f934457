package tab

import (
	"os"
	"os/exec"
	"sync/atomic"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/term"
)

// signalDelay is how long after its borrower has ended a terminal still counts as lent: the signal that ended
// that program may not have been seen here yet.
const signalDelay = 200 * time.Millisecond

// borrowers counts the programs that have the terminal. Like the terminal, it is the whole process's.
var borrowers atomic.Int32

// Lent reports whether another program has the terminal. Any goroutine may ask.
func Lent() bool { return borrowers.Load() > 0 }

// Lend hands the terminal to another program, and calls done on the update loop when that has ended.
func Lend(command *exec.Cmd, done func(error)) tea.Cmd {
	borrowers.Add(1)
	if term.IsTerminal(os.Stdin.Fd()) { // and not the [Keyboard] around it, which the program would get as a pipe
		command.Stdin = os.Stdin
	}
	return tea.ExecProcess(command, func(err error) tea.Msg {
		time.AfterFunc(signalDelay, func() { borrowers.Add(-1) })
		return CallMsg(Do(func() { done(err) }))
	})
}
