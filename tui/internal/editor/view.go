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
	noteGap      = 2  // cells between a line and its note
	tallestFault = 6  // rows
	shortestNote = 12 // cells; less of a note would tell nothing
)

// View draws the editor in exactly its size.
func (m *Model) View(look *theme.Theme) string {
	w := m.window
	if m.textWidth() == 0 {
		return theme.Fit("", w.width, w.height)
	}
	rows, pieces, lastTop := make([]string, w.height), m.rowsInView(), m.lastTop()
	for y := range rows {
		rows[y] = spaces(w.width - 1)
		if y < len(pieces) {
			rows[y] = m.drawRow(look, pieces[y])
		}
		rows[y] += m.scrollBar(look, y, lastTop)
	}
	overlay, top := m.overlay(look)
	copy(rows[max(0, min(top, len(rows)-len(overlay))):], overlay)
	return strings.Join(rows, "\n")
}

// Cursor returns the terminal's cursor, counted from the view's top left, or nil if it is hidden.
func (m *Model) Cursor() *tea.Cursor {
	w := m.window
	x, y := m.cursorCell()
	switch {
	case m.prompt != nil:
		left, _ := m.promptWindow()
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
			return m.gutterWidth() + p.indent + columnOf(m.textOf(p), at.Byte-p.from) - m.window.left, y
		}
	}
	return 0, -1
}

// drawRow draws a piece of a line, with the line's gutter or note if that belongs to it.
func (m *Model) drawRow(look *theme.Theme, p piece) string {
	end, n := m.window.width-1, p.line
	var r row
	if m.focused && n == m.text.Cursor().Line && m.text.Selection().Empty() || !m.focused && n+1 == m.remarks.marker {
		r.ground = look.Highlight
	}
	if p.first {
		m.drawGutter(&r, look, n)
	}
	r.padTo(m.gutterWidth() + p.indent)
	note, style := m.noteOf(look, p)
	room := m.textWidth() - p.indent
	if note != "" {
		room -= lipgloss.Width(note) + noteGap
	}
	r.paint(look, m.textOf(p), m.spansOf(look, n).shifted(p.from), m.window.left, room)
	r.padTo(end - lipgloss.Width(note))
	r.write(&style, note)
	return r.String()
}

func (m *Model) drawGutter(r *row, look *theme.Theme, n int) {
	switch condition, ok := m.text.Marks()[n]; {
	case condition != "":
		r.write(&look.Breakpoint, "◆")
	case ok:
		r.write(&look.Breakpoint, "●")
	}
	r.padTo(1)
	number, atCursor := &look.LineNumber, n == m.text.Cursor().Line
	if atCursor {
		number = &look.Key
	}
	switch problem := m.remarks.problems[n+1]; {
	case n+1 == m.remarks.marker:
		r.write(&look.Marker, "▶")
	case problem != nil && problem.Warning:
		r.write(&look.Warning, "▲")
	case problem != nil:
		r.write(&look.Error, "✗")
	case atCursor && !m.focused:
		r.write(number, "›")
	}
	r.padTo(signsWidth)
	r.write(number, fmt.Sprintf("%*d ", m.numberWidth(), n+1))
}

// noteOf returns what stands at the right of a line, cut to its room. The marker's note may cover the
// end of a long line unless that is being edited; a problem or a breakpoint's condition never does.
func (m *Model) noteOf(look *theme.Theme, p piece) (string, lipgloss.Style) {
	var text string
	style, covers, n := look.Muted, 0, p.line
	noted := n+1 == m.remarks.marker && m.remarks.note.Text != ""
	switch problem, condition := m.remarks.problems[n+1], m.text.Marks()[n]; {
	case !p.last:
		return "", style
	case problem != nil && !problem.Warning, problem != nil && !noted:
		text, style = problem.Reason, problemStyle(look, problem)
	case noted:
		text, style = m.remarks.note.Text, m.remarks.note.Tone.style(look)
		if !m.focused {
			covers = m.textWidth() / 3
		}
	case condition != "":
		text = "stop if " + condition
	default:
		return "", style
	}
	room := max(m.roomBeside(p), covers)
	if note := shorten(text, m.textWidth()); room < min(shortestNote, lipgloss.Width(note)) {
		return "", style
	}
	return shorten(text, room), style
}

