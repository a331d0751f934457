package search

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/dustin/go-humanize/english"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/goal"
)

const (
	// MaxWays is the most ways that one search lists.
	MaxWays = 100_000
	// rankedMargin is how many turns longer than the shortest a ranked way may be, unless a length is given.
	rankedMargin = 2
	// rankingNodes is how many nodes it counts as to find a way's cost, so that a flood of ways uses the effort up.
	rankingNodes = 600
)

// ErrTooManyWays means that all ways were wanted, and there are more than [MaxWays].
var ErrTooManyWays = errors.New("there are more than the limit of 100,000 ways; allow fewer turns")

// TooLongError means that every way, if there is any, has more turns than were allowed.
type TooLongError struct{ MaxLength int }

func (e *TooLongError) Error() string {
	return fmt.Sprintf("there is no way of up to %s", english.Plural(e.MaxLength, "turn", ""))
}

// A Choice says which of the ways to a goal are wanted. The zero value is all those of the shortest length.
type Choice struct {
	// Count is how many, or 0 for all.
	Count int
	// MaxLength is the most turns. If it is nil, ranked ways have at most two more than the shortest, all ways are all
	// of the shortest, and a number of ways are as long as it takes.
	MaxLength *int
	// Cost ranks the ways, the cheapest first. It is given their turns, without the rotations before them.
	// If it is nil, the shortest come first.
	Cost func(cube.Sequence) float64
}

// A Way leads to a goal.
type Way struct {
	// Setup is what is free of cost, and comes before the turns.
	Setup, Turns cube.Sequence
	// Shortest is set if no way has fewer turns.
	Shortest bool

	cost float64
}

// Moves returns the setup and the turns together.
func (w Way) Moves() cube.Sequence { return slices.Concat(w.Setup, w.Turns) }

// Shortest returns the moves of the n shortest [Ways] to a goal, the first of which is that of [Solve].
func Shortest(ctx context.Context, c cube.Cube, g *goal.Goal, options Options, n int) (solutions []cube.Sequence, err error) {
	if n < 1 {
		return nil, nil
	}
	ways, err := Ways(ctx, c, g, options, Choice{Count: n})
	for _, w := range ways {
		solutions = append(solutions, w.Moves())
	}
	return solutions, err
}

// Ways returns a choice of the ways to a goal. None passes the goal on its way, and none is another with its parallel
// turns in a different order or made in a different grip.
//
// There are fewer than were wanted if no more exist. The errors are those of [Solve], a [*TooLongError] and
// [ErrTooManyWays]. If the search gives up, the best that it has found come with the [*GaveUpError].
func Ways(ctx context.Context, c cube.Cube, g *goal.Goal, options Options, choice Choice) ([]Way, error) {
	s := search{ctx: ctx, cube: c, setups: options.Hold.setups(), targets: targetsOf(g), options: options}
	return s.choose(g, choice)
}

func (s *search) choose(g *goal.Goal, choice Choice) ([]Way, error) {
	s.maxLength = choice.MaxLength
	if choice.Count == 1 && choice.Cost == nil {
		setup, turns, err := s.first()
		if err != nil {
			return nil, err
		}
		return []Way{{Setup: setup, Turns: turns, Shortest: true}}, nil
	}
	s.wantsAll = true
	list := shortlist{Choice: choice, search: s, goal: g, index: map[string]int{}, bar: math.Inf(1)}
	err := s.deepen(func(from *start, length int) outcome {
		end, visited := s.iterate(from, length, func(turns []turn) bool {
			list.offer(Way{Setup: from.setup, Turns: from.sequence(turns)})
			return list.isFull() || length == 0 // if the goal holds at the start, every longer solution reaches it early
		})
		s.visited += visited
		return end
	})
	list.trim()
	switch {
	case len(list.ways) > MaxWays:
		return nil, ErrTooManyWays
	case len(list.ways) > 0 && (errors.As(err, new(*ImpossibleError)) || errors.As(err, new(*TooLongError))):
		return list.ways, nil // there are no more
	}
	return list.ways, err
}

