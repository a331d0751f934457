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
	if i, ok := r.rows[click.Y]; ok && i < len(r.Dwarves()) {
		r.Selected = i
		pane.Follow()
	}
}

// RosterWidth returns the columns that a section needs for the dwarves' lines, with its border.
func (r *Run) RosterWidth() int { return r.newRoster(nil, 0).neededWidth() }

// Roster returns a section with a line for each dwarf, its details below it, and at the end the outcome. Where the
// height does not allow that, the details go and the outcome comes first.
func (r *Run) Roster(th *theme.Theme, width, height int) sidebar.Section {
	if r.Err() != nil {
		r.rows = nil
		return sidebar.Section{Title: "Dwarves", Lines: sidebar.Paragraph(th.Error, r.Err().Error(), width)}
	}
	const indent = "   "
	list := r.newRoster(th, width)
	for i, d := range list.dwarves {
		list.addDwarf(i)
		for _, detail := range d.details(th, width-len(indent)) {
			list.Lines = append(list.Lines, indent+detail)
		}
	}
	var heading []string
	if outcome, ended := list.outcome(); ended {
		list.Lines = append(list.Lines, "", outcome)
		heading = []string{outcome}
	}
	if list.Height() > height {
		return r.BriefRoster(th, width, height, heading...)
	}
	r.rows = list.rows
	return list.Section
}

// BriefRoster returns a section with a heading and as many of the dwarves' lines as fit, the selected one among them.
func (r *Run) BriefRoster(th *theme.Theme, width, height int, heading ...string) sidebar.Section {
	list := r.newRoster(th, width)
	list.Lines = heading
	room := max(height-list.Height(), 1)
	for i := max(r.Selected+1-room, 0); i < len(list.dwarves) && list.Height() < height; i++ {
		list.addDwarf(i)
	}
	r.rows = list.rows
	return list.Section
}

// Rules returns a section that tells how each dwarf walks.
func (r *Run) Rules(th *theme.Theme, width int) sidebar.Section {
	const indent = "  "
	s := sidebar.Section{Title: "Rules"}
	for i, d := range r.Dwarves() {
		prefix := badge(th, i, d.letter) + " "
		for _, line := range sidebar.Paragraph(th.Muted, d.About, width-len(indent)) {
			s.Lines = append(s.Lines, prefix+line)
			prefix = indent
		}
	}
	return s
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

// outcome returns the line that tells how many have arrived, and reports whether all have stopped.
func (r *roster) outcome() (line string, ended bool) {
	end := dwarf.Snapshot{Done: true}
	for _, d := range r.dwarves {
		if !d.Done {
			return "", false
		}
		end.Dwarves = append(end.Dwarves, d.State)
	}
	style := r.theme.Good
	if end.Arrivals() < len(end.Dwarves) {
		style = r.theme.Error
	}
	return style.Bold(true).Render(end.Outcome()), true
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
	left := badge(r.theme, i, d.letter+cmp.Or(d.arrow(), " ")) + " " + name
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

// badge returns a text on the colour of the i-th dwarf.
func badge(th *theme.Theme, i int, text string) string {
	return lipgloss.NewStyle().Foreground(th.SeriesColour(i)).Reverse(!th.Colourless()).Render(text)
}

// details returns what there is to say under a dwarf's line.
func (d Dwarf) details(th *theme.Theme, width int) []string {
	var lines []string
	if d.Mouse != nil {
		lines = d.mouseDetails(th, width)
	}
	if d.Note == "" {
		return lines
	}
	style := th.Muted
	if d.Err != nil {
		style = th.Error
	}
	return append(lines, sidebar.Paragraph(style, strings.TrimPrefix(d.Note, d.Name+": "), width)...)
}
