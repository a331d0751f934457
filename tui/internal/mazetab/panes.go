package mazetab

import (
	"fmt"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
	"github.com/cubemaze/cubemaze/tui/safe"
)

// A section is one of the panes at the side.
type section struct {
	title, note string
	lines       []string
	focused     bool
	pointer     int         // the line, from 1, that has a pointer before it
	dwarves     map[int]int // whose line each is
}

// frameRows are the rows that the frame of a pane takes.
const frameRows = 2

func (s section) height() int { return len(s.lines) + frameRows }

func (s section) draw(look *theme.Theme, width, height int) string {
	var body strings.Builder
	for i, line := range s.lines {
		margin := " "
		if i+1 == s.pointer {
			margin = look.Key.Render("›")
		}
		body.WriteString(margin + line + "\n")
	}
	return look.Pane(theme.Pane{Title: safe.Line(s.title), Note: s.note, Width: width, Height: height, Focused: s.focused}, body.String())
}

// A sidebar is the panes at the side, from the top, as a mode fills it.
type sidebar struct {
	look        *theme.Theme
	model       *Model
	layout      layout
	width, left int // the columns inside a pane, and the rows that are still free
	sections    []section
}

func (m *Model) sidebar(look *theme.Theme, l layout) *sidebar {
	return &sidebar{look: look, model: m, layout: l, width: l.side - 4, left: m.size.Height}
}

func (b *sidebar) add(s section) { b.sections, b.left = append(b.sections, s), b.left-s.height() }

// offer adds a pane that is only a help, if it fits whole.
func (b *sidebar) offer(s section) {
	if len(s.lines) > 0 && s.height() <= b.left {
		b.add(s)
	}
}

// draw stacks the panes. One takes the rows below it if they are too few for another.
func (b *sidebar) draw() tab.View {
	var panes []string
	left := b.model.size.Height
	for _, s := range b.sections {
		height := s.height()
		if left-height <= frameRows {
			height = left
		}
		if height > 0 {
			panes, left = append(panes, s.draw(b.look, b.layout.side, height)), left-height
		}
	}
	return tab.View{Content: strings.Join(panes, "\n") + strings.Repeat("\n", left)}
}

// offerKeys shows as many as fit of the keys for which the help line seldom has room.
func (b *sidebar) offerKeys(title string, groups ...[]tab.Action) {
	const leastColumn = 14
	s, columns := section{title: title}, max(b.width/leastColumn, 1)
	actions := slices.DeleteFunc(slices.Concat(groups...), func(a tab.Action) bool { return a.Off || a.Hint == "" })
	for row := range slices.Chunk(actions, columns) {
		var line strings.Builder
		for _, action := range row {
			line.WriteString(theme.Fit(b.look.Key.Render(action.HintLabel())+" "+action.Hint, b.width/columns, 1))
		}
		if s.height() < b.left {
			s.lines = append(s.lines, line.String())
		}
	}
	b.offer(s)
}

func (b *sidebar) mazeSection(facts ...string) section {
	sheet := b.model.sheet
	lines := []string{theme.ShortenStart(safe.Line(sheet.origin), b.width)}
	if format := sheet.maze.Format(); format != "" && !sheet.builtIn() {
		lines = append(lines, fact(b.look, "Read as", format))
	}
	if sheet.seed != nil {
		lines = append(lines, fact(b.look, "Seed", fmt.Sprint(*sheet.seed)))
	}
	if !b.layout.scale.Roomy() { // where they may have no letters
		lines = append(lines, fact(b.look, "Ends", swatch(b.look, startShade, "S")+"  "+swatch(b.look, finishShade, "F")))
	}
	lines = append(lines, facts...)
	if l := b.layout; l.cropped() {
		lines = append(lines, fact(b.look, "View", fmt.Sprintf("from %v", l.scale.Square(l.window.Min))))
	}
	for _, note := range sheet.maze.Notes() {
		lines = append(lines, paragraph(b.look.Warning, note, b.width)...)
	}
	lines = lines[:min(len(lines), max(b.left-frameRows, 1))]
	return section{title: "Maze", note: size(sheet.maze), lines: lines}
}

func size(g maze.Grid) string { return fmt.Sprintf("%dx%d", g.Width(), g.Height()) }

func fact(look *theme.Theme, name, value string) string {
	return look.Muted.Render(fmt.Sprintf("%-9s", name)) + value
}

func swatch(look *theme.Theme, shade theme.Shade, text string) string {
	if look.Colourless() {
		return text
	}
	return lipgloss.NewStyle().Foreground(look.Colour(shade)).Render("■") + " " + text
}

func paragraph(style lipgloss.Style, text string, width int) []string {
	lines := theme.Wrap(safe.Line(text), width)
	for i, line := range lines {
		lines[i] = style.Render(line)
	}
	return lines
}
