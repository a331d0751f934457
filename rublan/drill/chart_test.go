package drill

import (
	"testing"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/algsheet"
	"github.com/cubemaze/cubemaze/rublan"
)

func TestCharts(t *testing.T) {
	for _, test := range []struct {
		method, stage, name, family, algorithm string
		known                                  int
		inTopLayer                             bool
	}{
		{"cfop", "pll", "Aa perm", "pll.adjacent", "x R' U R' D2 R U' R' D2 R2", 54, true},
		{"cfop", "oll", "OLL 27, Sune", "oll.cross", "R U R' U R U2 R'", 42, true},
		{"cfop", "f2l", "F2L 1", "f2l.facingFront", "U R U' R'", 34, false},
	} {
		program, _ := rublan.Compile(rublan.Source{Name: "mine", Text: "USE " + test.method}, rublan.Options{})
		method, err := New(t.Context(), program, cube.Up)
		if err != nil {
			t.Fatal(err)
		}
		stage, _ := method.Stage(test.stage)
		cases, _ := stage.Cases(t.Context())
		var got Chart
		allInTopLayer := true
		for _, chart := range Charts(t.Context(), cases) {
			allInTopLayer = allInTopLayer && algsheet.InTopLayer(chart.Cube)
			if chart.Text == test.name {
				got = chart
			}
		}
		known := 0
		for _, sticker := range got.Cube {
			if sticker != cube.Unknown {
				known++
			}
		}
		if got.Family != test.family || got.Algorithm.String() != test.algorithm || known != test.known || allInTopLayer != test.inTopLayer {
			t.Errorf("%s is in %q, has %v, and shows %d stickers: %v", test.name, got.Family, got.Algorithm, known, got.Cube)
		}
	}
}
