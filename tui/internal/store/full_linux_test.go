package store

import (
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/cubemaze/cubemaze/cube/times"
)

// withRoomFor lets no file grow past a size while a function runs.
func withRoomFor(t *testing.T, size int, write func() error) error {
	t.Helper()
	var usual syscall.Rlimit
	if err := syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual); err != nil {
		t.Fatal(err)
	}
	if err := syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: uint64(size), Max: usual.Max}); err != nil {
		t.Fatal(err)
	}
	defer func() { _ = syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual) }()
	return write()
}

func TestAFullDiskLeavesTheFilesWhole(t *testing.T) {
	const inChild = "CUBEMAZE_TEST_FULL_DISK"
	if os.Getenv(inChild) == "" { // the limit holds for a whole process, and go test has this one write a log
		t.Setenv(inChild, "yes")
		if out, err := exec.CommandContext(t.Context(), os.Args[0], "-test.run="+t.Name()).CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, out)
		}
		return
	}
	s := In(t.TempDir())
	for n := range int64(2) { // the first row comes with the heading
		before, _ := os.ReadFile(filepath.Join(s.folder, times.FileName))
		if withRoomFor(t, len(before)+20, func() error { return addTime(s, solve(9)) }) == nil {
			t.Error("a time is kept without room")
		}
		if err := addTime(s, solve(n)); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := s.timesFile().Read(anySubject); err != nil || len(got) != 2 || !got[1].When.Equal(solve(1).When) {
		t.Errorf("got %v, %v", got, err)
	}

	if err := choose(s, func(s *Settings) { s.Still = true }); err != nil {
		t.Fatal(err)
	}
	full := withRoomFor(t, 20, func() error { return choose(s, func(s *Settings) { s.Letters = true }) })
	files, _ := os.ReadDir(s.folder)
	if got, err := settings(s); full == nil || err != nil || !got.Still || got.Letters || len(files) != 2 {
		t.Errorf("got %+v, %v in %v, after %v", got, err, files, full)
	}
}
