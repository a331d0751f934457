// Package drill makes a trainer of any Rublan method. A stage is a macro that main calls, and a case is a line that
// the stage prints.
//
// It learns both by watching the script solve random cubes, and needs to know nothing else about it. The moves with
// which a case was solved are kept, so a rare case is dealt as quickly as a common one.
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
	"github.com/cubemaze/cubemaze/rublan"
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
	whole   bool
	// grip has a colour at the bottom that the method was seen to have there, which is the wanted one if it can be.
	grip cube.Sequence
}

// New finds the stages in which a script turns the cube. It fails if the script does on every cube that is tried.
// A stage is dealt with the centre of the face bottom down, wherever the method works on that colour.
func New(ctx context.Context, program *rublan.Program, bottom cube.Face) (*Method, error) {
	if program.Puzzle().Rule != nil || program.World() != nil {
		return nil, errors.New("only methods for the ordinary cube can be drilled")
	}
	m, runner, rng := &Method{program: program}, newRunner(program), surveyRand()
	var firstErr error
	for range effortFor(program).stageCubes {
		stages, err := runner.Stages(ctx, cube.Random(rng))
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		firstErr = cmp.Or(firstErr, err)
		m.learn(stages, bottom)
	}
	if len(m.stages) == 0 {
		return nil, cmp.Or(firstErr, errors.New("the script turns nothing, so there is nothing to drill"))
	}
	return m, nil
}

// surveyRand always gives the same cubes, so that a script always has the same stages and cases.
func surveyRand() *rand.Rand { return rand.New(rand.NewPCG(1, 1)) }

// learn adds the stages of one run, each after the one that came before it.
func (m *Method) learn(stages []record.Stage, wanted cube.Face) {
	next := 0
	for _, p := range stages {
		if !p.Turned {
			continue
		}
		bottom := p.Start[cube.Down.Center()]
		i := slices.IndexFunc(m.stages, func(s *Stage) bool { return s.Name == p.Name })
		if i < 0 {
			i, m.stages = next, slices.Insert(m.stages, next, &Stage{Name: p.Name, Heading: p.Heading, program: m.program, grip: gripWith[bottom]})
		}
		if bottom == wanted {
			m.stages[i].grip = gripWith[bottom]
		}
		m.stages[i].Prints = m.stages[i].Prints || p.Printed
		next = i + 1
	}
}

// Stages returns the stages in the order in which they come.
func (m *Method) Stages() []*Stage { return slices.Clone(m.stages) }

// Whole returns the whole solve as one stage.
func (m *Method) Whole() *Stage { return &Stage{Name: "whole solve", program: m.program, whole: true} }

// Stage finds a stage by its name or heading, in any letter case. The error lists those that there are.
func (m *Method) Stage(name string) (*Stage, error) {
	var (
		names []string
		near  *Stage
	)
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

// effort is how many cubes are watched: for the stages, and at least and at most for a stage's cases.
type effort struct{ stageCubes, leastCubes, mostCubes int }

func effortFor(program *rublan.Program) effort {
	if program.Searches() { // a cube takes milliseconds, and not microseconds
		return effort{30, 1000, 4000}
	}
	return effort{200, 10_000, 400_000}
}
