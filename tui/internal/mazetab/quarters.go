package mazetab

import (
	"image"
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/maze/search"
	"github.com/cubemaze/cubemaze/tui/internal/mazepane"
	"github.com/cubemaze/cubemaze/tui/internal/render"
	"github.com/cubemaze/cubemaze/tui/internal/sidebar"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
)

// This file lays out the four searches side by side.

// quarters is a layout of four mazes, two in a row, each with its text below it or beside it.
type quarters struct {
	size       image.Point // of each
	textBeside bool
	hasLegend  bool // on a row below them all
}

// The least room for the text of a quarter.
const (
	quarterColumns = 38 // with it below the maze
	besideColumns  = 30 // for it beside the maze
)

// chooseQuarters returns the layout in which four mazes are largest, or nil if they fit in none.
func chooseQuarters(th *theme.Theme, subject mazepane.Subject, room image.Point) *quarters {
	var best *quarters
	widest := 0
	for _, q := range []quarters{{hasLegend: true}, {hasLegend: true, textBeside: true}, {}, {textBeside: true}} {
		q.size = room.Div(2)
		if q.hasLegend {
			q.size.Y = (room.Y - 1) / 2
		}
		text := image.Pt(1, 1) // a column keeps two mazes apart
		if q.textBeside {
			text = image.Pt(besideColumns, 0)
		}
		size, fits := new(mazepane.Pane).Measure(th, subject, q.size.Sub(text))
		if fits && q.size.X >= quarterColumns && size.X > widest && (q.hasLegend || best == nil) {
			best = &q
			widest = size.X
		}
	}
	return best
}

// leastForQuarters returns a room that has four mazes, each with a line below it.
func leastForQuarters(g maze.Grid) image.Point {
	size := render.HalfBlocks.Size(g).Add(image.Pt(1, 1))
	return image.Pt(max(size.X, quarterColumns), size.Y).Mul(2)
}

func (s *searching) viewQuarters(th *theme.Theme) tab.View {
	var pane mazepane.Pane
	var views []string
	for _, r := range s.replays {
		views = append(views, theme.Fit(s.viewQuarter(th, &pane, r), s.quarters.size.X, s.quarters.size.Y))
	}
	rows := []string{lipgloss.JoinHorizontal(lipgloss.Top, views[:2]...), lipgloss.JoinHorizontal(lipgloss.Top, views[2:]...)}
	if s.quarters.hasLegend {
		rows = append(rows, lipgloss.PlaceHorizontal(s.tab.size.X, lipgloss.Center, searchLegend(th, pane.Scale())))
	}
	return tab.View{Content: strings.Join(rows, "\n")}
}

// viewQuarter draws a search with its name and its counts, and with its rule where there is room.
func (s *searching) viewQuarter(th *theme.Theme, pane *mazepane.Pane, r *search.Replay) string {
	const widestText = 48
	size := s.quarters.size
	if s.quarters.textBeside {
		pane.ArrangeBeside(th, s.subject(r), size, besideColumns, widestText)
		bar := sidebar.New(th, pane.Side().Size(), 1)
		bar.Add(searchSection(th, r, pane.Scale(), bar.Width))
		return pane.ViewWithSide(th, bar.View()).Content
	}
	drawn, _ := pane.Measure(th, s.subject(r), size.Sub(image.Pt(1, 1)))
	width := min(max(drawn.X, widestText), size.X-1)
	counts := searchCounts(th, r, width-len(s.replays[0].Method().Title)-1) // the first title is the longest
	lines := []string{th.Strong.Render(r.Method().Title) + " " + counts}
	ruleRows := 0 // of the longest rule, so that the four mazes line up
	for _, other := range s.replays {
		ruleRows = max(ruleRows, len(theme.Wrap(other.Method().Rule, width)))
	}
	if len(lines)+ruleRows+drawn.Y <= size.Y {
		rule := theme.Paragraph(th.Muted, r.Method().Rule, width)
		lines = append(lines, theme.Fit(strings.Join(rule, "\n"), width, ruleRows))
	}
	pane.Arrange(th, s.subject(r), drawn)
	lines = append(lines, pane.View(th))
	block := strings.Join(lines, "\n")
	return lipgloss.Place(size.X, size.Y, lipgloss.Center, lipgloss.Center, theme.Fit(block, width, lipgloss.Height(block)))
}
