package learntab

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/dustin/go-humanize/english"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/solution"
	"github.com/cubemaze/cubemaze/rublan/course"
	"github.com/cubemaze/cubemaze/tui/internal/reference"
	"github.com/cubemaze/cubemaze/tui/internal/render"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
)

// This file has the coach: the pane that says, in a lesson by hand, how the cube stands and what to do next.

func (t *turning) coachPane() theme.Pane {
	_, told := t.round.Hint()
	switch {
	case t.passes():
		return theme.Pane{Title: "Passed " + tick, Focused: true}
	case t.round.Standing() == course.Reached:
		return theme.Pane{Title: "Done " + tick, Focused: true}
	case t.slipped():
		return theme.Pane{Title: "Oops", Alarming: true}
	case told != course.Untold:
		return theme.Pane{Title: "Hint", Focused: true}
	}
	return theme.Pane{Title: "Your turn", Focused: true}
}

func (t *turning) slipped() bool {
	standing := t.round.Standing()
	return standing == course.Broken || standing == course.Astray
}

// coachLines returns what the coach has to say and, below that, the aim if the room has space for it.
func (t *turning) coachLines(th *theme.Theme, room image.Point) []string {
	say := func(markdown string) []string { return reference.Draw(th, markdown, room.X) }
	step, told := t.round.Hint()
	var lines []string
	switch {
	case t.reached():
		lines = slices.Concat(theme.Paragraph(th.Good, t.praise(), room.X), say(t.whatNext()))
	case told != course.Untold:
		lines = t.hintLines(th, step, told, room.X)
	case t.slipped() && !t.own: // the task may name a key, which is the wrong one until the slip is taken back
		lines = t.standingLines(th, room.X)
	default:
		lines = slices.Concat(say(t.task()), t.standingLines(th, room.X))
	}
	return append(lines, t.aim(th, room.Sub(image.Pt(0, len(lines))))...)
}

func (t *turning) task() string {
	set, _ := t.setRound()
	begun := len(t.round.Made()) > 0
	hold := "Hold " + solution.GripInWords(t.round.Cube(), t.round.Scheme()) + "."
	switch {
	case set.Text != "":
		return set.Text
	case t.own && begun:
		return hold
	case t.own && !t.round.Suits():
		return hold + " Your cube needs more than this lesson: `h` leads you all the way."
	case t.own:
		return hold + " Make each turn on your cube and here."
	}
	return "Turn the cube until it looks like the aim. `h` gives a hint."
}

// standingLines tells at once when a turn has moved what was solved, or leads away.
func (t *turning) standingLines(th *theme.Theme, width int) []string {
	back := "`backspace` takes it back."
	if count := t.round.Strayed(); count > 1 {
		back = fmt.Sprintf("`backspace` %d times mends it.", count)
	}
	switch t.round.Standing() {
	case course.UnderWay:
		return theme.Paragraph(th.Muted, "Solved pieces moved. Go on!", width)
	case course.Broken:
		return append(theme.Paragraph(th.Error, "That broke what was solved.", width), reference.Draw(th, back, width)...)
	case course.Astray:
		return append(theme.Paragraph(th.Error, "That leads away from the aim.", width), reference.Draw(th, back, width)...)
	}
	return nil
}

func (t *turning) praise() string {
	turns := len(joinTwins(t.round.Made()))
	switch hints := t.round.Hints(); {
	case turns == 0:
		return "Your cube has this already."
	case hints == 0:
		return fmt.Sprintf("Well done! %s, no hint.", english.Plural(turns, "move", ""))
	default:
		return fmt.Sprintf("Well done! %s, %s.", english.Plural(turns, "move", ""), english.Plural(hints, "hint", ""))
	}
}

