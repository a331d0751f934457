package script

import (
	"cmp"
	"errors"
	"slices"

	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/debug"
)

// Template is the text to start a new script from.
const Template = `USE dwarf
MACRO main
  WHILENOT FINISH ison HERE
    !step
  ENDWHILE
ENDMACRO
# !step !back !left !right
# !mark !unmark
# WALL FLOOR MARK FINISH ison
# HERE AHEAD LEFT RIGHT BEHIND
`

// Debug starts a run of a program in a maze, before its first line. The limits that the options
// leave at 0 are those of an [Entrant].
func Debug(program *rublan.Program, m *maze.Maze, options debug.Options) (*debug.Session, error) {
	steps, calls := limits(m)
	options.MaxSteps = cmp.Or(options.MaxSteps, steps)
	options.MaxCalls = cmp.Or(options.MaxCalls, calls)
	d := newDwarf(m)
	d.visits = new(newLayer(m))
	d.visit()
	return debug.NewIn(program, d, options)
}

// Of returns the dwarf of a session that [Debug] started. It holds until the session moves.
func Of(s *debug.Session) *Dwarf { return s.World().(*Dwarf) }

// Tested returns the squares that the next line's condition looks at.
func Tested(s *debug.Session) (squares []maze.Point) {
	for _, sense := range s.Sensed() {
		if p := Of(s).square(sense.Place); !slices.Contains(squares, p) {
			squares = append(squares, p)
		}
	}
	return squares
}

// State describes the dwarf of a session as a simulation would.
func State(name string, s *debug.Session) dwarf.State {
	state := dwarf.State{Name: name, Status: dwarf.Walking, At: Of(s).at, Moves: Of(s).moves}
	switch err := s.Err(); {
	case s.Done():
		state.Status = dwarf.Arrived
	case errors.Is(err, rublan.ErrNeverEnds):
		state.Status = dwarf.Circling
		state.Err = circling{err}
	case err != nil:
		state.Status = dwarf.Failed
		state.Err = err
	}
	state.Done = state.Status != dwarf.Walking
	if state.Err != nil {
		state.Note = state.Err.Error()
	}
	return state
}

// CheckCondition says what is wrong with a breakpoint's condition, if anything is.
func CheckCondition(text string) error {
	program, _ := rublan.Compile(rublan.Source{Name: "template", Text: Template}, rublan.Options{Worlds: Worlds()})
	_, err := program.ParseCondition(text)
	return err
}
