package store

import (
	"cmp"
	"sync"

	"github.com/cubemaze/cubemaze/cube/times"
)

// Memory is a [Store] as a screen uses it. A change holds at once, and waits for [Memory.Flush] to reach the
// disk. Any goroutine may call Flush and the Store's methods; the rest belongs to one.
type Memory struct {
	Store

	// Settings are as they were at the start, with the changes made since. Change them with [Memory.ChangeSettings].
	Settings Settings

	writing      sync.Mutex      // keeps writes in their order, and guards refusedTimes
	refusedTimes []times.Attempt // those of a write that failed

	mutex    sync.Mutex // guards the changes below
	newTimes []times.Attempt
	choices  []func(*Settings)
	painted  map[string][]func(*Painted) // by puzzle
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
	m.choices = append(m.choices, change)
}

// ChangePainted changes what is kept of a puzzle. The change is made later, to what the file has by then.
func (m *Memory) ChangePainted(puzzle string, change func(*Painted)) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.painted == nil {
		m.painted = map[string][]func(*Painted){}
	}
	m.painted[puzzle] = append(m.painted[puzzle], change)
}

// Dirty reports whether there is work for [Memory.Flush].
func (m *Memory) Dirty() bool {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return m.folder != "" && len(m.choices)+len(m.painted)+len(m.newTimes) > 0
}

// Flush writes the changes so far. Of those that fail, only times are tried again.
func (m *Memory) Flush() error {
	m.writing.Lock()
	defer m.writing.Unlock()
	m.mutex.Lock()
	choices, painted := m.choices, m.painted
	m.choices, m.painted = nil, nil
	m.mutex.Unlock()

	errs := []error{m.writeTimes()}
	if len(choices) > 0 {
		errs = append(errs, changeJSON(m.Store, settingsFile, inTurn(choices)))
	}
	for puzzle, changes := range painted {
		errs = append(errs, changeJSON(m.Store, paintedFile(puzzle), inTurn(changes)))
	}
	return cmp.Or(errs...)
}

// inTurn joins changes into one.
func inTurn[T any](changes []func(*T)) func(*T) {
	return func(value *T) {
		for _, change := range changes {
			change(value)
		}
	}
}
