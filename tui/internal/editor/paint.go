package editor

import (
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/cubemaze/cubemaze/rublan"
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

// spans lie on top of each other, the last one uppermost.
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
func (m *Model) spansOf(look *theme.Theme, n int) spans {
	line := m.text.Line(n)
	start := line[:min(len(line), highlightLimit)]
	var all spans
	for _, token := range rublan.Tokens(start) {
		all = append(all, span{token.Start, token.End, syntaxStyle(look, token.Kind)})
	}
	if problem := m.remarks.problems[n+1]; problem != nil {
		from := m.locate(Position{n + 1, problem.Column}).Byte
		all = append(all, span{from, wordEnd(line, from), new(problemStyle(look, problem).Underline(true))})
	}
	if m.search.shown {
		for at := range m.search.query.In(start) {
			all = append(all, span{at, at + len(m.search.query), &look.Match})
		}
	}
	return append(all, m.selectedSpan(look, n))
}

// selectedSpan reaches one past the line's end if the line feed is selected.
func (m *Model) selectedSpan(look *theme.Theme, n int) span {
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
	return span{from.Byte, to.Byte, &look.Selected}
}

func syntaxStyle(look *theme.Theme, kind rublan.TokenKind) *lipgloss.Style {
	switch s := &look.Syntax; kind {
	case rublan.CommentToken:
		return &s.Comment
	case rublan.KeywordToken:
		return &s.Keyword
	case rublan.NameToken:
		return &s.Macro
	case rublan.MoveToken:
		return &s.Move
	case rublan.TextToken:
		return &s.Text
	case rublan.ArgumentToken:
		return &s.Argument
	case rublan.ColorToken, rublan.PositionToken, rublan.GoalToken:
		return &s.Value
	default:
		return nil
	}
}

func problemStyle(look *theme.Theme, problem *rublan.Error) lipgloss.Style {
	if problem.Warning {
		return look.Warning
	}
	return look.Error
}

// row builds a line of the view from runs of cells that share a style.
type row struct {
	ground lipgloss.Style // lies under every style
	width  int

	done, run strings.Builder
	style     *lipgloss.Style // of the run; nil is the ground alone
}

func (r *row) add(style *lipgloss.Style, cells string, width int) {
	if style != r.style {
		r.flush()
		r.style = style
	}
	r.run.WriteString(cells)
	r.width += width
}

func (r *row) write(style *lipgloss.Style, text string) { r.add(style, text, lipgloss.Width(text)) }

func (r *row) padTo(width int) {
	if gap := width - r.width; gap > 0 {
		r.add(nil, spaces(gap), gap)
	}
}

func (r *row) flush() {
	if r.run.Len() == 0 {
		return
	}
	style := r.ground
	if r.style != nil {
		style = r.style.Inherit(r.ground)
	}
	r.done.WriteString(style.Render(r.run.String()))
	r.run.Reset()
}

func (r *row) String() string {
	r.flush()
	return r.done.String()
}

// paint adds at most width cells of a line, from the cell left on. An ellipsis marks an end that is cut off.
func (r *row) paint(look *theme.Theme, line string, colours spans, left, width int) {
	if width <= 0 {
		return
	}
	origin, right := r.width, left+width
	if left > 0 && line != "" {
		r.write(&look.Muted, "…")
	}
	for g := range glyphs(line, left) {
		end := g.column + g.width
		switch last := g.start+g.size == len(line); {
		case end > right || end == right && !last:
			r.padTo(origin + width - 1)
			if r.width < origin+width {
				r.write(&look.Muted, "…")
			}
			return
		case g.column > left || left == 0:
			r.padTo(origin + g.column - left) // what is left of a wide character under the ellipsis
			r.add(colours.at(g.start), g.shape, g.width)
		}
	}
	if style := colours.at(len(line)); style != nil && r.width < origin+width {
		r.write(style, " ")
	}
}
