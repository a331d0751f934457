package frame

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/tui/internal/dialog"
	"github.com/cubemaze/cubemaze/tui/internal/reference"
	"github.com/cubemaze/cubemaze/tui/internal/store"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/safe"
)

// Actions returns the shown tab's table and then the frame's, so a key of the tab hides the same key of the frame.
func (f *Frame) Actions() []tab.Action {
	return slices.Concat(f.tabs[f.current].Actions(), f.OwnActions())
}

// OwnActions returns the actions that every tab has. While a tab captures the keys, only F1 is left to them.
func (f *Frame) OwnActions() []tab.Action {
	var actions []tab.Action
	for i, t := range f.tabs {
		action := tab.Action{
			Keys: []string{strconv.Itoa(i + 1)}, Name: "Go to the " + t.Title() + " tab", Rare: true,
			Run: func() tea.Cmd { return f.show(i) },
		}
		if findable, ok := t.(tab.Findable); ok {
			action.Words = findable.Words()
		}
		actions = append(actions, action)
	}
	menu := tab.Action{Keys: []string{"?", "f1"}, Name: "Open this menu", Hint: "help", Rare: true, Run: tab.Do(f.showMenu)}
	actions = append(actions, tab.Action{Keys: []string{"tab"}, Name: "Next tab", Run: func() tea.Cmd { return f.showNeighbour(1) }})
	actions = append(actions, tab.Rare(
		tab.Action{Keys: []string{"shift+tab"}, Name: "Previous tab", Run: func() tea.Cmd { return f.showNeighbour(-1) }},
		tab.Action{Name: "Show or hide letters on stickers and dwarves", Words: "colour color blind labels", Run: tab.Do(f.toggleLetters)},
		tab.Action{Name: "Switch the turning motion off or on", Words: "animation still", Run: tab.Do(f.toggleMotion)},
		tab.Action{Name: "Swap the dark and the light theme", Words: "background mode", Run: tab.Do(f.toggleLight)},
		tab.Action{Keys: []string{"ctrl+z"}, Name: "Suspend", Off: !canSuspend, Run: f.suspend},
	)...)
	quit := tab.Action{Keys: []string{"q", "ctrl+c"}, Name: "Quit", Words: "exit close", Hint: "quit", Ends: true, Run: f.quit}
	if f.tabs[f.current].Capturing() {
		for i := range actions {
			actions[i].Keys = nil
		}
		menu.Keys = []string{"f1"}
		quit.Keys = nil
	}
	return tab.Group("Everywhere", true, append(actions, menu, quit)...)
}

func (f *Frame) showNeighbour(offset int) tea.Cmd {
	return f.show((f.current + offset + len(f.tabs)) % len(f.tabs))
}

func (f *Frame) toggleLetters() {
	letters := !f.mode.Letters
	f.mode.Letters = letters
	f.restyle()
	f.memory.ChangeSettings(func(s *store.Settings) { s.Letters = letters })
}

func (f *Frame) toggleMotion() {
	still := !f.mode.Still
	f.SetStill(still)
	f.memory.ChangeSettings(func(s *store.Settings) { s.Still = still })
}

// toggleLight is no setting, since the next start may be in a terminal of another colour.
func (f *Frame) toggleLight() {
	f.mode.Light = !f.mode.Light
	f.restyle()
}

// showMenu lists the actions that apply, group by group, and after them the topics of the manual.
func (f *Frame) showMenu() {
	groups := []string{tab.StartHere}
	rows := map[string][]dialog.Item{}
	for _, action := range f.Actions() {
		if action.Off {
			continue
		}
		if !slices.Contains(groups, action.Group) {
			groups = append(groups, action.Group)
		}
		keys := action.KeyNames()
		key := action.Label
		if len(keys) > 0 {
			key = keys[0]
		}
		rows[action.Group] = append(rows[action.Group], dialog.Item{
			Key:  key,
			Text: action.Name, Group: action.Group, Words: action.Words + " " + strings.Join(keys, " "), Rare: action.Rare,
			Run: func() (tea.Cmd, error) { return f.runListed(action) },
		})
	}
	var items []dialog.Item
	for _, group := range groups {
		items = append(items, rows[group]...)
	}
	f.Show(dialog.Menu(f.tabs[f.current].Title()+" actions", append(items, reference.Topics(f)...)))
}

// runListed looks an action up again and runs it, since the tab may have changed while the menu was open.
func (f *Frame) runListed(listed tab.Action) (tea.Cmd, error) {
	for _, action := range f.Actions() {
		if action.Name == listed.Name && action.Group == listed.Group && !action.Off {
			return f.run(action), nil
		}
	}
	return nil, errors.New("this cannot be done any more")
}

// Unsaved returns the work in any tab that quitting would lose.
func (f *Frame) Unsaved() []*tab.Work {
	var unsaved []*tab.Work
	for _, t := range f.tabs {
		for work := t.Unsaved(); work != nil; work = work.Next {
			unsaved = append(unsaved, work)
		}
	}
	return unsaved
}

// quit asks first if there is unsaved work.
func (f *Frame) quit() tea.Cmd {
	unsaved := f.Unsaved()
	if len(unsaved) == 0 {
		return tea.Quit
	}
	var names []string
	discard := func() tea.Cmd { return tea.Quit }
	saveAll := discard
	for _, work := range slices.Backward(unsaved) { // each save goes on to the next once it has succeeded
		rest := saveAll
		saveAll = func() tea.Cmd { return work.Save(rest) }
		names = slices.Insert(names, 0, work.Name)
	}
	f.Show(dialog.Choice("Quit", "There are unsaved changes in "+safe.Line(strings.Join(names, " and "))+".",
		dialog.Option{Key: "s", Label: "Save them and quit", Run: saveAll},
		dialog.Option{Key: "d", Label: "Discard them and quit", Run: discard},
	))
	return nil
}
