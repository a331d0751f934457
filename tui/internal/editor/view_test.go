package editor

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"
	"pgregory.net/rapid"

	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
	"github.com/cubemaze/cubemaze/tui/internal/tuitest"
)

var dark = theme.New(theme.Mode{Profile: colorprofile.ANSI256})

const script = `MACRO main
  _toTop W
ENDMACRO

MACRO toTop # lifts an edge
  IF $0 ison LE4 | $0 ison RI4 | G ison FR1 | G ison FR3
    !rLE
    :done with $0
  ENDIF
ENDMACRO
`

func TestViews(t *testing.T) {
	diagnose := func(m *Model) {
		_, diagnostics := rublan.Compile(rublan.Source{Name: "test.rub", Text: m.Text()}, rublan.Options{})
		m.SetDiagnostics(diagnostics)
	}
	tests := map[string]struct {
		text    string
		prepare func(*Model)
	}{
		"debugging": {script, func(m *Model) {
			m.Blur()
			m.ToggleBreakpoint(6)
			m.SetBreakpoint(7, "W ison TO4")
			m.SetMarker(6, Note{"true", Good})
			press(m, "down down")
		}},
		"problems": {strings.Replace(script, "_toTop W", "_totop W", 1), func(m *Model) {
			diagnose(m)
			press(m, "f8")
		}},
		"finding":    {script, func(m *Model) { press(m, "ctrl+f ison enter") }},
		"not-found":  {script, func(m *Model) { press(m, "ctrl+f "+strings.Repeat("long", 12)) }},
		"scrolled":   {numbered(200), func(m *Model) { m.Jump(Position{Line: 120}); press(m, "pgdown pgdown pgup") }},
		"sideways":   {strings.Replace(script, "FR3", strings.Repeat("FR3 | G ison ", 20)+"FR5", 1), func(m *Model) { press(m, "ctrl+g 6 enter end") }},
		"read-only":  {script, func(m *Model) { m.SetReadOnly(true); press(m, "x") }},
		"characters": {"a\tb\n漢字e\u0301¦x\n\x1b[2J\a\u202e\xff\n\u0301a\u200b👩‍🚀\n" + strings.Repeat("漢", 30), func(*Model) {}},
	}
	for name, test := range tests {
		t.Run(name, func(t *testing.T) {
			m := newEditor(test.text)
			m.SetSize(48, 10)
			test.prepare(m)
			got := strings.ReplaceAll(ansi.Strip(m.View(dark))+"\n", "\n", "|\n")
			if cursor := m.Cursor(); cursor != nil {
				got += fmt.Sprintf("cursor %d,%d\n", cursor.X, cursor.Y)
			}
			tuitest.CompareFile(t, filepath.Join("testdata", name+".golden"), got)
		})
	}
}

func TestColours(t *testing.T) {
	m := newEditor(script)
	press(m, "ctrl+f ison")
	view := m.View(dark)
	for _, want := range []string{
		dark.Syntax.Keyword.Render("MACRO"), dark.Syntax.Macro.Render("_toTop"), dark.Syntax.Argument.Render("$0"),
		dark.Syntax.Comment.Render("# lifts an edge"), dark.Syntax.Value.Render("LE4"), dark.Syntax.Move.Render("!rLE"),
		dark.Selected.Render("ison"), dark.Match.Render("ison"),
	} {
		if !strings.Contains(view, want) {
			t.Errorf("no %q in the view", want)
		}
	}
}

var awkward = rapid.Custom(func(t *rapid.T) string {
	parts := []string{
		"MACRO m", "IF G ison TO7", "ENDIF", "_m", "#", " ", "\t", "\n", "\n", "\u00a0", "\u2003", "漢", "\u0301", "\u0903", "\u0600",
		"👩‍🚀", "❤️", "🇨", "\x1b[2J", "\u202e", "\xff", strings.Repeat("wide ", 9),
	}
	return strings.Join(rapid.SliceOfN(rapid.SampledFrom(parts), 0, 25).Draw(t, "parts"), "")
})

