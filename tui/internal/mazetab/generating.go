package mazetab

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/maze/generate"
	"github.com/cubemaze/cubemaze/maze/picture"
	"github.com/cubemaze/cubemaze/tui/internal/dialog"
	"github.com/cubemaze/cubemaze/tui/internal/job"
	"github.com/cubemaze/cubemaze/tui/internal/mazeform"
	"github.com/cubemaze/cubemaze/tui/internal/mazepane"
	"github.com/cubemaze/cubemaze/tui/internal/render"
	"github.com/cubemaze/cubemaze/tui/internal/sidebar"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
)

// largestAnimated is the most squares whose carving is shown, and in which all four searches run. Little of a larger
// maze would be in view, and to record them would hold up the screen.
const largestAnimated = 301 * 301

func (m *Model) askRecipe() {
	mazeform.Ask(m.host, "Generate a maze", m.lastRecipe(), func(r mazeform.Recipe) tea.Cmd { return m.generate(r, m.newSeed()) })
}

func (m *Model) generateAnother() tea.Cmd { return m.generate(m.lastRecipe(), m.newSeed()) }

// lastRecipe returns the recipe that was used last, or else one for a maze like the open one.
func (m *Model) lastRecipe() mazeform.Recipe {
	const smallestSide = 7
	return cmp.Or(m.recipe, mazeform.Recipe{
		Algorithm: generate.Algorithms()[0],
		Width:     max(m.file.maze.Width()|1, smallestSide),
		Height:    max(m.file.maze.Height()|1, smallestSide),
		Contest:   m.home.dwarves().HasMice(),
	})
}

// newSeed returns a seed that is short enough to be read out to a class.
func (m *Model) newSeed() uint64 { return m.random.Uint64N(1_000_000) }

func (m *Model) askSeed() {
	r := m.lastRecipe()
	offer := ""
	if m.file.seed != nil {
		offer = fmt.Sprint(*m.file.seed)
	}
	help := fmt.Sprintf("The maze is %v, and the same as maze gen makes with this --seed. g chooses another kind.", r)
	m.host.Show(dialog.Prompt("Generate from a seed", help, offer, func(text string) (tea.Cmd, error) {
		seed, err := strconv.ParseUint(strings.TrimSpace(text), 10, 64)
		if err != nil {
			return nil, errors.New("a seed is a whole number, such as 42")
		}
		return m.generate(r, seed), nil
	}))
}

// generate makes a maze that replaces the open one. A small maze is carved on the screen, and a large one in a task.
func (m *Model) generate(r mazeform.Recipe, seed uint64) tea.Cmd {
	m.recipe = r
	adopt := func(made *maze.Maze, err error) tea.Cmd {
		if err != nil {
			m.host.Fail("Cannot generate", err)
			return nil
		}
		cmd := m.replaceMaze(made, r.String())
		m.file.seed = &seed
		return cmd
	}
	if r.Width*r.Height > largestAnimated {
		return m.task.start(m.host.Context(), "generating", func(ctx context.Context, report progress) job.Finish {
			options := generate.Options(r)
			options.Progress = report
			made, err := generate.New(ctx, options, rand.New(rand.NewPCG(seed, 0)))
			return func() tea.Cmd { return adopt(made, err) }
		})
	}
	g := &generating{tab: m, record: func() (*generate.Replay, error) {
		return generate.Record(generate.Options(r), rand.New(rand.NewPCG(seed, 0)))
	}}
	var err error
	if g.replay, err = g.record(); err != nil {
		return adopt(nil, err)
	}
	g.animation = newAnimation(m.host.Context(), g.replay.Steps(), func(step int) tea.Cmd {
		g.replay.Seek(step)
		if g.animation.Live() {
			return nil
		}
		return adopt(g.replay.Maze(), nil)
	})
	m.pane.Reset()
	m.enter(g)
	g.arrange(m.host.Theme())
	if !m.layout.hasPanes() {
		m.host.Notify(g.replay.Rule())
	}
	return g.animation.Play()
}

// generating is the mode in which a maze is carved on the screen. The open maze stays until the new one is whole.
type generating struct {
	tab       *Model
	animation *animation
	replay    *generate.Replay
	record    func() (*generate.Replay, error) // makes another such replay
}

func (g *generating) status() string  { return g.animation.describe("carving") }
func (g *generating) capturing() bool { return false }
func (g *generating) leave()          { g.animation.Halt() }

func (g *generating) actions() []tab.Action {
	return slices.Concat(
		[]tab.Action{g.tab.escapeAction(g.tab.goHome)}, playActions(g.animation), speedActions(g.animation),
		tab.Group("Run", true, g.animation.restartAction()), tab.Group("Maze", true, g.tab.pictureAction()),
		tab.Group("View", true, g.tab.pane.ZoomActions()...), g.tab.paneActions(),
	)
}

func (g *generating) film() filming {
	step := g.replay.Step()
	return filming{subject: "carving", grid: g.replay.Grid(), record: func(_ context.Context, format picture.Format) (picture.Film, error) {
		replay, err := g.record()
		if err != nil {
			return nil, err
		}
		return shownPart(picture.Carving(replay), format, step), nil
	}}
}

func (g *generating) update(msg tea.Msg) tea.Cmd {
	if mouse, ok := msg.(tea.MouseMsg); ok {
		g.tab.pane.HandleMouse(mouse)
	}
	return nil
}

func (g *generating) arrange(th *theme.Theme) {
	g.tab.arrangeWithSidebar(th, mazepane.Subject{Grid: g.replay.Grid(), Style: g.tab.home.dwarves().Style(), Paint: g.paint})
}

// partShades tell apart the parts of a maze that have no way between them yet.
var partShades = []theme.Shade{
	{Dark: 32, Light: 117, Basic: 4}, {Dark: 178, Light: 221, Basic: 3}, {Dark: 70, Light: 150, Basic: 2},
	{Dark: 168, Light: 218, Basic: 5}, {Dark: 98, Light: 183, Basic: 4}, {Dark: 166, Light: 215, Basic: 1},
	{Dark: 37, Light: 122, Basic: 6}, {Dark: 142, Light: 191, Basic: 3}, {Dark: 27, Light: 111, Basic: 6},
	{Dark: 131, Light: 210, Basic: 1}, {Dark: 29, Light: 78, Basic: 2},
}

func (g *generating) showsParts(th *theme.Theme) bool { return g.replay.HasParts() && !th.Colourless() }

func (g *generating) paint(s *mazepane.Scene) {
	if g.showsParts(s.Theme) {
		s.PaintFloor(func(p maze.Point, tile *render.Tile) {
			*tile = s.MarkedFloor(partShades[g.replay.Part(p)%len(partShades)])
		})
	}
	paintInHand(s, g.replay.InHand())
}

func (g *generating) view(th *theme.Theme) tab.View {
	return g.tab.viewWithSidebar(th, func(bar *sidebar.Sidebar) {
		lines := theme.Paragraph(th.Muted, g.replay.Rule(), bar.Width)
		lines = append(lines, theme.Spread(inHandKey(th), fmt.Sprintf("step %d of %d", g.replay.Step(), g.replay.Steps()), bar.Width))
		if g.showsParts(th) {
			lines = append(lines, legendKey(th, "a colour for each part", "", partShades[:4]...))
		}
		bar.Add(sidebar.Section{Title: g.replay.Algorithm(), Note: dimensions(g.replay.Grid()), Focused: true, Lines: lines})
	})
}
