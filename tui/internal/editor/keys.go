package editor

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/tui/internal/editor/buffer"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

// need says when a binding applies and what it does to the text.
type need int

const (
	always   need = iota // also while blurred
	focus                // only while editing
	writable             // it changes the text
)

// binding is a row of the editor's tables of keys. It either moves the cursor, and with Shift
// selects, or runs a command.
type binding struct {
	keys       []string
	name, hint string
	need       need
	during     question // the prompt that it belongs to, if any
	move       motion
	leave      func(buffer.Selection) buffer.Pos // where the cursor leaves a selection, in place of moving
	run        func(*Model) tea.Cmd
}

func keys(names ...string) []string { return names }

func do(command func(*Model)) func(*Model) tea.Cmd {
	return func(m *Model) tea.Cmd {
		command(m)
		return nil
	}
}

// inLine are the keys that make sense within one line, and so serve a prompt too.
var inLine = []binding{
	{keys: keys("ctrl+z"), name: "Undo an edit", hint: "undo", need: writable, run: do((*Model).undo)},
	{keys: keys("ctrl+y", "ctrl+shift+z"), name: "Redo an edit", need: writable, run: do((*Model).redo)},
	{keys: keys("ctrl+a"), name: "Select all", need: focus, run: do((*Model).selectAll)},
	{keys: keys("ctrl+c"), name: "Copy the selection or the line", need: focus, run: (*Model).copySelection},
	{keys: keys("ctrl+x"), name: "Cut the selection or the line", need: writable, run: (*Model).cutSelection},
	{keys: keys("backspace", "ctrl+h"), name: "Delete to the left", need: writable, run: do((*Model).eraseLeft)},
	{keys: keys("delete"), name: "Delete to the right", need: writable, run: do((*Model).eraseRight)},
	{keys: keys("ctrl+w", "alt+backspace", "ctrl+backspace"), name: "Delete a word to the left", need: writable, run: do((*Model).eraseWordLeft)},
	{keys: keys("ctrl+delete", "alt+d"), name: "Delete a word to the right", need: writable, run: do((*Model).eraseWordRight)},
	{keys: keys("left"), name: "Cursor left", need: focus, move: (*Model).left, leave: buffer.Selection.Start},
	{keys: keys("right"), name: "Cursor right", need: focus, move: (*Model).right, leave: buffer.Selection.End},
	{keys: keys("ctrl+left", "alt+left", "alt+b"), name: "A word left", need: focus, move: (*Model).wordLeft},
	{keys: keys("ctrl+right", "alt+right", "alt+f"), name: "A word right", need: focus, move: (*Model).wordRight},
	{keys: keys("home"), name: "Start of the line", need: focus, move: (*Model).lineStart},
	{keys: keys("end"), name: "End of the line", need: focus, move: (*Model).lineEnd},
}

// NextProblemKey goes to the next error or warning of this text.
const NextProblemKey = "f8"

var pasteKeys = keys("ctrl+v")

// acrossLines are the keys that only the text itself has.
var acrossLines = []binding{
	{keys: pasteKeys, name: "Paste", need: writable, run: (*Model).pasteCopied},
	{keys: keys("ctrl+f"), name: "Find, or find and replace", hint: "find", run: do((*Model).openFind)},
	{keys: keys("f3", "ctrl+n"), name: "Find the next match", need: focus, run: do((*Model).findNext)},
	{keys: keys("shift+f3", "ctrl+p"), name: "Find the previous match", need: focus, run: do((*Model).findPrevious)},
	{keys: keys("ctrl+g"), name: "Go to a line", run: do((*Model).openGoTo)},
	{keys: keys(NextProblemKey), name: "Go to the next error or warning", run: do((*Model).nextProblem)},
	{keys: keys("enter"), name: "Start a new line", need: writable, run: do((*Model).breakLine)},
	{keys: keys("tab"), name: "Indent the lines, or complete a macro's or a goal's name", need: writable, run: do((*Model).completeOrIndent)},
	{keys: keys("shift+tab"), name: "Outdent the lines", need: writable, run: do((*Model).outdent)},
	// Most terminals send ctrl+/ as ctrl+_.
	{keys: keys("ctrl+/", "ctrl+_"), name: "Comment the lines out or in", hint: "comment", need: writable, run: do((*Model).toggleComment)},
	{keys: keys("ctrl+d"), name: "Duplicate the lines", need: writable, run: do((*Model).duplicateLines)},
	{keys: keys("ctrl+k"), name: "Delete the lines", need: writable, run: do((*Model).deleteLines)},
	{keys: keys("alt+up"), name: "Move the lines up", need: writable, run: do((*Model).moveLinesUp)},
	{keys: keys("alt+down"), name: "Move the lines down", need: writable, run: do((*Model).moveLinesDown)},
	{keys: keys("up"), name: "Cursor up", move: (*Model).up},
	{keys: keys("down"), name: "Cursor down", move: (*Model).down},
	{keys: keys("pgup"), name: "A page up", move: (*Model).pageUp},
	{keys: keys("pgdown"), name: "A page down", move: (*Model).pageDown},
	{keys: keys("ctrl+home"), name: "Start of the script", move: (*Model).textStart},
	{keys: keys("ctrl+end"), name: "End of the script", move: (*Model).textEnd},
}

