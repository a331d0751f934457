package mazetab

import (
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/tui/internal/mazepane"
	"github.com/cubemaze/cubemaze/tui/internal/mazerun/replay"
	"github.com/cubemaze/cubemaze/tui/internal/render"
	"github.com/cubemaze/cubemaze/tui/internal/sidebar"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
)

// distanceShades go from S to the distance of F.
var distanceShades = []theme.Shade{
	{Dark: 53, Light: 225, Basic: 5}, {Dark: 54, Light: 219, Basic: 5}, {Dark: 55, Light: 183, Basic: 5},
	{Dark: 19, Light: 147, Basic: 4}, {Dark: 25, Light: 111, Basic: 4}, {Dark: 31, Light: 117, Basic: 6},
	{Dark: 37, Light: 123, Basic: 6}, {Dark: 73, Light: 159, Basic: 6}, {Dark: 143, Light: 229, Basic: 3},
	{Dark: 179, Light: 222, Basic: 3},
}

// searching is the mode in which a breadth-first search spreads from S, a layer at a time. Its result stays on show.
type searching struct {
	tab       *Model
	animation *animation
	maze      *maze.Maze
	search    *maze.Search
	length    int                // of the shortest path, or a guess if there is none
	shades    *replay.SparseGrid // for each square that was reached, 1 plus its index in distanceShades
}

func (m *Model) startSearch() tea.Cmd {
	in := m.file.maze
	s := &searching{tab: m, maze: in, search: maze.NewSearch(in), length: in.Width() + in.Height(), shades: replay.NewSparseGrid(in)}
	if run := m.home.dwarves(); run.Ready() {
		_, s.length = run.Shortest()
	}
	s.animation = newAnimation(m.host.Context(), s.length, s.spread, nil)
	m.enter(s)
	return s.animation.Play()
}

// spread takes the search one layer further, and reports whether there is more to do.
func (s *searching) spread() bool {
	more := s.search.Step()
	shade := min(s.search.Distance()*len(distanceShades)/(s.length+1), len(distanceShades)-1)
	for p := range s.search.Frontier() {
		s.shades.Set(p, uint8(1+shade))
	}
	return more
}

func (s *searching) capturing() bool { return false }
func (s *searching) leave()          { s.animation.Pause() }

func (s *searching) status() string {
	if s.animation.over {
		return "search done"
	}
	return s.animation.describe("searching")
}

func (s *searching) actions() []tab.Action {
	escape := []tab.Action{s.tab.escapeAction(s.tab.goHome)}
	return slices.Concat(escape, playActions(s.animation, nil), speedActions(s.animation), s.tab.homeActions(), s.tab.paneActions())
}

func (s *searching) update(msg tea.Msg) tea.Cmd {
	if mouse, ok := msg.(tea.MouseMsg); ok {
		s.tab.home.dwarves().HandleMouse(&s.tab.pane, mouse)
	}
	return nil
}

func (s *searching) arrange(th *theme.Theme) {
	s.tab.arrangeWithSidebar(th, mazepane.Subject{Grid: s.maze, Style: s.tab.home.dwarves().Style(), Paint: s.paint})
}

// paint shades the visited squares by distance. On top it puts the frontier or, at the end, the path.
func (s *searching) paint(scene *mazepane.Scene) {
	shortest, _ := s.tab.home.dwarves().Shortest()
	if !s.animation.over || shortest == nil {
		s.paintDistances(scene)
		frontier := map[maze.Point]bool{}
		for p := range s.search.Frontier() {
			frontier[p] = true
		}
		scene.MarkFloor(func(p maze.Point) bool { return frontier[p] }, mazepane.BrightShade)
		return
	}
	colourless := scene.Theme.Colourless()
	if !colourless { // without colours their dots would hide the path
		s.paintDistances(scene)
	}
	scene.PaintFloor(func(p maze.Point, tile *render.Tile) {
		if shortest.Has(p) {
			*tile = render.Tile{Fill: scene.Contrast(mazepane.BrightShade), Under: tile.Floor(), Dotted: scene.Scale.Roomy() || colourless}
		}
	})
}

func (s *searching) paintDistances(scene *mazepane.Scene) {
	scene.PaintFloor(func(p maze.Point, tile *render.Tile) {
		if shade := s.shades.At(p); shade > 0 {
			*tile = scene.MarkedFloor(distanceShades[shade-1])
		}
	})
}

func (s *searching) view(th *theme.Theme) tab.View {
	legend := []string{sidebar.Fact(th, "Search", fmt.Sprintf("%d from S", s.search.Distance()))}
	if !th.Colourless() {
		var scale strings.Builder
		for _, shade := range distanceShades {
			scale.WriteString(strings.TrimSpace(sidebar.Swatch(th, shade, "")))
		}
		legend = append(legend, sidebar.Fact(th, "Distance", fmt.Sprintf("0 %s %d", &scale, s.length)))
	}
	return s.tab.viewWithSidebar(th, func(bar *sidebar.Sidebar) { s.tab.addRunSections(bar, legend) })
}
