package practicetab

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"
	"time"

	"charm.land/lipgloss/v2"
	"github.com/dustin/go-humanize"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/algsheet"
	"github.com/cubemaze/cubemaze/cube/solution"
	"github.com/cubemaze/cubemaze/cube/times"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
	"github.com/cubemaze/cubemaze/tui/safe"
)

// The timer's page has the scramble at the top and the times at the left. The rest is laid out by its size:
//
//	small              large
//	result             result   cube
//	figures  trend     figures  cube
//	                   trend

const (
	figuresWidth  = 28
	figuresHeight = 12
)

// areas are the parts of the page that take the mouse.
type areas struct{ list, cube image.Rectangle }

func (t *timer) cubeFitsBeside() bool {
	const leastWidth, leastHeight = 120, 32
	return t.m.size.X >= leastWidth && t.m.size.Y >= leastHeight
}

func (t *timer) showsCube() bool { return t.wantsCube || t.cubeFitsBeside() }

func (t *timer) view(th *theme.Theme) tab.View {
	t.areas = areas{}
	if t.running() {
		return tab.View{Content: t.viewRunning(th), Alone: true}
	}
	size := t.m.size
	scramble := t.viewScramble(th, size.X)
	top := lipgloss.Height(scramble)
	t.areas.list = image.Rect(0, top, min(max(size.X*3/10, 22), 34), size.Y)
	rest := image.Rect(t.areas.list.Max.X, top, size.X, size.Y)
	title := "Times"
	if t.manner == onScreen {
		title = "Times on screen"
	}
	right := t.viewRest(th, rest)
	t.areas.list.Max.X = max(size.X-lipgloss.Width(right), 0) // a cube takes only the width that it needs
	return tab.View{Content: scramble + "\n" + beside(t.list.view(th, title, t.areas.list.Size()), right)}
}

func (t *timer) viewRest(th *theme.Theme, area image.Rectangle) string {
	size := area.Size()
	switch {
	case t.cubeFitsBeside():
		const leastLeft = 44
		upper := size.Y - size.Y*3/10
		picture := t.viewCube(th, image.Pt(size.X-leastLeft, upper), "")
		left := size.X - t.paneSize.X
		t.areas.cube = image.Rectangle{Max: t.paneSize}.Add(area.Min.Add(image.Pt(left, 0)))
		column := t.viewResult(th, image.Pt(left, upper-figuresHeight)) + "\n" + t.viewFigures(th, image.Pt(left, figuresHeight))
		return beside(column, picture) + "\n" + t.viewTrend(th, image.Pt(size.X, size.Y-upper))
	case t.wantsCube:
		picture := t.viewCube(th, size, cmp.Or(t.cheer(th), "a turn starts the timer"))
		t.areas.cube = image.Rectangle{Max: t.paneSize}.Add(image.Pt(area.Max.X-t.paneSize.X, area.Min.Y))
		return picture
	}
	const leastResult, leastTrend = 5, 20
	result := max(size.Y-figuresHeight, leastResult)
	lower := image.Pt(size.X, size.Y-result)
	if lower.X < figuresWidth+leastTrend {
		return t.viewResult(th, image.Pt(size.X, result)) + "\n" + t.viewFigures(th, lower)
	}
	return t.viewResult(th, image.Pt(size.X, result)) + "\n" +
		beside(t.viewFigures(th, image.Pt(figuresWidth, lower.Y)), t.viewTrend(th, image.Pt(lower.X-figuresWidth, lower.Y)))
}

func (t *timer) viewCube(th *theme.Theme, room image.Point, note string) string {
	if room != t.paneRoom {
		t.paneRoom = room
		t.paneSize = t.pane.Fit(room)
	}
	return t.pane.View(th, "Cube", note)
}

func (t *timer) viewScramble(th *theme.Theme, width int) string {
	s := t.m.subject
	pane := theme.Pane{Title: "Practice", Width: width, Focused: true}
	lines := []string{th.Muted.Render("Looking for a scramble…"), ""}
	if s != nil {
		pane.Title = s.title()
	}
	if t.step == scrambling {
		hold := "Hold " + solution.GripInWords(cube.Solved().Apply(t.problem.Grip), s.rules.Scheme)
		lines = append([]string{th.Muted.Render(hold)}, inGroups(th, t.problem.Scramble, width-4)...)
		if t.problem.Aim != "" && t.problem.Rest.Turns() > 1 { // more than those pieces is unsolved
			lines[0] += th.Accent.Render("  Solve the " + safe.Line(t.problem.Aim))
		}
	}
	pane.Height = len(lines) + 2
	return th.Pane(pane, strings.Join(indent(lines), "\n"))
}

