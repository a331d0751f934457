package comparetab

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

	"github.com/cubemaze/cubemaze/rublan/compare"
	"github.com/cubemaze/cubemaze/tui/internal/render"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
	"github.com/cubemaze/cubemaze/tui/safe"
)

const (
	boxWidth       = len("> [x]")
	allFiguresAt   = 110 // columns
	progressLength = 12
)

// figure is a column of numbers beside the rows' names.
type figure struct {
	heading string
	of      func(spread) string
}

var figures = []figure{
	{"mean", func(s spread) string { return fmt.Sprintf("%.1f", s.mean) }},
	{"min", func(s spread) string { return whole(s.min) }},
	{"median", func(s spread) string { return tenths(s.median) }},
	{"p95", func(s spread) string { return whole(s.p95) }},
	{"max", func(s spread) string { return whole(s.max) }},
}

func whole(value float64) string { return humanize.Commaf(math.Round(value)) }

// tenths returns a number with a decimal only if it needs one, as a median that lies between two values does.
func tenths(value float64) string { return humanize.Commaf(math.Round(10*value) / 10) }

// drawLanes draws the list of rows, each with its histogram over the one axis.
func (m *Model) drawLanes(look *theme.Theme, l layout) string {
	c := m.contest()
	table, tableWidth := m.table(look)
	var histograms []compare.Histogram
	for _, r := range c.list {
		if moves := r.histogram(c.metric); len(moves) > 0 {
			histograms = append(histograms, moves)
		}
	}
	axis := render.AxisFor(m.width-border-tableWidth-1, histograms...)
	var left, right []string
	for i := l.first; i < l.first+l.lanes; i++ {
		left = append(append(left, make([]string, l.laneHeight-1)...), table[i])
		right = append(right, m.lane(look, i, axis, l.laneHeight)...)
	}
	if c.charted() {
		right = append(right, axis.Draw(look.Muted.GetForeground()))
	}
	if headings := table[len(c.list)]; l.laneHeight > 1 {
		left[0] = headings
	} else { // no row is free above, so they share the axis's
		left = append(left, headings)
	}
	body := lipgloss.JoinHorizontal(lipgloss.Top, strings.Join(left, "\n"), strings.Join(right, "\n"))
	pane := theme.Pane{Title: title(c.terms().plural), Note: m.progress(look), Width: m.width, Height: l.listHeight, Focused: true}
	if l.lanes < len(c.list) {
		pane.Title = fmt.Sprintf("%s %d/%d", pane.Title, c.selected+1, len(c.list))
	}
	return look.Pane(pane, body)
}

// table returns the left part of each row's lane, then the headings, all of one width.
func (m *Model) table(look *theme.Theme) (lines []string, width int) {
	c := m.contest()
	lines = make([]string, len(c.list)+1)
	addColumn := func(heading string, align lipgloss.Position, cell func(i int, r *row) string) {
		var cells []string
		for i, r := range c.list {
			cells = append(cells, cell(i, r))
		}
		for i, line := range split(lipgloss.JoinVertical(align, append(cells, look.Muted.Render(heading))...)) {
			lines[i] += line + "  "
		}
	}
	addColumn("", lipgloss.Left, func(i int, _ *row) string { return m.label(look, i) })
	if slices.ContainsFunc(c.list, func(r *row) bool { return r.origin != given && r.bySearch() }) {
		addColumn("by", lipgloss.Left, func(_ int, r *row) string {
			switch {
			case r.bySearch():
				return look.Warning.Render("search")
			case r.origin == drafted && r.text == "": // it has not been compiled here
				return ""
			}
			return look.Muted.Render("hand")
		})
	}
	if c.charted() {
		for n, f := range figures {
			addColumn(f.heading, lipgloss.Right, func(_ int, r *row) string {
				if s := r.spread(c.metric); len(s.histogram) > 0 {
					return look.Strong.Bold(n == 0).Render(f.of(s))
				}
				return ""
			})
			if m.width < allFiguresAt {
				break
			}
		}
	}
	addCounts := func(heading string, style lipgloss.Style, count func(*row) int) {
		if slices.ContainsFunc(c.list, func(r *row) bool { return count(r) > 0 }) {
			addColumn(heading, lipgloss.Right, func(_ int, r *row) string {
				if count(r) > 0 {
					return style.Render(number(count(r)))
				}
				return ""
			})
		}
	}
	addCounts("rescued", look.Warning, func(r *row) int { return r.rescued })
	addCounts("mishaps", look.Warning, func(r *row) int { return r.mishaps })
	addCounts("failed", look.Error, func(r *row) int { return r.failed })
	return lines, lipgloss.Width(lines[0])
}

// label draws a row's box and name.
func (m *Model) label(look *theme.Theme, i int) string {
	c := m.contest()
	r := c.list[i]
	pointer, box, style := " ", look.Muted.Render("[ ]"), look.Muted
	if r.chosen {
		style = lipgloss.NewStyle().Foreground(look.SeriesColour(i))
		box = look.Muted.Render("[") + style.Render("x") + look.Muted.Render("]")
	}
	if i == c.selected {
		pointer, style = look.Key.Render("›"), style.Bold(true).Reverse(true)
	}
	return pointer + box + style.Render(" "+theme.Shorten(safe.Line(r.name()), m.width/4)+" ")
}

// lane returns the rows at the right of a row's name: its histogram, or else a few words.
func (m *Model) lane(look *theme.Theme, i int, axis render.Axis, height int) []string {
	c := m.contest()
	r := c.list[i]
	chart := render.Histogram{Axis: axis, Height: height, Color: look.SeriesColour(i), Grid: look.Border.GetForeground(), Stacked: true}
	var words string
	switch moves := r.histogram(c.metric); {
	case len(moves) > 0:
		return split(chart.Draw(moves))
	case r.err != nil:
		words = look.Error.Render("cannot run")
	case r.failed > 0 && r.passed == 0:
		words = look.Error.Render(c.terms().allFailing)
	case c.charted():
		return split(chart.Draw(nil))
	default:
		words = look.Muted.Render(safe.Line(r.summary))
	}
	lines := make([]string, height)
	if c.charted() {
		lines = split(chart.Draw(nil))
	}
	lines[height-1] = theme.Shorten(words, axis.Width)
	return lines
}

// progress tells the metric and the number of trials, with a bar while they are under way.
func (m *Model) progress(look *theme.Theme) string {
	c := m.contest()
	trials := english.Plural(c.trials(), c.terms().trial, "")
	if r := c.run; r != nil {
		trials = english.Plural(r.trials, c.terms().trial, "")
		if r.done < r.trials {
			trials = number(r.done) + " of " + trials
		}
	}
	if skipped := slices.MaxFunc(c.list, func(a, b *row) int { return a.skipped - b.skipped }).skipped; skipped > 0 {
		trials += ", " + number(skipped) + " skipped"
	}
	note := keyHint(look, "m", c.terms().metrics[c.metric]) + "  " + keyHint(look, "#", trials)
	if !c.active() {
		return note
	}
	if lipgloss.Width(note)+progressLength+len("-- Methods 10/10 ------") > m.width {
		note = look.Muted.Render(trials)
	}
	if c.run.done == 0 && c.run.moves > 0 {
		return note + "  " + look.Muted.Render(humanize.Comma(c.run.moves)+" moves")
	}
	filled := progressLength * c.run.done / c.run.trials
	return note + " " + look.Accent.Render(strings.Repeat("━", filled)) + look.Border.Render(strings.Repeat("╌", progressLength-filled))
}
