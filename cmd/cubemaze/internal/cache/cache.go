// Package cache keeps tables that are slow to build in the user's cache folder.
package cache

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/cubemaze/cubemaze/cube/userfile"
)

// Load reads a value from a file in the user's cache folder, or else builds it and keeps it there.
// Trouble with the folder costs only time, so it goes to note and is no error.
func Load[T io.WriterTo](
	ctx context.Context, note func(error), name string, read func(io.Reader) (T, error), build func() (T, error),
) (T, error) {
	folder, err := userfile.CacheFolder()
	if err != nil {
		note(fmt.Errorf("note: there is no cache folder, so the table is built each time: %w", err))
		return build()
	}
	path := filepath.Join(folder, name)
	value, err := readFile(path, read)
	if err == nil {
		return value, nil
	}
	if !errors.Is(err, fs.ErrNotExist) {
		note(fmt.Errorf("note: building %s again: %w", path, err))
	}
	value, err = build()
	if err != nil {
		return value, err
	}
	err = writeFile(ctx, path, value)
	if err != nil && ctx.Err() == nil {
		note(fmt.Errorf("note: the table is not kept for next time: %w", err))
	}
	return value, nil
}

func readFile[T any](path string, read func(io.Reader) (T, error)) (value T, err error) {
	file, err := os.Open(path)
	if err != nil {
		return value, err
	}
	defer file.Close()
	return read(file)
}

func writeFile(ctx context.Context, path string, value io.WriterTo) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return userfile.Write(ctx, path, func(w io.Writer) error {
		_, err := value.WriteTo(w)
		return err
	})
}
