package practicetab

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/algsheet"
	"github.com/cubemaze/cubemaze/cube/times"
	"github.com/cubemaze/cubemaze/rublan/drill"
	"github.com/cubemaze/cubemaze/tui/internal/render"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
	"github.com/cubemaze/cubemaze/tui/safe"
)

// recognition is the page that shows a case and asks for its name. A wrong answer is kept as a DNF, so slow and wrong
// cases come back sooner, as they do on the timer.
type recognition struct {
	m     *Model
	cases []*drill.Case
	tally tally
	deep  bool

	asked   *drill.Case
	cube    cube.Cube
	shownAt time.Time

	query    query
	answers  []drill.Chart // all the stage's cases that the query leaves
	selected int

	last        *answer
	right, seen int // since the page was opened
}

// An answer is how the last question went.
type answer struct {
	chart drill.Chart // of the case that was shown
	given string
	took  time.Duration
}

func (r *recognition) open(cases []*drill.Case) {
	*r = recognition{m: r.m, cases: cases}
	r.deep = slices.ContainsFunc(r.m.subject.charts, func(chart drill.Chart) bool { return !algsheet.InTopLayer(chart.Cube) })
	r.m.page = r
	r.recount()
	r.ask()
}

func (r *recognition) recount() {
	if r.m.page == page(r) {
		r.tally.count(r.m, recognised, r.cases)
	}
}

// ask shows a case. Among three or more it is never the last one again, whose answer is still on the screen.
func (r *recognition) ask() {
	cases := r.cases
	if len(cases) > 2 {
		cases = slices.DeleteFunc(slices.Clone(cases), func(c *drill.Case) bool { return c == r.asked })
	}
	r.asked = drill.Pick(r.m.rng, cases, r.tally.standings)
	r.cube = r.asked.Sample(r.m.host.Context(), r.m.newRand())
	r.shownAt = time.Now()
	r.setQuery("")
}

func (r *recognition) setQuery(q query) {
	r.query = q
	r.answers = q.filter(r.m.subject.charts)
	r.selected = 0
}

func (r *recognition) move(rows int) { r.selected = max(min(r.selected+rows, len(r.answers)-1), 0) }

// answer takes the name of a case, or "" from a user who does not know it.
func (r *recognition) answer(given string) {
	s := r.m.subject
	took := time.Since(r.shownAt).Truncate(time.Millisecond)
	attempt := times.Attempt{Subject: s.timesOf(recognised, r.asked.Text), When: time.Now(), Took: min(took, time.Minute)} // longer is a break
	r.seen++
	if given == r.asked.Text {
		r.right++
	} else {
		attempt.Penalty = times.DidNotFinish
	}
	i := slices.IndexFunc(s.charts, func(chart drill.Chart) bool { return chart.Case == r.asked })
	r.last = &answer{chart: s.charts[i], given: given, took: took}
	r.m.keep(attempt)
	r.ask()
}

func (*recognition) capturing() bool { return true }

func (r *recognition) actions() []tab.Action {
	const pageRows = 10
	move := func(key, name string, rows int) tab.Action {
		return tab.Action{Keys: []string{key}, Name: name, Rare: true, Run: tab.Do(func() { r.move(rows) })}
	}
	return tab.Group("Recognition", true,
		tab.Action{Keys: []string{"enter"}, Name: "Answer with the selected name", Hint: "answer", Off: len(r.answers) == 0, Run: tab.Do(func() { r.answer(r.answers[r.selected].Text) })},
		tab.Action{Keys: []string{"down"}, Label: "↑↓", Name: "Select the next name", Hint: "choose", Run: tab.Do(func() { r.move(1) })},
		tab.Action{Keys: []string{"tab"}, Name: "Show the answer", Words: "skip", Hint: "don't know", Run: tab.Do(func() { r.answer("") })},
		tab.Action{Keys: []string{"esc", "ctrl+c"}, Name: "Back to the sheet of cases", Hint: "back", Ends: true, Run: tab.Do(r.m.sheet.open)},
		move("up", "Select the previous name", -1),
		move("pgup", "Go a page up", -pageRows),
		move("pgdown", "Go a page down", pageRows),
	)
}

func (r *recognition) input(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		r.setQuery(r.query.edited(msg))
	case tea.MouseWheelMsg:
		r.move(tab.Wheel(msg))
	}
	return nil
}

func (r *recognition) view(th *theme.Theme) tab.View {
	size := r.m.size
	namesWidth := min(size.X*2/5, 44)
	left := size.X - namesWidth
	lastHeight := render.Case{}.Size().Y + 2
	room := image.Pt(left-2, size.Y-lastHeight-2)
	kind := render.Case{Deep: r.deep, Large: true}
	if large := kind.Size(); large.X > room.X || large.Y > room.Y {
		kind.Large = false
	}
	question := theme.Pane{Title: "Which case of " + r.m.subject.name() + "?", Width: left, Height: size.Y - lastHeight, Focused: true}
	column := th.Pane(question, centred(r.m.drawCase(th, kind, r.cube), room)) + "\n" + r.viewLast(th, image.Pt(left, lastHeight))
	names, cursor := r.viewNames(th, image.Pt(namesWidth, size.Y))
	return tab.View{Content: beside(column, names), Cursor: tea.NewCursor(min(left+2+cursor, size.X-2), 1)}
}

func (r *recognition) viewNames(th *theme.Theme, size image.Point) (_ string, cursor int) {
	field, cursor := r.query.view(th, "type its name")
	lines := []string{" " + field, ""}
	rows := size.Y - 2 - len(lines)
	top := max(r.selected-rows+1, 0)
	for i := top; i < min(top+rows, len(r.answers)); i++ {
		line := theme.Spread(" "+safe.Line(r.answers[i].Text), " ", size.X-2)
		if i == r.selected {
			line = th.Selected.Render(line)
		}
		lines = append(lines, line)
	}
	return th.Pane(theme.Pane{Title: "Names", Width: size.X, Height: size.Y}, strings.Join(lines, "\n")), cursor
}

// viewLast tells how the last question went, with that case as the sheet shows it.
func (r *recognition) viewLast(th *theme.Theme, size image.Point) string {
	pane := theme.Pane{Width: size.X, Height: size.Y}
	if r.last == nil {
		help := theme.Paragraph(th.Muted, "Type the first letters of its name, or choose it, and press Enter. Slow and wrong cases come back sooner.", size.X-4)
		return th.Pane(pane, strings.Join(indent(help), "\n"))
	}
	pane.Note = fmt.Sprintf("%d of %d right", r.right, r.seen)
	if mean := r.tally.today.Mean; mean != times.DNF && mean != 0 {
		pane.Note += " · mean " + mean.String()
	}
	picture := ""
	if !r.deep {
		picture = r.m.drawCase(th, render.Case{}, r.last.chart.Cube)
	}
	width := size.X - 5 - lipgloss.Width(picture)
	name := r.last.chart.Text
	var lines []string
	switch r.last.given {
	case name:
		lines = theme.Paragraph(th.Good.Bold(true), fmt.Sprintf("Right: %s, in %v", name, times.ResultOf(r.last.took)), width)
	case "":
		lines = theme.Paragraph(th.Warning.Bold(true), "That was "+name, width)
	default:
		lines = theme.Paragraph(th.Error.Bold(true), fmt.Sprintf("That was %s, not %s", name, r.last.given), width)
	}
	lines = append(lines, theme.Paragraph(th.Syntax.Move, algsheet.Notation(r.last.chart.Algorithm), width)...)
	return th.Pane(pane, beside(" ", picture, " ", strings.Join(lines, "\n")))
}
