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
	return slices.Concat(m.runActions(), m.mouseActions(), tab.Group("Editor", m.Capturing(), m.editActions()...), m.exploreActions())
}

func (m *Model) mouseActions() []tab.Action {
	w := m.watching
	mouse, _ := w.watchedMouse()
	ask := tab.Do(func() { w.askForMouse(m.host, m.sheet.maze, m.restart) })
	return tab.Group("Mouse", !m.Capturing(),
		tab.Action{Keys: keys("m"), Name: "Reset the mouse", Hint: "reset mouse", Off: mouse == nil || !w.live(), Run: tab.Do(w.resetMouse)},
		tab.Action{Keys: keys("l"), Name: "Show the mouse's log", Off: mouse == nil, Run: tab.Do(w.showLog)},
		tab.Action{Keys: keys("M"), Name: "Run a mouse, a program written for mms", Off: !m.idle(), Run: ask},
	)
}

// idle reports whether the maze stays as it is: it is not being opened, generated or edited.
func (m *Model) idle() bool { return !m.task.Running() && m.mode.grid() == m.sheet.maze }

func (m *Model) exploreActions() []tab.Action {
	return slices.Concat(
		tab.Group("Maze", !m.task.Running(), m.mazeActions(m.idle())...),
		tab.Group("View", true, m.viewActions(m.idle())...),
	)
}

func (m *Model) runActions() []tab.Action {
	p, plays := m.mode.(playable)
	if !plays {
		p = m.watching
	}
	play, toggle, over := "play", p.Play, !p.live()
	if p.Playing() {
		play, toggle = "pause", tab.Do(p.halt)
	}
	calm := !m.task.Running() && m.mode == m.watching && !m.watching.hurrying
	return tab.Group("Run", plays,
		tab.Action{Keys: keys("esc"), Name: "Stop long work, or go back to the dwarves", Hint: "back", Off: calm, Run: m.back},
		tab.Action{Keys: keys("space"), Name: "Play or pause", Hint: play, Off: over, Run: toggle},
		tab.Action{Keys: keys("n"), Name: "Step forward", Hint: "step", Off: over, Run: p.stepOnce},
		tab.Action{Keys: keys("enter"), Name: "Run to the end at full speed", Hint: "run", Off: over, Run: p.hurry},
		tab.Action{Keys: keys("+", "="), Name: "Play faster", Hint: "speed", Label: "+ -", Off: over, Run: p.Faster},
		tab.Action{Keys: keys("-"), Name: "Play slower", Off: over, Run: p.Slower},
		tab.Action{Keys: keys("r", "ctrl+r"), Name: "Restart", Hint: "restart", Off: !m.idle(), Run: m.restart},
	)
}

func (m *Model) mazeActions(idle bool) []tab.Action {
	unlessEdited := func(then func() tea.Cmd) func() tea.Cmd { return func() tea.Cmd { return m.sheet.Leave(then) } }
	// A maze.dat, and so the editor, cannot have S and F on one square.
	plain := !m.sheet.maze.IsFinish(m.sheet.maze.Start())
	savable := plain && (idle || m.Capturing())
	return []tab.Action{
		{Keys: keys("g"), Name: "Generate a maze", Hint: "generate", Off: !idle, Run: unlessEdited(m.chooseAlgorithm)},
		{Keys: keys("G"), Name: "Generate another like the last", Off: !idle, Run: unlessEdited(func() tea.Cmd { return m.generate(m.lastRecipe()) })},
		{Keys: keys("o"), Name: "Open a file or the built-in maze", Hint: "open", Off: !idle, Run: m.pickFile},
		{Keys: keys("i"), Name: "Edit the maze", Hint: "edit", Off: !idle || !plain, Run: m.startEditing},
		{Keys: keys("d"), Name: "Choose the dwarves", Hint: "dwarves", Off: !idle, Run: tab.Do(func() { m.watching.choose(m.host, m.restart) })},
		{Keys: keys("ctrl+s"), Name: "Save", Hint: "save", Off: !savable, Run: func() tea.Cmd { return m.sheet.Save(nil) }},
		{Name: "Save as", Off: !savable, Run: func() tea.Cmd { return m.sheet.SaveAs(nil) }},
	}
}

func (m *Model) viewActions(idle bool) []tab.Action {
	flip := func(overlay *bool) func() tea.Cmd { return tab.Do(func() { *overlay = !*overlay }) }
	ticked := func(hint string, on bool) string {
		if on {
			return hint + " ✓"
		}
		return hint
	}
	l, mice, show := m.layout(), m.watching.mice(), &m.watching.overlays
	zoom, follow := "zoom", "follow"
	if mice > 0 && l.scale.HalfRows && !m.Capturing() {
		zoom = "cell texts"
	}
	if !l.cropped() {
		follow = "next mouse"
	}
	actions := []tab.Action{
		{Keys: keys("t"), Name: "Show or hide the trails", Hint: ticked("trails", show.trails && !show.heat), Off: !idle, Run: tab.Do(show.flipTrails)},
		{Keys: keys("h"), Name: "Show or hide the heat map of visits", Hint: ticked("heat", show.heat), Off: !idle, Run: flip(&show.heat)},
		{Keys: keys("s"), Name: "Show or hide the shortest path", Hint: ticked("shortest", show.shortest), Off: !idle, Run: flip(&show.shortest)},
		{Keys: keys("b"), Name: "Watch the breadth-first search spread", Hint: "search", Off: !idle, Run: m.showSearch},
		{Keys: keys("z"), Name: "Zoom", Hint: zoom, Run: tab.Do(m.zoom)},
		{Keys: keys("f"), Name: "Follow the next dwarf", Hint: follow, Off: !idle || !l.cropped() && mice < 2, Run: tab.Do(m.followNext)},
	}
	for _, far := range []bool{false, true} {
		for d, name := range directionNames {
			action := tab.Action{Keys: keys(name), Name: "Pan " + name, Off: m.Capturing() || !l.cropped(), Run: tab.Do(func() {
				unit, reach := maze.Point{}.Step(maze.Direction(d)), image.Pt(4, 2)
				if far {
					reach = l.window.Size().Mul(3).Div(4)
				}
				m.pan(image.Pt(unit.X*reach.X, unit.Y*reach.Y))
			})}
			if far {
				action.Keys, action.Name = keys("shift+"+name), "Pan a page "+name
			} else if name == "up" {
				action.Label, action.Hint = "←↑↓→", "pan"
			}
			actions = append(actions, action)
		}
	}
	return actions
}