// A shortlist keeps the best of the ways that a search has found. Those come in the order of their lengths.
type shortlist struct {
	Choice

	search *search
	goal   *goal.Goal
	ways   []Way
	// index finds a way by its key.
	index map[string]int
	// shortest is the length of the first way, and bar is the cost that a way must beat to be worth keeping.
	shortest int
	bar      float64
}

func (l *shortlist) offer(w Way) {
	if l.Cost != nil {
		w.cost = l.Cost(w.Turns)
		l.search.dfs.visited += rankingNodes
	}
	if w.cost >= l.bar {
		return
	}
	key := l.keyOf(w)
	i, known := l.index[key]
	held := l.search.cube.Apply(w.Setup)
	if known && l.ways[i].cost <= w.cost || reachesEarly(l.goal, held, held, w.Turns) {
		return
	}
	if len(l.ways) == 0 {
		l.foundShortest(len(w.Turns))
	}
	w.Shortest = len(w.Turns) == l.shortest
	if known { // the same turns are quicker in this grip
		l.ways[i] = w
		return
	}
	l.index[key] = len(l.ways)
	l.ways = append(l.ways, w)
	if l.Cost != nil && l.Count > 0 && len(l.ways) >= 2*l.Count {
		l.trim()
	}
}

// keyOf is the same for ways that count as one.
func (l *shortlist) keyOf(w Way) string {
	if l.search.setupsTurnU {
		return canonical(slices.Clone(w.Turns)).String()
	}
	return canonical(w.Moves().WithoutRotations()).String()
}

// foundShortest tells the search where to end, if that depends on the shortest way.
func (l *shortlist) foundShortest(length int) {
	l.shortest = length
	switch {
	case l.MaxLength != nil:
	case l.Cost != nil:
		l.search.maxLength = new(length + rankedMargin)
	case l.Count == 0:
		l.search.maxLength = new(length)
	}
}

// isFull reports whether the search need not go on.
func (l *shortlist) isFull() bool {
	if l.Count == 0 {
		return len(l.ways) > MaxWays
	}
	return l.Cost == nil && len(l.ways) == l.Count
}

// trim sorts the ways by their cost, and drops those that are too many.
func (l *shortlist) trim() {
	slices.SortStableFunc(l.ways, func(a, b Way) int { return cmp.Compare(a.cost, b.cost) })
	if l.Count == 0 || len(l.ways) <= l.Count {
		return
	}
	l.ways = l.ways[:l.Count]
	l.bar = l.ways[l.Count-1].cost
	clear(l.index)
	for i, w := range l.ways {
		l.index[l.keyOf(w)] = i
	}
}

// parallelPrefix returns how many turns at the start of a sequence are about one axis.
func parallelPrefix(moves cube.Sequence) int {
	n := 0
	for n < len(moves) && axisOf(moves[n]) == axisOf(moves[0]) {
		n++
	}
	return n
}

// canonical sorts each run of parallel turns, and writes every half turn one way.
func canonical(moves cube.Sequence) cube.Sequence {
	for i := range moves {
		moves[i].Quarters &= 3
	}
	for rest := moves; len(rest) > 0; rest = rest[parallelPrefix(rest):] {
		slices.SortFunc(rest[:parallelPrefix(rest)], func(a, b cube.Move) int { return cmp.Compare(a.Layer, b.Layer) })
	}
	return moves
}

// reachesEarly reports whether the goal holds before the last of the moves, in some order of the parallel ones.
func reachesEarly(g *goal.Goal, start, c cube.Cube, moves cube.Sequence) bool {
	for len(moves) > 0 {
		run := moves[:parallelPrefix(moves)]
		for made := range 1<<len(run) - 1 {
			partly := c
			for i, m := range run {
				if made>>i&1 != 0 {
					partly = partly.Turn(m)
				}
			}
			if g.Reached(start, partly) {
				return true
			}
		}
		c = c.Apply(run)
		moves = moves[len(run):]
	}
	return false
}
