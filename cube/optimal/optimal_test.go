package optimal

import (
	"context"
	"errors"
	"flag"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/goal"
	"github.com/cubemaze/cubemaze/cube/internal/faceturn"
	"github.com/cubemaze/cubemaze/cube/search"
	"github.com/cubemaze/cubemaze/cube/solver"
	"github.com/cubemaze/cubemaze/cube/tablestore"
)

var full = flag.Bool("full", false, "also test the full table, which is built into the user's cache folder")

// tables never has the full table, so the tests' cubes are all within the small one's reach.
var tables = tablestore.InMemory()

func skipIfShort(t *testing.T) {
	if testing.Short() {
		t.Skip("building even the small table is slow under the race detector")
	}
}

func scrambled(t testing.TB, moves string) cube.Cube {
	t.Helper()
	sequence, err := cube.Parse(moves, nil)
	if err != nil {
		t.Fatal(err)
	}
	return cube.Solved().Apply(sequence)
}

// walk returns the cube after random turns, of so many kinds. Few kinds make for cancellations and symmetries.
func walk(rng *rand.Rand, turns, kinds int) cube.Cube {
	chosen := rng.Perm(int(faceturn.Count))[:kinds]
	c := cube.Solved()
	for range turns {
		c = c.Turn(faceturn.Turn(chosen[rng.IntN(kinds)]).Move())
	}
	return c
}

func mustSolve(t testing.TB, s Solver, c cube.Cube) cube.Sequence {
	t.Helper()
	status, err := s.Solve(t.Context(), c, solver.MaxLength)
	if err != nil || !status.Proved() || !c.Apply(status.Best).IsSolved() {
		t.Fatalf("%v: got %+v, %v", c, status, err)
	}
	return status.Best
}

// searchAlone returns the length that the search finds without the two-phase solver's help.
func searchAlone(t *testing.T, table *pruningTable, c cube.Cube) int {
	s := searcher{table: table, cubies: sharedCubieTables(), stopped: func() bool { return false }}
	for length := 1; ; length++ {
		if turns, found := s.search(new(cubiesOf(new(new(c.Pieces()).Inverse()))), faceturn.All, length); found {
			if !c.Apply(faceturn.Moves(turns)).IsSolved() {
				t.Fatalf("%v does not solve %v", faceturn.Moves(turns), c)
			}
			return length
		}
	}
}

func TestAgreesWithTheGoalSearch(t *testing.T) {
	skipIfShort(t)
	all, err := goal.Parse("all", nil)
	if err != nil {
		t.Fatal(err)
	}
	rng := rand.New(rand.NewPCG(1, 2))
	for i := range 60 {
		c := walk(rng, 2+i%10, 4+i%15)
		want, err := search.Solve(t.Context(), c, all, search.Options{})
		if err != nil {
			t.Fatal(err)
		}
		held := c.Apply(cube.Orientation(i % 24).Rotations())
		if got := mustSolve(t, Solver{Tables: tables}, held); len(got) != len(want) {
			t.Errorf("%v: got %v, want as short as %v", c, got, want)
		}
		for _, size := range sizesToTest() {
			if len(want) > 0 && searchAlone(t, load(t, size), c) != len(want) {
				t.Errorf("%v: the search alone misses %v", c, want)
			}
		}
	}
}

func TestPatterns(t *testing.T) {
	skipIfShort(t)
	for moves, want := range map[string]int{"": 0, "R": 1, "U2 D2 F2 B2 R2 L2": 6, "U D' R L' F B' U D'": 8, "M2 U M2 U2 M2 U M2": 10, "R U R' U R U2 R' U2": 8} {
		if got := mustSolve(t, Solver{Tables: tables}, scrambled(t, moves)); len(got) != want {
			t.Errorf("%s: got %v, want %d turns", moves, got, want)
		}
	}
}

func TestSymmetryLosesNoOpening(t *testing.T) {
	for _, moves := range []string{"U2 D2 F2 B2 R2 L2", "U D' R L' F B' U D'", "U D", "R2", "R U F"} {
		c := scrambled(t, moves)
		// The cubes three turns away, each by the least of its images, must all be within three turns of an opening's start.
		reached := map[cube.Cube]bool{}
		for turns := range 4 {
			for _, o := range appendOpenings(nil, c, opening{next: faceturn.All}, turns) {
				reached[leastImage(c.Apply(faceturn.Moves(o.turns[:o.length])))] = true
			}
		}
		rng := rand.New(rand.NewPCG(3, 4))
		for range 300 {
			way := faceturn.Moves([]faceturn.Turn{faceturn.Turn(rng.IntN(18)), faceturn.Turn(rng.IntN(18)), faceturn.Turn(rng.IntN(18))})
			if !reached[leastImage(c.Apply(way))] {
				t.Fatalf("%s: no opening is like %v", moves, way)
			}
		}
	}
}

func leastImage(c cube.Cube) cube.Cube {
	least := c
	for s := range cube.Symmetries {
		if image := s.Cube(c); slices.Compare(image[:], least[:]) < 0 {
			least = image
		}
	}
	return least
}

const twelveTurns = "R U F' L2 D B R' U2 F D' L B2"

func TestTheAnswerDoesNotDependOnTheThreads(t *testing.T) {
	skipIfShort(t)
	for _, moves := range []string{twelveTurns, "R2 U2 F2 D2 L2 B2 U R2 D F2 U' L2"} {
		c := scrambled(t, moves)
		one := mustSolve(t, Solver{Tables: tables, Threads: 1}, c)
		if many := mustSolve(t, Solver{Tables: tables, Threads: 8}, c); !slices.Equal(one, many) {
			t.Errorf("%s: %v on one thread, %v on many", moves, one, many)
		}
	}
}

func TestALimitAndAStopLeaveWhatIsKnown(t *testing.T) {
	skipIfShort(t)
	c := cube.Random(rand.New(rand.NewPCG(5, 6)))
	status, err := Solver{Tables: tables}.Solve(t.Context(), c, 9)
	if err != nil || status.AtLeast != 10 || status.Proved() || !c.Apply(status.Best).IsSolved() {
		t.Errorf("with a limit of 9: %+v, %v", status, err)
	}
	ctx, stop := context.WithCancel(t.Context())
	status, err = Solver{Tables: tables, Report: func(s Status) {
		if s.AtLeast == 11 {
			stop()
		}
	}}.Solve(ctx, c, solver.MaxLength)
	if !errors.Is(err, context.Canceled) || status.AtLeast != 11 || !c.Apply(status.Best).IsSolved() {
		t.Errorf("after a stop: %+v, %v", status, err)
	}
	if _, err := (Solver{Tables: tables}).Solve(t.Context(), cube.Cube{}, 9); !errors.As(err, new(*cube.StateError)) {
		t.Errorf("an impossible cube gives %v", err)
	}
}
