// Package cubetab is the tab in which a puzzle is turned, and scripts for it are written, run and debugged.
// Given a [Puzzle], it is the Cube tab or the Puppet tab.
//
// The Model only joins its parts and hands each its messages:
//
//   - board is the puzzle as it stands, with undo, and hand is what keys and clicks do to it;
//   - ide.Model is the script and its run, whose subject is the board;
//   - assistant paints a real puzzle, solves it, and follows the solution, and keeper keeps that for the next start;
//   - trainer.Trainer is the drill, which the assistant shows;
//   - display.Display shows the puzzle.
package cubetab

import (
	"image"
	"math/rand/v2"
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/goal"
	"github.com/cubemaze/cubemaze/rublan/methods"
	"github.com/cubemaze/cubemaze/tui/internal/comparemsg"
	"github.com/cubemaze/cubemaze/tui/internal/cubepane/display"
	"github.com/cubemaze/cubemaze/tui/internal/ide"
	"github.com/cubemaze/cubemaze/tui/internal/ide/script"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/trainer"
	"github.com/cubemaze/cubemaze/tui/userfile"
)

// Options say what a workbench starts with.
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
}

// Model is a workbench. It implements tab.Tab.
type Model struct {
	host        tab.Host
	puzzle      Puzzle
	schemeGiven bool

	board     *board
	hand      *hand
	ide       *ide.Model
	assistant *assistant
	keeper    *keeper
	pictures  *display.Display

	size    image.Point
	layout  layout
	wide    bool  // the script has the whole width
	numbers bool  // stickers show their positions' names
	grab    *grab // of the picture, while the mouse button is down
	// firstShown is what is left of starting, and nil once the tab has been shown.
	firstShown func() tea.Cmd
}

// New returns a workbench for a puzzle. It does no slow work until it is shown.
func New(host tab.Host, puzzle Puzzle, options Options) *Model {
	m := &Model{host: host, puzzle: puzzle, schemeGiven: options.SchemeGiven, pictures: display.New(puzzle.Shape)}
	m.board = &board{cube: cube.Solved(), rules: puzzle.Rules, explain: puzzle.Blame}
	m.ide = ide.New(host, m.board, ide.Options{
		Options: script.Options{Preamble: puzzle.Preamble, Condition: "W ison TO7", Goals: goal.Words(), BuiltIns: methods.All(), Divert: m.divert},
		Noun:    "cube", Again: "h shuffles for another run", MaxSteps: options.MaxSteps,
	})
	m.board.ide = m.ide
	m.ide.Script.Opened = m.colorForScript
	m.ide.Script.Saved = m.warnOfOtherColors
	m.assistant = newAssistant(host, puzzle, m.board, options.MaxSteps, func() {
		m.wide = false
		m.ide.Pause()
	})
	m.assistant.trainer = trainer.New(host, options.Seed)
	m.keeper = newKeeper(m.assistant)
	m.hand = &hand{host: host, puzzle: puzzle, board: m.board, assistant: m.assistant, rng: rand.New(rand.NewPCG(options.Seed, 0)), shuffle: defaultShuffle}
	m.start(options)
	return m
}

// start loads the script. The cube waits until the tab is shown, because dealing one may take time.
func (m *Model) start(options Options) {
	method, named := methods.Find(options.BuiltIn)
	if all := m.puzzle.methods(); !named && len(all) > 0 {
		method = all[0]
	}
	switch {
	case options.Script != nil:
		m.ide.Script.Load(*options.Script)
	case method.Name != "":
		m.ide.Script.LoadBuiltIn(method)
	}
	m.firstShown = func() tea.Cmd {
		switch {
		case options.Cube != nil:
			m.board.place(*options.Cube)
		case options.Script == nil && method.Kind == m.puzzle.Methods:
			m.hand.dealt = m.puzzle.Rules.Random(m.hand.rng)
			m.board.place(m.hand.dealt)
		}
		m.ide.Rewind()
		m.ide.MarkStart(false)
		m.keeper.recall()
		if options.Problem != nil {
			m.host.Fail("Cannot open the script", options.Problem)
		}
		return m.ide.Script.Start()
	}
}

// Title implements tab.Tab.
func (m *Model) Title() string { return m.puzzle.Title }

// Status implements tab.Tab.
func (m *Model) Status() string {
	if m.assistant.phase != idle {
		return m.assistant.status()
	}
	return m.ide.Status()
}

// Capturing implements tab.Tab.
func (m *Model) Capturing() bool { return m.assistant.brush() != nil || m.ide.Script.Editing() }

// turnable reports whether the user's turns count now.
func (m *Model) turnable() bool { return m.assistant.phase == idle || m.assistant.phase == following }

// Unsaved implements tab.Tab.
func (m *Model) Unsaved() *tab.Work { return m.ide.Script.Unsaved() }

// Keep implements tab.Keeper.
func (m *Model) Keep() { m.keeper.watch() }

// Close implements tab.Tab. All of the workbench's work ends with the host's context.
func (*Model) Close() {}

// Draft returns the script as it stands, for comparing.
func (m *Model) Draft() comparemsg.Draft {
	return comparemsg.Draft{Puzzle: m.board.rules, ForOthers: m.puzzleForOtherScripts(), Source: m.ide.Script.Source()}
}

// Cube returns the puzzle as it stands.
func (m *Model) Cube() cube.Cube { return m.board.cube }

// Turn makes moves as a key does: all of them, or none and it shows why not.
func (m *Model) Turn(moves cube.Sequence) { m.hand.turn(moves) }

// Actions implements tab.Tab.
func (m *Model) Actions() []tab.Action {
	scripting := m.assistant.phase == idle
	turning := scripting && !m.ide.Script.Editing()
	var extra []tab.Action
	if m.puzzle.Actions != nil {
		extra = m.puzzle.Actions(m)
	}
	first, rest := m.ide.Actions(scripting)
	return slices.Concat(
		m.assistant.actions(),
		first,
		tab.Group(tab.StartHere, turning, append(m.assistant.startActions(), m.keeper.action(), m.hand.shuffling())...),
		tab.Group(m.puzzle.Title, turning, slices.Concat(extra, m.hand.actions(), m.assistant.rareActions())...),
		tab.Group("View", !m.ide.Script.Editing(), m.pictureActions()...),
		tab.Group("View", turning, m.ide.Output.Actions(m.host)...),
		tab.Group("View", scripting, tab.Action{Keys: []string{"f2"}, Name: "Give the script the whole width, or take it back", Run: tab.Do(func() { m.wide = !m.wide })}),
		rest,
		tab.Group("Turn", turning || m.assistant.phase == following, m.hand.turnActions()...),
		tab.Group("Turn", m.assistant.phase == following, m.hand.typing()),
	)
}
