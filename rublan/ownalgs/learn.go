package ownalgs

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/rublan"
)

// This file finds a script's algorithms, and what each of them achieves.

const (
	// sampleCubes meets a case that comes once in 500 solves some 30 times. A script that searches gets sampleSearches.
	sampleCubes    = 15_000
	sampleSearches = 1500
	// maxSampleSteps ends the sampling of a script that is slow on every cube, and maxSteps a run that is endless.
	maxSampleSteps = 100_000_000
	maxSteps       = 200_000

	// In a situation with fewer than minExamples, stickers would match by chance. More than maxExamples tell nothing new.
	minExamples = 12
	maxExamples = 48
)

// A Method is a script whose algorithms are known. It never changes, and may be shared between goroutines.
type Method struct {
	program    *rublan.Program
	algorithms []*algorithm
}

// An algorithm is the lines of moves by which a script solves a case.
type algorithm struct {
	moveLines
	// name is the first line that was printed for it, and stages are those that use it.
	name   string
	stages []string
	turns  int
	// afterRotation is set if the script was seen to rotate the cube just before it.
	afterRotation bool

	// groups has its examples by situation.
	groups map[situation]*group
	// outcomes are the groups that say what it must achieve.
	outcomes []*group
	// starts are some scrambled cubes in whose solves it comes up.
	starts []cube.Cube
}

// A situation is the case that an algorithm is used for, and how many more algorithms its stage then takes.
type situation struct {
	name      string
	remaining int
}

// anyRemaining stands for all the situations of one case.
const anyRemaining = -1

// A group is cubes before and after an algorithm, and the stickers that match after it.
type group struct {
	seen          int
	before, after []cube.Cube
	matches       []match
}

// A match is two stickers that have the same colour or, for a piece that need only be oriented, the same or opposite ones.
type match struct {
	a, b       cube.Position
	orOpposite bool
}

func (m match) holdsOf(a, b cube.Face) bool { return a == b || m.orOpposite && a == b.Opposite() }

// Learn finds the algorithms of a script. That takes about a second.
//
// To add to a script that [Method.Script] has written, learn the program that has it.
func Learn(ctx context.Context, program *rublan.Program) (*Method, error) {
	if !program.Puzzle().TurnsFreely() || program.World() != nil {
		return nil, errors.New("only methods for the ordinary cube take algorithms")
	}
	m := &Method{program: program}
	w := newWatcher(m)
	rng := rand.New(rand.NewPCG(1, 1)) // a script always gives the same result
	cubes := sampleCubes
	if program.Searches() {
		cubes = sampleSearches
	}
	known := map[rublan.Place]*algorithm{}
	var firstErr error
	for steps := int64(0); cubes > 0 && steps < maxSampleSteps; cubes-- {
		start := cube.Random(rng)
		err := w.run(ctx, start, nil)
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		steps += w.machine.Steps()
		firstErr = cmp.Or(firstErr, err)
		for i := 0; err == nil && i < len(w.uses); i++ {
			lines := w.uses[i].lines
			if known[lines.first] == nil {
				known[lines.first] = &algorithm{moveLines: *lines, name: w.uses[i].name, turns: w.uses[i].turns, groups: map[situation]*group{}}
				m.algorithms = append(m.algorithms, known[lines.first])
			}
			known[lines.first].add(start, w.uses[i:])
		}
	}
	m.algorithms = slices.DeleteFunc(m.algorithms, func(a *algorithm) bool { return !a.findOutcomes() })
	if len(m.algorithms) == 0 {
		return nil, cmp.Or(firstErr, ErrNoCases)
	}
	return m, nil
}

