// Package tab is the contract between the screen's frame and the tabs and dialogs inside it.
//
// A [Tab] lists what a user can do as a table of [Action] values, from which the frame makes the keys, the help line
// and the menu. It reaches the frame through its [Host], to open a [Dialog], show a notice or keep a setting.
// Work off the update loop comes back as a [CallMsg].
//
// Every method of these interfaces is called on Bubble Tea's update loop, and may be called only there.
package tab

import (
	"context"
	"image"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/tui/internal/store"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
)

// The titles of the tabs that others refer to.
const (
	Cube = "Cube"
	Maze = "Maze"
)

// A Tab fills the window between the tab bar and the help line.
type Tab interface {
	Title() string
	// Status is a few words for the right of the tab bar.
	Status() string
	// Actions returns the whole table, with those that do not apply now marked Off.
	Actions() []Action
	// Capturing reports whether the tab takes every key, as an editor does, so that the frame's keys are off.
	Capturing() bool
	// Update gets keys that no action ran, pastes with \n for their line ends, and mouse events relative to the
	// tab, all only while the tab is shown; the messages of this package; and every message that
	// the frame does not know.
	Update(tea.Msg) tea.Cmd
	// View draws the tab in the size of the last SizeMsg.
	View(*theme.Theme) View
	// Unsaved returns what quitting would lose, or nil.
	Unsaved() *Work
	// Close releases what the tab holds. It is called once, on every way out.
	Close()
}

// An Animator is a tab with a picture that moves of its own accord.
type Animator interface {
	// Animate is called after every message while the tab is shown. It returns the command that brings the
	// next frame, or nil.
	Animate() tea.Cmd
}

// A Findable is a tab that the menu of every tab finds by more than its title.
type Findable interface {
	Words() string
}

// A Keeper is a tab with work that the user finds again at the next start.
type Keeper interface {
	// Keep is called after every message. It gives what has changed to the host's memory.
	Keep()
}

// View is what a tab or a dialog shows.
type View struct {
	Content string
	Cursor  *tea.Cursor // relative to the content; nil hides it
	Alone   bool        // the tab bar is left blank, so that nothing distracts
}

// Work is a user's text that is not saved.
type Work struct {
	Name string
	Text func() string
	// Save saves it, asking what it must, and calls then if that succeeds.
	Save func(then func() tea.Cmd) tea.Cmd
	Next *Work // more in the same tab, or nil
}

// A Dialog is drawn over the tab and takes all input until it is done or Esc closes it.
type Dialog interface {
	// Update gets keys, pastes, and mouse events relative to the dialog.
	Update(tea.Msg) (cmd tea.Cmd, done bool)
	// View draws the dialog in at most the given size.
	View(th *theme.Theme, width, height int) View
	// Hints are its keys, for the help line.
	Hints() []Action
}

// Host is the frame as a tab sees it. Its methods take effect at once, so a key typed ahead goes to the right place.
type Host interface {
	// Context is cancelled when the screen closes.
	Context() context.Context
	Theme() *theme.Theme
	// Keystroke is the timing of the key or click that is being handled.
	Keystroke() Keystroke
	// OnSpaceRelease asks the terminal to report key releases, and has handle called for those of Space.
	// Many terminals report none. Nil ends the request.
	OnSpaceRelease(handle func(Keystroke) tea.Cmd)
	// Memory has what is kept from one start to the next. The host writes its changes, and tells if it cannot.
	Memory() *store.Memory
	// Start runs a command as if the present Update had returned it, for code that has no way to return one.
	Start(tea.Cmd)
	// Show opens a dialog over whatever is shown.
	Show(Dialog)
	// Notify shows a line in place of the help line until the next key.
	Notify(text string)
	// Fail explains an error in a dialog.
	Fail(title string, err error)
	// Send shows the tab with the given title and hands it a message.
	Send(title string, msg tea.Msg) tea.Cmd
	// Done reports that a run has ended, with a line of result or an error, for --exit-when-done.
	Done(result string, err error) tea.Cmd
}

type (
	// SizeMsg tells every tab its room, before the first View and after each resize.
	SizeMsg struct{ Width, Height int }
	// ShownMsg tells a tab that it has come to the front, and the title of the tab that was there
	// before it. A tab starts its work at the first one.
	ShownMsg struct{ From string }
	// OpenFileMsg asks a tab to open a file that was picked in another.
	OpenFileMsg struct{ Path string }
	// CallMsg is a function that the frame calls on the update loop.
	CallMsg func() tea.Cmd
)

// Relative returns a mouse event with its position counted from origin, and any other message as it is.
func Relative(msg tea.Msg, origin image.Point) tea.Msg {
	event, ok := msg.(tea.MouseMsg)
	if !ok {
		return msg
	}
	mouse := event.Mouse()
	mouse.X -= origin.X
	mouse.Y -= origin.Y
	switch msg.(type) {
	case tea.MouseClickMsg:
		return tea.MouseClickMsg(mouse)
	case tea.MouseReleaseMsg:
		return tea.MouseReleaseMsg(mouse)
	case tea.MouseWheelMsg:
		return tea.MouseWheelMsg(mouse)
	default:
		return tea.MouseMotionMsg(mouse)
	}
}

// Wheel returns 1 if a message turns the mouse's wheel down, -1 if it turns it up, and else 0.
func Wheel(msg tea.Msg) int {
	wheel, _ := msg.(tea.MouseWheelMsg)
	switch wheel.Button {
	case tea.MouseWheelUp:
		return -1
	case tea.MouseWheelDown:
		return 1
	}
	return 0
}