// meddle does one thing that a user or the editor's owner might.
func meddle(t *rapid.T, m *Model) {
	mouse := tea.Mouse{X: rapid.IntRange(-2, 30).Draw(t, "x"), Y: rapid.IntRange(-2, 10).Draw(t, "y"), Button: tea.MouseLeft}
	switch rapid.IntRange(0, 15).Draw(t, "what") {
	case 0:
		m.Update(tea.PasteMsg{Content: awkward.Draw(t, "pasted")})
	case 1:
		m.Replace(awkward.Draw(t, "replacement"))
	case 2:
		m.Update(tea.MouseClickMsg(mouse))
	case 3:
		m.Update(tea.MouseMotionMsg(mouse))
	case 4:
		m.Update(tea.MouseWheelMsg{Button: rapid.SampledFrom([]tea.MouseButton{tea.MouseWheelDown, tea.MouseWheelRight}).Draw(t, "wheel")})
	case 5:
		m.SetSize(mouse.X, mouse.Y)
	case 6:
		m.Escape()
	case 7:
		m.SetMarker(mouse.Y, Note{Text: awkward.Draw(t, "note")})
		m.SetDiagnostics(rublan.Diagnostics{{Place: rublan.Place{Line: mouse.X / 5}, Column: mouse.X, Reason: awkward.Draw(t, "reason")}})
	case 8:
		press(m, rapid.SampledFrom([]string{"ENDIF", "a", "2", "漢", "shift+down", "shift+left"}).Draw(t, "typed"))
	default:
		press(m, rapid.SampledFrom(slices.Concat(lineBindings, textBindings, promptBindings)).Draw(t, "binding").keys[0])
	}
}

func TestViewAlwaysFitsAndUndoRestoresTheBytes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		original := awkward.Draw(t, "original")
		m := newEditor(original)
		for range 30 {
			meddle(t, m)
			checkFit(t, m)
		}
		m.Escape()
		if press(m, strings.Repeat("ctrl+z ", 30)); m.Text() != original || m.Dirty() {
			t.Fatalf("undone to %q, dirty %v", m.Text(), m.Dirty())
		}
	})
}

func checkFit(t *rapid.T, m *Model) {
	w := m.viewport
	if cursor := m.Cursor(); cursor != nil && (cursor.X < 0 || cursor.X >= w.width || cursor.Y < 0 || cursor.Y >= w.height) {
		t.Fatalf("cursor %v outside %dx%d", cursor.Position, w.width, w.height)
	}
	view := m.View(dark)
	if w.height == 0 && view == "" {
		return
	}
	rows := strings.Split(view, "\n")
	for _, rowBuilder := range rows {
		harmful := strings.Contains(rowBuilder, "\x1b[2J") || strings.ContainsFunc(ansi.Strip(rowBuilder), unicode.IsControl)
		if harmful || len(rows) != w.height || ansi.StringWidth(rowBuilder) != w.width || ansi.StringWidthWc(rowBuilder) != w.width {
			t.Fatalf("row %q of %d in a view of %dx%d", rowBuilder, len(rows), w.width, w.height)
		}
	}
}

// BenchmarkKey measures a key and all that its owner then asks of the editor, short of compiling.
func BenchmarkKey(b *testing.B) {
	const limit = 8 << 20
	for _, text := range []struct{ name, text string }{
		{"5000 lines", strings.Repeat(script, 500)},
		{"8 MiB", strings.Repeat(script, limit/len(script))},
		{"8 MiB in one line", strings.Repeat("!R U ", limit/5)},
	} {
		for _, keys := range []string{"x backspace", "enter backspace", "down up", "ctrl+f i"} {
			b.Run(text.name+"/"+keys, func(b *testing.B) {
				m := newEditor(text.text)
				m.SetSize(100, 40)
				m.MoveTo(Position{m.text.Len() / 2, limit})
				cycle := strings.Fields(keys)
				for i := 0; b.Loop(); i++ {
					press(m, cycle[i%len(cycle)])
					_ = m.Text()
					_ = m.Dirty()
					_ = m.View(dark)
					_ = m.Cursor()
					if i%len(cycle) == 1 {
						m.Escape()
					}
				}
			})
		}
	}
}

func TestAProblemIsShownToItsLastWord(t *testing.T) {
	const lines = 20
	for line := 1; line < lines; line++ {
		text := "MACRO main\n" + strings.Repeat("!R\n", line-1) + "EXPECT W ison B04\n" + strings.Repeat("!R\n", lines-line) + "ENDMACRO"
		m := newEditor(text)
		m.SetSize(38, 11) // as on a screen of 80x24
		_, diagnostics := rublan.Compile(rublan.Source{Text: text}, rublan.Options{})
		m.SetDiagnostics(diagnostics)
		press(m, strings.TrimSpace(strings.Repeat("down ", line)))
		if view := ansi.Strip(m.View(dark)); !strings.Contains(view, "letter O?") || !strings.Contains(view, "ison B04") {
			t.Fatalf("line %d, or its hint, is hidden:\n%s", line+1, view)
		}
	}
}
