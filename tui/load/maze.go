package load

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cubemaze/cubemaze/cube/userfile"
	"github.com/cubemaze/cubemaze/maze"
)

// BuiltinMaze is what the built-in maze is called when it stands in for a maze.dat.
const BuiltinMaze = "built-in (no maze.dat found)"

// Maze reads a maze in any format and encoding. With no name it takes the maze.dat in the working folder, or else
// the one beside the executable, or else the built-in maze. The label is what to call the maze that it took.
func Maze(name string, opts maze.Options) (m *maze.Maze, label string, err error) {
	if name == "" {
		path, found := findMaze()
		if !found {
			m, err = maze.Builtin(opts)
			return m, BuiltinMaze, err
		}
		name = path
	}
	label = userfile.DisplayName(name)
	stream, err := OpenMaze(name)
	if err != nil {
		return nil, label, err
	}
	defer stream.Close()
	m, err = ReadMaze(name, stream, opts)
	return m, label, err
}

// ReadMaze is [maze.Read] for a file that is open. One that is plainly something else gets a [KindError].
func ReadMaze(name string, file *userfile.Stream, opts maze.Options) (*maze.Maze, error) {
	const enoughToTell = 64 << 10
	sample := file.Peek(enoughToTell)
	m, err := maze.Read(userfile.DisplayName(name), file, opts)
	if err != nil {
		if kind := classify(name, sample); kind.HoldsMoves() || kind.IsScript() {
			return nil, &KindError{Name: name, Kind: kind, Wanted: "a maze"}
		}
	}
	return m, err
}

const pngSignature = "\x89PNG"

// OpenMaze opens a file for [maze.Read]. A PNG passes unchanged and text is decoded. Other pictures are refused by name.
func OpenMaze(name string) (*userfile.Stream, error) {
	stream, err := userfile.OpenBytes(name)
	if err != nil || bytes.HasPrefix(stream.Head(), []byte(pngSignature)) {
		return stream, err
	}
	err = maze.CheckKind(userfile.DisplayName(name), stream.Head())
	if err == nil {
		err = stream.Decode()
	}
	if err != nil {
		stream.Close()
		return nil, err
	}
	return stream, nil
}

// findMaze returns the path of the maze.dat in the working folder, or else beside the executable.
func findMaze() (path string, ok bool) {
	folders := []string{"."}
	if executable, err := os.Executable(); err == nil {
		folders = append(folders, filepath.Dir(executable))
	}
	return findFile("maze.dat", folders...)
}

// findFile returns the path of a name, in any letter case, in the first of the folders that has it.
func findFile(name string, folders ...string) (path string, ok bool) {
	for _, folder := range folders {
		entries, _ := os.ReadDir(folder) // a folder that cannot be listed may still hold the plain name
		var spellings []string           // the exact one first
		for _, entry := range entries {
			if entry.Name() == name {
				spellings = slices.Insert(spellings, 0, name)
			} else if strings.EqualFold(entry.Name(), name) {
				spellings = append(spellings, entry.Name())
			}
		}
		for _, spelling := range append(spellings, name) {
			path = filepath.Join(folder, spelling)
			if info, err := os.Stat(path); err == nil && !info.IsDir() {
				return path, true
			}
		}
	}
	return "", false
}
