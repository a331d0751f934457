package cases

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/goal"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/methods"
)

// maxSteps is far more than an algorithm takes, and soon ends a macro that is something else.
const maxSteps = 1000

// A family is the algorithms of one stage of a built-in method.
type family struct {
	script, stage, goal string
	// unsolved makes a cube that the stage may leave.
	unsolved string
	// aside brings a case round to another side.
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

// withoutSlot is the goal of a pair that has a piece in a wrong slot, which it may leave unsolved.
var withoutSlot = map[string]string{"f2l.BR": "xcross BL DBL FL DFL", "f2l.BL": "xcross BR DBR FL DFL", "f2l.FL": "xcross BR DBR BL DBL"}

// An algorithm is a built-in macro that holds only the moves of a case.
type algorithm struct {
	family
	macro, moves string
}

var algorithms = sync.OnceValue(func() (all []algorithm) {
	onlyMoves := regexp.MustCompile(`(?m)^MACRO (\w+\.[A-Z\d]\S*)\s+!(.+)\s+ENDMACRO`)
	for _, f := range families {
		method, _ := methods.Find(f.script)
		for _, found := range onlyMoves.FindAllStringSubmatch(method.Text, -1) {
			a := algorithm{f, found[1], found[2]}
			if less, ok := withoutSlot[strings.TrimRight(a.macro, "0123456789")]; ok {
				a.goal = less
			}
			all = append(all, a)
		}
	}
	return all
})

// Check tries each macro that takes the place of a built-in algorithm for F2L, OLL, PLL or CMLL, and warns of those
// that do not solve their case. Where a turn before or after would mend one, it says so. The program may be nil.
func Check(program *rublan.Program) (warnings rublan.Diagnostics) {
	if program == nil || program.Searches() || program.Puzzle().Rule != nil {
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

func warning(program *rublan.Program, place rublan.Place, macro, fault string) *rublan.Error {
	source, _ := program.Source(place.File)
	lines := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(source.Text), "\n")
	header := lines[min(place.Line, len(lines))-1]
	return &rublan.Error{
		Place: place, Column: strings.Index(header, macro) + 1, Source: header,
		Warning: true, Reason: fmt.Sprintf("macro %q %s", macro, fault),
	}
}

// try says what is wrong with a program's macro for the case, if anything is.
func (a algorithm) try(program *rublan.Program) string {
	target, _ := goal.Parse(a.goal, nil)
	undone, _ := cube.Parse(fmt.Sprintf("%s (%s)'", a.unsolved, a.moves), nil)
	start := cube.Solved().Apply(undone)
	machine := rublan.NewMachine(program)
	machine.MaxSteps = maxSteps
	for _, before := range turnsOf(a.aside) {
		if machine.Start(start.Apply(before), a.macro) != nil || machine.Run(context.Background()) != nil {
			return "" // a run reports that better
		}
		for _, after := range turnsOf(cube.X, cube.Z, cube.Y) {
			if a.isSolved(target, machine.Cube().Apply(after)) {
				return mending(before, after)
			}
		}
	}
	return fmt.Sprintf("does not solve its case, from any side: the built-in algorithm is %s", a.moves)
}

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

func mending(before, after cube.Sequence) string {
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
