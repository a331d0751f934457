package ownalgs

import (
	"context"
	"slices"
	"strings"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/internal/syntax"
)

// This file steps through a solve, and notes the lines that solve its cases.

// moveLines is lines of moves that follow each other in a macro.
type moveLines struct {
	macro *syntax.Macro
	first rublan.Place
	// last is the number of the last line.
	last int
}

// A use is an algorithm that was made in a solve.
type use struct {
	lines         *moveLines
	name, stage   string
	turns         int
	before, after cube.Cube
	afterRotation bool
}

// A substitute is what happens instead of the lines that start at a place.
type substitute struct {
	first  rublan.Place
	effect *cube.Permutation
}

// A watcher runs a script line by line. It is the machine's [rublan.Sink].
type watcher struct {
	rublan.Discard

	program *rublan.Program
	machine *rublan.Machine
	// lines has the runs of move lines by their first, for each file that was met.
	lines map[string]map[int]*moveLines

	uses []use
	// printed is the last printed line, until an algorithm follows it.
	printed, stage string
	// moved is the moves of the last step, and rotated is set if the last before those was a rotation.
	moved   cube.Sequence
	rotated bool
}

func newWatcher(m *Method) *watcher {
	w := &watcher{program: m.program, machine: rublan.NewMachine(m.program), lines: map[string]map[int]*moveLines{}}
	w.machine.Sink = w
	w.machine.MaxSteps = maxSteps
	return w
}

func (w *watcher) Moves(moves cube.Sequence) { w.moved = moves }

func (w *watcher) Print(text string) { w.printed = text }

// BeginStage forgets the stage's heading, which is no case.
func (w *watcher) BeginStage(name string) {
	w.stage = name
	w.printed = ""
}

func (w *watcher) EndStage() { w.BeginStage(w.program.Entry()) }

// run solves a cube, perhaps with a substitute for one algorithm.
func (w *watcher) run(ctx context.Context, start cube.Cube, s *substitute) error {
	w.uses = w.uses[:0]
	w.EndStage()
	if err := w.machine.Start(start, ""); err != nil {
		return err
	}
	for !w.machine.Done() {
		place := w.machine.Place()
		if err := w.step(); err != nil {
			return err
		}
		if len(w.moved) == 0 {
			continue
		}
		if err := w.finishMoves(place, s); err != nil {
			return err
		}
		if err := ctx.Err(); err != nil {
			return err
		}
	}
	return nil
}

func (w *watcher) step() error {
	w.moved = nil
	return w.machine.Step()
}

// finishMoves is called after a line has moved the cube. It runs the move lines that follow, and notes them if they solve a case.
func (w *watcher) finishMoves(place rublan.Place, s *substitute) error {
	moves := w.moved
	lines := w.linesAt(place)
	for lines != nil && w.isWithin(lines) {
		if err := w.step(); err != nil {
			return err
		}
		moves = slices.Concat(moves, w.moved)
	}
	isSubstituted := s != nil && s.first == place
	if isSubstituted || w.printed != "" && lines != nil && moves.Turns() > 1 {
		after := w.machine.Cube()
		before := after.Apply(moves.Inverse())
		w.uses = append(w.uses, use{lines, w.printed, w.stage, moves.Turns(), before, after, w.rotated})
		if isSubstituted {
			w.machine.SetCube(before.Permute(s.effect))
		}
	}
	if moves.Turns() > 1 {
		w.printed = ""
	}
	w.rotated = moves[len(moves)-1].Layer.IsRotation()
	return nil
}

// isWithin reports whether the next line is one of the lines after the first.
func (w *watcher) isWithin(lines *moveLines) bool {
	next := w.machine.Place()
	return next.File == lines.first.File && lines.first.Line < next.Line && next.Line <= lines.last
}

// linesAt returns the move lines that start at a place, or nil.
func (w *watcher) linesAt(place rublan.Place) *moveLines {
	found, known := w.lines[place.File]
	if !known {
		found = map[int]*moveLines{}
		source, _ := w.program.Source(place.File)
		for _, macro := range parse(source.Text).Macros {
			findMoveLines(source, macro, macro.Body, found)
		}
		w.lines[place.File] = found
	}
	return found[place.Line]
}

// findMoveLines adds the runs of move lines in some statements. A line with an argument is in none: it has no fixed moves.
func findMoveLines(source rublan.Source, macro *syntax.Macro, body []syntax.Statement, found map[int]*moveLines) {
	var open *moveLines
	for _, statement := range body {
		if statement.Block != nil {
			open = nil
			for _, branch := range statement.Block.Branches {
				findMoveLines(source, macro, branch.Body, found)
			}
			continue
		}
		line := syntax.Scan(statement.Line.In(source.Text))
		number := int(statement.Line.Number)
		switch {
		case line.Kind != syntax.MoveLine || strings.Contains(line.Text, "$"):
			open = nil
		case open == nil:
			open = &moveLines{macro, rublan.Place{File: source.Name, Line: number}, number}
			found[number] = open
		default:
			open.last = number
		}
	}
}

// parse returns the syntax tree of a script, as far as it has one.
func parse(text string) *syntax.File {
	return syntax.Parse(text, func(syntax.Ref, *syntax.Fault) {})
}
