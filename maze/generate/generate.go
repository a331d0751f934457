// Package generate makes random mazes.
//
// A maze of w x h cells has 2w+1 x 2h+1 squares: the cells are the squares whose x and y are both
// odd, and the squares between them are walls or doors. Most of the [Algorithms] make a perfect maze: a
// spanning tree of the cells, with exactly one way between any two (trees.go). [Micromouse] follows the rules of
// the contests instead (micromouse.go).
//
// [New] returns a maze at once, [Steps] a square at a time, and [Record] as a [Replay] that steps both ways. To add an
// algorithm, write a function that works with a carver, and add a row to the table of algorithms.
package generate

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/cubemaze/cubemaze/maze"
)

// ErrLimit is wrapped by the error for a maze that is too large for its algorithm, though not for others.
var ErrLimit = errors.New("past the limit")

// Options describe a maze.
type Options struct {
	// Width and Height count squares. Both are odd and at least 3.
	Width, Height int
	// Algorithm is one of Algorithms; the empty string means the first.
	Algorithm string
	// Braid is the share of dead ends, from 0 to 1, that are opened to make loops.
	Braid float64
	// Contest makes a micromouse maze: closed all round, from the bottom left cell to a room at the
	// centre. Otherwise S is a gap at the top left and F one at the bottom right.
	Contest bool
	// Progress, if set, follows the work of New.
	Progress Progress
}

// A Progress is told now and then how many steps are done, of about how many.
type Progress interface{ Set(done, total int) }

// Micromouse is the algorithm that follows the rules of the contests. Its mazes have loops, are at least 11x11,
// and are always as [Options.Contest] makes them.
const Micromouse = "micromouse"

type algorithm struct {
	name           string
	rule           string // how it works, for someone who watches it
	carve          func(*carver)
	limit          int  // the most squares, as a power of two
	byContestRules bool // whether its mazes are contest mazes whatever the options say
	joinsParts     bool // whether it grows many parts, and joins them
}

// algorithms has the default first.
var algorithms = []algorithm{
	{
		name: "backtracker", carve: backtracker, limit: 28,
		rule: "Digs on into a random solid cell, and backs up when there is none.",
	},
	{
		name: "prim", carve: prim, limit: 28,
		rule: "Grows from one cell, by joining a random solid cell that lies beside the maze.",
	},
	{
		name: "kruskal", carve: kruskal, joinsParts: true,
		limit: 26, // it works all over the maze at once, so it slows as that outgrows the caches
		rule:  "Tries the walls in random order, and opens each that lies between two separate parts.",
	},
	{
		name: "wilson", carve: wilson, limit: 28,
		rule: "Wanders from a solid cell until it meets the maze, and digs that walk without its loops.",
	},
	{
		name: "eller", carve: eller, limit: 28, joinsParts: true,
		rule: "Makes a row at a time: it joins some of the separate parts, and leads each part down.",
	},
	{
		name: "division", carve: division, limit: 28,
		rule: "Splits a room by a wall with one door, and does the same to both halves.",
	},
	{
		name: Micromouse, carve: micromouse, limit: 22, byContestRules: true,
		rule: "Digs around the central room, then opens more routes, so that no wall follower arrives.",
	},
}

// Algorithms returns the names of all the algorithms, the default first.
func Algorithms() []string {
	names := make([]string, len(algorithms))
	for i, a := range algorithms {
		names[i] = a.name
	}
	return names
}

// Check returns an error if no maze fits the options.
func (o Options) Check() error {
	const (
		smallestContest = 7  // below it the start would lie in the central room
		smallestByRules = 11 // below it no way leads round that room
	)
	a, isKnown := o.algorithm()
	switch {
	case o.Width < 3 || o.Height < 3 || o.Width%2 == 0 || o.Height%2 == 0:
		return fmt.Errorf("the size %dx%d will not do: width and height count squares, and must be odd and at least 3", o.Width, o.Height)
	case a.byContestRules && min(o.Width, o.Height) < smallestByRules:
		return fmt.Errorf("the contest's rules need a width and a height of at least %d; 33x33 is the classic size", smallestByRules)
	case o.Contest && max(o.Width, o.Height) < smallestContest:
		return fmt.Errorf("a contest maze needs a width or height of at least %d", smallestContest)
	case !isKnown:
		return fmt.Errorf("no algorithm is called %q: there are %s", o.Algorithm, strings.Join(Algorithms(), ", "))
	case !(o.Braid >= 0 && o.Braid <= 1): // also refuses NaN
		return fmt.Errorf("the braid is %v, but must be from 0 to 1", o.Braid)
	}
	if err := maze.CheckSize(o.Width, o.Height); err != nil {
		return err
	}
	if o.Width*o.Height > 1<<a.limit {
		return fmt.Errorf("a maze of %dx%d is %w of 2^%d (%s) squares for %s", o.Width, o.Height, ErrLimit, a.limit, humanize.Comma(1<<a.limit), a.name)
	}
	return nil
}

func (o Options) algorithm() (_ algorithm, isKnown bool) {
	name := cmp.Or(strings.ToLower(o.Algorithm), algorithms[0].name)
	if i := slices.Index(Algorithms(), name); i >= 0 {
		return algorithms[i], true
	}
	return algorithm{}, false
}

// Steps returns a draft and the steps that turn it into a maze. Each step changes the draft and
// yields the square that it changed; after the last one the draft has its S and F. The steps can be
// run through once.
func Steps(opts Options, random *rand.Rand) (*maze.Draft, iter.Seq[maze.Point], error) {
	if err := opts.Check(); err != nil {
		return nil, nil, err
	}
	draft, err := maze.NewDraft(opts.Width, opts.Height)
	if err != nil {
		return nil, nil, err
	}
	return draft, func(yield func(maze.Point) bool) {
		c := &carver{draft: draft, rand: random, columns: opts.Width / 2, rows: opts.Height / 2, yield: yield}
		a, _ := opts.algorithm()
		a.carve(c)
		c.braid(opts.Braid)
		if opts.Contest || a.byContestRules {
			c.markContest()
		} else {
			c.markGaps()
		}
	}, nil
}

// New returns the maze that Steps would end with.
func New(ctx context.Context, opts Options, random *rand.Rand) (*maze.Maze, error) {
	const checkEvery = 4096 // steps
	draft, steps, err := Steps(opts, random)
	if err != nil {
		return nil, err
	}
	done := 0
	for range steps {
		done++
		if done%checkEvery != 0 {
			continue
		}
		if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
		if opts.Progress != nil {
			opts.Progress.Set(done, opts.Width*opts.Height/2)
		}
	}
	return draft.Maze()
}

// ParseSize reads a width and a height as in 41x21. [Options.Check] says whether a maze can have them.
func ParseSize(text string) (width, height int, _ error) {
	left, right, _ := strings.Cut(strings.ToLower(text), "x")
	width, errWidth := strconv.Atoi(left)
	height, errHeight := strconv.Atoi(right)
	if errWidth != nil || errHeight != nil {
		return 0, 0, errors.New("want a width and a height, such as 41x21")
	}
	return width, height, nil
}
