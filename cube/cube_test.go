package cube_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/cubemaze/cubemaze/cube"
)

func moves(t testing.TB, text string) cube.Sequence {
	t.Helper()
	sequence, err := cube.Parse(text, nil)
	if err != nil {
		t.Fatalf("Parse(%q): %v", text, err)
	}
	return sequence
}

func after(t testing.TB, text string) cube.Cube {
	t.Helper()
	return cube.Solved().Apply(moves(t, text))
}

func position(t testing.TB, name string) cube.Position {
	t.Helper()
	p, ok := cube.ParsePosition(name)
	if !ok {
		t.Fatalf("%q is no position", name)
	}
	return p
}

func sequences() *rapid.Generator[cube.Sequence] {
	move := rapid.Custom(func(t *rapid.T) cube.Move {
		return cube.Move{
			Layer:    cube.Layer(rapid.IntRange(0, int(cube.Layers)-1).Draw(t, "layer")),
			Quarters: rapid.SampledFrom([]int32{1, -1, 2, -2, 3, 4, -5}).Draw(t, "quarters"),
		}
	})
	return rapid.Map(rapid.SliceOfN(move, 0, 30), func(s []cube.Move) cube.Sequence { return s })
}

func TestLaws(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := sequences().Draw(t, "moves")
		c, whole := cube.Solved().Apply(s), s.Permutation()
		held := c.Apply(c.Upright())
		parsed, _ := cube.Parse(s.String(), nil)
		state, _ := cube.ReadState(c.String(), cube.Western)
		read := state.Cube
		repeated := cube.Solved()
		for range c.Order() {
			repeated = repeated.Permute(&whole)
		}
		merged, counts := s.Merged(), s.Counts()
		still := cube.Solved().Apply(s.WithoutRotations())
		counts.Turns = counts.STM
		for law, holds := range map[string]bool{
			"the inverse undoes it":           c.Apply(s.Inverse()) == cube.Solved(),
			"its permutation does the same":   cube.Solved().Permute(&whole) == c,
			"the state is valid":              c.Validate(cube.Western) == nil,
			"the moves read back":             slices.Equal(parsed, s),
			"the state reads back":            read == c,
			"the pieces give the cube back":   held.Pieces().Cube() == held,
			"its order brings the cube home":  repeated == cube.Solved(),
			"merging keeps the effect":        cube.Solved().Apply(merged) == c,
			"merging again changes nothing":   slices.Equal(merged.Merged(), merged),
			"counts are those of merged ones": merged.Counts() == counts,
			"rotations can be left out":       still.Apply(still.Upright()) == held,
		} {
			if !holds {
				t.Errorf("for %v it is false that %s", s, law)
			}
		}
	})
}

// The original program's manual spells out these two turns sticker by sticker.
func TestTurnsAsTheManualDescribes(t *testing.T) {
	for code, gets := range map[string]map[string]string{
		"TOaCC": {"FR0": "LE0", "RI1": "FR1", "BA2": "RI2", "LE0": "BA0", "TO0": "TO2", "TO1": "TO5", "TO4": "TO4", "TO8": "TO6"},
		"TObCC": {"FR3": "LE3", "RI4": "FR4", "BA5": "RI5", "LE3": "BA3", "TO0": "TO0"},
	} {
		p := moves(t, code).Permutation()
		for to, from := range gets {
			if got := p[position(t, to)].String(); got != from {
				t.Errorf("%s: %s gets the sticker of %s, want %s", code, to, got, from)
			}
		}
	}
}

func TestPiecesOwnTheirStickers(t *testing.T) {
	for name, want := range map[string]string{
		"FR0": "[TO6 FR0 LE2]", "to2": "[TO2 RI2 BA0]", "BA3": "[RI5 BA3]", "BO4": "[BO4]",
	} {
		if got := fmt.Sprintf("%v", position(t, name).Piece()); got != want {
			t.Errorf("the piece of %s is %s, want %s", name, got, want)
		}
	}
	for _, name := range []string{"FR9", "XX1", "FR", ""} {
		if _, ok := cube.ParsePosition(name); ok {
			t.Errorf("%q is taken for a position", name)
		}
	}
}

