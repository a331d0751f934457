package userfile

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"testing/fstest"
)

// treeOf returns the text of each file below a folder, and "" for each folder.
func treeOf(t *testing.T, folder string) map[string]string {
	t.Helper()
	tree := map[string]string{}
	files := os.DirFS(folder)
	err := fs.WalkDir(files, ".", func(name string, _ fs.DirEntry, err error) error {
		data, _ := fs.ReadFile(files, name) // a folder has none
		tree[name] = string(data)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return tree
}

func writeTwo(ctx context.Context, folder string, second func(io.Writer) error) error {
	batch, err := NewBatch(folder)
	if err != nil {
		return err
	}
	defer batch.Close()
	first := func(w io.Writer) error {
		_, err := io.WriteString(w, "new")
		return err
	}
	if err := errors.Join(batch.Write(ctx, "a", first), batch.Write(ctx, filepath.Join("in", "b"), second)); err != nil {
		return err
	}
	return batch.Commit()
}

func TestABatchWritesAllOrNothing(t *testing.T) {
	root := t.TempDir()
	if err := os.CopyFS(root, fstest.MapFS{"old/a": {Data: []byte("old")}, "old/mine": {Data: []byte("mine")}}); err != nil {
		t.Fatal(err)
	}
	want := treeOf(t, root)
	for _, folder := range []string{filepath.Join(root, "old"), filepath.Join(root, "new", "deeper")} {
		err := writeTwo(t.Context(), folder, func(io.Writer) error { return syscall.ENOSPC })
		if !errors.Is(err, syscall.ENOSPC) || !strings.HasPrefix(err.Error(), filepath.Join(folder, "in", "b")) {
			t.Errorf("on a full disk: %v", err)
		}
		ctx, interrupt := context.WithCancel(t.Context())
		err = writeTwo(ctx, folder, func(io.Writer) error {
			interrupt()
			return nil
		})
		if !errors.Is(err, context.Canceled) {
			t.Errorf("after Ctrl+C: %v", err)
		}
		if got := treeOf(t, root); !maps.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	err := writeTwo(t.Context(), filepath.Join(root, "old"), func(io.Writer) error { return nil })
	maps.Copy(want, map[string]string{"old/a": "new", "old/in": "", "old/in/b": ""})
	if got := treeOf(t, root); err != nil || !maps.Equal(got, want) {
		t.Errorf("got %q and %v, want %q", got, err, want)
	}
}