// inPrompts are the keys that a prompt has beside those of its field.
var inPrompts = []binding{
	{during: finding, keys: keys("enter", "down", "f3", "ctrl+n", "ctrl+f"), name: "Finding: the next match", hint: "next", run: do((*Model).findNext)},
	{during: finding, keys: keys("up", "shift+enter", "shift+f3", "ctrl+p"), name: "Finding: the previous match", hint: "previous", run: do((*Model).findPrevious)},
	{during: finding, keys: keys("tab"), name: "Finding: replace the matches", hint: "replace", need: writable, run: do((*Model).openReplace)},
	{during: replacing, keys: keys("enter"), name: "Replacing: this match", hint: "replace", need: writable, run: do((*Model).replaceMatch)},
	{during: replacing, keys: keys("down"), name: "Replacing: skip this match", hint: "skip", run: do((*Model).findNext)},
	{during: replacing, keys: keys("alt+a"), name: "Replacing: every match", hint: "all", need: writable, run: do((*Model).replaceAll)},
	{during: goingTo, keys: keys("enter"), name: "Going to a line: stay there", hint: "go", run: do((*Model).acceptLine)},
}

// Actions lists the editor's keys for the help line and the menu. None has a Run: the keys go to Update.
func (m *Model) Actions() []tab.Action {
	var actions []tab.Action
	list := func(table []binding, applies, hinted bool) {
		for _, b := range table {
			action := tab.Action{Keys: b.keys, Name: b.name, Off: !applies || !m.offers(b) || b.need == writable && m.readOnly}
			if hinted {
				action.Hint = b.hint
			}
			actions = append(actions, action)
		}
	}
	list(inLine, true, m.prompt == nil)
	list(acrossLines, m.prompt == nil, true)
	list(inPrompts, true, true)
	selecting := tab.Action{Keys: keys("shift+right"), Name: "Select: hold Shift with any key that moves", Off: !m.focused}
	return tab.Group("Editor", true, append(actions, selecting)...)
}

func (m *Model) offers(b binding) bool {
	if b.during != "" {
		return m.asks(b.during)
	}
	return m.focused || b.need == always
}

// press does what a key stands for in the given tables, or else types it.
func (m *Model) press(key tea.KeyPressMsg, tables ...[]binding) tea.Cmd {
	b, ok := lookUp(key, slices.Concat(tables...))
	if !ok && key.Text != "" {
		b, ok = binding{need: writable, run: do(func(m *Model) { m.typeText(key.Text) })}, true
	}
	if !ok || !m.offers(b) || b.need == writable && !m.mayEdit() {
		return nil
	}
	defer m.reveal()
	if b.move != nil {
		m.move(b, key.Mod.Contains(tea.ModShift))
		return nil
	}
	return b.run(m)
}

// lookUp finds a key's binding. Shift counts only where a binding names it.
func lookUp(key tea.KeyPressMsg, bindings []binding) (binding, bool) {
	unshifted := key
	unshifted.Mod &^= tea.ModShift
	for _, name := range []string{key.String(), unshifted.String()} {
		if i := slices.IndexFunc(bindings, func(b binding) bool { return slices.Contains(b.keys, name) }); i >= 0 {
			return bindings[i], true
		}
	}
	return binding{}, false
}

// mayEdit reports whether the text may be changed, and has the footer say so if not.
func (m *Model) mayEdit() bool {
	if m.readOnly {
		m.remarks.notice = "This script is read-only here."
	}
	return !m.readOnly
}
