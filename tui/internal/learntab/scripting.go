package learntab

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/dustin/go-humanize/english"

	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/course"
	"github.com/cubemaze/cubemaze/tui/internal/dialog"
	"github.com/cubemaze/cubemaze/tui/internal/ide/script"
	"github.com/cubemaze/cubemaze/tui/internal/job"
	"github.com/cubemaze/cubemaze/tui/internal/reference"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
	"github.com/cubemaze/cubemaze/tui/safe"
)

const (
	// From sideBySideWidth on, a remark stands beside the lesson's text. In a narrower window it takes its place.
	sideBySideWidth = 120
	// leastBenchRows is what the smallest net needs, with its border.
	leastBenchRows = 13
)

// scripting is the mode of a lesson with a script. The text is at the top, and a bench has the rest.
type scripting struct {
	m *Model

	maze   *mazeBench // nil until a lesson needs it
	cube   *cubeBench
	bench  bench          // that of the lesson; nil before the first
	lesson *course.Lesson // whose script the bench has, also while a lesson by hand is open
	folder string         // of that course's scripts, or empty if nothing is kept
	trial  int            // the one that is shown, or -1 for one that the judge has made

	judge     job.Job
	remark    *remark // nil unless a hint or a verdict is shown
	nextHint  int
	hintsRead bool // all of them, so the answer may be read

	text, aside page
}

// A remark is a hint or a verdict.
type remark struct {
	title    string
	alarming bool
	// verdict is plain text, and stands above the Markdown.
	verdict, markdown string
	// about is the script that a verdict is about. An edit makes the verdict stale.
	about string
}

func newScripting(m *Model) *scripting {
	s := &scripting{m: m}
	s.cube = newCubeBench(benchHost{m.host, s}, m.pane, s.compileOptions)
	return s
}

// compileOptions make the editor mark what the judge would refuse.
func (s *scripting) compileOptions() rublan.Options {
	if s.lesson == nil {
		return rublan.Options{}
	}
	return s.lesson.Options(s.author())
}

func (s *scripting) script() *script.Pane { return s.bench.debugger().Script }

// begin opens the pupil's script for the tab's lesson, on its first maze or cube.
func (s *scripting) begin() tea.Cmd {
	m := s.m
	s.lesson = m.lesson
	s.folder = m.host.Memory().ScriptFolder(m.course.key)
	s.bench = s.cube
	if s.lesson.InMaze() {
		if s.maze == nil {
			s.maze = newMazeBench(benchHost{m.host, s}, s.lesson.Trials()[0], s.compileOptions)
		}
		s.bench = s.maze
	}
	s.remark = nil
	s.nextHint = 0
	s.hintsRead = false
	s.text.top = 0
	s.openScript()
	return s.showTrial(s.lesson.Trials()[0])
}

func (s *scripting) showTrial(trial course.Trial) tea.Cmd {
	s.trial = slices.Index(s.lesson.Trials(), trial)
	return s.bench.show(trial)
}

func (s *scripting) showNextTrial() tea.Cmd {
	trials := s.lesson.Trials()
	return s.showTrial(trials[(s.trial+1)%len(trials)])
}

// pause stops what runs, and saves the script.
func (s *scripting) pause() {
	s.judge.Stop()
	if s.bench != nil {
		s.bench.debugger().Pause()
		s.script().StopEditing()
		s.script().Flush()
	}
}

// leave calls then once the script is safe to give up: at once, unless it could not be saved.
func (s *scripting) leave(then func() tea.Cmd) tea.Cmd {
	if s.bench == nil {
		return then()
	}
	s.pause()
	return s.script().Close(func() tea.Cmd {
		s.bench = nil
		s.lesson = nil
		return then()
	})
}

func (s *scripting) unsaved() *tab.Work {
	if s.bench == nil {
		return nil
	}
	return s.script().Unsaved()
}

// check has the script judged, off the update loop.
func (s *scripting) check() tea.Cmd {
	s.pause()
	lesson := s.lesson
	source := s.script().Source()
	author := s.author()
	s.tell(remark{title: "Checking", markdown: "Your script is being tried…"})
	return s.judge.Start(s.m.host.Context(), func(ctx context.Context) job.Finish {
		verdict, err := lesson.Judge(ctx, source, author)
		return func() tea.Cmd {
			switch {
			case s.script().Source() != source: // it has been edited meanwhile
				s.remark = nil
			case err != nil:
				s.remark = nil
				s.m.host.Fail("Not checked", err)
			case verdict.Status == course.Passed:
				s.pass(verdict)
			default:
				return s.fail(verdict)
			}
			return nil
		}
	})
}

