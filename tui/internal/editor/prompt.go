package editor

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/tui/internal/editor/buffer"
)

// promptKind says what a prompt asks for. Its value is the label.
type promptKind string

const (
	finding   promptKind = "Find"
	replacing promptKind = "Replace with"
	goingTo   promptKind = "Go to line"
)

// A prompt is an input field in the view's last row. The cursor in the text previews the answer as it is typed.
type prompt struct {
	promptKind promptKind
	field      *Model           // an editor of one line
	origin     buffer.Selection // the selection from before it opened
	status     Note             // shown at the right, such as "2 of 5"
}

func (m *Model) isPrompting(q promptKind) bool { return m.prompt != nil && m.prompt.promptKind == q }

// openPrompt takes the focus, because the answer needs every key.
func (m *Model) openPrompt(q promptKind, answer string) {
	if !m.focused {
		m.Focus()
	}
	field := New(answer)
	field.ShareClipboard(m)
	field.Focus()
	field.selectAll()
	m.prompt = &prompt{promptKind: q, field: field, origin: m.text.Selection()}
	m.previewAnswer()
}

// closePrompt leaves the cursor where the prompt took it. That counts as a jump.
func (m *Model) closePrompt() {
	if origin := m.prompt.origin; origin != m.text.Selection() {
		m.pushJump(m.position(m.text.Clamp(origin.Cursor)))
	}
	m.prompt = nil
}

// pressInPrompt gives the prompt's field every key that the prompt itself has no use for.
func (m *Model) pressInPrompt(key tea.KeyPressMsg) tea.Cmd {
	own := slices.DeleteFunc(slices.Clone(promptBindings), func(b binding) bool { return !m.isAvailable(b) })
	if _, ok := findBinding(key, own); ok {
		return m.press(key, own)
	}
	if slices.Contains(pasteKeys, key.String()) {
		return m.pasteCopied()
	}
	field := m.prompt.field
	before := field.Version()
	cmd := field.press(key, lineBindings)
	if field.Version() != before {
		m.previewAnswer()
	}
	return cmd
}

// previewAnswer takes the cursor to where the answer points, or back to where it was if that is nowhere.
func (m *Model) previewAnswer() {
	switch p := m.prompt; p.promptKind {
	case finding:
		m.text.Select(p.origin)
		m.findFirst(p.field.Text())
	case goingTo:
		m.text.Select(p.origin)
		m.previewLine(p.field.Text())
	case replacing:
	}
}

func (m *Model) openGoTo() { m.openPrompt(goingTo, "") }

func (m *Model) previewLine(answer string) {
	m.prompt.status = Note{Text: fmt.Sprintf("1 to %d", m.text.Len())}
	if to, ok := parsePosition(answer); ok {
		m.text.Select(buffer.At(m.locate(to)))
	} else if answer != "" {
		m.prompt.status = Note{Text: "not a number", Tone: Bad}
	}
	m.scrollToCursor()
}

func (m *Model) acceptLine() {
	if m.prompt.status.Tone != Bad {
		m.closePrompt()
	}
}

// parsePosition reads a line, or line:column as errors are reported.
func parsePosition(text string) (Position, bool) {
	line, column, _ := strings.Cut(strings.TrimSpace(text), ":")
	var (
		p   Position
		err error
	)
	p.Line, err = strconv.Atoi(line)
	if err == nil && column != "" {
		p.Column, err = strconv.Atoi(column)
	}
	return p, err == nil
}

// search is what was last looked for.
type search struct {
	query buffer.Query
	shown bool // the matches are marked
}

// openFind starts from the selected text, or else from the last query.
func (m *Model) openFind() {
	query := string(m.search.query)
	if from, to := m.text.Selection().Range(); from != to && from.Line == to.Line {
		query = m.text.Slice(from, to)
	}
	m.openPrompt(finding, query)
}

// findFirst looks for a new query from where the selection starts, so a match grows as it is typed.
func (m *Model) findFirst(query string) {
	m.search.query = buffer.Query(query)
	m.showMatch(m.text.Next(m.search.query, m.text.Selection().Start()))
}

func (m *Model) findNext() { m.findAgain(m.text.Next(m.search.query, m.text.Selection().End())) }

func (m *Model) findPrevious() {
	m.findAgain(m.text.Previous(m.search.query, m.text.Selection().Start()))
}

// findAgain goes to a match, or opens the find prompt if there is none.
func (m *Model) findAgain(match buffer.Match) {
	if match.Total == 0 && m.prompt == nil {
		m.openFind()
		return
	}
	m.showMatch(match)
}

func (m *Model) showMatch(match buffer.Match) {
	m.search.shown = true
	var status Note
	switch {
	case match.Total > 0:
		m.text.Select(match.Selection)
		status.Text = fmt.Sprintf("%d of %d", match.Number, match.Total)
	case m.search.query != "":
		status = Note{Text: "no match", Tone: Bad}
	}
	if m.prompt != nil {
		m.prompt.status = status
	}
	m.scrollToCursor()
}

// openReplace turns the find prompt into the replace prompt, if there is a match.
func (m *Model) openReplace() {
	if status := m.prompt.status; m.search.query != "" && status.Tone != Bad {
		m.closePrompt()
		m.openPrompt(replacing, "")
		m.prompt.status = status
	}
}

// replaceMatch replaces the selected match, and selects the next.
func (m *Model) replaceMatch() {
	if !m.text.Selection().Empty() {
		m.insert(buffer.Separate, m.prompt.field.Text())
	}
	m.findNext()
	if m.text.Selection().Empty() {
		m.closePrompt()
	}
}

func (m *Model) replaceAll() {
	count := m.text.ReplaceAll(m.search.query, m.prompt.field.Text())
	m.closePrompt()
	m.search.shown = false
	m.annotations.notice = fmt.Sprintf("Replaced %d; ctrl+z takes it back.", count)
}
