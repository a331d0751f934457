package solver

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/cubemaze/cubemaze/cube/internal/faceturn"

	"github.com/cubemaze/cubemaze/cube"
)

const superflip = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2"

func scrambled(t testing.TB, moves string) cube.Cube {
	t.Helper()
	sequence, err := cube.Parse(moves, nil)
	if err != nil {
		t.Fatal(err)
	}
	return cube.Solved().Apply(sequence)
}

func randomCubes(n int) []cube.Cube {
	rng := rand.New(rand.NewPCG(1, 2))
	cubes := make([]cube.Cube, n)
	for i := range cubes {
		cubes[i] = cube.Random(rng)
	}
	return cubes
}

// mustSolve replays the answer, which has to be face turns of which none could be merged.
func mustSolve(t testing.TB, c cube.Cube, maxLength int) cube.Sequence {
	t.Helper()
	solution, err := SolveWithin(t.Context(), c, maxLength)
	if err != nil || len(solution) > maxLength || !c.Apply(solution).IsSolved() {
		t.Fatalf("%v within %d: got %v, %v", c, maxLength, solution, err)
	}
	for i, m := range solution {
		axis := m.Layer % 3
		if m.Layer > cube.B || i > 0 && solution[i-1].Layer == m.Layer ||
			i > 1 && solution[i-1].Layer%3 == axis && solution[i-2].Layer%3 == axis {
			t.Fatalf("%v: move %d of %v is out of place", c, i+1, solution)
		}
	}
	return solution
}

func TestRandomCubesHeldInAnyWay(t *testing.T) {
	n := 500
	if testing.Short() {
		n = 10
	}
	for i, c := range randomCubes(n) {
		quarters := int32(i)
		grip := cube.Sequence{{Layer: cube.X, Quarters: quarters % 4}, {Layer: cube.Y, Quarters: quarters / 4 % 4}, {Layer: cube.Z, Quarters: quarters / 16 % 4}}
		mustSolve(t, c.Apply(grip), MaxLength)
	}
}

var hardCubes = map[string]string{
	"superflip":                  superflip,
	"superflip with four spots":  superflip + " F2 B2 U D' R2 L2 U D'",
	"superflip with six spots":   superflip + " U D' R L' F B' U D'",
	"superflip and checkerboard": superflip + " M2 E2 S2",
	"checkerboard":               "M2 E2 S2",
	"cube in a cube":             "F L F U' R U F2 L2 U' L' B D' B' L2 U",
	"supertwist":                 "(R' D R D' R' D R U' R' D' R D R' D' R U y2)2 x2 (R' D R D' R' D R U' R' D' R D R' D' R U y2)2",
	"two flipped edges":          "(M' U)3 U (M U)3 U",
	"T permutation":              "R U R' U' R' F R2 U' R' U' R U R' F'",
	"half turns only":            "R2 U2 F2 D2 L2 U2 B2 R2 D2 F2 L2 U2 R2 B2 D2",
}

func TestHardAndSymmetricCubes(t *testing.T) {
	for name, moves := range hardCubes {
		if testing.Short() && strings.HasPrefix(name, "superflip") {
			continue
		}
		t.Run(name, func(t *testing.T) { mustSolve(t, scrambled(t, moves), MaxLength) })
	}
}

// distances finds every cube within so many turns by plain breadth-first search.
func distances(radius int) map[cube.Cube]int {
	found := map[cube.Cube]int{cube.Solved(): 0}
	for queue := []cube.Cube{cube.Solved()}; found[queue[0]] < radius; queue = queue[1:] {
		for turn := range faceturn.Count {
			next := queue[0].Turn(turn.Move())
			if _, old := found[next]; !old {
				found[next] = found[queue[0]] + 1
				queue = append(queue, next)
			}
		}
	}
	return found
}

func TestNearCubesGetTheShortestAnswer(t *testing.T) {
	near, outer := distances(4), distances(3)
	var ways []cube.Permutation
	var lengths []int
	for c, distance := range outer {
		way := mustSolve(t, c, MaxLength)
		if len(way) != distance {
			t.Fatalf("%v is %d turns away, got %v", c, distance, way)
		}
		ways, lengths = append(ways, way.Permutation()), append(lengths, distance)
	}
	rng := rand.New(rand.NewPCG(3, 4))
	for i := range 200 {
		// Few kinds of turn make for cancellations, symmetries and states inside phase two.
		kinds := rng.Perm(int(faceturn.Count))[:3+i%16]
		c := cube.Solved()
		for range optimalLength {
			c = c.Turn(faceturn.Turn(kinds[rng.IntN(len(kinds))]).Move())
		}
		want := optimalLength
		for j := range ways {
			if rest, ok := near[c.Permute(&ways[j])]; ok {
				want = min(want, lengths[j]+rest)
			}
		}
		if got := mustSolve(t, c, MaxLength); len(got) != want {
			t.Errorf("%v is %d turns away, got %v", c, want, got)
		}
	}
}

