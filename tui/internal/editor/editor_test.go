package editor

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/tui/internal/editor/buffer"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

// newEditor returns a focused editor of text, in which ¦ stands for the cursor.
func newEditor(text string) *Model {
	before, after, _ := strings.Cut(text, "¦")
	m := New(before + after)
	m.SetSize(40, 8)
	m.CompleteFrom(Names{Macros: func() []string { return []string{"toTop", "x", "Top", "toTop"} }})
	m.Focus()
	if strings.Contains(text, "¦") {
		m.text.Select(buffer.At(buffer.New(before).End()))
	}
	return m
}

// state returns the text with ¦ at the cursor, and « at the other end of a selection.
func state(m *Model) string {
	s := m.text.Selection()
	b := buffer.New(m.Text())
	signs := map[buffer.Pos]string{s.Anchor: "«"}
	signs[s.Cursor] = "¦"
	for _, p := range slices.Compact([]buffer.Pos{s.End(), s.Start()}) {
		b.Edit(buffer.Separate, p, p, signs[p])
	}
	return b.Text()
}

// press presses keys by their names, and types any word that is no key's name.
func press(m *Model, words string) (cmd tea.Cmd) {
	for word := range strings.FieldsSeq(words) {
		if key, ok := tab.Key(word); ok {
			cmd = m.Update(key)
			continue
		}
		for _, r := range word {
			cmd = m.Update(tea.KeyPressMsg{Code: r, Text: string(r)})
		}
	}
	return cmd
}

func numbered(lines int) string {
	var text strings.Builder
	for n := range lines {
		fmt.Fprintf(&text, ":line %d\n", n+1)
	}
	return text.String()
}

func TestKeys(t *testing.T) {
	tests := []struct{ name, text, keys, want string }{
		{"a block indents and its end outdents", "¦", "MACRO space m enter IF space 1 enter !R enter ELSE enter !U enter ENDIF enter ENDMACRO",
			"MACRO m\n  IF 1\n    !R\n  ELSE\n    !U\n  ENDIF\nENDMACRO¦"},
		{"tabs stay tabs", "\tIF 1¦", "enter", "\tIF 1\n\t\t¦"},
		{"an empty line keeps no spaces", "  !R¦", "enter enter", "  !R\n\n  ¦"},
		{"a split line is indented", "  !R¦   !U", "enter", "  !R\n  ¦!U"},
		{"a line is pushed down whole", "¦  !R", "enter", "\n¦  !R"},
		{"backspace takes a level", "     ¦x", "backspace backspace", "  ¦x"},
		{"backspace joins", "a\n¦b", "backspace", "a¦b"},
		{"an accent goes with its letter", "e\u0301¦e\u0301x", "backspace delete", "¦x"},
		{"words are deleted", "one two¦ three four", "ctrl+w ctrl+delete", "one ¦ four"},
		{"the ends are walls", "¦", "backspace delete left right up down ctrl+k alt+up alt+down", "¦"},
		{"home has two stops", "  ab¦", "home x home home y", "y¦  xab"},
		{"the column outlasts a short line", "abcd¦\n\n漢字x", "down down", "abcd\n\n漢字¦x"},
		{"down on the last line goes to its end", "a¦bc", "down", "abc¦"},
		{"shift selects", "a¦b cd\nef", "ctrl+shift+right shift+down", "a«b cd\nef¦"},
		{"left leaves a selection at its start", "a¦bcd", "shift+end left", "a¦bcd"},
		{"right leaves it at its end", "abc¦d", "shift+home right", "abc¦d"},
		{"typing replaces a selection", "ab¦c\nd", "ctrl+a x", "x¦"},
		{"typing is undone at once", "¦", "ab left cd ctrl+z", "a¦b"},
		{"erasing is undone at once", "abc¦", "d backspace backspace ctrl+z", "abcd¦"},
		{"undo selects again", "¦abc", "shift+end xy ctrl+z", "«abc¦"},
		{"redo", "¦", "ab ctrl+z ctrl+y", "ab¦"},
		{"copy and paste", "¦ab", "shift+right ctrl+c end ctrl+v ctrl+v", "abaa¦"},
		{"cut and paste", "¦ab", "shift+right ctrl+x end ctrl+v", "ba¦"},
		{"a line is cut and pasted whole", "a¦\nb\nc", "ctrl+x down end ctrl+v", "b\na\nc¦"},
		{"indent", "¦a\n\n\tb\nc", "shift+down shift+down shift+down tab", "«  a\n\n\t\tb\n¦c"},
		{"outdent", "¦    a\n b\n\tc\nd", "ctrl+a shift+tab", "«  a\nb\nc\nd¦"},
		{"comment", "¦  a\n\n    # b", "ctrl+a ctrl+_", "«  # a\n\n  #   # b¦"},
		{"uncomment", "¦  # a\n\n#b", "ctrl+a ctrl+/", "«  a\n\nb¦"},
		{"comment on an empty line", "  ¦", "ctrl+/", "  # ¦"},
		{"duplicate", "a¦b\nc", "ctrl+d", "ab\na¦b\nc"},
		{"delete the last line", "a\nb¦", "ctrl+k", "a¦"},
		{"move lines", "a¦\nb\nc", "alt+down alt+down alt+up", "b\na¦\nc"},
		{"find as it is typed", "¦a ab abc", "ctrl+f ab", "a «ab¦ abc"},
		{"find goes round", "¦ab\nAB", "ctrl+f ab enter enter up", "ab\n«AB¦"},
		{"a failed find stays put", "x¦ ab", "ctrl+f abz", "x¦ ab"},
		{"the query is edited like text", "¦xa ya", "ctrl+f xa home delete y", "xa «ya¦"},
		{"find starts from the selection", "¦ab c ab", "shift+right shift+right ctrl+f f3", "ab c «ab¦"},
		{"find takes what was copied", "¦ab\nab", "ctrl+c right ctrl+f ctrl+v", "ab\n«ab¦"},
		{"f3 with no query asks for one", "¦a b", "f3 b", "a «b¦"},
		{"replace one and skip one", "¦a a a", "ctrl+f a tab aa enter down", "aa a «a¦"},
		{"replacing the last match ends it", "¦a b", "ctrl+f a tab enter x", "x¦ b"},
		{"replace all, undone at once", "¦a\nA a", "ctrl+f a tab bb alt+a ctrl+z ctrl+y ctrl+home", "¦bb\nbb bb"},
		{"nothing to replace", "¦a", "ctrl+f b tab backspace a", "«a¦"},
		{"tab completes a call", " _t¦z 1", "tab tab tab tab", " _Top¦ 1"},
		{"an unknown call stays", "_u¦", "tab", "_u¦"},
		{"tab among arguments indents", "_t ¦", "tab", "  _t ¦"},
		{"go to a line", "¦a\n  b\nc", "ctrl+g 2 enter x", "a\n  x¦b\nc"},
		{"go to a column", "¦a\nžlutá", "ctrl+g 2:3 enter", "a\nžl¦utá"},
		{"go past the end", "¦a\nb", "ctrl+g 99 enter", "a\n¦b"},
		{"a wrong line is asked again", "¦a\nb", "ctrl+g x enter backspace 2 enter", "a\n¦b"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			m := newEditor(test.text)
			if press(m, test.keys); state(m) != test.want {
				t.Errorf("got %q, want %q", state(m), test.want)
			}
		})
	}
}

