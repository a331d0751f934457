package puppet_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/puppet"
)

// edited returns the state after moves, blocked or not, with some stickers
// replaced: "FR2=U".
func edited(t testing.TB, moves, edits string) string {
	letters := []byte(cube.Solved().Apply(parse(t, puppet.RDB, moves)).String())
	for edit := range strings.FieldsSeq(edits) {
		p, _ := cube.ParsePosition(edit[:3])
		letters[p] = edit[4]
	}
	return string(letters)
}

func TestRefusals(t *testing.T) {
	for _, test := range []struct{ moves, edits, want string }{
		{"U", "", "block is broken: FR0 must be red"},
		{"F", "BA4=?", "block is broken"},
		{"", "FR1=U TO7=F", "flipped (flip any one edge to mend it); the red-blue-yellow block is broken"},
		{"R' D", "", "overlap"},
		{"R' D", "FR0=? BO8=? RI7=?", "overlap"},
		{"D B B D2 R B'", "", "island"},
		{"D B B D2 R B'", "TO0=?", "island"},
		{"", "BO8=R RI8=B BA6=D", "twisted"},
		{"", "BO8=R RI8=? BA6=?", "twisted"},
		{"", "FR5=R RI3=F", "flipped"},
		{"", "FR5=R RI3=?", "flipped"},
		{"", "RI3=D BO1=R", "swapped"},
		{"", "RI3=D BO1=?", "swapped"},
		{"", "RI3=B FR0=?", "red-orange edge at RI3 FR5 does not exist"},
		{"", "RI3=D FR0=?", "stands twice"},
		{"", "RI4=L FR0=?", "centres are swapped"},
		{"", "RI7=? BO5=? BA7=? BO7=?", "look at RI7, on the right side (under a corner"},
		{"", "RI3=? FR5=? FR7=? BO1=?", "look at FR5"},
		{"y", "FR4=? RI4=? BA4=? LE4=? TO4=D BO4=U", "look at RI4"},
		{"", "FR0=x", "not a face letter"},
	} {
		entered, err := cube.ParseStickers(edited(t, test.moves, test.edits), puppet.RDB.Scheme())
		if err == nil {
			_, err = puppet.RDB.Complete(entered)
		}
		if !strings.Contains(fmt.Sprint(err), test.want) {
			t.Errorf("%s %s: got %v, want %q", test.moves, test.edits, err, test.want)
		}
	}
}

// An owner starts from nothing and looks at each sticker that is asked for.
func TestLookingWhereAskedEntersAnyState(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 6))
	for _, g := range grips {
		for range tries(10) {
			want, c := g.Random(rng), g.Blank()
			got, err := g.Complete(c)
			for err != nil {
				asked, ok := errors.AsType[*puppet.UndecidedError](err)
				if !ok || c[asked.Position] != cube.Unknown {
					t.Fatalf("%v: %v", c, err)
				}
				if len(asked.Position.Piece()) == 2 && asked.Hidden != g.Hidden(want, asked.Position) {
					t.Errorf("%v: %v, before the shape is known", c, asked)
				}
				c[asked.Position] = want[asked.Position]
				got, err = g.Complete(c)
			}
			if got != want {
				t.Errorf("%v was completed to %v, want %v", c, got, want)
			}
		}
	}
}

func TestCompletionNeverGuesses(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 8))
	for i := range tries(200) {
		g := grips[i%2]
		want := anyHold(g, rng)
		c := want
		for range rng.IntN(30) {
			if p := rng.IntN(len(c)); p != 4 && p != 13 { // two centres tell how it is held
				c[p] = cube.Unknown
			}
		}
		state, err := g.Puzzle().ReadState(c.Colors(g.Scheme()))
		got := state.Cube
		if _, undecided := errors.AsType[*puppet.UndecidedError](err); !undecided && (err != nil || got != want) {
			t.Errorf("%v: got %v, %v, want %v", c, got, err, want)
		}
	}
}

func TestTheShapeNeedsOnlyCorners(t *testing.T) {
	rng := rand.New(rand.NewPCG(9, 10))
	for _, g := range grips {
		want := anyHold(g, rng)
		c := want
		for p := 1; p < len(c); p++ {
			if p%9%2 == 1 {
				c[p] = cube.Unknown
			}
		}
		if got, err := g.CompleteShape(c); err != nil || g.Corners(got) != g.Corners(want) {
			t.Errorf("%v: got %v, %v", c, got, err)
		}
		if _, err := g.CompleteShape(g.Blank()); !errors.As(err, new(*puppet.UndecidedError)) {
			t.Errorf("a blank puzzle has no shape, but got %v", err)
		}
	}
}

func FuzzReadState(f *testing.F) {
	f.Add(edited(f, "j", "FR2=? RI7=?"))
	f.Add(strings.Repeat("?", 54))
	f.Fuzz(func(t *testing.T, text string) {
		if state, err := puppet.RDB.Puzzle().ReadState(text); err == nil && puppet.RDB.Validate(state.Cube) != nil {
			t.Errorf("%q gives the impossible %v", text, state)
		}
	})
}

func TestTheBlockTellsHowThePuzzleIsHeld(t *testing.T) {
	want := cube.Solved().Apply(parse(t, puppet.RDB, "R y2"))
	c := want
	for side := range cube.Faces {
		c[side.Center()] = cube.Unknown
	}
	if got, err := puppet.RDB.Complete(c); err != nil || got != want {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestWhatIsNoPuzzleIsRefused(t *testing.T) {
	for _, c := range []cube.Cube{{}, {8: 200}, puppet.RDB.Blank()} {
		_, turning := puppet.RDB.Puzzle().Apply(c, parse(t, puppet.RDB, "R"))
		_, planning := puppet.RDB.ToShape(c)
		for _, err := range []error{turning, planning} {
			if _, ok := errors.AsType[*cube.StateError](err); !ok {
				t.Errorf("%v: got %v", c, err)
			}
		}
	}
}
