package bitgrid_test

import (
	"image"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/cubemaze/cubemaze/maze/internal/bitgrid"
)

func TestWordsAndSingleSquaresAgree(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		width := rapid.IntRange(1, 200).Draw(t, "width")
		words := (width + 63) / 64
		rows := rapid.SliceOfN(rapid.SliceOfN(rapid.Uint64(), words, words), 1, 5).Draw(t, "rows")
		byWords := bitgrid.NewGrowing(width, 0)
		bySquares := bitgrid.New(width, len(rows))
		var want []image.Point
		for y, row := range rows {
			byWords.AppendRow(row)
			for x := range width {
				if row[x/64]>>(x%64)&1 == 1 {
					bySquares.Add(image.Pt(x, y))
					want = append(want, image.Pt(x, y))
				}
			}
		}
		if got := slices.Collect(byWords.All()); !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
		from := image.Pt(rapid.IntRange(0, width-1).Draw(t, "x"), 0)
		for i := range 64 {
			if p := from.Add(image.Pt(i, 0)); bySquares.Word(from)>>i&1 == 1 != byWords.Has(p) {
				t.Fatalf("the word from %v is wrong at %v", from, p)
			}
		}
		for _, p := range want {
			bySquares.Remove(p)
		}
		if !bySquares.IsEmpty() {
			t.Fatal("a removed square is left")
		}
	})
}