// inGroups sets moves in fives of two colours, so that a reader who looks away finds the place again.
func inGroups(th *theme.Theme, moves cube.Sequence, width int) []string {
	const groupSize, gap = 5, "   "
	styles := [2]lipgloss.Style{th.Strong, th.Accent.Bold(true)}
	var lines []string
	for i, group := range slices.Collect(slices.Chunk(moves, groupSize)) {
		text := styles[i%2].Render(group.String())
		if last := len(lines) - 1; last >= 0 && lipgloss.Width(lines[last]+gap+text) <= width {
			lines[last] += gap + text
		} else {
			lines = append(lines, text)
		}
	}
	return lines
}

// viewRunning draws the running time alone, or with the cube if that is being solved or inspected on the screen.
func (t *timer) viewRunning(th *theme.Theme) string {
	size := t.m.size
	text, style, remark := t.reading(th)
	if t.step == timing && t.manner == onScreen || t.step == inspecting && (t.wantsCube || t.manner == onScreen) {
		const timeWidth = 24
		picture := t.viewCube(th, size.Sub(image.Pt(timeWidth, 0)), "")
		left := max(size.X-t.paneSize.X-timeWidth, 0) / 2
		t.areas.cube = image.Rectangle{Max: t.paneSize}.Add(image.Pt(left, 0))
		return beside(theme.Fit("", left, 1), picture, centred(style.Render(theme.Large(text)), image.Pt(timeWidth, size.Y)))
	}
	return centred(lipgloss.JoinVertical(lipgloss.Center, style.Render(theme.Huge(text)), "", style.Render(remark), ""), size)
}

// reading returns what the clock shows: the tenths of a solve, or the seconds that are left of the inspection.
func (t *timer) reading(th *theme.Theme) (text string, style lipgloss.Style, remark string) {
	elapsed := t.stopwatch.elapsed()
	if t.step == inspecting {
		if penalty := times.InspectionPenalty(elapsed); penalty != times.NoPenalty {
			return "0", th.Error, penalty.String()
		}
		const firstCall = 8 * time.Second // a judge calls it out
		style = th.Muted
		if elapsed >= firstCall {
			style = th.Warning
		}
		return strconv.Itoa(int((times.InspectionTime - elapsed.Truncate(time.Second)).Seconds())), style, "Inspection"
	}
	hundredths := times.ResultOf(elapsed).String()
	text = hundredths[:len(hundredths)-1]
	if t.stopwatch.ready() {
		return text, th.Good, "Let go of Space to start"
	}
	return text, th.Accent, ""
}

// viewResult draws the selected time in large digits, with what there is to say of it.
func (t *timer) viewResult(th *theme.Theme, size image.Point) string {
	attempt, exists := t.list.selection()
	pane := theme.Pane{Width: size.X, Height: size.Y}
	shown := attempt.Result()
	if attempt.Penalty == times.DidNotFinish {
		shown = times.ResultOf(attempt.Took)
	}
	style := th.Accent
	switch {
	case !exists:
		style = th.Border
	case attempt.Deleted:
		style = th.Border
		pane.Title = "Deleted"
	case attempt.Penalty != times.NoPenalty:
		style = th.Warning
		pane.Title = attempt.Penalty.String()
	}
	if pane.Note = t.cheer(th); pane.Note != "" {
		style = th.Good
	}
	inner := size.Sub(image.Pt(4, 2))
	const roomForHuge = 11
	if digits := theme.Huge(shown.String()); inner.Y >= roomForHuge && lipgloss.Width(digits) <= inner.X {
		lines := slices.Concat([]string{style.Render(digits), ""}, t.viewDetails(th, inner.X))
		return th.Pane(pane, centred(lipgloss.JoinVertical(lipgloss.Center, lines...), size.Sub(image.Pt(2, 2))))
	}
	digits := style.Padding(0, 2, 0, 1).Render(theme.Large(shown.String()))
	details := strings.Join(t.viewDetails(th, size.X-3-lipgloss.Width(digits)), "\n")
	return th.Pane(pane, lipgloss.PlaceVertical(inner.Y, lipgloss.Center, lipgloss.JoinHorizontal(lipgloss.Center, digits, details)))
}

