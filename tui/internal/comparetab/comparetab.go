// Package comparetab is the Compare tab: it gives the same cubes to several methods, or the same mazes to
// several dwarves, and charts the moves that they take while they are at it.
//
// The tab holds one contest for each [Discipline], and shows that of the tab that the user came from.
// A contest is a list of rows, each a method
// or a dwarf, and a run tries the ticked rows on some trials, which are cubes or mazes. The run works off the update loop.
// It counts nothing itself: it turns the reports of rublan/compare and dwarf/race into an outcome for each row, and the
// view draws only from those. So the contest and the view know neither cubes nor mazes; methods.go and dwarves.go do.
package comparetab

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/dustin/go-humanize"

	"github.com/cubemaze/cubemaze/tui/internal/dialog"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

// Model is the tab.
type Model struct {
	host          tab.Host
	contests      []*contest
	shown         int // the index of a contest
	width, height int
}

// New returns the tab for one or more disciplines. The seed fixes the cubes and the mazes.
func New(host tab.Host, seed uint64, disciplines ...Discipline) *Model {
	m := &Model{host: host}
	for _, d := range disciplines {
		m.contests = append(m.contests, &contest{Discipline: d, seed: seed})
	}
	return m
}

// contest returns the one that is shown. Its list is filled at the first call, because in New
// the other tabs cannot be asked yet.
func (m *Model) contest() *contest {
	c := m.contests[m.shown]
	if len(c.list) == 0 {
		c.refresh()
	}
	return c
}

// Title names the tab.
func (m *Model) Title() string { return "Compare" }

// Status tells how far the run is.
func (m *Model) Status() string {
	c := m.contest()
	name := c.terms().name
	if source := c.terms().source; source != "" {
		name += " · " + source
	}
	if c.run == nil {
		return name + " · ready"
	}
	return name + " · " + string(c.run.state)
}

// Capturing is always false: the tab takes text only in dialogs.
func (m *Model) Capturing() bool { return false }

// Unsaved is always nil: results can be had again.
func (m *Model) Unsaved() *tab.Work { return nil }

// Close stops every run.
func (m *Model) Close() {
	for _, c := range m.contests {
		c.stop()
	}
}

// Update follows the window, the mouse and the other tabs.
func (m *Model) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tab.SizeMsg:
		m.width = msg.Width
		m.height = msg.Height
	case tab.ShownMsg:
		from := slices.IndexFunc(m.contests, func(c *contest) bool { return c.terms().tab == msg.From })
		if from >= 0 {
			m.shown = from
		}
		m.contest().refresh()
	case tea.MouseWheelMsg:
		m.contest().moveSelection(tab.Wheel(msg))
	case tea.MouseClickMsg:
		if msg.Button == tea.MouseLeft {
			return m.click(msg.X, msg.Y)
		}
	}
	return nil
}

func number(n int) string { return humanize.Comma(int64(n)) }

