package mazepane

import (
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"
	"pgregory.net/rapid"

	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/maze/generate"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
)

func TestSixteenColoursStandOutOnALightBackground(t *testing.T) {
	s := Scene{Theme: theme.New(theme.Mode{Profile: colorprofile.ANSI, Light: true})}
	if bright, letter := s.Contrast(BrightShade), s.Contrast(LetterShade); bright != ansi.Black || letter != ansi.BrightWhite {
		t.Errorf("a bright square is %v, and a letter %v", bright, letter)
	}
}

func generated(t *testing.T, side int) *maze.Maze {
	t.Helper()
	m, err := generate.New(t.Context(), generate.Options{Width: side, Height: side}, rand.New(rand.NewPCG(1, 1)))
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestAPaneHasExactlyItsSize(t *testing.T) {
	th := theme.New(theme.Mode{Profile: colorprofile.ANSI256})
	mazes := []*maze.Maze{generated(t, 7), generated(t, 101)}
	rapid.Check(t, func(t *rapid.T) {
		size := image.Pt(rapid.IntRange(0, 70).Draw(t, "width"), rapid.IntRange(1, 30).Draw(t, "height"))
		var pane Pane
		pane.Arrange(th, Subject{
			Grid:  rapid.SampledFrom(mazes).Draw(t, "maze"),
			Style: rapid.SampledFrom([]Style{Natural, Blocks, Board}).Draw(t, "style"),
		}, size)
		rows := strings.Split(pane.View(th), "\n")
		if len(rows) != size.Y || slices.ContainsFunc(rows, func(row string) bool { return ansi.StringWidth(row) != size.X }) {
			t.Errorf("in %v it drew\n%s", size, pane.View(th))
		}
	})
}

func TestPanesOnOneMazeEachFollowTheirOwnSquare(t *testing.T) {
	th := theme.New(theme.Mode{Profile: colorprofile.ASCII})
	m := generated(t, 101)
	corners := []maze.Point{{X: 1, Y: 1}, {X: 99, Y: 1}, {X: 1, Y: 99}, {X: 99, Y: 99}}
	panes := make([]Pane, len(corners))
	for i, corner := range corners {
		paint := func(s *Scene) { s.Figures = append(s.Figures, s.NewFigure(corner, nil, "@")) }
		panes[i].Arrange(th, Subject{Grid: m, Focus: &corner, Paint: paint}, image.Pt(20, 10))
	}
	for i, pane := range panes {
		for j, corner := range corners {
			if _, inView := pane.CellOf(corner); inView != (i == j) {
				t.Errorf("pane %d has %v in view: %t", i, corner, inView)
			}
		}
		if view := pane.View(th); strings.Count(view, "@") != 1 {
			t.Errorf("pane %d does not show its figure:\n%s", i, view)
		}
	}
}
