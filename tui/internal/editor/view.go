package editor

import (
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
)

const (
	noteGap       = 2  // cells between a line and its note
	maxBannerRows = 6  // rows
	minNoteWidth  = 12 // cells; a note that is cut shorter would tell nothing
)

// View draws the editor in exactly its size.
func (m *Model) View(th *theme.Theme) string {
	w := m.viewport
	if m.textWidth() == 0 {
		return theme.Fit("", w.width, w.height)
	}
	rows := make([]string, w.height)
	segments := m.rowsInView()
	lastTop := m.lastTop()
	for y := range rows {
		rows[y] = spaces(w.width - 1)
		if y < len(segments) {
			rows[y] = m.drawRow(th, segments[y])
		}
		rows[y] += m.scrollBar(th, y, lastTop)
	}
	overlay, top := m.overlay(th)
	copy(rows[max(0, min(top, len(rows)-len(overlay))):], overlay)
	return strings.Join(rows, "\n")
}

// Cursor returns the terminal's cursor, counted from the view's top left, or nil if it is hidden.
func (m *Model) Cursor() *tea.Cursor {
	w := m.viewport
	x, y := m.cursorCell()
	switch {
	case m.prompt != nil:
		left, _ := m.promptViewport()
		x, y = m.prompt.labelWidth()+m.prompt.field.cursorColumn()-left, w.height-1
	case !m.focused || x < m.gutterWidth():
		return nil
	}
	if x >= w.width || y < 0 || y >= w.height {
		return nil
	}
	cursor := tea.NewCursor(x, y)
	cursor.Shape = tea.CursorBar
	return cursor
}

// cursorCell returns where the text's cursor is in the view. Its row is -1 if that is not in view.
func (m *Model) cursorCell() (x, y int) {
	at := m.text.Cursor()
	for y, p := range m.rowsInView() {
		if p.line == at.Line && (at.Byte < p.to || p.last) {
			return m.gutterWidth() + p.indent + columnOf(m.textOf(p), at.Byte-p.from) - m.viewport.left, y
		}
	}
	return 0, -1
}

// drawRow draws a segment of a line, with the line's gutter or note if that belongs to it.
func (m *Model) drawRow(th *theme.Theme, p segment) string {
	end := m.viewport.width - 1
	n := p.line
	var r rowBuilder
	if m.focused && n == m.text.Cursor().Line && m.text.Selection().Empty() || !m.focused && n+1 == m.annotations.marker {
		r.base = th.Highlight
	}
	if p.first {
		m.drawGutter(&r, th, n)
	}
	r.padTo(m.gutterWidth() + p.indent)
	note, style := m.noteOf(th, p)
	room := m.textWidth() - p.indent
	if note != "" {
		room -= lipgloss.Width(note) + noteGap
	}
	r.paint(th, m.textOf(p), m.spansOf(th, n).shifted(p.from), m.viewport.left, room)
	r.padTo(end - lipgloss.Width(note))
	r.write(&style, note)
	return r.String()
}

func (m *Model) drawGutter(r *rowBuilder, th *theme.Theme, n int) {
	switch condition, ok := m.text.Marks()[n]; {
	case condition != "":
		r.write(&th.Breakpoint, "◆")
	case ok:
		r.write(&th.Breakpoint, "●")
	}
	r.padTo(1)
	number := &th.LineNumber
	atCursor := n == m.text.Cursor().Line
	if atCursor {
		number = &th.Key
	}
	switch problem := m.annotations.problems[n+1]; {
	case n+1 == m.annotations.marker:
		r.write(&th.Marker, "▶")
	case problem != nil && problem.Warning:
		r.write(&th.Warning, "▲")
	case problem != nil:
		r.write(&th.Error, "✗")
	case atCursor && !m.focused:
		r.write(number, "›")
	}
	r.padTo(signsWidth)
	r.write(number, fmt.Sprintf("%*d ", m.numberWidth(), n+1))
}

// noteOf returns the note at the right of a line, cut to its room. The marker's note may cover the end of a long
// line unless the user is editing. A problem or a breakpoint's condition never covers it.
func (m *Model) noteOf(th *theme.Theme, p segment) (string, lipgloss.Style) {
	var text string
	style := th.Muted
	covers := 0
	n := p.line
	noted := n+1 == m.annotations.marker && m.annotations.note.Text != ""
	problem := m.annotations.problems[n+1]
	condition := m.text.Marks()[n]
	switch {
	case !p.last:
		return "", style
	case problem != nil && !problem.Warning, problem != nil && !noted:
		text = problem.Reason
		style = problemStyle(th, problem)
	case noted:
		text = m.annotations.note.Text
		style = m.annotations.note.Tone.style(th)
		if !m.focused {
			covers = m.textWidth() / 3
		}
	case condition != "":
		text = "stop if " + condition
	default:
		return "", style
	}
	room := max(m.roomBeside(p), covers)
	if note := shorten(text, m.textWidth()); room < min(minNoteWidth, lipgloss.Width(note)) {
		return "", style
	}
	return shorten(text, room), style
}

