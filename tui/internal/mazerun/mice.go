package mazerun

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/dustin/go-humanize/english"

	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/dwarf/mms"
	"github.com/cubemaze/cubemaze/tui/internal/dialog"
	"github.com/cubemaze/cubemaze/tui/internal/sidebar"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
	"github.com/cubemaze/cubemaze/tui/safe"
)

// This file is about micromice, which are programs written for the mms simulator. It is not about the terminal's mouse.

// HasMice reports whether a mouse is among the entrants.
func (r *Run) HasMice() bool {
	return slices.ContainsFunc(r.Entrants, func(e dwarf.Entrant) bool { return e.Kind == dwarf.Mouse })
}

// mouse returns the i-th entrant as a mouse, or nil if it is none or the run is not ready.
func (r *Run) mouse(i int) *mms.Mouse {
	if !r.Ready() {
		return nil
	}
	mouse, _ := r.recording.simulation.Strategy(i).(*mms.Mouse)
	return mouse
}

// A Mouse is one of the run's mice.
type Mouse struct {
	program *mms.Mouse
	shown   Dwarf
	ranked  bool // the run's result has its score
	host    tab.Host
}

// WatchedMouse returns the mouse whose score and log are shown: the selected dwarf if that is one, or else the next
// mouse after it. It returns nil if there is none.
func (r *Run) WatchedMouse() *Mouse {
	for offset := range r.Entrants {
		i := (r.Selected + offset) % len(r.Entrants)
		if program := r.mouse(i); program != nil {
			dwarves := r.Dwarves()
			return &Mouse{program: program, shown: dwarves[i], ranked: isContest(dwarves) && !r.Live(), host: r.host}
		}
	}
	return nil
}

// Reset asks the mouse to go back to S, as the reset button of mms does.
func (m *Mouse) Reset() {
	m.program.Reset()
	m.host.Notify(m.shown.Name + " goes back to S when its program answers the reset")
}

// ShowLog opens the mouse's log in a dialog.
func (m *Mouse) ShowLog() {
	const mostLines = 1000
	m.host.Show(dialog.Log("Log of "+m.shown.Name, strings.Join(m.program.Log(mostLines), "\n")))
}

// Log returns a section with the last rows of the mouse's log, if it has written any. Long lines wrap, since the cause
// of an error stands last.
func (m *Mouse) Log(width, rows int) sidebar.Section {
	var lines []string
	for _, line := range m.program.Log(rows) {
		lines = append(lines, theme.Paragraph(lipgloss.NewStyle(), line, width)...)
	}
	if len(lines) == 0 {
		return sidebar.Section{}
	}
	shown := make([]string, rows)
	copy(shown, lines[max(len(lines)-rows, 0):])
	return sidebar.Section{Title: "Log of " + m.shown.Name, Lines: shown}
}

// Score returns a section with the mouse's figures, as mms shows them. Where the height is short it has only the score.
func (m *Mouse) Score(th *theme.Theme, width, height int) sidebar.Section {
	stats := m.shown.Mouse.Stats
	score := th.Strong.Render(formatScore(stats.Score))
	if !stats.Solved {
		score += th.Muted.Render(" without arriving")
	}
	s := sidebar.Section{Title: "Score of " + m.shown.Name, Note: "lower is better", Lines: []string{score}}
	if stats.Crashes > 0 {
		s.Note = th.Error.Render(english.Plural(stats.Crashes, "crash", "crashes"))
	}
	if table := statsTable(th, stats, width); s.Height()+len(table) <= height {
		s.Lines = append(s.Lines, table...)
	} else if m.ranked && stats.Crashes == 0 { // there is nothing to add
		return sidebar.Section{}
	}
	return s
}

func formatScore(score float64) string { return strconv.FormatFloat(score, 'g', 6, 64) }

// isContest reports whether several mice run, and nobody else.
func isContest(dwarves []Dwarf) bool {
	return len(dwarves) > 1 && !slices.ContainsFunc(dwarves, func(d Dwarf) bool { return d.Mouse == nil })
}

// scores returns the mice's scores as bars, the best first. Their moves until F would tell only how they explore.
func (r *roster) scores() sidebar.Section {
	const scoreWidth = len("2000.00")
	score := func(i int) float64 { return r.dwarves[i].Mouse.Stats.Score }
	order := ranking(r.dwarves)
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(score(a), score(b)) })
	worst := 1.0
	for i, d := range r.dwarves {
		if d.Mouse.Stats.Solved {
			worst = max(worst, score(i))
		}
	}
	barWidth := float64(max(r.width-r.nameWidth-scoreWidth-2, 1))
	s := sidebar.Section{Title: "Scores", Note: "lower is better", Focused: true}
	for _, i := range order {
		bar := r.theme.Error.Render("did not arrive")
		if r.dwarves[i].Mouse.Stats.Solved {
			bar = lipgloss.NewStyle().Foreground(r.theme.SeriesColour(i)).Render(strings.Repeat("━", max(int(score(i)/worst*barWidth), 1)))
		}
		name := theme.Fit(safe.Line(r.dwarves[i].Name), r.nameWidth, 1)
		s.Lines = append(s.Lines, theme.Spread(name+" "+bar, formatScore(score(i)), r.width))
	}
	return s
}

func statsTable(th *theme.Theme, stats mms.Stats, width int) []string {
	const (
		labelWidth   = 9
		widestColumn = 9
	)
	column := min((width-labelWidth)/3, widestColumn)
	row := func(label string, figure func(mms.Tally) float64) string {
		cells := []string{th.Muted.Render(fmt.Sprintf("%-*s", labelWidth, label))}
		for _, tally := range []mms.Tally{stats.CurrentRun, stats.BestRun, stats.Total} {
			text := "-"
			if value := figure(tally); value >= 0 {
				text = strconv.FormatFloat(value, 'f', -1, 64)
			}
			cells = append(cells, fmt.Sprintf("%*s", column-1, theme.Shorten(text, column-1)))
		}
		return strings.Join(cells, " ")
	}
	return []string{
		th.Muted.Render(fmt.Sprintf("%*s%*s%*s", labelWidth+column, "run", column, "best", column, "total")),
		row("distance", func(t mms.Tally) float64 { return float64(t.Distance) }),
		row("effective", func(t mms.Tally) float64 { return t.EffectiveDistance }),
		row("turns", func(t mms.Tally) float64 { return float64(t.Turns) }),
	}
}

// mouseDetails tells where a mouse is in its program's own coordinates, the text that it is covering, and its last runs.
func (d Dwarf) mouseDetails(th *theme.Theme, width int) []string {
	const runsShown = 4
	place := fmt.Sprintf("cell %d,%d facing %v", d.Mouse.Cell.X, d.Mouse.Cell.Y, d.Mouse.Heading)
	if text := d.Mark(d.At).Text; text != "" {
		place += " on " + text
	}
	if d.Mouse.ResetAsked {
		place += ", reset asked"
	}
	lines := theme.Paragraph(th.Muted, place, width)
	if runs := d.Mouse.Runs; len(runs) > 0 {
		latest := strings.Trim(fmt.Sprint(runs[max(len(runs)-runsShown, 0):]), "[]")
		lines = append(lines, theme.Paragraph(th.Muted, "runs "+latest, width)...)
	}
	return lines
}
