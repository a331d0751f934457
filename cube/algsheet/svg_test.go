package algsheet_test

import (
	"bytes"
	"encoding/xml"
	"slices"
	"strings"
	"testing"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/algsheet"
)

type drawing struct {
	Height string `xml:"height,attr"`
	Title  string `xml:"title"`
	Cards  []struct {
		Stickers []struct{} `xml:"g>rect"`
		Arrows   []struct{} `xml:"g>path"`
		Words    []string   `xml:"text>tspan"`
	} `xml:"g"`
}

func TestWriteSVG(t *testing.T) {
	const markup = `</text><script>&"`
	for _, test := range []struct {
		algorithm               string
		cards, stickers, arrows int
		height                  string
	}{
		{ua, 21, 21, 3, "297mm"},
		{sune, 57, 21, 0, "297mm"},
		{"R U R'", 41, 54, 0, "297mm"},
		{sune, 493, 21, 0, "2079mm"},
	} {
		moves, _ := cube.Parse(test.algorithm, nil)
		card := algsheet.Card{Name: markup, Cube: cube.Solved().Apply(moves.Inverse()), Algorithms: []cube.Sequence{moves}}
		sheet := algsheet.Sheet{Title: markup + "\x1b", Scheme: cube.Western, Cards: slices.Repeat([]algsheet.Card{card}, test.cards)}
		var file bytes.Buffer
		if err := algsheet.WriteSVG(&file, sheet); err != nil {
			t.Fatal(err)
		}
		var got drawing
		if err := xml.Unmarshal(file.Bytes(), &got); err != nil {
			t.Fatal(err)
		}
		first := got.Cards[0]
		if !strings.HasPrefix(got.Title, markup) || first.Words[0] != markup {
			t.Errorf("the words are %q and %q", got.Title, first.Words)
		}
		if got.Height != test.height || len(got.Cards) != test.cards || len(first.Stickers) != test.stickers || len(first.Arrows) != test.arrows {
			t.Errorf("%+v: %s high, %d cards, %d stickers, %d arrows", test, got.Height, len(got.Cards), len(first.Stickers), len(first.Arrows))
		}
	}
}
