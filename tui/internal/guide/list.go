package guide

import (
	"fmt"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/solution"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
	"github.com/cubemaze/cubemaze/tui/safe"
)

// list draws the rows of a solution under their stages' headings.
type list struct {
	*Guide

	theme *theme.Theme
	width int
}

// A line is one line of the list.
type line struct {
	text    string
	row     int  // the row that it belongs to
	heading bool // it is the heading of that row's stage
	current bool // it has the move to make
}

// view draws the present task with what is done above it and what is to come below. It lays out only what is in view.
func (l list) view(height int) string {
	rows := l.walk.Solution().Rows
	if len(rows) == 0 {
		return ""
	}
	first, end := l.walk.Task(min(l.row(), len(rows)-1))
	lines := l.taskLines(first, end)
	at := slices.IndexFunc(lines, func(l line) bool { return l.current })
	if at < 0 {
		at = len(lines) - 1
	}
	for end < len(rows) && len(lines)-at < height+max(l.scroll, 0) && !l.hidden {
		from := end
		_, end = l.walk.Task(from)
		lines = append(lines, l.taskLines(from, end)...)
	}
	for first > 0 && at < height+max(-l.scroll, 0) {
		to := first
		first, _ = l.walk.Task(to - 1)
		above := l.taskLines(first, to)
		lines = append(above, lines...)
		at += len(above)
	}
	within := func(top int) int { return max(min(top, len(lines)-height), 0) }
	usual := within(at - height/2)
	top := within(usual + l.scroll)
	l.scroll = top - usual // scrolling stops at the ends, which are only known here
	shown := make([]string, min(height, len(lines)-top))
	for i := range shown {
		shown[i] = lines[top+i].text
	}
	// The heading of the topmost rows stays in view.
	if next := lines[min(top+1, len(lines)-1)]; top != at && !next.heading && rows[next.row].Stage != "" {
		shown[0] = l.heading(next.row)
	}
	return strings.Join(shown, "\n")
}

// heading names a row's stage, and says which of how many it is. One that has to be done again keeps its number.
func (l list) heading(row int) string {
	rows := l.walk.Solution().Rows
	numbers := map[string]int{}
	for i := range rows {
		if startsStage(rows, i) && numbers[rows[i].Stage] == 0 {
			numbers[rows[i].Stage] = len(numbers) + 1
		}
	}
	var place string
	if len(numbers) > 1 {
		place = l.theme.Muted.Render(fmt.Sprintf(" %d of %d", numbers[rows[row].Stage], len(numbers)))
	}
	return theme.Spread(l.theme.Accent.Bold(true).Render(safe.Line(rows[row].Stage)), place, l.width)
}

// startsStage reports whether a row is the first of a stage that has a name.
func startsStage(rows []solution.Row, i int) bool {
	return rows[i].Stage != "" && (i == 0 || rows[i].Stage != rows[i-1].Stage)
}

// taskLines lays out one task. Once it is done, the rows of an aim fold into one.
func (l list) taskLines(first, end int) (lines []line) {
	rows := l.walk.Solution().Rows
	if startsStage(rows, first) {
		lines = append(lines, line{text: l.heading(first), row: first, heading: true})
		if note := l.notes[rows[first].Stage]; note != "" && (!l.hidden || end <= l.row()) {
			lines = append(lines, l.textLines(first, " ", note, l.theme.Muted)...)
		}
	}
	mark := "   "
	style := lipgloss.NewStyle()
	disclosed := withMoves
	switch {
	case end <= l.row():
		mark = l.theme.Good.Render(" ✓ ")
		style = l.theme.Muted
	case first <= l.row():
		mark = l.theme.Marker.Render(" ▶ ")
		style = l.theme.Strong
		disclosed = l.disclosed()
	}
	pieces := rows[first].Aim
	switch {
	case disclosed < withMoves:
		lines = append(lines, l.textLines(first, mark, aim(rows[first]), style)...)
		for row := first; row < end && disclosed == withReasons; row++ {
			if rows[row].Text != "" {
				lines = append(lines, l.textLines(row, "     ", rows[row].Text, l.theme.Accent)...)
			}
		}
		return lines
	case isBare(rows[first]) && end == first+1:
		return slices.Concat(lines, l.summaryLines(first), l.spelledOutLines(first))
	case pieces == "":
		return append(lines, l.rowLines(first, end, mark, rows[first].Text, style)...)
	case end <= l.row():
		return append(lines, l.rowLines(first, end, mark, pieces, style)...)
	}
	if rows[first].Text == "" {
		lines = append(lines, l.rowLines(first, first+1, mark, pieces, style)...)
		first++
	} else {
		lines = append(lines, l.textLines(first, mark, pieces, style)...)
	}
	for row := first; row < end; row++ {
		style := lipgloss.NewStyle()
		if row < l.row() {
			style = l.theme.Muted
		}
		lines = append(lines, l.rowLines(row, row+1, "     ", rows[row].Text, style)...)
	}
	return lines
}

