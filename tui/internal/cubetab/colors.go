package cubetab

import (
	"cmp"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/tui/internal/cubepane"
	"github.com/cubemaze/cubemaze/tui/internal/store"
	"github.com/cubemaze/cubemaze/tui/load"
)

// This file chooses the cube's colours when a script is opened. Those of a real cube and those of
// --scheme stay. Otherwise a script of Rubikarna's gets that program's cube, and any other the usual one.

// followsScripts reports whether scripts have a say in the colours.
func (m *Model) followsScripts() bool { return !m.puzzle.HasFixedColors() && !m.options.SchemeGiven }

// usualScheme returns the colours of the user's own cube, or else of those on sale.
func (m *Model) usualScheme() cube.Scheme {
	return cmp.Or(cube.Scheme(m.host.Memory().Settings.Scheme), cube.Western)
}

// rememberScheme makes some colours the usual ones, at later starts too.
func (m *Model) rememberScheme(scheme cube.Scheme) {
	m.host.Memory().ChangeSettings(func(s *store.Settings) { s.Scheme = store.Scheme(scheme) })
}

// nextScheme switches to the other colour scheme.
func (m *Model) nextScheme() {
	next := cube.Western
	if m.board.State().Scheme == cube.Western {
		next = cube.Rubikarna
	}
	m.ide.Set(cubepane.State{Cube: m.Cube(), Scheme: next, OwnColors: true}, "Colour scheme: "+next.String())
	m.rememberScheme(next)
}

func (m *Model) needsRubikarna() bool {
	return rublan.NeedsRubikarna(m.ide.Script.Source(), load.ScriptOptions(cube.Puzzle{})) != nil
}

// colorForScript is called when a script has been opened, before it is compiled. An edit never recolours the cube.
func (m *Model) colorForScript() {
	if !m.followsScripts() || m.board.State().OwnColors {
		return
	}
	scheme := m.usualScheme()
	if m.needsRubikarna() && scheme != cube.Rubikarna {
		scheme = cube.Rubikarna
		m.host.Notify("Rubikarna's cube: the script names colours, and has no USE western")
	}
	m.board.Recolor(scheme)
}

// warnOfOtherColors is called when the script has been saved. If it now names colours, it would
// mean something else at the next start than it does on the screen.
func (m *Model) warnOfOtherColors() {
	if m.followsScripts() && m.board.State().Scheme != cube.Rubikarna && m.needsRubikarna() {
		m.host.Notify("Saved. Begin it with USE western, or it opens on Rubikarna's cube")
	}
}

// puzzleForOtherScripts leaves the colours to each script, where scripts have a say.
func (m *Model) puzzleForOtherScripts() cube.Puzzle {
	puzzle := m.board.Puzzle()
	if m.followsScripts() {
		puzzle.Scheme = cube.Scheme{}
	}
	return puzzle
}
