package cubetab

import (
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/tui/internal/cubepane"
	"github.com/cubemaze/cubemaze/tui/internal/dialog"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

// This file reads moves and states that are typed or pasted.

// A textTaker uses a text from a prompt or the clipboard. It is told whether any of it was pasted.
type textTaker func(text string, pasted bool) error

// typeMovesAction asks for moves, and hands them to the mode's taker.
func (m *Model) typeMovesAction(takeMoves textTaker) tab.Action {
	return tab.Action{Keys: []string{":"}, Name: "Type moves", Words: "algorithm scramble notation", Hint: "moves", Run: tab.Do(func() {
		m.host.Show(askLines("Moves", "Such as "+m.variant.Examples, takeMoves))
	})}
}

// readMoves reads moves that are to be made on a cube. The note says how any doubtful part was read.
func (m *Model) readMoves(text string, on cube.Cube) (moves cube.Sequence, note string, err error) {
	names := m.puzzle.Names
	if m.variant.NamesAsHeld != nil {
		names = m.variant.NamesAsHeld(on)
	}
	return cube.ReadMoves(text, names)
}

func (m *Model) askState() {
	const help = "Face or colour letters, face by face in the order U R F D L B"
	m.host.Show(askLines("State", help, func(text string, _ bool) error { return m.takeState(text) }))
}

func (m *Model) takeState(text string) error {
	read, err := m.board.Puzzle().ReadState(text)
	if err != nil {
		return err
	}
	m.leave()
	m.ide.Set(cubepane.State{Cube: read.Cube, Scheme: read.Scheme, OwnColors: read.Colored}, "A state from 54 letters")
	m.remarkNote(read.Note)
	return nil
}

// remarkNote adds how a text was read to the output, if there is anything to say. There all of it has room.
func (m *Model) remarkNote(note string) {
	if note != "" {
		m.ide.Output.Remark("Note: " + note)
	}
}

// paste takes a solve, a state, or moves for the mode's taker.
func (m *Model) paste(text string, takeMoves textTaker) {
	var err error
	switch {
	case m.isSolve(text):
		err = m.review(text)
	case m.isState(text):
		err = m.takeState(text)
	default:
		err = takeMoves(text, true)
	}
	if err != nil {
		m.host.Fail("Not pasted", err)
	}
}

// isState reports whether a text is wholly 54 stickers. It is then a state even if it would also read as moves,
// unless its letters stand apart as moves do and make no cube.
func (m *Model) isState(text string) bool {
	if _, err := cube.ParseStickers(text, m.board.State().Scheme); err != nil {
		return false
	}
	_, err := m.board.Puzzle().ReadState(text)
	return err == nil || len(strings.Fields(text)) < int(cube.Positions)
}

// lineEnd stands for the end of a pasted line in a prompt, which has only one line.
const lineEnd = "↵"

// linesPrompt is a prompt that keeps pasted lines apart, so that a comment ends with its line.
type linesPrompt struct {
	tab.Dialog

	pasted bool
}

func askLines(title, help string, take textTaker) tab.Dialog {
	p := &linesPrompt{}
	p.Dialog = dialog.Prompt(title, help, "", func(text string) (tea.Cmd, error) {
		return nil, take(strings.ReplaceAll(text, lineEnd, "\n"), p.pasted)
	})
	return p
}

func (p *linesPrompt) Update(msg tea.Msg) (tea.Cmd, bool) {
	if paste, ok := msg.(tea.PasteMsg); ok {
		msg = tea.PasteMsg{Content: strings.ReplaceAll(paste.Content, "\n", lineEnd)}
		p.pasted = true
	}
	return p.Dialog.Update(msg)
}
