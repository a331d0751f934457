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
)

// largestAnimated is the most squares whose carving is shown. Little of more would be in view, and one
// step of Wilson's algorithm could hold up the screen.
const largestAnimated = 301 * 301

var algorithmLooks = map[string]string{
	"backtracker": "long, winding corridors",
	"prim":        "grows outwards; many short dead ends",
	"kruskal":     "joins patches everywhere at once",
	"wilson":      "every maze equally likely",
	"eller":       "a row at a time",
	"division":    "splits rooms with long walls",
}

// A recipe is what to generate.
type recipe generate.Options

// String returns the recipe, but for its algorithm, as parse reads it.
func (r recipe) String() string {
	text := fmt.Sprintf("%dx%d", r.Width, r.Height)
	if r.Braid > 0 {
		text += fmt.Sprintf(" %.4g%%", r.Braid*100)
	}
	if r.Contest {
		text += " contest"
	}
	return text
}

// parseRecipe reads a size, and after it perhaps a share of loops and the word contest: "33x33 20% contest".
func parseRecipe(algorithm, text string) (recipe, error) {
	r := recipe{Algorithm: algorithm}
	for word := range strings.FieldsSeq(strings.ToLower(text)) {
		var err error
		if percent, ok := strings.CutSuffix(word, "%"); ok {
			r.Braid, err = strconv.ParseFloat(percent, 64)
			r.Braid /= 100
		} else if word == "contest" {
			r.Contest = true
		} else {
			width, height, _ := strings.Cut(strings.Replace(word, "×", "x", 1), "x")
			var heightErr error
			r.Width, err = strconv.Atoi(width)
			r.Height, heightErr = strconv.Atoi(cmp.Or(height, width))
			err = errors.Join(err, heightErr)
		}
		if err != nil {
			return r, fmt.Errorf("%q is not a size such as 41x21, a share such as 20%%, or the word contest", word)
		}
	}
	return r, generate.Options(r).Check()
}

func (m *Model) chooseAlgorithm() tea.Cmd {
	var items []dialog.Item
	for _, name := range generate.Algorithms() {
		items = append(items, dialog.Item{Text: name, Detail: algorithmLooks[name], Run: func() (tea.Cmd, error) {
			m.askRecipe(name)
			return nil, nil
		}})
	}
	m.host.Show(dialog.Menu("Generate a maze", items))
	return nil
}

func (m *Model) askRecipe(algorithm string) {
	const help = "An odd size in squares. Add a share such as 20% to open dead ends into loops, and \"contest\" for a micromouse maze."
	m.host.Show(dialog.Prompt("Generate by "+algorithm, help, m.lastRecipe().String(), func(text string) (tea.Cmd, error) {
		r, err := parseRecipe(algorithm, text)
		if err != nil {
			return nil, err
		}
		return m.generate(r, m.newSeed()), nil
	}))
}

// lastRecipe returns the recipe that was used last, or else one for a maze like the present one.
func (m *Model) lastRecipe() recipe {
	const least = 7
	return cmp.Or(m.recipe, recipe{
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
	help := fmt.Sprintf("The maze is %s %v, and the same as maze gen makes with this --seed. g chooses another kind.", r.Algorithm, r)
	m.host.Show(dialog.Prompt("Generate from a seed", help, offer, func(text string) (tea.Cmd, error) {
		seed, err := strconv.ParseUint(strings.TrimSpace(text), 10, 64)
		if err != nil {
			return nil, errors.New("a seed is a whole number, such as 42")
		}
		return m.generate(r, seed), nil
	}))
}

func (m *Model) generate(r recipe, seed uint64) tea.Cmd {
	m.recipe = r
	random := rand.New(rand.NewPCG(seed, 0))
	adopt := func(made *maze.Maze, err error) tea.Cmd {
		if err != nil {
			m.host.Fail("Cannot generate", err)
			return nil
		}
		cmd := m.replaceMaze(made, r.Algorithm+" "+r.String())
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
