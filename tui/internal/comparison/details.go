package comparison

import (
	"fmt"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/dustin/go-humanize/english"

	"github.com/cubemaze/cubemaze/tui/internal/render"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
	"github.com/cubemaze/cubemaze/tui/userfile"
)

// drawInvitation stands where the selected method's results will be.
func (m *Model) drawInvitation(look *theme.Theme, width, height int) string {
	c := m.contest()
	key := func(name, does string) string { return keyHint(look, name, does) }
	name, chosen := userfile.Safe(c.current().name()), len(c.chosen())
	var lines []string
	switch {
	case c.run == nil:
		lines = []string{
			look.Strong.Render("Which method needs the fewest moves?"), "",
			look.Selected.Bold(true).Render(" Press Space ") + fmt.Sprintf(" to try %s on %s", english.Plural(chosen, "method", ""), english.Plural(c.cubes, "random cube", "")), "",
			key("x", "ticks a method") + "   " + key("o", "adds your own") + "   " + key("#", "sets how many cubes"),
		}
		if next := m.contests[(m.shown+1)%len(m.contests)]; next != c {
			lines = append(lines, key("u", "switches to the "+next.puzzle.Name))
		}
	case c.active() && slices.Contains(c.run.methods, c.current()):
		lines = []string{look.Muted.Render("Solving the first cube…")}
	case c.current().chosen:
		lines = []string{name + " has no results yet.", "", key("space", "compares again")}
		if c.active() {
			lines[2] = key("r", "starts again with it")
		}
	default:
		lines = []string{name + " does not take part.", look.Muted.Render(theme.Shorten(userfile.Safe(c.current().summary), width-inset)), "", key("x", "ticks it")}
	}
	body := lipgloss.Place(width-border, height-border, lipgloss.Center, lipgloss.Center, lipgloss.JoinVertical(lipgloss.Center, lines...))
	return look.Pane(theme.Pane{Width: width, Height: height}, body)
}

func (m *Model) drawError(look *theme.Theme, width, height int) string {
	method := m.contest().current()
	lines := wrapped(look.Error, userfile.Explain(method.err), width-inset)
	return padded(look, theme.Pane{Title: userfile.Safe(method.name()) + " cannot run", Width: width, Height: height}, lines)
}

// drawSpread draws the selected method's histogram large, on an axis of its own.
func (m *Model) drawSpread(look *theme.Theme, width, height int) string {
	c := m.contest()
	moves := m.moves(c.current())
	axis := render.AxisFor(width-inset, moves)
	chart := render.Histogram{Axis: axis, Height: height - border - 2, Color: look.SeriesColour(c.selected), Grid: look.Border.GetForeground()}
	lines := append(rows(chart.Draw(moves)), axis.Draw(look.Muted.GetForeground()))

	var summary []string
	for _, f := range figures[1:] {
		summary = append(summary, look.Muted.Render(f.heading)+" "+f.of(moves))
	}
	if lipgloss.Width(strings.Join(summary, "  ")) > axis.Width {
		summary = []string{summary[0], summary[len(summary)-1]}
	}
	lines = append(lines, lipgloss.PlaceHorizontal(axis.Width, lipgloss.Center, strings.Join(summary, "  ")))

	pane := theme.Pane{Title: userfile.Safe(c.current().name()), Width: width, Height: height}
	if c.outdated(c.current()) {
		pane.Note = look.Warning.Render("edited since")
	} else if m.width < threePanesAt { // the worst cube has no pane of its own
		pane.Note = keyHint(look, "enter", "worst cube")
	}
	return padded(look, pane, lines)
}

// stageBar is a row of the chart of stages.
type stageBar struct {
	name string
	mean float64
}

// stageBars returns at most count bars for the selected method. The last sums up those without room.
func (m *Model) stageBars(count int) []stageBar {
	result := m.contest().current().result
	var bars []stageBar
	for _, stage := range result.Stages {
		if len(bars) < count {
			bars = append(bars, stageBar{userfile.Safe(stage.Name), stage.Mean})
		} else {
			last := &bars[count-1]
			last.name, last.mean = fmt.Sprintf("%d more", len(result.Stages)-count+1), last.mean+stage.Mean
		}
	}
	if len(bars) == 0 {
		return []stageBar{{"all at once", result.HTM.Mean()}}
	}
	return bars
}

// drawStages draws a bar for each stage of the selected method.
func (m *Model) drawStages(look *theme.Theme, width, height int) string {
	bars := m.stageBars(max(1, height-border))
	bar, nameWidth := render.Bar{Color: look.SeriesColour(m.contest().selected)}, 0
	for _, b := range bars {
		bar.Max, nameWidth = max(bar.Max, b.mean), max(nameWidth, min(lipgloss.Width(b.name), width/2-inset/2))
	}
	meanWidth := len(fmt.Sprintf("%.1f", bar.Max))
	bar.Width = width - inset - nameWidth - meanWidth - 2
	var lines []string
	for _, b := range bars {
		if 2*len(bars) <= height-border {
			lines = append(lines, "")
		}
		name := theme.Fit(theme.Shorten(b.name, nameWidth), nameWidth, 1)
		lines = append(lines, fmt.Sprintf("%s %*.1f %s", name, meanWidth, b.mean, bar.Draw(b.mean)))
	}
	return padded(look, theme.Pane{Title: "Stages", Note: "mean face turns", Width: width, Height: height}, lines)
}
