// Package output prints the results of commands, in forms that are safe for a terminal and a spreadsheet.
//
// It has text tables and CSV (table.go), JSON (json.go) and a progress bar (progress.go). This file tells what the
// output is connected to. A command need not check each write for an error: [Watch] cancels its context instead.
package output

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"syscall"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/term"
)

// ErrPipeClosed is the cause that [Watch] gives when nobody reads any more, as behind "| head".
var ErrPipeClosed = errors.New("the reader of the output has gone")

// Watch returns a writer to file that calls cancel when a write fails, so that commands need not check each print.
func Watch(file *os.File, cancel context.CancelCauseFunc) io.Writer { return watchedFile{file, cancel} }

// A watchedFile is still a [term.File], so that [Width] can ask it for its size.
type watchedFile struct {
	term.File

	cancel context.CancelCauseFunc
}

func (w watchedFile) Write(p []byte) (int, error) {
	n, err := w.File.Write(p)
	switch {
	case err == nil:
	case isClosedPipe(err):
		w.cancel(ErrPipeClosed)
	default:
		w.cancel(fmt.Errorf("cannot write the output: %w", cmp.Or(errors.Unwrap(err), err)))
	}
	return n, err
}

func isClosedPipe(err error) bool {
	const (
		windowsBrokenPipe = syscall.Errno(109)
		windowsNoData     = syscall.Errno(232)
	)
	if runtime.GOOS == "windows" {
		return errors.Is(err, windowsBrokenPipe) || errors.Is(err, windowsNoData)
	}
	return errors.Is(err, syscall.EPIPE)
}

// IsTerminal reports whether w writes to a terminal.
func IsTerminal(w io.Writer) bool { return Width(w) > 0 }

// Width returns the columns of the terminal that w writes to, or 0 for a file or a pipe.
func Width(w io.Writer) int {
	const usual = 80 // for a terminal that does not know its size
	if file, ok := w.(term.File); ok {
		if width, _, err := term.GetSize(file.Fd()); err == nil {
			return cmp.Or(width, usual)
		}
	}
	return 0
}

// Styled returns a writer for styled text. It reduces colours to those that the terminal has,
// and strips them for a file, a pipe or NO_COLOR.
func Styled(w io.Writer) io.Writer { return colorprofile.NewWriter(w, os.Environ()) }

// HasColor reports whether [Styled] lets colours through to w.
func HasColor(w io.Writer) bool { return colorprofile.Detect(w, os.Environ()) > colorprofile.ASCII }
