package comparison

import (
	"fmt"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/dustin/go-humanize/english"

	"github.com/cubemaze/cubemaze/rublan/compare"
	"github.com/cubemaze/cubemaze/tui/internal/render"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
	"github.com/cubemaze/cubemaze/tui/userfile"
)

const (
	boxWidth       = len("> [x]")
	allFiguresAt   = 110 // columns
	progressLength = 12
)

// figure is a column of numbers beside the methods' names.
type figure struct {
	heading string
	of      func(compare.Histogram) string
}

func quantile(heading string, share float64) figure {
	return figure{heading, func(h compare.Histogram) string { return number(h.Quantile(share)) }}
}

var figures = []figure{
	{"mean", func(h compare.Histogram) string { return fmt.Sprintf("%.1f", h.Mean()) }},
	quantile("min", 0), quantile("median", 0.5), quantile("p95", 0.95), quantile("max", 1),
}

// drawLanes draws the list of methods, each with its histogram over the one axis.
func (m *Model) drawLanes(look *theme.Theme, l layout) string {
	c := m.contest()
	table, tableWidth := m.table(look)
	var histograms []compare.Histogram
	for _, method := range c.methods {
		if moves := m.moves(method); len(moves) > 0 {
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
	if headings := table[len(c.methods)]; l.laneHeight > 1 {
		left[0] = headings
	} else { // no row is free above, so they share the axis's
		left = append(left, headings)
	}
	body := lipgloss.JoinHorizontal(lipgloss.Top, strings.Join(left, "\n"), strings.Join(right, "\n"))
	pane := theme.Pane{Title: "Methods", Note: m.progress(look), Width: m.width, Height: l.listHeight, Focused: true}
	if l.lanes < len(c.methods) {
		pane.Title = fmt.Sprintf("Methods %d/%d", c.selected+1, len(c.methods))
	}
	return look.Pane(pane, body)
}

// table returns the left part of each method's lane, then the headings, all of one width.
func (m *Model) table(look *theme.Theme) (lines []string, width int) {
	c := m.contest()
	lines = make([]string, len(c.methods)+1)
	addColumn := func(heading string, align lipgloss.Position, cell func(i int, method *method) string) {
		var cells []string
		for i, method := range c.methods {
			cells = append(cells, cell(i, method))
		}
		for i, line := range rows(lipgloss.JoinVertical(align, append(cells, look.Muted.Render(heading))...)) {
			lines[i] += line + "  "
		}
	}
	addColumn("", lipgloss.Left, func(i int, _ *method) string { return m.label(look, i) })
	if c.charted() {
		for n, f := range figures {
			addColumn(f.heading, lipgloss.Right, func(_ int, method *method) string {
				if moves := m.moves(method); len(moves) > 0 {
					return look.Strong.Bold(n == 0).Render(f.of(moves))
				}
				return ""
			})
			if m.width < allFiguresAt {
				break
			}
		}
	}
	if slices.ContainsFunc(c.methods, func(method *method) bool { return method.result.Failed > 0 }) {
		addColumn("failed", lipgloss.Right, func(_ int, method *method) string {
			if method.result.Failed > 0 {
				return look.Error.Render(number(method.result.Failed))
			}
			return ""
		})
	}
	return lines, lipgloss.Width(lines[0])
}

// label draws a method's box and name.
func (m *Model) label(look *theme.Theme, i int) string {
	c := m.contest()
	method := c.methods[i]
	pointer, box, style := " ", look.Muted.Render("[ ]"), look.Muted
	if method.chosen {
		style = lipgloss.NewStyle().Foreground(look.SeriesColour(i))
		box = look.Muted.Render("[") + style.Render("x") + look.Muted.Render("]")
	}
	if i == c.selected {
		pointer, style = look.Key.Render("›"), style.Bold(true).Reverse(true)
	}
	return pointer + box + style.Render(" "+theme.Shorten(userfile.Safe(method.name()), m.width/4)+" ")
}

// lane returns the rows at the right of a method's name: its histogram, or else a few words.
func (m *Model) lane(look *theme.Theme, i int, axis render.Axis, height int) []string {
	method := m.contest().methods[i]
	chart := render.Histogram{Axis: axis, Height: height, Color: look.SeriesColour(i), Grid: look.Border.GetForeground(), Stacked: true}
	var words string
	switch moves := m.moves(method); {
	case len(moves) > 0:
		return rows(chart.Draw(moves))
	case method.err != nil:
		words = look.Error.Render("cannot run")
	case method.result.Failed > 0:
		words = look.Error.Render("solves none")
	case m.contest().charted():
		return rows(chart.Draw(nil))
	default:
		words = look.Muted.Render(userfile.Safe(method.summary))
	}
	lines := make([]string, height)
	if m.contest().charted() {
		lines = rows(chart.Draw(nil))
	}
	lines[height-1] = theme.Shorten(words, axis.Width)
	return lines
}

// progress tells the metric and the number of cubes, with a bar while they are being solved.
func (m *Model) progress(look *theme.Theme) string {
	c := m.contest()
	cubes := english.Plural(c.cubes, "cube", "")
	if r := c.run; r != nil {
		cubes = english.Plural(r.cubes, "cube", "")
		if r.done < r.cubes {
			cubes = number(r.done) + " of " + cubes
		}
	}
	note := keyHint(look, "m", metrics[m.metric].name) + "  " + keyHint(look, "#", cubes)
	if !c.active() {
		return note
	}
	if lipgloss.Width(note)+progressLength+len("-- Methods 10/10 ------") > m.width {
		note = look.Muted.Render(cubes)
	}
	filled := progressLength * c.run.done / c.run.cubes
	return note + " " + look.Accent.Render(strings.Repeat("━", filled)) + look.Border.Render(strings.Repeat("╌", progressLength-filled))
}
