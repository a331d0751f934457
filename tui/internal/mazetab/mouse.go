package mazetab

import (
	"fmt"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/dustin/go-humanize/english"

	"github.com/cubemaze/cubemaze/dwarf/mms"
	"github.com/cubemaze/cubemaze/tui/internal/dialog"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
)

// watchedMouse returns the mouse whose score and log are shown, and its place among the dwarves: the selected
// one, or else the next mouse. It returns nil if there is none.
func (w *watching) watchedMouse() (*mms.Mouse, int) {
	for offset := range w.entrants {
		i := (w.selected + offset) % len(w.entrants)
		if mouse := w.run.mouse(i); mouse != nil {
			return mouse, i
		}
	}
	return nil, 0
}

func (w *watching) resetMouse() {
	if mouse, i := w.watchedMouse(); mouse != nil {
		mouse.Reset()
		w.host.Notify(w.entrants[i].Name + " goes back to S when its program answers the reset")
	}
}

func (w *watching) showLog() {
	const lines = 1000
	if mouse, i := w.watchedMouse(); mouse != nil {
		w.host.Show(dialog.Log("Log of "+w.entrants[i].Name, strings.Join(mouse.Log(lines), "\n")))
	}
}

// mouseDetails tells where a mouse is as its program counts, with the text that it may be standing on, and its runs.
func (w walker) mouseDetails(look *theme.Theme, width int) []string {
	const runsShown = 4
	place := fmt.Sprintf("cell %d,%d facing %v", w.Mouse.Cell.X, w.Mouse.Cell.Y, w.Mouse.Heading)
	if text := w.Mark(w.At).Text; text != "" {
		place += " on " + text
	}
	if w.Mouse.ResetAsked {
		place += ", reset asked"
	}
	details := paragraph(look.Muted, place, width)
	if runs := w.Mouse.Runs; len(runs) > 0 {
		latest := strings.Trim(fmt.Sprint(runs[max(len(runs)-runsShown, 0):]), "[]")
		details = append(details, paragraph(look.Muted, "runs "+latest, width)...)
	}
	return details
}

// scoreSection shows a mouse's figures as mms does. Where rows are short, the score alone.
func scoreSection(look *theme.Theme, stats mms.Stats, width, rows int) section {
	const labelWidth = 9
	score := look.Strong.Render(strconv.FormatFloat(stats.Score, 'g', 6, 64))
	if !stats.Solved {
		score += look.Muted.Render(" without arriving")
	}
	s := section{title: "Score", note: "lower is better", lines: []string{score}}
	if stats.Crashes > 0 {
		s.note = look.Error.Render(english.Plural(stats.Crashes, "crash", "crashes"))
	}
	column := min((width-labelWidth)/3, 9)
	row := func(label string, cell func(mms.Tally) float64) string {
		cells := []string{look.Muted.Render(fmt.Sprintf("%-*s", labelWidth, label))}
		for _, tally := range []mms.Tally{stats.CurrentRun, stats.BestRun, stats.Total} {
			text := "-"
			if value := cell(tally); value >= 0 {
				text = strconv.FormatFloat(value, 'f', -1, 64)
			}
			cells = append(cells, fmt.Sprintf("%*s", column-1, theme.Shorten(text, column-1)))
		}
		return strings.Join(cells, " ")
	}
	table := []string{
		look.Muted.Render(fmt.Sprintf("%*s%*s%*s", labelWidth+column, "run", column, "best", column, "total")),
		row("distance", func(t mms.Tally) float64 { return float64(t.Distance) }),
		row("effective", func(t mms.Tally) float64 { return t.EffectiveDistance }),
		row("turns", func(t mms.Tally) float64 { return float64(t.Turns) }),
	}
	if s.height()+len(table) <= rows {
		s.lines = append(s.lines, table...)
	}
	return s
}

// logSection shows the end of a mouse's log. Long lines wrap, as the cause of an error stands last.
func logSection(mouse *mms.Mouse, name string, width, rows int) section {
	var lines []string
	for _, line := range mouse.Log(rows) {
		lines = append(lines, paragraph(lipgloss.NewStyle(), line, width)...)
	}
	shown := make([]string, rows)
	copy(shown, lines[max(len(lines)-rows, 0):])
	return section{title: "Log of " + name, note: "l: all", lines: shown}
}
