// Package sidebar stacks small panes of text in a column, such as the one beside a maze.
//
// Its user makes a [Sidebar] for each frame and fills it from the top. What must be seen is added. What is only a
// help is offered, and is left out when the rows have run out.
package sidebar

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
	"github.com/cubemaze/cubemaze/tui/safe"
)

// BorderRows are the rows that the border of a pane takes.
const BorderRows = 2

// marginColumns are the columns that the border and the space inside it take, on both sides together.
const marginColumns = 4

// A Section is one pane of a sidebar.
type Section struct {
	Title   string
	Note    string // at the right of the title
	Lines   []string
	Focused bool
	Pointer int // the line, counted from 1, that has a pointer before it; 0 for none
}

// Height returns the rows that the section needs, with its border.
func (s Section) Height() int { return len(s.Lines) + BorderRows }

// View draws the section in a size that includes its border.
func (s Section) View(th *theme.Theme, size image.Point) string {
	var body strings.Builder
	for i, line := range s.Lines {
		margin := " "
		if i+1 == s.Pointer {
			margin = th.Key.Render("›")
		}
		body.WriteString(margin + line + "\n")
	}
	pane := theme.Pane{Title: safe.Line(s.Title), Note: s.Note, Width: size.X, Height: size.Y, Focused: s.Focused}
	return th.Pane(pane, body.String())
}

// TextWidth returns the columns that a line may take in a section of the given width.
func TextWidth(width int) int { return width - marginColumns }

// A Sidebar is a column of sections.
type Sidebar struct {
	Theme *theme.Theme
	Width int // the columns that a line of a section may take
	Free  int // the rows that no section has taken yet; lower it to reserve some

	size     image.Point
	sections []Section
}

// New returns an empty sidebar.
func New(th *theme.Theme, size image.Point) *Sidebar {
	return &Sidebar{Theme: th, Width: TextWidth(size.X), Free: size.Y, size: size}
}

// Add appends a section. It is cut off if it does not fit.
func (b *Sidebar) Add(s Section) {
	b.sections = append(b.sections, s)
	b.Free -= s.Height()
}

// Offer appends a section if it has lines and fits whole.
func (b *Sidebar) Offer(s Section) {
	if len(s.Lines) > 0 && s.Height() <= b.Free {
		b.Add(s)
	}
}

// OfferKeys lists the hints of the actions that apply, as many as fit.
func (b *Sidebar) OfferKeys(title string, groups ...[]tab.Action) {
	const narrowestColumn = 14
	columns := max(b.Width/narrowestColumn, 1)
	actions := slices.DeleteFunc(slices.Concat(groups...), func(a tab.Action) bool { return a.Off || a.Hint == "" })
	s := Section{Title: title}
	for row := range slices.Chunk(actions, columns) {
		if s.Height() >= b.Free {
			break
		}
		var line strings.Builder
		for _, action := range row {
			line.WriteString(theme.Fit(b.Theme.Key.Render(action.HintLabel())+" "+action.Hint, b.Width/columns, 1))
		}
		s.Lines = append(s.Lines, line.String())
	}
	b.Offer(s)
}

// View stacks the sections. One of them takes the rows below it if those are too few for another.
func (b *Sidebar) View() tab.View {
	var panes []string
	free := b.size.Y
	for _, s := range b.sections {
		height := s.Height()
		if free-height <= BorderRows {
			height = free
		}
		if height > 0 {
			panes = append(panes, s.View(b.Theme, image.Pt(b.size.X, height)))
			free -= height
		}
	}
	return tab.View{Content: strings.Join(panes, "\n")}
}

// Fact returns a line with a name, and its value in a column beside it.
func Fact(th *theme.Theme, name, value string) string {
	return th.Muted.Render(fmt.Sprintf("%-9s", name)) + value
}

// Swatch returns a text behind a sample of the colour that it explains. Without colours it is the text alone.
func Swatch(th *theme.Theme, shade theme.Shade, text string) string {
	if th.Colourless() {
		return text
	}
	return lipgloss.NewStyle().Foreground(th.Colour(shade)).Render("■") + " " + text
}

// Paragraph wraps a text, which may be a user's, into styled lines.
func Paragraph(style lipgloss.Style, text string, width int) []string {
	lines := theme.Wrap(safe.Line(text), width)
	for i, line := range lines {
		lines[i] = style.Render(line)
	}
	return lines
}
