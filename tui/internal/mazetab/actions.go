package mazetab

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

// This file has the groups of actions that several modes offer. The order counts: where room is short, the help line
// and the sidebar take hints from the top.

func keys(names ...string) []string { return names }

// ticked returns the hint of a setting, with a tick if that is on.
func ticked(hint string, on bool) string {
	if on {
		return hint + " ✓"
	}
	return hint
}

func toggle(setting *bool) func() tea.Cmd { return tab.Do(func() { *setting = !*setting }) }

// idle reports whether the open maze stays: no other is being read or generated in the background.
func (m *Model) idle() bool { return !m.task.Running() }

// escapeAction returns Esc, which stops a task if there is one, and else calls leave. That may be nil.
func (m *Model) escapeAction(leave func() tea.Cmd) tab.Action {
	if m.task.Running() {
		leave = tab.Do(m.task.Stop)
	}
	return tab.Action{
		Keys: keys("esc"), Name: "Stop long work, or go back to the dwarves", Group: "Run", Hint: "leave",
		Off: leave == nil, Run: leave,
	}
}

// A playable goes step by step: a run of dwarves, or an animation.
type playable interface {
	// Live reports whether it has steps to come.
	Live() bool
	Playing() bool
	Play() tea.Cmd
	Halt()
	Step() tea.Cmd
	Hurry() tea.Cmd
	Faster() tea.Cmd
	Slower() tea.Cmd
}

// playActions returns the keys that play something. If it cannot go backwards, stepBack is nil.
func playActions(p playable, stepBack func()) []tab.Action {
	over := !p.Live()
	play := tab.Action{Keys: keys("space"), Name: "Play or pause", Hint: "play", Off: over, Run: p.Play}
	if p.Playing() {
		play.Hint = "pause"
		play.Run = tab.Do(p.Halt)
	}
	return tab.Group("Run", true,
		play,
		tab.Action{Keys: keys("n"), Name: "Step forward", Hint: "step", Off: over, Run: p.Step},
		tab.Action{Keys: keys("p"), Name: "Step back", Hint: "back", Off: stepBack == nil, Run: tab.Do(stepBack)},
		tab.Action{Keys: keys("enter"), Name: "Run to the end at full speed", Hint: "run", Off: over, Run: p.Hurry},
		tab.Action{Keys: keys("+", "="), Name: "Play faster", Hint: "speed", Label: "+ -", Off: over, Run: p.Faster},
		tab.Action{Keys: keys("-"), Name: "Play slower", Off: over, Run: p.Slower},
	)
}

// homeActions returns what can be done with the dwarves and their maze, apart from playing and the pane's own keys.
func (m *Model) homeActions() []tab.Action {
	restart := tab.Action{Keys: keys("r", "ctrl+r"), Name: "Restart", Hint: "restart", Run: m.restart}
	return slices.Concat(tab.Group("Run", m.idle(), restart), m.mouseActions(), m.mazeActions(), m.dwarfViewActions())
}

// mouseActions returns the keys for micromice.
func (m *Model) mouseActions() []tab.Action {
	run := m.home.dwarves()
	mouse := run.WatchedMouse()
	return tab.Group("Mouse", true,
		tab.Action{Keys: keys("m"), Name: "Reset the mouse", Hint: "reset mouse", Off: mouse == nil || !run.Live(), Run: tab.Do(mouse.Reset)},
		tab.Action{Keys: keys("l"), Name: "Show the mouse's log", Off: mouse == nil, Run: tab.Do(mouse.ShowLog)},
		tab.Action{Keys: keys("M"), Name: "Run a mouse, a program written for mms", Off: !m.idle(), Run: tab.Do(m.askForMouse)},
	)
}

// mazeActions returns the keys that choose the maze and who walks it.
func (m *Model) mazeActions() []tab.Action {
	replacing := func(then func() tea.Cmd) func() tea.Cmd {
		return func() tea.Cmd { return m.file.Leave(then) }
	}
	actions := []tab.Action{
		{Keys: keys("g"), Name: "Generate a maze", Hint: "generate", Run: replacing(tab.Do(m.askRecipe))},
		{Keys: keys("G"), Name: "Generate another like the last", Run: replacing(m.generateAnother)},
		{Name: "Generate from a seed", Run: replacing(tab.Do(m.askSeed))},
		{Keys: keys("o"), Name: "Open a file or the built-in maze", Hint: "open", Run: tab.Do(m.pickFile)},
		{Keys: keys("i"), Name: "Edit the maze", Hint: "edit", Off: !m.file.fitsDat(), Run: m.startEditing},
		{Keys: keys("d"), Name: "Choose the dwarves", Hint: "dwarves", Run: tab.Do(m.chooseDwarves)},
		m.home.switchAction(),
		{
			Keys: keys("x"), Name: "Make wall followers strict, so that they stop when they circle, or not",
			Hint: ticked("strict", m.runOptions.Strict), Run: m.toggleStrict,
		},
	}
	return append(tab.Group("Maze", m.idle(), actions...), m.saveActions()...)
}

