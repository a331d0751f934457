package render

import (
	"image"
	"image/color"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/picture"
	"github.com/cubemaze/cubemaze/cube/puppet"
	"github.com/cubemaze/cubemaze/tui/internal/tuitest"
)

// oneSide returns a sheet that a solid of some rows fills.
func oneSide(shape Shape, rows int) Sheet {
	size := image.Pt(2*rows, rows)
	return Sheet{Size: size, Shape: shape, Camera: picture.Usual(), Near: image.Rectangle{Max: size}}
}

func bothSides(shape Shape, rows int) Sheet {
	sheet := oneSide(shape, rows)
	sheet.Size.X = 4 * rows
	sheet.Far = sheet.Near.Add(image.Pt(2*rows, 0))
	sheet.Captions = true
	return sheet
}

func midTurn(layer cube.Layer) Pose {
	return Pose{new(cube.Sequence{}.Permutation()), picture.Turn{Layer: layer, Quarters: 0.4}}
}

func TestSolidsWithoutColours(t *testing.T) {
	following := sceneAfter(t, "R U")
	following.Next = cube.Move{Layer: cube.U, Quarters: -1}
	entering := Scene{Cube: puppet.RDB.Blank(), Scheme: puppet.RDB.Scheme(), Cursor: new(cube.Front.At(8))}
	bulging := sceneAfter(t, "R'")
	bulging.Scheme = puppet.RDB.Scheme()
	for name, test := range map[string]struct {
		shape Shape
		scene Scene
		pose  Pose
	}{
		"cube-following": {CubeShape, following, Pose{}}, "cube-turning": {CubeShape, sceneAfter(t, ""), midTurn(cube.R)},
		"puppet-entering": {PuppetShape, entering, Pose{}}, "puppet-bulging": {PuppetShape, bulging, Pose{}},
	} {
		test.scene.Palette = NoColors
		got := ansi.Strip(bothSides(test.shape, 18).Draw(test.scene, test.pose)) + "\n"
		tuitest.CompareFile(t, filepath.Join("testdata", name+".golden"), got)
	}
}

func TestSheetsHaveTheirSize(t *testing.T) {
	// An ordinary random cube has a broken block and corners that overlap, as an entry in progress may.
	scene := Scene{Cube: cube.Random(rand.New(rand.NewPCG(1, 2))), Scheme: puppet.RDB.Scheme(), Next: cube.Move{Layer: cube.R, Quarters: 2}}
	scene.Cube[0] = cube.Unknown
	scene.Marked = []cube.Position{2, 18}
	scene.Shown = []cube.Position{9}
	scene.Dimmed = []cube.Position{0, 19}
	for scale := range NetScales {
		sheet := bothSides(Shape(scale%2), 1+4*scale)
		sheet.Net = Net{Scale: scale, Guides: true}
		sheet.HasNet = true
		for i := range 12 {
			scene.Labels = Labels(i % 3)
			scene.Palette = Palette(i / 3)
			scene.Cursor = new(cube.Position(5*i) % cube.Positions)
			for picture, want := range map[string]image.Point{sheet.Draw(scene, Pose{}): sheet.Size, sheet.Net.Draw(scene): sheet.Net.Size()} {
				lines := strings.Split(picture, "\n")
				for _, line := range lines {
					if got := image.Pt(ansi.StringWidth(line), len(lines)); got != want {
						t.Fatalf("%+v is %v, want %v", sheet, got, want)
					}
				}
			}
		}
	}
}

func TestEveryStickerInSightHasItsLetterAndCanBeClickedThere(t *testing.T) {
	scene := sceneAfter(t, "R U F' L2")
	for _, scene.Palette = range []Palette{Colors16, NoColors} {
		for _, rows := range []int{13, 22} {
			sheet := oneSide(CubeShape, rows)
			clicked := map[cube.Position]bool{}
			for y, line := range strings.Split(ansi.Strip(sheet.Draw(scene, Pose{})), "\n") {
				for x, letter := range []rune(line) {
					if want, ok := cube.ParseColor(letter); ok {
						p, ok := sheet.StickerAt(scene, image.Pt(x, y))
						if clicked[p] = true; !ok || scene.Scheme[scene.Cube[p]] != want {
							t.Errorf("%d rows: the %c at %d,%d is on %v", rows, letter, x, y, p)
						}
					}
				}
			}
			if len(clicked) != 27 {
				t.Errorf("%d rows: %d stickers have letters", rows, len(clicked))
			}
		}
	}
}

