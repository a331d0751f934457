package rublan

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	lru "github.com/hashicorp/golang-lru/v2"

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

// translateSolve compiles "SOLVE goal WITH moves HOLD rotations".
func (t *translator) translateSolve(line syntax.Line, o *operands) (f *syntax.Fault) {
	if t.program.noSolve {
		return syntax.Errorf(0, "SOLVE is not allowed here: the script must find the moves itself")
	}
	if !t.program.puzzle.TurnsFreely() {
		return syntax.Errorf(0, "SOLVE cannot be used on a puzzle that blocks turns, such as the Puppet Cube: the search takes every turn to be free")
	}
	terms, clauses := syntax.ScanSolve(line)
	o.solve = &solveLine{}
	o.solve.goal, f = t.parseGoal(terms)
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
// program caches its result, so the line is then quick whenever it meets this cube.
func (m *Machine) PendingSearch() func(context.Context) error {
	if m.Done() {
		return nil
	}
	m.prepare()
	if m.at.op != opSolve {
		return nil
	}
	line := m.at.solve
	key := searchKey{m.at.text, m.Cube()}
	results := m.program.searchCache
	if _, found := results.Get(key); found {
		return nil
	}
	return func(ctx context.Context) error {
		result := line.search(ctx, key.cube)
		if err := ctx.Err(); err != nil {
			return err
		}
		results.Add(key, result)
		return nil
	}
}

// solve runs a SOLVE line, which in the first macro is a stage of its own.
func (m *Machine) solve(ctx context.Context, at *node) error {
	c := m.Cube()
	found, ok := m.program.searchCache.Get(searchKey{at.text, c})
	if !ok {
		found = at.solve.search(ctx, c)
	}
	if found.err != nil {
		err := fmt.Errorf("%s: %w", syntax.Clip(at.solve.goal.String(), 80), found.err)
		return cmp.Or(ctx.Err(), m.fail(at, syntax.Wrap(0, err)))
	}
	isStage := m.callers() == 0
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

// A searchCache has the results of a program's latest searches. It is no part of any run's state, so stepping
// back or starting again does not repeat a search. It is safe for concurrent use.
type searchCache = lru.Cache[searchKey, searchResult]

// maxCachedSearches bounds the cache at some 30 MB.
const maxCachedSearches = 100_000

func newSearchCache() *searchCache {
	c, _ := lru.New[searchKey, searchResult](maxCachedSearches) // it fails only for a size below 1
	return c
}