// cheer names the bests that the latest attempt has beaten, while it is the selected one.
func (t *timer) cheer(th *theme.Theme) string {
	if attempt, _ := t.list.selection(); !attempt.When.Equal(t.latest.when) || attempt.Deleted {
		return ""
	}
	var names []string
	before, now := t.latest.before, t.list.all
	for _, record := range []struct {
		name        string
		before, now times.Result
	}{{"single", before.Best, now.Best}, {"ao5", before.BestAo5, now.BestAo5}, {"ao12", before.BestAo12, now.BestAo12}} {
		if record.now != 0 && record.now < record.before {
			names = append(names, record.name)
		}
	}
	if len(names) == 0 {
		return ""
	}
	return th.Good.Bold(true).Render("★ New best " + strings.Join(names, ", ") + "!")
}

func (t *timer) viewDetails(th *theme.Theme, width int) []string {
	attempt, exists := t.list.selection()
	if !exists {
		return theme.Paragraph(th.Muted, "Scramble your cube, then tap Space. Without one, v shows a cube to solve here.", width)
	}
	p := t.latest.problem
	if !attempt.When.Equal(t.latest.when) || len(p.Moves) == 0 || t.m.subject.stageName == times.WholeSolve {
		var lines []string
		if attempt.Case != "" {
			lines = theme.Paragraph(th.Strong, attempt.Case, width)
		}
		if attempt.Dated() {
			lines = append(lines, th.Muted.Render(attempt.When.Local().Format("2 Jan 2006, 15:04")))
		}
		return append(lines, theme.Paragraph(th.Muted, "Enter shows a solution", width)...)
	}
	name := "The method's moves"
	if t.m.subject.Goal != "" {
		name = "A shortest way"
	}
	moves := algsheet.Notation(p.Moves)
	if p.Rest.Turns() == 1 {
		moves += " (" + p.Rest.Merged().String() + ")"
	}
	return append(theme.Paragraph(th.Strong, cmp.Or(p.Case, name), width), theme.Paragraph(th.Syntax.Move, moves, width)...)
}

func (t *timer) viewFigures(th *theme.Theme, size image.Point) string {
	today, all := t.list.today, t.list.all
	const nameWidth = len("best ao12")
	column := min((size.X-5-nameWidth)/2, 12)
	row := func(name, left, right string) string {
		return " " + th.Muted.Render(fmt.Sprintf("%-*s", nameWidth, name)) + fmt.Sprintf("%*s%*s", column, left, column+1, right)
	}
	figure := func(name string, left, right times.Result) string { return row(name, left.OrDash(), right.OrDash()) }
	lines := []string{
		th.Muted.Render(fmt.Sprintf(" %*s%*s", nameWidth+column, "today", column+1, "all")),
		row("solves", humanize.Comma(int64(today.Count)), humanize.Comma(int64(all.Count))),
		figure("best", today.Best, all.Best),
		figure("mean", today.Mean, all.Mean),
		figure("ao5", today.Ao5, all.Ao5),
		figure("ao12", today.Ao12, all.Ao12),
		figure("ao50", today.Ao50, all.Ao50),
		figure("ao100", today.Ao100, all.Ao100),
		figure("best ao5", today.BestAo5, all.BestAo5),
		figure("best ao12", today.BestAo12, all.BestAo12),
	}
	return th.Pane(theme.Pane{Title: "Figures", Width: size.X, Height: size.Y}, strings.Join(lines, "\n"))
}

func indent(lines []string) []string {
	for i, line := range lines {
		lines[i] = " " + line
	}
	return lines
}

func beside(blocks ...string) string { return lipgloss.JoinHorizontal(lipgloss.Top, blocks...) }

func centred(block string, size image.Point) string {
	return lipgloss.Place(size.X, size.Y, lipgloss.Center, lipgloss.Center, block)
}
