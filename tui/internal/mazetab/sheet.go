package mazetab

import (
	"path/filepath"
	"strings"

	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/tui/internal/document"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/userfile"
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
	if strings.EqualFold(filepath.Ext(origin), ".dat") {
		s.Suggested = origin
	}
	return s
}

func (s *sheet) builtIn() bool { return s.origin == builtInName || s.origin == userfile.BuiltinMaze }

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
