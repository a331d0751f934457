package comparetab

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/tui/internal/dialog"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

// Actions returns the tab's table of keys.
func (m *Model) Actions() []tab.Action {
	c := m.contest()
	t, specimens := c.terms(), len(c.current().specimens)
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
			tab.Action{Keys: []string{"r", "ctrl+r"}, Name: "Restart on other " + t.trial + "s", Run: m.startWithOtherSeed},
		),
		tab.Group(title(t.trial)+"s to look into", specimens > 0,
			tab.Action{Keys: []string{"enter"}, Name: "Open the failed or the worst " + t.trial + " in the " + t.tab + " tab", Hint: t.open, Run: m.open},
			tab.Action{Keys: []string{"right"}, Name: "Next " + t.trial, Hint: "browse", Label: "←→", Off: specimens < 2, Run: browse(1)},
			tab.Action{Keys: []string{"left"}, Name: "Previous " + t.trial, Off: specimens < 2, Run: browse(-1)},
			tab.Action{Keys: []string{"c"}, Name: "Copy the cube's state", Off: specimens > 0 && c.chosenSpecimen().state == "", Run: m.copyState},
		),
		tab.Group(title(t.plural), true,
			tab.Action{Keys: []string{"down", "j"}, Name: "Next " + t.entrant, Hint: t.entrant, Label: "↑↓", Run: move(1)},
			tab.Action{Keys: []string{"up", "k"}, Name: "Previous " + t.entrant, Run: move(-1)},
			tab.Action{Keys: []string{"x"}, Name: "Tick or untick the " + t.entrant, Hint: "tick", Run: tab.Do(c.toggle)},
			tab.Action{Keys: []string{"X"}, Name: "Tick only this " + t.entrant + ", or all", Run: tab.Do(c.chooseOnly)},
			tab.Action{Keys: []string{"o"}, Name: "Add a file or a built-in", Hint: "add", Run: tab.Do(m.pick)},
			tab.Action{Keys: []string{"delete", "backspace"}, Name: "Take an added script off the list", Off: !c.current().added, Run: tab.Do(c.removeCurrent)},
		),
		tab.Group("Settings", true,
			tab.Action{Keys: []string{"m"}, Name: "Count in the next metric", Hint: "metric", Run: tab.Do(c.nextMetric)},
			tab.Action{Keys: []string{"#"}, Name: "Set the number of " + t.trial + "s", Hint: t.trial + "s", Run: tab.Do(m.askTrials)},
			tab.Action{Keys: []string{"u"}, Name: "Switch to the " + m.next().terms().name, Hint: "contest", Off: len(m.contests) < 2, Run: tab.Do(m.nextContest)},
		),
		m.settings(),
	)
}

// settings returns the disciplines' own actions, of which only those of the one that is shown apply.
func (m *Model) settings() (actions []tab.Action) {
	for i, c := range m.contests {
		actions = append(actions, tab.Group("Settings", i == m.shown, c.actions(m.host, c)...)...)
	}
	return actions
}

func title(word string) string { return strings.ToUpper(word[:1]) + word[1:] }

func (m *Model) playOrPause() tea.Cmd {
	if c := m.contest(); c.active() {
		c.run.pauseOrResume()
		return nil
	}
	return m.start()
}

func (m *Model) startWithOtherSeed() tea.Cmd {
	m.contest().seed++
	return m.start()
}

func (m *Model) start() tea.Cmd {
	c := m.contest()
	c.catchUp()
	if len(c.chosen()) == 0 {
		m.host.Notify("No " + c.terms().entrant + " is ticked: x ticks the selected one.")
		return nil
	}
	return c.start(m.host.Context())
}

func (c *contest) nextMetric() { c.metric = (c.metric + 1) % len(c.terms().metrics) }

func (m *Model) next() *contest { return m.contests[(m.shown+1)%len(m.contests)] }

func (m *Model) nextContest() {
	m.shown = (m.shown + 1) % len(m.contests)
	m.contest().catchUp()
}

func (m *Model) askTrials() {
	c := m.contest()
	t := c.terms()
	help := fmt.Sprintf("Every %s gets the same %ss.", t.entrant, t.trial)
	m.host.Show(dialog.Prompt("Number of "+t.trial+"s", help, number(c.trials()), func(text string) (tea.Cmd, error) {
		n, err := strconv.Atoi(strings.NewReplacer(",", "", " ", "", "_", "").Replace(text))
		if err != nil || n < 1 || n > t.mostTrials {
			return nil, fmt.Errorf("give a whole number from 1 to %s", number(t.mostTrials))
		}
		c.wanted = n
		c.announce(m.host)
		return nil, nil
	}))
}

// announce tells of a change to the number or the kind of the trials.
func (c *contest) announce(host tab.Host) {
	if c.run != nil { // the title still tells of the run that is shown
		host.Notify("The next run takes " + c.terms().count(c.trials()) + ".")
	}
}

func (m *Model) pick() {
	c := m.contest()
	var builtIns []dialog.Item
	for _, builtIn := range c.offers() {
		if c.find(stored, builtIn.Name) < 0 {
			builtIns = append(builtIns, dialog.Item{Text: builtIn.Name, Detail: builtIn.Summary, Run: func() (tea.Cmd, error) {
				return nil, c.add(builtIn.Name, builtIn.Summary)
			}})
		}
	}
	m.host.Show(dialog.Picker("Add a script", builtIns, func(path string) (tea.Cmd, error) {
		return nil, c.add(path, fileSummary(path))
	}))
}

func (m *Model) open() tea.Cmd {
	c := m.contest()
	return m.host.Send(c.terms().tab, c.chosenSpecimen().message(c.current()))
}

func (m *Model) copyState() tea.Cmd {
	state := m.contest().chosenSpecimen().state
	m.host.Notify("Sent to the clipboard: " + state)
	return tea.SetClipboard(state)
}
