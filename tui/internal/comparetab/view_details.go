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

// drawIntro says what to press, in the place where the selected row's results will be.
func (m *Model) drawIntro(th *theme.Theme, width, height int) string {
	c := m.contest()
	t := c.terms()
	key := func(name, does string) string { return keyHint(th, name, does) }
	name := safe.Line(c.current().name())
	ticked := len(c.ticked())
	var lines []string
	switch {
	case c.run == nil:
		lines = []string{
			th.Strong.Render("Which " + t.entrant + " needs the fewest moves?"), "",
			th.Selected.Bold(true).Render(" Press Space ") + fmt.Sprintf(" to try %s on %s", english.Plural(ticked, t.entrant, t.plural), t.count(c.trials())),
			th.Muted.Render(t.source),
			key("x", "ticks a "+t.entrant) + "   " + key("o", "adds your own") + "   " + key("?", "chooses the "+t.trial+"s"),
		}
	case c.isActive() && slices.Contains(c.run.rows, c.current()):
		lines = []string{th.Muted.Render("Waiting for the first " + t.trial + "…")}
	case c.current().ticked:
		lines = []string{name + " has no results yet.", "", key("space", "compares again")}
		if c.isActive() {
			lines[2] = key("ctrl+r", "starts again with it")
		}
	default:
		lines = []string{name + " does not take part.", th.Muted.Render(theme.Shorten(safe.Line(c.current().summary), width-inset)), "", key("x", "ticks it")}
	}
	body := lipgloss.Place(width-border, height-border, lipgloss.Center, lipgloss.Center, lipgloss.JoinVertical(lipgloss.Center, lines...))
	return th.Pane(theme.Pane{Width: width, Height: height}, body)
}

func (m *Model) drawError(th *theme.Theme, width, height int) string {
	r := m.contest().current()
	lines := theme.Paragraph(th.Error, safe.Explain(r.err), width-inset)
	return padded(th, theme.Pane{Title: safe.Line(r.name()) + " cannot run", Width: width, Height: height}, lines)
}

// drawHistogram draws the selected row's histogram large, on an axis of its own.
func (m *Model) drawHistogram(th *theme.Theme, width, height int) string {
	c := m.contest()
	moves := c.current().histogram(c.metric)
	axis := render.AxisFor(width-inset, moves)
	chart := render.Histogram{Axis: axis, Height: height - border - 2, Color: th.SeriesColour(c.selected), Grid: th.Border.GetForeground()}
	lines := append(splitLines(chart.Draw(moves)), axis.Draw(th.Muted.GetForeground()))

	var summary []string
	for _, f := range statistics[1:] {
		summary = append(summary, th.Muted.Render(f.heading)+" "+f.of(c.current().distribution(c.metric)))
	}
	if lipgloss.Width(strings.Join(summary, "  ")) > axis.Width {
		summary = []string{summary[0], summary[len(summary)-1]}
	}
	lines = append(lines, lipgloss.PlaceHorizontal(axis.Width, lipgloss.Center, strings.Join(summary, "  ")))

	pane := theme.Pane{Title: safe.Line(c.current().name()), Width: width, Height: height}
	if c.isOutdated(c.current()) {
		pane.Note = th.Warning.Render("edited since")
	} else if m.width < threePanesAt { // the worst example has no pane of its own
		pane.Note = keyHint(th, "enter", "worst "+c.terms().trial)
	}
	return padded(th, pane, lines)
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
func (m *Model) drawBars(th *theme.Theme, width, height int) string {
	c := m.contest()
	t := c.terms()
	bars := fitBars(c.current().bars, max(1, height-border))
	bar := render.Bar{Color: th.SeriesColour(c.selected)}
	nameWidth := 0
	for _, b := range bars {
		bar.Max = max(bar.Max, b.value)
		nameWidth = max(nameWidth, min(lipgloss.Width(safe.Line(b.name)), width/2-inset/2))
	}
	valueWidth := len(fmt.Sprintf("%.*f", t.barsDecimals, bar.Max))
	bar.Width = width - inset - nameWidth - valueWidth - 2
	var lines, footnote []string
	if text := c.current().footnote; text != "" {
		footnote = theme.Paragraph(th.Muted, "\n"+text, width-inset)
	}
	for _, b := range bars {
		if 2*len(bars)+len(footnote) <= height-border {
			lines = append(lines, "")
		}
		name := theme.Fit(theme.Shorten(safe.Line(b.name), nameWidth), nameWidth, 1)
		lines = append(lines, fmt.Sprintf("%s %*.*f %s", name, valueWidth, t.barsDecimals, b.value, bar.Draw(b.value)))
	}
	return padded(th, theme.Pane{Title: t.bars, Note: t.barsUnit, Width: width, Height: height}, append(lines, footnote...))
}

// shownExample must not be called for a row without examples.
func (c *contest) shownExample() example {
	examples := c.current().examples
	return examples[min(c.example, len(examples)-1)]
}

// drawExamples shows the chosen example: what went wrong and, where there is room, a picture.
func (m *Model) drawExamples(th *theme.Theme, width, height int) string {
	const leastPicture = 2 // rows
	c := m.contest()
	shown := c.shownExample()
	inner := width - inset
	style := lipgloss.NewStyle()
	if shown.failed {
		style = th.Error
	}
	cause := theme.Paragraph(style, safe.Line(shown.cause), inner)
	if room := max(1, height-border-leastPicture); len(cause) > room {
		cause[room-1] = theme.Shorten(cause[room-1]+" "+cause[room], inner)
		cause = cause[:room]
	}
	pane := theme.Pane{Title: safe.Line(shown.title), Note: keyHint(th, "enter", c.terms().openHint), Width: width, Height: height}
	return padded(th, pane, append(cause, shown.draw(th, inner, height-border-len(cause))...))
}