// A state that a filter lacks would not give a wrong answer, only a slower or a longer one.
func TestFiltersHaveEveryNearState(t *testing.T) {
	tables, rng := sharedTables(), rand.New(rand.NewPCG(5, 6))
	for _, p := range []*phase{tables.one, tables.two} {
		for range 5000 {
			c := solved
			for distance := 1; distance <= p.radius(); {
				if next := faceturn.Turn(rng.IntN(int(faceturn.Count))); p.allowed>>next&1 == 1 {
					c = c.Then(next.Effect())
					if s := p.encode(&c); s != p.goal && !p.mayReach(s, distance) {
						t.Fatalf("%v is missing at distance %d", c.Cube(), distance)
					}
					distance++
				}
			}
		}
	}
}

func TestMerged(t *testing.T) {
	for text, want := range map[string]string{"R R2": "R'", "R2 L R": "R' L", "U R L R' L' U": "U2", "R U R": "R U R"} {
		moves, _ := cube.Parse(text, nil)
		var sequence []faceturn.Turn
		for _, m := range moves {
			sequence = append(sequence, faceturn.Of(m.Layer.Face(), int(m.Quarters&3)))
		}
		if got := new(view).solution(faceturn.Merge(sequence)).String(); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

func TestTightLimitsAreMet(t *testing.T) {
	mustSolve(t, randomCubes(1)[0], 19)
	mustSolve(t, scrambled(t, "R U2 F' L D B2 R' U F D' L2"), 11)
	mustSolve(t, scrambled(t, "R L' U2 R L' F2 D R L' B2"), 10)
}

func TestFailures(t *testing.T) {
	random := randomCubes(1)[0]
	for name, test := range map[string]struct {
		cube              cube.Cube
		maxLength, budget int
		want              error
	}{
		"one turn short":    {scrambled(t, "R U F"), 2, nodeBudget, ErrNoSolution},
		"no turns":          {scrambled(t, "R"), 0, nodeBudget, ErrNoSolution},
		"a negative length": {cube.Solved(), -1, nodeBudget, ErrNoSolution},
		"a long proof":      {random, 11, nodeBudget, ErrNoSolution},
		"out of nodes":      {random, 15, 10_000, ErrGaveUp},
	} {
		if got, err := solve(t.Context(), test.cube, test.maxLength, test.budget); !errors.Is(err, test.want) {
			t.Errorf("%s: got %v, %v, want %v", name, got, err, test.want)
		}
	}
}

func TestImpossibleCubesAreRefused(t *testing.T) {
	flipped := cube.Solved().Pieces()
	flipped.Flips[0] = 1
	for _, c := range []cube.Cube{{}, flipped.Cube()} {
		if _, err := Solve(t.Context(), c); !errors.As(err, new(*cube.StateError)) {
			t.Errorf("%v: got %v", c, err)
		}
	}
}

// impatient is a context that is cancelled once it has been asked so many times.
type impatient struct {
	context.Context
	patience int
}

func (c *impatient) Err() error {
	if c.patience--; c.patience < 0 {
		return context.Canceled
	}
	return nil
}

func TestCancelling(t *testing.T) {
	for patience := range 3 {
		if _, err := SolveWithin(&impatient{t.Context(), patience}, randomCubes(1)[0], 15); !errors.Is(err, context.Canceled) {
			t.Errorf("cancelled at check %d: got %v", patience, err)
		}
	}
}

func TestGoroutinesAgree(t *testing.T) {
	cubes := randomCubes(4)
	var (
		group   sync.WaitGroup
		answers [4][]string
	)
	for i := range answers {
		group.Go(func() {
			for _, c := range cubes {
				solution, _ := Solve(t.Context(), c)
				answers[i] = append(answers[i], solution.String())
			}
		})
	}
	group.Wait()
	for _, other := range answers[1:] {
		if !slices.Equal(other, answers[0]) {
			t.Errorf("got %q and %q", answers[0], other)
		}
	}
}

func TestScrambleReachesTheInverseOfARandomCube(t *testing.T) {
	scramble, err := Scramble(t.Context(), rand.New(rand.NewPCG(1, 2)))
	if err != nil || cube.Solved().Apply(scramble.Inverse()) != randomCubes(1)[0] {
		t.Errorf("got %v, %v", scramble, err)
	}
}

func BenchmarkRandomCube(b *testing.B) {
	cubes, length := randomCubes(10_000), 0
	sharedTables()
	for i := 0; b.Loop(); i++ {
		solution, _ := Solve(b.Context(), cubes[i%len(cubes)])
		length += len(solution)
	}
	b.ReportMetric(float64(length)/float64(b.N), "turns")
}

func BenchmarkHardCube(b *testing.B) {
	sharedTables()
	for name, moves := range hardCubes {
		b.Run(name, func(b *testing.B) {
			for c := scrambled(b, moves); b.Loop(); {
				mustSolve(b, c, MaxLength)
			}
		})
	}
}

func BenchmarkTables(b *testing.B) {
	for b.Loop() {
		newTables()
	}
}
