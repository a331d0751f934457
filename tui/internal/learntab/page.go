package learntab

import (
	"image"
	"strings"
	"unicode"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
	"github.com/cubemaze/cubemaze/tui/safe"
)

const (
	borderRows = 2
	// widestText is the longest line that is still easy to read.
	widestText = 76
)

// textWidth returns the room in a pane for text that keeps a column clear of each border.
func textWidth(paneWidth int) int { return min(max(paneWidth-4, 1), widestText) }

func textPane(th *theme.Theme, pane theme.Pane, size image.Point, lines []string) string {
	// A note may have a lesson's limits, so the title gives way to it.
	pane.Title = theme.Shorten(safe.Line(pane.Title), size.X-lipgloss.Width(pane.Note)-lipgloss.Width("╭─  ─  ─╮"))
	pane.Width, pane.Height = size.X, size.Y
	return th.Pane(pane, " "+strings.Join(lines, "\n "))
}

// A page is a pane with a text, which scrolls if it is too long.
type page struct {
	area  image.Rectangle
	lines []string
	top   int // the first line in view
}

// place gives the page its area and its lines, which are drawn for that width.
func (p *page) place(area image.Rectangle, lines []string) {
	p.area = area
	p.lines = lines
	p.scroll(0)
}

func (p *page) rows() int { return max(p.area.Dy()-borderRows, 0) }

func (p *page) scroll(by int) { p.top = max(min(p.top+by, len(p.lines)-p.rows()), 0) }

// actions returns the keys that scroll. They are off while all is in view.
func (p *page) actions() []tab.Action {
	step := max(p.rows()-1, 1)
	whole := p.area.Empty() || len(p.lines) <= p.rows()
	return []tab.Action{
		{Keys: []string{"pgdown"}, Name: "Read on in the text", Words: "scroll", Rare: true, Off: whole, Run: tab.Do(func() { p.scroll(step) })},
		{Keys: []string{"pgup"}, Name: "Read back in the text", Words: "scroll", Rare: true, Off: whole, Run: tab.Do(func() { p.scroll(-step) })},
	}
}

// point scrolls by the wheel, and reports whether a message was that.
func (p *page) point(msg tea.Msg) bool {
	wheel, ok := msg.(tea.MouseWheelMsg)
	if !ok || !image.Pt(wheel.X, wheel.Y).In(p.area) {
		return false
	}
	p.scroll(tab.Wheel(msg))
	return true
}

// view draws the page. While there is more to read, its last line says so.
func (p *page) view(th *theme.Theme, pane theme.Pane) string {
	lines := p.lines[p.top:]
	if last := p.rows() - 1; len(lines) > p.rows() && last > 0 {
		lines = append(lines[:last:last], th.Key.Render("pgdown")+th.Muted.Render(" reads on"))
	}
	return textPane(th, pane, p.area.Size(), lines)
}

// sentence gives a phrase its capital and its full stop.
func sentence(phrase string) string {
	if phrase == "" {
		return ""
	}
	first, size := utf8.DecodeRuneInString(phrase)
	phrase = string(unicode.ToUpper(first)) + phrase[size:]
	if last, _ := utf8.DecodeLastRuneInString(phrase); strings.ContainsRune(".?!…", last) {
		return phrase
	}
	return phrase + "."
}
