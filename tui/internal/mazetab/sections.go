package mazetab

import (
	"errors"
	"fmt"

	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/tui/internal/mazepane"
	"github.com/cubemaze/cubemaze/tui/internal/mazerun"
	"github.com/cubemaze/cubemaze/tui/internal/sidebar"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
	"github.com/cubemaze/cubemaze/tui/safe"
)

// This file has the sections that the modes share of their sidebars.

// datFormat is that of a plain maze.dat, which goes without saying.
const datFormat maze.Format = "block text"

// addRunSections fills a sidebar with the dwarves, what has come of their run, the maze, and a legend for what is
// painted on the floor.
func (m *Model) addRunSections(bar *sidebar.Sidebar, legend []string) {
	run := m.home.dwarves()
	th := bar.Theme
	if err := run.Err(); err != nil {
		lines := theme.Paragraph(th.Error, err.Error(), bar.Width)
		if errors.Is(err, maze.ErrNoPath) {
			lines = append(lines, "", "Press "+th.Key.Render("i")+" to edit the maze.")
		}
		bar.Add(sidebar.Section{Title: "The dwarves cannot start", Lines: lines})
		bar.NextColumn()
		bar.Add(m.mazeSection(bar, nil))
		return
	}
	result := run.Result(th, bar.Width)
	circling := run.Circling(th, bar.Width)
	news := result
	if result.Height() == 0 {
		news = circling
	}
	bar.Add(run.Roster(th, bar.Width, m.rosterRows(bar, news)))
	bar.NextColumn()
	bar.Add(news)
	if mouse := run.WatchedMouse(); mouse != nil {
		m.addMouseSections(bar, mouse, legend)
		return
	}
	if result.Height() > 0 {
		bar.Offer(circling)
	}
	bar.Offer(m.runMazeSection(bar, legend))
}

// rosterRows returns the rows that the roster may take. It leaves some to the news and to the maze's name, but not
// at the cost of a dwarf's line.
func (m *Model) rosterRows(bar *sidebar.Sidebar, news sidebar.Section) int {
	const leastSection = 1 + sidebar.BorderRows
	if !bar.InLastColumn() || !m.layout.tellsNews() {
		return bar.Free
	}
	dwarves := len(m.home.dwarves().Dwarves())
	withRules := min(2*dwarves+sidebar.BorderRows, bar.Free-news.Height())
	linesAlone := min(dwarves+sidebar.BorderRows, bar.Free-min(news.Height(), leastSection))
	return max(bar.Free-news.Height()-2*leastSection, withRules, linesAlone)
}

func (m *Model) addMouseSections(bar *sidebar.Sidebar, mouse *mazerun.Mouse, legend []string) {
	leastLog := mouse.Log(bar.Width, 2).Height()
	bar.Free -= leastLog
	bar.Offer(mouse.Score(bar.Theme, bar.Width, bar.Free))
	bar.Offer(m.runMazeSection(bar, legend))
	bar.Free += leastLog
	bar.Add(mouse.Log(bar.Width, max(bar.Free-sidebar.BorderRows, 1)))
}

// runMazeSection is mazeSection with what the dwarves' run adds to it.
func (m *Model) runMazeSection(bar *sidebar.Sidebar, legend []string) sidebar.Section {
	run := m.home.dwarves()
	if !run.Ready() {
		return m.mazeSection(bar, nil)
	}
	s := m.mazeSection(bar, append([]string{run.ShortestFact(bar.Theme)}, legend...))
	if m.hidesCellTexts() {
		s.Note = "z: cell texts · " + s.Note
	}
	if m.pane.Panned() {
		s.Lines = append(s.Lines, sidebar.Fact(bar.Theme, "Follows", "nobody"))
	}
	return s
}

// mazeSection tells where the maze is from, some facts, and what its reader had to say, as far as there is room.
func (m *Model) mazeSection(bar *sidebar.Sidebar, facts []string) sidebar.Section {
	th := bar.Theme
	lines := []string{theme.ShortenStart(safe.Line(m.file.origin), bar.Width)}
	if format := m.file.maze.Format(); format != "" && format != datFormat {
		lines = append(lines, sidebar.Fact(th, "Read as", string(format)))
	}
	if m.file.seed != nil {
		lines = append(lines, sidebar.Fact(th, "Seed", fmt.Sprint(*m.file.seed)))
	}
	if !m.pane.Scale().Roomy() { // S and F may have no letters
		ends := sidebar.Swatch(th, mazepane.StartShade, "S") + "  " + sidebar.Swatch(th, mazepane.FinishShade, "F")
		lines = append(lines, sidebar.Fact(th, "Ends", ends))
	}
	lines = append(lines, facts...)
	if m.pane.Cropped() {
		lines = append(lines, sidebar.Fact(th, "View", fmt.Sprintf("from %v", m.pane.TopLeft())))
	}
	for _, note := range m.file.maze.Notes() {
		lines = append(lines, theme.Paragraph(th.Warning, note, bar.Width)...)
	}
	room := max(bar.Free-sidebar.BorderRows, 1)
	return sidebar.Section{Title: "Maze", Note: dimensions(m.file.maze), Lines: lines[:min(len(lines), room)]}
}

func dimensions(g maze.Grid) string { return fmt.Sprintf("%dx%d", g.Width(), g.Height()) }
