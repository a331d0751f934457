package trails_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/dwarf/trails"
	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/maze/generate"
	"github.com/cubemaze/cubemaze/maze/picture"
)

func filmed(t *testing.T, m *maze.Maze, gap int, names ...string) *trails.Film {
	t.Helper()
	entrants, err := dwarf.Lineup(names, gap)
	if err != nil {
		t.Fatal(err)
	}
	sim, err := dwarf.NewSimulation(m, entrants, dwarf.Options{})
	if err != nil {
		t.Fatal(err)
	}
	film := trails.New("m", m, sim)
	if err := sim.Run(t.Context(), film.Watch); err != nil {
		t.Fatal(err)
	}
	return film
}

func TestTrailsAndLegend(t *testing.T) {
	m, err := maze.Read("m", strings.NewReader("#####\n#S F#\n# ###\n#####\n"), maze.Options{})
	if err != nil {
		t.Fatal(err)
	}
	film := filmed(t, m, 2, "right", "path")
	for _, test := range []struct {
		step    int
		legend  []string
		strides []int // with the dot on S, and a way there and back as one
	}{
		{0, []string{"right: 0 moves", "path: waiting"}, []int{1, 0}},
		{2, []string{"right: 2 moves", "path: 0 moves"}, []int{2, 1}},
		{film.Steps(), []string{"right: arrived in 4", "path: arrived in 2"}, []int{4, 3}},
	} {
		scene := film.Scene(test.step)
		var legend []string
		var strides []int
		for i, key := range scene.Legend {
			legend = append(legend, key.Text)
			strides = append(strides, len(scene.Panels[0].Trails[i].Strides))
		}
		if !slices.Equal(legend, test.legend) || !slices.Equal(strides, test.strides) {
			t.Errorf("step %d has %q and %v", test.step, legend, strides)
		}
	}
}

func TestALongRunKeepsFewFrames(t *testing.T) {
	m, err := generate.New(t.Context(), generate.Options{Width: 201, Height: 201}, rand.New(rand.NewPCG(1, 0)))
	if err != nil {
		t.Fatal(err)
	}
	if steps := filmed(t, m, 0, "left", "right").Steps(); steps < picture.MaxFrames || steps > 4*picture.MaxFrames {
		t.Errorf("it keeps %d frames", steps)
	}
}
