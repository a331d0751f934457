package render

import (
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"pgregory.net/rapid"

	"github.com/cubemaze/cubemaze/rublan/compare"
)

func TestCharts(t *testing.T) {
	var even []compare.Bin
	for value := range 100 {
		even = append(even, compare.Bin{Moves: value, Cubes: 1})
	}
	histogram := func(axis Axis, height int, bins ...compare.Bin) string {
		return Histogram{Axis: axis, Height: height}.Draw(bins)
	}
	tests := []struct{ name, got, want string }{
		{"an even axis", Axis{Min: 0, Max: 100, Width: 40}.Draw(nil), "0      20      40     60      80        "},
		{"a logarithmic axis", Axis{Min: 15, Max: 450, Width: 40, Log: true}.Draw(nil), "  20   30    50      100     200        "},
		{
			"columns in eighths, the rarest still shown",
			histogram(Axis{Min: 1, Max: 4, Width: 4}, 2, compare.Bin{Moves: 1, Cubes: 1}, compare.Bin{Moves: 2, Cubes: 1000}, compare.Bin{Moves: 3, Cubes: 750}, compare.Bin{Moves: 9, Cubes: 5000}),
			" █▄ \n▁██ ",
		},
		{"a value wider than a cell", histogram(Axis{Min: 1, Max: 3, Width: 9}, 1, compare.Bin{Moves: 2, Cubes: 1}), "   ███   "},
		{"no comb where values and cells do not line up", histogram(Axis{Max: 99, Width: 30}, 1, even...), strings.Repeat("█", 30)},
		{"stacked", Histogram{Axis: Axis{Min: 1, Max: 3, Width: 3}, Height: 1, Stacked: true}.Draw([]compare.Bin{{Moves: 2, Cubes: 1}}), "_▆_"},
		{"nothing but the grid", histogram(Axis{Min: 1, Max: 2, Width: 14}, 1), "   ┊      ┊   "},
		{"a bar", Bar{Max: 8, Width: 4}.Draw(6), "▆▆▆ "},
		{"a bar that overflows", Bar{Max: 8, Width: 4}.Draw(50), "▆▆▆▆"},
		{"a bar of less than nothing", Bar{Max: 8, Width: 4}.Draw(-1), "    "},
	}
	for _, test := range tests {
		if test.got != test.want {
			t.Errorf("%s: got %q, want %q", test.name, test.got, test.want)
		}
	}
}

func TestHistogramHasItsSize(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		values := rapid.IntRange(0, 10_000_000)
		axis := Axis{
			Min: values.Draw(t, "min"), Max: values.Draw(t, "max"), Width: rapid.IntRange(0, 90).Draw(t, "width"), Log: rapid.Bool().Draw(t, "log"),
		}
		bins := compare.Histogram{{Moves: axis.Min, Cubes: 1}, {Moves: axis.Max, Cubes: values.Draw(t, "count")}, {Moves: values.Draw(t, "value"), Cubes: 1}}
		rows := strings.Split(Histogram{Axis: axis, Height: 3}.Draw(bins)+"\n"+axis.Draw(nil), "\n")
		for _, row := range rows {
			if len(rows) != 4 || ansi.StringWidth(row) != axis.Width {
				t.Fatalf("row %q of %d, want 4 of %d cells", row, len(rows), axis.Width)
			}
		}
	})
}
