// Package sidebar stacks small panes of text in a column beside a maze, or in two columns below it.
//
// Its user makes a [Sidebar] for each frame and fills it from the top. What must be seen is added. What is only a
// help is offered, and is left out when the rows have run out.
package sidebar

import (
	"fmt"
	"image"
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

// Height returns the rows that the section needs, with its border. One without lines is not shown.
func (s Section) Height() int {
	if len(s.Lines) == 0 {
		return 0
	}
	return len(s.Lines) + BorderRows
}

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

// A Sidebar is one or more columns of sections.
type Sidebar struct {
	Theme *theme.Theme
	Width int // the cells that a line of a section may take
	Free  int // the rows of the current column that no section has taken yet; lower it to reserve some

	size    image.Point // of one column
	columns [][]Section
	current int
}

// New returns an empty sidebar whose size is shared by so many columns.
func New(th *theme.Theme, size image.Point, columns int) *Sidebar {
	size.X /= columns
	return &Sidebar{Theme: th, Width: TextWidth(size.X), Free: size.Y, size: size, columns: make([][]Section, columns)}
}

// InLastColumn reports whether all further sections must share the current column.
func (b *Sidebar) InLastColumn() bool { return b.current == len(b.columns)-1 }

// NextColumn puts further sections into the next column, if there is one.
func (b *Sidebar) NextColumn() {
	if !b.InLastColumn() {
		b.current++
		b.Free = b.size.Y
	}
}

// Add appends a section if it has lines. It is cut off if it does not fit.
func (b *Sidebar) Add(s Section) {
	if len(s.Lines) > 0 {
		b.columns[b.current] = append(b.columns[b.current], s)
		b.Free -= s.Height()
	}
}

// Offer appends a section if it has lines and fits whole.
func (b *Sidebar) Offer(s Section) {
	if s.Height() <= b.Free {
		b.Add(s)
	}
}

// View draws the columns side by side.
func (b *Sidebar) View() tab.View {
	var columns []string
	for _, sections := range b.columns {
		columns = append(columns, b.stack(sections))
	}
	return tab.View{Content: lipgloss.JoinHorizontal(lipgloss.Top, columns...)}
}

// stack draws one column. A section takes the rows below it if those are too few for another.
func (b *Sidebar) stack(sections []Section) string {
	var panes []string
	free := b.size.Y
	for _, s := range sections {
		height := s.Height()
		if free-height <= BorderRows {
			height = free
		}
		if height > 0 {
			panes = append(panes, s.View(b.Theme, image.Pt(b.size.X, height)))
			free -= height
		}
	}
	return strings.Join(panes, "\n")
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