// isBare reports whether a row is a solver's answer: a short run of moves, without a word.
func isBare(row solution.Row) bool {
	const mostMoves = 100
	return row.Stage == "" && row.Aim == "" && row.Text == "" && len(row.Moves) > 0 && len(row.Moves) <= mostMoves
}

// summaryLines writes a bare row as cubers do, and leaves a line free below it.
func (l list) summaryLines(row int) []line {
	lines := l.rowLines(row, row+1, "", "", lipgloss.NewStyle())
	for i := range lines {
		lines[i].current = false // that is the move's own line
	}
	return append(lines, line{row: row})
}

// spelledOutLines gives each move of a row a line, with its number and a few words.
func (l list) spelledOutLines(row int) (lines []line) {
	for i, move := range l.walk.Solution().Rows[row].Moves {
		number := l.walk.Before(row) + i
		mark := "   "
		moveStyle := l.theme.Syntax.Move
		style := lipgloss.NewStyle()
		switch {
		case number < l.walk.Done():
			mark = l.theme.Good.Render(" ✓ ")
			moveStyle = l.theme.Muted
			style = l.theme.Muted
		case number == l.walk.Done():
			mark = l.theme.Marker.Render(" ▶ ")
			style = l.theme.Strong
		}
		text := mark + l.theme.Muted.Render(fmt.Sprintf("%2d ", number+1)) + moveStyle.Render(fmt.Sprintf("%-4v", move)) + style.Render(inBrief(move))
		lines = append(lines, line{text: theme.Shorten(text, l.width), row: row, current: number == l.walk.Done()})
	}
	return lines
}

// inBrief says which face a move turns, and which way. It says nothing of any other layer.
func inBrief(move cube.Move) string {
	if !slices.Contains([]cube.Layer{cube.U, cube.D, cube.L, cube.R, cube.F, cube.B}, move.Layer) {
		return ""
	}
	ways := map[int32]string{1: ", clockwise", -1: ", anticlockwise", 2: ", twice", -2: ", twice anticlockwise"}
	return move.Layer.Face().Name() + ways[move.Quarters]
}

// textLines wraps a text. The first line starts with lead, and the others are indented as far.
func (l list) textLines(row int, lead, text string, style lipgloss.Style) (lines []line) {
	indent := lipgloss.Width(lead)
	for _, part := range theme.Wrap(safe.Line(text), l.width-indent) {
		lines = append(lines, line{text: lead + style.Render(part), row: row})
		lead = strings.Repeat(" ", indent)
	}
	return lines
}

// rowLines lays out a text and the moves of some rows, at the right: beside the text if there is room, or else below it.
// Moves without a text stand at the left.
func (l list) rowLines(first, end int, lead, text string, style lipgloss.Style) []line {
	var moves cube.Sequence
	for _, row := range l.walk.Solution().Rows[first:end] {
		moves = append(moves, row.Moves...)
	}
	indent := lipgloss.Width(lead)
	below := l.moveLines(moves, l.walk.Before(first), l.width-indent)
	if text == "" {
		for i := range below {
			below[i].text = lead + below[i].text
			lead = strings.Repeat(" ", indent)
		}
		return below
	}
	lines := l.textLines(first, lead, text, style)
	if last := &lines[len(lines)-1]; len(below) == 1 && lipgloss.Width(last.text+"  "+below[0].text) <= l.width {
		last.text = theme.Spread(last.text, below[0].text, l.width)
		last.current = below[0].current
		return lines
	}
	for i := range below {
		below[i].text = theme.Spread("", below[i].text, l.width)
	}
	return append(lines, below...)
}

// moveLines wraps moves. The first of them is the move with that number in the solution.
func (l list) moveLines(moves cube.Sequence, number, width int) (lines []line) {
	used := width
	for i, move := range moves {
		text := move.String()
		style := l.theme.Syntax.Move
		done := l.walk.Done()
		switch {
		case number+i < done:
			style = l.theme.Muted
		case number+i == done:
			style = l.theme.Selected.Bold(true)
		}
		used += 1 + len(text)
		if used > width {
			lines = append(lines, line{row: l.walk.RowOf(number + i)})
			used = len(text)
		} else {
			lines[len(lines)-1].text += " "
		}
		last := &lines[len(lines)-1]
		last.text += style.Render(text)
		last.current = last.current || number+i == done
	}
	return lines
}
