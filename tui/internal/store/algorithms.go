package store

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/cubemaze/cubemaze/cube/userfile"
)

// maxAlgorithmsSize is far more than the largest set of algorithms takes.
const maxAlgorithmsSize = 8 << 20

// algorithmsPath returns the file of the user's own algorithms for a method, which is a built-in one's name or a
// script's whole path.
func (s Store) algorithmsPath(method string) string {
	name := method
	if base := filepath.Base(method); base != method {
		name = withHashOf(method, strings.TrimSuffix(base, filepath.Ext(base)))
	}
	return filepath.Join(s.folder, "algorithms", name+".rub")
}

// Algorithms returns the script with the user's own algorithms for a method. It has no Name if there is none.
func (s Store) Algorithms(method string) (userfile.File, error) {
	if s.folder == "" {
		return userfile.File{}, nil
	}
	file, err := userfile.Read(s.algorithmsPath(method), maxAlgorithmsSize)
	if isAbsent(err) {
		return userfile.File{}, nil
	}
	return file, err
}

// SaveAlgorithms replaces that script if it still has the old text, and returns its path. Fitting a sheet takes
// seconds, in which another program may have saved algorithms too.
func (s Store) SaveAlgorithms(ctx context.Context, method, old, text string) (path string, err error) {
	if s.folder == "" {
		return "", ErrNoFolder
	}
	path = s.algorithmsPath(method)
	file, err := s.Algorithms(method)
	if err != nil {
		return "", err
	}
	if file.Text != old {
		return "", fmt.Errorf("%s has just been changed by another program; give your algorithms again", path)
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return "", err
	}
	_, err = file.AsUTF8().Save(ctx, path, text)
	return path, err
}
