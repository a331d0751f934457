package comparison

import (
	"fmt"
	"slices"

	"charm.land/lipgloss/v2"
	"github.com/dustin/go-humanize/english"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/tui/internal/render"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
	"github.com/cubemaze/cubemaze/tui/userfile"
)

// specimen is a cube worth opening in the debugger.
type specimen struct {
	cube         cube.Cube
	title, cause string
	failed       bool
}

// specimens returns the selected method's first failures, and then its worst cube.
func (m *Model) specimens() []specimen {
	result := m.contest().current().result
	var all []specimen
	for i, failure := range result.Failures {
		all = append(all, specimen{failure.Cube, fmt.Sprintf("Failure %d of %s", i+1, number(result.Failed)), failure.Reason, true})
	}
	if result.Solved > 0 {
		all = append(all, specimen{result.Worst, "Worst cube", "It takes " + english.Plural(result.HTM.Max(), "face turn", "") + ".", false})
	}
	return all
}

// specimen returns the chosen one. There must be one.
func (m *Model) specimen() specimen { return m.specimens()[m.contest().specimen] }

// drawSpecimens shows the chosen cube: what went wrong, its state and, where there is room, its net.
func (m *Model) drawSpecimens(look *theme.Theme, width, height int) string {
	s, inner := m.specimen(), width-inset
	style := lipgloss.NewStyle()
	if s.failed {
		style = look.Error
	}
	state := stateLines(look, s.cube, inner)
	cause := wrapped(style, userfile.Safe(s.cause), inner)
	if room := max(1, height-border-len(state)); len(cause) > room {
		cause[room-1] = theme.Shorten(cause[room-1]+" "+cause[room], inner)
		cause = cause[:room]
	}
	room := height - border - len(cause)
	if least := (render.Net{Scale: 1}).Size(); least.X <= inner && least.Y <= room && room < least.Y+len(state) {
		state = nil // the picture says more, and a key copies the state
	}
	lines := slices.Concat(cause, m.net(look, s.cube, inner, room-len(state)), state)
	pane := theme.Pane{Title: s.title, Note: keyHint(look, "enter", "debug"), Width: width, Height: height}
	return padded(look, pane, lines)
}

// net returns the rows of the largest picture of a cube that fits, or else an empty row if one does.
func (m *Model) net(look *theme.Theme, c cube.Cube, width, height int) []string {
	scene := render.Scene{Cube: c, Scheme: m.contest().run.puzzle.Scheme, Palette: render.PaletteOf(look.Profile)}
	if look.Letters {
		scene.Labels = render.Letters
	}
	for _, net := range []render.Net{{Scale: 2}, {Scale: 1}, {Scale: 0}} {
		if size := net.Size(); size.X <= width && size.Y <= height {
			return rows(lipgloss.Place(width, height, lipgloss.Center, lipgloss.Center, net.Draw(scene)))
		}
	}
	return make([]string, min(max(height, 0), 1))
}

// stateLines writes a cube's state in one line, or else in two of three faces each.
func stateLines(look *theme.Theme, c cube.Cube, width int) []string {
	state := c.String()
	if len(state) > width {
		state = state[:len(state)/2] + "\n" + state[len(state)/2:]
	}
	return wrapped(look.Muted, state, width)
}
