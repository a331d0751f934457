package dialog

import (
	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

// Copy sends text to the clipboard through the terminal, which also works over SSH. A terminal may ignore
// that without saying so, so the whole text is shown too.
func Copy(host tab.Host, text string) tea.Cmd {
	const (
		sent          = "Sent to the clipboard"
		helpLineWidth = 78
	)
	if line := sent + ": " + text; len(line) <= helpLineWidth {
		host.Notify(line)
	} else {
		host.Show(Message(sent, text+"\n\nIf your terminal did not take it, select it here, holding Shift."))
	}
	return tea.SetClipboard(text)
}
