package mazetab

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"math/rand/v2"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/maze/generate"
	"github.com/cubemaze/cubemaze/tui/internal/dialog"
	"github.com/cubemaze/cubemaze/tui/internal/job"
	"github.com/cubemaze/cubemaze/tui/internal/recipe"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

// largestAnimated is the most squares whose carving is shown. Little of more would be in view, and one
// step of Wilson's algorithm could hold up the screen.
const largestAnimated = 301 * 301

func (m *Model) askRecipe() {
	recipe.Ask(m.host, "Generate a maze", m.lastRecipe(), func(r recipe.Recipe) tea.Cmd { return m.generate(r, m.newSeed()) })
}

// lastRecipe returns the recipe that was used last, or else one for a maze like the present one.
func (m *Model) lastRecipe() recipe.Recipe {
	const least = 7
	return cmp.Or(m.recipe, recipe.Recipe{
		Algorithm: generate.Algorithms()[0],
		Width:     max(m.sheet.maze.Width()|1, least), Height: max(m.sheet.maze.Height()|1, least),
		Contest: m.watching.mice() > 0,
	})
}

// newSeed returns a seed that is short enough to be read out to a class.
func (m *Model) newSeed() uint64 { return m.random.Uint64N(1_000_000) }

func (m *Model) askSeed() {
	r, offer := m.lastRecipe(), ""
	if m.sheet.seed != nil {
		offer = fmt.Sprint(*m.sheet.seed)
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

func (m *Model) generate(r recipe.Recipe, seed uint64) tea.Cmd {
	m.recipe = r
	random := rand.New(rand.NewPCG(seed, 0))
	adopt := func(made *maze.Maze, err error) tea.Cmd {
		if err != nil {
			m.host.Fail("Cannot generate", err)
			return nil
		}
		cmd := m.replaceMaze(made, r.String())
		m.sheet.seed = &seed
		return cmd
	}
	draft, steps, err := generate.Steps(generate.Options(r), random)
	if err != nil {
		return adopt(nil, err)
	}
	finish := func() tea.Cmd { return adopt(draft.Maze()) }
	expected := r.Width * r.Height / 2 // steps
	if r.Width*r.Height > largestAnimated {
		return m.task.start(m.host.Context(), "generating", func(ctx context.Context, tell progress) job.Finish {
			var done int64
			for range steps {
				done++
				if done%(1<<12) != 0 {
					continue
				}
				if ctx.Err() != nil {
					break
				}
				tell(done, int64(expected))
			}
			return finish
		})
	}

	next, release := iter.Pull(steps)
	g := &generating{animation: animation{label: "carving", finish: finish}, algorithm: r.Algorithm, draft: draft, release: release}
	g.step = func() (ok bool) {
		g.head, ok = next()
		return ok
	}
	m.camera = camera{}
	m.enter(g)
	return g.start(m.host.Context(), expected)
}

// generating is the mode in which a maze is carved.
type generating struct {
	animation
	algorithm string
	draft     *maze.Draft
	head      maze.Point // the square that was carved last
	release   func()
}

func (g *generating) grid() maze.Grid { return g.draft }

func (g *generating) leave() {
	g.Pause()
	g.release()
}

func (g *generating) paint(s *scene) {
	s.addFloor(func(p maze.Point) bool { return p == g.head }, startShade)
}

func (g *generating) side(b *sidebar) tab.View {
	b.add(section{title: "Maze", note: size(g.draft), lines: []string{"Carving by " + g.algorithm}})
	b.offerKeys("Explore", b.model.exploreActions())
	return b.draw()
}
