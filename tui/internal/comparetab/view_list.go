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
	boxWidth        = len("> [x]")
	allStatisticsAt = 110 // columns
	progressLength  = 12
)

// A statistic is a column of numbers beside the rows' names.
type statistic struct {
	heading string
	of      func(distribution) string
}

var statistics = []statistic{
	{"mean", func(s distribution) string { return fmt.Sprintf("%.1f", s.mean) }},
	{"min", func(s distribution) string { return whole(s.min) }},
	{"median", func(s distribution) string { return tenths(s.median) }},
	{"p95", func(s distribution) string { return whole(s.p95) }},
	{"max", func(s distribution) string { return whole(s.max) }},
}

func whole(value float64) string { return humanize.Commaf(math.Round(value)) }

// tenths returns a number with a decimal only if it needs one, as a median that lies between two values does.
func tenths(value float64) string { return humanize.Commaf(math.Round(10*value) / 10) }

// drawLanes draws the list of rows, each with its histogram over a shared axis.
func (m *Model) drawLanes(th *theme.Theme, l layout) string {
	c := m.contest()
	table, tableWidth := m.table(th)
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
		right = append(right, m.lane(th, i, axis, l.laneHeight)...)
	}
	if c.hasChart() {
		right = append(right, axis.Draw(th.Muted.GetForeground()))
	}
	if headings := table[len(c.list)]; l.laneHeight > 1 {
		left[0] = headings
	} else { // there is no free line above the rows, so the headings go beside the axis
		left = append(left, headings)
	}
	body := lipgloss.JoinHorizontal(lipgloss.Top, strings.Join(left, "\n"), strings.Join(right, "\n"))
	pane := theme.Pane{Title: capitalize(c.terms().plural), Note: m.progress(th), Width: m.width, Height: l.listHeight, Focused: true}
	if l.lanes < len(c.list) {
		pane.Title = fmt.Sprintf("%s %d/%d", pane.Title, c.selected+1, len(c.list))
	}
	return th.Pane(pane, body)
}

// table returns the left part of each row's lane, then the headings, all of one width.
func (m *Model) table(th *theme.Theme) (lines []string, width int) {
	c := m.contest()
	lines = make([]string, len(c.list)+1)
	addColumn := func(heading string, align lipgloss.Position, cell func(i int, r *row) string) {
		var cells []string
		for i, r := range c.list {
			cells = append(cells, cell(i, r))
		}
		for i, line := range splitLines(lipgloss.JoinVertical(align, append(cells, th.Muted.Render(heading))...)) {
			lines[i] += line + "  "
		}
	}
	addColumn("", lipgloss.Left, func(i int, _ *row) string { return m.label(th, i) })
	if slices.ContainsFunc(c.list, func(r *row) bool { return r.origin != noScript && r.usesSearch() }) {
		addColumn("", lipgloss.Left, func(_ int, r *row) string {
			switch {
			case r.usesSearch():
				return th.Warning.Render("search")
			case r.origin == draftScript && r.text == "": // it has not been compiled here
				return ""
			}
			return th.Muted.Render("hand")
		})
	}
	if c.hasChart() {
		for n, f := range statistics {
			addColumn(f.heading, lipgloss.Right, func(_ int, r *row) string {
				if s := r.distribution(c.metric); len(s.histogram) > 0 {
					return th.Strong.Bold(n == 0).Render(f.of(s))
				}
				return ""
			})
			if m.width < allStatisticsAt {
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
	addCounts("rescued", th.Warning, func(r *row) int { return r.rescued })
	addCounts("mishaps", th.Warning, func(r *row) int { return r.mishaps })
	addCounts("failed", th.Error, func(r *row) int { return r.failed })
	return lines, lipgloss.Width(lines[0])
}

// label draws a row's box and name.
func (m *Model) label(th *theme.Theme, i int) string {
	c := m.contest()
	r := c.list[i]
	pointer := " "
	box := th.Muted.Render("[ ]")
	style := th.Muted
	if r.ticked {
		style = lipgloss.NewStyle().Foreground(th.SeriesColour(i))
		box = th.Muted.Render("[") + style.Render("x") + th.Muted.Render("]")
	}
	if i == c.selected {
		pointer = th.Key.Render("›")
		style = style.Bold(true).Reverse(true)
	}
	return pointer + box + style.Render(" "+theme.Shorten(safe.Line(r.name()), m.width/4)+" ")
}

// lane returns the lines at the right of a row's name: its histogram, or else a few words.
func (m *Model) lane(th *theme.Theme, i int, axis render.Axis, height int) []string {
	c := m.contest()
	r := c.list[i]
	chart := render.Histogram{Axis: axis, Height: height, Color: th.SeriesColour(i), Grid: th.Border.GetForeground(), Stacked: true}
	var words string
	switch moves := r.histogram(c.metric); {
	case len(moves) > 0:
		return splitLines(chart.Draw(moves))
	case r.err != nil:
		words = th.Error.Render("cannot run")
	case r.failed > 0 && r.passed == 0:
		words = th.Error.Render(c.terms().nonePassed)
	case c.hasChart():
		return splitLines(chart.Draw(nil))
	default:
		words = th.Muted.Render(safe.Line(r.summary))
	}
	lines := make([]string, height)
	if c.hasChart() {
		lines = splitLines(chart.Draw(nil))
	}
	lines[height-1] = theme.Shorten(words, axis.Width)
	return lines
}

// progress shows the metric and the number of trials, with a bar while they are under way.
func (m *Model) progress(th *theme.Theme) string {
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
	note := keyHint(th, "v", c.terms().metrics[c.metric]) + "  " + th.Muted.Render(trials)
	if !c.isActive() {
		return note
	}
	if lipgloss.Width(note)+progressLength+len("-- Methods 10/10 ------") > m.width {
		note = th.Muted.Render(trials)
	}
	if c.run.done == 0 && c.run.moves > 0 {
		return note + "  " + th.Muted.Render(humanize.Comma(c.run.moves)+" moves")
	}
	filled := progressLength * c.run.done / c.run.trials
	return note + " " + th.Accent.Render(strings.Repeat("━", filled)) + th.Border.Render(strings.Repeat("╌", progressLength-filled))
}
