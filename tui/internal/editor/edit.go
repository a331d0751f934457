package editor

import (
	"slices"
	"strings"

	"github.com/cubemaze/cubemaze/rublan/editing"
	"github.com/cubemaze/cubemaze/tui/internal/editor/buffer"
)

// This file has the commands that change the text.

// indentUnit is one level of indentation, as formatting writes it.
const indentUnit = "  "

// insert puts text in place of the selection.
func (m *Model) insert(kind buffer.Kind, text string) {
	from, to := m.text.Selection().Range()
	m.text.Edit(kind, from, to, text)
}

// typeText inserts what a key wrote. The letter that completes a keyword such as ENDIF also takes
// its line back to the level of its block.
func (m *Model) typeText(text string) {
	m.insert(buffer.Typing, text)
	p := m.text.Cursor()
	line := m.text.Line(p.Line)
	above := m.textAbove(p.Line)
	if p.Byte < len(line) || len(strings.Fields(line)) != 1 {
		return
	}
	if indent := editing.Indent(above, line); indent != editing.Indent(above, "") {
		m.text.Edit(buffer.Typing, buffer.Pos{Line: p.Line}, p, indent+strings.TrimPrefix(line, buffer.Indentation(line)))
	}
}

// textAbove returns the nearest line above that is not blank.
func (m *Model) textAbove(line int) string {
	for line--; line >= 0; line-- {
		if text := m.text.Line(line); !isBlank(text) {
			return text
		}
	}
	return ""
}

func isBlank(text string) bool { return strings.TrimSpace(text) == "" }

// breakLine starts a new line at the level that its block asks for.
func (m *Model) breakLine() {
	from, to := m.text.Selection().Range()
	above := m.text.Line(from.Line)[:from.Byte]
	rest := m.text.Line(to.Line)[to.Byte:]
	indent := editing.Indent(above, rest)
	if isBlank(above) { // the line moves down as it is, and leaves no spaces behind
		from.Byte = 0
		indent = above
	} else {
		to.Byte += len(buffer.Indentation(rest))
	}
	m.text.Edit(buffer.Separate, from, to, "\n"+indent)
}

// erase deletes the selection, or else as far as a motion goes.
func (m *Model) erase(extent motion) {
	s := m.text.Selection()
	kind := buffer.Separate
	if s.Empty() {
		s.Cursor = extent(m, s.Cursor)
		kind = buffer.Erasing
	}
	from, to := s.Range()
	m.text.Edit(kind, from, to, "")
}

func (m *Model) eraseLeft()      { m.erase((*Model).indentLeft) }
func (m *Model) eraseRight()     { m.erase((*Model).right) }
func (m *Model) eraseWordLeft()  { m.erase((*Model).wordLeft) }
func (m *Model) eraseWordRight() { m.erase((*Model).wordRight) }
func (m *Model) undo()           { m.text.Undo() }
func (m *Model) redo()           { m.text.Redo() }

// indentLeft is the motion left, but within indentation it goes a whole level at a time.
func (m *Model) indentLeft(p buffer.Pos) buffer.Pos {
	if before := m.text.Line(p.Line)[:p.Byte]; before != "" && strings.Trim(before, " ") == "" {
		p.Byte -= (p.Byte-1)%len(indentUnit) + 1
		return p
	}
	return m.left(p)
}

// selectedLines returns a copy of the whole lines that the selection touches, and the number of the first.
// The commands from here on work on those.
func (m *Model) selectedLines() (first int, lines []string) {
	first, last := m.text.Selection().Lines()
	for n := first; n <= last; n++ {
		lines = append(lines, m.text.Line(n))
	}
	return first, lines
}

func (m *Model) replaceLines(first, count int, lines []string, then buffer.Selection) {
	m.text.EditAndSelect(buffer.Separate, buffer.Pos{Line: first}, m.text.LineEnd(first+count-1), strings.Join(lines, "\n"), then)
}

// rewriteStarts changes how each selected line starts. The selection stays on the same characters.
func (m *Model) rewriteStarts(rewrite func(line string) string) {
	first, lines := m.selectedLines()
	for i, line := range lines {
		if !isBlank(line) || len(lines) == 1 {
			lines[i] = rewrite(line)
		}
	}
	s := m.text.Selection()
	follow := func(p buffer.Pos) buffer.Pos {
		if i := p.Line - first; i < len(lines) && (p.Byte > 0 || s.Empty()) {
			p.Byte += len(lines[i]) - len(m.text.Line(p.Line))
		}
		return p
	}
	m.replaceLines(first, len(lines), lines, buffer.Selection{Anchor: follow(s.Anchor), Cursor: follow(s.Cursor)})
}

func (m *Model) indent() {
	m.rewriteStarts(func(line string) string {
		if strings.HasPrefix(line, "\t") {
			return "\t" + line
		}
		return indentUnit + line
	})
}

func (m *Model) outdent() {
	m.rewriteStarts(func(line string) string {
		if rest, ok := strings.CutPrefix(line, indentUnit); ok {
			return rest
		}
		return line[len(buffer.Character(buffer.Indentation(line))):]
	})
}

// toggleComment takes the comment signs off if every line has one, and else puts them on in a column.
func (m *Model) toggleComment() {
	_, lines := m.selectedLines()
	lines = slices.DeleteFunc(lines, isBlank)
	isCode := func(line string) bool { return !strings.HasPrefix(strings.TrimSpace(line), "#") }
	if len(lines) > 0 && !slices.ContainsFunc(lines, isCode) {
		m.rewriteStarts(func(line string) string {
			indent, comment, _ := strings.Cut(line, "#")
			return indent + strings.TrimPrefix(comment, " ")
		})
		return
	}
	shared := buffer.Indentation(m.text.Line(m.text.Cursor().Line))
	if len(lines) > 0 {
		shared = sharedIndentation(lines)
	}
	m.rewriteStarts(func(line string) string { return shared + "# " + line[len(shared):] })
}

func sharedIndentation(lines []string) string {
	shared := buffer.Indentation(lines[0])
	for _, line := range lines {
		for !strings.HasPrefix(line, shared) {
			shared = buffer.Indentation(shared[:len(shared)-1]) // which also drops what is left of a rune
		}
	}
	return shared
}

func (m *Model) duplicateLines() {
	first, lines := m.selectedLines()
	m.replaceLines(first, len(lines), slices.Repeat(lines, 2), m.selectionMovedBy(len(lines)))
}

func (m *Model) deleteLines() {
	first, last := m.text.Selection().Lines()
	from, to := buffer.Pos{Line: first}, m.text.Clamp(buffer.Pos{Line: last + 1})
	if to.Line == last { // the last line has no end of its own to take along
		from = m.text.Left(from)
	}
	m.text.Edit(buffer.Separate, from, to, "")
}

func (m *Model) moveLinesUp() {
	if first, lines := m.selectedLines(); first > 0 {
		m.replaceLines(first-1, len(lines)+1, append(lines, m.text.Line(first-1)), m.selectionMovedBy(-1))
	}
}

func (m *Model) moveLinesDown() {
	if first, lines := m.selectedLines(); first+len(lines) < m.text.Len() {
		below := m.text.Line(first + len(lines))
		m.replaceLines(first, len(lines)+1, slices.Insert(lines, 0, below), m.selectionMovedBy(1))
	}
}

func (m *Model) selectionMovedBy(lines int) buffer.Selection {
	s := m.text.Selection()
	s.Anchor.Line += lines
	s.Cursor.Line += lines
	return s
}
