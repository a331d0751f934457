package comparetab

import (
	"charm.land/lipgloss/v2"

	"github.com/cubemaze/cubemaze/tui/internal/theme"
	"github.com/cubemaze/cubemaze/tui/safe"
)

// chosenSpecimen returns the one that is shown. There must be one.
func (c *contest) chosenSpecimen() specimen {
	specimens := c.current().specimens
	return specimens[min(c.specimen, len(specimens)-1)]
}

// drawSpecimens shows the chosen specimen: what went wrong and, where there is room, a picture.
func (m *Model) drawSpecimens(look *theme.Theme, width, height int) string {
	const leastPicture = 2 // rows
	c := m.contest()
	s, inner := c.chosenSpecimen(), width-inset
	style := lipgloss.NewStyle()
	if s.failed {
		style = look.Error
	}
	cause := wrapped(style, safe.Line(s.cause), inner)
	if room := max(1, height-border-leastPicture); len(cause) > room {
		cause[room-1] = theme.Shorten(cause[room-1]+" "+cause[room], inner)
		cause = cause[:room]
	}
	pane := theme.Pane{Title: safe.Line(s.title), Note: keyHint(look, "enter", c.terms().open), Width: width, Height: height}
	return padded(look, pane, append(cause, s.draw(look, inner, height-border-len(cause))...))
}