func TestEveryListedKeyExistsOnce(t *testing.T) {
	seen := map[string]bool{}
	for _, action := range newEditor("").Actions() {
		if _, ok := tab.Key(action.Keys[0]); !ok {
			t.Errorf("the menu cannot press %q", action.Keys[0])
		}
		for _, key := range action.Keys {
			if !action.Off && seen[key] {
				t.Errorf("%s has two meanings", key)
			}
			seen[key] = seen[key] || !action.Off
		}
	}
}

func TestPaste(t *testing.T) {
	m := newEditor("¦")
	m.Update(tea.ClipboardMsg{Content: "not asked for"})
	m.Update(tea.PasteMsg{Content: "IF 1\n!R\n\x00\xff"})
	if press(m, "ctrl+v") == nil {
		t.Error("with nothing copied, the terminal is not asked")
	}
	m.Update(tea.ClipboardMsg{Content: "!"})
	if want := "IF 1\n!R\n\ufffd!¦"; state(m) != want {
		t.Errorf("got %q, want %q", state(m), want)
	}
}

func TestReadOnlyTextCanBeCopiedElsewhere(t *testing.T) {
	used := newEditor("¦used")
	script := newEditor("¦")
	used.SetReadOnly(true)
	used.ShareClipboard(script)
	used.Update(tea.PasteMsg{Content: "x"})
	if press(used, "x enter tab ctrl+k ctrl+a ctrl+x ctrl+c") == nil {
		t.Error("the terminal's clipboard is not set")
	}
	if press(script, "ctrl+v"); used.Dirty() || script.Text() != "used" {
		t.Errorf("read-only text %q, pasted %q", used.Text(), script.Text())
	}
}

func TestBlurredItOnlyMoves(t *testing.T) {
	m := newEditor("¦a\nb")
	m.Blur()
	m.Update(tea.PasteMsg{Content: "x"})
	if press(m, "x enter down"); state(m) != "a\n¦b" || m.Cursor() != nil || m.Focused() {
		t.Errorf("got %q with cursor %v", state(m), m.Cursor())
	}
	if press(m, "ctrl+f b"); !m.Focused() || state(m) != "a\n«b¦" {
		t.Errorf("finding gives %q, focused %v", state(m), m.Focused())
	}
}

