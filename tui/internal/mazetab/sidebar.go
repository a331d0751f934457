package mazetab

import (
	"fmt"

	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/tui/internal/mazepane"
	"github.com/cubemaze/cubemaze/tui/internal/sidebar"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
	"github.com/cubemaze/cubemaze/tui/safe"
)

// This file has what the modes with a sidebar share of their views.

// arrangeWithSidebar fits a subject beside the sidebar. That is as wide as the dwarves' lines need in every mode, so
// that the maze does not jump from one to the next.
func (m *Model) arrangeWithSidebar(th *theme.Theme, subject mazepane.Subject) {
	const (
		widest        = 48
		widestWithLog = 64
	)
	switch run := m.home.dwarves(); {
	case m.sideHidden:
		m.pane.Arrange(th, subject, m.size)
	case run.HasMice():
		m.pane.ArrangeBeside(th, subject, m.size, run.RosterWidth(), widestWithLog)
	default:
		m.pane.ArrangeBeside(th, subject, m.size, run.RosterWidth(), widest)
	}
}

// viewWithSidebar draws the maze, and beside it the sections that fill adds, unless the user has hidden them.
func (m *Model) viewWithSidebar(th *theme.Theme, fill func(*sidebar.Sidebar)) tab.View {
	if m.sideHidden {
		return tab.View{Content: m.pane.View(th)}
	}
	bar := sidebar.New(th, m.pane.Side().Size())
	fill(bar)
	return m.pane.ViewBeside(th, bar.View())
}

// addRunSections fills a sidebar with the dwarves, the maze, and a legend for what is painted on the floor.
func (m *Model) addRunSections(bar *sidebar.Sidebar, legend []string) {
	run := m.home.dwarves()
	bar.Add(run.Roster(bar.Theme, bar.Width, bar.Free))
	mouse := run.WatchedMouse()
	if mouse == nil {
		bar.Offer(m.runMazeSection(bar, legend))
		bar.OfferKeys("Explore", m.mazeActions(), m.dwarfViewActions(), m.paneActions())
		bar.Offer(run.Rules(bar.Theme, bar.Width))
		return
	}
	const leastLog = 2 + sidebar.BorderRows
	bar.Free -= leastLog
	bar.Offer(mouse.Score(bar.Theme, bar.Width, bar.Free))
	bar.Offer(m.runMazeSection(bar, legend))
	bar.OfferKeys("Explore", m.mouseActions(), m.dwarfViewActions(), m.paneActions(), m.mazeActions())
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
	if format := string(m.file.maze.Format()); format != "" && !m.file.builtIn() {
		lines = append(lines, sidebar.Fact(th, "Read as", format))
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
		lines = append(lines, sidebar.Paragraph(th.Warning, note, bar.Width)...)
	}
	room := max(bar.Free-sidebar.BorderRows, 1)
	return sidebar.Section{Title: "Maze", Note: dimensions(m.file.maze), Lines: lines[:min(len(lines), room)]}
}

func dimensions(g maze.Grid) string { return fmt.Sprintf("%dx%d", g.Width(), g.Height()) }
