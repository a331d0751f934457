// Package store reads and writes the files that the screen keeps for a user from one start to the next:
// settings, painted cubes, times, algorithms, and the progress in courses. docs/memory.md describes them.
//
// A [Store] is the folder. A [Memory] is a write-back cache in front of it: tabs change it on the update loop, and the
// frame flushes it in a job. A change to a JSON file is a function, which is applied to the file as it is when it is
// written, so two running programs keep each other's changes. Package [times] has the format of the times.
//
// Every file has a version. One that cannot be read, or is of a later version, is never written to.
package store

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"syscall"

	"github.com/cubemaze/cubemaze/cube/userfile"
)

// Store is a folder of such files. The zero Store keeps nothing, and has nothing.
type Store struct{ folder string }

// In returns the store in a folder, which is made when it is first written to.
func In(folder string) Store { return Store{folder} }

// UserFolder returns the usual folder of the user's store.
func UserFolder() (string, error) {
	parent, err := stateHome()
	if err != nil {
		return "", err
	}
	return filepath.Join(parent, "cubemaze"), nil
}

func stateHome() (string, error) {
	if folder := os.Getenv("XDG_STATE_HOME"); filepath.IsAbs(folder) { // its specification says to ignore a relative one
		return folder, nil
	}
	if runtime.GOOS == "darwin" || runtime.GOOS == "windows" {
		return os.UserConfigDir()
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "state"), err
}

// withHashOf returns a file's name that tells a user's path from all others with the same name.
func withHashOf(path, name string) string {
	hash := sha256.Sum256([]byte(path))
	return fmt.Sprintf("%s-%x", name, hash[:4])
}

// currentVersion is that of every JSON file that this program writes.
const currentVersion = 1

var errLaterVersion = errors.New("it is from a later version of cubemaze")

// version is the field of a JSON file that holds its version. It is written as the current one, and reading
// a later one is an error.
type version struct{}

func (version) MarshalJSON() ([]byte, error) { return json.Marshal(currentVersion) }

func (*version) UnmarshalJSON(text []byte) error {
	switch number, err := strconv.Atoi(string(text)); {
	case err != nil || number < 1:
		return fmt.Errorf("%q is not a version", text)
	case number > currentVersion:
		return errLaterVersion
	}
	return nil
}

// isAbsent reports whether an error means that there is no such file, also because its folder is a file.
func isAbsent(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}

// readJSON returns the zero value for a file that is absent or empty, or cannot be read.
func readJSON[T any](s Store, name string) (none T, _ error) {
	const maxSize = 1 << 20
	if s.folder == "" {
		return none, nil
	}
	path := filepath.Join(s.folder, name)
	file, err := userfile.Read(path, maxSize)
	switch {
	case isAbsent(err), err == nil && strings.TrimSpace(file.Text) == "":
		return none, nil
	case err != nil:
		return none, fmt.Errorf("%w; it is not used, and is left as it is", err)
	}
	var value T
	if err := json.Unmarshal([]byte(file.Text), &value); err != nil {
		return none, fmt.Errorf("%s is not used, and is left as it is: %w", path, inPlainWords(err, file.Text))
	}
	return value, nil
}

// inPlainWords says where a JSON text is wrong, without the names of Go's types.
func inPlainWords(err error, text string) error {
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("line %d: %w", 1+strings.Count(text[:max(syntax.Offset-1, 0)], "\n"), err)
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("%s cannot be a JSON %s", cmp.Or(mismatch.Field, "the whole"), mismatch.Value)
	}
	return err
}

// changeJSON starts from the file as it is now, so that it keeps what another program has changed.
func changeJSON[T any](s Store, name string, change func(*T)) error {
	value, err := readJSON[T](s, name)
	if err != nil || s.folder == "" {
		return err
	}
	change(&value)
	if err := os.MkdirAll(s.folder, 0o700); err != nil {
		return err
	}
	return userfile.Write(context.Background(), filepath.Join(s.folder, name), func(w io.Writer) error {
		encoder := json.NewEncoder(w)
		encoder.SetIndent("", "  ")
		return encoder.Encode(value)
	})
}
