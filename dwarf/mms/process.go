package mms

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"time"
)

// grace is how long a program that has closed its output may take to exit, and its log to drain.
const grace = 500 * time.Millisecond

// A process is a mouse's program while it runs.
type process struct {
	input  io.WriteCloser
	output io.ReadCloser
	wait   func() error // returns how it ended
	kill   func()       // ends it, and all that it has started
}

// A launcher starts a process whose standard error goes to log.
type launcher func(log io.Writer) (*process, error)

// A command is what to run, and where.
type command struct {
	words  []string
	folder string
}

// launch is the launcher of a real process.
func (c command) launch(log io.Writer) (*process, error) {
	// With pipes of our own, what a program printed can still be read after it has exited.
	stdin, input, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer stdin.Close()
	output, stdout, err := os.Pipe()
	if err != nil {
		return nil, errors.Join(err, input.Close())
	}
	defer stdout.Close()

	cmd := exec.Command(c.words[0], c.words[1:]...)
	cmd.Dir = c.folder
	cmd.Stdin = stdin
	cmd.Stdout = stdout
	cmd.Stderr = log
	cmd.WaitDelay = grace
	group, err := startGroup(cmd)
	if err != nil {
		err = fmt.Errorf("cannot start %q: %w%s", c.words[0], innermost(err), c.pathHint())
		return nil, errors.Join(err, input.Close(), output.Close())
	}
	wait := func() error {
		if err := cmd.Wait(); !errors.Is(err, exec.ErrWaitDelay) {
			return err
		}
		return nil // it ended well, and only a child of it holds the log open
	}
	return &process{input: input, output: output, wait: wait, kill: group.kill}, nil
}

// pathHint tells how to name a program in the folder, where a name alone is not looked for.
func (c command) pathHint() string {
	name := c.words[0]
	if name != filepath.Base(name) {
		return ""
	}
	for _, ending := range []string{"", ".exe"} {
		if info, err := os.Stat(filepath.Join(c.folder, name+ending)); err == nil && !info.IsDir() {
			return fmt.Sprintf("; for the one in the folder, write .%c%s", filepath.Separator, name)
		}
	}
	return ""
}

func innermost(err error) error {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return err
}
