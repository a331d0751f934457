package editor

import (
	"fmt"

	"github.com/cubemaze/cubemaze/tui/internal/editor/buffer"
)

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

// findAgain goes to a match, or asks for a better query if there is none.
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
	m.reveal()
}

// openReplace follows a find that has a match.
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
		m.insert(buffer.Alone, m.prompt.field.Text())
	}
	m.findNext()
	if m.text.Selection().Empty() {
		m.closePrompt()
	}
}

func (m *Model) replaceAll() {
	count := m.text.ReplaceAll(m.search.query, m.prompt.field.Text())
	m.closePrompt()
	m.search.shown, m.remarks.notice = false, fmt.Sprintf("Replaced %d; ctrl+z takes it back.", count)
}
