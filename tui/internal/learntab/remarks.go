package learntab

import (
	"context"
	"errors"
	"fmt"
	"slices"

	tea "charm.land/bubbletea/v2"
	"github.com/dustin/go-humanize/english"

	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/course"
	"github.com/cubemaze/cubemaze/tui/internal/dialog"
	"github.com/cubemaze/cubemaze/tui/internal/job"
	"github.com/cubemaze/cubemaze/tui/internal/reference"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
	"github.com/cubemaze/cubemaze/tui/safe"
)

// This file has what a lesson with a script tells the pupil: verdicts, hints, and how a run has ended.

// A remark is a hint or a verdict.
type remark struct {
	title    string
	alarming bool
	// verdict is plain text, and stands above the Markdown.
	verdict, markdown string
	// about is the script that a verdict is about. An edit makes the verdict stale.
	about string
}

func (r remark) lines(th *theme.Theme, width int) []string {
	var lines []string
	if r.verdict != "" {
		lines = theme.Wrap(safe.Lines(r.verdict), width)
	}
	return append(lines, reference.Draw(th, r.markdown, width)...)
}

func (s *scripting) tell(r remark) {
	if r.verdict != "" {
		r.about = s.script().Source().Text
	}
	s.remark = &r
	s.aside.top = 0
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
	switch count := len(s.lesson.Trials()); {
	case count == 2:
		where = fmt.Sprintf("It works for both %ss.", s.noun())
	case count > 2:
		where = fmt.Sprintf("It works for all %s.", english.Plural(count, s.noun(), ""))
	}
	text := fmt.Sprintf("Well done! %s\nYour script: %s", where, s.score(verdict.Score))
	if verdict.Answer != (course.Score{}) {
		text += "\nThe answer:  " + s.score(verdict.Answer)
	}
	s.tell(remark{title: "Passed", verdict: "Your script has passed.", markdown: "Press `c` again to go on."})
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

const (
	replayAdvice = "`p` steps back through it. "
	editAdvice   = "`i` edits the script, and `h` gives a hint."
)

// fail says what went wrong, and shows where: on the simplest maze or cube, ready to step, or at the line in error.
func (s *scripting) fail(verdict course.Verdict) tea.Cmd {
	advice := editAdvice
	if verdict.Trial != nil {
		advice = fmt.Sprintf("`space` plays it on that %s. %s", s.noun(), advice)
	}
	s.tell(remark{title: "Not yet", alarming: true, verdict: sentence(s.reason(verdict)), markdown: advice})
	if verdict.Trial != nil {
		return s.showTrial(verdict.Trial)
	}
	s.bench.debugger().GoToError(verdict.Err)
	return nil
}

// reason calls a maze by its number, as the screen does. The verdict has the name of its file, which is for teachers.
func (s *scripting) reason(verdict course.Verdict) string {
	trials := s.lesson.Trials()
	switch {
	case verdict.Cause == "" || !s.lesson.InMaze():
		return verdict.Reason
	case len(trials) == 1:
		return verdict.Cause
	}
	return fmt.Sprintf("in maze %d, %s", slices.Index(trials, verdict.Trial)+1, verdict.Cause)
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
		advice = replayAdvice + advice
	}
	h.s.tell(remark{title: title, alarming: true, verdict: sentence(course.Explain(err, h.s.script().Source())), markdown: advice})
}

func (h benchHost) Done(_ string, err error) tea.Cmd {
	if err == nil && h.s.m.mode == h.s {
		h.s.tell(h.s.ending())
	}
	return nil
}

// ending says how a run stands that has come to its end without a fault. A dwarf's does so only on F.
func (s *scripting) ending() remark {
	praise := "The dwarf has reached F."
	if !s.lesson.InMaze() {
		if err := course.ShortOfGoal(s.lesson.Goal, s.cube.board.Cube()); err != nil {
			return remark{title: "Not yet", alarming: true, verdict: sentence(err.Error()), markdown: replayAdvice + editAdvice}
		}
		praise = "This cube has come out right."
	}
	return remark{title: "The script has ended", verdict: praise, markdown: "`c` checks whether it passes the lesson."}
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
