// Package frame is the screen's root Bubble Tea model. It draws the tab bar, the shown tab, the help line or a notice,
// and the topmost dialog, and it routes each message to one of them.
//
// Input goes to the topmost dialog if there is one. Otherwise a key runs the first [tab.Action] that has it, from the
// shown tab's table and then the frame's, and other input goes to the tab's Update. The same tables make the help line
// and the ? menu. Messages that the frame does not know go to every tab, so that hidden ones keep working.
//
// After each message the frame lets the shown tab animate, and flushes what has changed in the [store.Memory].
package frame

import (
	"context"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"github.com/cubemaze/cubemaze/cube/userfile"
	"github.com/cubemaze/cubemaze/tui/internal/job"
	"github.com/cubemaze/cubemaze/tui/internal/store"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
)

// Frame is a [tea.Model], and the [tab.Host] of its tabs.
type Frame struct {
	// ExitWhenDone makes the frame quit when a tab's run ends.
	ExitWhenDone bool
	// Keyboard, if not nil, is where the input comes from.
	Keyboard *tab.Keyboard

	ctx    context.Context
	cancel context.CancelFunc

	tabs    []tab.Tab
	current int
	dialogs []tab.Dialog // the last is on top
	notice  string

	spaceBar       tab.SpaceBar
	keystroke      tab.Keystroke // of the input that is being handled
	onSpaceRelease func(tab.Keystroke) tea.Cmd

	commands []tea.Cmd // for Update to return

	width, height int
	shownFirstTab bool
	sized         bool      // the window's size is known
	typedAhead    []tea.Msg // input that came before the size
	mode          theme.Mode
	theme         *theme.Theme

	memory       *store.Memory
	flushing     job.Job
	toldFailures map[string]bool // of flushing, by their text

	result string // of the run that ended the screen
	err    error
}

// New returns a frame without tabs.
func New(ctx context.Context) *Frame {
	f := &Frame{
		mode:         theme.Mode{Profile: colorprofile.ANSI256},
		memory:       &store.Memory{},
		toldFailures: map[string]bool{},
	}
	f.ctx, f.cancel = context.WithCancel(ctx)
	f.restyle()
	return f
}

// Add appends tabs. A frame needs at least one before it runs.
func (f *Frame) Add(tabs ...tab.Tab) { f.tabs = append(f.tabs, tabs...) }

// Tabs returns the tabs in their order.
func (f *Frame) Tabs() []tab.Tab { return f.tabs }

// Shown returns the tab that is in front.
func (f *Frame) Shown() tab.Tab { return f.tabs[f.current] }

// SetStill switches the motion of pictures off, or on again.
func (f *Frame) SetStill(still bool) {
	f.mode.Still = still
	f.restyle()
}

// StartOn chooses the tab that is shown first, and reports whether there is one with that title.
func (f *Frame) StartOn(title string) bool {
	i := f.index(title)
	f.current = max(i, 0)
	return i >= 0
}

func (f *Frame) index(title string) int {
	return slices.IndexFunc(f.tabs, func(t tab.Tab) bool { return strings.EqualFold(t.Title(), title) })
}

// Close stops the tabs' work, releases what they hold, and writes what is still to be kept.
func (f *Frame) Close() {
	f.cancel()
	for _, t := range f.tabs {
		t.Close()
	}
	_ = f.memory.Flush() // there is no screen left to show an error on
}

// Outcome returns what the run that ended the screen reported; see ExitWhenDone.
func (f *Frame) Outcome() (result string, err error) { return f.result, f.err }

// Init asks for the terminal's background. Until the answer comes, it is taken to be dark.
func (f *Frame) Init() tea.Cmd { return tea.RequestBackgroundColor }

// Update implements [tea.Model].
func (f *Frame) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	f.Start(f.route(msg))
	if shown, ok := f.tabs[f.current].(tab.Animator); ok {
		f.Start(shown.Animate())
	}
	f.Start(f.flushMemory())
	cmd := tea.Batch(f.commands...)
	f.commands = nil
	return f, cmd
}

func (f *Frame) route(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tab.CallMsg:
		return msg()
	case tea.WindowSizeMsg:
		return tea.Batch(f.resize(msg.Width, msg.Height), f.replayTypedAhead())
	case tea.ColorProfileMsg:
		f.mode.Profile = msg.Profile
		f.restyle()
	case tea.BackgroundColorMsg:
		f.mode.Light = !msg.IsDark()
		f.restyle()
	case tea.PasteMsg:
		return f.input(tea.PasteMsg{Content: userfile.PlainLineEnds(msg.Content)})
	case tea.KeyReleaseMsg:
		return f.release(msg)
	case tea.KeyPressMsg, tea.MouseMsg:
		return f.input(msg)
	default:
		return f.broadcast(msg)
	}
	return nil
}

func (f *Frame) broadcast(msg tea.Msg) tea.Cmd {
	cmds := make([]tea.Cmd, len(f.tabs))
	for i, t := range f.tabs {
		cmds[i] = t.Update(msg)
	}
	return tea.Batch(cmds...)
}

func (f *Frame) resize(width, height int) tea.Cmd {
	f.width = width
	f.height = height
	f.sized = true
	if f.tooSmall() {
		return nil
	}
	cmd := f.broadcast(tab.SizeMsg{Width: width, Height: f.bodyHeight()})
	if f.shownFirstTab {
		return cmd
	}
	cmd = tea.Batch(cmd, f.show(f.current))
	f.shownFirstTab = true
	return cmd
}

func (f *Frame) restyle() { f.theme = theme.New(f.mode) }

func (f *Frame) show(index int) tea.Cmd {
	from := f.tabs[f.current].Title()
	f.current = index
	return f.tabs[index].Update(tab.ShownMsg{From: from})
}
