package tab

import (
	"cmp"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
)

// An Action is one thing that a user can do. A tab's table of them gives its keys, its help line and its menu.
type Action struct {
	Keys  []string // as tea.KeyPressMsg.String spells them: "n", "N", "space", "ctrl+s"; none for a rare action
	Name  string   // in the menu: "Step forward"
	Group string   // the heading that it stands under: "Run"
	Hint  string   // a word for the help line, "step"; earlier hints win when room is short
	Label string   // the keys as the help line shows them, if not the first of Keys: "u d l r f b"
	Off   bool     // it does not apply now, so its keys are free and it is not shown
	// Run does it. If it is nil, the key goes to the tab's Update.
	Run func() tea.Cmd
}

// StartHere is the group of what a newcomer has come for. It leads the menu, wherever it stands in the table.
const StartHere = "Start here"

// Do makes an Action's Run from a function that starts no command.
func Do(change func()) func() tea.Cmd {
	return func() tea.Cmd {
		change()
		return nil
	}
}

// Group puts actions under a heading. Unless they apply, it turns them all off.
func Group(heading string, apply bool, actions ...Action) []Action {
	for i := range actions {
		actions[i].Group = heading
		actions[i].Off = actions[i].Off || !apply
	}
	return actions
}

// Find returns the first action that applies and has the key.
func Find(actions []Action, key tea.KeyPressMsg) (Action, bool) {
	name := key.String()
	for _, action := range actions {
		if !action.Off && slices.Contains(action.Keys, name) {
			return action, true
		}
	}
	return Action{}, false
}

// Key returns the press of the action's first key. It reports false if there is none.
func (a Action) Key() (tea.KeyPressMsg, bool) {
	if len(a.Keys) == 0 {
		return tea.KeyPressMsg{}, false
	}
	return Key(a.Keys[0])
}

// KeyNames returns the action's keys as users read them.
func (a Action) KeyNames() []string {
	names := make([]string, len(a.Keys))
	for i, key := range a.Keys {
		names[i] = arrows.Replace(key)
	}
	return names
}

// HintLabel returns the keys as the help line shows them.
func (a Action) HintLabel() string {
	if len(a.Keys) == 0 {
		return a.Label
	}
	return cmp.Or(a.Label, a.KeyNames()[0])
}

var arrows = strings.NewReplacer("pgup", "pgup", "pgdown", "pgdown", "up", "↑", "down", "↓", "left", "←", "right", "→")
