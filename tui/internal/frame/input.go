package frame

import (
	"image"
	"slices"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

// input hands a key, a paste or a mouse event to whatever is on top.
func (f *Frame) input(msg tea.Msg) tea.Cmd {
	if !f.sized {
		f.typedAhead = append(f.typedAhead, msg)
		return nil
	}
	f.keystroke = f.spaceBar.Track(msg, f.Keyboard.Arrival(msg))
	key, isKey := msg.(tea.KeyPressMsg)
	if key.String() == "ctrl+j" { // what a terminal makes of an Enter that was typed before the screen opened
		key = tea.KeyPressMsg{Code: tea.KeyEnter}
		msg = key
	}
	click, isClick := msg.(tea.MouseClickMsg)
	if f.tooSmall() {
		return f.keyInSmallWindow(key.String())
	}
	onNotice := isClick && click.Y >= f.height-len(f.noticeLines())
	if isKey || isClick {
		f.notice = ""
	}
	switch {
	case onNotice: // it covers the help line, whose hints must not be clicked unseen
		return nil
	case isClick && click.Y == f.height-1:
		return f.clickHelpLine(click.X)
	case len(f.dialogs) > 0:
		return f.dialogInput(msg)
	case isClick && click.Y == 0:
		return f.clickTabBar(click.X)
	case isKey:
		action, ok := tab.Find(f.Actions(), key)
		if action.Run != nil {
			return action.Run()
		}
		if !ok && key.String() == "ctrl+c" { // where it neither quits nor copies it backs out, so that it is never dead
			return f.input(tea.KeyPressMsg{Code: tea.KeyEscape})
		}
	}
	return f.tabs[f.current].Update(tab.Relative(msg, image.Pt(0, 1)))
}

// release hands the release of Space to whoever has asked for it, whatever is on top.
func (f *Frame) release(key tea.KeyReleaseMsg) tea.Cmd {
	keystroke := f.spaceBar.Track(key, f.Keyboard.Arrival(key))
	if key.Code != tea.KeySpace || f.onSpaceRelease == nil {
		return nil
	}
	return f.onSpaceRelease(keystroke)
}

// replayTypedAhead handles the input that came before the window's size was known.
func (f *Frame) replayTypedAhead() tea.Cmd {
	var cmds []tea.Cmd
	for _, msg := range f.typedAhead {
		cmds = append(cmds, f.input(msg))
	}
	f.typedAhead = nil
	return tea.Batch(cmds...)
}

// keyInSmallWindow allows only keys that can neither change something unseen nor lose it.
func (f *Frame) keyInSmallWindow(key string) tea.Cmd {
	switch {
	case key == "ctrl+z":
		return f.suspend()
	case (key == "q" || key == "ctrl+c") && len(f.Unsaved()) == 0:
		return tea.Quit
	}
	return nil
}

func (f *Frame) dialogInput(msg tea.Msg) tea.Cmd {
	top := len(f.dialogs) - 1
	var cmd tea.Cmd
	var done bool
	switch event := msg.(type) {
	case tea.KeyPressMsg:
		done = event.String() == "esc" || event.String() == "ctrl+c"
	case tea.MouseClickMsg:
		_, area := f.dialogView()
		done = !image.Pt(event.X, event.Y).In(area)
		msg = tab.Relative(msg, area.Min)
	}
	if !done {
		cmd, done = f.dialogs[top].Update(msg)
	}
	if done { // it is removed by its index, because it may have opened another above it
		f.dialogs = slices.Delete(f.dialogs, top, top+1)
	}
	return cmd
}

func (f *Frame) clickTabBar(x int) tea.Cmd {
	for i := range f.tabs {
		x -= lipgloss.Width(f.tabLabel(i))
		if x < 0 {
			return f.show(i)
		}
	}
	return nil
}

func (f *Frame) clickHelpLine(x int) tea.Cmd {
	for _, hint := range f.hints() {
		x -= lipgloss.Width(hintText(hint) + hintGap)
		if x < 0 {
			if key, ok := hint.Key(); ok && len(f.dialogs) > 0 {
				return f.dialogInput(key)
			}
			return f.run(hint)
		}
	}
	return nil
}

// run does an action that was not started by its key.
func (f *Frame) run(action tab.Action) tea.Cmd {
	if action.Run != nil {
		return action.Run()
	}
	if key, ok := action.Key(); ok {
		return f.tabs[f.current].Update(key)
	}
	return nil
}
