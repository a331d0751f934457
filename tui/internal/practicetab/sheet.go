package practicetab

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/dustin/go-humanize/english"

	"github.com/cubemaze/cubemaze/cube/algsheet"
	"github.com/cubemaze/cubemaze/cube/times"
	"github.com/cubemaze/cubemaze/rublan/drill"
	"github.com/cubemaze/cubemaze/tui/internal/render"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
	"github.com/cubemaze/cubemaze/tui/safe"
)

// sheet is the page that shows a stage's cases as cards. Typing filters them, so it takes every key.
type sheet struct {
	m *Model

	query  query
	inWord bool // the last key was a letter of the query, so a space goes on with the name and does not tick
	byTime bool

	shown   []drill.Chart
	ticked  map[string]bool // by the case's text
	picture render.Case

	selected int
	top      int // the first row of cards in view
}

func (s *sheet) open() {
	subject := s.m.subject
	*s = sheet{m: s.m, byTime: s.byTime, ticked: map[string]bool{}}
	for _, text := range subject.Cases {
		s.ticked[text] = true
	}
	s.picture.Deep = slices.ContainsFunc(subject.charts, func(chart drill.Chart) bool { return !algsheet.InTopLayer(chart.Cube) })
	s.m.page = s
	s.recount()
}

func (s *sheet) recount() {
	if s.m.page == page(s) {
		s.arrange()
	}
}

func (s *sheet) standing(chart drill.Chart) times.Standing {
	return s.m.timer.list.standings[safe.Line(chart.Text)]
}

// slowestFirst returns the charts by their times. Those that were never timed come last.
func (s *sheet) slowestFirst(charts []drill.Chart) []drill.Chart {
	return slices.SortedStableFunc(slices.Values(charts), func(a, b drill.Chart) int {
		return cmp.Compare(s.standing(b).Mean, s.standing(a).Mean)
	})
}

func (s *sheet) arrange() {
	s.shown = s.query.filter(s.m.subject.charts)
	if s.byTime {
		s.shown = s.slowestFirst(s.shown)
	}
	s.move(0)
}

func (s *sheet) move(cards int) {
	s.inWord = false
	s.selected = max(min(s.selected+cards, len(s.shown)-1), 0)
}

func (*sheet) capturing() bool { return true }

func (s *sheet) actions() []tab.Action {
	m := s.m
	grid := s.grid()
	move := func(key, name string, cards int) tab.Action {
		return tab.Action{Keys: []string{key}, Name: name, Rare: true, Run: tab.Do(func() { s.move(cards) })}
	}
	order := "by time"
	if s.byTime {
		order = "by name"
	}
	group := "family"
	if s.query != "" {
		group = "all these"
	}
	some := len(s.shown) > 0
	return slices.Concat(
		tab.Group(tab.StartHere, m.ready(),
			tab.Action{Keys: []string{"space"}, Name: "Tick the case", Hint: "tick", Off: !some, Run: tab.Do(s.pressSpace)},
			tab.Action{Keys: []string{"*"}, Name: "Tick its family, or all that the filter leaves", Hint: group, Off: !some, Run: tab.Do(s.tickGroup)},
			tab.Action{Keys: []string{"enter"}, Name: "Time the ticked cases, or else all that are shown", Words: "drill", Hint: "drill", Run: func() tea.Cmd { return m.drill(s.choice()) }},
			tab.Action{Keys: []string{"tab"}, Name: "Drill their recognition", Words: "name quiz", Hint: "recognise", Run: func() tea.Cmd { return m.recognise(s.choice()) }},
			tab.Action{Keys: []string{"#"}, Name: "Sort by time, the slowest first, or by name", Hint: order, Run: tab.Do(s.toggleOrder)},
			tab.Action{Name: "Tick the five slowest", Off: len(m.timer.list.standings) == 0, Run: tab.Do(s.tickSlowest)},
			tab.Action{Name: "Clear the ticks", Off: len(s.tickedCases()) == 0, Run: tab.Do(func() { clear(s.ticked) })},
		),
		tab.Group("Algorithms", m.ready(),
			tab.Action{Keys: []string{"ctrl+o"}, Name: "Open a sheet of your algorithms, or just paste it", Words: "import own", Run: tab.Do(m.pickFile)},
			m.enterAlgorithmAction(),
			tab.Action{Name: "Save the sheet as a picture to print", Words: "svg export", Run: tab.Do(s.askPictureName)},
		),
		tab.Group("Sheet", true,
			tab.Action{Keys: []string{"esc", "ctrl+c"}, Name: "Back: clear the filter, or go to the timer", Hint: "back", Ends: true, Run: tab.Do(s.back)},
			move("left", "Select the previous case", -1),
			move("right", "Select the next case", 1),
			move("up", "Select the case above", -grid.X),
			move("down", "Select the case below", grid.X),
			move("pgup", "Go a page up", -grid.X*grid.Y),
			move("pgdown", "Go a page down", grid.X*grid.Y),
			move("home", "Select the first case", -len(s.shown)),
			move("end", "Select the last case", len(s.shown)),
		),
	)
}

