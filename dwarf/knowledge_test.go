package dwarf_test

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/maze"
)

func TestWhatDwarvesKnow(t *testing.T) {
	m := parse("#####\n#S  #\n# # #\n###F#")
	for _, test := range []struct {
		name  string
		ticks int
		want  string
	}{
		{"left", 2, "E ...h./...../...../....."},
		{"right", 1, "S ...../...../h..../....."},
		{"tremaux", 2, "E ...../.111./...../....."},
		{"floodfill", 0, "N .#434/#4323/43212/321.1"},
		{"path", 3, "S ...../...../...../....."},
	} {
		sim := must(dwarf.NewSimulation(m, must(dwarf.Lineup([]string{test.name}, 0)), dwarf.Options{Seed: 1}))
		marks := map[maze.Point]dwarf.Mark{}
		if knower, ok := sim.Strategy(0).(dwarf.Knower); ok {
			knower.Share(func(p maze.Point, mark dwarf.Mark) { marks[p] = mark })
		}
		for range test.ticks {
			sim.Tick()
		}
		if toucher, ok := sim.Strategy(0).(dwarf.Toucher); ok {
			if wall, touches := toucher.Touching(sim.State(0).At); touches {
				marks[wall] = dwarf.Mark{Text: "h"}
			}
		}
		rows := make([]string, m.Height())
		for i := range m.Width() * m.Height() {
			p := maze.Point{X: i % m.Width(), Y: i / m.Width()}
			rows[p.Y] += spell(marks[p])
		}
		if got := fmt.Sprint(sim.Strategy(0).(dwarf.Facer).Facing(), " ", strings.Join(rows, "/")); got != test.want {
			t.Errorf("%s: got %s, want %s", test.name, got, test.want)
		}
	}
}

func spell(mark dwarf.Mark) string {
	switch {
	case mark.Wall:
		return "#"
	case mark.Chalk > 0:
		return fmt.Sprint(mark.Chalk)
	}
	return cmp.Or(mark.Text, ".")
}