// Actions returns the tab's table of keys.
func (m *Model) Actions() []tab.Action {
	c := m.contest()
	t := c.terms()
	examples := len(c.current().examples)
	play := "compare"
	if c.isActive() {
		play = map[state]string{running: "pause", paused: "go on"}[c.run.state]
	}
	move := func(by int) func() tea.Cmd { return tab.Do(func() { c.moveSelection(by) }) }
	browse := func(by int) func() tea.Cmd {
		return tab.Do(func() { c.example = (c.example + by + examples) % examples })
	}
	return slices.Concat(
		tab.Group("Run", true,
			tab.Action{Keys: []string{"space"}, Name: "Compare, or pause", Hint: play, Run: m.playOrPause},
			tab.Action{Keys: []string{"enter"}, Name: "Run the comparison to the end", Rare: true, Off: examples > 0 || c.isActive(), Run: m.start},
			tab.Action{Keys: []string{"esc"}, Name: "Stop comparing", Hint: "stop", Ends: true, Off: !c.isActive(), Run: tab.Do(c.stop)},
			tab.Action{Keys: []string{"ctrl+r"}, Name: "Restart on the same " + t.trial + "s", Off: c.run == nil, Run: m.start},
		),
		tab.Group(capitalize(t.trial)+"s to look into", examples > 0,
			tab.Action{Keys: []string{"enter"}, Name: "Open the failed or the worst " + t.trial + " in the " + t.tab + " tab", Hint: t.openHint, Run: m.openExample},
			tab.Action{Keys: []string{"right"}, Name: "Next " + t.trial, Hint: "browse", Label: "←→", Off: examples < 2, Run: browse(1)},
			tab.Action{Keys: []string{"left"}, Name: "Previous " + t.trial, Off: examples < 2, Run: browse(-1)},
			tab.Action{Name: "Copy the cube's state", Off: examples > 0 && c.shownExample().state == "", Run: m.copyState},
		),
		tab.Group(capitalize(t.plural), true,
			tab.Action{Keys: []string{"down"}, Name: "Next " + t.entrant, Hint: t.entrant, Label: "↑↓", Run: move(1)},
			tab.Action{Keys: []string{"up"}, Name: "Previous " + t.entrant, Run: move(-1)},
			tab.Action{Keys: []string{"x"}, Name: "Tick or untick the " + t.entrant, Hint: "tick", Run: tab.Do(c.toggle)},
			tab.Action{Name: "Tick only this " + t.entrant + ", or all", Run: tab.Do(c.tickOnlyOrAll)},
			tab.Action{Keys: []string{"o"}, Name: "Open a file or a built-in, and add it", Hint: "add", Run: tab.Do(m.askScript)},
			tab.Action{Keys: []string{"delete"}, Name: "Remove an added script from the list", Hint: "remove", Ends: true, Off: !c.current().added, Run: tab.Do(c.removeCurrent)},
		),
		tab.Group("Settings", true,
			tab.Action{Keys: []string{"g"}, Name: "Get other random " + t.trial + "s, and compare", Words: "shuffle seed", Hint: "other " + t.trial + "s", Run: m.startWithOtherSeed},
			tab.Action{Keys: []string{"v"}, Name: "Next view: count in another metric", Hint: "metric", Run: tab.Do(c.nextMetric)},
			tab.Action{Name: "Set the number of " + t.trial + "s", Words: "count how many", Run: tab.Do(m.askTrials)},
		),
		m.settings(),
		tab.Group("Settings", true, m.switchActions()...),
	)
}

// switchActions returns a way to each of the other contests.
func (m *Model) switchActions() (actions []tab.Action) {
	for i, c := range m.contests {
		actions = append(actions, tab.Action{Name: "Switch to the " + c.terms().name, Words: "contest kind", Off: i == m.shown, Run: tab.Do(func() {
			m.shown = i
			c.refresh()
		})})
	}
	return actions
}

// settings returns the actions of every discipline, so that the help lists them. Only those of the shown one are on.
func (m *Model) settings() (actions []tab.Action) {
	for i, c := range m.contests {
		actions = append(actions, tab.Group("Settings", i == m.shown, c.actions(m.host, c)...)...)
	}
	return actions
}

func capitalize(word string) string { return strings.ToUpper(word[:1]) + word[1:] }

func (m *Model) playOrPause() tea.Cmd {
	if c := m.contest(); c.isActive() {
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
	c.refresh()
	if len(c.ticked()) == 0 {
		m.host.Notify("No " + c.terms().entrant + " is ticked: x ticks the selected one.")
		return nil
	}
	return c.start(m.host.Context())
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
		c.wantedTrials = n
		c.announce(m.host)
		return nil, nil
	}))
}

// announce tells the user of a change to the number or the kind of the trials.
func (c *contest) announce(host tab.Host) {
	if c.run != nil { // the pane's title still describes the last run
		host.Notify("The next run takes " + c.terms().count(c.trials()) + ".")
	}
}

func (m *Model) askScript() {
	c := m.contest()
	var builtIns []dialog.Item
	for _, builtIn := range c.addable() {
		if c.find(savedScript, builtIn.Name) < 0 {
			builtIns = append(builtIns, dialog.Item{Text: builtIn.Name, Detail: builtIn.Summary, Run: func() (tea.Cmd, error) {
				return nil, c.add(builtIn.Name, builtIn.Summary)
			}})
		}
	}
	m.host.Show(dialog.Picker("Add a script", builtIns, func(path string) (tea.Cmd, error) {
		return nil, c.add(path, fileSummary(path))
	}))
}

func (m *Model) openExample() tea.Cmd {
	c := m.contest()
	return m.host.Send(c.terms().tab, c.shownExample().message(c.current()))
}

func (m *Model) copyState() tea.Cmd {
	state := m.contest().shownExample().state
	m.host.Notify("Sent to the clipboard: " + state)
	return tea.SetClipboard(state)
}
