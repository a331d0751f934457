package render

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"github.com/cubemaze/cubemaze/cube"
)

func sceneAfter(t *testing.T, moves string) Scene {
	t.Helper()
	sequence, err := cube.Parse(moves, nil)
	if err != nil {
		t.Fatal(err)
	}
	return Scene{Cube: cube.Solved().Apply(sequence), Scheme: cube.Rubikarna}
}

func ExampleNet() {
	scene := Scene{Cube: cube.Solved().Turn(cube.Move{Layer: cube.U, Quarters: 1}), Scheme: cube.Rubikarna, Palette: NoColors}
	for line := range strings.Lines(Net{Guides: true}.Draw(scene)) {
		fmt.Println(strings.TrimRight("|"+line, " \n"))
	}
	// Output:
	// |        B B B
	// |   top  B B B
	// |        B B B
	// | left   front  right  back
	// |◂R R R  G G G  O O O  Y Y Y ▸
	// |◂Y Y Y  R R R  G G G  O O O ▸
	// |◂Y Y Y  R R R  G G G  O O O ▸
	// |        ▴▾▴▾▴▾
	// |       ◂W W W ▸       ▴ x ▾
	// |bottom ◂W W W ▸       ◂ y ▸
	// |       ◂W W W ▸       ↷ z ↶
}

func TestEveryStickerAndMoveCanBeClicked(t *testing.T) {
	for scale := range NetScales {
		net := Net{Scale: scale, Guides: true}
		stickers := map[cube.Position]bool{}
		codes := map[string]bool{}
		for y := range net.Size().Y {
			for x := range net.Size().X {
				if p, ok := net.StickerAt(image.Pt(x, y)); ok {
					stickers[p] = true
				}
				if m, ok := net.MoveAt(image.Pt(x, y)); ok {
					codes[m.Code()] = true
				}
			}
		}
		if len(stickers) != 54 || len(codes) != 24 || codes[""] {
			t.Errorf("scale %d: %d stickers and moves %v", scale, len(stickers), codes)
		}
	}
}

func TestButtonsTurnTheWayTheyPoint(t *testing.T) {
	for at, want := range map[image.Point]string{
		{12, 7}: "R", {13, 7}: "R'", {8, 7}: "L'", {11, 7}: "M", {0, 4}: "U", {28, 6}: "D", {28, 5}: "E",
		{7, 8}: "F", {7, 9}: "S", {14, 10}: "B", {22, 8}: "x", {26, 9}: "y'", {22, 10}: "z",
	} {
		if got, _ := (Net{Guides: true}).MoveAt(at); got.String() != want {
			t.Errorf("the button at %v makes %v, want %s", at, got, want)
		}
	}
}

func TestBesideWalksTheNet(t *testing.T) {
	for _, c := range []struct {
		from string
		step image.Point
		want string
	}{{"FR2", right, "RI0"}, {"BA5", right, "LE3"}, {"FR1", up, "TO7"}, {"RI1", up, "RI7"}, {"BO8", down, "TO2"}} {
		from, _ := cube.ParsePosition(c.from)
		if got := (Net{}).Beside(from, c.step); got.String() != c.want {
			t.Errorf("%v from %s is %v, want %s", c.step, c.from, got, c.want)
		}
	}
}

func TestEveryStickerIsSetOffOnAllSides(t *testing.T) {
	for scale := range NetScales {
		net := Net{Scale: scale}
		for p := range cube.Positions {
			around := net.sticker(p).Inset(-1)
			if net.pitch().Y == 1 { // its glyph leaves the gap above it
				around.Min.Y++
				around.Max.Y--
			}
			for other := range p {
				if around.Overlaps(net.sticker(other)) {
					t.Errorf("scale %d: %v touches %v", scale, p, other)
				}
			}
		}
	}
}
