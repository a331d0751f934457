// Package cubetab is the Cube tab, in which a cube is turned, scripted, painted and solved. Given another [Variant],
// it is the Puppet tab.
//
// The tab is put together from parts that other tabs can hold too: the pane and the board of package cubepane,
// the script and its debugger of package cubeide, and packages paint and guide.
//
// The cube's pane is always at the left. The rest of the screen, and the keys, belong to one mode at a time.
// Each mode has a file of its name:
//
//	scripting     The script is edited and stepped, and the cube turned by hand. Every other mode leads back here.
//	painting      A real cube is entered, sticker by sticker.
//	solving       A solver is at work. Its answer is then followed.
//	following     A solution, or a solve under review, is gone through move by move.
//	findingSlip   The user paints what their cube looks like, so that a slip in following is found.
//
// A new key goes into the actions of its mode. A new mode is a type that implements mode, an entry in
// Model.modes, and a key in scripting.go that enters it. The other files serve the modes: text.go reads typed and
// pasted moves, review.go reads solves, keeper.go keeps the painted cube for the next start, colors.go chooses
// the colours for a script, and layout.go places the panes.
package cubetab

import (
	"image"
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/tablestore"
	"github.com/cubemaze/cubemaze/cube/userfile"
	"github.com/cubemaze/cubemaze/rublan/methods"
	"github.com/cubemaze/cubemaze/tui/internal/comparemsg"
	"github.com/cubemaze/cubemaze/tui/internal/cubeide"
	"github.com/cubemaze/cubemaze/tui/internal/cubepane"
	"github.com/cubemaze/cubemaze/tui/internal/ide"
	"github.com/cubemaze/cubemaze/tui/internal/ide/script"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
	"github.com/cubemaze/cubemaze/tui/load"
)

// Options say what the tab starts with.
type Options struct {
	// Script is the user's script. Without one, the built-in script BuiltIn is open, or else the puzzle's first method.
	Script  *userfile.File
	BuiltIn string
	Problem error // why the script that was meant is not this one; told when the tab is first shown
	// Cube is the state. Without one it is solved for the user's script, and random for a method.
	Cube *cube.Cube
	// SchemeGiven is set if the user has asked for the puzzle's colours, so that no script changes them.
	SchemeGiven bool
	Seed        uint64
	MaxSteps    int64 // of a run; 0 is no limit
	// Tables keeps the optimal solver's table.
	Tables tablestore.Loader
}

// Model is the tab. It implements [tab.Tab], mostly by asking its mode.
type Model struct {
	host    tab.Host
	variant Variant
	puzzle  cube.Puzzle // the variant's; the board has it in the colours that it has now
	options Options

	board  *cubepane.Board // read it here, and change it through ide
	pane   *cubepane.Pane
	ide    *cubeide.Model
	keeper *keeper

	mode        mode // the one of those below that the user is in
	scripting   *scripting
	painting    *painting
	solving     *solving
	following   *following
	findingSlip *findingSlip

	size   image.Point
	layout layout
	shown  bool // the tab has been shown, and so has its first cube
}

// New returns the tab. It does no slow work until it is shown.
func New(host tab.Host, variant Variant, options Options) *Model {
	m := &Model{host: host, variant: variant, puzzle: variant.Puzzle, options: options}
	m.board = cubepane.NewBoard(m.puzzle)
	m.pane = cubepane.New(host, m.puzzle, variant.Pane)
	m.ide = cubeide.New(host, m.board, m.pane, ide.Options{
		Options: script.Options{Preamble: variant.Preamble, BuiltIns: methods.OfKind(methods.Solving, methods.Example, methods.Part), Divert: m.divert},
		Again:   "g shuffles", MaxSteps: options.MaxSteps,
	})
	m.ide.Script.Opened = m.colorForScript
	m.ide.Script.Saved = m.warnOfOtherColors
	m.keeper = &keeper{m: m}

	m.scripting = newScripting(m)
	m.painting = newPainting(m)
	m.solving = &solving{panelMode: panelMode{m}}
	m.following = newFollowing(m)
	m.findingSlip = newFindingSlip(m)
	m.switchTo(m.scripting)

	switch method := m.firstMethod(); {
	case options.Script != nil:
		m.ide.Script.Load(*options.Script)
	case method.Name != "":
		m.ide.Script.LoadBuiltIn(method)
	}
	return m
}

// firstMethod returns the built-in script that is open at the start, unless the user has given a script.
func (m *Model) firstMethod() methods.Method {
	method, named := methods.Find(m.options.BuiltIn)
	if all := methods.For(m.puzzle.Kind); !named && len(all) > 0 {
		return all[0]
	}
	return method
}

// solvesPuzzle reports whether a built-in script is a method for the tab's puzzle, and not a tool or an example.
func (m *Model) solvesPuzzle(builtIn methods.Method) bool {
	return slices.ContainsFunc(methods.For(m.puzzle.Kind), func(method methods.Method) bool { return method.Name == builtIn.Name })
}

