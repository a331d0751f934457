package search

import (
	"errors"
	"slices"
	"testing"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/fingers"
)

func mustMoves(t *testing.T, text string) cube.Sequence {
	t.Helper()
	moves, err := cube.Parse(text, nil)
	if err != nil {
		t.Fatal(err)
	}
	return moves
}

// countWays tries every sequence of R, U and F that stops where it first reaches the goal.
func countWays(holds func(cube.Cube) bool, c cube.Cube, last cube.Layer, left int) (count int) {
	if holds(c) {
		return 1
	}
	for _, layer := range []cube.Layer{cube.R, cube.U, cube.F} {
		for quarters := int32(1); quarters < 4 && left > 0 && layer != last; quarters++ {
			count += countWays(holds, c.Turn(cube.Move{Layer: layer, Quarters: quarters}), layer, left-1)
		}
	}
	return count
}

func TestWaysUpToALength(t *testing.T) {
	c := cube.Solved().Apply(mustMoves(t, "R F U"))
	g := mustGoal(t, "cross")
	options := mustOptions(t, "RUF", "")
	ways := func(choice Choice) []Way {
		found, err := Ways(t.Context(), c, g, options, choice)
		if err != nil {
			t.Fatal(err)
		}
		return found
	}
	for length := 3; length <= 6; length++ {
		if got, want := len(ways(Choice{MaxLength: &length})), countWays(g.Holds, c, cube.Layers, length); got != want {
			t.Errorf("%d ways of up to %d turns, want %d", got, length, want)
		}
	}
	shortest := ways(Choice{})
	if slices.ContainsFunc(shortest, func(w Way) bool { return !w.Shortest }) {
		t.Errorf("without a length there are longer ways too: %v", shortest)
	}

	var costs []float64
	for _, w := range ways(Choice{MaxLength: new(len(shortest[0].Turns) + 2)}) {
		costs = append(costs, fingers.Cost(w.Turns))
	}
	slices.Sort(costs)
	for _, count := range []int{1, 3, len(costs)} {
		var got []float64
		for _, w := range ways(Choice{Count: count, Cost: fingers.Cost}) {
			got = append(got, fingers.Cost(w.Turns))
		}
		if !slices.Equal(got, costs[:count]) {
			t.Errorf("the %d cheapest cost %v, want %v", count, got, costs[:count])
		}
	}

	for count := range 3 {
		if _, err := Ways(t.Context(), c, g, options, Choice{Count: count, MaxLength: new(1)}); !errors.As(err, new(*TooLongError)) {
			t.Errorf("%d ways of one turn: %v", count, err)
		}
	}
}

func checkAlgorithms(t *testing.T, list *CaseList, c Case) {
	t.Helper()
	for _, moves := range c.Algorithms() {
		if !list.toUptoU.Reached(c.State, c.State.Apply(moves)) {
			t.Errorf("%v does not solve %v", moves, c.State)
		}
	}
}

func TestChooseLinesEachAlgorithmUp(t *testing.T) {
	list, _ := ListCases(mustGoal(t, "f2l eo"), mustGoal(t, "oll"))
	for _, c := range list.Cases {
		c = list.Choose(t.Context(), c, mustOptions(t, "RU", ""), Choice{Count: 4})
		if c.Err != nil || len(c.Others) != 3 || c.Moves[0].Layer == cube.U {
			t.Errorf("%+v", c)
		}
		checkAlgorithms(t, list, c)
	}
}

func TestAdopt(t *testing.T) {
	for _, test := range []struct{ from, to, algorithm, want string }{
		{"oll", "all", "M2 U M U2 M' U M2", "M2 U M U2 M' U M2"},
		{"oll", "all", "x R' U R' D2 R U' R' D2 R2", "x R' U R' D2 R U' R' D2 R2 x'"},
		{"oll", "all", "R' U R' U' y R' F' R2 U' R' U R' F R F", "R' U R' U' y R' F' R2 U' R' U R' F R F y'"},
		{"oll", "all", "R U R' U R U2 R'", ""},
		{"oll", "all", "U", ""},
		{"f2l", "oll", "R U R'", ""},
		{"cross FL DFL BL DBL BR DBR", "f2l", "L' U' L", "y L' U' L y'"},
		{"two-blocks", "cmll", "R U R' U R U2 r'", "R U R' U R U2 Rw'"},
	} {
		list, _ := ListCases(mustGoal(t, test.from), mustGoal(t, test.to))
		slices.Reverse(list.Cases)
		list.Sort()
		c, ok := list.Adopt(mustMoves(t, test.algorithm))
		if ok != (test.want != "") || ok && (c.Moves.String() != test.want || !c.Own) {
			t.Errorf("%s: %+v, want %q", test.algorithm, c, test.want)
		}
		if ok {
			checkAlgorithms(t, list, *c)
		}
	}
}
