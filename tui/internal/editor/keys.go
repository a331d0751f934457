package editor

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/tui/internal/editor/buffer"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

// requirement is the state that the editor must be in for a binding to apply.
type requirement int

const (
	always   requirement = iota // it applies without the focus too
	focus                       // it needs the focus
	writable                    // it needs the focus, and a text that is not read-only
)

// binding is a row of the editor's tables of keys. It either moves the cursor, and with Shift
// selects, or runs a command.
type binding struct {
	keys        []string
	name, hint  string
	usual       bool // every editor has it, so the menu need not tell
	requirement requirement
	inPrompt    promptKind // the prompt that it belongs to, if any
	move        motion
	leave       func(buffer.Selection) buffer.Pos // where the cursor leaves a selection, in place of moving
	run         func(*Model) tea.Cmd
}

func keys(names ...string) []string { return names }

// do adapts a command that starts no tea.Cmd to a binding.
func do(command func(*Model)) func(*Model) tea.Cmd {
	return func(m *Model) tea.Cmd {
		command(m)
		return nil
	}
}

// lineBindings are the keys that make sense within one line, and so serve a prompt too.
var lineBindings = []binding{
	{keys: keys("ctrl+z"), name: "Undo an edit", hint: "undo", requirement: writable, run: do((*Model).undo)},
	{keys: keys("ctrl+y", "ctrl+shift+z"), name: "Redo an edit", requirement: writable, run: do((*Model).redo)},
	{keys: keys("ctrl+a"), name: "Select all", usual: true, requirement: focus, run: do((*Model).selectAll)},
	{keys: keys("ctrl+c"), name: "Copy the selection or the line", usual: true, requirement: focus, run: (*Model).copySelection},
	{keys: keys("ctrl+x"), name: "Cut the selection or the line", usual: true, requirement: writable, run: (*Model).cutSelection},
	{keys: keys("backspace", "ctrl+h"), name: "Delete to the left", usual: true, requirement: writable, run: do((*Model).eraseLeft)},
	{keys: keys("delete"), name: "Delete to the right", usual: true, requirement: writable, run: do((*Model).eraseRight)},
	{keys: keys("ctrl+w", "alt+backspace", "ctrl+backspace"), name: "Delete a word to the left", usual: true, requirement: writable, run: do((*Model).eraseWordLeft)},
	{keys: keys("ctrl+delete", "alt+d"), name: "Delete a word to the right", usual: true, requirement: writable, run: do((*Model).eraseWordRight)},
	{keys: keys("left"), name: "Cursor left", requirement: focus, move: (*Model).left, leave: buffer.Selection.Start},
	{keys: keys("right"), name: "Cursor right", requirement: focus, move: (*Model).right, leave: buffer.Selection.End},
	{keys: keys("ctrl+left", "alt+left", "alt+b"), name: "A word left", requirement: focus, move: (*Model).wordLeft},
	{keys: keys("ctrl+right", "alt+right", "alt+f"), name: "A word right", requirement: focus, move: (*Model).wordRight},
	{keys: keys("home"), name: "Start of the line", requirement: focus, move: (*Model).lineStart},
	{keys: keys("end"), name: "End of the line", requirement: focus, move: (*Model).lineEnd},
}

// NextProblemKey goes to the next error or warning of this text.
const NextProblemKey = "f8"

var pasteKeys = keys("ctrl+v")

// textBindings are the keys of the main text, which a prompt does not have.
var textBindings = []binding{
	{keys: pasteKeys, name: "Paste", usual: true, requirement: writable, run: (*Model).pasteCopied},
	{keys: keys("ctrl+f"), name: "Find, or find and replace", hint: "find", run: do((*Model).openFind)},
	{keys: keys("f3", "ctrl+n"), name: "Find the next match", requirement: focus, run: do((*Model).findNext)},
	{keys: keys("shift+f3", "ctrl+p"), name: "Find the previous match", usual: true, requirement: focus, run: do((*Model).findPrevious)},
	{keys: keys("ctrl+g"), name: "Go to a line", run: do((*Model).openGoTo)},
	{keys: keys(NextProblemKey), name: "Go to the next error or warning", run: do((*Model).nextProblem)},
	{keys: keys("enter"), name: "Start a new line", usual: true, requirement: writable, run: do((*Model).breakLine)},
	{keys: keys("tab"), name: "Indent the lines, or complete a macro's or a goal's name", requirement: writable, run: do((*Model).completeOrIndent)},
	{keys: keys("shift+tab"), name: "Outdent the lines", requirement: writable, run: do((*Model).outdent)},
	// Most terminals send ctrl+/ as ctrl+_.
	{keys: keys("ctrl+/", "ctrl+_"), name: "Comment the lines out or in", hint: "comment", requirement: writable, run: do((*Model).toggleComment)},
	{keys: keys("ctrl+d"), name: "Duplicate the lines", requirement: writable, run: do((*Model).duplicateLines)},
	{keys: keys("ctrl+k"), name: "Delete the lines", requirement: writable, run: do((*Model).deleteLines)},
	{keys: keys("alt+up"), name: "Move the lines up", requirement: writable, run: do((*Model).moveLinesUp)},
	{keys: keys("alt+down"), name: "Move the lines down", requirement: writable, run: do((*Model).moveLinesDown)},
	{keys: keys("up"), name: "Cursor up", move: (*Model).up},
	{keys: keys("down"), name: "Cursor down", move: (*Model).down},
	{keys: keys("pgup"), name: "A page up", move: (*Model).pageUp},
	{keys: keys("pgdown"), name: "A page down", move: (*Model).pageDown},
	{keys: keys("ctrl+home"), name: "Start of the script", move: (*Model).textStart},
	{keys: keys("ctrl+end"), name: "End of the script", move: (*Model).textEnd},
}