// roomBeside returns the cells that a segment leaves free for a note.
func (m *Model) roomBeside(p segment) int {
	line := m.textOf(p)
	right := m.viewport.left + m.textWidth() - p.indent
	return min(right-columnOf(line, byteAt(line, right)), m.textWidth()) - noteGap
}

func (t Tone) style(th *theme.Theme) lipgloss.Style {
	return [...]lipgloss.Style{Plain: th.Muted, Good: th.Good, Bad: th.Error}[t]
}

// scrollBar draws a row of the last column, whose thumb shows what part of the text is in view.
func (m *Model) scrollBar(th *theme.Theme, y, lastTop int) string {
	if lastTop == 0 {
		return " "
	}
	w := m.viewport
	length := max(1, w.height*(m.text.Len()-lastTop)/m.text.Len())
	start := min(w.top, lastTop) * (w.height - length) / lastTop
	if y < start || y >= start+length {
		return " "
	}
	return th.Border.Render("▕")
}

// overlay returns the rows that are drawn over the text, and the row where they start if the view is tall enough.
// They are the prompt, or else a notice, or else the problem of the cursor's line if that did not fit beside it.
func (m *Model) overlay(th *theme.Theme) (rows []string, top int) {
	n := m.text.Cursor().Line
	w := m.viewport
	problem := m.annotations.problems[n+1]
	segments := m.segments(n)
	switch {
	case m.prompt != nil:
		return []string{m.drawPrompt(th)}, w.height
	case m.annotations.notice != "":
		return m.banner(th, th.Warning, m.annotations.notice, w.margin()), w.height
	case m.focused && problem != nil && lipgloss.Width(shorten(problem.Reason, w.width)) > m.roomBeside(segments[len(segments)-1]):
		return m.problemBanner(th, problem)
	}
	return nil, 0
}

// problemBanner puts a problem below the cursor's line, or above it if more fits there. It should be seen whole,
// because its hint comes last.
func (m *Model) problemBanner(th *theme.Theme, problem *rublan.Error) (rows []string, top int) {
	w := m.viewport
	inView := m.rowsInView()
	atCursor := func(p segment) bool { return p.line == m.text.Cursor().Line }
	above := slices.IndexFunc(inView, atCursor)
	below := w.margin()
	if above >= 0 {
		below = max(below, w.height-above-len(m.segments(inView[above].line)))
	}
	within := func(height int) []string {
		return m.banner(th, problemStyle(th, problem), problem.Reason, min(height, maxBannerRows))
	}
	if rows := within(max(above, 0)); len(rows) > below {
		return rows, 0
	}
	return within(below), w.height
}

// banner wraps a message into so many rows at most.
func (m *Model) banner(th *theme.Theme, style lipgloss.Style, message string, height int) []string {
	width := m.viewport.width - 2
	if height == 0 {
		return nil
	}
	rows := strings.SplitN(ansi.Wrap(shorten(message, width*height), width, ""), "\n", height)
	for i, text := range rows {
		text = shorten(strings.ReplaceAll(text, "\n", " "), width)
		rows[i] = style.Inherit(th.Highlight).Render(theme.Fit(" "+text, m.viewport.width, 1))
	}
	return rows
}

func (p *prompt) labelWidth() int { return len(p.promptKind) + len(" :") + 1 }

// promptViewport returns the first cell of the answer that is in view, and how many are.
func (m *Model) promptViewport() (left, width int) {
	width = m.viewport.width - m.prompt.labelWidth() - len(m.prompt.status.Text) - noteGap
	return max(0, m.prompt.field.cursorColumn()+2-max(width, 2)), width
}

func (m *Model) drawPrompt(th *theme.Theme) string {
	p := m.prompt
	r := rowBuilder{base: th.Highlight}
	r.write(&th.Key, " "+string(p.promptKind)+": ")
	left, width := m.promptViewport()
	r.paint(th, p.field.Text(), spans{p.field.selectedSpan(th, 0)}, left, width)
	r.padTo(m.viewport.width - len(p.status.Text) - 1)
	r.write(new(p.status.Tone.style(th)), p.status.Text+" ")
	return theme.Fit(r.String(), m.viewport.width, 1)
}
