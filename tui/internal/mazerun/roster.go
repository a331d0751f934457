package mazerun

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/tui/internal/mazepane"
	"github.com/cubemaze/cubemaze/tui/internal/mazerun/replay"
	"github.com/cubemaze/cubemaze/tui/internal/sidebar"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
	"github.com/cubemaze/cubemaze/tui/safe"
)

// A Dwarf is a dwarf as it is shown at one tick.
type Dwarf struct {
	replay.Figure
	Traces        // nil until its run is ready
	About  string // its rule, in a few words

	letter string        // stands for it in the maze
	wait   time.Duration // until it appears
}

// Traces are where a dwarf has been, and what it knows.
type Traces interface {
	Visits(maze.Point) int
	Mark(maze.Point) dwarf.Mark
	KnowsWalls() bool
}

// arrow returns the sign for the way that the dwarf faces, or "" if it has none.
func (d Dwarf) arrow() string {
	if !d.Faces || d.Status == dwarf.Waiting {
		return ""
	}
	return [...]string{"▲", "◥", "►", "◢", "▼", "◣", "◄", "◤"}[d.Heading]
}

// direction returns the way that the dwarf faces, unless it has none or that is diagonal.
func (d Dwarf) direction() (maze.Direction, bool) {
	for _, direction := range maze.Directions() {
		if d.Faces && d.Heading == dwarf.HeadingOf(direction) {
			return direction, true
		}
	}
	return 0, false
}

// Dwarves returns the entrants at the tick that is shown, and then the lead. Until the run is ready, the entrants
// are all waiting.
func (r *Run) Dwarves() []Dwarf {
	dwarves := make([]Dwarf, len(r.Entrants))
	for i, entrant := range r.Entrants {
		d := &dwarves[i]
		d.Name = entrant.Name
		d.About = entrant.About
		d.At = r.maze.Start()
		d.wait = time.Duration(entrant.Spawn-r.Tick()) * r.Interval()
		if tape := r.recording.tape; tape != nil {
			d.Figure = tape.Board(i).Figure
			d.Traces = tape.Board(i)
			if mouse := r.mouse(i); mouse != nil && tape.Ahead() == 0 {
				d.CatchUp(mouse)
			}
		}
	}
	if r.Lead != nil {
		dwarves = append(dwarves, r.Lead())
	}
	assignLetters(dwarves)
	return dwarves
}

// assignLetters gives each dwarf a letter that no other has, and that is neither S nor F. It is the dwarf's initial
// if that is free, or else M for a mouse, or else another letter of its name, or else any.
func assignLetters(dwarves []Dwarf) {
	taken := "SF"
	isFree := func(r rune) bool { return r >= 'A' && r <= 'Z' && !strings.ContainsRune(taken, r) }
	offer := func(d *Dwarf, letters string) {
		if i := strings.IndexFunc(letters, isFree); i >= 0 && d.letter == "" {
			d.letter = letters[i : i+1]
			taken += d.letter
		}
	}
	for i, d := range dwarves {
		offer(&dwarves[i], strings.ToUpper(d.Name[:min(len(d.Name), 1)]))
	}
	for i := range dwarves {
		d := &dwarves[i]
		if d.Mouse != nil {
			offer(d, "M")
		}
		offer(d, strings.ToUpper(d.Name)+"ABCDEGHIJKLMNOPQRTUVWXYZ")
		d.letter = cmp.Or(d.letter, "@")
	}
}

// SelectOwn selects the lead, or else the first dwarf that is the user's own, or else the first.
func (r *Run) SelectOwn() {
	if r.Lead != nil {
		r.Selected = len(r.Entrants)
		return
	}
	r.Selected = max(slices.IndexFunc(r.Entrants, func(e dwarf.Entrant) bool { return e.Kind != dwarf.BuiltIn }), 0)
}

// HandleMouse takes a mouse event of a pane that shows the run, with the roster at the top of its side. A click on
// a dwarf's line selects and follows that dwarf, and the pane gets the rest.
func (r *Run) HandleMouse(pane *mazepane.Pane, msg tea.MouseMsg) {
	pane.HandleMouse(msg)
	click, isClick := msg.(tea.MouseClickMsg)
	if !isClick || click.Button != tea.MouseLeft || !image.Pt(click.X, click.Y).In(pane.Side()) {
		return
	}
	at := image.Pt(click.X, click.Y).Sub(pane.Side().Min)
	if i, ok := r.rows[at.Y]; ok && at.X < r.rosterWidth && i < len(r.Dwarves()) {
		r.Selected = i
		pane.Follow()
	}
}

// RosterWidth returns the columns that a section needs for the dwarves' lines, with its border.
func (r *Run) RosterWidth() int { return r.newRoster(nil, 0).neededWidth() }

// A verbosity is how much a roster says of each dwarf, beyond its line.
type verbosity uint8

const (
	withDetails verbosity = iota // a mouse's cell, and what a dwarf has to say
	withRules                    // and how it walks
	withSpace                    // and an empty line before the next
)

// Roster returns a section with a line for each dwarf and, as far as the height allows, its rule and its details.
func (r *Run) Roster(th *theme.Theme, width, height int) sidebar.Section {
	for _, level := range []verbosity{withSpace, withRules, withDetails} {
		list := r.newRoster(th, width)
		for i := range list.dwarves {
			list.describeDwarf(i, level)
		}
		if list.Height() <= height {
			return r.drawn(list)
		}
	}
	return r.BriefRoster(th, width, height)
}

