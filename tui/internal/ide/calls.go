package ide

import (
	"image"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/dustin/go-humanize/english"

	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/tui/internal/editor"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
	"github.com/cubemaze/cubemaze/tui/safe"
)

// viewCalls shows the running macros and, below them, the next line as it will run.
func (m *Model) viewCalls(th *theme.Theme, size image.Point) string {
	session := m.session
	if session.Done() {
		return th.Muted.Render(lipgloss.Wrap("The script has ended. p steps back, and "+m.options.Again+".", size.X, ""))
	}
	next := session.Next()
	value := ""
	switch {
	case session.Err() != nil:
		value = th.Error.Render(" failed")
	case next.Kind == rublan.ConditionLine && next.Holds:
		value = th.Good.Render(" true")
	case next.Kind == rublan.ConditionLine:
		value = th.Error.Render(" false")
	}
	line := wrapPrefix(next.Text, size.X-lipgloss.Width(value), max(size.Y/3, 1))
	for i, row := range line {
		line[i] = th.Strong.Render(row)
	}
	line[len(line)-1] = theme.Spread(line[len(line)-1], value, size.X)
	return strings.Join(append(callRows(th, session.InnerCalls(size.X*size.Y), size.X, size.Y-len(line)), line...), "\n")
}

// callRows gives each call a row where there is room, and else strings the innermost ones together.
// It returns exactly height rows.
func callRows(th *theme.Theme, calls []rublan.Call, width, height int) []string {
	const leastTreeRows = 4 // with fewer, the form would change at almost every step
	rows := make([]string, max(height, 0))
	if height < leastTreeRows || len(calls) > height {
		for i, row := range callTrail(calls, width, height) {
			rows[i] = th.Syntax.Macro.Render(row)
		}
		return rows
	}
	for depth, call := range calls {
		name := th.Syntax.Macro.Render(safePrefix(call.Macro, width))
		from := ""
		if depth > 0 {
			name = th.Muted.Render(strings.Repeat(" ", depth-1)+"└ ") + name
			from = " " + safe.Line(call.From.String())
		}
		row := name + " " + th.Syntax.Argument.Render(safePrefix(strings.Join(call.Args, " "), width))
		if lipgloss.Width(row+from) > width { // the call matters more than where it came from
			from = ""
		}
		rows[depth] = theme.Spread(row, th.Muted.Render(from), width)
	}
	return rows
}

// callTrail writes as many of the innermost calls as fit, and breaks rows only between calls.
func callTrail(calls []rublan.Call, width, height int) []string {
	const arrow = "› "
	var rows []string
	for first := len(calls) - 1; first >= 0 && height > 0; first-- {
		var trail []string
		for i, call := range calls[first:] {
			lead := arrow
			if i == 0 && first == 0 {
				lead = ""
			} else if i == 0 {
				lead = "… " + arrow
			}
			link := safePrefix(lead+call.String(), width)
			if last := len(trail) - 1; last >= 0 && lipgloss.Width(trail[last]+" "+link) <= width {
				trail[last] += " " + link
			} else {
				trail = append(trail, link)
			}
		}
		if len(trail) > height {
			break
		}
		rows = trail
	}
	return rows
}

// safePrefix returns as much of a user's text as a width holds.
func safePrefix(text string, width int) string { return theme.Shorten(safe.Line(text), width) }

// wrapPrefix returns as much of a user's text as some rows hold.
func wrapPrefix(text string, width, height int) []string {
	rows := strings.SplitN(lipgloss.Wrap(safePrefix(text, width*height), width, ""), "\n", height)
	last := len(rows) - 1
	rows[last] = theme.Shorten(strings.ReplaceAll(rows[last], "\n", " "), width)
	return rows
}

// viewErrors lists why the script cannot run.
func viewErrors(th *theme.Theme, diagnostics rublan.Diagnostics, own string, size image.Point) string {
	var rows []string
	for _, d := range diagnostics {
		if d.Warning || len(rows) == size.Y {
			continue
		}
		place := d.String()
		if d.File == own {
			place = "line " + strconv.Itoa(d.Line)
		}
		rows = append(rows, th.Error.Render(safe.Line(place))+" "+safePrefix(d.Reason, size.X*size.Y))
	}
	return lipgloss.Wrap(strings.Join(rows, "\n"), size.X, "")
}

// countProblems sums up the errors or, without any, the warnings.
func countProblems(th *theme.Theme, diagnostics rublan.Diagnostics) string {
	errors := 0
	for _, d := range diagnostics {
		if !d.Warning {
			errors++
		}
	}
	switch {
	case errors > 0:
		return th.Error.Render(english.Plural(errors, "error", ""))
	case len(diagnostics) > 0:
		return th.Warning.Render(english.Plural(len(diagnostics), "warning", ""))
	}
	return ""
}

// markerNote returns what stands beside the next line: the value of its condition.
func markerNote(next rublan.Line) editor.Note {
	switch {
	case next.Kind != rublan.ConditionLine:
		return editor.Note{}
	case next.Holds:
		return editor.Note{Text: "true", Tone: editor.Good}
	}
	return editor.Note{Text: "false", Tone: editor.Bad}
}
