package practicetab

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/cube/times"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
	"github.com/cubemaze/cubemaze/tui/safe"
)

// A timeList is the times of a tally, with the latest in its first row. A deleted time stays in its place, so that
// it can be brought back.
type timeList struct {
	tally

	m             *Model
	selected, top int // rows
	rows          int // shown at the last view
}

func (l *timeList) attemptAt(row int) times.Attempt {
	return l.m.history[l.places[len(l.places)-1-row]]
}

// selection returns the selected attempt, if the list has any.
func (l *timeList) selection() (_ times.Attempt, exists bool) {
	if len(l.places) == 0 {
		return times.Attempt{}, false
	}
	return l.attemptAt(l.selected), true
}

func (l *timeList) move(rows int) { l.selected = max(min(l.selected+rows, len(l.places)-1), 0) }

func (l *timeList) selectLatest() { l.selected = 0 }

// selectAttempt finds an attempt, which is the latest unless imported ones are dated in the future.
func (l *timeList) selectAttempt(attempt times.Attempt) {
	i, _ := slices.BinarySearchFunc(l.places, attempt, func(place int32, a times.Attempt) int { return times.Compare(l.m.history[place], a) })
	l.selected = max(len(l.places)-1-i, 0)
}

func (l *timeList) actions(open func(times.Attempt) tea.Cmd) []tab.Action {
	attempt, exists := l.selection()
	toggle := func(penalty times.Penalty) func() tea.Cmd {
		return tab.Do(func() {
			if attempt.Penalty == penalty {
				penalty = times.NoPenalty
			}
			attempt.Penalty = penalty
			l.m.keep(attempt)
		})
	}
	deleteHint := "delete"
	if attempt.Deleted {
		deleteHint = "bring back"
	}
	toggleDeleted := tab.Do(func() {
		attempt.Deleted = !attempt.Deleted
		l.m.keep(attempt)
	})
	move := func(key, name string, rows int) tab.Action {
		return tab.Action{Keys: []string{key}, Name: name, Rare: true, Run: tab.Do(func() { l.move(rows) })}
	}
	return tab.Group("Times", exists,
		tab.Action{Keys: []string{"P"}, Name: "Add two seconds, or take them off again", Words: "penalty +2", Hint: "+2", Run: toggle(times.PlusTwo)},
		tab.Action{Keys: []string{"!"}, Name: "Mark it as not finished, or as finished", Words: "penalty dnf", Hint: "DNF", Run: toggle(times.DidNotFinish)},
		tab.Action{Keys: []string{"backspace", "delete"}, Name: "Take back: delete the time, or restore it", Words: "remove undo bring back", Hint: deleteHint, Ends: true, Run: toggleDeleted},
		tab.Action{Keys: []string{"enter"}, Name: "Open the time, to see a solution", Words: "explain solution", Hint: "open", Run: func() tea.Cmd { return open(attempt) }},
		tab.Action{Keys: []string{"down"}, Name: "Select an earlier time", Run: tab.Do(func() { l.move(1) })},
		move("up", "Select a later time", -1),
		move("pgdown", "Go a page back in time", l.rows),
		move("pgup", "Go a page on in time", -l.rows),
		move("end", "Select the first time", len(l.places)),
		move("home", "Select the latest time", -len(l.places)),
		tab.Action{Name: "Select the best time", Words: "find false record", Run: tab.Do(l.selectBest)},
	)
}

func (l *timeList) selectBest() {
	for row := range l.places {
		if attempt := l.attemptAt(row); !attempt.Deleted && attempt.Result() == l.all.Best {
			l.selected = row
		}
	}
}

func (l *timeList) point(msg tea.MouseMsg, area image.Rectangle) {
	mouse := msg.Mouse()
	_, isClick := msg.(tea.MouseClickMsg)
	switch {
	case tab.Wheel(msg) != 0:
		l.move(tab.Wheel(msg))
	case isClick && image.Pt(mouse.X, mouse.Y).In(area.Inset(1)):
		l.move(l.top + mouse.Y - area.Min.Y - 1 - l.selected)
	}
}

func (l *timeList) view(th *theme.Theme, title string, size image.Point) string {
	width := size.X - 2
	l.rows = max(size.Y-2, 1)
	l.top = max(min(l.top, l.selected, len(l.places)-l.rows), l.selected-l.rows+1, 0)
	var lines []string
	for row := l.top; row < min(l.top+l.rows, len(l.places)); row++ {
		lines = append(lines, l.viewRow(th, row, width))
	}
	note := "↑↓"
	if len(lines) == 0 {
		note = ""
		lines = indent(theme.Paragraph(th.Muted, l.whyEmpty(), width-2))
	}
	return th.Pane(theme.Pane{Title: title, Note: note, Width: size.X, Height: size.Y}, strings.Join(lines, "\n"))
}

// whyEmpty offers an import only for whole solves, which are all that it brings. In a drill they may seem to be lost.
func (l *timeList) whyEmpty() string {
	if s := l.m.subject; s != nil && s.stageName != times.WholeSolve {
		return "None in this drill.\n\nPress a for whole solves, or another drill."
	}
	return "None yet.\n\no brings yours along from csTimer or Twisty Timer."
}

func (l *timeList) viewRow(th *theme.Theme, row, width int) string {
	attempt := l.attemptAt(row)
	number := fmt.Sprintf(" %*d ", len(strconv.Itoa(len(l.places))), len(l.places)-row)
	single := attempt.Result().String() + " "
	style := th.Strong.UnsetBold()
	remark := safe.Line(attempt.Case)
	if attempt.Penalty != times.NoPenalty {
		style = th.Warning
	}
	if attempt.Penalty == times.PlusTwo {
		single = attempt.Result().String() + "+"
	}
	switch {
	case attempt.Deleted:
		style = th.Muted
		remark = "deleted"
	case attempt.Result() == l.all.Best && l.all.Count > 1 && l.all.Best != times.DNF:
		style = th.Good.Bold(true)
		remark = strings.TrimSpace("★ " + remark)
	case remark == "" && attempt.Dated() && (row == len(l.places)-1 || !sameDay(attempt, l.attemptAt(row+1))):
		remark = attempt.When.Local().Format("2 Jan") // a day's first time
	}
	single = fmt.Sprintf("%7s ", single)
	if row == l.selected {
		return th.Selected.Render(theme.Spread(number+single+remark, "", width))
	}
	return theme.Shorten(th.Muted.Render(number)+style.Render(single)+th.Muted.Render(remark), width)
}

func sameDay(a, b times.Attempt) bool {
	first, second := a.When.Local(), b.When.Local()
	return first.Year() == second.Year() && first.YearDay() == second.YearDay()
}
