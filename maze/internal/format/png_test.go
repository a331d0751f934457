package format_test

import (
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"
	"strings"
	"testing"

	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/maze/internal/mazetest"
)

// picture draws '#' in dark blue and '.' in light grey, and leaves the rest transparent.
func picture(t testing.TB, rows ...string) string {
	t.Helper()
	pixels := image.NewNRGBA(image.Rect(0, 0, len(rows[0]), len(rows)))
	colours := map[rune]color.NRGBA{'#': {0, 0, 200, 255}, '.': {200, 200, 200, 255}}
	for y, row := range rows {
		for x, c := range row {
			pixels.SetNRGBA(x, y, colours[c])
		}
	}
	var file strings.Builder
	if err := png.Encode(&file, pixels); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func TestReadPNG(t *testing.T) {
	file := picture(t, "# ##", "#..#", "## #")
	if got, want := mazetest.MustRead(t, file, maze.Options{}).String(), "#S##\n#  #\n##F#\n"; got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}

	huge := []byte(file)
	binary.BigEndian.PutUint32(huge[16:], 20_000)
	binary.BigEndian.PutUint32(huge[20:], 20_000)
	binary.BigEndian.PutUint32(huge[29:], crc32.ChecksumIEEE(huge[12:29]))
	for text, want := range map[string]string{
		file[:20]:                          "m: the picture is damaged or cut off",
		file[:50]:                          "m: the picture is damaged or cut off",
		string(huge):                       "m: a maze of 20000x20000 is past the limit",
		picture(t, "###", "# #", "# #"):    "m: no start",
		picture(t, "#   ", " ## ", "   #"): "m: no closed border",
	} {
		if _, err := mazetest.Read(text, maze.Options{}); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

// A style is how a generator draws its mazes.
type style struct {
	wall, corridor, margin float64 // in pixels; fractions are smoothed
	ink, paper             color.RGBA
}

func (s style) draw(m *maze.Maze) *image.RGBA {
	square := func(at float64) int {
		if at < s.margin {
			return -1
		}
		cells, within := math.Modf((at - s.margin) / (s.wall + s.corridor))
		return 2*int(cells) + int(min(within*(s.wall+s.corridor)/s.wall, 1))
	}
	side := func(squares int) int {
		return int(math.Ceil(2*s.margin + float64(squares/2)*(s.wall+s.corridor) + s.wall))
	}
	pixels := image.NewRGBA(image.Rect(0, 0, side(m.Width()), side(m.Height())))
	for y := range pixels.Rect.Dy() {
		for x := range pixels.Rect.Dx() {
			walls := 0
			for i := range 9 {
				p := maze.Point{X: square(float64(x) + (float64(i%3)+0.5)/3), Y: square(float64(y) + (float64(i/3)+0.5)/3)}
				if m.Contains(p) && !m.Open(p) {
					walls++
				}
			}
			mix := func(ink, paper uint8) uint8 { return uint8((int(ink)*walls + int(paper)*(9-walls)) / 9) }
			pixels.SetRGBA(x, y, color.RGBA{mix(s.ink.R, s.paper.R), mix(s.ink.G, s.paper.G), mix(s.ink.B, s.paper.B), mix(s.ink.A, s.paper.A)})
		}
	}
	return pixels
}

func encode(t testing.TB, pixels image.Image) string {
	t.Helper()
	var file strings.Builder
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, pixels); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

var black, white = color.RGBA{A: 255}, color.RGBA{255, 255, 255, 255}

func TestPicturesGiveTheGridThatAPersonSees(t *testing.T) {
	for name, s := range map[string]style{
		"a margin":               {1, 1, 3, black, white},
		"grey walls":             {1, 1, 0, color.RGBA{190, 190, 190, 255}, white},
		"a dark floor":           {2, 2, 0, black, color.RGBA{90, 90, 90, 255}},
		"blocks":                 {5, 5, 7, black, white},
		"blocks of no even size": {4.4, 4.4, 2.5, black, white},
		"thin walls":             {2, 14, 0, black, white},
		"hairlines":              {1, 2, 1, black, white},
		"smoothed hairlines":     {1, 9, 4.5, black, white},
		"cells of no even size":  {1.7, 8.6, 3.2, black, white},
		"thick walls":            {7, 3, 2, black, white},
		"blue on cream":          {3, 8, 5, color.RGBA{20, 40, 220, 255}, color.RGBA{255, 250, 220, 255}},
		"white on black":         {2, 9, 6, white, black},
	} {
		t.Run(name, func(t *testing.T) {
			for seed := range uint64(12) {
				m := generated(t, seed)
				mazetest.WantSame(t, mazetest.MustRead(t, encode(t, s.draw(m)), maze.Options{}), m)
			}
		})
	}
}

func TestWhatIsDrawnOnAPictureIsLeftOut(t *testing.T) {
	m := generated(t, 5)
	pixels := style{2, 10, 12, black, white}.draw(m)
	path, _ := m.ShortestPath()
	for p := range path.Points() {
		draw.Draw(pixels, image.Rect(-3, -3, 3, 3).Add(image.Point(p).Mul(6)).Add(image.Pt(13, 13)), image.NewUniform(color.RGBA{R: 255, A: 255}), image.Point{}, draw.Src)
	}
	draw.Draw(pixels, image.Rect(14, 2, 24, 8), image.Black, image.Point{}, draw.Src) // a caption
	got := mazetest.MustRead(t, encode(t, pixels), maze.Options{})
	mazetest.WantSame(t, got, m)
	wantNote(t, got, "other colours")
}

func TestPixelsAreCountedOnRequest(t *testing.T) {
	file := encode(t, style{2, 6, 4, black, white}.draw(mazetest.MustRead(t, "#S###\n#   #\n###F#", maze.Options{})))
	opts := maze.Options{Start: &maze.Point{X: 8, Y: 8}, Finish: &maze.Point{X: 16, Y: 8}}
	if _, err := mazetest.Read(file, opts); err == nil || !strings.Contains(err.Error(), "outside the maze") {
		t.Errorf("got %v", err)
	}
	opts.Format = "pixels"
	if m := mazetest.MustRead(t, file, opts); m.Width() != 26 {
		t.Errorf("got a width of %d", m.Width())
	}
}

func TestLightWallsAreNeverTakenForFloor(t *testing.T) {
	for _, s := range []style{
		{wall: 1, corridor: 1}, {wall: 1, corridor: 1, margin: 1}, {wall: 1, corridor: 1, margin: 3},
		{wall: 4, corridor: 4}, {wall: 4, corridor: 4, margin: 4}, {wall: 5, corridor: 5, margin: 3}, {wall: 3, corridor: 3, margin: 9},
		{wall: 2, corridor: 7}, {wall: 2, corridor: 7, margin: 2}, {wall: 2, corridor: 7, margin: 7}, {wall: 6, corridor: 3, margin: 5},
	} {
		for _, colours := range [][2]color.RGBA{{white, black}, {black, white}, {white, {}}} {
			s.ink, s.paper = colours[0], colours[1]
			for seed := range uint64(8) {
				for _, m := range []*maze.Maze{closed(t, seed), generated(t, seed)} {
					file, opts := encode(t, s.draw(m)), endsOf(m)
					got, err := mazetest.Read(file, opts)
					// Light blocks without a margin, of which just two walls meet the border, are also a dark maze without a path.
					mayBeInDoubt := s.ink == white && s.wall == s.corridor && s.margin == 0 && seed == 2 && m.Start().Y > 0
					if fault, ok := errors.AsType[*maze.Error](err); ok && fault.Readings != nil && mayBeInDoubt {
						opts.Format = "light walls"
						got, err = mazetest.Read(file, opts)
					}
					if err != nil || got.String() != m.String() {
						t.Errorf("%v of\n%vgives %v\n%v", s, m, err, got)
					}
				}
			}
		}
	}
}

// Within a margin as wide as its walls, a dark maze is the floor of a light one.
func TestAMarginOfOneSquare(t *testing.T) {
	framed := func(text string) (*maze.Maze, string) {
		m := mazetest.MustRead(t, text, maze.Options{})
		return m, encode(t, style{4, 4, 4, black, white}.draw(m))
	}
	m, file := framed("#S#######\n#   #   #\n### #####\n#       F\n#########")
	mazetest.WantSame(t, mazetest.MustRead(t, file, maze.Options{}), m)

	m, file = framed("#S#######\n#   #   #\n# ##### #\n#   #   F\n#########")
	if _, err := mazetest.Read(file, maze.Options{}); err == nil || !strings.Contains(err.Error(), "--format dark-walls if") {
		t.Errorf("without a path: got %v", err)
	}
	mazetest.WantSame(t, mazetest.MustRead(t, file, maze.Options{Format: "dark walls"}), m)
}

func TestWritePNG(t *testing.T) {
	m := mazetest.MustRead(t, "#S##\n#  #\n# ##\n#F##\n", maze.Options{})
	path, err := m.ShortestPath()
	if err != nil {
		t.Fatal(err)
	}
	file := written(t, ".png", m, path)
	mazetest.WantSame(t, mazetest.MustRead(t, file, maze.Options{}), m)

	drawn, err := png.Decode(strings.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	if drawn.Bounds().Dx() != 64 || drawn.At(16, 16) != drawn.At(31, 47) || drawn.At(16, 16) == drawn.At(32, 16) {
		t.Error("the path is not drawn in its own colour, 16 pixels wide")
	}
}
