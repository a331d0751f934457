package workbench

import (
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/tui/internal/dialog"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

// This file has moves and states as text: typed, pasted and copied.

// lineEnd stands for the end of a pasted line in a prompt, which has only one.
const lineEnd = "↵"

// linesPrompt is a prompt that keeps pasted lines apart, so that a comment ends with its line.
type linesPrompt struct{ tab.Dialog }

func askLines(title, help string, take func(text string) error) tab.Dialog {
	return linesPrompt{dialog.Prompt(title, help, "", func(text string) (tea.Cmd, error) {
		return nil, take(strings.ReplaceAll(text, lineEnd, "\n"))
	})}
}

func (p linesPrompt) Update(msg tea.Msg) (tea.Cmd, bool) {
	if paste, ok := msg.(tea.PasteMsg); ok {
		msg = tea.PasteMsg{Content: strings.ReplaceAll(paste.Content, "\n", lineEnd)}
	}
	return p.Dialog.Update(msg)
}

func (h *hand) askMoves() {
	h.host.Show(askLines("Moves", "Such as "+h.puzzle.Examples, h.typeMoves))
}

func (h *hand) typeMoves(text string) error {
	names := h.board.rules.Names
	if h.puzzle.NamesAsHeld != nil {
		names = h.puzzle.NamesAsHeld(h.board.cube)
	}
	moves, err := cube.Parse(text, names)
	if err != nil {
		return err
	}
	return h.board.turn(moves)
}

func (h *hand) askState() {
	h.host.Show(askLines("State", "Face or colour letters, face by face in the order U R F D L B", h.typeState))
}

func (h *hand) typeState(text string) error {
	c, scheme, err := h.puzzle.ParseState(text, h.board.rules.Scheme)
	if err == nil {
		h.board.set(state{c, scheme}, "A state from 54 letters")
	}
	return err
}

// paste takes a state or moves. Text that is wholly 54 stickers is a state even if it would also read as moves,
// unless its letters stand apart as moves do and make no cube.
func (h *hand) paste(text string) {
	enter := h.typeMoves
	if _, err := cube.ParseStickers(text, h.board.rules.Scheme); err == nil {
		if _, _, err := h.puzzle.ParseState(text, h.board.rules.Scheme); err == nil || len(strings.Fields(text)) < int(cube.Positions) {
			enter = h.typeState
		}
	}
	if err := enter(text); err != nil {
		h.host.Fail("Not pasted", err)
	}
}

func (h *hand) copyMoves() tea.Cmd {
	moves, err := h.board.movesSoFar()
	switch {
	case err != nil:
		h.host.Notify(err.Error())
	case len(moves) == 0:
		h.host.Notify("There are no moves to copy")
	default:
		return copyText(h.host, moves.String())
	}
	return nil
}

// copyText sends text to the clipboard through the terminal, which also works over SSH. A terminal may ignore
// that without saying so, so the whole text is shown too.
func copyText(host tab.Host, text string) tea.Cmd {
	const sent, helpLineWidth = "Sent to the clipboard", 78
	if line := sent + ": " + text; len(line) <= helpLineWidth {
		host.Notify(line)
	} else {
		host.Show(dialog.Message(sent, text+"\n\nIf your terminal did not take it, select it here, holding Shift."))
	}
	return tea.SetClipboard(text)
}
