package solver

import (
	"context"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/puppet"
	"github.com/cubemaze/cubemaze/cube/puppet/internal/shapes"
	"github.com/cubemaze/cubemaze/cube/tablestore"
)

// small is an optimal table like the real one, with a filter full enough to make false claims.
var small = tableSpec{depth: 10, hubs: everyShape, words: 1 << 12}

func mustBuild(t testing.TB, s tableSpec) *Table {
	t.Helper()
	table, err := s.load(t.Context(), tablestore.InMemory(), tablestore.Observer{})
	if err != nil {
		t.Fatal(err)
	}
	return table
}

// solve replays the table's answer under the blocking rule, and returns its length.
func solve(t testing.TB, table *Table, g puppet.Grip, c cube.Cube) int {
	t.Helper()
	moves, err := table.Solve(t.Context(), g, c)
	if err != nil {
		t.Fatalf("%v: %v", c, err)
	}
	if end, err := g.Puzzle().Apply(c, moves); err != nil || !end.IsSolved() {
		t.Fatalf("%v does not solve %v: %v", moves, c, err)
	}
	return len(moves)
}

// walk returns the state after random free turns, none of the same face as the last.
func walk(rng *rand.Rand, length int) cube.Cube {
	c, shape, lastFace := cube.Solved(), shapes.CubeShape, noFace
	for tries := 0; length > 0 && tries < 1000; tries++ { // some shapes are dead ends
		turn := shapes.Turn(rng.IntN(int(shapes.Turns)))
		if next := shapes.Reachable().Next[shape][turn]; next != shapes.Blocked && turn.Face() != lastFace {
			c, shape, lastFace, length = c.Turn(turn.Move()), next, turn.Face(), length-1
		}
	}
	return c
}

func TestQuickSolvesAnyStateInAnyHold(t *testing.T) {
	rng, total, n := rand.New(rand.NewPCG(1, 2)), 0, 60
	if testing.Short() {
		n = 4
	}
	for i := range n {
		g := puppet.Grip(i % 2)
		c := g.Random(rng).Apply(cube.Sequence{{Layer: cube.X, Quarters: rng.Int32N(4)}, {Layer: cube.Y, Quarters: rng.Int32N(4)}})
		total += solve(t, Quick(), g, c)
	}
	if total > 37*n {
		t.Errorf("the mean length is %.1f", float64(total)/float64(n))
	}
}

// A table of depth 1 leaves plain iterative deepening, with no use of symmetry to go wrong.
func TestTablesAgreeWithAPlainSearch(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	plain, optimal := mustBuild(t, tableSpec{depth: 1, hubs: everyShape, words: 1}), mustBuild(t, small)
	lengths := 18
	if testing.Short() {
		lengths = 13
	}
	for i := range 5 * lengths {
		c := walk(rng, i%lengths)
		want := solve(t, plain, puppet.RDB, c)
		if got, quick := solve(t, optimal, puppet.RDB, c), solve(t, Quick(), puppet.RDB, c); got != want || quick != want {
			t.Errorf("%v takes %d turns, but optimal took %d and quick %d", c, want, got, quick)
		}
	}
}

func TestSymmetricStatesHashAlike(t *testing.T) {
	m, rng := sharedModel(), rand.New(rand.NewPCG(5, 6))
	var images [symmetries]state
	for n := range images {
		images[n] = m.solved
	}
	for range 5000 {
		turn := shapes.Turn(rng.IntN(int(shapes.Turns)))
		if m.Next[images[0].shape][turn] == shapes.Blocked {
			continue
		}
		before := m.hash(&images[0])
		for n, s := range blockSymmetries() {
			m.turn(&images[n], &images[n], imageOf(turn, s), m.Next[images[n].shape][imageOf(turn, s)])
			if m.hash(&images[n]) != m.hash(&images[0]) {
				t.Fatalf("%v and its image %v differ", images[0], images[n])
			}
		}
		if shape := images[0].shape; before == m.hash(&images[0]) && m.Distance[shape] == 0 {
			t.Fatalf("a turn left the hash of %v unchanged", images[0])
		}
	}
}