func (s *scripting) pass(verdict course.Verdict) {
	m := s.m
	m.shelf.pass(m.course, s.lesson)
	where := "It works."
	if count := len(s.lesson.Trials()); count > 1 {
		where = fmt.Sprintf("It works for all %s.", english.Plural(count, s.noun(), ""))
	}
	text := fmt.Sprintf("Well done! %s\nYour script: %s", where, s.score(verdict.Score))
	if verdict.Answer != (course.Score{}) {
		text += "\nThe answer:  " + s.score(verdict.Answer)
	}
	s.tell(remark{title: "Passed", verdict: "Your script has passed.", markdown: "`c` offers the next lesson."})
	next := "Go to the next lesson"
	if m.isLastLesson() {
		next = "Back to the courses"
	}
	m.host.Show(dialog.Choice("Passed", text,
		dialog.Option{Key: "n", Label: next, Run: m.openNext},
		dialog.Option{Key: "a", Label: "Read the answer", Run: tab.Do(s.showAnswer)},
	))
}

func (s *scripting) score(score course.Score) string {
	text := fmt.Sprintf("%s, %v moves", english.Plural(score.Lines, "line", ""), score.Moves)
	if len(s.lesson.Trials()) > 1 {
		text += " on average"
	}
	return text
}

const editAdvice = "`i` edits the script, and `h` gives a hint."

// fail says what went wrong, and shows where: on the simplest maze or cube, ready to step, or at the line in error.
func (s *scripting) fail(verdict course.Verdict) tea.Cmd {
	advice := editAdvice
	if verdict.Trial != nil {
		advice = fmt.Sprintf("`space` plays it on that %s. %s", s.noun(), advice)
	}
	s.tell(remark{title: "Not yet", alarming: true, verdict: sentence(verdict.Reason), markdown: advice})
	if verdict.Trial != nil {
		return s.showTrial(verdict.Trial)
	}
	s.bench.debugger().GoToError(verdict.Err)
	return nil
}

// benchHost is the host as a bench sees it. It tells how a run has ended in the lesson's own pane and words, where
// a dialog would cover the maze, and name a folder that the pupil has never seen.
type benchHost struct {
	tab.Host
	s *scripting
}

func (h benchHost) Fail(title string, err error) {
	if _, inScript := errors.AsType[*rublan.Error](err); !inScript {
		h.Host.Fail(title, err)
		return
	}
	advice := editAdvice
	if h.s.script().Program() != nil {
		advice = "`p` steps back, and `space` plays it again. " + advice
	}
	h.s.tell(remark{title: title, alarming: true, verdict: sentence(course.Explain(err, h.s.script().Source())), markdown: advice})
}

func (h benchHost) Done(_ string, err error) tea.Cmd {
	if err == nil && h.s.m.mode == h.s {
		h.s.tell(remark{title: "The script has ended", verdict: "It has run without a fault.", markdown: "`c` checks whether it passes the lesson."})
	}
	return nil
}

func (s *scripting) noun() string {
	if s.lesson.InMaze() {
		return "maze"
	}
	return "cube"
}

func (s *scripting) tell(r remark) {
	if r.verdict != "" {
		r.about = s.script().Source().Text
	}
	s.remark = &r
	s.aside.top = 0
}

// hint shows the next hint. After the last it shows the answer, and then begins again.
func (s *scripting) hint() {
	hints := s.lesson.Hints
	if s.nextHint == len(hints) {
		s.nextHint = 0
		s.hintsRead = true
		s.m.host.Show(dialog.Confirm("No more hints", "You may read the answer now, or try once more on your own.", "Read the answer", tab.Do(s.showAnswer)))
		return
	}
	s.tell(remark{title: fmt.Sprintf("Hint %d of %d", s.nextHint+1, len(hints)), markdown: hints[s.nextHint]})
	s.nextHint++
	s.hintsRead = s.hintsRead || s.nextHint == len(hints)
}

func (s *scripting) showAnswer() { s.m.host.Show(dialog.Message("The answer", s.lesson.Answer.Text)) }

func (s *scripting) actions() []tab.Action {
	m := s.m
	debugger := s.bench.debugger()
	free := !s.capturing()
	covered := s.covers() && !debugger.Busy()
	own := slices.Concat([]tab.Action{
		{Keys: []string{"c"}, Name: "Check my script", Words: "judge verdict test", Hint: "check", Run: s.check},
		{Keys: []string{"h"}, Name: "Give me a hint", Words: "help stuck", Hint: "hint", Run: tab.Do(s.hint)},
		{Keys: []string{"esc"}, Name: "Back to the lesson's text", Hint: "task", Ends: true, Off: !covered, Run: tab.Do(func() { s.remark = nil })},
		{Keys: []string{"g"}, Name: "Get another of the lesson's " + s.noun() + "s", Off: len(s.lesson.Trials()) == 1, Run: s.showNextTrial},
		{Name: "Read the answer", Words: "solution", Off: !s.hintsRead && !m.course.hasPassed(s.lesson), Run: tab.Do(s.showAnswer)},
		{Name: "Start the lesson again, and put my script aside", Words: "reset afresh", Rare: true, Off: s.folder == "", Run: s.startAgain},
		m.handInAction(m.course),
	}, m.lessonActions(!covered && !debugger.Busy()), s.scrolled().actions())
	own = tab.Group(tab.StartHere, free, own...)
	return inHelpOrder(append(own, tab.Yielding(s.bench.actions(), own)...), debugger.UnderWay())
}