func TestCounts(t *testing.T) {
	for text, want := range map[string]cube.Counts{
		"R U2 M2 Rw x":   {HTM: 5, QTM: 8, STM: 4, Turns: 4},
		"R R":            {HTM: 1, QTM: 2, STM: 1, Turns: 2},
		"R U U' R'":      {Turns: 4},
		"R y F":          {HTM: 1, QTM: 2, STM: 1, Turns: 2},
		"M y2 M":         {Turns: 2},
		"R L R":          {HTM: 3, QTM: 3, STM: 3, Turns: 3},
		"R3 U4 R":        {Turns: 3},
		"(R U)500000":    {HTM: 1e6, QTM: 1e6, STM: 1e6, Turns: 1e6},
		"[(R U)99999: ]": {Turns: 4 * 99999},
	} {
		if got := moves(t, text).Counts(); got != want {
			t.Errorf("%s counts %+v, want %+v", text, got, want)
		}
	}
}

func TestCounterGoesOnPastWhatItRemembers(t *testing.T) {
	var counter cube.Counter
	long := moves(t, "(R U)500000")
	for range 3 {
		counter.Add(long)
	}
	if counter.Add(moves(t, "U'")); counter.Counts().HTM != 3e6-1 {
		t.Errorf("got %+v", counter.Counts())
	}
	if counter.Reset(); counter.Counts() != (cube.Counts{}) {
		t.Errorf("after Reset: %+v", counter.Counts())
	}
}

func TestMerged(t *testing.T) {
	for text, want := range map[string]string{
		"R' R'": "R2'", "R R R": "R'", "y y y R": "y' R", "R y F U": "R2 y U", "R x x' R' U": "U",
	} {
		if got := moves(t, text).Merged().String(); got != want {
			t.Errorf("%s merges to %s, want %s", text, got, want)
		}
	}
}

func TestCyclesAndOrder(t *testing.T) {
	for text, want := range map[string]string{
		"":                "{[] [] []} 1",
		"R U":             "{[5* 1*] [7] []} 105",
		"M":               "{[] [4] [4]} 4",
		"R U R' U'":       "{[2* 2*] [3] []} 6",
		"(M' U)4":         "{[] [1* 1* 1* 1*] []} 2",
		"R U2 D' B D'":    "{[5* 3*] [7* 2* 2] []} 1260",
		"[R' D' R D, U2]": "{[3] [] []} 3",
	} {
		c := after(t, text)
		if got := fmt.Sprint(c.Cycles(), c.Order()); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

func TestRandomIsValidAndEven(t *testing.T) {
	const samples = 12000
	rng := rand.New(rand.NewPCG(1, 2))
	var corners, edges [24]int
	for range samples {
		c := cube.Puzzle{}.Random(rng)
		if err := c.Validate(cube.Western); err != nil {
			t.Fatalf("%v: %v", c, err)
		}
		p := c.Pieces()
		corners[p.Corners[0]*3+p.Twists[0]]++
		edges[p.Edges[0]*2+p.Flips[0]]++
	}
	for i, count := range slices.Concat(corners[:], edges[:]) {
		if count < 400 || count > 600 {
			t.Errorf("case %d came up %d times, want about 500", i, count)
		}
	}
}

func TestRule(t *testing.T) {
	stuck := errors.New("stuck")
	forbidden := after(t, "R")
	puzzle := cube.Puzzle{Rule: func(c *cube.Cube, quarter cube.Move) error {
		if quarter.Layer != cube.R || c.Turn(quarter) == forbidden {
			return stuck
		}
		return nil
	}}
	for _, test := range []struct{ moves, reached, err string }{
		{"R2' x", "R2 x", "<nil>"},
		{"R2", "", "move 1 (R2) is blocked: stuck; R2' is free"},
		{"R' U", "R'", "move 2 (U) is blocked: stuck"},
		{"R9'", "", "move 1 (R9') is blocked: stuck"},
	} {
		got, err := puzzle.Apply(cube.Solved(), moves(t, test.moves))
		if got != after(t, test.reached) || fmt.Sprint(err) != test.err || err != nil && !errors.Is(err, stuck) {
			t.Errorf("%s: got %v, %v; want the cube after %q, %s", test.moves, got, err, test.reached, test.err)
		}
	}
	shuffle := puzzle.Shuffle(rand.New(rand.NewPCG(1, 2)), cube.Solved(), 6)
	if got, want := shuffle.String(), "R' R' R R R' R'"; got != want {
		t.Errorf("the only shuffle is %s, got %s", want, got)
	}
}

func TestTurnsAllocateNothing(t *testing.T) {
	c, s := cube.Solved(), moves(t, "R U M x")
	if n := testing.AllocsPerRun(10, func() { c = c.Apply(s) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}
