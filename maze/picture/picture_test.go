package picture

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/png"
	"io"
	"math/rand/v2"
	"testing"

	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/maze/generate"
	"github.com/cubemaze/cubemaze/maze/internal/mazetest"
	"github.com/cubemaze/cubemaze/maze/search"
)

func written(t *testing.T, film Film, format Format) *bytes.Buffer {
	t.Helper()
	var file bytes.Buffer
	if err := Write(t.Context(), &file, film, format); err != nil {
		t.Fatal(err)
	}
	return &file
}

func carving(t *testing.T, opts generate.Options) Film {
	t.Helper()
	replay, err := generate.Record(opts, rand.New(rand.NewPCG(1, 0)))
	if err != nil {
		t.Fatal(err)
	}
	return Carving(replay)
}

func TestASearchInColours(t *testing.T) {
	m := mazetest.MustRead(t, "#######\n#S   F#\n# #####\n# #####\n#######\n", maze.Options{})
	film := Until(Searches(m, search.Methods()[0]), 2)
	picture, err := png.Decode(written(t, film, PNG))
	if err != nil {
		t.Fatal(err)
	}
	c := newCanvas(film.Scene(0))
	for p, want := range map[maze.Point]color.RGBA{
		{X: 0, Y: 0}: wallColor, {X: 1, Y: 1}: startColor, {X: 5, Y: 1}: finishColor, {X: 2, Y: 1}: distanceColors[3],
		{X: 3, Y: 1}: frontierColor, {X: 1, Y: 2}: frontierColor, {X: 4, Y: 1}: paperColor,
	} {
		corner := c.square(image.Pt(margin, margin+c.heading), p).Min
		if got := picture.At(corner.X, corner.Y); got != want {
			t.Errorf("%v is %v, want %v", p, got, want)
		}
	}
}

func TestAGIFPlaysEachStepAndEndsAsThePNG(t *testing.T) {
	film := carving(t, generate.Options{Width: 7, Height: 5, Algorithm: "kruskal"})
	moving, err := gif.DecodeAll(written(t, film, GIF))
	if err != nil {
		t.Fatal(err)
	}
	if len(moving.Image) != film.Steps()+1 {
		t.Errorf("%d steps have %d frames", film.Steps(), len(moving.Image))
	}
	still, err := png.Decode(written(t, film, PNG))
	if err != nil {
		t.Fatal(err)
	}
	shown := image.NewRGBA(still.Bounds())
	for _, frame := range moving.Image {
		draw.Draw(shown, frame.Rect, frame, frame.Rect.Min, draw.Over)
	}
	colors := palette()
	for y := range shown.Rect.Dy() {
		for x := range shown.Rect.Dx() {
			if got, want := shown.At(x, y), still.At(x, y); got != want && got != colors.Convert(want) {
				t.Fatalf("the pixel %d,%d is %v, want %v", x, y, got, want)
			}
		}
	}
}

// noise is a film that does not compress.
type noise struct{ grid maze.Grid }

func (noise) Steps() int { return 14 }

func (n noise) Scene(step int) Scene {
	random := rand.New(rand.NewPCG(uint64(step), 0))
	return Scene{Panels: []Panel{{Grid: n.grid, Floor: func(maze.Point) color.RGBA { return distanceColors[random.IntN(len(distanceColors))] }}}}
}

func TestAGIFDropsFramesToStaySmall(t *testing.T) {
	if testing.Short() {
		t.Skip("it draws many large frames")
	}
	room, _ := maze.NewDraft(MaxSide, MaxSide*2/3)
	for i := range room.Width() * room.Height() {
		room.Set(maze.Point{X: i % MaxSide, Y: i / MaxSide}, maze.Floor)
	}
	file := written(t, noise{room}, GIF)
	size := file.Len()
	moving, err := gif.DecodeAll(file)
	if err != nil {
		t.Fatal(err)
	}
	if frames := len(moving.Image); size >= maxBytes || frames < 2 || frames > 7 {
		t.Errorf("it has %d frames in %d bytes", frames, size)
	}
}

func TestRefusals(t *testing.T) {
	if err := Write(t.Context(), io.Discard, carving(t, generate.Options{Width: MaxSide + 2, Height: 3}), PNG); err == nil {
		t.Error("a maze that is too large was drawn")
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := Write(ctx, io.Discard, carving(t, generate.Options{Width: 5, Height: 5}), GIF); !errors.Is(err, context.Canceled) {
		t.Errorf("after it was cancelled, got %v", err)
	}
}

func TestEveryRuleFitsOnTwoLines(t *testing.T) {
	var rules []string
	for _, method := range search.Methods() {
		rules = append(rules, method.Rule)
	}
	for _, algorithm := range generate.Algorithms() {
		rules = append(rules, carving(t, generate.Options{Width: 11, Height: 11, Algorithm: algorithm}).Scene(0).Panels[0].Rule)
	}
	for _, rule := range rules {
		if _, second := breakLine(rule, leastWidth/letterWidth); len(second) > leastWidth/letterWidth {
			t.Errorf("%q is too long", rule)
		}
	}
}
