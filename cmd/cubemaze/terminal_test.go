//go:build unix

package main

import (
	"io"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/term"
	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
)

// Keys as a terminal sends them. Escape is in the kitty form, which cannot run into the next key.
const (
	keyEnter  = "\r"
	keyEscape = "\x1b[27u"
	keyUp     = "\x1b[A"
	keyDown   = "\x1b[B"
	keyRight  = "\x1b[C"
	keyLeft   = "\x1b[D"
)

// ctrl returns what a terminal sends for Ctrl and a letter.
func ctrl(letter byte) string { return string(rune(letter & 0x1f)) }

// terminal is cubemaze running in a real pseudo-terminal of 80x24 with 256 colours.
type terminal struct {
	t       *testing.T
	process *exec.Cmd
	device  *os.File
	cooked  term.State // the terminal's settings before the program changed them
	drained chan struct{}

	mutex         sync.Mutex
	emulator      *vt.Emulator
	modes         map[ansi.Mode]bool // those that the program has set and not reset
	received      int
	queried       bool // the program has asked for the background colour
	wantsBaseKeys bool
}

// startTerminal starts cubemaze in a folder, which is also its home.
func startTerminal(t *testing.T, folder string, args ...string) *terminal {
	t.Helper()
	return startTerminalWith(t, nil, folder, args...)
}

// startTerminalWith adds variables to the environment.
func startTerminalWith(t *testing.T, env []string, folder string, args ...string) *terminal {
	t.Helper()
	const width, height = 80, 24
	device, tty, err := pty.Open()
	if err != nil {
		t.Fatal(err)
	}
	defer tty.Close()
	c := &terminal{t: t, device: device, drained: make(chan struct{}), emulator: vt.NewEmulator(width, height), modes: map[ansi.Mode]bool{}}
	c.emulator.SetCallbacks(vt.Callbacks{
		EnableMode:  func(mode ansi.Mode) { c.modes[mode] = true },
		DisableMode: func(mode ansi.Mode) { delete(c.modes, mode) },
	})
	c.must(pty.Setsize(device, &pty.Winsize{Cols: width, Rows: height}))
	c.cooked = c.settings()

	c.process = exec.CommandContext(t.Context(), "cubemaze", args...)
	c.process.Dir = folder
	c.process.Env = []string{"TERM=xterm-256color", "LANG=C.UTF-8", "HOME=" + folder, "PATH=" + os.Getenv("PATH"),
		"GORACE=atexit_sleep_ms=0", "GOCOVERDIR=" + os.Getenv("GOCOVERDIR")}
	c.process.Env = append(c.process.Env, env...)
	c.process.Stdin, c.process.Stdout, c.process.Stderr = tty, tty, tty
	c.process.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	c.must(c.process.Start())

	go func() { _, _ = io.Copy(device, c.emulator) }() // the answers to the program's queries
	go func() {
		_, _ = io.Copy(c, device) // it ends with an error when the program does
		close(c.drained)
	}()
	t.Cleanup(func() {
		_ = c.process.Wait() // the test's context has killed it, if it was still running
		<-c.drained
		device.Close()
		c.emulator.InputPipe().(io.Closer).Close()
	})
	return c
}

func (c *terminal) must(err error) {
	c.t.Helper()
	if err != nil {
		c.t.Fatal(err)
	}
}

func (c *terminal) resize(width, height int) *terminal {
	c.mutex.Lock()
	c.emulator.Resize(width, height)
	c.mutex.Unlock()
	c.must(pty.Setsize(c.device, &pty.Winsize{Cols: uint16(width), Rows: uint16(height)}))
	return c
}

func (c *terminal) settings() term.State {
	state, err := term.GetState(c.device.Fd())
	c.must(err)
	return *state
}

// Write takes the program's output.
func (c *terminal) Write(p []byte) (int, error) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.received += len(p)
	c.queried = c.queried || strings.Contains(string(p), ansi.RequestBackgroundColor)
	c.wantsBaseKeys = c.wantsBaseKeys || strings.Contains(string(p), ansi.PushKittyKeyboard(1|ansi.KittyReportAlternateKeys))
	return c.emulator.Write(p)
}

// screen returns the text on the screen, and the count of bytes that have made it.
func (c *terminal) screen() (text string, received int) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return c.emulator.String(), c.received
}

// send types text and keys.
func (c *terminal) send(keys ...string) *terminal {
	c.t.Helper()
	_, err := io.WriteString(c.device, strings.Join(keys, ""))
	c.must(err)
	return c
}

// wait returns once a condition holds. Only a failing test uses up its patience.
func (c *terminal) wait(what string, holds func(screen string) bool) *terminal {
	c.t.Helper()
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(5 * time.Millisecond) {
		screen, _ := c.screen()
		if holds(screen) {
			return c
		}
		if time.Now().After(deadline) {
			c.t.Fatalf("waited in vain for %q on the screen:\n%s", what, screen)
		}
	}
}

// waitFor returns once the screen shows a text.
func (c *terminal) waitFor(text string) *terminal {
	c.t.Helper()
	return c.wait(text, func(screen string) bool { return strings.Contains(screen, text) })
}

// statusOf returns the exit status of a process, or what [diedOf] gives for the signal that ended it.
func statusOf(state *os.ProcessState) int {
	if status := state.Sys().(syscall.WaitStatus); status.Signaled() {
		return diedOf(status.Signal())
	}
	return state.ExitCode()
}

func diedOf(sent syscall.Signal) int { return -int(sent) }

// wantExit waits for the program to end with a status, and to leave the terminal as it found it.
func (c *terminal) wantExit(status int) *terminal {
	c.t.Helper()
	defer time.AfterFunc(time.Minute, func() { _ = c.process.Process.Kill() }).Stop()
	_ = c.process.Wait() // the status tells
	<-c.drained
	screen, _ := c.screen()
	if got := statusOf(c.process.ProcessState); got != status {
		c.t.Fatalf("exit status %d, want %d, with the screen:\n%s", got, status, screen)
	}
	if c.emulator.IsAltScreen() || c.emulator.CursorHidden() || c.modes[ansi.ModeMouseButtonEvent] || c.modes[ansi.ModeBracketedPaste] {
		c.t.Errorf("the terminal is left in the modes %v", c.modes)
	}
	if runtime.GOOS == "linux" && c.settings() != c.cooked { // elsewhere the settings go with the program
		c.t.Error("the terminal is left raw")
	}
	return c
}
