package mazetab

import (
	"image"

	"github.com/cubemaze/cubemaze/tui/internal/mazepane"
	"github.com/cubemaze/cubemaze/tui/internal/sidebar"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
)

// A layout is how the maze shares the tab with the panes that tell of it. The panes give way until the maze is whole.
type layout uint8

const (
	beside     layout = iota // a column of panes at the right
	below                    // two columns of panes under the maze
	strip                    // one low pane under the maze
	slimColumn               // only the dwarves' squares, at the right
	slimRows                 // only those, under the maze
	alone
)

// The least room of each layout.
const (
	belowRows   = 10 // four dwarves with their rules, and a border
	stripRows   = 6  // four dwarves and a border
	slimColumns = 12 // a letter and a square
)

// frameRows are the rows of the window that are not the tab's: the tab bar and the help line.
const frameRows = 2

// tellsNews reports whether the layout has room for the result of a run, and for who has gone in a circle.
func (l layout) tellsNews() bool { return l == beside || l == below }

// hasPanes reports whether the layout has any pane beside the maze.
func (l layout) hasPanes() bool { return l.tellsNews() || l == strip }

// chooseLayout returns the layout with full panes in which the maze is larger, or else the first in which it is
// whole. It reports false if there is none.
func (m *Model) chooseLayout(th *theme.Theme, subject mazepane.Subject) (layout, bool) {
	width := func(lessColumns, lessRows int) int {
		size, fits := m.pane.Measure(th, subject, m.size.Sub(image.Pt(lessColumns, lessRows)))
		if !fits {
			return 0
		}
		return size.X
	}
	roster := m.home.dwarves().RosterWidth()
	widthBeside := width(roster, 0)
	switch {
	case m.sideHidden:
		return alone, width(0, 0) > 0
	case m.size.X >= 2*roster && width(0, belowRows) > widthBeside:
		return below, true
	case widthBeside > 0:
		return beside, true
	case width(0, stripRows) > 0:
		return strip, true
	case width(slimColumns, 0) > 0:
		return slimColumn, true
	case width(0, 1) > 0:
		return slimRows, true
	case width(0, 0) > 0:
		return alone, true
	}
	return beside, false
}

// arrangeWithSidebar lays out a subject and the sidebar. That is as wide as the dwarves' lines need in every mode, so
// that the maze does not jump from one to the next.
func (m *Model) arrangeWithSidebar(th *theme.Theme, subject mazepane.Subject) {
	const (
		widest        = 48
		widestWithLog = 64
		highest       = 14
	)
	chosen, whole := m.chooseLayout(th, subject)
	m.layout = chosen
	if !whole {
		need, _ := m.pane.Measure(th, subject, m.size)
		subject.Caption = mazepane.NeedsWindow(image.Pt(max(need.X, m.size.X), max(need.Y, m.size.Y)+frameRows))
	}
	run := m.home.dwarves()
	switch m.layout {
	case beside:
		most := widest
		if run.HasMice() {
			most = widestWithLog
		}
		m.pane.ArrangeBeside(th, subject, m.size, run.RosterWidth(), most)
	case below:
		m.pane.ArrangeAbove(th, subject, m.size, belowRows, highest)
	case strip:
		m.pane.ArrangeAbove(th, subject, m.size, stripRows, belowRows)
	case slimColumn:
		m.pane.ArrangeBeside(th, subject, m.size, slimColumns, widest)
	case slimRows:
		m.pane.ArrangeAbove(th, subject, m.size, 1, stripRows)
	case alone:
		m.pane.Arrange(th, subject, m.size)
	}
}

// viewWithSidebar draws the maze and, where the layout has room for them, the sections that fill adds.
func (m *Model) viewWithSidebar(th *theme.Theme, fill func(*sidebar.Sidebar)) tab.View {
	size := m.pane.Side().Size()
	var side tab.View
	switch m.layout {
	case beside, strip, below:
		columns := 1
		if m.layout == below {
			columns = 2
		}
		bar := sidebar.New(th, size, columns)
		fill(bar)
		side = bar.View()
	case slimColumn, slimRows:
		if m.mode == m.home {
			side.Content = m.home.dwarves().Positions(th, size)
		}
	case alone:
	}
	return m.pane.ViewWithSide(th, side)
}