// promptBindings are the keys that a prompt has beside those of its field.
var promptBindings = []binding{
	{inPrompt: finding, keys: keys("enter", "down", "f3", "ctrl+n", "ctrl+f"), name: "Finding: the next match", hint: "next", run: do((*Model).findNext)},
	{inPrompt: finding, keys: keys("up", "shift+enter", "shift+f3", "ctrl+p"), name: "Finding: the previous match", hint: "previous", run: do((*Model).findPrevious)},
	{inPrompt: finding, keys: keys("tab"), name: "Finding: replace the matches", hint: "replace", requirement: writable, run: do((*Model).openReplace)},
	{inPrompt: replacing, keys: keys("enter"), name: "Replacing: this match", hint: "replace", requirement: writable, run: do((*Model).replaceMatch)},
	{inPrompt: replacing, keys: keys("down"), name: "Replacing: skip this match", hint: "skip", run: do((*Model).findNext)},
	{inPrompt: replacing, keys: keys("alt+a"), name: "Replacing: every match", hint: "all", requirement: writable, run: do((*Model).replaceAll)},
	{inPrompt: goingTo, keys: keys("enter"), name: "Going to a line: stay there", hint: "go", run: do((*Model).acceptLine)},
}

// Actions lists the editor's keys for the help line and the menu. None has a Run: the keys go to Update.
func (m *Model) Actions() []tab.Action {
	var actions []tab.Action
	list := func(table []binding, applies, hinted bool) {
		for _, b := range table {
			action := tab.Action{Keys: b.keys, Name: b.name, Off: !applies || !m.isAvailable(b) || b.requirement == writable && m.readOnly}
			action.Rare = !m.focused || b.move != nil || b.usual
			if hinted && (m.focused || m.prompt != nil) {
				action.Hint = b.hint
			}
			actions = append(actions, action)
		}
	}
	list(lineBindings, true, m.prompt == nil)
	list(textBindings, m.prompt == nil, true)
	list(promptBindings, true, true)
	selecting := tab.Action{Keys: keys("shift+right"), Name: "Select: hold Shift with any key that moves", Off: !m.focused}
	return tab.Group("Editor", true, append(actions, selecting)...)
}

func (m *Model) isAvailable(b binding) bool {
	if b.inPrompt != "" {
		return m.isPrompting(b.inPrompt)
	}
	return m.focused || b.requirement == always
}

// press does what a key stands for in the given tables, or else types it.
func (m *Model) press(key tea.KeyPressMsg, tables ...[]binding) tea.Cmd {
	b, ok := findBinding(key, slices.Concat(tables...))
	if !ok && key.Text != "" {
		b = binding{requirement: writable, run: do(func(m *Model) { m.typeText(key.Text) })}
		ok = true
	}
	if !ok || !m.isAvailable(b) {
		return nil
	}
	if b.requirement == writable && m.readOnly {
		m.refuseEdit()
		return nil
	}
	defer m.scrollToCursor()
	if b.move != nil {
		m.move(b, key.Mod.Contains(tea.ModShift))
		return nil
	}
	return b.run(m)
}

// findBinding finds a key's binding. Shift counts only where a binding names it.
func findBinding(key tea.KeyPressMsg, bindings []binding) (binding, bool) {
	unshifted := key
	unshifted.Mod &^= tea.ModShift
	for _, name := range []string{key.String(), unshifted.String()} {
		if i := slices.IndexFunc(bindings, func(b binding) bool { return slices.Contains(b.keys, name) }); i >= 0 {
			return bindings[i], true
		}
	}
	return binding{}, false
}

// refuseEdit tells the user why a key has not changed the text.
func (m *Model) refuseEdit() { m.annotations.notice = "This script is read-only here." }
