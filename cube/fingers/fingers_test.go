package fingers_test

import (
	"fmt"
	"testing"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/fingers"
)

func cost(t testing.TB, text string) float64 {
	t.Helper()
	moves, err := cube.Parse(text, nil)
	if err != nil {
		t.Fatal(err)
	}
	return fingers.Cost(moves)
}

func ExampleCost() {
	for _, text := range []string{"R U R' U'", "B U B' U'"} {
		moves, _ := cube.Parse(text, nil)
		fmt.Println(moves, fingers.Cost(moves))
	}
	// Output:
	// R U R' U' 4.8
	// B U B' U' 7.1
}

func TestQuickerCostsLess(t *testing.T) {
	for why, pair := range map[string][2]string{
		"the usual T perm":   {"R U R' U' R' F R2 U' R' U' R U R' F'", "R2 U R2 U' R2 F2 U' F2 D R2 D'"},
		"the usual U perm":   {"M2 U M U2 M' U M2", "F2 U' L R' F2 L' R U' F2"},
		"the back":           {"R U R' U R U2 R'", "B U B' U B U2 B'"},
		"the left hand":      {"R U R' U R U2 R'", "L' U' L U' L' U2 L"},
		"rotations":          {"R U R' U R U2 R'", "R U y F' U y' R U2 R'"},
		"regrips":            {"R U R' U R U R'", "R U R U R U R"},
		"a wide turn":        {"R U R'", "r U r'"},
		"a slice's push":     {"M'", "M"},
		"overworked fingers": {"U R U'", "U R U"},
	} {
		if quick, slow := cost(t, pair[0]), cost(t, pair[1]); quick >= slow {
			t.Errorf("%s: %s costs %v, and %s %v", why, pair[0], quick, pair[1], slow)
		}
	}
}

func TestEveryMoveHasACost(t *testing.T) {
	if got := fingers.Cost(nil); got != 0 {
		t.Errorf("no moves cost %v", got)
	}
	for layer := range cube.Layers {
		for quarters := int32(-5); quarters <= 5; quarters++ {
			move := cube.Move{Layer: layer, Quarters: quarters}
			got := fingers.Cost(cube.Sequence{move})
			same := fingers.Cost(cube.Sequence{{Layer: layer, Quarters: quarters & 3}})
			if got != same || got > 7 || (got >= 1) != (quarters%4 != 0) {
				t.Errorf("%v costs %v, and written otherwise %v", move, got, same)
			}
		}
	}
}

func BenchmarkCost(b *testing.B) {
	moves, _ := cube.Parse("R U R' U' R' F R2 U' R' U' R U R' F'", nil)
	for b.Loop() {
		fingers.Cost(moves)
	}
}
