package load

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
)

func TestFindFile(t *testing.T) {
	empty, first, second := t.TempDir(), t.TempDir(), t.TempDir()
	want := filepath.Join(first, "Maze.DAT")
	err := errors.Join(os.Mkdir(filepath.Join(empty, "maze.dat"), 0o700),
		os.WriteFile(want, nil, 0o600), os.WriteFile(filepath.Join(second, "maze.dat"), nil, 0o600))
	if err != nil {
		t.Fatal(err)
	}
	if got, ok := findFile("maze.dat", empty, first, second); got != want || !ok {
		t.Errorf("got %q, want %q", got, want)
	}
	if got, ok := findFile("maze.dat", empty); ok {
		t.Errorf("found the folder %q", got)
	}
}
