package frame

import (
	"context"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/tui/internal/job"
	"github.com/cubemaze/cubemaze/tui/internal/store"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

// LoadMemory gives the frame the user's files, and takes its settings from them. Call it before any tab is made.
// Without it nothing is kept.
func (f *Frame) LoadMemory(files store.Store) {
	memory, err := store.Load(files)
	if err != nil {
		f.Notify(err.Error())
	}
	f.memory, f.mode.Letters, f.mode.Still = memory, memory.Settings.Letters, memory.Settings.Still
	f.restyle()
}

// Memory implements tab.Host.
func (f *Frame) Memory() *store.Memory { return f.memory }

// keep writes what has changed, off the update loop. Only the first failure is told, because the next would be the same.
func (f *Frame) keep() tea.Cmd {
	for _, t := range f.tabs {
		if keeper, ok := t.(tab.Keeper); ok {
			keeper.Keep()
		}
	}
	if f.writer.Running() || !f.memory.Dirty() {
		return nil
	}
	return f.writer.Start(f.ctx, func(context.Context) job.Finish {
		err := f.memory.Flush()
		return tab.Do(func() {
			if err != nil && !f.toldNotKept {
				f.toldNotKept = true
				f.Notify("This is not kept for next time: " + err.Error())
			}
		})
	})
}
