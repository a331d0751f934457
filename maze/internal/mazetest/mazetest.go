// Package mazetest has what the tests of maze and of its formats share.
package mazetest

import (
	"math/rand/v2"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/cubemaze/cubemaze/maze"
)

// Noise draws a grid of noise, which need not have a path.
func Noise(t *rapid.T) *maze.Maze {
	width, height := rapid.IntRange(2, 140).Draw(t, "width"), rapid.IntRange(1, 30).Draw(t, "height")
	random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
	walls := random.IntN(5)
	d, _ := maze.NewDraft(width, height)
	for i := range width * height {
		if random.IntN(10) >= walls {
			d.Set(maze.Point{X: i % width, Y: i / width}, maze.Floor)
		}
	}
	places := random.Perm(width * height)
	for n, i := range places[:min(len(places), rapid.IntRange(2, 20).Draw(t, "marks"))] {
		if p := (maze.Point{X: i % width, Y: i / width}); n == 0 {
			d.Set(p, maze.Start)
		} else {
			d.Set(p, maze.Finish)
		}
	}
	m, err := d.Maze()
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// WantSame fails the test unless two mazes have the same squares.
func WantSame(t rapid.TB, got, want *maze.Maze) {
	t.Helper()
	if got.Width() != want.Width() || got.Height() != want.Height() {
		t.Fatalf("got\n%vwant\n%v", got, want)
	}
	for y := range want.Height() {
		for x := range want.Width() {
			if p := (maze.Point{X: x, Y: y}); got.At(p) != want.At(p) {
				t.Fatalf("at %v: got\n%vwant\n%v", p, got, want)
			}
		}
	}
}

// Read reads a maze from text, as the file "m".
func Read(text string, opts maze.Options) (*maze.Maze, error) {
	return maze.Read("m", strings.NewReader(text), opts)
}

// MustRead is Read for a text that must be a maze.
func MustRead(t testing.TB, text string, opts maze.Options) *maze.Maze {
	t.Helper()
	m, err := Read(text, opts)
	if err != nil {
		t.Fatal(err)
	}
	return m
}
