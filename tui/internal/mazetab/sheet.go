package mazetab

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/cubemaze/cubemaze/cube/userfile"
	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/tui/internal/document"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/load"
)

// A sheet is the maze that is open, with its edits.
//
// Its document has no file even if the maze came from one, because saving writes a plain maze.dat: replacing a
// title or another format is something to be asked about.
type sheet struct {
	document.Document
	maze   *maze.Maze // as it was when the editor was last left
	origin string     // where it is from
	seed   *uint64    // that it was generated from, or nil
	editor *editor    // nil until it is first edited
}

func newSheet(host tab.Host, m *maze.Maze, origin string) *sheet {
	s := &sheet{maze: m, origin: origin}
	s.Document = document.Document{
		Host: host, Suggested: "maze.dat", Modified: s.modified, Saved: s.saved, CheckName: checkName,
		Text: func() string { return s.edited().String() },
	}
	if isDat(origin) {
		s.Suggested = origin
		if holdsMore(origin, m) {
			s.Suggested = s.stem() + "-edited.dat"
		}
	}
	return s
}

func isDat(name string) bool { return strings.EqualFold(filepath.Ext(name), ".dat") }

// stem returns the name, without an ending, under which copies of the maze are offered.
func (s *sheet) stem() string {
	if s.File.Name == "" && !isDat(s.origin) {
		return "maze"
	}
	return strings.TrimSuffix(s.origin, filepath.Ext(s.origin))
}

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

func (s *sheet) builtIn() bool { return s.origin == builtInName || s.origin == load.BuiltinMaze }

func (s *sheet) modified() bool { return s.editor != nil && s.editor.Modified() }

func (s *sheet) saved() {
	s.origin = s.File.Name
	if s.editor != nil {
		s.editor.MarkSaved()
	}
}

// edited returns the maze with the editor's changes.
func (s *sheet) edited() *maze.Maze {
	if s.editor == nil {
		return s.maze
	}
	return s.editor.Maze()
}
