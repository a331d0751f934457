package mms

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

var errClosed = errors.New("stopped")

// A silenceError says that a program has sent no command for this long.
type silenceError time.Duration

func (e silenceError) Error() string {
	return fmt.Sprintf("stopped after %v of silence (does it flush its output? --patience waits longer)", time.Duration(e))
}

// A connection reads a program's commands and writes the replies. The first read starts the program.
//
// Not every system has deadlines on pipes. So a watchdog guards each read and write, and ends one
// that takes too long by stopping the program.
type connection struct {
	launch   launcher
	patience time.Duration // no limit unless it is positive
	log      io.Writer

	commands *bufio.Reader
	watchdog watchdog

	mutex   sync.Mutex // guards starting against stopping
	stopped bool
	process *process
	closed  chan struct{} // closed by stop
	exited  chan struct{} // closed after status is set
	status  error
}

func (c *connection) start() error {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.stopped {
		return errClosed
	}
	started, err := c.launch(c.log)
	if err != nil {
		return err
	}
	c.process = started
	c.commands = bufio.NewReader(started.output)
	c.closed = make(chan struct{})
	c.exited = make(chan struct{})
	go func() {
		c.status = started.wait()
		close(c.exited)
	}()
	if c.patience > 0 {
		go c.watchdog.watch(c.patience, c.closed, func() { _ = c.stop() })
	}
	return nil
}

// read returns the next line. Of a very long one it keeps the beginning. At the end of the output,
// once the program has had time to exit, the error is io.EOF.
func (c *connection) read() (string, error) {
	if c.commands == nil {
		if err := c.start(); err != nil {
			return "", err
		}
	}
	c.watchdog.beginWait()
	defer c.watchdog.endWait()
	chunk, err := c.commands.ReadSlice('\n')
	line := string(chunk)
	for errors.Is(err, bufio.ErrBufferFull) {
		_, err = c.commands.ReadSlice('\n')
	}
	switch {
	case c.watchdog.timedOut.Load():
		return "", silenceError(c.patience)
	case err == nil:
		return strings.ReplaceAll(strings.TrimSuffix(line, "\n"), "\r", ""), nil
	case c.wasStopped():
		return "", errClosed
	}
	select {
	case <-c.exited:
	case <-time.After(grace):
	}
	return "", io.EOF
}

// write sends a reply. A program that has gone is no error here, as its last commands may be unread.
func (c *connection) write(reply string) error {
	c.watchdog.beginWait()
	defer c.watchdog.endWait()
	_, _ = io.WriteString(c.process.input, reply+"\n")
	if c.watchdog.timedOut.Load() {
		return fmt.Errorf("stopped after %v of not reading its replies", c.patience)
	}
	return nil
}

func (c *connection) wasStopped() bool {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return c.stopped
}

// stop kills the program and its children, waits for it, and returns how it ended.
func (c *connection) stop() error {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if !c.stopped && c.process != nil {
		close(c.closed)
		c.process.kill()
		_ = c.process.input.Close()
		_ = c.process.output.Close()
		<-c.exited
	}
	c.stopped = true
	return c.status
}

// A watchdog times the waits for a program. It does not read the clock, but wakes at an interval and
// counts how often it finds a wait under way. So the time during which this process was suspended, or
// the machine asleep, counts as one interval.
type watchdog struct {
	edges    atomic.Int64 // how often a wait has begun or ended, which is odd during one
	total    atomic.Int64 // the time.Duration of all waits
	timedOut atomic.Bool
}

func (w *watchdog) beginWait() { w.edges.Add(1) }
func (w *watchdog) endWait()   { w.edges.Add(1) }

// waited returns the time that the program has taken so far. Without a patience it stays 0.
func (w *watchdog) waited() time.Duration { return time.Duration(w.total.Load()) }

// watch calls giveUp once one wait has outlasted the patience. It returns then, or when done is closed.
func (w *watchdog) watch(patience time.Duration, done <-chan struct{}, giveUp func()) {
	const fewestIntervals = 20
	interval := max(min(100*time.Millisecond, patience/fewestIntervals), time.Microsecond)
	var edgesBefore int64
	for silence := time.Duration(0); silence < patience; {
		select {
		case <-done:
			return
		case <-time.After(interval):
		}
		edges := w.edges.Load()
		isWaiting := edges%2 == 1
		if isWaiting {
			w.total.Add(int64(interval))
		}
		if isWaiting && edges == edgesBefore {
			silence += interval
		} else {
			silence = 0
		}
		edgesBefore = edges
	}
	w.timedOut.Store(true)
	giveUp()
}
