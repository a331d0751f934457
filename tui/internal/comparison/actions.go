package comparison

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/dustin/go-humanize/english"

	"github.com/cubemaze/cubemaze/rublan/methods"
	"github.com/cubemaze/cubemaze/tui/internal/dialog"
	"github.com/cubemaze/cubemaze/tui/internal/handoff"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

const mostCubes = 100_000_000

// Actions returns the tab's table of keys.
func (m *Model) Actions() []tab.Action {
	c, specimens := m.contest(), len(m.specimens())
	play := "compare"
	if c.active() {
		play = map[state]string{running: "pause", paused: "go on"}[c.run.state]
	}
	move := func(by int) func() tea.Cmd { return tab.Do(func() { c.moveSelection(by) }) }
	browse := func(by int) func() tea.Cmd {
		return tab.Do(func() { c.specimen = (c.specimen + by + specimens) % specimens })
	}
	return slices.Concat(
		tab.Group("Run", true,
			tab.Action{Keys: []string{"space"}, Name: "Compare, pause or go on", Hint: play, Run: m.playOrPause},
			tab.Action{Keys: []string{"enter"}, Name: "Start comparing", Off: specimens > 0 || c.active(), Run: m.start},
			tab.Action{Keys: []string{"esc"}, Name: "Stop comparing", Hint: "stop", Off: !c.active(), Run: tab.Do(c.stop)},
			tab.Action{Keys: []string{"r", "ctrl+r"}, Name: "Restart on other random cubes", Run: m.startWithOtherCubes},
		),
		tab.Group("Cubes to look into", specimens > 0,
			tab.Action{Keys: []string{"enter"}, Name: "Open the failed or the worst cube in the debugger", Hint: "debug", Run: m.debug},
			tab.Action{Keys: []string{"right"}, Name: "Next cube", Hint: "browse", Label: "←→", Off: specimens < 2, Run: browse(1)},
			tab.Action{Keys: []string{"left"}, Name: "Previous cube", Off: specimens < 2, Run: browse(-1)},
			tab.Action{Keys: []string{"c"}, Name: "Copy the cube's state", Run: m.copyState},
		),
		tab.Group("Methods", true,
			tab.Action{Keys: []string{"down", "j"}, Name: "Next method", Hint: "method", Label: "↑↓", Run: move(1)},
			tab.Action{Keys: []string{"up", "k"}, Name: "Previous method", Run: move(-1)},
			tab.Action{Keys: []string{"x"}, Name: "Tick or untick the method", Hint: "tick", Run: tab.Do(c.toggle)},
			tab.Action{Keys: []string{"X"}, Name: "Tick only this method, or all", Run: tab.Do(c.chooseOnly)},
			tab.Action{Keys: []string{"o"}, Name: "Add a file or a built-in", Hint: "add", Run: tab.Do(m.pick)},
			tab.Action{Keys: []string{"delete", "backspace"}, Name: "Take an added script off the list", Off: !c.current().added, Run: tab.Do(c.removeCurrent)},
		),
		tab.Group("Settings", true,
			tab.Action{Keys: []string{"m"}, Name: "Count in the next metric", Hint: "metric", Run: tab.Do(m.nextMetric)},
			tab.Action{Keys: []string{"#"}, Name: "Set the number of cubes", Hint: "cubes", Run: tab.Do(m.askCubes)},
			tab.Action{Keys: []string{"u"}, Name: "Switch to the other puzzle", Hint: "puzzle", Off: len(m.contests) < 2, Run: tab.Do(m.nextPuzzle)},
		),
	)
}

func (m *Model) playOrPause() tea.Cmd {
	if c := m.contest(); c.active() {
		c.run.pauseOrResume()
		return nil
	}
	return m.start()
}

func (m *Model) startWithOtherCubes() tea.Cmd {
	m.contest().seed++
	return m.start()
}

func (m *Model) start() tea.Cmd {
	c := m.contest()
	c.followDraft()
	if len(c.chosen()) == 0 {
		m.host.Notify("No method is ticked: x ticks the selected one.")
		return nil
	}
	return c.start(m.host.Context(), m.maxSteps)
}

func (m *Model) nextMetric() { m.metric = (m.metric + 1) % len(metrics) }

func (m *Model) nextPuzzle() {
	m.shown = (m.shown + 1) % len(m.contests)
	m.contest().followDraft()
}

func (m *Model) askCubes() {
	c := m.contest()
	help := "Every method gets the same random cubes."
	m.host.Show(dialog.Prompt("Number of cubes", help, number(c.cubes), func(text string) (tea.Cmd, error) {
		n, err := strconv.Atoi(strings.NewReplacer(",", "", " ", "", "_", "").Replace(text))
		if err != nil || n < 1 || n > mostCubes {
			return nil, fmt.Errorf("give a whole number from 1 to %s", number(mostCubes))
		}
		c.cubes = n
		if c.run != nil { // the title still tells of the run that is shown
			m.host.Notify("The next run takes " + english.Plural(n, "cube", "") + ".")
		}
		return nil, nil
	}))
}

func (m *Model) pick() {
	c := m.contest()
	var builtIns []dialog.Item
	for _, builtIn := range methods.All() {
		if builtIn.Kind != methods.Part && c.find(builtIn.Name) < 0 {
			builtIns = append(builtIns, dialog.Item{Text: builtIn.Name, Detail: builtIn.Summary, Run: func() (tea.Cmd, error) {
				c.add(builtIn.Name, builtIn.Summary)
				return nil, nil
			}})
		}
	}
	m.host.Show(dialog.Picker("Add a script", builtIns, func(path string) (tea.Cmd, error) {
		if _, err := compileStored(path, c.draft.Puzzle); err != nil {
			return nil, err
		}
		c.add(path, fileSummary(path))
		return nil, nil
	}))
}

// debug hands the chosen cube to the workbench. The solver has no script, so the open one stays.
func (m *Model) debug() tea.Cmd {
	c := m.contest()
	request := handoff.Debug{Puzzle: c.run.puzzle, Cube: m.specimen().cube}
	if method := c.current(); method.origin == stored {
		request.Script = method.script
	}
	return m.host.Send(c.puzzle.Tab, request)
}

func (m *Model) copyState() tea.Cmd {
	state := m.specimen().cube.String()
	m.host.Notify("Sent to the clipboard: " + state)
	return tea.SetClipboard(state)
}
