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
	"github.com/cubemaze/cubemaze/tui/internal/sidebar"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
	"github.com/cubemaze/cubemaze/tui/safe"
)

// This file tells what has come of a run: who went in a circle, and at the end who arrived in how many moves.

// circled reports whether the dwarf has found that it goes in a circle.
func (d Dwarf) circled() bool { return d.Rescued || d.Status == dwarf.Circling }

// circling tells which dwarves have gone in a circle, or returns "".
func (r *Run) circling() string {
	var rescued, stopped []string
	for _, d := range r.Dwarves() {
		switch {
		case d.Rescued:
			rescued = append(rescued, d.Name)
		case d.circled():
			stopped = append(stopped, d.Name)
		}
	}
	names := func(all []string) string {
		slices.Sort(all)
		return english.WordSeries(slices.Compact(all), "and")
	}
	var sentences []string
	if len(rescued) > 0 {
		const rescue = " went in a circle: the wall does not lead to F. Chalk marks show the way on."
		sentences = append(sentences, names(rescued)+rescue)
	}
	if len(stopped) > 0 {
		sentences = append(sentences, names(stopped)+" went in a circle and stopped.")
	}
	return strings.Join(sentences, " ")
}

// Circling returns a section that tells who has gone in a circle. It has no lines if nobody has.
func (r *Run) Circling(th *theme.Theme, width int) sidebar.Section {
	s := sidebar.Section{Title: "In a circle"}
	if text := r.circling(); text != "" {
		s.Lines = theme.Paragraph(th.Warning, text, width)
	}
	return s
}

// outcome tells how many have arrived, and reports whether the run is over.
func (r *Run) outcome() (text string, over bool) {
	if !r.Ready() || r.Live() {
		return "", false
	}
	return dwarf.Snapshot{Dwarves: r.recording.tape.States()}.Outcome(), true
}

// News returns in one line what the sections [Run.Result] and [Run.Circling] have to tell, or "".
func (r *Run) News() string {
	outcome, over := r.outcome()
	if !over {
		return r.circling()
	}
	dwarves := r.Dwarves()
	var results []string
	for _, i := range ranking(dwarves) {
		result := dwarves[i].Status.String()
		if dwarves[i].Status == dwarf.Arrived {
			result = strconv.Itoa(dwarves[i].Moves)
		}
		results = append(results, dwarves[i].Name+" "+result)
	}
	_, shortest := r.Shortest()
	return fmt.Sprintf("%s. Moves: %s. The shortest way has %d.", outcome, strings.Join(results, ", "), shortest)
}

// ranking returns the dwarves' indexes: those that arrived by their moves, and then the others.
func ranking(dwarves []Dwarf) []int {
	var arrived, others []int
	for i, d := range dwarves {
		if d.Status == dwarf.Arrived {
			arrived = append(arrived, i)
		} else {
			others = append(others, i)
		}
	}
	slices.SortStableFunc(arrived, func(a, b int) int { return cmp.Compare(dwarves[a].Moves, dwarves[b].Moves) })
	return append(arrived, others...)
}

// Result returns a section with each dwarf's moves as a bar, below that of the shortest way, or with the scores if
// all are mice. It has no lines before the run is over.
func (r *Run) Result(th *theme.Theme, width int) sidebar.Section {
	const wayLabel = "shortest"
	outcome, over := r.outcome()
	if !over {
		return sidebar.Section{}
	}
	list := r.newRoster(th, width)
	if isContest(list.dwarves) {
		return list.scores()
	}
	_, shortest := r.Shortest()
	most := max(shortest, 1)
	for _, d := range list.dwarves {
		if d.Status == dwarf.Arrived {
			most = max(most, d.Moves)
		}
	}
	times := func(moves int) string { return fmt.Sprintf("%.1f×", float64(moves)/float64(max(shortest, 1))) }
	nameWidth := max(list.nameWidth, len(wayLabel))
	movesWidth := len(strconv.Itoa(most))
	noteWidth := max(lipgloss.Width(times(most)), len("moves"))
	barWidth := max(width-nameWidth-movesWidth-noteWidth-3, 1)
	label := func(name string) string { return theme.Fit(safe.Line(name), nameWidth, 1) + " " }
	line := func(name string, style lipgloss.Style, moves int, note string) string {
		bar := style.Render(strings.Repeat("━", max(moves*barWidth/most, 1)))
		figures := fmt.Sprintf("%d %s", moves, th.Muted.Render(fmt.Sprintf("%*s", noteWidth, note)))
		return theme.Spread(label(name)+bar, figures, width)
	}

	s := sidebar.Section{Title: outcome, Focused: true, Lines: []string{line(wayLabel, th.Good, shortest, "moves")}}
	for _, i := range ranking(list.dwarves) {
		d := list.dwarves[i]
		if d.Status == dwarf.Arrived {
			s.Lines = append(s.Lines, line(d.Name, lipgloss.NewStyle().Foreground(th.SeriesColour(i)), d.Moves, times(d.Moves)))
		} else {
			s.Lines = append(s.Lines, label(d.Name)+th.Error.Render("did not arrive"))
		}
	}
	return s
}