func TestEscapeBacksOutALayerAtATime(t *testing.T) {
	m := newEditor("¦a b b")
	press(m, "ctrl+f b")
	if !m.Escape() || state(m) != "a «b¦ b" {
		t.Errorf("after closing the prompt: %q", state(m))
	}
	if press(m, "f3"); !m.Escape() || m.Escape() || state(m) != "a b b¦" {
		t.Errorf("after dropping the selection: %q", state(m))
	}
	if !m.Back() || m.Back() || state(m) != "¦a b b" {
		t.Errorf("after going back: %q", state(m))
	}
}

func TestReplaceIsOneStepAndKeepsBreakpoints(t *testing.T) {
	m := newEditor("MACRO main\n!R¦\n!U\nENDMACRO\n")
	m.SetBreakpoint(3, "1")
	m.ToggleBreakpoint(99)
	m.Replace("# new\nMACRO main\n  !R\n  !U\nENDMACRO\n")
	if want := map[int]string{4: "1"}; !maps.Equal(m.Breakpoints(), want) || m.Position() != (Position{3, 5}) || !m.Dirty() {
		t.Errorf("breakpoints %v, cursor %v, dirty %v", m.Breakpoints(), m.Position(), m.Dirty())
	}
	if press(m, "ctrl+z"); m.Dirty() || m.Breakpoints()[3] != "1" {
		t.Errorf("after undo: breakpoints %v, dirty %v", m.Breakpoints(), m.Dirty())
	}
	m.ClearBreakpoints()
	press(m, "x")
	if m.MarkSaved(); m.Dirty() || len(m.Breakpoints()) > 0 {
		t.Errorf("after saving: breakpoints %v, dirty %v", m.Breakpoints(), m.Dirty())
	}
}

func TestWord(t *testing.T) {
	for text, want := range map[string]string{
		"  _fix-edge W¦ G": "fix-edge", "¦USE cfop": "cfop", "MACRO a.¦b # c": "a.b", "# see cross¦": "cross", "¦": "",
	} {
		if got := newEditor(text).Word(); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestMouse(t *testing.T) {
	at := func(x, y int) tea.Mouse { return tea.Mouse{X: x, Y: y, Button: tea.MouseLeft} }
	click := func(x, y int) tea.Msg { return tea.MouseClickMsg(at(x, y)) }
	drag := func(x, y int) tea.Msg { return tea.MouseMotionMsg(at(x, y)) }
	tests := []struct {
		name   string
		events []tea.Msg
		want   string
	}{
		{"click on a wide character", []tea.Msg{click(10, 1)}, "one two\n\t¦漢字"},
		{"click below the text", []tea.Msg{click(6, 5)}, "one two\n\t漢字¦"},
		{"click outside", []tea.Msg{click(6, 8), drag(7, 0)}, "¦one two\n\t漢字"},
		{"drag", []tea.Msg{click(6, 0), drag(11, 1), tea.MouseReleaseMsg{}, drag(0, 0)}, "o«ne two\n\t漢¦字"},
		{"double click", []tea.Msg{click(10, 0), click(10, 0)}, "one «two¦\n\t漢字"},
		{"triple click", []tea.Msg{click(10, 0), click(10, 0), click(10, 0)}, "«one two\n¦\t漢字"},
		{"shift and click", []tea.Msg{tea.MouseClickMsg{X: 8, Button: tea.MouseLeft, Mod: tea.ModShift}}, "«one¦ two\n\t漢字"},
	}
	for _, test := range tests {
		m := newEditor("¦one two\n\t漢字")
		for _, event := range test.events {
			m.Update(event)
		}
		if state(m) != test.want {
			t.Errorf("%s: got %q, want %q", test.name, state(m), test.want)
		}
	}

	m := newEditor(numbered(100))
	m.Blur()
	for _, event := range []tea.Msg{
		tea.MouseWheelMsg{Button: tea.MouseWheelDown}, click(0, 0), click(3, 1), click(3, 1), click(39, 2), drag(39, 7), click(0, 6),
	} {
		m.Update(event)
	}
	if got := slices.Sorted(maps.Keys(m.Breakpoints())); !slices.Equal(got, []int{4, 100}) {
		t.Errorf("clicks in the gutter after scrolling set %v, want 4 and 100", got)
	}
	if m.Focus(); m.Position().Line < 94 {
		t.Errorf("editing starts on line %d, which was out of view", m.Position().Line)
	}
}

func TestOnlyEditingScrollsSidewaysToTheCursor(t *testing.T) {
	m := newEditor(strings.Repeat("long ", 200) + "¦")
	if press(m, "x"); m.viewport.left == 0 {
		t.Error("the cursor is out of view while editing")
	}
	m.Blur()
	if m.MoveTo(Position{1, 90}); m.viewport.left != 0 {
		t.Errorf("the lines start %d columns out of view", m.viewport.left)
	}
}
