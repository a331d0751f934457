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
func (t *Trainer) View(look *theme.Theme, width, height int) string {
	var lines []string
	switch {
	case t.step == scrambling:
		lines = t.viewScramble(look, width, height)
	case t.step == timing && t.watch.ready():
		lines = slices.Concat([]string{""}, styled(look.Good, theme.Large("0.0")), t.viewAim(look, width))
		lines = append(lines, wrap(look.Muted, "Let go of Space to start.", width)...)
	case t.step == timing:
		running := times.ResultOf(t.watch.elapsed()).String()
		lines = slices.Concat([]string{""}, styled(look.Accent, theme.Large(running[:len(running)-1])), t.viewAim(look, width))
		lines = append(lines, wrap(look.Muted, "Press Space when you are done.", width)...)
	case t.step == timed:
		lines = t.viewResult(look, width, height)
	case t.subject.stage != "" && (t.dealing.Running() || t.finding.Running()):
		lines = []string{look.Muted.Render("Looking for cubes to practise on…")}
	default:
		lines = wrap(look.Muted, "A chooses what to drill, and Esc leaves.", width)
	}
	return strings.Join(lines[:min(len(lines), height)], "\n")
}

// viewScramble gives the scramble all the room that it can use, and the rest to what helps with it.
func (t *Trainer) viewScramble(look *theme.Theme, width, height int) []string {
	grip := solution.GripInWords(cube.Solved().Apply(t.problem.Grip), t.rules.Scheme)
	head := strings.Split(lipgloss.Wrap("Hold "+look.Strong.Render(grip), width, ""), "\n")
	moves := grid(look, t.problem.Scramble, width, theme.Large)
	if len(head)+len(moves) > height {
		moves = grid(look, t.problem.Scramble, width, func(move string) string { return move })
	}
	help := append([]string{""}, wrap(look.Muted, "Make these moves on a solved cube. Then tap Space to start the timer.", width)...)
	if t.history.figures.Count > 0 {
		help = t.viewFigures(look, width)
	}
	if len(head)+len(moves) < height {
		head = append(head, "")
	}
	lines := slices.Concat(head, moves)
	for _, more := range [][]string{t.viewAim(look, width), help} {
		if len(lines)+len(more) <= height {
			lines = append(lines, more...)
		}
	}
	return append(lines, t.viewStandings(look, width, height-len(lines))...)
}

// grid sets moves in columns of two colours, so that they stand apart and the eye finds its place again.
func grid(look *theme.Theme, moves cube.Sequence, width int, write func(string) string) (lines []string) {
	const mostColumns = 5
	widest := lipgloss.Width(write("R2"))
	columns := min(max((width+1)/(widest+1), 1), mostColumns)
	cellWidth, styles := min(width/columns, widest+3), [2]lipgloss.Style{look.Strong, look.Accent}
	for row := range slices.Chunk(moves, columns) {
		var cells []string
		for i, move := range row {
			cells = append(cells, styles[i%2].Width(cellWidth).Render(write(move.String())))
		}
		lines = append(lines, strings.Split(lipgloss.JoinHorizontal(lipgloss.Top, cells...), "\n")...)
	}
	return lines
}

// viewAim names the pieces to solve, where the scramble leaves more than those unsolved.
func (t *Trainer) viewAim(look *theme.Theme, width int) []string {
	if t.problem.Aim == "" || t.problem.Rest.Counts().Turns <= 1 {
		return nil
	}
	return wrap(look.Accent, "Solve the "+t.problem.Aim, width)
}

func (t *Trainer) viewResult(look *theme.Theme, width, height int) []string {
	shown := t.last.Result()
	style := look.Accent
	remark := look.Warning.Render(t.last.Penalty.String())
	switch t.last.Penalty {
	case times.PlusTwo:
		style = look.Warning
	case times.DidNotFinish:
		shown = times.ResultOf(t.last.Took)
		style = look.Muted
	case times.NoPenalty:
		if figures := t.history.figures; figures.Count > 1 && shown == figures.Best {
			remark = look.Good.Render("best")
		}
	}
	lines := append([]string{""}, styled(style, theme.Large(shown.String()))...)
	lines[len(lines)-2] += "  " + remark
	lines = slices.Concat(lines, t.viewAnswer(look, width), t.viewFigures(look, width))
	return append(lines, t.viewStandings(look, width, height-len(lines))...)
}

func (t *Trainer) viewAnswer(look *theme.Theme, width int) []string {
	p, name := t.problem, "The method's moves"
	if t.subject.method == goalMethod {
		name = "A shortest way"
	}
	if len(p.Moves) == 0 {
		return nil
	}
	const mostLines = 8 // leave room for the figures below a whole solve
	moves := wrap(look.Syntax.Move, p.Moves.String(), width)
	if len(moves) > mostLines {
		moves = append(moves[:mostLines-1], look.Muted.Render("… "+english.Plural(p.Moves.Counts().HTM, "turn", "")+" in all"))
	} else if p.Rest.Counts().Turns == 1 {
		moves = append(moves, look.Muted.Render("and "+p.Rest.Merged().String()+" to finish"))
	}
	return append(wrap(look.Strong, cmp.Or(p.Case, name), width), moves...)
}

func (t *Trainer) viewFigures(look *theme.Theme, width int) []string {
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
		return theme.Spread(look.Muted.Render(name), text+"  ", half)
	}
	return []string{
		"", look.Muted.Render(english.Plural(f.Count, "attempt", "")),
		figure("best", f.Best) + figure("ao5", f.Ao5),
		figure("mean", f.Mean) + figure("ao12", f.Ao12),
	}
}

// viewStandings lists as many of the slowest cases as fit.
func (t *Trainer) viewStandings(look *theme.Theme, width, height int) []string {
	lines := []string{"", look.Muted.Render("Slowest cases")}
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
