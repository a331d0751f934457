package mazetab

import (
	"errors"
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

// This file has the groups of actions that several modes offer. The order counts: where room is short, the help line
// takes hints from the top.

func keys(names ...string) []string { return names }

// either names a setting by what choosing it would do now.
func either(on bool, turnOff, turnOn string) string {
	if on {
		return turnOff
	}
	return turnOn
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
		Keys: keys("esc"), Name: "Stop long work, or go back to the dwarves", Group: "Run", Hint: "leave", Ends: true,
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
	StepBack()
	Hurry() tea.Cmd
	Faster() tea.Cmd
	Slower() tea.Cmd
}

// playActions returns the keys that play something. Stepping is hinted at only in a pause, which leaves the help line
// to the ways in.
func playActions(p playable) []tab.Action {
	over := !p.Live()
	paused := !over && !p.Playing()
	play := tab.Action{Keys: keys("space"), Name: "Play or pause", Hint: "play", Off: over, Run: p.Play}
	if p.Playing() {
		play.Hint = "pause"
		play.Run = tab.Do(p.Halt)
	}
	return tab.Group("Run", true,
		play,
		tab.Action{Keys: keys("n"), Name: "Step forward", Hint: tab.HintIf(paused, "step"), Off: over, Run: p.Step},
		tab.Action{Keys: keys("p"), Name: "Step back", Hint: tab.HintIf(paused, "back"), Run: tab.Do(p.StepBack)},
		tab.Action{Keys: keys("enter"), Name: "Run to the end at full speed", Hint: "run", Ends: true, Off: over, Run: p.Hurry},
	)
}

func speedActions(p playable) []tab.Action {
	return tab.Group("Run", p.Live(),
		tab.Action{Keys: keys("+", "="), Name: "Play faster", Words: "speed", Hint: "speed", Label: "+ -", Run: p.Faster},
		tab.Action{Keys: keys("-"), Name: "Play slower", Words: "speed", Run: p.Slower},
	)
}

// homeActions returns what can be done with the dwarves and their maze, apart from playing and the pane's own keys.
func (m *Model) homeActions() []tab.Action {
	run := m.home.dwarves()
	restart := tab.Action{
		Keys: keys("ctrl+r"), Name: "Restart", Words: "again", Hint: tab.HintIf(run.Ready() && !run.Live(), "restart"), Run: m.restart,
	}
	return slices.Concat(
		tab.Group("Run", m.idle(), restart), m.startActions(), m.mazeActions(), m.lineupActions(), m.dwarfViewActions(),
	)
}

// startActions returns the ways in. In a maze without a way, editing it is the first.
func (m *Model) startActions() []tab.Action {
	run := m.home.dwarves()
	edit := m.editAction()
	actions := append(m.newMazeActions(),
		tab.Action{
			Keys: keys("v"), Name: "Next view: trail, visits, shortest way", Words: "overlay trails heatmap heat map path",
			Hint: "view", Run: tab.Do(m.nextOverlay),
		},
		m.home.switchAction(),
		m.solveAction(m.startSearch),
	)
	if errors.Is(run.Err(), maze.ErrNoPath) {
		return tab.Group(tab.StartHere, m.idle(), slices.Insert(actions, 0, edit)...)
	}
	return tab.Group(tab.StartHere, m.idle(), append(actions, edit)...)
}

func (m *Model) newMazeActions() []tab.Action {
	return []tab.Action{
		{Keys: keys("o"), Name: "Open a file or the built-in maze", Words: "load maze.dat", Hint: "open", Run: tab.Do(m.pickFile)},
		{Keys: keys("g"), Name: "Generate a maze", Words: "new random", Hint: "new maze", Run: m.replacing(tab.Do(m.askRecipe))},
	}
}

func (m *Model) editAction() tab.Action {
	return tab.Action{Keys: keys("i"), Name: "Edit the maze", Words: "draw walls", Hint: "edit", Off: !m.file.fitsDat(), Run: m.startEditing}
}

// replacing returns what asks about unsaved edits, and then replaces the maze.
func (m *Model) replacing(then func() tea.Cmd) func() tea.Cmd {
	return func() tea.Cmd { return m.file.Leave(then) }
}

// mazeActions returns the further ways to get and keep a maze.
func (m *Model) mazeActions() []tab.Action {
	return slices.Concat(
		m.saveActions(),
		tab.Group("Maze", m.idle(),
			tab.Action{Name: "Generate another like the last", Rare: m.home != m.watching, Run: m.replacing(m.generateAnother)},
			tab.Action{Name: "Generate from a seed", Rare: true, Run: m.replacing(tab.Do(m.askSeed))},
		),
	)
}

// lineupActions returns the actions that choose who walks, and those for a micromouse.
func (m *Model) lineupActions() []tab.Action {
	run := m.home.dwarves()
	mouse := run.WatchedMouse()
	strict := either(m.runOptions.Strict, "Let wall followers go on with chalk when they circle", "Stop wall followers when they circle")
	return tab.Group("Dwarves", true,
		tab.Action{Name: "Choose the dwarves", Words: "tremaux floodfill strategy", Off: !m.idle(), Run: tab.Do(m.chooseDwarves)},
		tab.Action{Name: strict, Words: "strict", Rare: true, Off: !m.idle(), Run: m.toggleStrict},
		tab.Action{
			Name: "Run a mouse, a program written for mms", Words: "micromouse", Rare: m.home != m.watching,
			Off: !m.idle(), Run: tab.Do(m.askForMouse),
		},
		tab.Action{Name: "Reset the mouse", Off: mouse == nil || !run.Live(), Run: tab.Do(mouse.Reset)},
		tab.Action{Name: "Show the mouse's log", Off: mouse == nil, Run: tab.Do(mouse.ShowLog)},
	)
}

func (m *Model) toggleStrict() tea.Cmd {
	m.runOptions.Strict = !m.runOptions.Strict
	return m.restart()
}

func (m *Model) saveActions() []tab.Action {
	save := func() tea.Cmd { return m.file.Save(nil) }
	return tab.Group("Maze", m.idle(),
		tab.Action{Keys: keys("ctrl+s"), Name: "Save the maze", Hint: tab.HintIf(m.file.modified(), "save"), Off: !m.file.fitsDat(), Run: save},
		tab.Action{Name: "Save the maze as, in any format", Words: "export png svg", Rare: m.home != m.watching, Run: tab.Do(m.chooseFormat)},
		m.pictureAction(),
	)
}

// dwarfViewActions returns the actions that choose which dwarf is followed, how closely, and what is painted around it.
func (m *Model) dwarfViewActions() []tab.Action {
	run := m.home.dwarves()
	show := &run.Overlays
	alone := len(run.Dwarves()) < 2
	next := tab.Action{Keys: keys("down"), Name: "Select and follow the next dwarf", Hint: "select", Label: "↑↓", Off: alone, Run: m.selectBy(1)}
	previous := tab.Action{Keys: keys("up"), Name: "Select the previous dwarf", Rare: true, Off: alone, Run: m.selectBy(-1)}
	follow := tab.Action{Name: "Follow the selected dwarf again", Off: !m.pane.Panned(), Run: m.selectBy(0)}
	if m.home != m.watching { // the arrows are the script's
		next.Keys = nil
		next.Label = ""
		previous.Keys = nil
	}
	everyone := either(show.Everyone, "Show the trail and visits of the selected dwarf alone", "Show the trails and visits of all dwarves")
	return slices.Concat(
		tab.Group("View", m.idle(), next, previous, follow),
		tab.Group("View", true, m.pane.ZoomActions()...),
		tab.Group("View", m.idle(), tab.Rare(
			tab.Action{Name: everyone, Words: "everyone heat", Off: alone, Run: toggle(&show.Everyone)},
			tab.Action{Name: "Show or hide what the selected dwarf knows", Words: "chalk marks", Run: toggle(&show.Knowledge)},
		)...),
	)
}

// nextOverlay goes round the overlays. It names the new one, since not every layout has room for a legend.
func (m *Model) nextOverlay() {
	run := m.home.dwarves()
	run.Overlays.Floor = run.Overlays.Floor.Next()
	m.host.Notify("Shown: " + run.DescribeFloor() + ". v shows the next view")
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
	name := either(m.sideHidden, "Show the panes beside the maze", "Hide the panes beside the maze")
	return tab.Action{Name: name, Words: "side full screen", Group: "View", Rare: true, Run: toggle(&m.sideHidden)}
}

// paneActions returns the actions that lay out and pan a maze that has a sidebar.
func (m *Model) paneActions() []tab.Action {
	return tab.Group("View", true, append(m.pane.PanActions(), m.sidebarAction(), m.pane.WallsAction())...)
}
