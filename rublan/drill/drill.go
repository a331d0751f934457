// Package drill makes a trainer of any Rublan method. A stage is a macro that main calls, and a case is a line that
// the stage prints.
//
// It learns both by sampling: it records the script as it solves random cubes, and needs to know nothing else about it.
// [New] finds a method's stages, and [Stage.Cases] a stage's cases, with a few examples of each.
//
// [Stage.Deal] and [Case.Deal] return a [Problem] to practise on. A stage is dealt by running a random cube up to it.
// A case is dealt by undoing an example's moves on a cube whose stage is finished, so a rare case comes as quickly as a
// common one. The cube is then recoloured for the solver's usual grip, and the two-phase solver finds a scramble for it.
//
// [Charts] draws up the cases as a sheet shows them. [Pick] chooses slow cases more often, and [Method.Owner] says
// which script a stage's times belong to.
package drill

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/times"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/methods"
	"github.com/cubemaze/cubemaze/rublan/record"
)

// A Method is a script whose stages are known. It and its stages never change, and may be shared between goroutines.
type Method struct {
	program *rublan.Program
	stages  []*Stage
}

// A Stage is a part of a method that can be drilled.
type Stage struct {
	// Name is that of its macro or goal, and Heading is the line that main prints before it, if any.
	Name, Heading string
	// Prints is set if it was seen to print a line. Only [Stage.Cases] tells for sure whether it has cases.
	Prints bool

	program *rublan.Program
	method  *Method
	whole   bool
	// grip puts the wanted colour at the bottom or, if the method never has it there, one that it does.
	grip cube.Sequence
}

// New finds the stages in which a script turns the cube. It fails if the script fails on every cube that is tried.
// A stage is dealt with the centre of the face bottom down, wherever the method works on that colour.
func New(ctx context.Context, program *rublan.Program, bottom cube.Face) (*Method, error) {
	if !program.Puzzle().TurnsFreely() || program.World() != nil {
		return nil, errors.New("only methods for the ordinary cube can be drilled")
	}
	m := &Method{program: program}
	runner := newRunner(program)
	rng := samplingRand()
	var firstErr error
	for range sampleSizeFor(program).forStages {
		stages, err := runner.Stages(ctx, cube.Random(rng))
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		firstErr = cmp.Or(firstErr, err)
		m.addStages(stages, bottom)
	}
	if len(m.stages) == 0 {
		return nil, cmp.Or(firstErr, errors.New("the script turns nothing, so there is nothing to drill"))
	}
	return m, nil
}

// samplingRand always gives the same cubes, so that a script always has the same stages and cases.
func samplingRand() *rand.Rand { return rand.New(rand.NewPCG(1, 1)) }

// addStages adds the stages of one run, each after the one that came before it.
func (m *Method) addStages(stages []record.Stage, wanted cube.Face) {
	next := 0
	for _, recorded := range stages {
		if !recorded.Turned {
			continue
		}
		bottom := recorded.Start[cube.Down.Center()]
		i := slices.IndexFunc(m.stages, func(s *Stage) bool { return s.Name == recorded.Name })
		if i < 0 {
			i = next
			stage := &Stage{Name: recorded.Name, Heading: recorded.Heading, program: m.program, method: m, grip: gripWith[bottom]}
			m.stages = slices.Insert(m.stages, i, stage)
		}
		if bottom == wanted {
			m.stages[i].grip = gripWith[bottom]
		}
		m.stages[i].Prints = m.stages[i].Prints || recorded.Printed
		next = i + 1
	}
}

// Stages returns the stages in the order in which they come.
func (m *Method) Stages() []*Stage { return slices.Clone(m.stages) }

// Whole returns the whole solve as one stage.
func (m *Method) Whole() *Stage {
	return &Stage{Name: times.WholeSolve, program: m.program, method: m, whole: true}
}

// Stage finds a stage by its name or heading, in any letter case. The error lists those that there are.
func (m *Method) Stage(name string) (*Stage, error) {
	var names []string
	var near *Stage // the first that matches in another letter case, or by its heading
	for _, s := range m.stages {
		if s.Name == name {
			return s, nil
		}
		if near == nil && (strings.EqualFold(s.Name, name) || name != "" && strings.EqualFold(s.Heading, name)) {
			near = s
		}
		names = append(names, s.Name)
	}
	if near == nil {
		return nil, fmt.Errorf("there is no stage %q; the stages are %s", name, strings.Join(names, ", "))
	}
	return near, nil
}

// A sampleSize is how many random cubes are solved to find the stages, and to find a stage's cases.
type sampleSize struct{ forStages, minForCases, maxForCases int }

func sampleSizeFor(program *rublan.Program) sampleSize {
	if program.Searches() { // a cube takes milliseconds, and not microseconds
		return sampleSize{forStages: 30, minForCases: 1000, maxForCases: 4000}
	}
	return sampleSize{forStages: 200, minForCases: 10_000, maxForCases: 400_000}
}

// Owner returns the name of the script that a stage's times belong to, given that of the script that was compiled.
// It is the script that defines the stage's macro. So scripts that use one stage share its times, also with
// algorithms of their own for its cases, and two stages that merely have one name do not.
func (m *Method) Owner(stage *Stage, script string) string {
	if stage.whole {
		return m.ownerOfWhole(script)
	}
	return m.ownerOfMacro(stage.Name)
}

// ownerOfWhole returns the script that defines main, unless a user's has replaced one of that script's stages.
func (m *Method) ownerOfWhole(script string) string {
	main := m.ownerOfMacro("main")
	if main == script {
		return main
	}
	for _, stage := range m.stages {
		owner := m.ownerOfMacro(stage.Name)
		if owner == script || isBuiltIn(main) && !isBuiltIn(owner) {
			return owner
		}
	}
	return main
}

// ownerOfMacro takes a built-in part, such as cfop-pll, for the method that it is named after.
func (m *Method) ownerOfMacro(name string) string {
	place, defined := m.program.Definition(name)
	if !defined { // the stage is a SOLVE line of main
		place, _ = m.program.Definition("main")
	}
	part, _ := methods.Find(place.File)
	family, _, _ := strings.Cut(place.File, "-")
	if part.Kind == methods.Part && isBuiltIn(family) {
		return family
	}
	return place.File
}

func isBuiltIn(script string) bool {
	_, found := methods.Find(script)
	return found
}
