package store

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/cubemaze/cubemaze/cube/times"
)

func solve(n int64) times.Attempt {
	return times.Attempt{Subject: &times.Subject{Method: "cfop", Stage: "pll"}, When: time.Unix(n, 0), Scramble: "R U", Took: time.Second}
}

func addTime(s Store, attempt times.Attempt) error {
	m, _ := Load(s)
	m.AddTime(attempt)
	return m.Flush()
}

func anySubject(times.Subject) bool { return true }

func TestTimesWaitUntilTheirFileCanBeWritten(t *testing.T) {
	s := In(t.TempDir())
	path := filepath.Join(s.folder, times.FileName)
	write(t, path, "my own notes\n")
	m, _ := Load(s)
	m.AddTime(solve(0))
	if !m.Dirty() || m.Flush() == nil || m.Dirty() {
		t.Error("the write does not fail exactly once")
	}
	m.AddTime(solve(1))
	if got, _ := m.Times(anySubject); len(got) != 2 || len(m.FlushTimes()) != 2 {
		t.Errorf("the memory has %v", got)
	}

	if err := os.Remove(path); err != nil {
		t.Fatal(err)
	}
	if left := m.FlushTimes(); len(left) > 0 {
		t.Errorf("%v are not written", left)
	}
	if got, err := s.timesFile().Read(anySubject); len(got) != 2 || err != nil {
		t.Errorf("the file has %v, %v", got, err)
	}
}
