package theme

import (
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/cubemaze/cubemaze/tui/safe"
)

// Pane is a rounded box with a title in its top border.
type Pane struct {
	Title         string
	Note          string // at the right of the top border, where it fits; may be styled
	Width, Height int    // with the border, so the body has two less of each
	Focused       bool
	Alarming      bool // it tells of a failure
}

// Pane draws the body in a pane. The result has exactly the pane's size.
func (t *Theme) Pane(p Pane, body string) string {
	if p.Width < 2 || p.Height < 2 {
		return Fit("", p.Width, p.Height)
	}
	border := t.Border
	heading := t.Strong
	switch {
	case p.Alarming:
		border = t.Error
		heading = t.Error.Bold(true)
	case p.Focused:
		border = t.Accent
		heading = t.Accent.Bold(true)
	}
	inner := p.Width - 2
	title := ""
	note := ""
	if p.Title != "" && inner > 4 {
		title = border.Render("─") + heading.Render(" "+Shorten(p.Title, inner-4)+" ")
	}
	if p.Note != "" && ansi.StringWidth(title)+ansi.StringWidth(p.Note)+4 <= inner {
		note = " " + t.Muted.Render(p.Note) + " " + border.Render("─")
	}
	rule := strings.Repeat("─", inner-ansi.StringWidth(title)-ansi.StringWidth(note))

	var b strings.Builder
	b.WriteString(border.Render("╭") + title + border.Render(rule) + note + border.Render("╮") + "\n")
	side := border.Render("│")
	for _, line := range fitLines(body, inner, p.Height-2) {
		b.WriteString(side + line + side + "\n")
	}
	b.WriteString(border.Render("╰" + strings.Repeat("─", inner) + "╯"))
	return b.String()
}

// Fit pads or cuts styled text to exactly the given size.
func Fit(text string, width, height int) string {
	return strings.Join(fitLines(text, width, height), "\n")
}

func fitLines(text string, width, height int) []string {
	lines := make([]string, max(height, 0))
	for i := range lines {
		var line string
		line, text, _ = strings.Cut(text, "\n")
		lines[i] = fitLine(line, max(width, 0))
	}
	return lines
}

func fitLine(line string, width int) string {
	used := ansi.StringWidth(line)
	if used > width {
		line = ansi.Truncate(line, width, "")
		used = ansi.StringWidth(line)
	}
	return line + strings.Repeat(" ", max(width-used, 0))
}

// Shorten cuts the end off a line that is wider than width, and marks the cut.
func Shorten(line string, width int) string { return ansi.Truncate(line, max(width, 0), "…") }

// ShortenStart is Shorten for a line whose end matters most, such as a path.
func ShortenStart(line string, width int) string {
	if excess := ansi.StringWidth(line) - width; excess > 0 {
		return Shorten(ansi.TruncateLeft(line, excess+1, "…"), width)
	}
	return line
}

// Wrap breaks unstyled text into lines of at most width. A line with a caret under it, as an error shows
// its place, is not broken: both slide left until the caret is in view.
func Wrap(text string, width int) []string {
	width = max(width, 1)
	var wrapped []string
	for lines := strings.Split(text, "\n"); len(lines) > 0; lines = lines[1:] {
		if len(lines) == 1 || strings.TrimLeft(lines[1], " ") != "^" {
			wrapped = append(wrapped, strings.Split(ansi.Wrap(lines[0], width, ""), "\n")...)
			continue
		}
		line, caret := scrollToCaret(lines[0], lines[1], width)
		wrapped = append(wrapped, line, caret)
		lines = lines[1:]
	}
	return wrapped
}

// Paragraph wraps a text, which may be a user's, into safe and styled lines.
func Paragraph(style lipgloss.Style, text string, width int) []string {
	lines := Wrap(strings.ReplaceAll(safe.Lines(text), "\t", " "), width)
	for i, line := range lines {
		lines[i] = style.Render(line)
	}
	return lines
}

// scrollToCaret fits a line and the caret under it into a width, with the caret in the first two thirds.
func scrollToCaret(line, caret string, width int) (string, string) {
	lineWidth := ansi.StringWidth(line)
	excess := len(caret) - width*2/3
	if excess > 0 && max(lineWidth, len(caret)) > width {
		line = ansi.TruncateLeft(line, excess+1, "…")
		removed := max(lineWidth-ansi.StringWidth(line), 0)
		caret = caret[min(removed, len(caret)-1):]
	}
	return Shorten(line, width), caret
}

// Spread returns a line of exactly the given width with one text at each end. The left one is shortened first.
func Spread(left, right string, width int) string {
	right = Shorten(right, width)
	room := max(width-ansi.StringWidth(right), 0)
	return fitLine(Shorten(left, room), room) + right
}

// Overlay draws box over base with its top left corner at x, y.
func Overlay(base, box string, x, y int) string {
	lines := strings.Split(base, "\n")
	for i, over := range strings.Split(box, "\n") {
		if y+i < 0 || y+i >= len(lines) {
			continue
		}
		line := lines[y+i]
		end := x + ansi.StringWidth(over)
		right := ansi.TruncateLeft(line, end, "")
		if ansi.StringWidth(right) > max(ansi.StringWidth(line)-end, 0) { // the box covers half of a wide character
			right = " " + ansi.TruncateLeft(line, end+1, "")
		}
		lines[y+i] = fitLine(line, x) + ansi.ResetStyle + over + ansi.ResetStyle + right
	}
	return strings.Join(lines, "\n")
}
