package optimal

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/internal/coordinate"
	"github.com/cubemaze/cubemaze/cube/internal/faceturn"
	"github.com/cubemaze/cubemaze/cube/tablestore"
)

var userTables = tablestore.New()

func sizesToTest() []tableSpec {
	if *full {
		return []tableSpec{smallTable, fullTable}
	}
	return []tableSpec{smallTable}
}

func load(t testing.TB, size tableSpec) *pruningTable {
	t.Helper()
	store := tables
	if size.file != "" {
		store = userTables
	}
	table, err := size.load(t.Context(), store, tablestore.Observer{})
	if err != nil {
		t.Fatal(err)
	}
	return table
}

func coordinatesOf(m *moveTables, c cube.Cube, a axis) coordinates {
	return m.along(new(sharedCubieTables().sumsOf(new(cubiesOf(new(c.Pieces()))))), a)
}

func TestMoveTablesFollowTheCube(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, size := range []tableSpec{smallTable, fullTable} {
		m := size.moveTables()
		if len(m.representatives) != size.classes {
			t.Errorf("%d classes, want %d", len(m.representatives), size.classes)
		}
		for i := range 300 {
			c := cube.Random(rng)
			a := axis(i) % axes
			turn := faceturn.Turn(rng.IntN(int(faceturn.Count)))
			before := coordinatesOf(m, c, a)
			if m.turn(before, m.turnOn[a][turn]) != coordinatesOf(m, c.Turn(turn.Move()), a) {
				t.Fatalf("%v along axis %d of %v", turn.Move(), a, c)
			}
			symmetry := cube.Symmetry(m.symmetries[before.slice/rowLength])
			image := coordinatesOf(m, symmetry.Cube(a.upright().Cube(c)), 0)
			class := slices.Index(m.representatives, image.slice)
			if want := class*entriesPerClass + int(image.twist/rowLength)*coordinate.Flips + int(image.flip/rowLength); int(m.index(before)) != want {
				t.Fatalf("the index of %v along axis %d is not that of its image", c, a)
			}
		}
	}
}

// trueDistances searches breadth first, without symmetries.
func trueDistances[T comparable](start T, radius int, turn func(T, faceturn.Turn) T) map[T]uint8 {
	distances := map[T]uint8{start: 0}
	frontier := []T{start}
	for distance := range uint8(radius) {
		var further []T
		for _, from := range frontier {
			for t := range faceturn.Count {
				next := turn(from, t)
				if _, known := distances[next]; !known {
					distances[next] = distance + 1
					further = append(further, next)
				}
			}
		}
		frontier = further
	}
	return distances
}

func TestTheTableHasTheTrueDistances(t *testing.T) {
	skipIfShort(t)
	const radius = 6
	for _, size := range sizesToTest() {
		table := load(t, size)
		lookUp := func(c coordinates) uint8 {
			var distance [1]uint8
			table.lookUp(distance[:], []uint32{table.index(c)}, 0)
			return distance[0]
		}
		near := trueDistances(coordinatesOf(table.moveTables, cube.Solved(), 0), radius, table.turn)
		exact := 0
		for c, want := range near {
			got := lookUp(c)
			if got > want || got < want && want > table.base {
				t.Fatalf("%v is %d turns away, and the table says %d", c, want, got)
			}
			if got == want {
				exact++
			}
		}
		if exact < len(near)*8/10 {
			t.Errorf("only %d of %d distances are exact", exact, len(near))
		}
		rng := rand.New(rand.NewPCG(3, 4))
		for range 20_000 {
			c := coordinatesOf(table.moveTables, walk(rng, 8, 18), 0)
			if _, isNear := near[c]; !isNear && table.base < radius && lookUp(c) <= radius {
				t.Fatalf("%v is more than %d turns away, and the table says %d", c, radius, lookUp(c))
			}
		}
	}
}

func TestTheCornersTableHasTheTrueDistances(t *testing.T) {
	skipIfShort(t)
	m := smallTable.moveTables()
	table := cornerTableIn(make([]byte, cornerTableSize))
	if err := table.build(t.Context(), m); err != nil {
		t.Fatal(err)
	}
	near := trueDistances(cube.Solved().Pieces(), 4, func(p cube.Pieces, turn faceturn.Turn) cube.Pieces {
		next := p.Then(turn.Effect())
		next.Edges, next.Flips = p.Edges, p.Flips
		return next
	})
	for p, want := range near {
		if got := table.distance(m, new(cubiesOf(&p)), row(coordinate.Twist.Encode(&p))*rowLength); got != int(want) {
			t.Fatalf("%v is %d turns away, and the table says %d", p, want, got)
		}
	}
	// Korf gives the mean distance of the corners as 8.764.
	const samples = 20_000
	total := 0
	rng := rand.New(rand.NewPCG(5, 6))
	for range samples {
		p := cube.Random(rng).Pieces()
		total += table.distance(m, new(cubiesOf(&p)), row(coordinate.Twist.Encode(&p))*rowLength)
	}
	if mean := float64(total) / samples; mean < 8.74 || mean > 8.79 {
		t.Errorf("the mean distance is %.3f", mean)
	}
}
