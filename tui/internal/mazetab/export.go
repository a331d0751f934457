package mazetab

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/cube/userfile"
	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/tui/internal/dialog"
	"github.com/cubemaze/cubemaze/tui/internal/job"
	"github.com/cubemaze/cubemaze/tui/internal/mazerun"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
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
	m.askToWrite("Save as "+e.output.Name, strings.Join(notes, " "), offer, func(name string) (filler, error) {
		return e.write, userfile.CheckEnding(name, "the format "+e.output.Name, e.output.Endings...)
	})
}

// A filler writes the content of a file. It runs off the update loop.
type filler func(context.Context, io.Writer) error

// askToWrite asks for a file's name, and before it overwrites one. The function fillerFor may refuse the name.
func (m *Model) askToWrite(title, help, offer string, fillerFor func(name string) (filler, error)) {
	m.host.Show(dialog.Prompt(title, help, offer, func(typed string) (tea.Cmd, error) {
		name := dialog.RealPath(strings.TrimSpace(typed))
		if name == "" {
			return nil, errors.New("type a name for the file")
		}
		fill, err := fillerFor(name)
		if err != nil {
			return nil, err
		}
		write := func() tea.Cmd { return m.writeFile(name, fill) }
		if info, _ := os.Stat(name); info == nil { // nothing is there to overwrite, and writing tells of any other trouble
			return write(), nil
		}
		m.host.Show(dialog.Confirm("Overwrite", name+" exists already.", "Overwrite it", write))
		return nil, nil
	}))
}

// writeFile writes a file off the update loop. Each is a job of its own, so that one does not stop another.
func (m *Model) writeFile(name string, fill filler) tea.Cmd {
	m.host.Notify("Saving " + name + "…")
	return new(job.Job).Start(m.host.Context(), func(ctx context.Context) job.Finish {
		if err := userfile.Write(ctx, name, func(w io.Writer) error { return fill(ctx, w) }); err != nil {
			return tab.Do(func() { m.host.Fail("Not saved", err) })
		}
		return tab.Do(func() { m.host.Notify("Saved " + name) })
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
