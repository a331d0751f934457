package learntab

import (
	"cmp"
	"image"
	"math"
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/course"
	"github.com/cubemaze/cubemaze/tui/internal/ide/script"
	"github.com/cubemaze/cubemaze/tui/internal/job"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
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
	cmd := s.showTrial(s.lesson.Trials()[0])
	// At the end of the line, Enter opens a new one. At its start, a beginner's first word would run into the old.
	s.script().GoTo(s.script().Cursor(), math.MaxInt)
	return cmd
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

func (s *scripting) noun() string {
	if s.lesson.InMaze() {
		return "maze"
	}
	return "cube"
}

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