// start does what waits until the tab is first shown. Dealing a random cube may take time.
func (m *Model) start() tea.Cmd {
	first := cube.Solved()
	switch {
	case m.options.Cube != nil:
		first = *m.options.Cube
	case m.options.Script == nil && m.solvesPuzzle(m.firstMethod()):
		first = m.scripting.deal()
	}
	m.ide.Begin(first)
	m.keeper.recall()
	if m.options.Problem != nil {
		m.host.Fail("Cannot open the script", m.options.Problem)
	}
	return m.ide.Script.Start()
}

// Title implements [tab.Tab].
func (m *Model) Title() string { return m.variant.Title }

// Status implements [tab.Tab].
func (m *Model) Status() string { return m.mode.status() }

// Capturing implements [tab.Tab].
func (m *Model) Capturing() bool { return m.mode.capturing() }

// Actions implements [tab.Tab]. Those of the other modes are listed too, and are off.
func (m *Model) Actions() []tab.Action {
	var all []tab.Action
	for _, each := range m.modes() {
		for _, action := range each.actions() {
			action.Off = action.Off || each != m.mode
			all = append(all, action)
		}
	}
	return all
}

// Update implements [tab.Tab].
func (m *Model) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tab.SizeMsg:
		m.size = image.Pt(msg.Width, msg.Height)
		m.arrange()
	case tab.ShownMsg:
		if !m.shown {
			m.shown = true
			return m.start()
		}
	case tab.OpenFileMsg:
		return m.openScript(msg.Path, nil)
	case comparemsg.Debug:
		return m.debug(msg)
	case tea.ClipboardMsg:
		return m.ide.Script.Update(msg)
	case tea.MouseMsg:
		return m.point(msg)
	case tea.KeyPressMsg, tea.PasteMsg:
		return m.mode.input(msg)
	}
	return nil
}

// point hands a mouse event to the panes that every mode has, or else to the mode.
func (m *Model) point(msg tea.MouseMsg) tea.Cmd {
	if m.pane.Point(msg, m.layout.puzzle) {
		return nil
	}
	if lines, ok := wheelOver(msg, m.layout.output); ok {
		m.ide.Output.Scroll(-lines)
		return nil
	}
	return m.mode.input(msg)
}

// Animate implements [tab.Animator]. The layout and the pictures catch up here with whatever a message has changed.
func (m *Model) Animate() tea.Cmd {
	m.arrange()
	return m.pane.Animate()
}

// View implements [tab.Tab].
func (m *Model) View(th *theme.Theme) tab.View { return m.mode.view(th) }

// Unsaved implements [tab.Tab].
func (m *Model) Unsaved() *tab.Work { return m.ide.Script.Unsaved() }

// Keep implements [tab.Keeper].
func (m *Model) Keep() { m.mode.keep() }

// Close implements [tab.Tab]. All of the tab's work ends with the host's context.
func (*Model) Close() {}

// Draft returns the script as it stands, for comparing.
func (m *Model) Draft() comparemsg.Draft {
	return comparemsg.Draft{Puzzle: m.board.Puzzle(), ForOthers: m.puzzleForOtherScripts(), Source: m.ide.Script.Source()}
}

// Cube returns the puzzle as it stands.
func (m *Model) Cube() cube.Cube { return m.board.Cube() }

// Turn makes moves as a key does: all of them, or none and it shows why not.
func (m *Model) Turn(moves cube.Sequence) { m.pane.Turn(moves) }

// openScript opens a file or a built-in script, and then calls then, which may be nil.
func (m *Model) openScript(name string, then func()) tea.Cmd {
	m.leave()
	cmd, err := m.ide.Script.Open(name, then)
	if err != nil {
		m.host.Fail("Not opened", err)
	}
	return cmd
}

// divert takes a file that is no script for a cube, and reports whether it did. A maze or a dwarf's script goes to
// the Maze tab, and a solve is reviewed. A file of no known kind may be a script yet to be written.
func (m *Model) divert(path string) (tea.Cmd, bool) {
	kind, err := load.Classify(path)
	switch {
	case err != nil:
		return nil, false
	case kind == load.MazeFile || kind == load.DwarfScript:
		return m.host.Send(tab.Maze, tab.OpenFileMsg{Path: path}), true
	case m.holdsSolve(path, kind):
		if err := m.reviewFile(path); err != nil {
			m.host.Fail("No review", err)
		}
		return nil, true
	case kind.HoldsMoves():
		m.host.Fail("Not opened", &load.KindError{Name: path, Kind: kind, Wanted: "a script"})
		return nil, true
	}
	return nil, false
}

// debug pauses at the start of a script, on a cube that the Compare tab has singled out.
func (m *Model) debug(msg comparemsg.Debug) tea.Cmd {
	setCube := func() {
		m.leave()
		m.ide.Script.StopEditing()
		m.ide.Set(cubepane.State{Cube: msg.Cube, Scheme: msg.Puzzle.Scheme}, "A cube from the comparison")
		m.ide.MarkStart(true)
	}
	alreadyOpen := msg.Script == m.ide.Script.Name() && m.ide.Script.Unsaved() == nil
	if msg.Script == "" || alreadyOpen {
		setCube()
		return nil
	}
	return m.openScript(msg.Script, setCube)
}
