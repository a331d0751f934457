package script

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/cube/userfile"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/tui/internal/job"
	"github.com/cubemaze/cubemaze/tui/load"
)

const pollInterval = 500 * time.Millisecond

// A watcher polls files in a job, which ends only when one of them seems to have changed. So polling costs no frames.
type watcher struct {
	job   job.Job
	paths atomic.Pointer[[]string]
}

// Start begins to follow the files on disk. Call it once.
func (p *Pane) Start() tea.Cmd { return p.watchFrom("") }

func (p *Pane) watchFrom(fingerprint string) tea.Cmd {
	return p.watcher.job.Start(p.host.Context(), func(ctx context.Context) job.Finish {
		fingerprint := p.watcher.waitForChange(ctx, fingerprint)
		return func() tea.Cmd {
			p.Refresh()
			return p.watchFrom(fingerprint)
		}
	})
}

// updateWatched tells the watcher which files the script now has.
func (p *Pane) updateWatched() {
	paths := append(slices.Sorted(maps.Keys(p.used)), p.doc.File.Name)
	if p.compiled.Incomplete { // it may yet appear
		paths = append(paths, filepath.Dir(p.Name()))
	}
	p.watcher.paths.Store(&paths)
}

func (w *watcher) waitForChange(ctx context.Context, from string) string {
	ticker := time.NewTicker(pollInterval)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return from
		case <-ticker.C:
			if fingerprint := w.fingerprint(); fingerprint != from {
				return fingerprint
			}
		}
	}
}

// fingerprint returns a text that changes with the size or the time of any of the files.
func (w *watcher) fingerprint() string {
	var fingerprint strings.Builder
	for _, path := range *w.paths.Load() {
		if info, err := os.Stat(path); err == nil {
			fmt.Fprintln(&fingerprint, path, info.Size(), info.ModTime().UnixNano())
		}
	}
	return fingerprint.String()
}

// reload reads the file again. The text that it replaces stays one undo away.
func (p *Pane) reload() {
	file, err := userfile.Read(p.doc.File.Name, rublan.MaxScriptSize)
	if err != nil {
		p.host.Notify("Not reloaded: " + err.Error())
		return
	}
	p.doc.File = file
	p.main.Replace(file.Text)
	p.main.MarkSaved()
	p.compileEdits()
	p.host.Notify("Reloaded " + file.Name)
}

// Refresh takes in what other programs have done to the script's files.
func (p *Pane) Refresh() {
	if p.doc.File.Name != "" {
		p.refreshMain()
	}
	if !p.Checking() {
		p.refreshUsed()
	}
}

func (p *Pane) refreshMain() {
	name := p.doc.File.Name
	wasDeleted := p.deleted
	_, err := os.Stat(name)
	p.deleted = errors.Is(err, fs.ErrNotExist)
	switch {
	case p.deleted && !wasDeleted:
		p.host.Notify(name + " is gone from the disk; ctrl+s writes it again")
	case !p.doc.File.Changed():
	case p.main.Dirty():
		p.host.Notify(name + " has changed on disk; your unsaved changes are kept")
	default:
		p.reload()
	}
}

func (p *Pane) refreshUsed() {
	if p.compiled.Incomplete {
		p.Compile()
		return
	}
	for name, text := range p.compiled.used {
		source, err := load.Script(name)
		switch {
		case err != nil:
			p.Compile()
			return
		case source.Text != text:
			p.Compile()
			p.host.Notify("Reloaded " + name)
			return
		}
	}
}
