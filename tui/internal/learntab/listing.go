package learntab

import (
	"fmt"
	"image"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	dwarfscript "github.com/cubemaze/cubemaze/dwarf/script"
	"github.com/cubemaze/cubemaze/rublan/course"
	"github.com/cubemaze/cubemaze/tui/internal/dialog"
	"github.com/cubemaze/cubemaze/tui/internal/reference"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
	"github.com/cubemaze/cubemaze/tui/safe"
)

const (
	tick = "✓"
	// courseRows are those of a course in its list: the title, the progress and a gap.
	courseRows = 3
)

// listing is the mode that lists the courses at the left, and the lessons of the chosen one at the right.
type listing struct {
	m *Model

	course    *entry
	lesson    int
	inLessons bool // the arrows choose a lesson, and not a course
}

// show chooses a course, and in it the lesson to go on with.
func (l *listing) show(e *entry) {
	l.course = e
	l.lesson = slices.Index(e.Lessons, e.upNext())
}

func (l *listing) actions() []tab.Action {
	m := l.m
	moving := func(by int) func() tea.Cmd { return tab.Do(func() { l.move(by) }) }
	entering := func(inLessons bool) func() tea.Cmd { return tab.Do(func() { l.inLessons = inLessons }) }
	return slices.Concat(
		tab.Group(tab.StartHere, true,
			tab.Action{Keys: []string{"enter"}, Name: "Open the marked lesson", Words: "continue start", Hint: "open", Run: l.open},
			tab.Action{Keys: []string{"up"}, Label: "↑↓", Name: "Choose the row above", Hint: "choose", Run: moving(-1)},
			tab.Action{Keys: []string{"down"}, Name: "Choose the row below", Run: moving(1)},
			tab.Action{Keys: []string{"right"}, Name: "Choose among the lessons", Hint: "lessons", Off: l.inLessons, Run: entering(true)},
			tab.Action{Keys: []string{"left", "esc"}, Name: "Back to the courses", Hint: "courses", Ends: true, Off: !l.inLessons, Run: entering(false)},
		),
		tab.Group("Courses", true,
			tab.Action{Keys: []string{"o"}, Name: "Open a course in a folder", Words: "teacher own", Run: tab.Do(l.askFolder)},
			m.handInAction(l.course),
		),
	)
}

func (l *listing) open() tea.Cmd { return l.m.open(l.course, l.course.Lessons[l.lesson]) }

func (l *listing) move(by int) {
	if l.inLessons {
		l.lesson = min(max(l.lesson+by, 0), len(l.course.Lessons)-1)
		return
	}
	entries := l.m.shelf.entries
	l.show(entries[min(max(slices.Index(entries, l.course)+by, 0), len(entries)-1)])
}

func (l *listing) askFolder() {
	l.m.host.Show(dialog.Prompt("Open a course", "The folder that has its lessons", "", func(typed string) (tea.Cmd, error) {
		c, err := course.Open(dialog.RealPath(strings.TrimSpace(typed)), dwarfscript.Judge{})
		if err != nil {
			return nil, err
		}
		return l.m.openCourse(c), nil
	}))
}

// input takes the wheel and clicks. A click chooses a course, or opens a lesson.
func (l *listing) input(msg tea.Msg) tea.Cmd {
	event, isMouse := msg.(tea.MouseMsg)
	if !isMouse {
		return nil
	}
	mouse := event.Mouse()
	_, isClick := msg.(tea.MouseClickMsg)
	if !isClick && tab.Wheel(msg) == 0 {
		return nil
	}
	l.inLessons = mouse.X >= l.paneSize().X
	row := mouse.Y - 1
	entries := l.m.shelf.entries
	switch {
	case !isClick:
		l.move(tab.Wheel(msg))
	case row < 0 || row >= l.paneSize().Y-borderRows:
	case l.inLessons && l.firstLesson()+row < len(l.course.Lessons):
		l.lesson = l.firstLesson() + row
		return l.open()
	case !l.inLessons && l.firstCourse()+row/courseRows < len(entries):
		l.show(entries[l.firstCourse()+row/courseRows])
	}
	return nil
}

