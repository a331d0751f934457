package mazetab

import (
	"image"
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

func keys(names ...string) []string { return names }

var directionNames = [...]string{maze.Up: "up", maze.Right: "right", maze.Down: "down", maze.Left: "left"}

// Actions implements tab.Tab.
func (m *Model) Actions() []tab.Action {
	own := slices.Concat(m.runActions(), m.mouseActions(), tab.Group("Editor", m.editing(), m.editActions()...), m.exploreActions())
	if s, ok := m.mode.(*scripting); ok {
		return s.actionsBefore(own)
	}
	return own
}

func (m *Model) mouseActions() []tab.Action {
	w := m.watching
	mouse, _ := w.watchedMouse()
	ask := tab.Do(func() { w.askForMouse(m.options.Mice, m.regroup) })
	return tab.Group("Mouse", !m.editing(),
		tab.Action{Keys: keys("m"), Name: "Reset the mouse", Hint: "reset mouse", Off: mouse == nil || !w.live(), Run: tab.Do(w.resetMouse)},
		tab.Action{Keys: keys("l"), Name: "Show the mouse's log", Off: mouse == nil, Run: tab.Do(w.showLog)},
		tab.Action{Keys: keys("M"), Name: "Run a mouse, a program written for mms", Off: !m.idle(), Run: ask},
	)
}

// idle reports whether the maze stays as it is: it is not being opened, generated or edited.
func (m *Model) idle() bool { return !m.task.Running() && m.mode.grid() == m.sheet.maze }

func (m *Model) exploreActions() []tab.Action { return append(m.mazeActions(), m.viewActions()...) }

func (m *Model) runActions() []tab.Action {
	p, plays := m.mode.(playable)
	if !plays {
		p = m.watching
	}
	play, toggle, over := "play", p.Play, !plays || !p.live()
	if p.Playing() {
		play, toggle = "pause", tab.Do(p.halt)
	}
	calm := !m.task.Running() && m.mode == m.home() && !m.watching.hurrying
	return tab.Group("Run", !m.editing(),
		tab.Action{Keys: keys("esc"), Name: "Stop long work, or go back to the dwarves", Hint: "leave", Off: calm, Run: m.back},
		tab.Action{Keys: keys("space"), Name: "Play or pause", Hint: play, Off: over, Run: toggle},
		tab.Action{Keys: keys("n"), Name: "Step forward", Hint: "step", Off: over, Run: p.stepOnce},
		tab.Action{Keys: keys("p"), Name: "Step back", Hint: "back", Off: m.mode != m.watching, Run: tab.Do(m.watching.stepBack)},
		tab.Action{Keys: keys("enter"), Name: "Run to the end at full speed", Hint: "run", Off: over, Run: p.hurry},
		tab.Action{Keys: keys("+", "="), Name: "Play faster", Hint: "speed", Label: "+ -", Off: over, Run: p.Faster},
		tab.Action{Keys: keys("-"), Name: "Play slower", Off: over, Run: p.Slower},
		tab.Action{Keys: keys("r", "ctrl+r"), Name: "Restart", Hint: "restart", Off: !m.idle(), Run: m.restart},
	)
}

func (m *Model) mazeActions() []tab.Action {
	idle := m.idle()
	unlessEdited := func(then func() tea.Cmd) func() tea.Cmd { return func() tea.Cmd { return m.sheet.Leave(then) } }
	// A maze.dat, and so the editor, cannot have S and F on one square.
	plain := !m.sheet.maze.IsFinish(m.sheet.maze.Start())
	write := "Write a dwarf in Rublan"
	if m.scripting() {
		write = "Put the dwarf's script away"
	}
	strict := &m.watching.options.Strict
	savable := plain && (idle || m.editing())
	actions := []tab.Action{
		{Keys: keys("g"), Name: "Generate a maze", Hint: "generate", Off: !idle, Run: unlessEdited(tab.Do(m.askRecipe))},
		{Keys: keys("G"), Name: "Generate another like the last", Off: !idle, Run: unlessEdited(func() tea.Cmd { return m.generate(m.lastRecipe(), m.newSeed()) })},
		{Name: "Generate from a seed", Off: !idle, Run: unlessEdited(tab.Do(m.askSeed))},
		{Keys: keys("o"), Name: "Open a file or the built-in maze", Hint: "open", Off: !idle, Run: m.pickFile},
		{Keys: keys("i"), Name: "Edit the maze", Hint: "edit", Off: !idle || !plain, Run: m.startEditing},
		{Keys: keys("d"), Name: "Choose the dwarves", Hint: "dwarves", Off: !idle, Run: tab.Do(func() { m.watching.choose(m.regroup) })},
		{Keys: keys("S"), Name: write, Hint: "script", Off: !idle, Run: m.toggleScript},
		{Keys: keys("x"), Name: "Make wall followers strict, so that they stop when they circle, or not", Hint: ticked("strict", *strict), Off: !idle, Run: func() tea.Cmd {
			*strict = !*strict
			return m.restart()
		}},
		{Keys: keys("ctrl+s"), Name: "Save the maze", Hint: "save", Off: !savable, Run: func() tea.Cmd { return m.sheet.Save(nil) }},
		{Name: "Save the maze as, in any format", Off: !idle && !m.editing(), Run: tab.Do(m.chooseFormat)},
	}
	return tab.Group("Maze", !m.task.Running(), actions...)
}

func ticked(hint string, on bool) string {
	if on {
		return hint + " ✓"
	}
	return hint
}

func (m *Model) viewActions() []tab.Action {
	idle := m.idle()
	flip := func(setting *bool) func() tea.Cmd { return tab.Do(func() { *setting = !*setting }) }
	l, w, show := m.layout(), m.watching, &m.watching.overlays
	zoom, next, alone := "zoom", "next dwarf", len(w.walkers()) < 2
	if w.mice() > 0 && !l.scale.ShowsNotes() && !m.editing() {
		zoom = "cell texts"
	}
	step := 1
	if m.camera.free && l.cropped() {
		next, step = "follow", 0
	}
	actions := []tab.Action{
		{Keys: keys("f", "j"), Name: "Select and follow the next dwarf", Hint: next, Off: !idle || alone && step > 0, Run: tab.Do(func() { m.selectDwarf(w.selected + step) })},
		{Keys: keys("k"), Name: "Select the previous dwarf", Off: !idle || alone, Run: tab.Do(func() { m.selectDwarf(w.selected - 1) })},
		{Keys: keys("z"), Name: "Zoom in", Hint: zoom, Run: tab.Do(func() { m.zoom(1) })},
		{Keys: keys("Z"), Name: "Zoom out", Run: tab.Do(func() { m.zoom(-1) })},
		{Keys: keys("t"), Name: "Show or hide the trail", Hint: ticked("trails", show.trails && !show.heat), Off: !idle, Run: tab.Do(show.flipTrails)},
		{Keys: keys("h"), Name: "Show or hide the heat map of visits", Hint: ticked("heat", show.heat), Off: !idle, Run: flip(&show.heat)},
		{Keys: keys("s"), Name: "Show or hide the shortest path", Hint: ticked("shortest", show.shortest), Off: !idle, Run: flip(&show.shortest)},
		{Keys: keys("b"), Name: "Watch the breadth-first search spread", Hint: "search", Off: !idle, Run: m.showSearch},
		{Keys: keys("e"), Name: "Trails and heat of all dwarves, or of the selected one", Hint: ticked("everyone", show.everyone), Off: !idle || alone, Run: flip(&show.everyone)},
		{Name: "Show or hide what the selected dwarf knows", Off: !idle, Run: flip(&show.knowledge)},
		{Keys: keys("v"), Name: "Hide or show the side panes", Hint: ticked("panes", !m.sideHidden), Off: m.mode == m.script, Run: flip(&m.sideHidden)},
		{Name: "Draw the walls thin or thick", Off: m.editing(), Run: flip(&m.otherWalls)},
	}
	return tab.Group("View", true, append(actions, m.panActions(l)...)...)
}

// panActions leaves the plain arrows to a script.
func (m *Model) panActions(l layout) []tab.Action {
	fixed := m.editing() || !l.cropped()
	var near, far []tab.Action
	for d, name := range directionNames {
		unit := maze.Point{}.Step(maze.Direction(d))
		by := func(reach image.Point) func() tea.Cmd {
			return tab.Do(func() { m.pan(image.Pt(unit.X*reach.X, unit.Y*reach.Y)) })
		}
		near = append(near, tab.Action{Keys: keys(name), Name: "Pan " + name, Off: fixed || m.mode == m.script, Run: by(image.Pt(4, 2))})
		far = append(far, tab.Action{Keys: keys("shift+" + name), Name: "Pan a page " + name, Off: fixed, Run: by(l.window.Size().Mul(3).Div(4))})
	}
	near[0].Label, near[0].Hint = "←↑↓→", "pan"
	return append(near, far...)
}
