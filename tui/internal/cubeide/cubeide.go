// Package cubeide is the editor and debugger of package ide, with a cube for scripts to run on.
//
// The cube lies on a [cubepane.Board], and both the script and the user turn it. A [Model] keeps the two in step:
// the board follows the script's run, a paused script goes on from the user's turns, and a cube that is set
// outright puts the script back at its start. So change the board only through the model.
package cubeide

import (
	"errors"
	"fmt"
	"slices"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/goal"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/debug"
	"github.com/cubemaze/cubemaze/tui/internal/cubepane"
	"github.com/cubemaze/cubemaze/tui/internal/ide"
	"github.com/cubemaze/cubemaze/tui/internal/render"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

// Model is a script, its run, and the cube that it runs on. It is a [cubepane.Turner] and a [cubepane.Undoer].
type Model struct {
	*ide.Model

	board *cubepane.Board
	pane  *cubepane.Pane

	session *debug.Session // nil while the script cannot run
	failure error          // of the session, as last seen
	byHand  cube.Sequence  // the user's turns while there is no session
	// earlierMoves lists the moves of the last run that made any. It is nil once the cube has been set since.
	earlierMoves func() (cube.Sequence, error)
}

// New returns a model with a new script. The pane is where it shows the turns that the puzzle refuses a script.
// The tab shows the model there with [cubepane.Pane.Show].
func New(host tab.Host, board *cubepane.Board, pane *cubepane.Pane, options ide.Options) *Model {
	m := &Model{board: board, pane: pane}
	options.Noun = "cube"
	options.Condition = "W ison TO7"
	options.Goals = goal.Words()
	m.Model = ide.New(host, subject{m}, options)
	return m
}

// Scene returns the puzzle with the script's marks. While that plays, those of a condition would only flicker.
func (m *Model) Scene() render.Scene {
	scene := m.board.Scene()
	if m.session == nil {
		return scene
	}
	scene.Shown = m.session.Shown()
	scene.Dimmed = m.session.Ignored()
	if !m.Busy() {
		scene.Marked = m.session.Tested()
	}
	return scene
}

// Turn makes moves by hand, all or none. A paused script goes on from there.
func (m *Model) Turn(moves cube.Sequence) error {
	if err := m.board.Turn(moves); err != nil || len(moves) == 0 {
		return err
	}
	m.afterTurn(moves)
	return nil
}

// Set puts the puzzle in a state and the script back at its start, and adds a remark to the output.
func (m *Model) Set(to cubepane.State, remark string) {
	before := m.board.State()
	m.board.Set(to)
	m.afterSet(before, remark)
}

// Begin puts the script at its start on a cube, with nothing to undo or to restart from before it.
func (m *Model) Begin(c cube.Cube) {
	m.board.Follow(c, nil)
	m.forgetRun()
	m.Rewind()
	m.MarkStart(false)
}

// Undo takes back the last change to the cube. A script's run counts as one.
func (m *Model) Undo() bool { return m.retrace(m.board.Undo, "Undone") }

// Redo makes the change that was last undone.
func (m *Model) Redo() bool { return m.retrace(m.board.Redo, "Redone") }

func (m *Model) retrace(step func() bool, remark string) bool {
	before := m.board.State()
	if !step() {
		return false
	}
	if moves := m.board.Trail(); len(moves) > 0 {
		m.afterTurn(moves)
	} else {
		m.afterSet(before, remark)
	}
	return true
}

// afterTurn tells the run of moves that the board has made.
func (m *Model) afterTurn(moves cube.Sequence) {
	if m.session == nil {
		m.byHand = append(m.byHand, moves...)
		m.Output.Add(debug.Event{Kind: debug.TurnedByHand, Moves: moves})
	} else {
		_ = m.session.Turn(moves) // the board has allowed them, and a move that was free is free backwards too
	}
	m.Interrupt()
}

// afterSet starts the script again on the state that the board was set to.
func (m *Model) afterSet(before cubepane.State, remark string) {
	m.Output.Remark(remark)
	m.forgetRun()
	m.Rewind()
	if m.board.State().Scheme != before.Scheme { // a program is compiled for one scheme
		m.Script.Compile()
	}
	m.Interrupt()
}

func (m *Model) forgetRun() {
	m.session = nil
	m.byHand = nil
	m.earlierMoves = nil
}

// Turns counts the turns of the present run.
func (m *Model) Turns() int {
	if m.session == nil {
		return m.byHand.Counts().Turns
	}
	return m.session.Turns()
}

// Stage returns the name of the stage that the script is in, if any.
func (m *Model) Stage() string {
	if m.session == nil {
		return ""
	}
	return m.session.Stage()
}

// Moves returns the moves of this run or, before it has any, those of the run before, such as a shuffle.
func (m *Model) Moves() (cube.Sequence, error) {
	if m.Turns() == 0 && m.earlierMoves != nil {
		return m.earlierMoves()
	}
	return m.moveLister()()
}

// moveLister returns a function that lists the moves of the present run. That may take a replay, so it is put off.
func (m *Model) moveLister() func() (cube.Sequence, error) {
	if m.session != nil {
		return m.session.Moves
	}
	byHand := m.byHand
	return func() (cube.Sequence, error) { return byHand, nil }
}

// subject is the model as package ide sees it. It implements [ide.Subject].
type subject struct{ m *Model }

func (s subject) Options() rublan.Options { return rublan.Options{Puzzle: s.m.board.Puzzle()} }

func (s subject) CheckCondition(text string) error {
	empty, _ := rublan.Compile(rublan.Source{Text: "MACRO main\nENDMACRO"}, s.Options())
	_, err := empty.ParseCondition(text)
	return err
}

func (s subject) Start(program *rublan.Program, options debug.Options) (*debug.Session, error) {
	return debug.New(program, s.m.board.Cube(), options)
}

func (s subject) Follow(session *debug.Session) {
	m := s.m
	if session != m.session {
		if m.Turns() > 0 {
			m.earlierMoves = m.moveLister()
		}
		m.session = session
		m.byHand = nil
	}
	var failure error
	if session != nil {
		if session.Cube() != m.board.Cube() {
			m.board.Follow(session.Cube(), latestMoves(session.Output()))
		}
		failure = session.Err()
	}
	if blocked, ok := errors.AsType[*cube.MoveError](failure); ok && m.failure == nil {
		m.pane.ShowAttempt(cube.Sequence{blocked.Move})
	}
	m.failure = failure
	m.pane.MarkRefusal(m.board.Cube(), failure)
}

// latestMoves returns the last few hundred moves of some events, as far back as none is missing.
func latestMoves(events []debug.Event) cube.Sequence {
	const enough = 300
	var parts []cube.Sequence
	count := 0
	for _, e := range slices.Backward(events) {
		if count >= enough || e.Omitted > 0 {
			break
		}
		parts = append(parts, e.Moves)
		count += len(e.Moves)
	}
	slices.Reverse(parts)
	return slices.Concat(parts...)
}

func (s subject) Save() (restore func() bool) {
	board := s.m.board
	saved := board.Cube()
	return func() bool {
		changed := board.Cube() != saved
		board.Checkpoint() // so that undo finds the cube that is given up
		board.Follow(saved, nil)
		s.m.forgetRun()
		return changed
	}
}

func (s subject) Undo() bool { return s.m.Undo() }

// Describe writes an event's moves. A single turn by hand gets its Rublan code too.
func (subject) Describe(e debug.Event) string {
	const written = 200 // moves of one event
	switch {
	case len(e.Moves) > written:
		return fmt.Sprintf("%v … and %d more", e.Moves[:written], len(e.Moves)-written+int(e.Omitted))
	case e.Kind == debug.TurnedByHand && len(e.Moves) == 1 && e.Moves[0].Code() != "":
		return fmt.Sprintf("%v  (%s)", e.Moves, e.Moves[0].Code())
	}
	return e.Moves.String()
}

func (s subject) Result() string { return s.m.board.Cube().String() }