func (*listing) capturing() bool { return false }
func (*listing) arrange()        {}

func (l *listing) paneSize() image.Point { return image.Pt(l.m.size.X/2, l.m.size.Y) }

// firstCourse and firstLesson return the first rows in view. The lists scroll by whole pages, so that a click stays put.
func (l *listing) firstCourse() int {
	return pageStart(slices.Index(l.m.shelf.entries, l.course), l.coursesInView(), len(l.m.shelf.entries))
}

func (l *listing) firstLesson() int {
	return pageStart(l.lesson, l.paneSize().Y-borderRows, len(l.course.Lessons))
}

func (l *listing) coursesInView() int { return l.paneSize().Y * 2 / 3 / courseRows }

// pageStart returns the first row of the page that has a row. The last page is a full one too.
func pageStart(row, pageRows, count int) int {
	return max(min(row-row%max(pageRows, 1), count-pageRows), 0)
}

func (l *listing) view(th *theme.Theme) tab.View {
	if l.course == nil {
		return tab.View{}
	}
	size := l.paneSize()
	courses := theme.Pane{Title: "Courses", Note: more(l.firstCourse(), l.coursesInView(), len(l.m.shelf.entries)), Focused: !l.inLessons}
	lessons := theme.Pane{Title: "Lessons", Note: more(l.firstLesson(), size.Y-borderRows, len(l.course.Lessons)), Focused: l.inLessons}
	return tab.View{Content: lipgloss.JoinHorizontal(lipgloss.Top,
		textPane(th, courses, size, l.courseLines(th, textWidth(size.X))),
		textPane(th, lessons, size, l.lessonLines(th, textWidth(size.X))),
	)}
}

// more says how many rows of a list lie below those in view.
func more(first, inView, count int) string {
	if below := count - first - inView; below > 0 {
		return fmt.Sprintf("%d more below", below)
	}
	return ""
}

func (l *listing) courseLines(th *theme.Theme, width int) (lines []string) {
	entries := l.m.shelf.entries[l.firstCourse():]
	for _, e := range entries[:min(len(entries), l.coursesInView())] {
		progress := th.Muted
		if e.passed() == len(e.Lessons) {
			progress = th.Good
		}
		source := theme.ShortenStart(safe.Line(e.folder), width/2-2)
		count := progress.Render(fmt.Sprintf("  %d of %d passed", e.passed(), len(e.Lessons)))
		lines = append(lines, listRow(th, e.Title, width, e == l.course, !l.inLessons), theme.Spread(count, th.Muted.Render(source), width), "")
	}
	verb := "starts"
	if l.course.progress.Lesson != "" || l.inLessons {
		verb = "opens"
	}
	about := fmt.Sprintf("%s\n\n`enter` %s lesson %d.", l.course.About, verb, l.lesson+1)
	return slices.Concat(lines, []string{th.Border.Render(strings.Repeat("─", width))}, reference.Draw(th, about, width))
}

func (l *listing) lessonLines(th *theme.Theme, width int) (lines []string) {
	for i := l.firstLesson(); i < len(l.course.Lessons); i++ {
		lesson := l.course.Lessons[i]
		mark := "  "
		if l.course.hasPassed(lesson) {
			mark = " " + th.Good.Render(tick)
		}
		lines = append(lines, listRow(th, fmt.Sprintf("%2d  %s", i+1, lesson.Title), width-2, i == l.lesson, l.inLessons)+mark)
	}
	return lines
}

// listRow draws a row of exactly a width. The chosen one has a marker and, in the list that has the arrows, a bar.
func listRow(th *theme.Theme, text string, width int, chosen, focused bool) string {
	text = theme.Spread(safe.Line(text), "", width-2)
	switch {
	case chosen && focused:
		return th.Selected.Render("▶ " + text)
	case chosen:
		return th.Marker.Render("▶ ") + th.Strong.Render(text)
	}
	return "  " + text
}
