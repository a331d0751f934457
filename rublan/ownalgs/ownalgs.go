// Package ownalgs puts one's own algorithms in the place of a method's.
//
// It works for any script, and is told nothing about it. [Learn] watches the script solve random cubes. The first
// moves after a printed line are the algorithm of that case, and what they achieve is read off the cubes that they
// leave: which stickers then always match. [Method.Assign] gives each algorithm of a sheet to the case in which it
// achieves the same, and [Method.Script] writes the macros that make the change.
package ownalgs

import (
	"context"
	"errors"
	"iter"
	"maps"
	"slices"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/algsheet"
)

// An Assignment says what became of an entry of a sheet.
type Assignment struct {
	algsheet.Entry
	// Case is the line that the script prints for the case that the entry solves. It is empty if it solves none, or
	// cannot be read.
	Case string
	// Stage is the macro of the case's stage, and Macro is the one that holds its moves.
	Stage, Macro string
	// LinedUp is the algorithm with the turns and rotations that fit it to the script, before and after.
	LinedUp cube.Sequence
	// Spare is set if an earlier entry has taken the case.
	Spare bool

	algorithm *algorithm
}

// Taken reports whether the entry replaces an algorithm.
func (a Assignment) Taken() bool { return a.Case != "" && !a.Spare }

// ErrNoCases says that a script has no algorithm that could be replaced.
var ErrNoCases = errors.New("there are no cases with algorithms here: a case is a printed line with moves after it")

// Assign finds the case that each entry solves, whatever the sheet calls it. Of several for one case, the first is taken.
// With the name of a stage's macro it looks only there, and with "" in all stages.
func (m *Method) Assign(ctx context.Context, stage string, entries []algsheet.Entry) ([]Assignment, error) {
	candidates := slices.DeleteFunc(slices.Clone(m.algorithms), func(a *algorithm) bool {
		return stage != "" && !slices.Contains(a.stages, stage)
	})
	if len(candidates) == 0 {
		return nil, ErrNoCases
	}
	w := newWatcher(m)
	taken := map[*algorithm]bool{}
	assignments := make([]Assignment, len(entries))
	for i, entry := range entries {
		assignments[i] = w.assign(ctx, entry, candidates, taken)
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if a := assignments[i].algorithm; a != nil {
			assignments[i].Spare = taken[a]
			taken[a] = true
		}
	}
	return assignments, nil
}

// assign returns the case that an entry solves with the least lining up.
func (w *watcher) assign(ctx context.Context, entry algsheet.Entry, candidates []*algorithm, taken map[*algorithm]bool) Assignment {
	for _, moves := range entry.Readings() {
		// A long algorithm with a slip in it may well happen to solve a case of two turns. Nobody means that.
		length := algsheet.Core(moves).Turns()
		likely := slices.DeleteFunc(slices.Clone(candidates), func(a *algorithm) bool { return length > 3*a.turns })
		trials := 0
		for f := range fits(waysToLineUp(moves), likely) {
			// One for a case that is taken is never used, so it is spared the slow trial.
			if taken[f.algorithm] || w.stillWorks(ctx, f.algorithm, &f.effect) {
				a := f.algorithm
				return Assignment{Entry: entry, Case: a.name, Stage: a.stages[0], Macro: a.macro.Name, LinedUp: f.moves(), algorithm: a}
			}
			if trials++; trials == maxTrials {
				break
			}
		}
	}
	return Assignment{Entry: entry}
}

// maxTrials is how many ways to line an algorithm up are tried in the script itself. The first nearly always works.
const maxTrials = 32

// A lineUp is an algorithm with turns and rotations around it.
type lineUp struct {
	before, core, after cube.Sequence
	effect              cube.Permutation
}

func (l *lineUp) moves() cube.Sequence { return slices.Concat(l.before, l.core, l.after) }

// waysToLineUp returns an algorithm from every side, with every turn of the top before and after, and ending in every grip.
// What it had of those itself is left out, so that none is made only to be taken back.
func waysToLineUp(moves cube.Sequence) (ways []*lineUp) {
	core := algsheet.Core(moves)
	if len(core) == 0 {
		return nil
	}
	for _, y := range turnsOf(cube.Y) {
		for _, u := range turnsOf(cube.U) {
			before := slices.Concat(y, u)
			start := slices.Concat(before, core).Permutation()
			for _, end := range endings {
				way := &lineUp{before: before, core: core, after: end.after}
				for to, from := range end.effect {
					way.effect[to] = start[from]
				}
				ways = append(ways, way)
			}
		}
	}
	return ways
}

// endings has every rotation, followed by every turn of the top.
var endings = func() (all []lineUp) {
	for o := range cube.Orientations {
		for _, u := range turnsOf(cube.U) {
			after := slices.Concat(o.Rotations(), u)
			all = append(all, lineUp{after: after, effect: after.Permutation()})
		}
	}
	return all
}()

// turnsOf returns no turn, and then each turn of a layer.
func turnsOf(layer cube.Layer) []cube.Sequence {
	return []cube.Sequence{nil, {{Layer: layer, Quarters: 1}}, {{Layer: layer, Quarters: -1}}, {{Layer: layer, Quarters: 2}}}
}

// A fit is a way in which an entry achieves what one of the script's algorithms does.
type fit struct {
	*algorithm
	*lineUp
}

// fits yields the least awkward first. It tests no more of them than are asked for: an algorithm may fit
// in hundreds of ways, and one that fits takes far longer to test than one that does not.
func fits(ways []*lineUp, candidates []*algorithm) iter.Seq[fit] {
	type option struct {
		way           *lineUp
		afterRotation bool
	}
	byAwkwardness := map[int][]option{}
	for _, way := range ways {
		for _, afterRotation := range []bool{false, true} {
			level := way.awkwardness(afterRotation)
			byAwkwardness[level] = append(byAwkwardness[level], option{way, afterRotation})
		}
	}
	return func(yield func(fit) bool) {
		for _, level := range slices.Sorted(maps.Keys(byAwkwardness)) {
			for _, o := range byAwkwardness[level] {
				for _, a := range candidates {
					if a.afterRotation == o.afterRotation && a.isAchievedBy(&o.way.effect) && !yield(fit{a, o.way}) {
						return
					}
				}
			}
		}
	}
}

// awkwardness counts the added moves. One counts less if it is of the kind by which the script itself looks for the
// case, since the two then merge.
func (l *lineUp) awkwardness(afterRotation bool) (total int) {
	for _, moves := range []cube.Sequence{l.before, l.after} {
		for _, m := range moves {
			total += 2
			if m.Layer.IsRotation() != afterRotation {
				total++
			}
		}
	}
	return total
}
