package tablestore

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

var content = []uint64{1, 2, 1 << 63}

// goodFile is the format of the first release.
const goodFile = "test table 1\n" + "\x01\x00\x00\x00\x00\x00\x00\x00" + "\x02\x00\x00\x00\x00\x00\x00\x00" + "\x00\x00\x00\x00\x00\x00\x00\x80" + "\x1b\x0c\x16\x0d"

func storeIn(folder string) *Store {
	s := InMemory()
	s.folder = func() (string, error) { return folder, nil }
	return s
}

// load reports whether the table had to be built, and the notes.
func load(ctx context.Context, t *testing.T, s *Store) (built bool, notes string) {
	t.Helper()
	table := Table{File: "test.table", Header: "test table 1\n", Words: len(content)}
	table.Build = func(_ context.Context, words []uint64, progress func(done, total int)) error {
		for i, word := range content {
			words[i] |= word
		}
		progress(1, 1)
		return nil
	}
	words, err := s.Load(ctx, table, Observer{
		Progress: func(int, int) { built = true },
		Note:     func(note error) { notes += note.Error() },
	})
	if err != nil || !slices.Equal(words, content) {
		t.Fatalf("got %v, %v", words, err)
	}
	return built, notes
}

func TestAFileThatIsNotWholeIsBuiltAgain(t *testing.T) {
	for name, test := range map[string]struct{ file, note string }{
		"whole":         {goodFile, ""},
		"empty":         {"", "cut off"},
		"half written":  {goodFile[:20], "cut off"},
		"a byte short":  {goodFile[:len(goodFile)-1], "cut off"},
		"a wrong bit":   {strings.Replace(goodFile, "\x02", "\x06", 1), "checksum"},
		"other version": {strings.Replace(goodFile, "table 1", "table 2", 1), "another version"},
	} {
		t.Run(name, func(t *testing.T) {
			folder := t.TempDir()
			path := filepath.Join(folder, "test.table")
			if err := os.WriteFile(path, []byte(test.file), 0o600); err != nil {
				t.Fatal(err)
			}
			built, notes := load(t.Context(), t, storeIn(folder))
			if built != (test.note != "") || built != (notes != "") || !strings.Contains(notes, test.note) {
				t.Errorf("built %v, with the notes %q", built, notes)
			}
			if file, _ := os.ReadFile(path); string(file) != goodFile {
				t.Errorf("the file is now %q", file)
			}
		})
	}
}

func TestTroubleWithTheFolderCostsOnlyTime(t *testing.T) {
	notAFolder := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(notAFolder, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	homeless := InMemory()
	homeless.folder = func() (string, error) { return "", errors.New("no home") }
	for want, s := range map[string]*Store{"not kept": storeIn(notAFolder), "no cache folder": homeless} {
		if built, notes := load(t.Context(), t, s); !built || !strings.Contains(notes, want) {
			t.Errorf("built %v, with the notes %q; want %q", built, notes, want)
		}
		if built, _ := load(t.Context(), t, s); built {
			t.Errorf("%s: one store has built it twice", want)
		}
	}
}

func TestAStoppedBuildLeavesNothing(t *testing.T) {
	folder := t.TempDir()
	s := storeIn(folder)
	stopped := Table{File: "test.table", Header: "test table 1\n", Words: len(content)}
	stopped.Build = func(_ context.Context, words []uint64, _ func(int, int)) error {
		words[0] = 8
		return context.Canceled
	}
	if _, err := s.Load(t.Context(), stopped, Observer{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	if left, _ := os.ReadDir(folder); len(left) > 0 {
		t.Errorf("it has left %v", left)
	}
	if built, _ := load(t.Context(), t, s); !built {
		t.Error("the unfinished table was kept")
	}
}

func TestWhatAKilledProgramLeftIsRemoved(t *testing.T) {
	folder := t.TempDir()
	const day = 24 * time.Hour
	for name, age := range map[string]time.Duration{".cubemaze-KILLED": day, ".cubemaze-RUNNING": 0, "other.table": day} {
		path := filepath.Join(folder, name)
		if err := errors.Join(os.WriteFile(path, nil, 0o600), os.Chtimes(path, time.Time{}, time.Now().Add(-age))); err != nil {
			t.Fatal(err)
		}
	}
	load(t.Context(), t, storeIn(folder))
	left, _ := fs.Glob(os.DirFS(folder), "*")
	if want := []string{".cubemaze-RUNNING", "other.table", "test.table"}; !slices.Equal(left, want) {
		t.Errorf("got %v, want %v", left, want)
	}
}

func FuzzFile(f *testing.F) {
	f.Add([]byte(goodFile))
	f.Fuzz(func(t *testing.T, file []byte) {
		folder := t.TempDir()
		if err := os.WriteFile(filepath.Join(folder, "test.table"), file, 0o600); err != nil {
			t.Fatal(err)
		}
		load(t.Context(), t, storeIn(folder))
	})
}
