package rublan

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/goal"
	"github.com/cubemaze/cubemaze/cube/search"
	"github.com/cubemaze/cubemaze/rublan/internal/syntax"
)

// This file compiles and runs SOLVE lines, and caches their searches.

// solveLine is what a SOLVE line asks for.
type solveLine struct {
	goal    *goal.Goal
	options search.Options
}

func (t *translator) solve(line syntax.Line, o *operands) (f *syntax.Fault) {
	if !t.program.puzzle.TurnsFreely() {
		return syntax.Errorf(0, "SOLVE cannot be used on a puzzle that blocks turns, such as the Puppet Cube: the search takes every turn to be free")
	}
	terms, clauses := syntax.ScanSolve(line)
	o.solve = &solveLine{}
	o.solve.goal, f = t.goal(terms)
	if f != nil {
		return f
	}
	for i, clause := range clauses {
		keyword := strings.ToUpper(clause.Keyword.Text)
		var err error
		switch {
		case slices.ContainsFunc(clauses[:i], func(earlier syntax.Clause) bool { return earlier.Is(keyword) }):
			return syntax.Errorf(clause.Keyword.Offset, "%s stands twice on this line", keyword)
		case clause.Value.Text == "":
			return syntax.Errorf(clause.Keyword.Offset, "%s needs %s", keyword, clauseExamples[keyword])
		case keyword == "WITH":
			o.solve.options.Moves, err = search.ParseMoves(clause.Value.Text)
		default:
			o.solve.options.Hold, err = search.ParseHold(clause.Value.Text)
		}
		if err != nil {
			return faultIn(clause.Value, err)
		}
	}
	return nil
}

var clauseExamples = map[string]string{
	"WITH": "moves after it, as in WITH R U F2",
	"HOLD": "rotations after it, as in HOLD x2 y or HOLD any",
}

// PendingSearch returns the search that the next line would wait for, or nil if it is quick.
//
// The search may run on any goroutine, and fails only if its context ends. The
// program remembers its answer, so the line is then quick whenever it meets this cube.
func (m *Machine) PendingSearch() func(context.Context) error {
	if m.Done() {
		return nil
	}
	m.prepare()
	if m.at.op != opSolve {
		return nil
	}
	line, asked, known := m.at.solve, searchKey{m.at.text, m.Cube()}, &m.program.searchCache
	if _, found := known.find(asked); found {
		return nil
	}
	return func(ctx context.Context) error {
		found := line.search(ctx, asked.cube)
		if err := ctx.Err(); err != nil {
			return err
		}
		known.keep(asked, found)
		return nil
	}
}

// solve runs a SOLVE line, which in the first macro is a stage of its own.
func (m *Machine) solve(ctx context.Context, at *node) error {
	c := m.Cube()
	found, ok := m.program.searchCache.find(searchKey{at.text, c})
	if !ok {
		found = at.solve.search(ctx, c)
	}
	if found.err != nil {
		return cmp.Or(ctx.Err(), m.fail(at, syntax.Wrap(0, fmt.Errorf("%s: %w", syntax.Clip(at.solve.goal.String(), 80), found.err))))
	}
	isStage := m.depth() == 0
	if isStage && m.Sink != nil {
		m.Sink.BeginStage(at.solve.goal.String())
	}
	m.board.set(new(c.Apply(found.moves)))
	if len(found.moves) > 0 && m.Sink != nil {
		m.Sink.Moves(found.moves)
	}
	if isStage {
		m.endStage()
	}
	m.at = at.next
	m.steps++
	return nil
}

func (l *solveLine) search(ctx context.Context, c cube.Cube) searchResult {
	moves, err := search.Solve(ctx, c, l.goal, l.options)
	return searchResult{moves, err}
}

// searchKey is a SOLVE line, after substitution, and the cube that it meets.
type searchKey struct {
	line string
	cube cube.Cube
}

type searchResult struct {
	moves cube.Sequence
	err   error
}

// searchCache remembers searches. It stands outside the state of any run, so that
// going back or starting again finds them done.
type searchCache struct {
	mutex sync.Mutex
	known map[searchKey]searchResult
}

// maxCachedSearches is where all are forgotten, at some 25 MB.
const maxCachedSearches = 100_000

func (a *searchCache) find(p searchKey) (searchResult, bool) {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	found, ok := a.known[p]
	return found, ok
}

func (a *searchCache) keep(p searchKey, found searchResult) {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	if a.known == nil || len(a.known) == maxCachedSearches {
		a.known = map[searchKey]searchResult{}
	}
	a.known[p] = found
}
