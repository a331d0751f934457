package solution_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/solution"
)

// walk is at the start of a solution whose first task takes the front edge down with U F2, and whose second is U' R2.
func walk(t *testing.T) *solution.Walk {
	s := solution.Solution{Rows: rowsOf(t, "_cross *edge :over !U :down !F2 *other :rest !U'R2")}
	s.Rows[2].Shown = nil
	return solution.NewWalk(cube.Puzzle{}, cube.Solved().Apply(s.Moves().Inverse()), s)
}

func TestTurnsOfOnesOwn(t *testing.T) {
	for _, c := range []struct {
		turns, own, next string
		done             int
		achieved         bool
	}{
		{turns: "U", done: 1, next: "F2"},
		{turns: "U' U' U'", done: 1, next: "F2"},
		{turns: "U F'", done: 1, own: "F'", next: "F'"},
		{turns: "U F' F'", done: 2, next: "U'"},
		{turns: "U U'", next: "U"},
		{turns: "D", own: "D"},
		{turns: "D D'", next: "U"},
		{turns: "U F2 U' R2", done: 4},
		{turns: "U F U2 F", done: 1, own: "F U2 F", achieved: true},
		{turns: "U F B F B' U'", done: 3, own: "", next: "R2"},
		{turns: "y U L2", own: "y U L2", achieved: true},
		{turns: "U B2 F2", done: 1, own: "B2 F2"}, // it spoils the back edge
	} {
		w := walk(t)
		start := w.Cube()
		if err := w.Turn(parsed(t, c.turns)); err != nil {
			t.Fatal(err)
		}
		next := ""
		if move, ok := w.Next(); ok {
			next = move.String()
		}
		if w.Done() != c.done || w.Own().String() != c.own || next != c.next || w.Achieved() != c.achieved {
			t.Errorf("after %s: %d done, then %q, next %q, achieved %t", c.turns, w.Done(), w.Own(), next, w.Achieved())
		}
		if want := start.Apply(parsed(t, c.turns)); w.Cube() != want || start.Apply(w.Made()) != want {
			t.Errorf("after %s the walk has made %v", c.turns, w.Made())
		}
		for _, place := range []int{3, 0} {
			if before := w.Cube(); before.Apply(w.GoTo(place)) != w.Cube() {
				t.Errorf("after %s the way to %d leads elsewhere", c.turns, place)
			}
		}
	}
}

