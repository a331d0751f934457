package mazetab

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/maze/generate"
	"github.com/cubemaze/cubemaze/tui/internal/dialog"
	"github.com/cubemaze/cubemaze/tui/internal/job"
	"github.com/cubemaze/cubemaze/tui/internal/mazeform"
	"github.com/cubemaze/cubemaze/tui/internal/mazepane"
	"github.com/cubemaze/cubemaze/tui/internal/sidebar"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
)

// largestAnimated is the most squares whose carving is shown. Little of a larger maze would be in view, and one
// step of Wilson's algorithm could hold up the screen.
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
	const failure = "Cannot generate"
	m.recipe = r
	draft, steps, err := generate.Steps(generate.Options(r), rand.New(rand.NewPCG(seed, 0)))
	if err != nil {
		m.host.Fail(failure, err)
		return nil
	}
	finish := func() tea.Cmd {
		made, err := draft.Maze()
		if err != nil {
			m.host.Fail(failure, err)
			return nil
		}
		cmd := m.replaceMaze(made, r.String())
		m.file.seed = &seed
		return cmd
	}
	expectedSteps := r.Width * r.Height / 2
	if r.Width*r.Height > largestAnimated {
		return m.task.start(m.host.Context(), "generating", func(ctx context.Context, report progress) job.Finish {
			carveUnseen(ctx, steps, int64(expectedSteps), report)
			return finish
		})
	}
	g := &generating{tab: m, algorithm: r.Algorithm, draft: draft}
	g.next, g.stop = iter.Pull(steps)
	g.animation = newAnimation(m.host.Context(), expectedSteps, g.carve, finish)
	m.pane.Reset()
	m.enter(g)
	return g.animation.Play()
}

// carveUnseen takes all the steps of a generator, unless the context ends first.
func carveUnseen(ctx context.Context, steps iter.Seq[maze.Point], expected int64, report progress) {
	const stepsPerReport = 1 << 12
	var done int64
	for range steps {
		done++
		if done%stepsPerReport != 0 {
			continue
		}
		if ctx.Err() != nil {
			return
		}
		report(done, expected)
	}
}

// generating is the mode in which a maze is carved on the screen. The open maze stays until the new one is whole.
type generating struct {
	tab       *Model
	animation *animation
	algorithm string
	draft     *maze.Draft
	head      maze.Point                // the square that was carved last
	next      func() (maze.Point, bool) // carves another
	stop      func()                    // ends the generator
}

func (g *generating) carve() (more bool) {
	g.head, more = g.next()
	return more
}

func (g *generating) status() string  { return g.animation.describe("carving") }
func (g *generating) capturing() bool { return false }

func (g *generating) leave() {
	g.animation.Pause()
	g.stop()
}

func (g *generating) actions() []tab.Action {
	return slices.Concat([]tab.Action{g.tab.escapeAction(g.tab.goHome)}, playActions(g.animation, nil), speedActions(g.animation), g.viewActions())
}

func (g *generating) viewActions() []tab.Action {
	return append(tab.Group("View", true, g.tab.pane.ZoomActions()...), g.tab.paneActions()...)
}

func (g *generating) update(msg tea.Msg) tea.Cmd {
	if mouse, ok := msg.(tea.MouseMsg); ok {
		g.tab.pane.HandleMouse(mouse)
	}
	return nil
}

func (g *generating) arrange(th *theme.Theme) {
	g.tab.arrangeWithSidebar(th, mazepane.Subject{Grid: g.draft, Style: g.tab.home.dwarves().Style(), Paint: g.paint})
}

func (g *generating) paint(s *mazepane.Scene) {
	s.MarkFloor(func(p maze.Point) bool { return p == g.head }, mazepane.StartShade)
}

func (g *generating) view(th *theme.Theme) tab.View {
	return g.tab.viewWithSidebar(th, func(bar *sidebar.Sidebar) {
		bar.Add(sidebar.Section{Title: "Maze", Note: dimensions(g.draft), Lines: []string{"Carving by " + g.algorithm}})
	})
}
