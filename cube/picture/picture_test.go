package picture_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/png"
	"io"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/picture"
	"github.com/cubemaze/cubemaze/cube/puppet"
)

func ExampleFrame() {
	turned := cube.Solved().Turn(cube.Move{Layer: cube.R, Quarters: 1})
	frame := picture.Frame{Width: 32, Height: 16, Tall: 2}
	frame.Draw(&picture.Scene{Body: picture.Cube(turned, cube.Western), Camera: picture.Usual()})
	for y := range frame.Height {
		row := ""
		for x := range frame.Width {
			if sticker := frame.At(x, y).Sticker; sticker == picture.NoSticker {
				row += "."
			} else {
				row += cube.Western[turned[sticker]].String()
			}
		}
		fmt.Println(row)
	}
	// Output:
	// ................................
	// .............WWW................
	// .........WWWWWWWWWWWWWW.........
	// ......WWWWWWWWWWWWWWWGGGGGGGR...
	// ...WWWWWWWWWWWWWWWGGGGGGGGRRR...
	// ...GGGGGGWWWWWWGGGGGGGGRRRRRR...
	// ...GGGGGGGGGGYYGGGGGRRRRRRRRR...
	// ...GGGGGGGGGGYYYYYYRRRRRRRRRR...
	// ...GGGGGGGGGGYYYYYYRRRRRRRRR....
	// ...GGGGGGGGGGYYYYYYRRRRRRRRR....
	// ...GGGGGGGGGGYYYYYYRRRRRRRRR....
	// ...GGGGGGGGGGYYYYYYRRRRRRRR.....
	// ....GGGGGGGGGYYYYYYRRRRRR.......
	// ........GGGGGYYYYYYRRRR.........
	// .............YYYYYYRR...........
	// ..................Y.............
}

func shoot(s picture.Scene) *picture.Frame {
	frame := &picture.Frame{Width: 120, Height: 120}
	frame.Draw(&s)
	return frame
}

// stickersIn counts the samples of each sticker.
func stickersIn(f *picture.Frame) map[cube.Position]int {
	counts := map[cube.Position]int{}
	for _, sample := range f.Samples {
		counts[sample.Sticker]++
	}
	delete(counts, picture.NoSticker)
	return counts
}

func TestACameraAndItsOppositeSeeThreeFacesEach(t *testing.T) {
	body := picture.Cube(cube.Solved(), cube.Western)
	for camera, want := range map[picture.Camera]string{
		picture.Usual(): "URF", picture.Usual().Opposite(): "DLB", {}: "F", {Yaw: -90}: "L", {Pitch: 90}: "U",
	} {
		seen, faces := slices.Sorted(maps.Keys(stickersIn(shoot(picture.Scene{Body: body, Camera: camera})))), ""
		for face := range slices.Chunk(seen, 9) {
			faces += face[0].Face().String()
		}
		if faces != want || len(seen) != 9*len(want) {
			t.Errorf("%v sees %v, want the faces %s", camera, seen, want)
		}
	}
}

func TestAFaceIsSeenAsItIsNumbered(t *testing.T) {
	scene := picture.Scene{Body: picture.Cube(cube.Solved(), cube.Western)}
	frame := shoot(scene)
	for index := range 9 {
		p, want := cube.Front.At(index), image.Pt(36+index%3*24, 36+index/3*24)
		at, facing := frame.Locate(&scene, p)
		if frame.At(want.X, want.Y).Sticker != p || frame.At(at.X, at.Y).Sticker != p || !facing {
			t.Errorf("%v is located at %v, and %v is at %v", p, at, frame.At(want.X, want.Y).Sticker, want)
		}
	}
	if _, facing := frame.Locate(&scene, cube.Back.Center()); facing {
		t.Error("the back faces the camera")
	}
}

