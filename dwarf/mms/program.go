package mms

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"time"
)

// grace is how long a program that has closed its output may take to exit, and its log to drain.
const grace = 500 * time.Millisecond

var errClosed = errors.New("stopped")

// These two stop a program that gets nowhere, which is no fault once it has arrived.
type (
	stuckError   string
	silenceError time.Duration
)

func (e stuckError) Error() string { return string(e) }

func (e silenceError) Error() string {
	return fmt.Sprintf("stopped after %v of silence (does it flush its output? --patience waits longer)", time.Duration(e))
}

// A program is a mouse's process, started by the first read.
//
// Not every system has deadlines on pipes. So a watchdog guards each read and write, and ends one
// that takes too long by stopping the program.
type program struct {
	words          []string
	folder         string
	patience, idle time.Duration
	log            io.Writer

	commands *bufio.Reader
	watchdog watchdog

	mutex         sync.Mutex // guards starting against stopping
	stopped       bool
	family        *family
	input, output *os.File
	exited        chan struct{} // closed after status is set
	closed        chan struct{} // closed by stop
	status        error
}

func (p *program) start() (err error) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.stopped {
		return errClosed
	}
	// With pipes of our own, what a program printed can still be read after it has exited.
	stdin, input, err := os.Pipe()
	if err != nil {
		return err
	}
	defer stdin.Close()
	output, stdout, err := os.Pipe()
	if err != nil {
		return errors.Join(err, input.Close())
	}
	defer stdout.Close()

	cmd := exec.Command(p.words[0], p.words[1:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr, cmd.WaitDelay = stdin, stdout, p.log, grace
	cmd.Dir = p.folder
	p.family, err = startFamily(cmd)
	if err != nil {
		return errors.Join(fmt.Errorf("cannot start %q: %w%s", p.words[0], innermost(err), p.pathHint()), input.Close(), output.Close())
	}
	p.input, p.output, p.commands, p.exited = input, output, bufio.NewReader(output), make(chan struct{})
	p.closed = make(chan struct{})
	go func() {
		if status := cmd.Wait(); !errors.Is(status, exec.ErrWaitDelay) {
			p.status = status
		}
		close(p.exited)
	}()
	go p.watchdog.watch(p.patience, p.idle, p.closed, func() { _ = p.stop() })
	return nil
}

// pathHint tells how to name a program in the folder, where a name alone is not looked for.
func (p *program) pathHint() string {
	name := p.words[0]
	for _, ending := range []string{"", ".exe"} {
		if info, err := os.Stat(filepath.Join(p.folder, name+ending)); err == nil && !info.IsDir() && name == filepath.Base(name) {
			return fmt.Sprintf("; for the one in the folder, write .%c%s", filepath.Separator, name)
		}
	}
	return ""
}

// waited returns the limit that the watchdog has enforced.
func (p *program) waited() time.Duration {
	if p.watchdog.idled.Load() {
		return p.idle
	}
	return p.patience
}

func innermost(err error) error {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return err
}

// read returns the next line. Of a very long one it keeps the beginning. At the end of the output,
// once the program has had time to exit, the error is io.EOF.
func (p *program) read() (string, error) {
	if p.commands == nil {
		if err := p.start(); err != nil {
			return "", err
		}
	}
	p.watchdog.begin()
	defer p.watchdog.end()
	chunk, err := p.commands.ReadSlice('\n')
	line := string(chunk)
	for errors.Is(err, bufio.ErrBufferFull) {
		_, err = p.commands.ReadSlice('\n')
	}
	switch {
	case p.watchdog.timedOut.Load():
		return "", silenceError(p.waited())
	case err == nil:
		return strings.ReplaceAll(strings.TrimSuffix(line, "\n"), "\r", ""), nil
	case p.wasStopped():
		return "", errClosed
	}
	select {
	case <-p.exited:
	case <-time.After(grace):
	}
	return "", io.EOF
}

// write sends a reply. A program that has gone is no error here, as its last commands may be unread.
func (p *program) write(reply string) error {
	p.watchdog.begin()
	defer p.watchdog.end()
	_, _ = p.input.WriteString(reply + "\n")
	if p.watchdog.timedOut.Load() {
		return stuckError(fmt.Sprintf("stopped after %v of not reading its replies", p.waited()))
	}
	return nil
}

func (p *program) wasStopped() bool {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return p.stopped
}

// stop kills the program and its children, waits for it, and returns how it ended.
func (p *program) stop() error {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if !p.stopped && p.family != nil {
		close(p.closed)
		p.family.kill()
		_, _ = p.input.Close(), p.output.Close()
		<-p.exited
	}
	p.stopped = true
	return p.status
}
