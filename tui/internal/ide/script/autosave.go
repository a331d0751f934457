package script

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/cube/userfile"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/tui/internal/job"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

// autosaveDelay is the longest that an edit waits to be saved. Saving at every key would make typing as slow as the disk.
const autosaveDelay = 300 * time.Millisecond

// autosave is the state of a script that is saved as it is typed.
type autosave struct {
	on     bool
	timer  job.Job
	failed bool // the last save did not work, so the edits are unsaved work like any other
}

// OpenAutosaved shows the file at a path, and from now on saves it as it is typed. If there is no such file, it is
// made, with the text start. The tab has chosen this file, so the user is offered no other. The tab must call
// [Pane.Flush] when it closes.
//
// If the present script has edits that cannot be saved, nothing changes and the error says why.
func (p *Pane) OpenAutosaved(path, start string) error {
	if err := p.flush(); err != nil {
		return err
	}
	file, err := readOrCreate(path, start)
	if err != nil {
		return err
	}
	p.Load(file)
	p.autosave.on = true
	p.tabChooses = true
	return nil
}

// LoadUnsaved stands in for [Pane.OpenAutosaved] where that fails. It shows a text that the user has to save,
// and suggests a name for it.
func (p *Pane) LoadUnsaved(name, text string) {
	p.Load(userfile.File{Text: text})
	p.doc.Suggested = name
	p.tabChooses = true
	p.Compile() // places carry the name
}

// Close gives the script up for an empty one, and calls then. It first saves a script that is saved as it is typed,
// and asks about any changes that are left.
func (p *Pane) Close(then func() tea.Cmd) tea.Cmd {
	p.Flush()
	return p.doc.Leave(func() tea.Cmd {
		p.autosave.on = false
		p.startNew()
		return then()
	})
}

func readOrCreate(path, text string) (userfile.File, error) {
	if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) {
		return userfile.Read(path, rublan.MaxScriptSize)
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return userfile.File{}, err
	}
	return userfile.File{}.Save(context.Background(), path, text)
}

// Flush saves the waiting edits of a script that is saved as it is typed. It tells the user if that fails.
func (p *Pane) Flush() {
	if err := p.flush(); err != nil {
		p.host.Notify("Not saved: " + err.Error())
	}
}

func (p *Pane) flush() error {
	p.autosave.timer.Stop()
	if !p.autosave.on || !p.modified() {
		return nil
	}
	err := p.doc.SaveUnasked()
	p.autosave.failed = err != nil
	return err
}

// scheduleSave is called after each edit.
func (p *Pane) scheduleSave() {
	if !p.autosave.on || p.autosave.timer.Running() {
		return
	}
	p.host.Start(p.autosave.timer.Start(p.host.Context(), func(ctx context.Context) job.Finish {
		select {
		case <-time.After(autosaveDelay):
		case <-ctx.Done():
		}
		return tab.Do(p.Flush)
	}))
}

// needsSaving reports whether the script has changes that are lost unless the user saves them.
func (p *Pane) needsSaving() bool { return p.modified() && (!p.autosave.on || p.autosave.failed) }
