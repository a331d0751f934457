package cubetab

import (
	"errors"
	"fmt"
	"slices"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/debug"
	"github.com/cubemaze/cubemaze/tui/internal/ide"
	"github.com/cubemaze/cubemaze/tui/internal/render"
)

// board is the puzzle as it stands, and the [ide.Subject] of its scripts. Every change that a script does not
// make goes through it, and can be undone.
type board struct {
	cube      cube.Cube
	rules     cube.Puzzle
	ownColors bool // the colours are those of a real cube, or of the user's choice
	history   history
	explain   func(cube.Cube, error) Refusal // may be nil
	refusal   Refusal                        // of the last turn
	refusedOn cube.Cube
	// For the picture: the latest moves that led to the cube, and those since it last looked that left it as it was.
	trail, inVain cube.Sequence
	failure       error // of the script, as last seen

	ide     *ide.Model
	session *debug.Session // nil while the script cannot run
	loose   cube.Sequence  // the turns by hand meanwhile
	// earlier lists the moves of the last run that made any, unless the cube was set since.
	earlier func() (cube.Sequence, error)
}

func (b *board) now() state { return state{b.cube, b.rules.Scheme} }

// turn makes moves by hand, all or none. A paused script goes on from there.
func (b *board) turn(moves cube.Sequence) error {
	after, err := b.rules.Apply(b.cube, moves)
	if err == nil && len(moves) > 0 {
		b.do(change{state{after, b.rules.Scheme}, moves})
	}
	b.blame(b.cube, err)
	return err
}

func (b *board) blame(c cube.Cube, err error) {
	if b.explain != nil {
		b.refusal, b.refusedOn = b.explain(c, err), c
	}
}

// set puts the puzzle in a state whose colours count, and the script back at its start.
func (b *board) set(to state, remark string) {
	b.ide.Output.Remark(remark)
	b.do(change{to: to})
	b.ownColors = true
}

// setCube is set for a cube that has no colours of its own.
func (b *board) setCube(c cube.Cube, remark string) {
	b.set(state{c, b.rules.Scheme}, remark)
	b.ownColors = false
}

func (b *board) do(c change) {
	b.history.record(b.now(), c)
	b.apply(c)
}

// Undo implements ide.Subject.
func (b *board) Undo() bool { return b.retrace(b.history.undo, "Undone") }

// redo reports whether there was anything to redo.
func (b *board) redo() bool { return b.retrace(b.history.redo, "Redone") }

func (b *board) retrace(step func(state) (change, bool), remark string) bool {
	c, ok := step(b.now())
	if !ok {
		return false
	}
	if len(c.moves) == 0 {
		b.ide.Output.Remark(remark)
	}
	b.apply(c)
	return true
}

func (b *board) apply(c change) {
	switch {
	case len(c.moves) == 0:
		b.startOn(c.to)
	case b.session == nil:
		b.cube, b.loose, b.trail = c.to.cube, append(b.loose, c.moves...), c.moves
		b.ide.Output.Add(debug.Event{Kind: debug.TurnedByHand, Moves: c.moves})
	default:
		_ = b.session.Turn(c.moves) // they were tried, and a move that was free is free backwards too
	}
	b.ide.Interrupt()
}

// startOn puts the script at its start, on a state.
func (b *board) startOn(s state) {
	b.place(s.cube)
	b.ide.Rewind()
	if b.rules.Scheme != s.scheme {
		b.rules.Scheme = s.scheme
		b.ide.Script.Compile()
	}
}

// place sets the cube at a stroke, so that no moves lead to it.
func (b *board) place(c cube.Cube) {
	b.cube, b.session, b.loose, b.earlier, b.trail = c, nil, nil, nil, nil
}

// scene returns the puzzle with the script's marks. While that plays, those of a condition would only flicker.
func (b *board) scene(playing bool) render.Scene {
	scene := render.Scene{Cube: b.cube, Scheme: b.rules.Scheme, Trail: b.trail}
	if b.session == nil {
		return scene
	}
	scene.Shown, scene.Dimmed = b.session.Shown(), b.session.Ignored()
	if !playing {
		scene.Marked = b.session.Tested()
	}
	return scene
}

// turns counts the turns of the present run.
func (b *board) turns() int {
	if b.session == nil {
		return b.loose.Counts().Turns
	}
	return b.session.Turns()
}

// movesSoFar returns the moves of this run or, before it has any, of the one before, such as a shuffle.
func (b *board) movesSoFar() (cube.Sequence, error) {
	if b.turns() == 0 && b.earlier != nil {
		return b.earlier()
	}
	return b.moves()()
}

// moves returns the function that lists the moves of the present run, which may take a replay.
func (b *board) moves() func() (cube.Sequence, error) {
	if b.session != nil {
		return b.session.Moves
	}
	loose := b.loose
	return func() (cube.Sequence, error) { return loose, nil }
}

// Options implements ide.Subject.
func (b *board) Options() rublan.Options { return rublan.Options{Puzzle: b.rules} }

// CheckCondition implements ide.Subject.
func (b *board) CheckCondition(text string) error {
	_, err := rublan.ParseCondition(text, b.rules.Scheme)
	return err
}

// Start implements ide.Subject.
func (b *board) Start(program *rublan.Program, options debug.Options) (*debug.Session, error) {
	return debug.New(program, b.cube, options)
}

// Follow implements ide.Subject.
func (b *board) Follow(session *debug.Session) {
	if session != b.session {
		if b.turns() > 0 {
			b.earlier = b.moves()
		}
		b.session, b.loose = session, nil
	}
	var failure error
	if session != nil {
		if session.Cube() != b.cube {
			b.cube, b.trail = session.Cube(), latestMoves(session.Output())
		}
		failure = session.Err()
	}
	if blocked, ok := errors.AsType[*cube.MoveError](failure); ok && b.failure == nil {
		b.inVain = cube.Sequence{blocked.Move}
	}
	b.failure = failure
	b.blame(b.cube, failure)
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
		parts, count = append(parts, e.Moves), count+len(e.Moves)
	}
	slices.Reverse(parts)
	return slices.Concat(parts...)
}

// Save implements ide.Subject.
func (b *board) Save() func() bool {
	saved := b.cube
	return func() bool {
		changed := b.cube != saved
		b.history.catchUp(b.now()) // so that undo finds the cube that is given up
		b.place(saved)
		return changed
	}
}

// Describe implements ide.Subject. A single turn by hand gets its Rublan code too.
func (*board) Describe(e debug.Event) string {
	const written = 200 // moves of one event
	switch {
	case len(e.Moves) > written:
		return fmt.Sprintf("%v … and %d more", e.Moves[:written], len(e.Moves)-written+int(e.Omitted))
	case e.Kind == debug.TurnedByHand && len(e.Moves) == 1 && e.Moves[0].Code() != "":
		return fmt.Sprintf("%v  (%s)", e.Moves, e.Moves[0].Code())
	}
	return e.Moves.String()
}

// Result implements ide.Subject.
func (b *board) Result() string { return b.cube.String() }
