package dwarfide

import (
	"fmt"
	"image"
	"slices"

	"charm.land/lipgloss/v2"
	"github.com/dustin/go-humanize/english"

	"github.com/cubemaze/cubemaze/dwarf"
	dwarfscript "github.com/cubemaze/cubemaze/dwarf/script"
	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/tui/internal/ide"
	"github.com/cubemaze/cubemaze/tui/internal/mazepane"
	"github.com/cubemaze/cubemaze/tui/internal/render"
	"github.com/cubemaze/cubemaze/tui/internal/sidebar"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
)

// The columns of the script beside the maze, and its rows below it.
const (
	narrowest   = 34 // leaves two columns for each square of the built-in maze in a window of 80
	comfortable = 39 // a condition in two loops fits on its line
	roomy       = 75 // the maze gives up no more than this
	widest      = 100
	lowest      = 10 // the dwarf's line, the calls and the output, each with its border
)

const welcome = "Space plays, n and p step"

// Arrange shares a size between the maze and the script. Call it before View, Actions and Update.
//
// The script stands beside the maze, and gives up some of its width if that makes the squares large enough to count.
// It goes below a maze that is whole only that way.
func (m *Model) Arrange(th *theme.Theme, size image.Point) {
	subject := m.Run.Subject()
	paintDwarves := subject.Paint
	subject.Paint = func(s *mazepane.Scene) {
		paintDwarves(s)
		m.paintTested(s)
	}
	if m.wide {
		m.pane.ArrangeBeside(th, subject, size, size.X, size.X)
		return
	}
	preferred := max(min(size.X*2/5, roomy), comfortable)
	for _, scale := range []render.MazeScale{render.TwoColumns, render.HalfBlocks} {
		need := scale.Size(subject.Grid)
		if need.Y <= size.Y && need.X+narrowest <= size.X {
			m.pane.ArrangeBeside(th, subject, size, min(preferred, size.X-need.X), widest)
			return
		}
		if need.X <= size.X && need.Y+lowest <= size.Y && size.X >= 2*narrowest {
			m.pane.ArrangeAbove(th, subject, size, min(max(size.Y*2/5, lowest), size.Y-need.Y), size.Y)
			return
		}
	}
	need := render.HalfBlocks.Size(subject.Grid)
	subject.Caption = mazepane.NeedsWindow(image.Pt(max(need.X+narrowest, size.X), max(need.Y, size.Y)).Add(m.margin))
	m.pane.ArrangeBeside(th, subject, size, preferred, widest)
}

// View draws the maze with the dwarves' lines, the script, the calls and the output.
func (m *Model) View(th *theme.Theme) tab.View {
	side := m.pane.Side()
	if side.Min.Y > 0 {
		return m.pane.ViewWithSide(th, m.viewBelow(th, side.Size()))
	}
	return m.pane.ViewWithSide(th, m.viewBeside(th, side.Size()))
}

// viewBeside stacks all panes in one column.
func (m *Model) viewBeside(th *theme.Theme, size image.Point) tab.View {
	if size.Y < ide.LowRows && len(m.Run.Entrants) == 0 { // the script needs the rows more than its own dwarf's line does
		m.panes = m.IDE.Stacked(size, 0, welcome)
		return m.IDE.ViewStacked(th, m.panes, welcome)
	}
	roster := m.roster(th, size)
	m.panes = m.IDE.Stacked(size, roster.Height(), welcome)
	view := m.IDE.ViewStacked(th, m.panes, welcome)
	view.Content = roster.View(th, image.Pt(size.X, roster.Height())) + "\n" + view.Content
	return view
}

// viewBelow gives the script a column of its own, at the right of the other panes.
func (m *Model) viewBelow(th *theme.Theme, size image.Point) tab.View {
	column := image.Pt(max(size.X*2/5, narrowest), size.Y)
	roster := m.roster(th, column)
	outputTop := (roster.Height() + size.Y + 1) / 2
	m.panes = ide.Panes{
		Calls:  image.Rect(0, roster.Height(), column.X, outputTop),
		Output: image.Rect(0, outputTop, column.X, size.Y),
		Script: image.Rect(column.X, 0, size.X, size.Y),
	}
	left := lipgloss.JoinVertical(lipgloss.Left,
		roster.View(th, image.Pt(column.X, roster.Height())),
		m.IDE.ViewCalls(th, m.panes.Calls.Size()),
		m.IDE.ViewOutput(th, m.panes.Output.Size(), welcome),
	)
	m.IDE.Script.SetSize(m.panes.Script.Inset(1).Size())
	view := m.IDE.ViewScript(th, m.panes.Script.Size())
	view.Content = lipgloss.JoinHorizontal(lipgloss.Top, left, view.Content)
	if view.Cursor != nil {
		view.Cursor.X += column.X
	}
	return view
}

// roster returns a few of the dwarves' lines for a column of the given size, under any news of the run.
func (m *Model) roster(th *theme.Theme, column image.Point) sidebar.Section {
	width := sidebar.TextWidth(column.X)
	news := m.Run.Circling(th, width).Lines
	if err := m.Run.Err(); err != nil {
		news = theme.Paragraph(th.Error, err.Error(), width)
	}
	news = news[:min(len(news), column.Y/5)]
	roster := m.Run.BriefRoster(th, width, sidebar.BorderRows+len(news)+max(column.Y/8, 1), news...)
	if own := m.dwarf.shown(); own.Status == dwarf.Arrived && m.Run.Ready() {
		_, shortest := m.Run.Shortest()
		roster.Title = "At F in " + english.Plural(own.Moves, "move", "")
		roster.Note = fmt.Sprintf("best %d", shortest)
		roster.Focused = true
	}
	return roster
}

var testedShade = theme.Shade{Dark: 220, Light: 214, Basic: 11}

// paintTested marks the squares that the script's next line tests. While the script plays they would only flicker.
func (m *Model) paintTested(s *mazepane.Scene) {
	if m.dwarf.session == nil || m.IDE.Busy() {
		return
	}
	tested := dwarfscript.Tested(m.dwarf.session)
	colour := s.Theme.Colour(testedShade)
	s.PaintOver(func(p maze.Point, tile *render.Tile) {
		switch {
		case !slices.Contains(tested, p):
		case s.Grid.At(p) == maze.Wall && s.Scale.Roomy(): // hatched, so that it still looks like a wall
			*tile = render.Tile{Fill: colour, Hatched: true}
		case s.Grid.At(p) == maze.Wall && !s.Theme.Colourless():
			*tile = render.Tile{Fill: colour}
		case s.Lettered():
			*tile = render.Tile{Fill: colour, Text: "?", Ink: s.InkOn(colour)}
		default:
			*tile = render.Tile{Fill: colour}
		}
	})
	for i := range s.Figures { // an arrow leaves its square in sight, and any other figure takes the colour
		if figure := &s.Figures[i]; slices.Contains(tested, figure.At) && (figure.Arrow == nil || !s.Scale.ShowsArrows()) {
			figure.Fill = colour
			figure.Reverse = s.Theme.Colourless()
		}
	}
}