func (s *sheet) back() {
	if s.query == "" {
		s.m.page = s.m.timer
		return
	}
	s.setQuery("")
}

func (s *sheet) setQuery(q query) {
	s.query = q
	s.selected = 0
	s.arrange()
}

func (s *sheet) toggleOrder() {
	s.byTime = !s.byTime
	s.selected = 0
	s.arrange()
}

// pressSpace ticks the case and goes on, so that a run of them is quick. Inside a name that several cases still match,
// it is a space.
func (s *sheet) pressSpace() {
	if s.inWord && len(s.shown) > 1 {
		s.setQuery(s.query + " ")
		return
	}
	s.toggle(s.shown[s.selected : s.selected+1])
	s.move(1)
}

func (s *sheet) tickGroup() {
	family := s.shown[s.selected].Family
	s.toggle(slices.DeleteFunc(slices.Clone(s.shown), func(chart drill.Chart) bool { return s.query == "" && chart.Family != family }))
}

// toggle ticks some charts or, if they all are ticked, takes their ticks away.
func (s *sheet) toggle(charts []drill.Chart) {
	tick := slices.ContainsFunc(charts, func(chart drill.Chart) bool { return !s.ticked[chart.Text] })
	for _, chart := range charts {
		s.ticked[chart.Text] = tick
	}
}

func (s *sheet) tickSlowest() {
	const count = 5
	timed := slices.DeleteFunc(s.slowestFirst(s.m.subject.charts), func(chart drill.Chart) bool { return s.standing(chart).Count == 0 })
	clear(s.ticked)
	s.toggle(timed[:min(len(timed), count)])
	s.byTime = true
	s.setQuery("")
}

func (s *sheet) tickedCases() []*drill.Case {
	if s.m.subject == nil {
		return nil
	}
	return s.m.subject.casesWhere(func(text string) bool { return s.ticked[text] })
}

// choice returns the ticked cases, or else those that are shown, or else all.
func (s *sheet) choice() []*drill.Case {
	if cases := s.tickedCases(); len(cases) > 0 {
		return cases
	}
	var cases []*drill.Case
	for _, chart := range s.shown {
		cases = append(cases, chart.Case)
	}
	if len(cases) == 0 {
		return s.m.subject.allCases()
	}
	return cases
}

func (s *sheet) input(msg tea.Msg) tea.Cmd {
	grid := s.grid()
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		if edited := s.query.edited(msg); edited != s.query {
			s.setQuery(edited)
			s.inWord = msg.Text != ""
		}
	case tea.PasteMsg:
		if s.m.ready() {
			return s.m.takeText("", msg.Content)
		}
	case tea.MouseWheelMsg:
		s.move(tab.Wheel(msg) * grid.X)
	case tea.MouseClickMsg:
		card := s.cardSize()
		at := image.Pt(msg.X, msg.Y).Sub(s.firstCard())
		i := (s.top+at.Y/card.Y)*grid.X + at.X/card.X
		if at.In(image.Rect(0, 0, grid.X*card.X, grid.Y*card.Y)) && i < len(s.shown) {
			s.selected = i
			s.toggle(s.shown[i : i+1])
		}
	}
	return nil
}

// firstCard returns where the cards start, inside the border and under the filter. Tall ones cannot spare a blank line.
func (s *sheet) firstCard() image.Point {
	if s.picture.Deep {
		return image.Pt(2, 2)
	}
	return image.Pt(2, 3)
}