// roomBeside returns the cells that a piece leaves free for a note.
func (m *Model) roomBeside(p piece) int {
	line, right := m.textOf(p), m.window.left+m.textWidth()-p.indent
	return min(right-columnOf(line, byteAt(line, right)), m.textWidth()) - noteGap
}

func (t Tone) style(look *theme.Theme) lipgloss.Style {
	return [...]lipgloss.Style{Plain: look.Muted, Good: look.Good, Bad: look.Error}[t]
}

// scrollBar draws a row of the last column, whose thumb shows what part of the text is in view.
func (m *Model) scrollBar(look *theme.Theme, y, lastTop int) string {
	if lastTop == 0 {
		return " "
	}
	w := m.window
	length := max(1, w.height*(m.text.Len()-lastTop)/m.text.Len())
	start := min(w.top, lastTop) * (w.height - length) / lastTop
	if y < start || y >= start+length {
		return " "
	}
	return look.Border.Render("▕")
}

// overlay returns the rows that lie over the text, and the row where they start if the view is tall enough. They are
// the prompt, or what there is to say about the cursor's line and did not fit beside it.
func (m *Model) overlay(look *theme.Theme) (rows []string, top int) {
	n, w := m.text.Cursor().Line, m.window
	problem, pieces := m.remarks.problems[n+1], m.pieces(n)
	switch {
	case m.prompt != nil:
		return []string{m.drawPrompt(look)}, w.height
	case m.remarks.notice != "":
		return m.banner(look, look.Warning, m.remarks.notice, w.margin()), w.height
	case m.focused && problem != nil && lipgloss.Width(shorten(problem.Reason, w.width)) > m.roomBeside(pieces[len(pieces)-1]):
		return m.explain(look, problem)
	}
	return nil, 0
}

// explain puts a problem below the cursor's line, or above if more of it fits there: its hint comes last.
func (m *Model) explain(look *theme.Theme, problem *rublan.Error) (rows []string, top int) {
	w, inView := m.window, m.rowsInView()
	atCursor := func(p piece) bool { return p.line == m.text.Cursor().Line }
	above, below := slices.IndexFunc(inView, atCursor), w.margin()
	if above >= 0 {
		below = max(below, w.height-above-len(m.pieces(inView[above].line)))
	}
	within := func(height int) []string {
		return m.banner(look, problemStyle(look, problem), problem.Reason, min(height, tallestFault))
	}
	if rows := within(max(above, 0)); len(rows) > below {
		return rows, 0
	}
	return within(below), w.height
}

// banner wraps a message into so many rows at most.
func (m *Model) banner(look *theme.Theme, style lipgloss.Style, message string, height int) []string {
	width := m.window.width - 2
	if height == 0 {
		return nil
	}
	rows := strings.SplitN(ansi.Wrap(shorten(message, width*height), width, ""), "\n", height)
	for i, text := range rows {
		text = shorten(strings.ReplaceAll(text, "\n", " "), width)
		rows[i] = style.Inherit(look.Highlight).Render(theme.Fit(" "+text, m.window.width, 1))
	}
	return rows
}

func (p *prompt) labelWidth() int { return len(p.question) + len(" :") + 1 }

// promptWindow returns the first cell of the answer that is in view, and how many are.
func (m *Model) promptWindow() (left, width int) {
	width = m.window.width - m.prompt.labelWidth() - len(m.prompt.status.Text) - noteGap
	return max(0, m.prompt.field.cursorColumn()+2-max(width, 2)), width
}

func (m *Model) drawPrompt(look *theme.Theme) string {
	p, r := m.prompt, row{ground: look.Highlight}
	r.write(&look.Key, " "+string(p.question)+": ")
	left, width := m.promptWindow()
	r.paint(look, p.field.Text(), spans{p.field.selectedSpan(look, 0)}, left, width)
	r.padTo(m.window.width - len(p.status.Text) - 1)
	r.write(new(p.status.Tone.style(look)), p.status.Text+" ")
	return theme.Fit(r.String(), m.window.width, 1)
}