// A turn that has gone all the way must look like the state after it: that ties its axis, its sense and the
// pieces that it carries to the moves of package cube.
func TestATurnEndsInTheNextState(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, kind := range []struct {
		rules cube.Puzzle
		body  func(cube.Cube, cube.Scheme) picture.Body
	}{{cube.Puzzle{Scheme: cube.Western}, picture.Cube}, {puppet.RDB.Puzzle(), picture.Puppet}, {puppet.RUF.Puzzle(), picture.Puppet}} {
		for i := range 4 * int(cube.Layers) {
			move := cube.Move{Layer: cube.Layer(i / 4), Quarters: [...]int32{1, -1, 2, -2}[i%4]}
			before, camera := kind.rules.Random(rng), picture.Camera{Yaw: 360 * rng.Float64(), Pitch: 120*rng.Float64() - 60}
			after, err := kind.rules.Apply(before, cube.Sequence{move})
			if err != nil {
				continue
			}
			turned := shoot(picture.Scene{Body: kind.body(before, kind.rules.Scheme), Camera: camera, Turn: picture.During(move, 1), Flat: true})
			rested := shoot(picture.Scene{Body: kind.body(after, kind.rules.Scheme), Camera: camera, Flat: true})
			differ := 0
			for i := range turned.Samples {
				if turned.Samples[i].Color != rested.Samples[i].Color {
					differ++
				}
			}
			if differ > 10 {
				t.Errorf("%v in %v: %d samples differ", move, kind.rules.Scheme, differ)
			}
		}
	}
}

func TestHalfTurnsGoTheWayThatIsWritten(t *testing.T) {
	for quarters, want := range map[int32]float64{1: 0.5, 2: 1, -2: -1, -3: -1.5, 4: 2, 1001: 0.5} {
		if got := picture.During(cube.Move{Layer: cube.R, Quarters: quarters}, 0.5).Quarters; got != want {
			t.Errorf("%d quarters are at %v half way, want %v", quarters, got, want)
		}
	}
}

func TestABodyStaysInItsFrame(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for i := range 200 {
		body := picture.Cube(cube.Solved(), cube.Western)
		if i%2 == 0 {
			body = picture.Puppet(puppet.RDB.Random(rng), puppet.RDB.Scheme())
		}
		frame := shoot(picture.Scene{
			Body: body, Camera: picture.Camera{Yaw: 360 * rng.Float64(), Pitch: 180*rng.Float64() - 90},
			Turn: picture.Turn{Layer: cube.Layer(rng.IntN(int(cube.Layers))), Quarters: rng.Float64()},
		})
		for j, sample := range frame.Samples {
			if x, y := float64(j%120)-59.5, float64(j/120)-59.5; sample.Facet != 0 && x*x+y*y > 60*60 {
				t.Fatalf("scene %d reaches %v, %v", i, x, y)
			}
		}
	}
}

func TestPuppetInCubeShapeShowsThirtySquares(t *testing.T) {
	// Each face has four big squares, and the block's three faces have two small ones as well.
	for _, grip := range []puppet.Grip{puppet.RDB, puppet.RUF} {
		seen := map[cube.Position]int{}
		for _, camera := range []picture.Camera{{}, {Yaw: 90}, {Yaw: 180}, {Yaw: 270}, {Pitch: 90}, {Pitch: -90}} {
			maps.Copy(seen, stickersIn(shoot(picture.Scene{Body: picture.Puppet(cube.Solved(), grip.Scheme()), Camera: camera})))
		}
		maps.DeleteFunc(seen, func(_ cube.Position, samples int) bool { return samples < 60 }) // glimpses past an edge
		for p := range seen {
			if grip.Hidden(cube.Solved(), p) {
				t.Errorf("%v: %v shows, but a bulge covers it", grip, p)
			}
		}
		if len(seen) != 30 {
			t.Errorf("%v: %d squares show", grip, len(seen))
		}
	}
}

