package load

import (
	"os"
	"path/filepath"

	"github.com/cubemaze/cubemaze/cube/userfile"
	"github.com/cubemaze/cubemaze/rublan/methods"
)

// An Entry is a file that the user named, or one in a folder that the user named.
type Entry struct {
	Name string
	Kind Kind
	// Folder is the folder that the user named, or empty if they named the file itself. A command leaves out, and
	// says so, the files of a folder that are not of its kind; a named file of the wrong kind is an error.
	Folder string
	// Err says why the file, or the folder, could not be read.
	Err error
}

// Expand classifies the named files, and puts the files of each folder in its place, in the order of their names.
// Litter such as backups does not count, and folders inside a folder are not entered. The name of a built-in
// script is a script. Standard input and other pipes are not read, since they could not be read again: their kind is
// [OtherFile], with no error.
func Expand(names []string) []Entry {
	var entries []Entry
	for _, name := range names {
		method, isBuiltIn := methods.Find(name)
		switch {
		case isBuiltIn && !isFile(name) && !isFolder(name):
			entries = append(entries, Entry{Name: name, Kind: ScriptKind(name, method.Text)})
		case name != userfile.Stdin && isFolder(name):
			entries = append(entries, folderEntries(name)...)
		default:
			entries = append(entries, newEntry(name, ""))
		}
	}
	return entries
}

func folderEntries(folder string) []Entry {
	paths, err := listFolder(folder)
	if err != nil {
		return []Entry{{Name: folder, Kind: Folder, Err: err}}
	}
	var entries []Entry
	for _, path := range paths {
		entries = append(entries, newEntry(path, folder))
	}
	return entries
}

func newEntry(name, folder string) Entry {
	entry := Entry{Name: name, Folder: folder}
	info, err := os.Stat(name)
	switch {
	case name == userfile.Stdin:
	case err == nil && info.IsDir():
		entry.Kind = Folder
	case err != nil || info.Mode().IsRegular():
		entry.Kind, entry.Err = Classify(name)
	}
	return entry
}

// listFolder returns the paths in a folder, in the order of their names, without litter.
func listFolder(folder string) ([]string, error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, userfile.Error(folder, err)
	}
	var paths []string
	for _, entry := range entries {
		if name := entry.Name(); !userfile.IsLitter(name) {
			paths = append(paths, filepath.Join(folder, name))
		}
	}
	return paths, nil
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}
