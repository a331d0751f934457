package editor

import (
	"slices"

	"charm.land/lipgloss/v2"

	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/editing"
	"github.com/cubemaze/cubemaze/tui/internal/editor/buffer"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
)

// highlightLimit is how many bytes of a line are coloured, which bounds the work for a frame.
const highlightLimit = 4096

// span is a range of bytes in a line, and their style.
type span struct {
	from, to int
	style    *lipgloss.Style
}

// spans may overlap. A later one covers an earlier one.
type spans []span

func (s spans) at(index int) *lipgloss.Style {
	for _, upper := range slices.Backward(s) {
		if upper.from <= index && index < upper.to {
			return upper.style
		}
	}
	return nil
}

// spansOf returns how a line of the text is coloured.
func (m *Model) spansOf(th *theme.Theme, n int) spans {
	line := m.text.Line(n)
	start := line[:min(len(line), highlightLimit)]
	var all spans
	for _, token := range editing.Tokens(start) {
		all = append(all, span{token.Start, token.End, syntaxStyle(th, token.Kind)})
	}
	if problem := m.annotations.problems[n+1]; problem != nil {
		from := m.locate(Position{n + 1, problem.Column}).Byte
		all = append(all, span{from, wordEnd(line, from), new(problemStyle(th, problem).Underline(true))})
	}
	if m.search.shown {
		for at := range m.search.query.In(start) {
			all = append(all, span{at, at + len(m.search.query), &th.Match})
		}
	}
	return append(all, m.selectedSpan(th, n))
}

// selectedSpan reaches one past the line's end if the line feed is selected.
func (m *Model) selectedSpan(th *theme.Theme, n int) span {
	from, to := m.text.Selection().Range()
	if n < from.Line || n > to.Line {
		return span{}
	}
	if from.Line < n {
		from = buffer.Pos{}
	}
	if to.Line > n {
		to.Byte = len(m.text.Line(n)) + 1
	}
	return span{from.Byte, to.Byte, &th.Selected}
}

func syntaxStyle(th *theme.Theme, kind editing.TokenKind) *lipgloss.Style {
	switch s := &th.Syntax; kind {
	case editing.CommentToken:
		return &s.Comment
	case editing.KeywordToken:
		return &s.Keyword
	case editing.NameToken:
		return &s.Macro
	case editing.MoveToken:
		return &s.Move
	case editing.TextToken:
		return &s.Text
	case editing.ArgumentToken:
		return &s.Argument
	case editing.ColorToken, editing.PositionToken, editing.GoalToken:
		return &s.Value
	default:
		return nil
	}
}

func problemStyle(th *theme.Theme, problem *rublan.Error) lipgloss.Style {
	if problem.Warning {
		return th.Warning
	}
	return th.Error
}

// shifted returns the spans of a line for a segment that starts at a byte.
func (s spans) shifted(by int) spans {
	for i := range s {
		s[i].from -= by
		s[i].to -= by
	}
	return s
}
