package course

import (
	"cmp"
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"

	"github.com/cubemaze/cubemaze/cube/userfile"
)

// This file reads folders as people leave them: those of a course, of a class and of a pupil.

// list returns the names in a folder, without litter, as a file manager sorts them: 2-turn comes before 10-chalk.
func list(files fs.FS, folder string) (names, folders []string, err error) {
	entries, err := fs.ReadDir(files, folder)
	if err != nil {
		return nil, nil, err
	}
	order := collate.New(language.Und, collate.Numeric)
	slices.SortFunc(entries, func(a, b fs.DirEntry) int {
		return cmp.Or(order.CompareString(a.Name(), b.Name()), strings.Compare(a.Name(), b.Name()))
	})
	for _, entry := range entries {
		if userfile.IsLitter(entry.Name()) {
			continue
		}
		info, err := fs.Stat(files, path.Join(folder, entry.Name())) // it follows a link
		if entry.IsDir() || err == nil && info.IsDir() {
			folders = append(folders, entry.Name())
		} else {
			names = append(names, entry.Name())
		}
	}
	return names, folders, nil
}

// sameName ignores letter case, and whether an accent is a character of its own, as macOS has it.
func sameName(a, b string) bool { return strings.EqualFold(norm.NFC.String(a), norm.NFC.String(b)) }

// findName returns how a name is spelt in a list, or "".
func findName(names []string, name string) string {
	for _, spelling := range names {
		if sameName(spelling, name) {
			return spelling
		}
	}
	return ""
}

// readFile looks before it opens, because to open a pipe would wait for ever.
func readFile(files fs.FS, name string) ([]byte, error) {
	info, err := fs.Stat(files, name)
	switch {
	case err != nil && isLink(files, name):
		return nil, errors.New("this link leads to no file within its folder")
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("this is not a plain file")
	case info.Size() > maxFileSize:
		return nil, errors.New("the file is larger than the limit of 1 MiB")
	}
	return fs.ReadFile(files, name)
}

func isLink(files fs.FS, name string) bool {
	info, err := fs.Lstat(files, name)
	return err == nil && info.Mode()&fs.ModeSymlink != 0
}
