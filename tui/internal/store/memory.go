package store

import (
	"cmp"
	"sync"

	"github.com/cubemaze/cubemaze/cube/times"
)

// Memory is a write-back cache of a [Store]. A change holds at once, and reaches the disk with [Memory.Flush].
// Settings and ChangeSettings belong to one goroutine, and any may use the rest.
type Memory struct {
	Store

	// Settings are as they were at the start, with the changes made since. Change them with [Memory.ChangeSettings].
	Settings Settings

	writing      sync.Mutex      // keeps writes in their order, and guards refusedTimes
	refusedTimes []times.Attempt // those of a write that failed

	mutex           sync.Mutex // guards the changes below
	newTimes        []times.Attempt
	settingChanges  []func(*Settings)
	learningChanges []func(*Learning)
	paintedChanges  map[string][]func(*Painted) // by puzzle
}

// Load reads the settings. With an error they are the zero Settings, and the memory still works.
func Load(s Store) (*Memory, error) {
	settings, err := readJSON[Settings](s, settingsFile)
	return &Memory{Store: s, Settings: settings}, err
}

// ChangeSettings changes a setting. The change is made again later, to the settings that the file has by then.
func (m *Memory) ChangeSettings(change func(*Settings)) {
	change(&m.Settings)
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.settingChanges = append(m.settingChanges, change)
}

// ChangePainted changes what is kept of a puzzle. The change is made later, to what the file has by then.
func (m *Memory) ChangePainted(puzzle string, change func(*Painted)) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.paintedChanges == nil {
		m.paintedChanges = map[string][]func(*Painted){}
	}
	m.paintedChanges[puzzle] = append(m.paintedChanges[puzzle], change)
}

// Dirty reports whether there is work for [Memory.Flush].
func (m *Memory) Dirty() bool {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return m.folder != "" && len(m.settingChanges)+len(m.learningChanges)+len(m.paintedChanges)+len(m.newTimes) > 0
}

// Flush writes the changes so far. Of those that fail, only times are tried again.
func (m *Memory) Flush() error {
	m.writing.Lock()
	defer m.writing.Unlock()
	m.mutex.Lock()
	settingChanges := m.settingChanges
	learningChanges := m.learningChanges
	paintedChanges := m.paintedChanges
	m.settingChanges = nil
	m.learningChanges = nil
	m.paintedChanges = nil
	m.mutex.Unlock()

	errs := []error{m.writeTimes()}
	if len(settingChanges) > 0 {
		errs = append(errs, changeJSON(m.Store, settingsFile, inOrder(settingChanges)))
	}
	if len(learningChanges) > 0 {
		errs = append(errs, changeJSON(m.Store, learningFile, inOrder(learningChanges)))
	}
	for puzzle, changes := range paintedChanges {
		errs = append(errs, changeJSON(m.Store, paintedFile(puzzle), inOrder(changes)))
	}
	return cmp.Or(errs...)
}

// inOrder joins changes into one.
func inOrder[T any](changes []func(*T)) func(*T) {
	return func(value *T) {
		for _, change := range changes {
			change(value)
		}
	}
}