// inHelpOrder sorts the actions for the help line, which has room for few: first the round of editing, playing and
// checking. During a run the keys that step come before the hint.
func inHelpOrder(actions []tab.Action, underWay bool) []tab.Action {
	order := []string{"i", "space", "c", "h", "n"}
	if underWay {
		order = []string{"i", "space", "n", "p", "c", "h"}
	}
	rank := func(a tab.Action) int {
		if i := slices.Index(order, a.HintLabel()); i >= 0 {
			return i
		}
		return len(order)
	}
	slices.SortStableFunc(actions, func(a, b tab.Action) int { return cmp.Compare(rank(a), rank(b)) })
	return actions
}

func (s *scripting) capturing() bool { return s.script().Editing() }

func (s *scripting) input(msg tea.Msg) tea.Cmd {
	if s.text.point(msg) || s.aside.point(msg) {
		return nil
	}
	return s.bench.input(tab.Relative(msg, image.Pt(0, s.topRows())))
}

func (s *scripting) sideBySide() bool { return s.m.size.X >= sideBySideWidth }

// covers reports whether a remark stands in the place of the lesson's text.
func (s *scripting) covers() bool { return s.remark != nil && !s.sideBySide() }

// scrolled returns the page that the keys scroll.
func (s *scripting) scrolled() *page {
	if s.covers() {
		return &s.aside
	}
	return &s.text
}

func (s *scripting) topRows() int { return max(s.text.area.Dy(), s.aside.area.Dy()) }

func (s *scripting) arrange() {
	th := s.m.host.Theme()
	size := s.m.size
	if s.covers() && s.remark.verdict != "" && s.remark.about != s.script().Source().Text {
		s.remark = nil // the task is of more use now
	}
	textArea := image.Rectangle{Max: size}
	var asideArea image.Rectangle
	switch {
	case s.bench.wide():
		textArea = image.Rectangle{}
	case s.sideBySide():
		textArea.Max.X = min(size.X/2, widestText+4)
		asideArea = image.Rect(textArea.Max.X, 0, size.X, size.Y)
	case s.covers():
		textArea, asideArea = asideArea, textArea
	}
	var text, aside []string
	if !s.bench.wide() { // also while it is covered, so that the maze keeps its size
		text = reference.Draw(th, s.lesson.Text, textWidth(cmp.Or(textArea.Dx(), size.X)))
	}
	if !asideArea.Empty() {
		aside = s.shownRemark().lines(th, textWidth(asideArea.Dx()))
	}
	rows := min(max(len(text), len(aside))+borderRows, max(size.Y-leastBenchRows, borderRows+2))
	top := image.Rect(0, 0, size.X, rows)
	s.text.place(textArea.Intersect(top), text)
	s.aside.place(asideArea.Intersect(top), aside)
	s.bench.arrange(th, size.Sub(image.Pt(0, s.topRows())))
}

// shownRemark returns the remark or, without one, how a lesson goes.
func (s *scripting) shownRemark() remark {
	if s.remark != nil {
		return *s.remark
	}
	return remark{title: "How it goes", markdown: "`i` edits the script, and `esc` ends that. `space` plays it, `c` checks it, and `h` gives a hint. " +
		"Your script is saved as you type."}
}

func (r remark) lines(th *theme.Theme, width int) []string {
	var lines []string
	if r.verdict != "" {
		lines = theme.Wrap(safe.Lines(r.verdict), width)
	}
	return append(lines, reference.Draw(th, r.markdown, width)...)
}

// facts says which maze is shown, and what the lesson's limits are.
func (s *scripting) facts() string {
	var facts, limits []string
	if count := len(s.lesson.Trials()); count > 1 && s.lesson.InMaze() {
		facts = append(facts, fmt.Sprintf("g: maze %d of %d", s.trial+1, count))
	}
	if most := s.lesson.MaxLines; most > 0 {
		limits = append(limits, english.Plural(most, "line", ""))
	}
	if most := s.lesson.MaxMoves; most > 0 {
		limits = append(limits, fmt.Sprintf("%v moves", most))
	}
	if len(limits) > 0 {
		facts = append(facts, "at most "+strings.Join(limits, ", "))
	}
	return strings.Join(facts, " · ")
}

func (s *scripting) view(th *theme.Theme) tab.View {
	var panes []string
	r := s.shownRemark()
	remarkPane := theme.Pane{Title: r.title, Alarming: r.alarming, Focused: s.remark != nil}
	if s.text.area.Empty() {
		remarkPane.Note = s.facts()
	} else {
		panes = append(panes, s.text.view(th, theme.Pane{Title: s.m.heading(), Note: s.facts()}))
	}
	if !s.aside.area.Empty() {
		panes = append(panes, s.aside.view(th, remarkPane))
	}
	view := s.bench.view(th)
	if len(panes) > 0 {
		view.Content = lipgloss.JoinHorizontal(lipgloss.Top, panes...) + "\n" + view.Content
	}
	if view.Cursor != nil {
		view.Cursor.Y += s.topRows()
	}
	return view
}