func TestShownPiecesAreFoundWhereverTheyAre(t *testing.T) {
	w := walk(t)
	w.GoTo(1)
	if got, want := w.Shown(), []cube.Position{cube.Up.At(7), cube.Front.At(1)}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestContinuingWithAnotherSolution(t *testing.T) {
	w := walk(t)
	_ = w.Turn(parsed(t, "U D"))
	c := w.Cube()
	w.Continue(solution.Solution{Grip: parsed(t, "y"), Rows: []solution.Row{{Text: "new", Moves: parsed(t, "L")}}})
	const want = "cross/edge/over/U | cross/edge/your own way/D | //new/y L"
	if got := describe(w.Solution().Rows); got != want || w.Done() != 2 || w.Cube() != c {
		t.Errorf("%d moves into %s", w.Done(), got)
	}
}

func TestAWalkHasRoomFor5000TurnsOfOnesOwn(t *testing.T) {
	w := walk(t)
	if err := w.Turn(parsed(t, "D (L F)2499 B")); err != nil || len(w.Own()) != 5000 {
		t.Fatalf("%d turns, %v", len(w.Own()), err)
	}
	if err := w.Turn(parsed(t, "B")); err == nil || len(w.Own()) != 5000 {
		t.Errorf("%d turns, %v", len(w.Own()), err)
	}
}

// looking returns a cube's centres and some of its faces.
func looking(c cube.Cube, faces ...cube.Face) cube.Cube {
	for p := range cube.Positions {
		if p != p.Face().Center() && !slices.Contains(faces, p.Face()) {
			c[p] = cube.Unknown
		}
	}
	return c
}

func TestFindSlips(t *testing.T) {
	const meant = "F R U' y R2 D B' L U2"
	start := cube.Random(rand.New(rand.NewPCG(1, 2)))
	expected := start.Apply(parsed(t, meant))
	for made, want := range map[string][]string{
		meant:                      nil,
		"F R U' y R2 D B' L U":     {"you turned U for U2 in the last move"},
		"F R U' y R2 B' L U2":      {"you left out D 4 moves ago"},
		"F R U' R2 D B' L U2 y":    {"you left out y 6 moves ago"},
		"F L U' y R2 D B' L U2":    {"you turned L for R 8 moves ago"},
		"F R U' y R2 D B' L U2 F'": {"you made an extra F' at the end"},
		"F' R U' y R2 D B L U2":    {"you turned F' for F 9 moves ago", "you turned B for B' 3 moves ago"},
	} {
		actual := start.Apply(parsed(t, made))
		found := solution.FindSlips(cube.Puzzle{}, expected, parsed(t, meant), looking(actual, cube.Front, cube.Up, cube.Right))
		if len(found) != 1 {
			t.Errorf("%s has %d diagnoses", made, len(found))
			continue
		}
		var got []string
		for _, slip := range found[0].Slips {
			got = append(got, slip.String())
		}
		if !slices.Equal(got, want) || found[0].Cube != actual || expected.Apply(found[0].Detour) != actual {
			t.Errorf("%s: %q, by %v", made, got, found[0].Detour)
		}
	}
	if found := solution.FindSlips(cube.Puzzle{}, expected, parsed(t, meant), cube.Solved()); len(found) > 0 {
		t.Errorf("another cube is explained by %v", found[0].Slips)
	}
}

func TestAMendedSlipLeadsToTheSolvedCube(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for range 20 {
		moves := cube.Puzzle{}.Shuffle(rng, cube.Solved(), 20)
		start := cube.Solved().Apply(moves.Inverse())
		w := solution.NewWalk(cube.Puzzle{}, start, solution.Solution{Rows: []solution.Row{{Moves: moves}}})
		w.GoTo(15)
		made := w.Made()
		for range 2 {
			i := 3 + rng.IntN(12)
			made[i] = made[i].Inverse()
		}
		actual := start.Apply(made)
		found := solution.FindSlips(cube.Puzzle{}, w.Cube(), w.Made(), actual)
		if len(found) != 1 {
			t.Fatalf("%v for %v has %d diagnoses", made, w.Made(), len(found))
		}
		w.Mend(found[0])
		if w.Cube() != actual || !actual.Apply(w.GoTo(w.Len())).IsSolved() {
			t.Errorf("%v for %v is not mended: %s", made, moves, describe(w.Solution().Rows))
		}
	}
}

func BenchmarkFindSlips(b *testing.B) {
	moves := parsed(b, "F R U' y R2 D B' L U2 R U R'")
	for b.Loop() {
		solution.FindSlips(cube.Puzzle{}, cube.Solved().Apply(moves), moves, cube.Solved())
	}
}

func TestALastLayerIsOrientedByAnyAlgorithm(t *testing.T) {
	const tPerm = "RUR'U'R'FR2U'R'U'RUR'F'"
	s := solution.Solution{Rows: rowsOf(t, "_oll :align !U :Sune !RUR'URU2R' _pll :align !U :T !"+tPerm)}
	for turns, want := range map[string]bool{
		"y L U L' U L U2 L'":          false,
		"y R U R' U R U2 R'":          true, // the cube is turned in place of its top
		"y R U R' U R U2 R' U2":       true,
		"y R U R' U R U2 R' U2 F2":    false,
		"y R U R' U R U2 R' " + tPerm: true,
	} {
		w := solution.NewWalk(cube.Puzzle{}, cube.Solved().Apply(s.Moves().Inverse()), s)
		if err := w.Turn(parsed(t, turns)); err != nil || w.Achieved() != want {
			t.Errorf("after %s it is achieved: %t (%v)", turns, w.Achieved(), err)
		}
	}
}

// rowsOf makes rows from words: _stage, *aim for a piece that is shown, :text, which starts a row, and !moves.
func rowsOf(t *testing.T, words string) (rows []solution.Row) {
	var next solution.Row
	open := false
	for word := range strings.FieldsSeq(words) {
		switch rest := word[1:]; word[0] {
		case '_':
			next.Stage = rest
			open = false
		case '*':
			next.Aim = rest
			next.Shown = cube.Front.At(7).Piece()
			open = false
		case ':':
			rows = append(rows, next)
			rows[len(rows)-1].Text = rest
			open = true
		case '!':
			if !open {
				rows = append(rows, next)
				open = true
			}
			last := &rows[len(rows)-1]
			last.Moves = append(last.Moves, parsed(t, rest)...)
		}
	}
	return rows
}

func describe(rows []solution.Row) string {
	var all []string
	for _, row := range rows {
		all = append(all, fmt.Sprintf("%s/%s/%s/%v", row.Stage, row.Aim, row.Text, row.Moves))
	}
	return strings.Join(all, " | ")
}
