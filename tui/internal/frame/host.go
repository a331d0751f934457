package frame

import (
	"context"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/tui/internal/dialog"
	"github.com/cubemaze/cubemaze/tui/internal/job"
	"github.com/cubemaze/cubemaze/tui/internal/store"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
	"github.com/cubemaze/cubemaze/tui/safe"
)

// This file has what the frame does for its tabs.

// Context implements [tab.Host].
func (f *Frame) Context() context.Context { return f.ctx }

// Theme implements [tab.Host].
func (f *Frame) Theme() *theme.Theme { return f.theme }

// Keystroke implements [tab.Host].
func (f *Frame) Keystroke() tab.Keystroke { return f.keystroke }

// OnSpaceRelease implements [tab.Host].
func (f *Frame) OnSpaceRelease(handle func(tab.Keystroke) tea.Cmd) {
	f.onSpaceRelease = handle
	f.spaceBar = tab.SpaceBar{} // it must not wait for a release that is no longer requested
}

// Start implements [tab.Host].
func (f *Frame) Start(cmd tea.Cmd) { f.commands = append(f.commands, cmd) }

// Show implements [tab.Host].
func (f *Frame) Show(d tab.Dialog) { f.dialogs = append(f.dialogs, d) }

// Notify implements [tab.Host].
func (f *Frame) Notify(text string) {
	if !f.shownFirstTab && f.notice != "" { // the notices of the start are shown together
		text = f.notice + ". " + text
	}
	f.notice = safe.Line(text)
}

// Fail implements [tab.Host].
func (f *Frame) Fail(title string, err error) { f.Show(dialog.Failure(title, err)) }

// Send implements [tab.Host].
func (f *Frame) Send(title string, msg tea.Msg) tea.Cmd {
	i := f.index(title)
	if i < 0 {
		f.Notify("There is no " + title + " tab")
		return nil
	}
	return tea.Batch(f.show(i), f.tabs[i].Update(msg))
}

// Done implements [tab.Host].
func (f *Frame) Done(result string, err error) tea.Cmd {
	if !f.ExitWhenDone {
		return nil
	}
	f.result = result
	f.err = err
	return f.quit()
}

// LoadMemory gives the frame the user's files, and takes its settings from them. Call it before any tab is made.
// Without it nothing is kept.
func (f *Frame) LoadMemory(files store.Store) {
	memory, err := store.Load(files)
	if err != nil {
		f.Notify(err.Error())
	}
	f.memory = memory
	f.mode.Letters = memory.Settings.Letters
	f.mode.Still = memory.Settings.Still
	f.restyle()
}

// Memory implements [tab.Host].
func (f *Frame) Memory() *store.Memory { return f.memory }

// flushMemory writes what has changed, off the update loop. Each kind of failure is told once.
func (f *Frame) flushMemory() tea.Cmd {
	for _, t := range f.tabs {
		if keeper, ok := t.(tab.Keeper); ok {
			keeper.Keep()
		}
	}
	if f.flushing.Running() || !f.memory.Dirty() {
		return nil
	}
	return f.flushing.Start(f.ctx, func(context.Context) job.Finish {
		err := f.memory.Flush()
		return tab.Do(func() {
			if err != nil && !f.toldFailures[err.Error()] {
				f.toldFailures[err.Error()] = true
				f.Notify("This is not kept for next time: " + err.Error())
			}
		})
	})
}
