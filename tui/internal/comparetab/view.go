package comparetab

import (
	"strings"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
	"github.com/cubemaze/cubemaze/tui/safe"
)

const (
	border       = 2 // lines or columns that a pane's border takes
	inset        = 4 // columns that its border and its padding take
	leastDetail  = 9 // lines kept for the details
	tallestLane  = 4
	threePanesAt = 130 // columns
)

// A layout shares the height between the list and the details below it. In the list each row has a lane,
// which is one or more lines with its name, its statistics and its histogram.
type layout struct {
	first, lanes int // the rows in view
	laneHeight   int
	listHeight   int // with border and axis
}

func (m *Model) layout() layout {
	c := m.contest()
	room := max(1, m.height-max(leastDetail, m.height*9/20)-border-1)
	if less := m.height - c.terms().detailRows - border - 1; less >= 2*len(c.list) {
		room = min(room, less)
	}
	axisRows := 1
	if len(c.list) > room && !c.hasChart() { // a row of the list has more use for it
		axisRows = 0
		room++
	}
	l := layout{lanes: min(len(c.list), room)}
	l.first = min(max(0, c.selected-l.lanes/2), len(c.list)-l.lanes)
	l.laneHeight = min(room/l.lanes, tallestLane)
	l.listHeight = l.lanes*l.laneHeight + border + axisRows
	return l
}

// View draws the lanes above the details of the selected row.
func (m *Model) View(th *theme.Theme) tab.View {
	l := m.layout()
	return tab.View{Content: m.drawLanes(th, l) + "\n" + m.drawDetails(th, m.height-l.listHeight)}
}

// click selects a lane, ticks its box, or starts the first run.
func (m *Model) click(x, y int) tea.Cmd {
	c := m.contest()
	l := m.layout()
	switch {
	case y >= 1 && y <= l.lanes*l.laneHeight:
		c.selectRow(l.first + (y-1)/l.laneHeight)
		if x <= boxWidth {
			c.toggle()
		}
	case y >= l.listHeight && c.run == nil:
		return m.start()
	}
	return nil
}

// drawDetails shows as much of the selected row as there is room for, below its script's first warning.
func (m *Model) drawDetails(th *theme.Theme, height int) string {
	current := m.contest().current()
	if len(current.warnings) == 0 || height < leastDetail {
		return m.drawResults(th, height)
	}
	warning := current.warnings[0].Error()
	if more := len(current.warnings) - 1; more > 0 {
		warning += " (and " + number(more) + " more)"
	}
	return " " + th.Warning.Render(theme.Shorten(safe.Line(warning), m.width-2)) + "\n" + m.drawResults(th, height-1)
}

// drawResults puts a row's failures before its chart.
func (m *Model) drawResults(th *theme.Theme, height int) string {
	c := m.contest()
	current := c.current()
	switch {
	case current.err != nil:
		return m.drawError(th, m.width, height)
	case len(current.examples) == 0:
		return m.drawIntro(th, m.width, height)
	case len(current.histogram(c.metric)) == 0:
		return m.drawExamples(th, m.width, height)
	}
	panes := []func(th *theme.Theme, width, height int) string{m.drawHistogram, m.drawBars, m.drawExamples}
	switch {
	case m.width >= threePanesAt:
	case current.failed+current.mishaps > 0 || c.example > 0:
		panes = panes[1:]
	default:
		panes = panes[:2]
	}
	var drawn []string
	for i, left := 0, m.width; i < len(panes); i++ {
		width := left / (len(panes) - i)
		drawn = append(drawn, panes[i](th, width, height))
		left -= width
	}
	return lipgloss.JoinHorizontal(lipgloss.Top, drawn...)
}

// padded draws a pane whose lines keep a space from its sides.
func padded(th *theme.Theme, pane theme.Pane, lines []string) string {
	var body strings.Builder
	for _, line := range lines {
		body.WriteString(" " + theme.Shorten(line, pane.Width-inset) + "\n")
	}
	return th.Pane(pane, body.String())
}

func keyHint(th *theme.Theme, key, does string) string {
	return th.Key.Render(key) + " " + th.Muted.Render(does)
}

func splitLines(text string) []string { return strings.Split(text, "\n") }
