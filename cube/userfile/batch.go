package userfile

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// A Batch writes several files into a folder, all or none. They wait in a hidden folder there until
// [Batch.Commit], so a full disk or Ctrl+C leaves everything as it was.
type Batch struct {
	folder, staging string
	made            []string // the folders that were made for it, innermost first
	names           []string
}

// NewBatch starts a batch, and makes its folder if need be. The caller defers [Batch.Close].
func NewBatch(folder string) (*Batch, error) {
	b := &Batch{folder: folder, made: absentFolders(folder)}
	err := os.MkdirAll(folder, 0o777)
	if err == nil {
		b.staging, err = os.MkdirTemp(folder, tempPrefix)
	}
	if err != nil {
		b.Close()
		return nil, fmt.Errorf("%s: cannot write in this folder: %w", folder, bareCause(err))
	}
	return b, nil
}

// absentFolders returns the folders that [os.MkdirAll] would make, innermost first.
func absentFolders(folder string) (absent []string) {
	for folder = filepath.Clean(folder); folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
		if _, err := os.Lstat(folder); !errors.Is(err, fs.ErrNotExist) {
			break
		}
		absent = append(absent, folder)
	}
	return absent
}

// Write adds a file. Its name is a path within the folder.
func (b *Batch) Write(ctx context.Context, name string, fill func(io.Writer) error) error {
	target := filepath.Join(b.folder, name)
	staged := filepath.Join(b.staging, name)
	if _, err := statWritable(target); err != nil {
		return saveError(target, err)
	}
	if err := os.MkdirAll(filepath.Dir(staged), 0o777); err != nil {
		return saveError(target, err)
	}
	if err := write(ctx, staged, fill); err != nil {
		return saveError(target, cmp.Or(ctx.Err(), err))
	}
	b.names = append(b.names, name)
	return nil
}

// Commit moves the files to their places. It replaces those of the same names, and leaves all others.
func (b *Batch) Commit() error {
	for _, name := range b.names {
		target := filepath.Join(b.folder, name)
		if err := os.MkdirAll(filepath.Dir(target), 0o777); err != nil {
			return saveError(target, err)
		}
		if err := os.Rename(filepath.Join(b.staging, name), target); err != nil {
			return saveError(target, err)
		}
	}
	return nil
}

// Close removes what has not been committed, and the folders that were made for it if they are empty.
func (b *Batch) Close() {
	_ = os.RemoveAll(b.staging) // the error that led here matters more
	for _, folder := range b.made {
		_ = os.Remove(folder) // it fails for one that has files
	}
}
