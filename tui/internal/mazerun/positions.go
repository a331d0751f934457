package mazerun

import (
	"image"
	"slices"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
	"github.com/cubemaze/cubemaze/tui/safe"
)

// Positions returns the dwarves' squares for a size that has no room for a roster, with their names and rules as far
// as those fit.
func (r *Run) Positions(th *theme.Theme, size image.Point) string {
	r.rows = nil
	list := r.newRoster(th, size.X)
	text := list.positionsInRows(size.Y)
	for _, fuller := range []string{list.positionsAboveRules(), list.positionsBesideRules()} {
		if lipgloss.Width(fuller) <= size.X && lipgloss.Height(fuller) <= size.Y {
			text = fuller
		}
	}
	return theme.Fit(text, size.X, size.Y)
}

// place says where the i-th dwarf is, or why it is nowhere, always in the same width.
func (r *roster) place(i int) string {
	d := r.dwarves[i]
	text := r.theme.Muted.Render(d.Status.String())
	switch d.Status {
	case dwarf.Walking:
		text = d.At.String()
	case dwarf.Arrived:
		text = r.theme.Good.Render("✓ " + strconv.Itoa(d.Moves))
	default:
	}
	return theme.Fit(text, max(r.positionWidth, len("circling")), 1)
}

func (r *roster) letterAndPlace(i int) string {
	return " " + r.dwarves[i].badge(r.theme, i) + " " + r.place(i)
}

func (r *roster) nameAndPlace(i int) string {
	d := r.dwarves[i]
	return " " + d.badge(r.theme, i) + " " + theme.Fit(safe.Line(d.Name), r.nameWidth, 1) + " " + r.place(i)
}

// positionsBesideRules gives each dwarf a line.
func (r *roster) positionsBesideRules() string {
	var lines []string
	for i, d := range r.dwarves {
		lines = append(lines, r.nameAndPlace(i)+" "+r.theme.Muted.Render(safe.Line(d.rule())))
	}
	return strings.Join(lines, "\n")
}

// positionsAboveRules gives each dwarf a paragraph, for a narrow column.
func (r *roster) positionsAboveRules() string {
	var paragraphs []string
	for i, d := range r.dwarves {
		rule := theme.Paragraph(r.theme.Muted, d.rule(), r.width-1)
		paragraphs = append(paragraphs, r.letterAndPlace(i)+"\n "+strings.Join(rule, "\n "))
	}
	return strings.Join(paragraphs, "\n\n")
}

// positionsInRows shares some rows among the dwarves. Where their names do not fit, the letters must do.
func (r *roster) positionsInRows(rows int) string {
	columns := (len(r.dwarves) + rows - 1) / rows
	entry := r.nameAndPlace
	if columns*lipgloss.Width(entry(0)) > r.width {
		entry = r.letterAndPlace
	}
	var entries, lines []string
	for i := range r.dwarves {
		entries = append(entries, entry(i))
	}
	for row := range slices.Chunk(entries, columns) {
		lines = append(lines, strings.Join(row, ""))
	}
	return strings.Join(lines, "\n")
}
