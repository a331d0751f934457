package cases_test

import (
	"fmt"
	"testing"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/rublan/cases"
)

func ExampleName() {
	moves, _ := cube.Parse("R U2 R' U' R U' R'", nil)
	fmt.Println(cases.Name(cube.Solved().Apply(moves)))
	// Output: OLL 27, Sune
}

func TestNames(t *testing.T) {
	const tPerm = "R U R' U' R' F R2 U' R' U' R U R' F'"
	for _, test := range []struct{ stage, scramble, want string }{
		{"", tPerm, "T perm"},
		{"", "U' " + tPerm + " U2 x y", "T perm"},
		{"", "z F U R U' R' F' z'", "OLL 45, T"},
		{"", "F2 U L R' F2 L' R U F2 x", "Ua perm"},
		{"", "", ""},
		{"", "U", ""},
		{"", "R U R'", ""},
		{"", tPerm + " D", ""},
		{"f2l", "R U' R'", "F2L 4"},
		{"oll", tPerm, ""},
		{"pll", tPerm, "T perm"},
		{"pll", "U2", ""},
		{"cmll", "M F (U R U' R')3 F'", "H, rows"},
		{"cross", "R", ""},
	} {
		moves, err := cube.Parse(test.scramble, nil)
		if err != nil {
			t.Fatal(err)
		}
		got := cases.Name(cube.Solved().Apply(moves))
		if test.stage != "" {
			got = cases.In(test.stage, cube.Solved().Apply(moves))
		}
		if got != test.want {
			t.Errorf("%s %s: %q, want %q", test.stage, test.scramble, got, test.want)
		}
	}
}