func TestMarksAndArrowsColourOnlyTheirStickers(t *testing.T) {
	marked := func(mark picture.Mark) func(*picture.Scene) {
		return func(s *picture.Scene) { s.Marks[cube.Front.At(2)] = mark }
	}
	for name, test := range map[string]struct {
		change func(*picture.Scene)
		color  color.RGBA
		want   string
	}{
		"ringed":  {marked(picture.Ringed), picture.RingColor, "[FR2]"},
		"pointed": {marked(picture.Pointed), picture.PointerColor, "[FR2]"},
		"arrow":   {func(s *picture.Scene) { s.Arrow = cube.Move{Layer: cube.R, Quarters: 1} }, picture.RingColor, "[FR2 FR5 FR8]"},
	} {
		scene := picture.Scene{Body: picture.Cube(cube.Solved(), cube.Western), Camera: picture.Usual()}
		test.change(&scene)
		frame := shoot(scene)
		frame.Samples = slices.DeleteFunc(frame.Samples, func(s picture.Sample) bool { return s.Color != test.color })
		if got := fmt.Sprintf("%v", slices.Sorted(maps.Keys(stickersIn(frame)))); got != test.want {
			t.Errorf("%s: on %s, want %s", name, got, test.want)
		}
	}
}

func TestAnArrowsHeadIsWhereItsLayerGoes(t *testing.T) {
	for text, head := range map[string]int{"R": 2, "R'": 8, "U": 0, "D": 8, "M": 7, "E'": 3} {
		moves, _ := cube.Parse(text, nil)
		frame := shoot(picture.Scene{Body: picture.Cube(cube.Solved(), cube.Western), Arrow: moves[0]})
		frame.Samples = slices.DeleteFunc(frame.Samples, func(s picture.Sample) bool { return s.Color != picture.RingColor })
		counts := stickersIn(frame)
		if most := slices.Max(slices.Collect(maps.Values(counts))); counts[cube.Front.At(head)] != most {
			t.Errorf("%s: %v", text, counts)
		}
	}
}

func TestEmptyFramesAndBodies(t *testing.T) {
	for _, frame := range []picture.Frame{{}, {Width: -1, Height: 5}, {Width: 3, Height: 3}} {
		frame.Draw(&picture.Scene{})
		if got := frame.At(1, 1); got.Facet != 0 || got.Color != picture.PlateColor {
			t.Errorf("%dx%d shows %v", frame.Width, frame.Height, got)
		}
	}
}

func western(c cube.Cube) picture.Scene {
	return picture.Scene{Body: picture.Cube(c, cube.Western), Camera: picture.Usual()}
}

func TestAGIFEndsAsThePNGOfItsLastState(t *testing.T) {
	const pixels = 96
	moves, _ := cube.Parse("R U2 x'", nil)
	var still, moving bytes.Buffer
	if err := picture.WritePNG(&still, new(western(cube.Solved().Apply(moves))), pixels); err != nil {
		t.Fatal(err)
	}
	if err := picture.WriteGIF(t.Context(), &moving, cube.Solved(), moves, western, pixels); err != nil {
		t.Fatal(err)
	}
	want, err := png.Decode(&still)
	if err != nil {
		t.Fatal(err)
	}
	film, err := gif.DecodeAll(&moving)
	if err != nil || len(film.Image) != 1+8+12+8 {
		t.Fatalf("%d frames, %v", len(film.Image), err)
	}
	got := image.NewRGBA(want.Bounds())
	for _, frame := range film.Image {
		draw.Draw(got, frame.Rect, frame, frame.Rect.Min, draw.Over)
	}
	off := 0
	for i, channel := range want.(*image.RGBA).Pix {
		off += max(int(channel)-int(got.Pix[i]), int(got.Pix[i])-int(channel))
	}
	if mean := float64(off) / (3 * pixels * pixels); mean > 4 {
		t.Errorf("a channel is off by %.1f on average", mean)
	}
}

func TestAGIFRefusesTooManyMoves(t *testing.T) {
	var file bytes.Buffer
	err := picture.WriteGIF(t.Context(), &file, cube.Solved(), make(cube.Sequence, picture.MaxMoves+1), western, 8)
	if err == nil || !strings.Contains(err.Error(), "at most 300 moves") || file.Len() > 0 {
		t.Errorf("%d bytes, %v", file.Len(), err)
	}
}

func BenchmarkGIF(b *testing.B) {
	moves := slices.Repeat(cube.Sequence{{Layer: cube.R, Quarters: 1}, {Layer: cube.U, Quarters: -1}}, 5)
	for b.Loop() {
		if err := picture.WriteGIF(b.Context(), io.Discard, cube.Solved(), moves, western, 360); err != nil {
			b.Fatal(err)
		}
	}
}
