// Package tui is cubemaze's screen: the tabs in their frame, on a terminal.
//
// [Run] builds the tabs from the [Options], puts them in the frame, which is the root Bubble Tea model, and runs that
// until the user quits. The tabs and all that they share are in the packages under internal. This package only starts
// and ends the screen: the terminal is restored and unsaved text is rescued after a signal or a panic too.
package tui

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"sync"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/term"

	"github.com/cubemaze/cubemaze/tui/internal/frame"
	"github.com/cubemaze/cubemaze/tui/internal/store"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

// Run shows the screen on the process's terminal until the user quits or ctx is cancelled, which is no error
// in itself. However it ends, the terminal is restored and the tabs' work is stopped. If it ends before the
// user quits, unsaved text is written to [Options.Folder] or else the temporary folder, and the error tells where.
// So are times that could not be added to their file.
//
// The result is empty unless [Options.ExitWhenDone] ended the screen.
func Run(ctx context.Context, options Options) (result string, err error) {
	screenCtx, abort := context.WithCancelCause(ctx)
	defer abort(nil)

	root := newFrame(screenCtx, options)
	defer root.Close()
	if found := root.StartOn(options.Tab); !found && options.Tab != "" {
		return "", unknownTab(root, options.Tab)
	}
	unsavedFolder := rescueFolder(options.Folder)
	if notice := rescueNotice(unsavedFolder); notice != "" {
		root.Notify(notice)
	}

	setup := []tea.ProgramOption{tea.WithContext(screenCtx), tea.WithoutSignalHandler()}
	if term.IsTerminal(os.Stdin.Fd()) { // otherwise Bubble Tea opens the terminal itself
		root.Keyboard = tab.NewKeyboard(os.Stdin)
		setup = append(setup, tea.WithInput(root.Keyboard))
	}

	// The rescue does not wait for Bubble Tea, which may be waiting for the terminal or for an editor.
	guarded := &guard{model: root, abort: abort}
	rescueOnce := sync.OnceValue(func() error {
		guarded.detach()
		return rescue(unsavedFolder, append(root.Unsaved(), unwrittenTimes(root.Memory())...))
	})
	cancelRescue := context.AfterFunc(screenCtx, func() { _ = rescueOnce() })
	ended := restoreIfStuck(screenCtx, os.Stdout)
	_, err = tea.NewProgram(guarded, setup...).Run()
	ended()
	interrupted := !cancelRescue()
	switch {
	case !interrupted && err == nil: // the user has quit, and has saved or discarded any text
		result, err = root.Outcome()
		return result, errors.Join(err, rescue(unsavedFolder, unwrittenTimes(root.Memory())))
	case ctx.Err() != nil:
		return "", rescueOnce()
	default:
		return "", errors.Join(cmp.Or(context.Cause(screenCtx), err), rescueOnce())
	}
}

// newFrame returns the frame with the user's settings and all the tabs.
func newFrame(ctx context.Context, options Options) *frame.Frame {
	root := frame.New(ctx)
	root.ExitWhenDone = options.ExitWhenDone
	root.LoadMemory(store.In(options.Folder))
	if options.Still != nil {
		root.SetStill(*options.Still)
	}
	root.Add(newTabs(root, options)...)
	return root
}

func unknownTab(root *frame.Frame, name string) error {
	var titles []string
	for _, t := range root.Tabs() {
		titles = append(titles, strings.ToLower(t.Title()))
	}
	return fmt.Errorf("there is no tab %q; the tabs are %s", name, strings.Join(titles, ", "))
}

// TerminalIsLent reports whether the screen has handed the terminal to another program, such as the user's editor.
// Ctrl+C and Ctrl+\ then signal both programs but are meant for that one, so whoever handles signals should drop them.
func TerminalIsLent() bool { return tab.Lent() }
