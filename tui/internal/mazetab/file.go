package mazetab

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/cubemaze/cubemaze/cube/userfile"
	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/maze/edit"
	"github.com/cubemaze/cubemaze/tui/internal/document"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/load"
)

// A mazeFile is the open maze, with its edits.
//
// Its document starts without a file even if the maze came from one. Saving writes a plain maze.dat, which the file
// may not have been, so the first save asks for a name.
type mazeFile struct {
	document.Document
	maze   *maze.Maze   // as it was when the editor was last left
	origin string       // where it is from: a path, a recipe or builtInName
	seed   *uint64      // that it was generated from, or nil
	editor *edit.Editor // nil until it is first edited
}

func newMazeFile(host tab.Host, m *maze.Maze, origin string) *mazeFile {
	f := &mazeFile{maze: m, origin: origin}
	f.Document = document.Document{
		Host:      host,
		Suggested: "maze.dat",
		Text:      func() string { return f.edited().String() },
		Modified:  f.modified,
		Saved:     f.saved,
		CheckName: checkDatName,
	}
	if isDat(origin) {
		f.Suggested = origin
		if holdsMore(origin, m) {
			f.Suggested = f.stem() + "-edited.dat"
		}
	}
	return f
}

func isDat(name string) bool { return strings.EqualFold(filepath.Ext(name), ".dat") }

// holdsMore reports whether a file may have something that saving the maze over it would drop, such as a title
// or a drawn path. A file that is too large to read at once counts as one.
func holdsMore(path string, m *maze.Maze) bool {
	const largestCompared = 1 << 20
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return false
	}
	file, err := userfile.Read(path, largestCompared)
	return err != nil || strings.TrimSpace(file.Text) != strings.TrimSpace(m.String())
}

// stem returns the name, without an ending, under which copies of the maze are offered.
func (f *mazeFile) stem() string {
	if f.File.Name == "" && !isDat(f.origin) {
		return "maze"
	}
	return strings.TrimSuffix(f.origin, filepath.Ext(f.origin))
}

// shortName returns the maze's name for the tab bar, with a star if it has unsaved edits.
func (f *mazeFile) shortName() string {
	name := filepath.Base(f.origin)
	if f.builtIn() {
		name = builtInName
	}
	if f.modified() {
		name += "*"
	}
	return name
}

func (f *mazeFile) builtIn() bool { return f.origin == builtInName || f.origin == load.BuiltinMaze }

// fitsDat reports whether a maze.dat, and so the editor, can hold the maze. It cannot have S and F on one square.
func (f *mazeFile) fitsDat() bool { return !f.maze.IsFinish(f.maze.Start()) }

func (f *mazeFile) modified() bool { return f.editor != nil && f.editor.Modified() }

func (f *mazeFile) saved() {
	f.origin = f.File.Name
	if f.editor != nil {
		f.editor.MarkSaved()
	}
}

// edited returns the maze with all of the editor's changes.
func (f *mazeFile) edited() *maze.Maze {
	if f.editor == nil {
		return f.maze
	}
	return f.editor.Maze()
}
