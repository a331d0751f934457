package maze_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/maze/generate"
	"github.com/cubemaze/cubemaze/maze/internal/mazetest"
)

// Corridors and an open room are the two extremes for a search.
func BenchmarkLarge(b *testing.B) {
	const side = 4001
	corridors, err := generate.New(b.Context(), generate.Options{Width: side, Height: side}, rand.New(rand.NewPCG(1, 0)))
	if err != nil {
		b.Fatal(err)
	}
	wall, floor := strings.Repeat("#", side)+"\n", strings.Repeat(" ", side-3)
	room := wall + "#S" + floor + "#\n" + strings.Repeat("# "+floor+"#\n", side-4) + "#" + floor + "F#\n" + wall
	for _, file := range []struct{ name, text string }{{"corridors", corridors.String()}, {"room", room}} {
		b.Run("read/"+file.name, func(b *testing.B) {
			b.SetBytes(int64(len(file.text)))
			for b.Loop() {
				mazetest.MustRead(b, file.text, maze.Options{})
			}
		})
		b.Run("distance/"+file.name, func(b *testing.B) {
			m := mazetest.MustRead(b, file.text, maze.Options{})
			for b.Loop() {
				if _, _, err := m.Distance(); err != nil {
					b.Fatal(err)
				}
			}
		})
		b.Run("path/"+file.name, func(b *testing.B) {
			m := mazetest.MustRead(b, file.text, maze.Options{})
			for b.Loop() {
				if _, err := m.ShortestPath(); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
