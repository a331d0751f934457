package cubetab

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
type linesPrompt struct {
	tab.Dialog

	pasted bool
}

func askLines(title, help string, take func(text string, pasted bool) error) tab.Dialog {
	p := &linesPrompt{}
	p.Dialog = dialog.Prompt(title, help, "", func(text string) (tea.Cmd, error) {
		return nil, take(strings.ReplaceAll(text, lineEnd, "\n"), p.pasted)
	})
	return p
}

func (p *linesPrompt) Update(msg tea.Msg) (tea.Cmd, bool) {
	if paste, ok := msg.(tea.PasteMsg); ok {
		msg, p.pasted = tea.PasteMsg{Content: strings.ReplaceAll(paste.Content, "\n", lineEnd)}, true
	}
	return p.Dialog.Update(msg)
}

func (h *hand) askMoves() { h.host.Show(askLines("Moves", "Such as "+h.puzzle.Examples, h.takeMoves)) }

// takeMoves makes moves. Pasted onto the shuffle that the user was dealt, they can only be meant as a scramble.
func (h *hand) takeMoves(text string, pasted bool) error {
	b := h.board
	from := h.assistant.cube()
	scramble := pasted && from == h.dealt && h.assistant.phase == idle
	if scramble {
		from = cube.Solved()
	}
	names := b.rules.Names
	if h.puzzle.NamesAsHeld != nil {
		names = h.puzzle.NamesAsHeld(from)
	}
	moves, note, err := cube.ReadMoves(text, names)
	if err != nil {
		return err
	}
	defer h.assistant.tell(note)
	if !scramble || len(moves) == 0 {
		return h.assistant.turn(moves)
	}
	if _, err := b.rules.Apply(from, moves); err != nil {
		return err
	}
	b.setCube(from, "A scramble, from a solved cube")
	h.host.Notify("The pasted moves are a scramble: they start from a solved cube")
	err = b.turn(moves)
	b.ide.Rewind()
	b.ide.MarkStart(false)
	return err
}

func (h *hand) askState() {
	const help = "Face or colour letters, face by face in the order U R F D L B"
	h.host.Show(askLines("State", help, func(text string, _ bool) error { return h.takeState(text) }))
}

func (h *hand) takeState(text string) error {
	read, err := h.puzzle.ReadState(text, h.board.rules.Scheme)
	if err == nil {
		h.assistant.leave()
		h.board.set(state{read.Cube, read.Scheme}, "A state from 54 letters")
		h.board.ownColors = read.Colored
		h.assistant.tell(read.Note)
	}
	return err
}

// paste takes a state or moves. Text that is wholly 54 stickers is a state even if it would also read as moves,
// unless its letters stand apart as moves do and make no cube.
func (h *hand) paste(text string) error {
	if _, err := cube.ParseStickers(text, h.board.rules.Scheme); err == nil {
		if _, err := h.puzzle.ReadState(text, h.board.rules.Scheme); err == nil || len(strings.Fields(text)) < int(cube.Positions) {
			return h.takeState(text)
		}
	}
	return h.takeMoves(text, true)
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