// BriefRoster returns a section with a heading and as many of the dwarves' lines as fit, the selected one among them.
func (r *Run) BriefRoster(th *theme.Theme, width, height int, heading ...string) sidebar.Section {
	list := r.newRoster(th, width)
	list.Lines = heading
	room := max(height-sidebar.BorderRows-len(heading), 1)
	first := max(r.Selected+1-room, 0)
	for i := first; i < min(first+room, len(list.dwarves)); i++ {
		list.addDwarf(i)
	}
	return r.drawn(list)
}

// drawn remembers where a roster has its dwarves, for clicks.
func (r *Run) drawn(list *roster) sidebar.Section {
	r.rows = list.rows
	r.rosterWidth = list.width
	return list.Section
}

// A roster is the section of the dwarves' lines while it is being filled.
type roster struct {
	sidebar.Section
	theme    *theme.Theme
	width    int
	dwarves  []Dwarf
	selected int
	rows     map[int]int // the dwarf on each row, where the top border is row 0

	nameWidth, positionWidth, movesWidth int
}

func (r *Run) newRoster(th *theme.Theme, width int) *roster {
	const longestName = 16
	farthest := maze.Point{X: r.maze.Width() - 1, Y: r.maze.Height() - 1}
	list := &roster{
		Section: sidebar.Section{Title: "Dwarves", Note: "x,y · moves"},
		theme:   th, width: width, dwarves: r.Dwarves(), selected: r.Selected, rows: map[int]int{},
		positionWidth: len(farthest.String()),
		movesWidth:    max(len(strconv.Itoa(r.maze.Width()*r.maze.Height())), 3),
	}
	for _, d := range list.dwarves {
		list.nameWidth = max(list.nameWidth, min(lipgloss.Width(safe.Line(d.Name)), longestName))
	}
	return list
}

func (r *roster) neededWidth() int {
	const least = 34
	return max(len("| L> ")+r.nameWidth+1+r.positionWidth+1+r.movesWidth+len(" walking |"), least)
}

// rulesInLine reports whether the dwarves' lines are wide enough to hold their rules too.
func (r *roster) rulesInLine() bool {
	const ruleWidth = 24
	return r.width >= r.neededWidth()+ruleWidth
}

// describeDwarf adds a dwarf's line, and what a verbosity puts below it.
func (r *roster) describeDwarf(i int, level verbosity) {
	const indent = "   "
	if level >= withSpace && i > 0 {
		r.Lines = append(r.Lines, "")
	}
	r.addDwarf(i)
	d := r.dwarves[i]
	width := r.width - len(indent)
	var below []string
	if level >= withRules && !r.rulesInLine() && d.About != "" {
		below = theme.Paragraph(r.theme.Muted, d.rule(), width)
	}
	for _, line := range append(below, d.details(r.theme, width)...) {
		r.Lines = append(r.Lines, indent+line)
		r.rows[len(r.Lines)] = i
	}
}

func (r *roster) addDwarf(i int) {
	r.Lines = append(r.Lines, r.line(i))
	r.rows[len(r.Lines)] = i
	if i == r.selected && len(r.dwarves) > 1 {
		r.Pointer = len(r.Lines)
	}
}

func (r *roster) line(i int) string {
	d := r.dwarves[i]
	name := r.theme.Strong.Bold(i == r.selected).Render(theme.Shorten(safe.Line(d.Name), r.nameWidth))
	left := d.badge(r.theme, i) + " " + theme.Fit(name, r.nameWidth, 1)
	if r.rulesInLine() {
		left += "  " + r.theme.Muted.Render(safe.Line(d.rule()))
	}
	status := d.Status.String()
	switch d.Status {
	case dwarf.Waiting:
		seconds := (d.wait + time.Second - 1) / time.Second
		return theme.Spread(left, r.theme.Muted.Render(fmt.Sprintf("%s %2ds", status, seconds)), r.width)
	case dwarf.Arrived:
		status = r.theme.Good.Render(status)
	case dwarf.Circling, dwarf.Failed:
		status = r.theme.Error.Render(fmt.Sprintf("%-7s", status))
	case dwarf.Walking:
	}
	gap := " "
	if r.width >= r.neededWidth() { // there is room to spare
		gap = "  "
	}
	position := fmt.Sprintf("%*s", r.positionWidth, d.At)
	moves := fmt.Sprintf("%*d", r.movesWidth, d.Moves)
	return theme.Spread(left, position+gap+moves+gap+status, r.width)
}

// badge returns the letter of the i-th dwarf on its colour, and its heading. That changes at most ticks, and colours
// would cost more bytes than the arrow itself.
func (d Dwarf) badge(th *theme.Theme, i int) string {
	colours := lipgloss.NewStyle().Foreground(th.SeriesColour(i)).Reverse(!th.Colourless())
	return colours.Render(d.letter) + cmp.Or(d.arrow(), " ")
}

// rule says how the dwarf walks now.
func (d Dwarf) rule() string {
	if d.Rescued {
		return "circled, and now uses chalk"
	}
	return d.About
}

// details returns what there is to say under a dwarf's line.
func (d Dwarf) details(th *theme.Theme, width int) []string {
	var lines []string
	if d.Mouse != nil {
		lines = d.mouseDetails(th, width)
	}
	if d.Note == "" || d.circled() { // the run tells of circling in its own words
		return lines
	}
	style := th.Muted
	if d.Err != nil {
		style = th.Error
	}
	return append(lines, theme.Paragraph(style, strings.TrimPrefix(d.Note, d.Name+": "), width)...)
}
