package comparetab

import (
	"fmt"
	"image"
	"math"
	"slices"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/dustin/go-humanize/english"

	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/dwarf/race"
	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/compare"
	"github.com/cubemaze/cubemaze/tui/draw"
	"github.com/cubemaze/cubemaze/tui/internal/comparemsg"
	"github.com/cubemaze/cubemaze/tui/internal/render"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
	"github.com/cubemaze/cubemaze/tui/load"
)

// The metrics of a race.
const (
	movesMetric = iota
	ratioMetric
	scoreMetric
)

// A dwarfRace is the lineup of a race. It turns the engine's reports into the outcomes of the rows.
type dwarfRace struct {
	strict     bool
	mazePrefix string  // what stands before a maze's name
	errs       []error // by row; the rows without one are the entrants
	entrants   []dwarf.Entrant
	warnings   []rublan.Diagnostics // by entrant
}

func (d *dwarfRace) enter(script load.Dwarf) {
	d.errs = append(d.errs, script.Errors)
	if script.Errors == nil {
		d.entrants = append(d.entrants, script.Entrant)
		d.warnings = append(d.warnings, script.Warnings)
	}
}

func (d *dwarfRace) outcomes(tally *race.Tally) []outcome {
	report := tally.Report()
	return withErrors(d.errs, func(entrant int) outcome {
		r := report.Dwarves[entrant]
		o := outcome{
			warnings:      d.warnings[entrant],
			passed:        r.Arrived,
			failed:        r.Failures.Len(),
			rescued:       r.Rescued.Len(),
			mishaps:       len(r.Mishaps),
			skipped:       len(report.Skipped),
			moves:         tally.Moves(),
			distributions: []distribution{movesMetric: sampleDistribution(r.Moves, 1), ratioMetric: sampleDistribution(r.Ratio, 100), scoreMetric: sampleDistribution(r.Scores, 1)},
			examples:      d.examples(report, entrant),
		}
		o.bars = []bar{
			{"arrived", float64(o.passed - o.rescued)},
			{"rescued", float64(o.rescued)},
			{"circling", float64(r.Circled)},
			{"failed", float64(o.failed - r.Circled)},
		}
		if o.rescued > 0 {
			o.footnote = "Rescued: its rule failed, and it arrived only by Trémaux's marks."
		}
		return o
	})
}

// sampleDistribution multiplies each value by scale. Only the histogram rounds them.
func sampleDistribution(s race.Sample, scale float64) distribution {
	var histogram compare.Histogram
	for _, value := range s {
		rounded := int(math.Round(value * scale))
		if len(histogram) == 0 || histogram[len(histogram)-1].Moves != rounded {
			histogram = append(histogram, compare.Bin{Moves: rounded})
		}
		histogram[len(histogram)-1].Cubes++
	}
	return distribution{
		histogram: histogram,
		mean:      scale * s.Mean(),
		min:       scale * s.Min(),
		median:    scale * s.Median(),
		p95:       scale * s.Quantile(0.95),
		max:       scale * s.Max(),
	}
}

// examples returns a maze for each cause of failure, the commonest first, one in which a mouse went wrong after it had
// arrived, the worst maze, one in which the dwarf was rescued, and each that nobody could race in.
func (d *dwarfRace) examples(report race.Report, entrant int) (examples []example) {
	add := func(h *race.Heat, title, cause string, failed bool) {
		examples = append(examples, example{
			title:   title,
			cause:   cause,
			failed:  failed,
			draw:    func(th *theme.Theme, width, height int) []string { return drawMaze(th, h.Maze, width, height) },
			message: func(of *row) tea.Msg { return d.watch(h, entrant, of) },
		})
	}
	mazes := func(n int) string { return english.Plural(n, "maze", "") }
	note := func(h *race.Heat) string { return h.Name + ": " + h.Walks[entrant].Note }
	r := report.Dwarves[entrant]
	for i, cause := range r.Causes {
		add(cause.First, causeTitle(i, len(r.Causes), mazes(cause.Len())), note(cause.First), true)
	}
	if len(r.Mishaps) > 0 {
		add(r.Mishaps[0], "After arriving: "+mazes(len(r.Mishaps)), note(r.Mishaps[0]), true)
	}
	if h := r.Worst; h != nil {
		moves := english.Plural(h.Walks[entrant].Moves, "move", "")
		add(h, "Worst maze", fmt.Sprintf("%s takes %s; the shortest way has %s.", h.Name, moves, number(h.Shortest)), false)
	}
	if h := r.Rescued.First; h != nil {
		add(h, "Rescued: "+mazes(r.Rescued.Len()), note(h), false)
	}
	for i, h := range report.Skipped {
		add(h, fmt.Sprintf("Skipped maze %d/%d", i+1, len(report.Skipped)), h.Skipped.Error(), true)
	}
	return examples
}

// watch returns the message that opens a heat in the Maze tab. Built-in dwarves go there together, because the
// random choices of each depend on its place among them.
func (d *dwarfRace) watch(h *race.Heat, entrant int, of *row) tea.Msg {
	if h.Skipped != nil {
		return tab.OpenFileMsg{Path: h.Name}
	}
	watch := comparemsg.Watch{
		Maze:    h.Maze,
		Name:    d.mazePrefix + h.Name,
		Script:  of.scriptToOpen(),
		Options: dwarf.Options{Seed: h.Seed, Strict: d.strict},
	}
	switch {
	case of.origin != noScript:
	case d.entrants[entrant].Kind == dwarf.BuiltIn:
		watch.Entrants = slices.DeleteFunc(slices.Clone(d.entrants), func(e dwarf.Entrant) bool { return e.Kind != dwarf.BuiltIn })
		watch.Selected = entrant
	default:
		watch.Entrants = d.entrants[entrant : entrant+1]
	}
	return watch
}

// drawMaze returns a maze, if there is one and all of it fits.
func drawMaze(th *theme.Theme, m *maze.Maze, width, height int) []string {
	if m == nil || !render.HalfBlocks.Size(m).In(image.Rect(0, 0, width+1, height+1)) {
		return nil
	}
	picture := draw.Maze(m, maze.Path{}, draw.Options{Width: width, Height: height, Plain: th.Colourless()})
	return splitLines(lipgloss.Place(width, height, lipgloss.Center, lipgloss.Center, picture))
}
