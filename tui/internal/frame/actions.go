package frame

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/tui/internal/dialog"
	"github.com/cubemaze/cubemaze/tui/internal/store"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/safe"
)

// Actions returns the shown tab's table and then the frame's, so the tab has the first claim on a key.
func (f *Frame) Actions() []tab.Action {
	return slices.Concat(f.tabs[f.current].Actions(), f.OwnActions())
}

// OwnActions returns the actions that every tab has. While a tab captures the keys, only F1 is left to them.
func (f *Frame) OwnActions() []tab.Action {
	var actions []tab.Action
	for i, t := range f.tabs {
		actions = append(actions, tab.Action{
			Keys: []string{strconv.Itoa(i + 1)}, Name: "Go to the " + t.Title() + " tab", Run: func() tea.Cmd { return f.show(i) },
		})
	}
	shift := func(by int) func() tea.Cmd {
		return func() tea.Cmd { return f.show((f.current + by + len(f.tabs)) % len(f.tabs)) }
	}
	flip := func(setting *bool, keep func(s *store.Settings, on bool)) func() tea.Cmd {
		return tab.Do(func() {
			on := !*setting
			*setting = on
			f.restyle()
			if keep != nil {
				f.memory.ChangeSettings(func(s *store.Settings) { keep(s, on) })
			}
		})
	}
	letters := flip(&f.mode.Letters, func(s *store.Settings, on bool) { s.Letters = on })
	still := flip(&f.mode.Still, func(s *store.Settings, on bool) { s.Still = on })
	menu := tab.Action{Keys: []string{"?", "f1"}, Name: "List every action", Hint: "help", Run: tab.Do(f.showMenu)}
	actions = append(actions,
		tab.Action{Keys: []string{"tab"}, Name: "Next tab", Run: shift(1)},
		tab.Action{Keys: []string{"shift+tab"}, Name: "Previous tab", Run: shift(-1)},
		tab.Action{Keys: []string{"a"}, Name: "Show or hide letters on stickers and dwarves", Run: letters},
		tab.Action{Name: "Switch the turning motion off or on", Run: still},
		tab.Action{Name: "Swap the dark and the light theme", Run: flip(&f.mode.Light, nil)},
		tab.Action{Keys: []string{"ctrl+z"}, Name: "Suspend", Off: !canSuspend, Run: f.suspend},
	)
	quit := tab.Action{Keys: []string{"q", "ctrl+c"}, Name: "Quit", Hint: "quit", Run: f.quit}
	if f.tabs[f.current].Capturing() {
		for i := range actions {
			actions[i].Keys = nil
		}
		menu.Keys, quit.Keys = []string{"f1"}, nil
	}
	return tab.Group("Everywhere", true, append(actions, menu, quit)...)
}

func (f *Frame) showMenu() {
	var first, rest []dialog.Item
	for _, action := range f.Actions() {
		item := dialog.Item{
			Key: strings.Join(action.KeyNames(), " "), Text: action.Name, Group: action.Group,
			Run: func() (tea.Cmd, error) { return f.runAgain(action) },
		}
		switch {
		case action.Off:
		case action.Group == tab.StartHere:
			first = append(first, item)
		default:
			rest = append(rest, item)
		}
	}
	f.Show(dialog.Menu(f.tabs[f.current].Title()+" actions", append(first, rest...)))
}

// runAgain runs an action as it is now: the tab has gone on while the menu was open.
func (f *Frame) runAgain(listed tab.Action) (tea.Cmd, error) {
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

func (f *Frame) quit() tea.Cmd {
	unsaved := f.Unsaved()
	if len(unsaved) == 0 {
		return tea.Quit
	}
	var names []string
	discard := func() tea.Cmd { return tea.Quit }
	saveAll := discard
	for _, work := range slices.Backward(unsaved) {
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