func (t *turning) whatNext() string {
	next := "`enter` opens the next lesson."
	if t.m.isLastLesson() {
		next = "`enter` ends the course."
	}
	switch {
	case !t.isLastRound():
		return "`enter` brings the next cube."
	case t.own || t.m.lesson.From == nil && t.m.lesson.Depth > 0: // a real cube is never so near the goal
		return next
	case t.round.Hints() > 0:
		return next + " Or `g` for one without hints, or `I` for your own cube."
	}
	return next + " Or try it on your own cube: `I`."
}

// hintLines gives the reason and, once they are asked for, the moves with the key for the next.
func (t *turning) hintLines(th *theme.Theme, step course.Step, told course.Disclosure, width int) []string {
	say := func(markdown string) []string { return reference.Draw(th, markdown, width) }
	var lines []string
	if t.round.Standing() == course.Broken {
		lines = theme.Paragraph(th.Error, "That broke what was solved.", width)
	}
	if step.Aim != "" {
		lines = append(lines, theme.Paragraph(th.Strong, "The "+step.Aim+":", width)...)
	}
	lines = append(lines, say(sentence(step.Reason))...)
	if told == course.ReasonTold {
		lines = append(lines, say("`h` again shows the turns.")...)
	} else if len(step.Left) > 0 {
		lines = slices.Concat(lines, moveLines(th, step, width), say(pressFor(step.Left[0])))
		if t.own && t.tip == 0 {
			lines = append(lines, theme.Paragraph(th.Muted, solution.InWords(step.Left[0], t.round.Cube(), t.round.Scheme())+".", width)...)
		}
	}
	if t.tip > 0 {
		lines = append(lines, say("Tip: "+t.m.lesson.Hints[t.tip-1])...)
	}
	return lines
}

// moveLines writes a step's moves. Those that are made are muted, and the next stands out.
func moveLines(th *theme.Theme, step course.Step, width int) []string {
	var words []string
	for _, move := range step.Made {
		words = append(words, th.Muted.Render(move.String()))
	}
	words = append(words, th.Selected.Render(step.Left[0].String()))
	for _, move := range step.Left[1:] {
		words = append(words, th.Syntax.Move.Render(move.String()))
	}
	return strings.Split(lipgloss.Wrap(strings.Join(words, " "), width, ""), "\n")
}

// pressFor says which key makes a move. A turn of two layers has none of its own.
func pressFor(move cube.Move) string {
	key := strings.ToLower(move.Layer.String())
	switch {
	case move.Layer >= cube.Uw && move.Layer <= cube.Bw:
		return "Press `n`."
	case move.Quarters%2 == 0:
		return "Press `" + key + "` twice."
	case move.Quarters < 0:
		return "Hold Shift, and press `" + key + "`."
	}
	return "Press `" + key + "`."
}

// aim draws the goal as large as fits a room: the whole net, or three of its faces, or nothing.
func (t *turning) aim(th *theme.Theme, room image.Point) []string {
	const (
		largestScale = 2
		label        = "Aim"
	)
	scene := t.m.pane.Scene()
	scene = render.Scene{Cube: t.round.Aim(), Scheme: scene.Scheme, Palette: scene.Palette}
	if th.Letters {
		scene.Labels = render.Letters
	}
	for scale := largestScale; scale >= 0; scale-- {
		if net := (render.Net{Scale: scale}); net.Size().X <= room.X && net.Size().Y+2 <= room.Y {
			return append([]string{"", th.Strong.Render(label) + th.Muted.Render(" (grey may be any colour)")}, strings.Split(net.Draw(scene), "\n")...)
		}
	}
	faces := lipgloss.JoinHorizontal(lipgloss.Top, th.Strong.Render(label), render.Faces(scene, cube.Up, cube.Front, cube.Down))
	width, height := lipgloss.Size(faces) // its own margin may take the pane's
	if width > room.X+1 || height > room.Y {
		return nil
	}
	// At the bottom it stays in its place while the words above it change.
	return append(make([]string, room.Y-height), strings.Split(faces, "\n")...)
}