func TestEachMoveLooksDifferent(t *testing.T) {
	scene := sceneAfter(t, "")
	seen := map[string]cube.Move{}
	for layer := range cube.Layers {
		for _, quarters := range []int32{1, -1, 2} {
			scene.Next = cube.Move{Layer: layer, Quarters: quarters}
			plain := scene
			plain.Palette = NoColors
			for i, picture := range []string{
				oneSide(CubeShape, 13).Draw(scene, Pose{}), oneSide(CubeShape, 16).Draw(scene, Pose{}), Net{}.Draw(scene), Net{}.Draw(plain),
			} {
				if other, ok := seen[picture]; ok {
					t.Errorf("in picture %d, %v looks like %v", i, scene.Next, other)
				}
				seen[picture] = scene.Next
			}
		}
	}
}

func TestMarksTurnWithTheirStickers(t *testing.T) {
	move := cube.Move{Layer: cube.U, Quarters: 1}
	before := sceneAfter(t, "")
	after := sceneAfter(t, "U")
	before.Shown = []cube.Position{cube.Right.At(1)}
	after.Shown = []cube.Position{cube.Front.At(1)}
	sheet := oneSide(CubeShape, 16)
	pose := midTurn(cube.U)
	want := sheet.Draw(before, pose)
	pose.Earlier = new(cube.Sequence{move.Inverse()}.Permutation())
	if got := sheet.Draw(after, pose); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestPuppetAlwaysShowsTheCursor(t *testing.T) {
	scene := Scene{Cube: puppet.RUF.Random(rand.New(rand.NewPCG(3, 4))), Scheme: puppet.RUF.Scheme()}
	for p := range cube.Positions {
		scene.Cursor = &p
		if picture := bothSides(PuppetShape, 11).Draw(scene, Pose{}); strings.Count(picture, "◆")+strings.Count(picture, "◇") != 1 {
			t.Errorf("the cursor on %v:\n%s", p, picture)
		}
	}
}

func TestACellTakesTheCharacterThatFitsIt(t *testing.T) {
	red := color.RGBA{200, 0, 0, 0xff}
	blue := color.RGBA{0, 0, 200, 0xff}
	for want, covers := range map[rune]func(x, y int) bool{
		'▂': func(_, y int) bool { return y >= 6 },
		'▋': func(x, _ int) bool { return x < 5 },
		'▝': func(x, y int) bool { return x >= 4 && y < 4 },
		'▚': func(x, y int) bool { return x/4 == y/4 },
		'█': func(_, _ int) bool { return true },
	} {
		frame := &picture.Frame{Width: samplesPerCell, Height: samplesPerCell, Samples: slices.Repeat([]picture.Sample{{Color: blue}}, samplesPerCell*samplesPerCell)}
		for i := range frame.Samples {
			if covers(i%samplesPerCell, i/samplesPerCell) {
				frame.Samples[i].Color = red
			}
		}
		c := newCanvas(1, 1, nil)
		fitBlocks(c, frame, image.Point{}, AllColors)
		if got := c.cells[0]; got.char != want || got.ink.fore != red || got.ink.back != blue && want != '█' {
			t.Errorf("got %c in %v, want %c", got.char, got.ink, want)
		}
	}
}

func TestFewColoursAreNeverBlended(t *testing.T) {
	scene := sceneAfter(t, "R U F' L2")
	exact := []color.Color{Plate, black, dimmedColor, picture.RingColor, picture.PointerColor}
	for c := range cube.Colors {
		exact = append(exact, StickerColor(c))
	}
	scene.Dimmed = cube.Front.At(2).Piece()
	for _, scene.Palette = range []Palette{Colors256, Colors16} {
		sheet := oneSide(CubeShape, 13)
		c := scene.canvas(sheet.Size)
		newSolid(scene, CubeShape, midTurn(cube.R), sheet.Camera, sheet.Near).draw(c)
		for _, drawn := range c.cells {
			if drawn.char != 0 && (!slices.Contains(exact, drawn.ink.fore) || !slices.Contains(exact, drawn.ink.back)) {
				t.Fatalf("%c is in %v", drawn.char, drawn.ink)
			}
		}
	}
	seen := map[ansi.BasicColor]color.Color{}
	for _, c := range exact[1:] {
		if other, ok := seen[ansi.Convert16(c)]; ok {
			t.Errorf("in 16 colours, %v looks like %v", c, other)
		}
		seen[ansi.Convert16(c)] = c
	}
}

// BenchmarkFrame draws a layer part of the way round in 44x22 cells, from the state to the styled text.
func BenchmarkFrame(b *testing.B) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, test := range []struct {
		name  string
		shape Shape
		scene Scene
	}{
		{"cube", CubeShape, Scene{Cube: cube.Random(rng), Scheme: cube.Western}},
		{"puppet", PuppetShape, Scene{Cube: puppet.RDB.Random(rng), Scheme: puppet.RDB.Scheme()}},
	} {
		b.Run(test.name, func(b *testing.B) {
			sheet := oneSide(test.shape, 22)
			pose := midTurn(cube.R)
			for b.Loop() {
				sheet.Draw(test.scene, pose)
			}
		})
	}
}