// add notes the first of the uses that were left in a solve.
func (a *algorithm) add(start cube.Cube, uses []use) {
	u := &uses[0]
	if !slices.Contains(a.stages, u.stage) {
		a.stages = append(a.stages, u.stage)
	}
	if len(a.starts) < maxExamples {
		a.starts = append(a.starts, start)
	}
	a.afterRotation = a.afterRotation || u.afterRotation
	remaining := 0
	for remaining+1 < len(uses) && uses[remaining+1].stage == u.stage {
		remaining++
	}
	for _, s := range [...]situation{{u.name, anyRemaining}, {u.name, remaining}} {
		g := a.groups[s]
		if g == nil {
			g = &group{}
			a.groups[s] = g
		}
		g.seen++
		if len(g.before) < maxExamples {
			g.before = append(g.before, u.before)
			g.after = append(g.after, u.after)
		}
	}
}

// findOutcomes chooses the groups to judge by, and reports whether the algorithm achieves anything in them.
//
// All the examples of a case show what it solves. Those late in the stage also show what it must keep: a pair's algorithm
// leaves the other slots alone, but they are solved only when the pair is the last. A rare situation is mere luck.
func (a *algorithm) findOutcomes() bool {
	const rare = 20
	latest := map[string]situation{}
	for s, g := range a.groups {
		all := a.groups[situation{s.name, anyRemaining}]
		if g == all {
			a.outcomes = append(a.outcomes, g)
			continue
		}
		known, found := latest[s.name]
		if g.seen >= minExamples && g.seen*rare >= all.seen && g.seen < all.seen && (!found || s.remaining < known.remaining) {
			latest[s.name] = s
		}
	}
	for _, s := range latest {
		a.outcomes = append(a.outcomes, a.groups[s])
	}
	a.groups = nil
	for _, g := range a.outcomes {
		g.findMatches()
	}
	return slices.ContainsFunc(a.outcomes, (*group).gains)
}

// findMatches pairs each sticker with the first one that it nearly always matches afterwards.
func (g *group) findMatches() {
	for _, orOpposite := range []bool{false, true} {
		for b := range cube.Positions {
			for a := range b {
				if m := (match{a, b, orOpposite}); m.mostlyHolds(g.after) {
					g.matches = append(g.matches, m)
					break
				}
			}
		}
	}
}

func (m match) mostlyHolds(cubes []cube.Cube) bool {
	exceptions := len(cubes) / 16
	for i := 0; i < len(cubes) && exceptions >= 0; i++ {
		if !m.holdsOf(cubes[i][m.a], cubes[i][m.b]) {
			exceptions--
		}
	}
	return exceptions >= 0
}

// gains reports whether some stickers match afterwards that did not before. Moves that only take a piece out of
// the way gain nothing, and almost any algorithm would pass for them.
func (g *group) gains() bool {
	return slices.ContainsFunc(g.matches, func(m match) bool { return !m.mostlyHolds(g.before) })
}

// isAchievedBy reports whether some moves make every match that the algorithm makes.
func (a *algorithm) isAchievedBy(effect *cube.Permutation) bool {
	for _, g := range a.outcomes {
		for i := range g.before {
			before, after := &g.before[i], &g.after[i]
			for _, m := range g.matches {
				if !m.holdsOf(before[effect[m.a]], before[effect[m.b]]) && m.holdsOf(after[m.a], after[m.b]) {
					return false
				}
			}
		}
	}
	return true
}

// stillWorks reports whether the script does as well with other moves in an algorithm's place. Matching stickers
// do not show all that a script may rely on, such as the colours of its grip.
func (w *watcher) stillWorks(ctx context.Context, a *algorithm, effect *cube.Permutation) bool {
	starts := a.starts
	if w.program.Searches() {
		starts = starts[:min(len(starts), 4)]
	}
	for _, start := range starts {
		if w.run(ctx, start, &substitute{a.first, effect}) != nil {
			return false
		}
		if w.machine.Cube().IsSolved() {
			continue
		}
		if w.run(ctx, start, nil) != nil || w.machine.Cube().IsSolved() {
			return false
		}
	}
	return true
}
