package store

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/cubemaze/cubemaze/cube/times"
)

// ErrNoFolder says that something can only be done where files are kept.
var ErrNoFolder = errors.New("there is no folder to keep it in; set XDG_STATE_HOME to one")

func (s Store) timesFile() times.File { return times.File(filepath.Join(s.folder, times.FileName)) }

// AddTime keeps an attempt. One with the time and the scramble of an earlier one takes its place.
func (m *Memory) AddTime(attempt times.Attempt) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.newTimes = append(m.newTimes, attempt)
}

// Times returns the attempts whose subject is wanted, oldest first, whether they have been written yet or not.
// The error is that of [times.File.Read]. Any goroutine may call it.
func (m *Memory) Times(wanted func(times.Subject) bool) (attempts []times.Attempt, err error) {
	m.writing.Lock()
	defer m.writing.Unlock()
	if m.folder != "" {
		attempts, err = m.timesFile().Read(wanted)
	}
	for _, attempt := range m.unwrittenTimes() {
		if wanted(*attempt.Subject) {
			attempts = append(attempts, attempt)
		}
	}
	return times.History(attempts), err
}

// ImportTimes adds another timer's solves, as [times.File.Import] does. Any goroutine may call it.
func (m *Memory) ImportTimes(sessions []times.Session) (times.Import, error) {
	if m.folder == "" {
		return times.Import{}, ErrNoFolder
	}
	return m.timesFile().Import(sessions)
}

// FlushTimes writes the attempts that are not in the file yet, and returns those that it cannot write.
// Any goroutine may call it.
func (m *Memory) FlushTimes() []times.Attempt {
	m.writing.Lock()
	defer m.writing.Unlock()
	if m.writeTimes() == nil {
		return nil
	}
	return m.unwrittenTimes()
}

// unwrittenTimes returns the attempts that are not in the file. The caller holds the writing lock.
func (m *Memory) unwrittenTimes() []times.Attempt {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return slices.Concat(m.refusedTimes, m.newTimes)
}

// writeTimes keeps what it cannot write for the next try, since a spreadsheet on Windows locks the file for as long
// as it shows it. The caller holds the writing lock.
func (m *Memory) writeTimes() error {
	if m.folder == "" {
		return nil
	}
	m.mutex.Lock()
	m.refusedTimes = append(m.refusedTimes, m.newTimes...)
	m.newTimes = nil
	m.mutex.Unlock()
	if len(m.refusedTimes) == 0 {
		return nil
	}
	if err := m.timesFile().Add(m.refusedTimes...); err != nil {
		return fmt.Errorf("%w. The new times wait until it can be written", err)
	}
	m.refusedTimes = nil
	return nil
}
