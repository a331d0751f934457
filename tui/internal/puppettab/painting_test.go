package puppettab

import (
	"slices"
	"strings"
	"testing"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/puzzle"
)

// asked reads from the screen, as an owner would, which sticker it asks for.
func (s *screen) asked() cube.Position {
	s.t.Helper()
	var words []string // of the right pane
	for line := range strings.Lines(s.Text()) {
		if cells := strings.Split(line, "│"); len(cells) > 2 {
			words = append(words, strings.Fields(cells[len(cells)-2])...)
		}
	}
	text := strings.Join(words, " ")
	shows := func(words string) bool { return strings.Contains(text, words) }
	face := slices.IndexFunc([]string{
		cube.Up: "yellow square towards", cube.Down: "yellow square away",
		cube.Front: "red square towards", cube.Back: "red square away",
		cube.Left: "blue square towards", cube.Right: "blue square away",
	}, shows)
	place := slices.IndexFunc([]string{
		"Top left", "Top edge", "Top right", "Left edge", "Centre", "Right edge", "Bottom left", "Bottom edge", "Bottom right",
	}, shows)
	if face < 0 || place < 0 {
		s.t.Fatalf("no sticker is asked for:\n%s", text)
	}
	return cube.Face(face).At(place)
}

func letter(c cube.Cube, p cube.Position) string { return grip.Scheme()[c[p]].Name()[:1] }

// enter answers until the stickers decide the puzzle, and counts the covered ones that were asked for.
func (s *screen) enter(c cube.Cube) (covered int) {
	s.t.Helper()
	for range cube.Positions {
		if strings.Contains(s.Text(), "Press Enter") {
			return covered
		}
		p := s.asked()
		if grip.Hidden(c, p) {
			s.Want("under a corner")
			covered++
		}
		s.Type(letter(c, p)).WantNo("cannot be")
	}
	s.t.Fatalf("the entry does not end:\n%s", s.Text())
	return covered
}

func TestRescue(t *testing.T) {
	needsTheQuickTable(t)
	for seed := range uint64(4) {
		c := scrambled(seed)
		s := openOn(t, cube.Solved())
		s.Press("I")
		covered := s.enter(c)
		t.Logf("seed %d: %d covered stickers were asked for", seed, covered)
		s.Press("enter").Want("w solves it")
		s.wantCube(c)

		s.Do("w down enter").WaitFor("Hold yellow on top, red in front")
		s.Press("n", "n", "p").Want("2/").Press("end", "n").Want("Solved.").Press("esc")
		s.wantCube(cube.Solved())
	}
}

func TestCornersAloneGiveTheShape(t *testing.T) {
	c := after(t, "R D")
	s := openOn(t, cube.Solved())
	for s.Press("I"); len(s.asked().Piece()) == 3; {
		s.Type(letter(c, s.asked()))
	}
	s.Resize(160, 45).Want("D' R'", "Hollow corners")
	s.Type(letter(c, s.asked())).WantNo("D' R'")
}

func TestAWrongStickerIsCaughtAndMendedInPlace(t *testing.T) {
	c := scrambled(6)
	s := openOn(t, cube.Solved())
	s.Press("I")
	first := s.asked()
	s.Type(letter(c, first) + "??")
	second := s.asked()
	if !slices.Contains(first.Piece(), second) {
		t.Fatalf("%v and %v are not of one corner", first, second)
	}
	s.Want("also has " + grip.Scheme()[c[first]].Name()).Type(letter(c, first)).Want("This cannot be").Golden("fault")
	for range 2 {
		if s.Press("enter"); s.asked() == second {
			break
		}
	}
	s.Want("No piece has these")
	if s.Type(letter(c, second)).WantNo("cannot be"); s.asked() != cube.Front.At(6) {
		t.Errorf("the entry goes on at %v, not at the first sticker that was left out", s.asked())
	}
	s.enter(c)
	s.Press("enter")
	s.wantCube(c)
}

func TestEntryKeys(t *testing.T) {
	for _, test := range []struct {
		name string
		keys []string
		want cube.Position
	}{
		{"corners come first", []string{"g"}, cube.Front.At(6)},
		{"backspace returns", []string{"g", "w", "backspace", "backspace", "backspace"}, cube.Front.At(2)},
		{"arrows jump over a centre", []string{"right", "down", "right"}, cube.Right.At(5)},
		{"arrows jump over the block", []string{"left"}, cube.Left.At(0)},
	} {
		t.Run(test.name, func(t *testing.T) {
			s := openOn(t, cube.Solved())
			if s.Press("I").Press(test.keys...); s.asked() != test.want {
				t.Errorf("the cursor is on %v, want %v", s.asked(), test.want)
			}
		})
	}
}

func TestThePiecesAreExplainedInASmallWindow(t *testing.T) {
	s := openOn(t, cube.Solved())
	s.Resize(60, 20).Press("I").Want("Top right corner").Press("h").Want("Notched corners")
}

func TestRepaintingTurnsThePuzzleUpright(t *testing.T) {
	s := openOn(t, after(t, "R D x2 y"))
	s.Type("?Repaint\n").Want("can exist", "corner:").Press("enter")
	s.wantCube(after(t, "R D"))
}

func TestTheCornersTellOfASlip(t *testing.T) {
	needsTheQuickTable(t)
	c := scrambled(1)
	moves, err := puzzle.Puppet(grip).Solve(t.Context(), c)
	if err != nil {
		t.Fatal(err)
	}
	s := openOn(t, c)
	s.Do("w down enter").WaitFor("Make each move").Press("n", "n", "n", "n", "n", "I").Want("shows in the corners")
	for behind := c.Apply(moves[:4]); len(s.asked().Piece()) == 3; {
		s.Type(letter(behind, s.asked()))
	}
	s.Press("enter").Want("It seems you left out", "mend the slip").Press("end", "n").Want("Solved.")
}
