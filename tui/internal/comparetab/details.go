package comparetab

import (
	"fmt"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/dustin/go-humanize/english"

	"github.com/cubemaze/cubemaze/tui/internal/render"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
	"github.com/cubemaze/cubemaze/tui/safe"
)

// drawInvitation stands where the selected row's results will be.
func (m *Model) drawInvitation(look *theme.Theme, width, height int) string {
	c := m.contest()
	t := c.terms()
	key := func(name, does string) string { return keyHint(look, name, does) }
	name, chosen := safe.Line(c.current().name()), len(c.chosen())
	var lines []string
	switch {
	case c.run == nil:
		lines = []string{
			look.Strong.Render("Which " + t.entrant + " needs the fewest moves?"), "",
			look.Selected.Bold(true).Render(" Press Space ") + fmt.Sprintf(" to try %s on %s", english.Plural(chosen, t.entrant, t.plural), t.count(c.trials())),
			look.Muted.Render(t.source),
			key("x", "ticks a "+t.entrant) + "   " + key("o", "adds your own") + "   " + key("#", "sets how many "+t.trial+"s"),
		}
		for _, action := range c.actions(m.host, c) {
			lines = append(lines, key(action.HintLabel(), "chooses "+action.Hint))
		}
		var others []string
		for i := range len(m.contests) - 1 {
			others = append(others, "the "+m.contests[(m.shown+1+i)%len(m.contests)].terms().name)
		}
		if others != nil {
			lines = append(lines, key("u", "switches to "+strings.Join(others, ", then ")))
		}
	case c.active() && slices.Contains(c.run.rows, c.current()):
		lines = []string{look.Muted.Render("Waiting for the first " + t.trial + "…")}
	case c.current().chosen:
		lines = []string{name + " has no results yet.", "", key("space", "compares again")}
		if c.active() {
			lines[2] = key("r", "starts again with it")
		}
	default:
		lines = []string{name + " does not take part.", look.Muted.Render(theme.Shorten(safe.Line(c.current().summary), width-inset)), "", key("x", "ticks it")}
	}
	body := lipgloss.Place(width-border, height-border, lipgloss.Center, lipgloss.Center, lipgloss.JoinVertical(lipgloss.Center, lines...))
	return look.Pane(theme.Pane{Width: width, Height: height}, body)
}

func (m *Model) drawError(look *theme.Theme, width, height int) string {
	r := m.contest().current()
	lines := wrapped(look.Error, safe.Explain(r.err), width-inset)
	return padded(look, theme.Pane{Title: safe.Line(r.name()) + " cannot run", Width: width, Height: height}, lines)
}

// drawSpread draws the selected row's histogram large, on an axis of its own.
func (m *Model) drawSpread(look *theme.Theme, width, height int) string {
	c := m.contest()
	moves := c.current().histogram(c.metric)
	axis := render.AxisFor(width-inset, moves)
	chart := render.Histogram{Axis: axis, Height: height - border - 2, Color: look.SeriesColour(c.selected), Grid: look.Border.GetForeground()}
	lines := append(split(chart.Draw(moves)), axis.Draw(look.Muted.GetForeground()))

	var summary []string
	for _, f := range figures[1:] {
		summary = append(summary, look.Muted.Render(f.heading)+" "+f.of(c.current().spread(c.metric)))
	}
	if lipgloss.Width(strings.Join(summary, "  ")) > axis.Width {
		summary = []string{summary[0], summary[len(summary)-1]}
	}
	lines = append(lines, lipgloss.PlaceHorizontal(axis.Width, lipgloss.Center, strings.Join(summary, "  ")))

	pane := theme.Pane{Title: safe.Line(c.current().name()), Width: width, Height: height}
	if c.outdated(c.current()) {
		pane.Note = look.Warning.Render("edited since")
	} else if m.width < threePanesAt { // the worst specimen has no pane of its own
		pane.Note = keyHint(look, "enter", "worst "+c.terms().trial)
	}
	return padded(look, pane, lines)
}

// fitBars returns at most count bars. The last sums up those without room.
func fitBars(bars []bar, count int) []bar {
	if len(bars) <= count {
		return bars
	}
	rest := bar{name: fmt.Sprintf("%d more", len(bars)-count+1)}
	for _, b := range bars[count-1:] {
		rest.value += b.value
	}
	return append(slices.Clone(bars[:count-1]), rest)
}

// drawBars draws the parts of the selected row's outcome.
func (m *Model) drawBars(look *theme.Theme, width, height int) string {
	c := m.contest()
	t, bars := c.terms(), fitBars(c.current().bars, max(1, height-border))
	bar, nameWidth := render.Bar{Color: look.SeriesColour(c.selected)}, 0
	for _, b := range bars {
		bar.Max, nameWidth = max(bar.Max, b.value), max(nameWidth, min(lipgloss.Width(safe.Line(b.name)), width/2-inset/2))
	}
	valueWidth := len(fmt.Sprintf("%.*f", t.barsDecimals, bar.Max))
	bar.Width = width - inset - nameWidth - valueWidth - 2
	var lines, footnote []string
	if text := c.current().footnote; text != "" {
		footnote = wrapped(look.Muted, "\n"+text, width-inset)
	}
	for _, b := range bars {
		if 2*len(bars)+len(footnote) <= height-border {
			lines = append(lines, "")
		}
		name := theme.Fit(theme.Shorten(safe.Line(b.name), nameWidth), nameWidth, 1)
		lines = append(lines, fmt.Sprintf("%s %*.*f %s", name, valueWidth, t.barsDecimals, b.value, bar.Draw(b.value)))
	}
	return padded(look, theme.Pane{Title: t.bars, Note: t.barsUnit, Width: width, Height: height}, append(lines, footnote...))
}
