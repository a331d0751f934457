package mazetab

import (
	"context"
	"fmt"
	"io"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/cube/userfile"
	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/tui/internal/dialog"
	"github.com/cubemaze/cubemaze/tui/internal/document"
	"github.com/cubemaze/cubemaze/tui/internal/mazerun"
)

// plainOutput is the format of the open maze's own document.
const plainOutput = "dat"

// checkDatName refuses to save a plain maze under the ending of another format.
func checkDatName(name string) error {
	if err := userfile.CheckEnding(name, "a plain maze", ".dat", ".txt"); err != nil {
		return fmt.Errorf("%w. For other formats, choose \"Save the maze as\" in the ? menu", err)
	}
	return nil
}

// chooseFormat offers every format. One that cannot hold the maze says why.
func (m *Model) chooseFormat() {
	edited := m.file.edited()
	var items []dialog.Item
	for _, output := range maze.Outputs() {
		items = append(items, dialog.Item{Text: output.Name, Detail: output.About, Run: func() (tea.Cmd, error) {
			notes, err := output.Check(edited)
			switch {
			case err != nil:
				return nil, err
			case output.Name == plainOutput:
				return m.file.SaveAs(nil), nil
			}
			withPath := output.DrawsPath && m.home.dwarves().Overlays.Floor == mazerun.ShortestWay
			m.askExport(export{maze: edited, output: output, withPath: withPath}, notes)
			return nil, nil
		}})
	}
	m.host.Show(dialog.Menu("Save the maze as", items))
}

// An export is a copy of the maze in another format. It does not count as saving, since not every format can be
// read back.
type export struct {
	maze     *maze.Maze
	output   maze.Output
	withPath bool // the shortest path is drawn on it
}

// askExport asks for the file's name. The notes tell how other programs will take the file.
func (m *Model) askExport(e export, notes []string) {
	switch {
	case e.withPath:
		notes = append(notes, "It has the shortest path, because that is shown.")
	case e.output.DrawsPath:
		notes = append(notes, "To have the shortest path on it, first show that with v.")
	}
	offer := m.file.stem() + e.output.Endings[0]
	document.Export(m.host, "Save as "+e.output.Name, strings.Join(notes, " "), offer, func(name string) (document.Filler, error) {
		return e.write, userfile.CheckEnding(name, "the format "+e.output.Name, e.output.Endings...)
	})
}

func (e export) write(_ context.Context, w io.Writer) (err error) {
	var path maze.Path
	if e.withPath {
		path, err = e.maze.ShortestPath()
	}
	if err != nil {
		return err
	}
	return e.output.Write(w, e.maze, path)
}
