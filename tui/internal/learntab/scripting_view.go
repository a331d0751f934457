package learntab

import (
	"cmp"
	"fmt"
	"image"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/dustin/go-humanize/english"

	"github.com/cubemaze/cubemaze/tui/internal/reference"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
)

// This file lays out a lesson with a script: its text and a remark above the bench.

const (
	// From sideBySideWidth on, a remark stands beside the lesson's text. In a narrower window it takes its place.
	sideBySideWidth = 120
	// leastBenchRows is what the smallest net needs, with its border.
	leastBenchRows = 13
)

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
