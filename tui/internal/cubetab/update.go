package cubetab

import (
	"image"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/tui/internal/comparemsg"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/userfile"
)

// wheelLines is how far down a notch of the wheel scrolls.
var wheelLines = map[tea.MouseButton]int{tea.MouseWheelUp: -3, tea.MouseWheelDown: 3}

// Update implements tab.Tab.
func (m *Model) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tab.SizeMsg:
		m.size = image.Pt(msg.Width, msg.Height)
		m.arrange()
	case tab.ShownMsg:
		if rest := m.firstShown; rest != nil {
			m.firstShown = nil
			return rest()
		}
	case tab.OpenFileMsg:
		return m.openScript(msg.Path, nil)
	case comparemsg.Debug:
		return m.debug(msg)
	case tea.MouseMsg:
		return m.point(msg)
	case tea.KeyPressMsg:
		return m.typed(msg, msg.Text)
	case tea.PasteMsg:
		if m.turnable() && !m.ide.Script.Editing() {
			m.paste(msg.Content)
			return nil
		}
		return m.typed(msg, msg.Content)
	case tea.ClipboardMsg:
		return m.ide.Script.Update(msg)
	}
	return nil
}

// paste takes a solve, a state or moves.
func (m *Model) paste(text string) {
	take := m.hand.paste
	if m.assistant.isSolve(text) {
		take = m.assistant.review
	}
	if err := take(text); err != nil {
		m.host.Fail("Not pasted", err)
	}
}

// typed hands a key or a paste to the part that takes text.
func (m *Model) typed(msg tea.Msg, text string) tea.Cmd {
	switch m.assistant.phase {
	case idle:
		return m.ide.Script.Update(msg)
	case painting, comparing:
		if err := m.assistant.brush().Type(text); err != nil {
			m.host.Notify(err.Error())
		}
	case solving, following, drilling:
	}
	return nil
}

func (m *Model) openScript(name string, then func()) tea.Cmd {
	m.assistant.leave()
	cmd, err := m.ide.Script.Open(name, then)
	if err != nil {
		m.host.Fail("Not opened", err)
	}
	return cmd
}

// divert sends a maze or a dwarf's script to the Maze tab, and reviews a solve.
func (m *Model) divert(path string) (tea.Cmd, bool) {
	if !belongsInMazeTab(path) {
		return nil, m.assistant.reviewFile(path)
	}
	return m.host.Send(tab.Maze, tab.OpenFileMsg{Path: path}), true
}

// belongsInMazeTab takes a file that is neither maze nor script for a script yet to be written.
func belongsInMazeTab(path string) bool {
	isScript, err := userfile.IsScript(path)
	if err != nil {
		return false
	}
	if isScript {
		source, err := userfile.ReadScript(path)
		return err == nil && userfile.IsDwarf(source)
	}
	_, _, err = userfile.ReadMaze(path, maze.Options{})
	return err == nil
}

// debug pauses at the start of a script, on a cube that a comparison has singled out.
func (m *Model) debug(msg comparemsg.Debug) tea.Cmd {
	setCube := func() {
		m.assistant.leave()
		m.ide.Script.StopEditing()
		m.board.set(state{msg.Cube, msg.Puzzle.Scheme}, "A cube from the comparison")
		m.board.ownColors = false
		m.ide.MarkStart(true)
	}
	if msg.Script == "" || msg.Script == m.ide.Script.Name() && m.ide.Script.Unsaved() == nil {
		setCube()
		return nil
	}
	return m.openScript(msg.Script, setCube)
}

// point hands a mouse event to the pane under it. A drag stays with the picture or the script wherever it goes.
func (m *Model) point(msg tea.MouseMsg) tea.Cmd {
	mouse, panes := msg.Mouse(), m.layout
	at := image.Pt(mouse.X, mouse.Y)
	_, click := msg.(tea.MouseClickMsg)
	_, wheel := msg.(tea.MouseWheelMsg)
	if click { // the release of an earlier grab may have gone to a dialog
		m.grab = nil
	}
	switch {
	case click && mouse.Button == tea.MouseLeft && at.In(panes.puzzle), m.grab != nil && !wheel:
		m.pointAtPicture(msg, at.Sub(body(panes.puzzle).Min))
	case wheel && at.In(panes.output):
		m.ide.Output.Scroll(-wheelLines[mouse.Button])
	case wheel && at.In(panes.script) && m.assistant.phase == following:
		m.assistant.guide.Scroll(wheelLines[mouse.Button])
	case m.assistant.phase == idle && (at.In(panes.script) || !click && !wheel):
		return m.ide.Script.Update(tab.Relative(msg, body(panes.script).Min))
	}
	return nil
}
