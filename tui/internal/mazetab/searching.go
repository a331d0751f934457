package mazetab

import (
	"fmt"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/tui/internal/mazetab/replay"
	"github.com/cubemaze/cubemaze/tui/internal/render"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

// searching is the mode in which the breadth-first search of the path dwarf spreads. Its result stays on show.
type searching struct {
	animation
	behind *watching
	search *maze.Search
	length int           // of the shortest path, or a guess if there is none
	shades *replay.Plane // of the squares that it has reached, from 1
}

func (m *Model) showSearch() tea.Cmd {
	g := m.sheet.maze
	s := &searching{behind: m.watching, search: maze.NewSearch(g), length: g.Width() + g.Height(), shades: replay.NewPlane(g)}
	s.animation = animation{label: "searching", step: s.spread, finish: func() tea.Cmd { return nil }}
	if simulation := m.watching.run.simulation; simulation != nil {
		s.length = simulation.Shortest()
	}
	m.enter(s)
	return s.start(m.host.Context(), s.length)
}

func (s *searching) spread() bool {
	more := s.search.Step()
	shade := min(s.search.Distance()*len(distanceShades)/(s.length+1), len(distanceShades)-1)
	for p := range s.search.Frontier() {
		s.shades.Set(p, uint8(1+shade))
	}
	return more
}

func (s *searching) grid() maze.Grid { return s.behind.maze }

func (s *searching) paint(on *scene) {
	shortest := s.behind.run.shortest
	found := s.over && shortest != nil
	if !found || !on.look.Colourless() { // where one dot is like another
		on.floors = append(on.floors, func(p maze.Point, tile *render.Tile) {
			if shade := s.shades.At(p); shade > 0 {
				*tile = on.marking(distanceShades[shade-1])
			}
		})
	}
	if !found {
		front := map[maze.Point]bool{}
		for p := range s.search.Frontier() {
			front[p] = true
		}
		on.addFloor(func(p maze.Point) bool { return front[p] }, brightShade)
		return
	}
	on.floors = append(on.floors, func(p maze.Point, tile *render.Tile) {
		if shortest.Has(p) {
			*tile = render.Tile{Fill: on.contrast(brightShade), Under: floorOf(*tile), Dotted: on.scale.Roomy() || on.look.Colourless()}
		}
	})
}

func (s *searching) side(b *sidebar) tab.View {
	legend := []string{fact(b.look, "Search", fmt.Sprintf("%d from S", s.search.Distance()))}
	if !b.look.Colourless() {
		var scale strings.Builder
		for _, shade := range distanceShades {
			scale.WriteString(strings.TrimSpace(swatch(b.look, shade, "")))
		}
		legend = append(legend, fact(b.look, "Distance", fmt.Sprintf("0 %s %d", &scale, s.length)))
	}
	return s.behind.sideWith(b, legend...)
}