func (m *Model) toggleStrict() tea.Cmd {
	m.runOptions.Strict = !m.runOptions.Strict
	return m.restart()
}

func (m *Model) saveActions() []tab.Action {
	save := func() tea.Cmd { return m.file.Save(nil) }
	return tab.Group("Maze", m.idle(),
		tab.Action{Keys: keys("ctrl+s"), Name: "Save the maze", Hint: "save", Off: !m.file.fitsDat(), Run: save},
		tab.Action{Name: "Save the maze as, in any format", Run: tab.Do(m.chooseFormat)},
	)
}

// dwarfViewActions returns the keys that choose which dwarf is followed, how closely, and what is painted around it.
func (m *Model) dwarfViewActions() []tab.Action {
	run := m.home.dwarves()
	show := &run.Overlays
	alone := len(run.Dwarves()) < 2

	next := tab.Action{Keys: keys("f", "j"), Name: "Select and follow the next dwarf", Hint: "next dwarf", Off: alone, Run: m.selectBy(1)}
	if m.pane.Panned() { // first go back to the dwarf that is selected
		next.Hint = "follow"
		next.Off = false
		next.Run = m.selectBy(0)
	}
	previous := tab.Action{Keys: keys("k"), Name: "Select the previous dwarf", Off: alone, Run: m.selectBy(-1)}

	zoomHint := "zoom"
	if m.hidesCellTexts() {
		zoomHint = "cell texts"
	}
	toggleTrails := tab.Do(func() {
		show.Trails = !show.Trails || show.Heat
		show.Heat = false
	})
	overlays := []tab.Action{
		{Keys: keys("t"), Name: "Show or hide the trail", Hint: ticked("trails", show.Trails && !show.Heat), Run: toggleTrails},
		{Keys: keys("h"), Name: "Show or hide the heat map of visits", Hint: ticked("heat", show.Heat), Run: toggle(&show.Heat)},
		{Keys: keys("s"), Name: "Show or hide the shortest path", Hint: ticked("shortest", show.Shortest), Run: toggle(&show.Shortest)},
		{Keys: keys("b"), Name: "Watch the breadth-first search spread", Hint: "search", Run: m.startSearch},
		{
			Keys: keys("e"), Name: "Trails and heat of all dwarves, or of the selected one",
			Hint: ticked("everyone", show.Everyone), Off: alone, Run: toggle(&show.Everyone),
		},
		{Name: "Show or hide what the selected dwarf knows", Run: toggle(&show.Knowledge)},
	}
	return slices.Concat(
		tab.Group("View", m.idle(), next, previous),
		tab.Group("View", true, m.pane.ZoomActions(zoomHint)...),
		tab.Group("View", m.idle(), overlays...),
	)
}

// selectBy returns what selects and follows the dwarf so many places after the selected one.
func (m *Model) selectBy(places int) func() tea.Cmd {
	return tab.Do(func() {
		run := m.home.dwarves()
		count := len(run.Dwarves())
		run.Selected = (run.Selected + places + count) % count
		m.pane.Follow()
	})
}

// hidesCellTexts reports whether a mouse may be writing texts that the scale has no room for.
func (m *Model) hidesCellTexts() bool {
	return m.home.dwarves().HasMice() && !m.pane.Scale().ShowsNotes()
}

func (m *Model) sidebarAction() tab.Action {
	return tab.Action{
		Keys: keys("v"), Name: "Hide or show the side panes", Group: "View", Hint: ticked("panes", !m.sideHidden),
		Run: toggle(&m.sideHidden),
	}
}

// paneActions returns the keys that lay out and pan a maze that has a sidebar, in a mode that leaves the arrows free.
func (m *Model) paneActions() []tab.Action {
	layout := []tab.Action{m.sidebarAction(), m.pane.WallsAction()}
	return tab.Group("View", true, slices.Concat(layout, m.pane.PanActions(), m.pane.PageActions())...)
}
