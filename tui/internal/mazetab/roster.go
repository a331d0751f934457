package mazetab

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"time"

	"charm.land/lipgloss/v2"

	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/tui/internal/mazetab/replay"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
	"github.com/cubemaze/cubemaze/tui/safe"
)

// A walker is a dwarf as it is shown.
type walker struct {
	replay.Figure
	traces // nil while its run is prepared

	letter, about string
	wait          time.Duration // until it appears
}

// traces are where a dwarf has been, and what it knows.
type traces interface {
	Visits(maze.Point) int
	Mark(maze.Point) dwarf.Mark
	KnowsWalls() bool
}

// A roster is the dwarves in a maze, of which one is selected.
type roster struct {
	maze     maze.Grid
	walkers  []walker
	selected int
}

// newRoster gives each dwarf a letter that no other has, and that is neither S nor F: its initial if it can,
// else M for a mouse, else another of its name, else any.
func newRoster(g maze.Grid, walkers []walker, selected int) roster {
	taken := "SF"
	give := func(w *walker, from string) {
		i := strings.IndexFunc(from, func(r rune) bool { return r >= 'A' && r <= 'Z' && !strings.ContainsRune(taken, r) })
		if w.letter == "" && i >= 0 {
			w.letter, taken = from[i:i+1], taken+from[i:i+1]
		}
	}
	for i, w := range walkers {
		give(&walkers[i], strings.ToUpper(w.Name[:min(len(w.Name), 1)]))
	}
	for i, w := range walkers {
		if w.Mouse != nil {
			give(&walkers[i], "M")
		}
		give(&walkers[i], strings.ToUpper(w.Name)+"ABCDEGHIJKLMNOPQRTUVWXYZ")
		walkers[i].letter = cmp.Or(walkers[i].letter, "@")
	}
	return roster{g, walkers, selected}
}

// columns returns the widths of the name, the position and the moves in a dwarf's line.
func (r roster) columns() (name, position, moves int) {
	const longestName = 16
	for _, w := range r.walkers {
		name = max(name, min(lipgloss.Width(safe.Line(w.Name)), longestName))
	}
	g := r.maze
	return name, len(maze.Point{X: g.Width() - 1, Y: g.Height() - 1}.String()), max(len(strconv.Itoa(g.Width()*g.Height())), 3)
}

// width returns the columns that a pane needs for the dwarves' lines.
func (r roster) width() int {
	const least = 34
	name, position, moves := r.columns()
	return max(len("| L> ")+name+1+position+1+moves+len(" walking |"), least)
}

// section gives each dwarf its line. Where room is short the details go, and the verdict comes first.
func (r roster) section(look *theme.Theme, width, height int) section {
	end := dwarf.Snapshot{Done: true}
	for _, w := range r.walkers {
		end.Dwarves, end.Done = append(end.Dwarves, w.State), end.Done && w.Done
	}
	var verdict []string
	if style := look.Good; end.Done {
		if end.Arrivals() < len(end.Dwarves) {
			style = look.Error
		}
		verdict = []string{style.Bold(true).Render(end.Outcome())}
	}

	s := r.brief(look, width, 0)
	for i, w := range r.walkers {
		r.addLine(&s, look, i, width)
		for _, detail := range w.details(look, width-3) {
			s.lines = append(s.lines, "   "+detail)
		}
	}
	if end.Done {
		s.lines = append(s.lines, "", verdict[0])
	}
	if s.height() <= height {
		return s
	}
	return r.brief(look, width, height, verdict...)
}

// brief is the dwarves' lines alone, under a heading: as many as fit, with that of the selected one.
func (r roster) brief(look *theme.Theme, width, height int, heading ...string) section {
	s := section{title: "Dwarves", note: "x,y · moves", lines: heading, dwarves: map[int]int{}}
	rows := max(height-s.height(), 1)
	for i := max(r.selected+1-rows, 0); i < len(r.walkers) && s.height() < height; i++ {
		r.addLine(&s, look, i, width)
	}
	return s
}

func (r roster) addLine(s *section, look *theme.Theme, i, width int) {
	s.dwarves[len(s.lines)] = i
	s.lines = append(s.lines, r.line(look, i, width))
	if i == r.selected && len(r.walkers) > 1 {
		s.pointer = len(s.lines)
	}
}

func (r roster) badge(look *theme.Theme, i int, text string) string {
	return lipgloss.NewStyle().Foreground(look.SeriesColour(i)).Reverse(!look.Colourless()).Render(text)
}

func (r roster) line(look *theme.Theme, i, width int) string {
	w := r.walkers[i]
	nameWidth, positionWidth, movesWidth := r.columns()
	name := look.Strong.Bold(i == r.selected).Render(theme.Shorten(safe.Line(w.Name), nameWidth))
	left := r.badge(look, i, w.letter+cmp.Or(w.arrow(), " ")) + " " + name
	status := w.Status.String()
	switch w.Status {
	case dwarf.Waiting:
		return theme.Spread(left, look.Muted.Render(fmt.Sprintf("%s %2ds", status, (w.wait+time.Second-1)/time.Second)), width)
	case dwarf.Arrived:
		status = look.Good.Render(status)
	case dwarf.Circling, dwarf.Failed:
		status = look.Error.Render(fmt.Sprintf("%-7s", status))
	case dwarf.Walking:
	}
	gap := " "
	if width >= r.width() { // there is room to spare
		gap = "  "
	}
	return theme.Spread(left, fmt.Sprintf("%*s%s%*d%s%s", positionWidth, w.At, gap, movesWidth, w.Moves, gap, status), width)
}

// details returns what there is to say under a dwarf's line.
func (w walker) details(look *theme.Theme, width int) []string {
	var details []string
	if w.Mouse != nil {
		details = w.mouseDetails(look, width)
	}
	if w.Note != "" {
		style := look.Muted
		if w.Err != nil {
			style = look.Error
		}
		details = append(details, paragraph(style, strings.TrimPrefix(w.Note, w.Name+": "), width)...)
	}
	return details
}

// rules tells how each dwarf walks.
func (r roster) rules(look *theme.Theme, width int) section {
	s := section{title: "Rules"}
	for i, w := range r.walkers {
		lead := r.badge(look, i, w.letter) + " "
		for _, line := range paragraph(look.Muted, w.about, width-2) {
			s.lines, lead = append(s.lines, lead+line), "  "
		}
	}
	return s
}
