package trainer

import (
	"cmp"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/dustin/go-humanize/english"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/solution"
	"github.com/cubemaze/cubemaze/cube/times"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
	"github.com/cubemaze/cubemaze/tui/safe"
)

// Title names the drill.
func (t *Trainer) Title() string {
	return safe.Line(strings.TrimSpace("Drill: " + t.subject.method + " " + t.subject.stage))
}

// Status says in a few words what is drilled, and how well.
func (t *Trainer) Status() string {
	status := "drilling"
	if n := len(t.subject.chosen); n > 0 {
		status = english.Plural(n, "case", "")
	}
	if f := t.history.figures; f.Count > 0 {
		status += " · best " + f.Best.String()
	}
	return status
}

// View draws the step that the drill is at.
func (t *Trainer) View(th *theme.Theme, width, height int) string {
	var lines []string
	switch {
	case t.step == scrambling:
		lines = t.viewScramble(th, width, height)
	case t.step == timing:
		lines = t.viewStopwatch(th, width)
	case t.step == timed:
		lines = t.viewResult(th, width, height)
	case t.subject.stage != "" && (t.dealing.Running() || t.finding.Running()):
		lines = []string{th.Muted.Render("Looking for cubes to practise on…")}
	default:
		lines = wrap(th.Muted, "? offers another drill, and Esc leaves.", width)
	}
	return strings.Join(lines[:min(len(lines), height)], "\n")
}

// viewScramble draws the scramble in large letters if they fit. The aim, the figures and the slowest cases get the rest.
func (t *Trainer) viewScramble(th *theme.Theme, width, height int) []string {
	grip := solution.GripInWords(cube.Solved().Apply(t.problem.Grip), t.rules.Scheme)
	head := strings.Split(lipgloss.Wrap("Hold "+th.Strong.Render(grip), width, ""), "\n")
	moves := moveGrid(th, t.problem.Scramble, width, theme.Large)
	if len(head)+len(moves) > height {
		moves = moveGrid(th, t.problem.Scramble, width, func(move string) string { return move })
	}
	help := append([]string{""}, wrap(th.Muted, "Make these moves on a solved cube. Then tap Space to start the timer.", width)...)
	if t.history.figures.Count > 0 {
		help = t.viewFigures(th, width)
	}
	if len(head)+len(moves) < height {
		head = append(head, "")
	}
	lines := slices.Concat(head, moves)
	for _, more := range [][]string{t.viewAim(th, width), help} {
		if len(lines)+len(more) <= height {
			lines = append(lines, more...)
		}
	}
	return append(lines, t.viewStandings(th, width, height-len(lines))...)
}

// moveGrid sets moves in columns of two colours, so that a reader who looks away finds the place again.
func moveGrid(th *theme.Theme, moves cube.Sequence, width int, write func(string) string) (lines []string) {
	const maxColumns = 5
	widest := lipgloss.Width(write("R2"))
	columns := min(max((width+1)/(widest+1), 1), maxColumns)
	cellWidth := min(width/columns, widest+3)
	styles := [2]lipgloss.Style{th.Strong, th.Accent}
	for row := range slices.Chunk(moves, columns) {
		var cells []string
		for i, move := range row {
			cells = append(cells, styles[i%2].Width(cellWidth).Render(write(move.String())))
		}
		lines = append(lines, strings.Split(lipgloss.JoinHorizontal(lipgloss.Top, cells...), "\n")...)
	}
	return lines
}

func (t *Trainer) viewStopwatch(th *theme.Theme, width int) []string {
	style := th.Accent
	help := "Press Space when you are done."
	if t.stopwatch.ready() {
		style = th.Good
		help = "Let go of Space to start."
	}
	hundredths := times.ResultOf(t.stopwatch.elapsed()).String()
	tenths := hundredths[:len(hundredths)-1]
	return slices.Concat([]string{""}, styled(style, theme.Large(tenths)), t.viewAim(th, width), wrap(th.Muted, help, width))
}

// viewAim names the pieces to solve, where the scramble leaves more than those unsolved.
func (t *Trainer) viewAim(th *theme.Theme, width int) []string {
	if t.problem.Aim == "" || t.problem.Rest.Counts().Turns <= 1 {
		return nil
	}
	return wrap(th.Accent, "Solve the "+t.problem.Aim, width)
}

func (t *Trainer) viewResult(th *theme.Theme, width, height int) []string {
	shown := t.last.Result()
	style := th.Accent
	remark := th.Warning.Render(t.last.Penalty.String())
	switch t.last.Penalty {
	case times.PlusTwo:
		style = th.Warning
	case times.DidNotFinish:
		shown = times.ResultOf(t.last.Took)
		style = th.Muted
	case times.NoPenalty:
		if figures := t.history.figures; figures.Count > 1 && shown == figures.Best {
			remark = th.Good.Render("best")
		}
	}
	lines := append([]string{""}, styled(style, theme.Large(shown.String()))...)
	lines[len(lines)-2] += "  " + remark // beside the middle of the large digits
	lines = slices.Concat(lines, t.viewAnswer(th, width), t.viewFigures(th, width))
	return append(lines, t.viewStandings(th, width, height-len(lines))...)
}

func (t *Trainer) viewAnswer(th *theme.Theme, width int) []string {
	p := t.problem
	name := "The method's moves"
	if t.subject.method == goalMethod {
		name = "A shortest way"
	}
	if len(p.Moves) == 0 {
		return nil
	}
	const maxLines = 8 // leave room for the figures below a whole solve
	moves := wrap(th.Syntax.Move, p.Moves.String(), width)
	if len(moves) > maxLines {
		moves = append(moves[:maxLines-1], th.Muted.Render("… "+english.Plural(p.Moves.Counts().HTM, "turn", "")+" in all"))
	} else if p.Rest.Counts().Turns == 1 {
		moves = append(moves, th.Muted.Render("and "+p.Rest.Merged().String()+" to finish"))
	}
	return append(wrap(th.Strong, cmp.Or(p.Case, name), width), moves...)
}

func (t *Trainer) viewFigures(th *theme.Theme, width int) []string {
	f := t.history.figures
	if f.Count == 0 {
		return nil
	}
	half := min(width/2, 17)
	figure := func(name string, value times.Result) string {
		text := value.String()
		if value == 0 {
			text = "-"
		}
		return theme.Spread(th.Muted.Render(name), text+"  ", half)
	}
	return []string{
		"", th.Muted.Render(english.Plural(f.Count, "attempt", "")),
		figure("best", f.Best) + figure("ao5", f.Ao5),
		figure("mean", f.Mean) + figure("ao12", f.Ao12),
	}
}

// viewStandings lists as many of the slowest cases as fit.
func (t *Trainer) viewStandings(th *theme.Theme, width, height int) []string {
	lines := []string{"", th.Muted.Render("Slowest cases")}
	if len(t.subject.chosen) == 0 || len(t.history.standings) < 2 || height < len(lines)+2 {
		return nil
	}
	for _, s := range t.history.standings[:min(len(t.history.standings), height-len(lines))] {
		lines = append(lines, theme.Spread(safe.Line(s.Case), " "+s.Mean.String(), min(width, 44)))
	}
	return lines
}

func wrap(style lipgloss.Style, text string, width int) []string {
	return styled(style, strings.Join(theme.Wrap(safe.Line(text), width), "\n"))
}

func styled(style lipgloss.Style, text string) []string {
	return strings.Split(style.Render(text), "\n")
}
