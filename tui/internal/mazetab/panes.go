package mazetab

import (
	"fmt"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/dustin/go-humanize/english"

	"github.com/cubemaze/cubemaze/dwarf/mms"
	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
	"github.com/cubemaze/cubemaze/tui/userfile"
)

func (e *editor) fill(b *sidebar) {
	square := [...]string{maze.Wall: "wall", maze.Floor: "floor", maze.Start: "start", maze.Finish: "finish"}[e.Grid().At(e.Cursor())]
	lines := []string{fact(b.look, "Cursor", fmt.Sprintf("%v (%s)", e.Cursor(), square)), ""}
	help := "Move with the arrows. Click or drag to build and remove walls, or drag S and F."
	b.add(section{title: "Editor", lines: append(lines, paragraph(b.look.Muted, help, b.width)...)})
	b.add(b.mazeSection())
	b.offer(b.keySection("Keys", b.model.editActions(), b.model.exploreActions()))
}

func (g *generating) fill(b *sidebar) {
	b.add(section{title: "Maze", note: size(g.draft), lines: []string{"Carving by " + g.algorithm}})
	b.offer(b.keySection("Explore", b.model.exploreActions()))
}

func (s *searching) fill(b *sidebar) {
	s.behind.fillWith(b, fact(b.look, "Search", swatch(b.look, reachedShade, fmt.Sprintf("%d from S", s.search.Distance()))))
}

func (w *watching) fill(b *sidebar) {
	if !w.overlays.heat {
		w.fillWith(b)
		return
	}
	var scale []string
	for i, label := range []string{"1", "2", "3", "5", "9+"} {
		scale = append(scale, strings.Replace(swatch(b.look, heatShades[i], label), " ", "", 1))
	}
	w.fillWith(b, fact(b.look, "Visits", strings.Join(scale, " ")))
}

// fillWith adds the panes of the run, with a legend for what is painted on the floor.
func (w *watching) fillWith(b *sidebar, legend ...string) {
	const leastLog = 3 + frameRows
	b.add(w.dwarfSection(b.look, b.width, b.left))
	mouse, name := w.watchedMouse()
	if mouse == nil {
		b.offer(w.mazeSection(b, legend))
		b.offer(b.keySection("Explore", b.model.exploreActions()))
		b.offer(w.aboutSection(b.look, b.width))
		return
	}
	b.left -= leastLog
	b.offer(w.mazeSection(b, legend))
	b.offer(b.keySection("Explore", b.model.exploreActions(), b.model.mouseActions()))
	b.add(w.logSection(mouse, name, b.width, max(b.left+leastLog-frameRows, 1)))
}

// keySection shows the keys for which the help line seldom has room.
func (b *sidebar) keySection(title string, groups ...[]tab.Action) section {
	const leastColumn = 14
	s, columns := section{title: title}, max(b.width/leastColumn, 1)
	actions := slices.DeleteFunc(slices.Concat(groups...), func(a tab.Action) bool { return a.Off || a.Hint == "" })
	for row := range slices.Chunk(actions, columns) {
		var line strings.Builder
		for _, action := range row {
			line.WriteString(theme.Fit(b.look.Key.Render(action.HintLabel())+" "+action.Hint, b.width/columns, 1))
		}
		s.lines = append(s.lines, line.String())
	}
	return s
}

// logSection shows the end of a mouse's log. Long lines wrap, as the cause of an error stands last.
func (w *watching) logSection(mouse *mms.Mouse, name string, width, rows int) section {
	var lines []string
	for _, line := range mouse.Log(rows) {
		lines = append(lines, paragraph(lipgloss.NewStyle(), line, width)...)
	}
	s := section{title: "Log of " + name, note: "l: all", lines: lines[max(len(lines)-rows, 0):]}
	if w.mice() > 1 {
		s.note = "f: next · " + s.note
	}
	return s
}

func fact(look *theme.Theme, name, value string) string {
	return look.Muted.Render(fmt.Sprintf("%-9s", name)) + value
}

func swatch(look *theme.Theme, shade theme.Shade, text string) string {
	if look.Colourless() {
		return text
	}
	return lipgloss.NewStyle().Foreground(look.Colour(shade)).Render("■") + " " + text
}

func size(g maze.Grid) string { return fmt.Sprintf("%dx%d", g.Width(), g.Height()) }

func (b *sidebar) mazeSection(facts ...string) section {
	sheet := b.model.sheet
	lines := append([]string{
		theme.ShortenStart(userfile.Safe(sheet.origin), b.width),
		fact(b.look, "Ends", swatch(b.look, startShade, "S")+"  "+swatch(b.look, finishShade, "F")),
	}, facts...)
	if l := b.layout; l.cropped() {
		lines = append(lines, fact(b.look, "View", fmt.Sprintf("from %v", l.scale.Square(l.window.Min))))
	}
	return section{title: "Maze", note: size(sheet.maze), lines: lines}
}

func (w *watching) mazeSection(b *sidebar, legend []string) section {
	if w.run.simulation == nil {
		return b.mazeSection()
	}
	shortest := english.Plural(w.run.simulation.Shortest(), "move", "")
	if w.overlays.shortest {
		shortest = swatch(b.look, shortestShade, shortest)
	}
	s := b.mazeSection(append([]string{fact(b.look, "Shortest", shortest)}, legend...)...)
	if b.layout.cropped() {
		follows := w.entrants[w.chosen%len(w.entrants)].Name
		if b.model.camera.free {
			follows = "nobody"
		}
		s.lines = append(s.lines, fact(b.look, "Follows", follows))
	}
	return s
}
