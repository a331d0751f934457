package tab

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"
)

// An Action is one thing that a user can do. A tab's table of them gives its keys, its help line and its menu.
type Action struct {
	Keys  []string // as tea.KeyPressMsg.String spells them: "n", "N", "space", "ctrl+s"; none if it is only in the menu
	Name  string   // in the menu: "Step forward"
	Words string   // further words that find it in the menu: "scramble mix"
	Group string   // the heading that it stands under: "Run"
	Hint  string   // a word for the help line, "step"; earlier hints win when room is short
	Label string   // the keys as the help line shows them, if not the first of Keys; in the menu too, if it has none
	Rare  bool     // the menu lists it only once the user types
	Ends  bool     // it ends or discards something, so its hint is never crowded off the help line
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

// HintIf returns a hint while it is of use, and else none.
func HintIf(useful bool, hint string) string {
	if useful {
		return hint
	}
	return ""
}

// Group puts actions under a heading. Unless they apply, it turns them all off.
func Group(heading string, apply bool, actions ...Action) []Action {
	for i := range actions {
		actions[i].Group = heading
		actions[i].Off = actions[i].Off || !apply
	}
	return actions
}

// Rare marks actions as rare, so that the menu opens without them.
func Rare(actions ...Action) []Action {
	for i := range actions {
		actions[i].Rare = true
	}
	return actions
}

// Yielding returns some actions without the keys that others have now. One that loses its keys stays in the menu.
func Yielding(actions, to []Action) []Action {
	isTaken := func(key string) bool {
		return slices.ContainsFunc(to, func(a Action) bool { return !a.Off && slices.Contains(a.Keys, key) })
	}
	actions = slices.Clone(actions)
	for i, action := range actions {
		actions[i].Keys = slices.DeleteFunc(slices.Clone(action.Keys), isTaken)
		if len(actions[i].Keys) == 0 && len(action.Keys) > 0 {
			actions[i].Hint = ""
		}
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

// arrows replaces the names of the arrow keys. The page keys come first, so that their "up" and "down" stay.
var arrows = strings.NewReplacer("pgup", "pgup", "pgdown", "pgdown", "up", "↑", "down", "↓", "left", "←", "right", "→")

var modifiers = map[string]tea.KeyMod{"ctrl": tea.ModCtrl, "alt": tea.ModAlt, "shift": tea.ModShift}

// Key returns the key press with a name, as in Action.Keys. It reports false if there is none.
func Key(name string) (tea.KeyPressMsg, bool) {
	var key tea.KeyPressMsg
	for {
		first, rest, _ := strings.Cut(name, "+")
		if modifiers[first] == 0 {
			break
		}
		key.Mod |= modifiers[first]
		name = rest
	}
	if name == "space" {
		name = " "
	}
	if r, size := utf8.DecodeRuneInString(name); size > 0 && size == len(name) {
		key.Code = unicode.ToLower(r)
		if key.Mod == 0 {
			key.Text = name
		}
		if key.Code != r {
			key.Mod |= tea.ModShift
		}
		return key, true
	}
	var known bool
	key.Code, known = namedKey(name)
	return key, known
}

// namedKey returns the code of a key that has no character, such as "enter" or "f1".
func namedKey(name string) (code rune, known bool) {
	candidates := namedKeys
	if number, err := strconv.Atoi(strings.TrimPrefix(name, "f")); err == nil {
		candidates = []rune{tea.KeyF1 + rune(number-1)}
	}
	for _, code := range candidates {
		if (tea.Key{Code: code}).String() == name {
			return code, true
		}
	}
	return 0, false
}

var namedKeys = []rune{
	tea.KeyEnter, tea.KeyEscape, tea.KeyTab, tea.KeyBackspace, tea.KeyDelete, tea.KeyInsert,
	tea.KeyUp, tea.KeyDown, tea.KeyLeft, tea.KeyRight, tea.KeyHome, tea.KeyEnd, tea.KeyPgUp, tea.KeyPgDown,
}
