package mazetab

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"charm.land/lipgloss/v2"

	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
)

// columns returns the widths of the name, the position and the moves in a dwarf's line.
func (w *watching) columns() (name, position, moves int) {
	for _, e := range w.entrants {
		name = max(name, len(e.Name))
	}
	g := w.maze
	return name, len(maze.Point{X: g.Width() - 1, Y: g.Height() - 1}.String()), max(len(strconv.Itoa(g.Width()*g.Height())), 4)
}

// leastSide returns the width that the panes need for a dwarf's line.
func (w *watching) leastSide() int {
	const least = 33
	name, position, moves := w.columns()
	return max(len("| L ")+name+1+position+1+moves+len(" walking |"), least)
}

// dwarfSection gives each dwarf its line. Where room is short the details go, and the verdict comes first.
func (w *watching) dwarfSection(look *theme.Theme, width, height int) section {
	s := section{title: "Dwarves", note: "x,y · moves"}
	switch {
	case w.run.problem != nil:
		return section{title: s.title, lines: paragraph(look.Error, w.run.problem.Error(), width)}
	case len(w.dwarves()) == 0: // keep their room while the run is prepared
		s.lines = make([]string, len(w.entrants))
		return s
	}
	var brief []string
	for i, letter := range letters(w.dwarves()) {
		line := w.dwarfLine(look, i, letter, width)
		brief, s.lines = append(brief, line), append(s.lines, line)
		for _, detail := range w.details(look, i, width-2) {
			s.lines = append(s.lines, "  "+detail)
		}
	}
	if end := w.run.snapshot; end.Done {
		style := look.Good
		if end.Arrivals() < len(end.Dwarves) {
			style = look.Error
		}
		verdict := style.Bold(true).Render(end.Outcome())
		brief, s.lines = slices.Insert(brief, 0, verdict), append(s.lines, "", verdict)
	}
	if s.height() > height {
		s.lines = brief
	}
	return s
}

func badge(look *theme.Theme, i int, letter string) string {
	return lipgloss.NewStyle().Foreground(look.SeriesColour(i)).Reverse(!look.Colourless()).Render(letter)
}

func (w *watching) dwarfLine(look *theme.Theme, i int, letter string, width int) string {
	d := w.run.snapshot.Dwarves[i]
	nameWidth, positionWidth, movesWidth := w.columns()
	left := fmt.Sprintf("%s %-*s", badge(look, i, letter), nameWidth, d.Name)
	status := d.Status.String()
	switch d.Status {
	case dwarf.Waiting:
		wait := time.Duration(d.Spawn-w.run.snapshot.Tick) * w.Interval()
		return theme.Spread(left, look.Muted.Render(fmt.Sprintf("%s %2ds", status, (wait+time.Second-1)/time.Second)), width)
	case dwarf.Arrived:
		status = look.Good.Render(status)
	case dwarf.Circling, dwarf.Failed:
		status = look.Error.Render(fmt.Sprintf("%-7s", status))
	case dwarf.Walking:
	}
	gap := " "
	if width >= w.leastSide() { // there is room to spare
		gap = "  "
	}
	return theme.Spread(left, fmt.Sprintf("%*s%s%*d%s%s", positionWidth, d.At, gap, movesWidth, d.Moves, gap, status), width)
}

// details returns what there is to say under a dwarf's line.
func (w *watching) details(look *theme.Theme, i, width int) []string {
	var details []string
	if mouse := w.run.mouse(i); mouse != nil {
		const runsShown = 4
		view := mouse.View()
		place := fmt.Sprintf("cell %d,%d facing %v", view.Cell.X, view.Cell.Y, view.Heading)
		if view.ResetAsked {
			place += ", reset asked"
		}
		details = paragraph(look.Muted, place, width)
		if runs := view.Runs; len(runs) > 0 {
			latest := strings.Trim(fmt.Sprint(runs[max(len(runs)-runsShown, 0):]), "[]")
			details = append(details, paragraph(look.Muted, "runs "+latest, width)...)
		}
	}
	if d := w.run.snapshot.Dwarves[i]; d.Note != "" {
		style := look.Muted
		if d.Err != nil {
			style = look.Error
		}
		details = append(details, paragraph(style, strings.TrimPrefix(d.Note, d.Name+": "), width)...)
	}
	return details
}

// aboutSection tells how each dwarf walks.
func (w *watching) aboutSection(look *theme.Theme, width int) section {
	s := section{title: "Rules"}
	for i, letter := range letters(w.dwarves()) {
		lead := badge(look, i, letter) + " "
		for _, line := range paragraph(look.Muted, w.entrants[i].About, width-2) {
			s.lines, lead = append(s.lines, lead+line), "  "
		}
	}
	return s
}

// letters gives each dwarf a letter of its name that no other has, and that is neither S nor F.
func letters(dwarves []dwarf.State) []string {
	taken, letters := "SF", make([]string, len(dwarves))
	for i, d := range dwarves {
		letters[i] = "@"
		for _, r := range strings.ToUpper(d.Name) + "ABCDEGHIJKLMNOPQRTUVWXYZ" {
			if r >= 'A' && r <= 'Z' && !strings.ContainsRune(taken, r) {
				letters[i] = string(r)
				break
			}
		}
		taken += letters[i]
	}
	return letters
}
