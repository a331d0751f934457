package userfile

import (
	"bufio"
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"
)

const (
	maxLinks = 40
	// tempPrefix starts the name of a file or folder that is still being written.
	tempPrefix = ".cubemaze-"
)

var errReadOnly = errors.New("the file is read-only")

// Write creates or replaces a file with what fill writes. It is atomic: after a failure the old file
// is whole and nothing else is left behind. Permissions are kept, and a symbolic link stays a link.
// A file with further names (hard links) keeps them: its new content is written in full, and then copied into it.
//
// When ctx ends, the unfinished file is removed at once, even while fill or the disk is still busy.
func Write(ctx context.Context, name string, fill func(io.Writer) error) error {
	if name == "" {
		return ErrNoName
	}
	if err := write(ctx, name, fill); err != nil {
		return saveError(name, cmp.Or(ctx.Err(), err))
	}
	return nil
}

// CanWrite returns the error that [Write] would return before it has written anything, and changes nothing.
func CanWrite(name string) error {
	if name == "" {
		return ErrNoName
	}
	old, err := statWritable(name)
	if err != nil {
		return saveError(name, err)
	}
	if old != nil && !old.Mode().IsRegular() {
		return nil
	}
	temp, _, err := createBeside(name, 0o600)
	if err != nil {
		return saveError(name, err)
	}
	temp.Close()
	return os.Remove(temp.Name())
}

// RemoveLeftovers removes the unfinished files that a killed program has left in a folder. One that has changed in the
// last hour may still be in use. It is only for a cache: elsewhere such a file may be the only copy of a user's text.
func RemoveLeftovers(folder string) {
	entries, _ := os.ReadDir(folder) // what is not removed now costs only space
	for _, entry := range entries {
		info, err := entry.Info()
		if err == nil && strings.HasPrefix(entry.Name(), tempPrefix) && time.Since(info.ModTime()) > time.Hour {
			_ = os.Remove(filepath.Join(folder, entry.Name()))
		}
	}
}

func saveError(name string, err error) error {
	return fmt.Errorf("%s: cannot save: %w", name, bareCause(err))
}

func write(ctx context.Context, name string, fill func(io.Writer) error) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	old, err := statWritable(name)
	if err != nil {
		return err
	}
	if old == nil || old.Mode().IsRegular() {
		return replace(ctx, name, old, fill)
	}
	file, err := os.OpenFile(name, os.O_WRONLY, 0) // a device or a pipe cannot be replaced
	if err != nil {
		return err
	}
	defer file.Close()
	return fillFile(file, fill)
}

// statWritable describes the file that a write would replace, or returns nil if there is none.
func statWritable(name string) (fs.FileInfo, error) {
	old, err := os.Stat(name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case err != nil:
		return nil, err
	case old.IsDir():
		return nil, errFolder
	case old.Mode().Perm()&0o222 == 0:
		return nil, errReadOnly
	case !old.Mode().IsRegular():
		return old, nil
	}
	// A rename needs only the folder's permission, so ask for the file's own.
	file, err := os.OpenFile(name, os.O_WRONLY, 0)
	if err != nil {
		return nil, err
	}
	return old, file.Close()
}

// createBeside makes a temporary file in the folder of the target, which is the file that name leads to.
func createBeside(name string, permissions fs.FileMode) (temp *os.File, target string, err error) {
	target, err = followLinks(name)
	if err != nil {
		return nil, "", err
	}
	folder, _ := filepath.Split(target)
	temp, err = os.OpenFile(folder+tempPrefix+rand.Text(), os.O_WRONLY|os.O_CREATE|os.O_EXCL, permissions)
	if err != nil {
		return nil, "", fmt.Errorf("its folder takes no new file: %w", bareCause(err))
	}
	return temp, target, nil
}

// replace fills a temporary file beside the target and renames it over the target. Old is nil for a new file.
func replace(ctx context.Context, name string, old fs.FileInfo, fill func(io.Writer) error) (err error) {
	permissions := fs.FileMode(0o666)
	if old != nil {
		permissions = old.Mode().Perm()
	}
	temp, target, err := createBeside(name, permissions)
	if err != nil {
		return err
	}
	discard := sync.OnceFunc(func() {
		temp.Close()               // this also makes fill's next write fail
		_ = os.Remove(temp.Name()) // the error that led here matters more
	})
	stopWatching := context.AfterFunc(ctx, discard)
	defer stopWatching()
	keepTemp := false // set while the target is overwritten in place, when the temporary file is the only whole copy
	defer func() {
		if err != nil && !keepTemp {
			discard()
		}
	}()
	if old != nil {
		keepOwner(temp, old)
		_ = temp.Chmod(permissions) // undoes the umask; some file systems have no permissions to keep
	}
	if err := fillFile(temp, fill); err != nil {
		return err
	}
	if err := cmp.Or(temp.Sync(), temp.Close(), ctx.Err()); err != nil {
		return err
	}
	if old == nil || !hasOtherNames(target) {
		return os.Rename(temp.Name(), target)
	}
	keepTemp = stopWatching()
	if !keepTemp {
		return ctx.Err()
	}
	if err := copyInto(target, temp.Name()); err != nil {
		return fmt.Errorf("%w; its new content is in %s", bareCause(err), temp.Name())
	}
	return os.Remove(temp.Name())
}

// copyInto overwrites a file in place, with another's content.
func copyInto(target, source string) error {
	from, err := os.Open(source)
	if err != nil {
		return err
	}
	defer from.Close()
	to, err := os.OpenFile(target, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	size, err := io.Copy(to, from)
	if err == nil {
		err = cmp.Or(to.Truncate(size), to.Sync())
	}
	return cmp.Or(err, to.Close())
}

func fillFile(file *os.File, fill func(io.Writer) error) error {
	buffer := bufio.NewWriter(file)
	if err := fill(buffer); err != nil {
		return err
	}
	return buffer.Flush()
}

// followLinks returns the file that name leads to. Unlike filepath.EvalSymlinks, it lets that file be absent.
func followLinks(name string) (string, error) {
	for range maxLinks {
		if info, err := os.Lstat(name); err != nil || info.Mode()&fs.ModeSymlink == 0 {
			return name, nil //nolint:nilerr // what is not there is not a link
		}
		target, err := os.Readlink(name)
		if err != nil {
			return "", err
		}
		if !filepath.IsAbs(target) {
			folder, _ := filepath.Split(name)
			target = folder + target // not Join: it would clean ".." without regard to links
		}
		name = target
	}
	return "", errors.New("too many symbolic links")
}

// Same reports whether two names are of one file.
func Same(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}
