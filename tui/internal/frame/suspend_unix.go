//go:build unix

package frame

import (
	"errors"
	"io"
	"os"
	"os/signal"
	"syscall"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

const canSuspend = true

// suspend stands in for tea.Suspend, which waits for ever if the system ignores the request. It does
// that where no shell could bring the program back.
func (f *Frame) suspend() tea.Cmd {
	return tea.Exec(suspension{}, func(err error) tea.Msg {
		return tab.CallMsg(tab.Do(func() {
			if err != nil {
				f.Notify("Not suspended: " + err.Error())
			}
		}))
	})
}

// suspension is a tea.ExecCommand that stops the process group until it is continued.
type suspension struct{}

func (suspension) SetStdin(io.Reader)  {}
func (suspension) SetStdout(io.Writer) {}
func (suspension) SetStderr(io.Writer) {}

func (suspension) Run() error {
	continued := make(chan os.Signal, 1)
	signal.Notify(continued, syscall.SIGCONT)
	defer signal.Stop(continued)
	if err := syscall.Kill(0, syscall.SIGTSTP); err != nil {
		return err
	}
	// Several short waits, not one long one: a suspension of any length uses up only one of them.
	const (
		waits = 5
		wait  = 50 * time.Millisecond
	)
	for range waits {
		select {
		case <-continued:
			return nil
		case <-time.After(wait):
		}
	}
	return errors.New("there is no shell to return to")
}