// grid returns the columns and rows of cards in view.
func (s *sheet) grid() image.Point {
	const leastCardWidth = 38
	room := s.m.size.Sub(s.firstCard())
	return image.Pt(max((room.X-1)/leastCardWidth, 1), max(room.Y/(s.picture.Size().Y+1), 1))
}

// cardSize includes the gaps to the right and below.
func (s *sheet) cardSize() image.Point {
	return image.Pt(max((s.m.size.X-s.firstCard().X-1)/s.grid().X, 1), s.picture.Size().Y+1)
}

func (s *sheet) view(th *theme.Theme) tab.View {
	size := s.m.size
	grid := s.grid()
	row := s.selected / grid.X
	lastRow := (len(s.shown) - 1) / grid.X
	s.top = max(min(s.top, row, lastRow-grid.Y+1), row-grid.Y+1, 0)

	field, cursor := s.query.view(th, "type to filter, or paste your own algorithms")
	ticks := "Enter drills all these "
	if n := len(s.tickedCases()); n > 0 {
		ticks = fmt.Sprintf("%d ticked ", n)
	}
	if size.X < 80 && s.query == "" {
		ticks = ""
	}
	lines := []string{theme.Spread(field, th.Muted.Render(ticks), size.X-3), ""}[:s.firstCard().Y-1]
	first := s.top * grid.X
	for i := first; i < min(first+grid.X*grid.Y, len(s.shown)); i += grid.X {
		var cards []string
		for j := i; j < min(i+grid.X, len(s.shown)); j++ {
			cards = append(cards, s.viewCard(th, s.shown[j], j == s.selected))
		}
		lines = slices.Concat(lines, strings.Split(beside(cards...), "\n"), []string{""})
	}
	pane := theme.Pane{Title: "Cases of " + s.m.subject.name(), Width: size.X, Height: size.Y, Focused: true}
	if len(s.shown) == 0 {
		lines = append(lines, th.Muted.Render("No case has such a name."))
	} else {
		pane.Note = fmt.Sprintf("%d/%d", s.selected+1, len(s.shown))
	}
	if s.byTime {
		pane.Title += " · slowest first"
	}
	return tab.View{Content: th.Pane(pane, strings.Join(indent(lines), "\n")), Cursor: tea.NewCursor(s.firstCard().X+cursor, 1)}
}

func (s *sheet) viewCard(th *theme.Theme, chart drill.Chart, selected bool) string {
	picture := s.picture.Size()
	width := s.cardSize().X - picture.X - 2
	name := "○ " + safe.Line(chart.Text)
	style := th.Strong
	if s.ticked[chart.Text] {
		name = "● " + safe.Line(chart.Text)
		style = th.Good.Bold(true)
	}
	if selected {
		style = th.Selected.Bold(true)
	}
	names := []string{theme.Shorten(name, width)}
	if s.picture.Deep {
		names = theme.Wrap(name, width)
	}
	var lines []string
	for _, line := range names {
		lines = append(lines, style.Render(theme.Fit(line, width, 1)))
	}
	lines = append(lines, theme.Paragraph(th.Syntax.Move, algsheet.Notation(chart.Algorithm), width)...)
	if last := picture.Y - 2; len(lines) > last+1 {
		lines[last] = theme.Shorten(lines[last]+strings.Repeat(" ", width), width)
	}
	text := theme.Fit(strings.Join(lines, "\n"), width, picture.Y-1) + "\n" + s.viewTime(th, chart, width)
	return beside(s.m.drawCase(th, s.picture, chart.Cube), " ", text, " ")
}

// viewTime draws the mean of a case's latest attempts, and its family where that fits and is news.
func (s *sheet) viewTime(th *theme.Theme, chart drill.Chart, width int) string {
	text := th.Muted.Render("no time")
	if standing := s.standing(chart); standing.Count > 0 {
		text = th.Strong.Render(standing.Mean.String()) + th.Muted.Render(fmt.Sprintf(" ×%d", standing.Count))
		if standing.DNFs > 0 && standing.Mean != times.DNF {
			text += th.Warning.Render(" " + english.Plural(standing.DNFs, "DNF", "DNFs"))
		}
	}
	family := chart.Family[strings.LastIndex(chart.Family, ".")+1:]
	if both := text + th.Muted.Render(" · "+safe.Line(family)); lipgloss.Width(both) <= width && !strings.HasPrefix(chart.Text, family) {
		text = both
	}
	return theme.Spread(text, "", width)
}