func TestRefusalsAndCancelling(t *testing.T) {
	table := mustBuild(t, small)
	if _, err := table.Solve(t.Context(), puppet.RDB, cube.Solved().Turn(cube.Move{Layer: cube.U, Quarters: 1})); !errors.As(err, new(*cube.StateError)) {
		t.Errorf("a broken block: got %v", err)
	}
	if _, err := Find(t.Context(), puppet.RDB, Query{MaxLength: MaxFindLength + 1}); err == nil {
		t.Error("a search past the limit was not refused")
	}
	ctx, cancel := context.WithCancel(t.Context())
	_, building := small.load(ctx, tablestore.InMemory(), tablestore.Observer{Progress: func(int, int) { cancel() }})
	_, solving := table.Solve(ctx, puppet.RDB, puppet.RDB.Random(rand.New(rand.NewPCG(1, 2))))
	_, finding := Find(ctx, puppet.RDB, Query{MaxLength: MaxFindLength})
	for _, err := range []error{building, solving, finding} {
		if !errors.Is(err, context.Canceled) {
			t.Errorf("got %v after cancelling", err)
		}
	}
}

func TestTheBitsOfATableKeepToTheirVersion(t *testing.T) {
	file, err := binary.Append([]byte(small.header()), binary.LittleEndian, []uint64(mustBuild(t, small).near))
	if got := crc32.ChecksumIEEE(file); err != nil || got != 0x24e655 {
		t.Errorf("the table's bits have changed (%#x, %v): raise the version, then change this test", got, err)
	}
}

func TestFindRediscoversTheNamedAlgorithms(t *testing.T) {
	for _, g := range []puppet.Grip{puppet.RDB, puppet.RUF} {
		found, err := Find(t.Context(), g, Query{MaxLength: 15})
		if err != nil {
			t.Fatal(err)
		}
		puzzle, lengths := g.Puzzle(), map[string]int{}
		for _, f := range found {
			c, err := puzzle.Apply(cube.Solved(), f.Moves)
			if err != nil || g.ShapeDistance(c) != 0 {
				t.Fatalf("%v does not keep the shape: %v", f.Moves, err)
			}
			if f.Name != "" && lengths[f.Name] != 0 {
				t.Errorf("the class of %s stands twice", f.Name)
			}
			lengths[f.Name] = len(f.Moves)
		}
		for name := range strings.FieldsSeq("b0 e0 h0 j l m") {
			if got, published := lengths[name], len(puzzle.Names[name]); got == 0 || got > published {
				t.Errorf("%s has %d turns, but the search found %d", name, published, got)
			}
		}
	}
}

func BenchmarkBuildQuick(b *testing.B) {
	for b.Loop() {
		mustBuild(b, quickSpec)
	}
}

func BenchmarkBuildOptimal(b *testing.B) {
	for b.Loop() {
		mustBuild(b, optimalSpec)
	}
}

func BenchmarkSolveQuick(b *testing.B)   { benchmarkSolve(b, Quick()) }
func BenchmarkSolveOptimal(b *testing.B) { benchmarkSolve(b, mustBuild(b, optimalSpec)) }

func benchmarkSolve(b *testing.B, table *Table) {
	var (
		rng   = rand.New(rand.NewPCG(1, 2))
		turns int
		times []float64
	)
	for b.Loop() {
		before := b.Elapsed()
		turns += solve(b, table, puppet.RDB, puppet.RDB.Random(rng))
		times = append(times, (b.Elapsed()-before).Seconds()*1000)
	}
	slices.Sort(times)
	b.ReportMetric(float64(turns)/float64(len(times)), "turns")
	b.ReportMetric(times[len(times)/2], "median-ms")
	b.ReportMetric(times[len(times)-1], "max-ms")
}

func TestAnEmptyTableOrCubeIsRefused(t *testing.T) {
	if _, err := new(Table).Solve(t.Context(), puppet.RDB, cube.Solved()); err == nil {
		t.Error("an empty table solves")
	}
	if _, err := Quick().Solve(t.Context(), puppet.RDB, cube.Cube{}); err == nil {
		t.Error("an empty cube is solved")
	}
}
