// Package dialog has the boxes that ask or tell the user something. Open one with tab.Host.Show.
// They make the text that they are given safe for the terminal.
package dialog

import (
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
	"github.com/cubemaze/cubemaze/tui/safe"
)

const (
	usualWidth   = 62 // of a dialog's text
	wideWidth    = 72 // where it may have to show the line of an error
	readingWidth = 90 // of running text
	margin       = 2  // the border and a space, at each side
)

var chooseHint, acceptHint, escapeHint = tab.Action{Label: "↑↓", Hint: "choose"}, keyHint("enter", "accept"), keyHint("esc", "cancel")

func keyHint(key, does string) tab.Action { return tab.Action{Keys: []string{key}, Hint: does} }

// textWidth returns the columns for text in a dialog that wants so many and has room for so many.
func textWidth(wanted, room int) int { return max(min(wanted, room-2*margin), 1) }

// box frames lines of the given width.
func box(look *theme.Theme, pane theme.Pane, lines []string, width int) string {
	pane.Title, pane.Width, pane.Height, pane.Focused = safe.Line(pane.Title), width+2*margin, len(lines)+2, true
	return look.Pane(pane, " "+strings.Join(lines, "\n "))
}

// wrap breaks a user's text into safe lines.
func wrap(text string, width int) []string {
	return theme.Wrap(strings.ReplaceAll(safe.Lines(text), "\t", " "), width)
}

// errorLines explains an error in at most height lines.
func errorLines(look *theme.Theme, err error, width, height int) []string {
	if err == nil {
		return nil
	}
	lines := wrap(safe.Explain(err), width)
	lines = lines[:min(len(lines), max(height, 1))]
	for i, line := range lines {
		lines[i] = look.Error.Render(line)
	}
	return lines
}

// keyName returns the name of the key that msg presses, or "".
func keyName(msg tea.Msg) string {
	if key, ok := msg.(tea.KeyPressMsg); ok {
		return key.String()
	}
	return ""
}
