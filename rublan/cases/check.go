package cases

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/goal"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/internal/syntax"
	"github.com/cubemaze/cubemaze/rublan/methods"
)

// maxSteps is far more than an algorithm takes, and soon ends a macro that is something else.
const maxSteps = 1000

// A family is the algorithms of one stage of a built-in method.
type family struct {
	// script has the macro stage, after which goal holds.
	script, stage, goal string
	// unsolved is moves that spoil what the stage need not solve, so that an algorithm may spoil it too.
	unsolved string
	// aside is the layer whose turn shows a case from another side.
	aside cube.Layer
	// anyGrip is set if an algorithm may end with another side in front.
	anyGrip bool
}

var families = []family{
	{script: "cfop-f2l", stage: "f2l", goal: "f2l", aside: cube.U, anyGrip: true},
	{script: "cfop-oll", stage: "oll", goal: "oll", aside: cube.Y, anyGrip: true},
	{script: "cfop-pll", stage: "pll", goal: "all upto(U)", aside: cube.Y, anyGrip: true},
	{script: "roux-cmll", stage: "cmll", goal: "cmll upto(U)", unsolved: "M2", aside: cube.U},
}

// withoutSlot has the goals of the F2L cases with a piece in a wrong slot, which may stay unsolved.
var withoutSlot = map[string]string{
	"f2l.BR": "xcross BL DBL FL DFL",
	"f2l.BL": "xcross BR DBR FL DFL",
	"f2l.FL": "xcross BR DBR BL DBL",
}

// An algorithm is a built-in macro that holds only the moves of a case.
type algorithm struct {
	family
	macro, moves string
}

// algorithms lists the built-in algorithms of all families.
var algorithms = sync.OnceValue(func() (all []algorithm) {
	for _, f := range families {
		method, _ := methods.Find(f.script)
		for _, macro := range parse(method.Text).Macros {
			if moves, ok := onlyMoves(macro, method.Text); ok && namesCase(macro.Name) {
				a := algorithm{f, macro.Name, moves}
				a.goal = cmp.Or(withoutSlot[strings.TrimRight(a.macro, "0123456789")], f.goal)
				all = append(all, a)
			}
		}
	}
	return all
})

// parse returns the syntax tree of a script that is known to compile.
func parse(text string) *syntax.File {
	return syntax.Parse(text, func(syntax.Ref, *syntax.Fault) {})
}

// onlyMoves returns the moves of a macro whose body is one line of moves.
func onlyMoves(macro *syntax.Macro, text string) (moves string, ok bool) {
	if len(macro.Body) != 1 || macro.Body[0].Block != nil {
		return "", false
	}
	line := syntax.Scan(macro.Body[0].Line.In(text))
	return line.Rest(), line.Kind == syntax.MoveLine
}

// namesCase tells the macro of a case, such as pll.T or oll.27, from a helper, such as f2l.pair.
func namesCase(macro string) bool {
	_, name, _ := strings.Cut(macro, ".")
	return name != "" && !unicode.IsLower(rune(name[0]))
}

// Check tries each macro that takes the place of a built-in algorithm for F2L, OLL, PLL or CMLL, and warns of those
// that do not solve their case. Where a turn before or after would mend one, it says so. The program may be nil.
func Check(program *rublan.Program) (warnings rublan.Diagnostics) {
	if program == nil || program.Searches() || !program.Puzzle().TurnsFreely() {
		return nil
	}
	usesStage := func(f family) bool {
		place, _ := program.Definition(f.stage)
		return place.File == f.script
	}
	if !slices.ContainsFunc(families, usesStage) {
		return nil
	}
	for _, a := range algorithms() {
		place, _ := program.Definition(a.macro)
		if place.File == a.script || !usesStage(a.family) {
			continue
		}
		if fault := a.try(program); fault != "" {
			warnings = append(warnings, warning(program, place, a.macro, fault))
		}
	}
	slices.SortStableFunc(warnings, func(a, b *rublan.Error) int { return a.Line - b.Line })
	return warnings
}

// warning returns a warning at the name of a macro, on the line that defines it.
func warning(program *rublan.Program, place rublan.Place, macro, fault string) *rublan.Error {
	e := &rublan.Error{Place: place, Warning: true, Reason: fmt.Sprintf("macro %q %s", macro, fault)}
	source, _ := program.Source(place.File)
	for at, text := range syntax.Lines(source.Text) {
		if int(at.Number) == place.Line {
			header := syntax.Scan(text)
			e.Source = text
			e.Column = 1 + utf8.RuneCountInString(text[:header.Indent+header.Body])
			break
		}
	}
	return e
}

// try says what is wrong with a program's macro for the case, if anything is. It sets the case up by the
// inverse of the built-in algorithm, and runs the macro on it from each side.
func (a algorithm) try(program *rublan.Program) string {
	target, _ := goal.Parse(a.goal, nil)
	undone, _ := cube.Parse(fmt.Sprintf("%s (%s)'", a.unsolved, a.moves), nil)
	start := cube.Solved().Apply(undone)
	machine := rublan.NewMachine(program)
	machine.MaxSteps = maxSteps
	for _, before := range turnsOf(a.aside) {
		if machine.Start(start.Apply(before), a.macro) != nil || machine.Run(context.Background()) != nil {
			return "" // the error is reported, with its place, when the script runs
		}
		for _, after := range turnsOf(cube.X, cube.Z, cube.Y) {
			if a.isSolved(target, machine.Cube().Apply(after)) {
				return mendingTurns(before, after)
			}
		}
	}
	return fmt.Sprintf("does not solve its case, from any side: the built-in algorithm is %s", a.moves)
}

// isSolved reports whether the goal holds, in a grip that the next stage can go on from.
func (a algorithm) isSolved(target *goal.Goal, c cube.Cube) bool {
	if !a.anyGrip {
		return target.Holds(c) && c[cube.Left.Center()] == cube.Left
	}
	return c[cube.Up.Center()] == cube.Up && target.Holds(c.Apply(c.Upright()))
}

// turnsOf returns no turn, and then each turn of some layers.
func turnsOf(layers ...cube.Layer) []cube.Sequence {
	turns := []cube.Sequence{nil}
	for _, layer := range layers {
		for _, quarters := range []int32{1, -1, 2} {
			turns = append(turns, cube.Sequence{{Layer: layer, Quarters: quarters}})
		}
	}
	return turns
}

// mendingTurns says which turns before and after an algorithm would make it right, or "" if it needs none.
func mendingTurns(before, after cube.Sequence) string {
	switch {
	case before == nil && after == nil:
		return ""
	case after == nil:
		return fmt.Sprintf("solves its case from another side: start it with %v", before)
	case before == nil:
		return fmt.Sprintf("leaves the cube in another grip: end it with %v", after)
	default:
		return fmt.Sprintf("solves its case from another side, and leaves the cube in another grip: start it with %v, and end it with %v", before, after)
	}
}
